"""The twelve computer opponents as players meet them: their names, styles and remarks.

How well each one plays is in `bots.strength`.
"""

from typing import NamedTuple

from sinkdrop.games import View
from sinkdrop.games.connect4.view import Connect4View
from sinkdrop.games.events import Ply
from sinkdrop.games.terms import EventKind, Family, Reason, Term
from sinkdrop.games.text import tidy
from sinkdrop.words import Message, msg


class Leaning(Term):
    """Where an opponent likes to play, among moves that look equally good to it."""

    ROAMING = "roaming"
    STAYING = "staying"
    COPYING = "copying"
    EDGES = "edges"
    MIDDLE = "middle"


class Remarks(NamedTuple):
    greeting: Message
    praise: Message
    """When the player sinks a ship, scores or blocks."""
    lost: Message
    won: Message


class Opponent(NamedTuple):
    key: str
    name: Message
    sentence: Message
    style: Message
    leaning: Leaning
    remarks: Remarks
    style_at_sea: Message | None = None
    """For the three above `hard`, who in Battleship are different from it, but no harder."""

    def style_in(self, family: Family) -> Message:
        return (family == Family.BATTLESHIP and self.style_at_sea) or self.style


_LADDER = (
    Opponent(
        "bubbles",
        msg("Bubbles"),
        msg("A goldfish who learned the rules this morning."),
        msg("Tries a new place every time."),
        Leaning.ROAMING,
        Remarks(
            msg("Blub! Hello! I am new at this."),
            msg("Ooh! How did you do that?"),
            msg("You won! Bubbles all round!"),
            msg("Did I win? Let's play again!"),
        ),
    ),
    Opponent(
        "easy",
        msg("Pip"),
        msg("A duckling who follows you everywhere."),
        msg("Often plays near where you just played."),
        Leaning.COPYING,
        Remarks(
            msg("Come on in, the water is lovely!"),
            msg("Quack! I did not see that."),
            msg("You did it! I want to play like you."),
            msg("That was fun. One more?"),
        ),
    ),
    Opponent(
        "shelly",
        msg("Shelly"),
        msg("A turtle who is never in a hurry."),
        msg("Likes the edges."),
        Leaning.EDGES,
        Remarks(
            msg("Take all the time you like."),
            msg("My, that was neat."),
            msg("You were too quick for me. Well done!"),
            msg("Thank you for a lovely game."),
        ),
    ),
    Opponent(
        "mango",
        msg("Mango"),
        msg("A parrot who likes to say things twice."),
        msg("Stays close to his own last move."),
        Leaning.STAYING,
        Remarks(
            msg("Hello, hello! Let's play, let's play!"),
            msg("Good move! Good move!"),
            msg("You win! You win! Hooray!"),
            msg("Good game! Again, again!"),
        ),
    ),
    Opponent(
        "ollie",
        msg("Ollie"),
        msg("An otter who would play all day."),
        msg("Dives straight into the middle."),
        Leaning.MIDDLE,
        Remarks(
            msg("Last one in is a soggy sock!"),
            msg("What a splash!"),
            msg("You got me! High paw!"),
            msg("Whee! I like playing with you."),
        ),
    ),
    Opponent(
        "normal",
        msg("Pinch"),
        msg("A crab who never lets a chance go."),
        msg("Plays sensibly, and likes the middle."),
        Leaning.MIDDLE,
        Remarks(
            msg("Claws up! Here we go."),
            msg("Snappy move!"),
            msg("You beat me fair and square. Clack, clack!"),
            msg("Shake claws? Good game."),
        ),
    ),
    Opponent(
        "tuck",
        msg("Tuck"),
        msg("A puffin who does things properly."),
        msg("Keeps a close eye on your last move."),
        Leaning.COPYING,
        Remarks(
            msg("How do you do? Shall we begin?"),
            msg("I say, well played."),
            msg("A splendid win. I take my hat off to you."),
            msg("A pleasure. Do come again."),
        ),
    ),
    Opponent(
        "luna",
        msg("Luna"),
        msg("A narwhal who gets straight to the point."),
        msg("Works out her best chance, and goes for it."),
        Leaning.MIDDLE,
        Remarks(
            msg("What a fine night for a game."),
            msg("That was sharp."),
            msg("You shone today. Well done."),
            msg("Thank you. I hope we meet again soon."),
        ),
    ),
    Opponent(
        "hard",
        msg("Inky"),
        msg("A pirate octopus with a trick up each of eight sleeves."),
        msg("Weighs every move, but can be beaten."),
        Leaning.MIDDLE,
        Remarks(
            msg("Ahoy! Pick an arm to shake. Any arm!"),
            msg("I would clap, but I get tangled."),
            msg("Eight arms, and you still got past. Bravo!"),
            msg("A fine tussle, matey. Come and try me again."),
        ),
    ),
    Opponent(
        "frost",
        msg("Frost"),
        msg("A polar bear with a very cool head."),
        msg("Is patient, and sometimes very cunning."),
        Leaning.MIDDLE,
        Remarks(
            msg("Wrap up warm. Let's play."),
            msg("Now that was cool."),
            msg("You broke the ice. That takes skill."),
            msg("Good game. Cocoa, and then another?"),
        ),
        msg("Aims just as Inky does, and is about as hard to beat."),
    ),
    Opponent(
        "willow",
        msg("Willow"),
        msg("A whale who has played in every sea."),
        msg("Thinks deeply, and seldom slips."),
        Leaning.MIDDLE,
        Remarks(
            msg("Welcome to the deep, my friend."),
            msg("That move is worth a song."),
            msg("I shall sing of this game. Well won."),
            msg("It takes courage to swim this deep. Thank you."),
        ),
        msg("Hides ships with care, but is about as hard to beat as Inky."),
    ),
    Opponent(
        "master",
        msg("Sage"),
        msg("The owl who keeps the lighthouse."),
        msg("Is the strongest of them all."),
        Leaning.MIDDLE,
        Remarks(
            msg("Welcome to the top of the lighthouse."),
            msg("A wise move."),
            msg("Wonderful. Today you were the teacher."),
            msg("Thank you. Every game teaches us both."),
        ),
        msg("At first about as hard to beat as Inky, but learns where you hide ships."),
    ),
)

CAST = {opponent.key: opponent for opponent in _LADDER}
OPPONENTS = tuple(CAST)
"""The keys, weakest first."""
LEVELS = ("easy", "normal", "hard", "master")
"""Four of them, well apart."""

_CALLED = {tidy(opponent.name): opponent for opponent in _LADDER} | CAST


def opponent_called(text: str) -> Opponent | None:
    """By key or by name, as a person would type it."""
    return _CALLED.get(tidy(text))


_GOOD_GAME = msg("Thank you for the game.")
_CUT_SHORT = (Reason.RESIGNED, Reason.TIMEOUT, Reason.LEFT)
_PRAISE_EVERY = 3
"""Of the player's feats, the first is praised, and then one in this many."""


def remark(key: str, view: View) -> Message | None:
    """What the opponent says to the player whose view this is. It stands until their next move.

    It goes only by what both seats have seen.
    """
    if key not in CAST or view.seat is None:
        return None
    says = CAST[key].remarks
    if view.outcome:
        if view.outcome.winner is None or view.outcome.reason in _CUT_SHORT:
            return _GOOD_GAME
        return says.lost if view.outcome.winner == view.seat else says.won
    own = [at for at, ply in enumerate(view.history) if ply.seat == view.seat and ply.is_play]
    if not own:
        return says.greeting
    if _is_feat(view, own.pop()) and not sum(_is_feat(view, at) for at in own) % _PRAISE_EVERY:
        return says.praise
    return None


def _is_feat(view: View, at: int) -> bool:
    return _gains(view.history[at]) or _blocks(view, at)


def _gains(ply: Ply) -> bool:
    return any(
        event.kind == EventKind.SUNK
        or (event.points and event.points[ply.seat] > event.points[1 - ply.seat])
        for event in ply.events
    )


def _blocks(view: View, at: int) -> bool:
    """Whether that move took the slot that would have finished the other seat's line."""
    # Only where chips stay put do the drops so far tell what the board was.
    if not isinstance(view, Connect4View) or view.rules.traits:
        return False
    frame, seat = view.rules.frame, view.history[at].seat
    drops = [ply for ply in view.history[:at] if ply.seat != seat] + [view.history[at]]
    slots = (slot for ply in drops for slot in ply.events[0].slots or ())
    return bool(frame.lined_up(sum(frame.bit(*slot) for slot in slots)))

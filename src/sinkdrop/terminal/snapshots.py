"""What both modes read from a game's snapshot, and the sentences that both say about it."""

from collections.abc import Iterator, Mapping

from sinkdrop.contract.menus import GameInfo, ListedGame
from sinkdrop.contract.play import OfferData, Snapshot, TallyData
from sinkdrop.contract.terms import SAME_DEVICE, OfferKind, OfferState, Stage
from sinkdrop.games import SEATS
from sinkdrop.games.describing import FrameInWords
from sinkdrop.games.describing.phrases import volley
from sinkdrop.games.terms import Family, ShipStatus
from sinkdrop.matches.match import COMPUTER_SEAT
from sinkdrop.words import clauses, joined, laid_out, msg, plural, series


def is_over(snapshot: Snapshot) -> bool:
    return snapshot["stage"] in (Stage.OVER, Stage.CALLED_OFF)


def is_unfinished(snapshot: Snapshot) -> bool:
    """Whether this player has a game to come back to."""
    return snapshot["seat"] is not None and not is_over(snapshot)


def computer_to_move(snapshot: Snapshot) -> bool:
    turn = snapshot["view"]["turn"]
    return turn is not None and snapshot["players"][turn]["computer"]


def has_won(snapshot: Snapshot) -> bool:
    """Whether the winner is at this keyboard."""
    outcome = snapshot["view"]["outcome"]
    if not outcome or outcome["winner"] is None or snapshot["seat"] is None:
        return False
    return snapshot["opponent"] == SAME_DEVICE or outcome["winner"] == snapshot["seat"]


def open_offer(snapshot: Snapshot) -> OfferData | None:
    offer = snapshot["offer"]
    return offer if offer and offer["state"] == OfferState.OPEN else None


def names_of(snapshot: Snapshot) -> list[str]:
    return [player["label"] for player in snapshot["players"]]


def reader_of(snapshot: Snapshot) -> int | None:
    """The seat that is spoken to as "you"."""
    return None if snapshot["opponent"] == SAME_DEVICE else snapshot["seat"]


SAVED = msg("Your game is saved. Go on with it: sinkdrop play --continue")
NOT_SENT = msg("Your last move may not have been sent. See with: sinkdrop play --continue")
WAITING = msg("Your move is waiting to be sent.")
OFFLINE, ONLINE = msg("The connection is lost. Trying again."), msg("Connected again.")
_PRACTICE = msg("This game is practice, so it is not rated.")
WATCHING = msg("You are watching.")
SHIP_STATUS = {
    ShipStatus.AFLOAT: msg("afloat"),
    ShipStatus.DAMAGED: msg("damaged"),
    ShipStatus.SUNK: msg("sunk"),
}


def narration(snapshot: Snapshot) -> list[str]:
    return (snapshot["discreet"] or snapshot)["narration"]


def so_far(snapshot: Snapshot) -> Iterator[str]:
    """For someone who has just opened the game: the last move, and what became of an offer."""
    yield from _help_given(snapshot)
    yield from [_PRACTICE] if snapshot["practice"] else []
    yield from narration(snapshot)
    offer = snapshot["offer"]
    if offer and (open_offer(snapshot) or offer["kind"] == OfferKind.REMATCH):
        yield offer["text"]
    yield from _remark(snapshot)


def since(before: Snapshot, after: Snapshot, *, by_ear: bool = False) -> Iterator[str]:
    for seat, was, now in zip(SEATS, before["players"], after["players"], strict=True):
        if seat != after["seat"] and was["present"] != now["present"] and not before["waiting"]:
            name = now["label"]
            yield (
                msg("{name} is here.", name=name)
                if now["present"]
                else msg("{name} is away.", name=name)
            )
    if after["version"] != before["version"]:
        if (moves := len(after["view"]["moves"]) - len(before["view"]["moves"])) > 1:
            yield plural("{count} move was played:", "{count} moves were played. The last:", moves)
        yield from (by_ear and moves > 0 and _for_the_ear(before, after)) or narration(after)
    if (offer := after["offer"]) and _progress(offer) != _progress(before["offer"]):
        yield offer["text"]
    if (reaction := after["reaction"]) and reaction != before["reaction"]:
        yield said(names_of(after)[reaction["seat"]], reaction["text"])
    yield from (line for line in _help_given(after) if line not in _help_given(before))
    yield from [_PRACTICE] if after["practice"] and not before["practice"] else []
    if after["remark"] != before["remark"]:
        yield from _remark(after)


def _for_the_ear(before: Snapshot, after: Snapshot) -> list[str]:
    """Enough to keep the frame in mind without asking, or a volley's misses together."""
    was, view, called, you = before["view"], after["view"], names_of(after), reader_of(after)
    if view["family"] == Family.CONNECT4 and was["family"] == Family.CONNECT4:
        frame = FrameInWords(view, called, you)
        return [*frame.last(), *([] if view["outcome"] else frame.upset(was["board"]))]
    return volley(view["events"], called, you)


def _help_given(snapshot: Snapshot) -> list[str]:
    return [said(each["label"], each["helper"]) for each in snapshot["players"] if each["helper"]]


def _remark(snapshot: Snapshot) -> list[str]:
    return (
        [said(names_of(snapshot)[COMPUTER_SEAT], snapshot["remark"])] if snapshot["remark"] else []
    )


def said(name: str, text: str) -> str:
    return msg("{name}: {text}", name=name, text=text)


def points(count: int) -> str:
    return plural("{count} point", "{count} points", count)


def chips_left(count: int) -> str:
    return plural("{count} chip left", "{count} chips left", count)


def wins(count: int) -> str:
    return plural("{count} win", "{count} wins", count)


def countdown(snapshot: Snapshot, waited: float = 0) -> str:
    """What is left of this turn, unless it is the whole game's time that would run out first."""
    clock, turn = snapshot["clock"], snapshot["view"]["turn"]
    if not clock or (remaining := clock["remaining"]) is None:
        return ""
    if clock["totals"] and turn is not None and clock["totals"][turn] < remaining + 1:
        return ""
    return plural(
        "{count} second left.", "{count} seconds left.", max(0, round(remaining - waited))
    )


def totals(snapshot: Snapshot, waited: float = 0) -> str:
    """What each has left for the whole game, if that is timed."""
    clock, parts = snapshot["clock"], []
    for seat, left in enumerate(clock["totals"] or () if clock else ()):
        running = clock and clock["remaining"] is not None and seat == snapshot["view"]["turn"]
        minutes, seconds = divmod(max(0, round(left - (waited if running else 0))), 60)
        name = names_of(snapshot)[seat]
        parts.append(laid_out("{name} {m}:{s:02}", name=name, m=minutes, s=seconds))
    return series(parts)


def tally(series_so_far: TallyData, called: list[str]) -> str:
    parts = [
        laid_out("{name}, {wins} ({points})", name=name, wins=wins(won), points=points(scored))
        for name, won, scored in zip(
            called, series_so_far["wins"], series_so_far["points"], strict=True
        )
    ]
    if draws := series_so_far["draws"]:
        parts.append(plural("{count} draw", "{count} draws", draws))
    return msg("Series: {results}.", results=clauses(parts))


def house_rules(rules: list[str]) -> list[str]:
    return [msg("House rules: {rules}.", rules=clauses(rules))] if rules else []


def getting_ready(progress: float) -> str:
    return msg(
        "Getting the computer ready, just this once: {percent}%", percent=int(100 * progress)
    )


def _progress(offer: OfferData | None) -> tuple[int, OfferState] | None:
    return offer and (offer["serial"], offer["state"])


def listing(entry: ListedGame, games: Mapping[str, GameInfo], separator: str = " · ") -> str:
    title = games[entry["game"]]["title"] if entry["game"] in games else ""
    return joined(separator, (title, entry["against"], entry["progress"]))

"""Answers that a player gives for a fleet that the game does not hold: reading and checking them.

An answer is an `Event`: a miss, a hit or a sinking, at a square. They are taken on trust, as long
as some layout of the fleet could have given them all, in that order.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sinkdrop.games.battleship.fleets import Ship, plain_name
from sinkdrop.games.battleship.grid import INDEX, NAMES, Sea, on_an_island, parse_square
from sinkdrop.games.battleship.layouts import find_layout
from sinkdrop.games.errors import IllegalMove, ImpossibleAnswer, InvalidMove
from sinkdrop.games.events import Event
from sinkdrop.games.terms import EventKind
from sinkdrop.games.text import quote, tidy
from sinkdrop.words import all_of, msg, one_of

_KINDS = {
    **dict.fromkeys(("miss", "missed"), EventKind.MISS),
    "hit": EventKind.HIT,
    **dict.fromkeys(("sunk", "sank"), EventKind.SUNK),
}
_AN_ANSWER = re.compile(rf"(?:{'|'.join(_KINDS)})\b")
_AT_A_SQUARE = re.compile(rf"(.{{0,20}}?)[ :=-]*({_AN_ANSWER.pattern}.*)")
_WORDS = {EventKind.MISS: msg("miss"), EventKind.HIT: msg("hit"), EventKind.SUNK: msg("sunk")}


class Said(NamedTuple):
    """An answer as it was given. It may fit several ships, as "sunk 3" does."""

    square: str
    kind: EventKind
    ships: tuple[str | None, ...] = (None,)


class UnseenFleet(NamedTuple):
    """All that is known of such a fleet before the first shot."""

    ships: Sequence[Ship]
    sea: Sea
    touching: bool
    hits_name_ships: bool

    def read(self, square: str, text: str) -> Said:
        """Such as `miss`, `hit`, `sunk Destroyer`, or by its length `sunk 2`."""
        word, _, name = tidy(text).strip(".!").partition(" ")
        if word not in _KINDS:
            wrong = msg("{text} is not an answer. Say miss, hit, or sunk and the ship.")
            raise InvalidMove(wrong.fill(text=quote(text.strip())))
        kind = _KINDS[word]
        if kind == EventKind.SUNK or (kind == EventKind.HIT and self.hits_name_ships):
            return Said(square, kind, self._ships_called(name))
        if name:
            wrong = msg("Under these rules the answer {answer} names no ship.")
            raise InvalidMove(wrong.fill(answer=quote(word)))
        return Said(square, kind)

    def read_list(self, text: str) -> list[Said]:
        """Answers with their squares, such as `B7 miss, C3 hit, C4 sunk Destroyer`."""
        said: dict[int, Said] = {}
        for item in filter(None, map(tidy, re.split(r"[,;，\n\r]", text))):
            if not (found := _AT_A_SQUARE.fullmatch(item)) or not found[1]:
                wrong = msg("{text} is not a square and its answer, such as B4 miss.")
                raise InvalidMove(wrong.fill(text=quote(item)))
            if len(_AN_ANSWER.findall(item)) > 1:
                raise InvalidMove(
                    msg("Put a comma between the answers in {text}.", text=quote(item))
                )
            square = parse_square(found[1], self.sea)
            if self.sea.islands >> square & 1:
                raise IllegalMove(on_an_island(NAMES[square]))
            if square in said:
                raise InvalidMove(msg("{name} is given twice.", name=NAMES[square]))
            said[square] = self.read(NAMES[square], found[2])
        return list(said.values())

    def accepted(self, answers: Sequence[Said], shooter: int) -> list[Event]:
        """Each answer with one ship. Raises ImpossibleAnswer, naming those that clash."""
        shots: list[Event] = []
        for at, said in enumerate(answers):
            taken = {shot.ship for shot in shots if shot.kind == EventKind.SUNK}
            taken |= {
                later.ships[0]
                for later in answers[at + 1 :]
                if later.kind == EventKind.SUNK and len(later.ships) == 1
            }
            ships = [ship for ship in said.ships if ship not in taken] or said.ships
            if len(ships) > 1 and self.hits_name_ships:
                ships = [self._only_one(said, ships, shots)]
            shots.append(Event(said.kind, shooter, said.square, ships[0]))
        if not self.could_give(shots):
            raise self._impossible([shots[at] for at in self._clash(shots)])
        return shots

    def could_give(self, shots: Sequence[Event], doubted: Collection[int] = ()) -> bool:
        """Whether some layout gives these answers, leaving aside those at the `doubted` places.

        When a search runs out of steps the answers are believed, so no true one is refused.
        """
        fired = misses = hits = 0
        named = dict.fromkeys((ship.name for ship in self.ships), 0)
        sank_within: dict[str | None, int] = {}
        fired_by_a_hit = []
        for at, shot in enumerate(shots):
            bit = 1 << INDEX[shot.square or ""]
            fired |= bit
            if at in doubted:
                continue
            if shot.kind == EventKind.MISS:
                misses |= bit
                continue
            hits |= bit
            if shot.ship:
                named[shot.ship] |= bit
            if shot.kind == EventKind.SUNK:
                sank_within.setdefault(shot.ship, fired)
            else:
                fired_by_a_hit.append((bit, fired))

        def sinks_untold(hull: int) -> bool:
            return any(hull & bit and not hull & ~by_then for bit, by_then in fired_by_a_hit)

        def ways(ship: Ship) -> list[int]:
            own = named[ship.name]
            barred = misses | sum(named.values()) - own | ~sank_within.get(ship.name, -1)
            return [
                hull
                for hull in self.sea.placements(ship.length)
                if not hull & barred
                and hull & own == own
                and (hull & ~fired or not sinks_untold(hull))
            ]

        return find_layout(list(map(ways, self.ships)), hits, touching=self.touching) != ()

    def in_words(self, shot: Event) -> str:
        """Such as "miss", or "sunk (Destroyer)". Its number is said only if hits name a ship."""
        word = _WORDS[shot.kind]
        for ship in self.ships:
            if ship.name == shot.ship:
                name = ship.name if self.hits_name_ships else plain_name(ship)
                return msg("{answer} ({ship})", answer=word, ship=name)
        return word

    def _only_one(
        self, said: Said, ships: Sequence[str | None], earlier: Sequence[Event]
    ) -> str | None:
        """Of ships of one length, that which the named hits leave. It is never a guess."""
        if said.kind == EventKind.SUNK:
            hits = Counter(shot.ship for shot in earlier)
            ready = [s for s in self.ships if s.name in ships and hits[s.name] == s.length - 1]
            if len(ready) == 1 or (ready and ready[0].length == 1):
                return ready[0].name
        which = msg("The ship at {square} could be {names}. Give its name.")
        raise IllegalMove(which.fill(square=said.square, names=_as_typed(ships)))

    def _impossible(self, clash: Sequence[Event]) -> ImpossibleAnswer:
        told = [
            msg("{square} {answer}", square=shot.square, answer=self.in_words(shot))
            for shot in clash
        ]
        several = msg("These answers cannot all be right: {answers}. Check each one.")
        one = msg("This answer cannot be right: {answer}. Check it again.")
        message = several.fill(answers=all_of(told)) if told[1:] else one.fill(answer=told[0])
        return ImpossibleAnswer(message, [shot.square or "" for shot in clash])

    def _clash(self, shots: Sequence[Event]) -> list[int]:
        """The places of answers that cannot all be true, though any fewer of them could be."""
        doubted: set[int] = set()

        def doubt(places: range) -> None:
            if not self.could_give(shots, {*doubted, *places}):
                doubted.update(places)
            elif len(places) > 1:
                doubt(places[: len(places) // 2])
                doubt(places[len(places) // 2 :])

        doubt(range(len(shots)))
        return [at for at in range(len(shots)) if at not in doubted]

    def _ships_called(self, name: str) -> tuple[str, ...]:
        """By its whole name, its name without a number, or its length."""
        name = name.strip("()").removeprefix("the ").removeprefix("my ")
        if found := tuple(
            ship.name
            for ship in self.ships
            if name in (ship.name.lower(), plain_name(ship).lower(), str(ship.length))
        ):
            return found
        names = _as_typed(ship.name for ship in self.ships)
        raise InvalidMove(msg("Say which ship, by its length or its name: {names}.", names=names))


def as_said(shot: Event) -> Said:
    return Said(shot.square or "", shot.kind, (shot.ship,))


def spell_answer(shot: Event) -> str:
    return f"{shot.kind} {shot.ship}" if shot.ship else str(shot.kind)


def spell_shot(shot: Event) -> str:
    return f"{shot.square} {spell_answer(shot)}"


def _as_typed(names: Iterable[str | None]) -> str:
    """Moves are typed in English, so these names are not translated."""
    return one_of(map(str, names))

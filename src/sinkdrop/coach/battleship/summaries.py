"""A player's battle in a few sentences: their shots, their luck, their power and their hiding."""

from sinkdrop.coach.advice import Grade, Shooting
from sinkdrop.engines.plain.battleship import beside, mask_named
from sinkdrop.games.battleship.view import OceanView, ShipView
from sinkdrop.words import msg, plural, sentences

_NOTICEABLE = 2  # shots of luck
_A_LONG_WAIT = 4  # shots fired while a power was ready


def summary(grades: list[Grade], shooting: Shooting | None, waited: int, own: OceanView) -> str:
    """Of one seat, which fired `waited` plain shots while its power was ready."""
    if not grades:
        return msg("No shots were fired.")
    sound = sum(grade.verdict.sound for grade in grades)
    unused = plural(
        "The power was ready, but not used, for {count} shot.",
        "The power was ready, but not used, for {count} shots.",
        waited,
    )
    return sentences(
        msg("Good moves: {sound} of {moves}.", sound=sound, moves=len(grades)),
        _luck(shooting.shots_saved) if shooting else "",
        unused if waited >= _A_LONG_WAIT else "",
        _hiding(own),
    )


def _luck(saved: int) -> str:
    if saved >= _NOTICEABLE:
        return plural(
            "Good luck saved about {count} shot.", "Good luck saved about {count} shots.", saved
        )
    if saved <= -_NOTICEABLE:
        return plural(
            "Bad luck cost about {count} shot.", "Bad luck cost about {count} shots.", -saved
        )
    return msg("Luck made little difference.")


def _hiding(ocean: OceanView) -> str:
    """A ship that gave its neighbour away, or else the one that was hardest to find."""
    shots = [shot.square for shot in ocean.shots if shot.square]
    if len(shots) < sum(ship.length for ship in ocean.ships):
        return ""  # too few to have tested the hiding
    if not all(ship.squares for ship in ocean.ships):
        return ""

    def unfound(ship: ShipView) -> int:
        """How many shots came before the first hit on it."""
        return next((at for at, square in enumerate(shots) if square in ship.squares), len(shots))

    ships = sorted(ocean.ships, key=unfound)
    for ship in ships:
        before = mask_named(shots[: unfound(ship)])
        around = beside(mask_named(shots[unfound(ship) :][:1]))
        for other in ships:
            hull = mask_named(other.squares)
            if hull & before & around and hull & ~before:
                return msg(
                    "Hiding the fleet: the {ship} touched the {other}, "
                    "so the shots at one found the other.",
                    ship=ship.name,
                    other=other.name,
                )
    return plural(
        "Hiding the fleet: the {ship} stayed hidden longest, for {count} shot.",
        "Hiding the fleet: the {ship} stayed hidden longest, for {count} shots.",
        unfound(ships[-1]),
        ship=ships[-1].name,
    )

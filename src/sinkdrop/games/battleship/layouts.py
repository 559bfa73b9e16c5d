"""A search for one way in which a whole fleet can lie."""

from collections.abc import Iterator, Mapping, Sequence

from sinkdrop.games.battleship.grid import halo, squares_in

_MOST_STEPS = 3_000
"""About a tenth of a second. Few searches take more steps than there are ships."""

Layout = tuple[int, ...]
"""The squares of each ship, in the fleet's order."""


def find_layout(
    choices: Sequence[Sequence[int]], covering: int = 0, *, touching: bool
) -> Layout | None:
    """One of its `choices` for each ship, so that they keep apart and lie on all of `covering`.

    The layout is empty if there is none, and None if the search ran out of steps.
    """
    steps = _MOST_STEPS

    def search(open_ships: Mapping[int, Sequence[int]], bare: int) -> dict[int, int] | None:
        nonlocal steps
        if not open_ships:
            return None if bare else {}
        for ship, hull in _next_ships(open_ships, bare):
            if (steps := steps - 1) < 0:
                return None
            closed = hull if touching else halo(hull)
            others = {
                other: [way for way in ways if not way & closed]
                for other, ways in open_ships.items()
                if other != ship
            }
            if all(others.values()) and (rest := search(others, bare & ~hull)) is not None:
                return {ship: hull, **rest}
        return None

    found = search(dict(enumerate(choices)), covering) if all(choices) else None
    if found is None:
        return None if steps < 0 else ()
    return tuple(found[ship] for ship in range(len(choices)))


def _next_ships(open_ships: Mapping[int, Sequence[int]], bare: int) -> Iterator[tuple[int, int]]:
    """The ways to make the most forced choice: a ship's place, or what lies on a bare square."""
    tightest = min(open_ships, key=lambda ship: len(open_ships[ship]))
    if not bare or len(open_ships[tightest]) <= 2:
        return ((tightest, hull) for hull in open_ships[tightest])
    if bare.bit_count() > sum(ways[0].bit_count() for ways in open_ships.values()):
        return iter(())
    # Ships with the same choices are alike, so only one of them need be tried.
    unlike = {tuple(ways): ship for ship, ways in open_ships.items()}
    useful = [(ship, hull) for ways, ship in unlike.items() for hull in ways if hull & bare]
    ways_onto = ([way for way in useful if way[1] >> square & 1] for square in squares_in(bare))
    fewest = min(ways_onto, key=len)
    return iter(sorted(fewest, key=lambda way: -(way[1] & bare).bit_count()))

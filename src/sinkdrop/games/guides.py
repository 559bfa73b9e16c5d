"""How to play, told for the options that are in play."""

from sinkdrop.games.battleship.rules import Battleship
from sinkdrop.games.battleship.seas import FULL, SEA_NAMES, SEAS, sea_code
from sinkdrop.games.battleship.view import view_of
from sinkdrop.games.connect4.rules import Connect4
from sinkdrop.games.contract import Guide, GuideStep, OceanData
from sinkdrop.games.options import FIRST
from sinkdrop.games.rules import Rules
from sinkdrop.games.terms import Trait
from sinkdrop.words import all_of, msg, sentences

_SHOTS = {
    "single": msg("Take turns."),
    "streak": msg("Take turns, and fire again after a hit."),
    "salvo": msg("Each turn, aim once for each ship that you have afloat. Then they all fire."),
}


def guide(rules: Rules) -> Guide:
    steps = _at_sea(rules) if isinstance(rules, Battleship) else _at_the_frame(rules)
    return {
        "title": msg("How to play {game}", game=rules.title),
        "traits": list(rules.traits),
        "steps": steps,
        "house_rules": house_rules(rules),
        "brief": _brief(rules) if isinstance(rules, Battleship) else "",
        "ocean": _empty_ocean(rules) if isinstance(rules, Battleship) else None,
    }


def _empty_ocean(rules: Battleship) -> OceanData:
    return view_of(rules, rules.start(), (), None, None).own.to_dict()


def _brief(rules: Battleship) -> str:
    lengths = all_of(ship.length for ship in rules.ships)
    return sentences(
        msg("{rows} by {columns}.", rows=rules.rows, columns=rules.columns),
        rules.islands and msg("Islands: {squares}.", squares=all_of(rules.islands.split())),
        msg("Ships of {lengths}, which may touch.", lengths=lengths)
        if rules.touching
        else msg("Ships of {lengths}, which may not touch.", lengths=lengths),
        _SHOTS[rules.shots],
        msg("Name a ship when it sinks.")
        if rules.announce == "sunk"
        else msg("Name the ship at every hit."),
    )


def house_rules(rules: Rules) -> list[str]:
    """The options that differ from the usual, as the form names them."""
    sea, unsaid = [], [FIRST.name]
    if isinstance(rules, Battleship) and (code := sea_code(rules.options)) in SEAS.keys() - {FULL}:
        sea = [msg("{rule}: {choice}", rule=msg("Sea"), choice=SEAS[code].name)]
        unsaid += SEA_NAMES
    chosen = ((it, getattr(rules, it.name)) for it in rules.offered if it.name not in unsaid)
    return sea + [
        option.label
        if value is True
        else msg("{rule}: {choice}", rule=option.label, choice=option.shown(value))
        for option, value in chosen
        if option.shown(value) and value != getattr(type(rules), option.name)
    ]


def _step(picture: str, heading: str, *text: str) -> GuideStep:
    return {"picture": picture, "heading": heading, "text": sentences(*text)}


def _at_sea(rules: Battleship) -> list[GuideStep]:
    apart = "" if rules.touching else msg("They may not touch, even at a corner.")
    ashore = msg("No ship can lie on an island.") if rules.islands else ""
    sink = _step(
        "sink", msg("Sink"), msg("Hit every square of a ship to sink it. Sink them all to win.")
    )
    if Trait.COMMANDERS in rules.traits:
        charge = msg("Your gauge fills every turn. When it lights up, you can use your power.")
        return [
            _step(
                "hide", msg("Hide"), msg("Choose a commander and hide your ships."), apart, ashore
            ),
            _step("power-attacks", msg("Charge"), charge),
            sink,
        ]
    pegs = msg("A white peg is a miss. A red one is a hit!")
    return [
        _step("hide", msg("Hide"), msg("Put your ships where nobody will guess."), apart, ashore),
        _step("fire", msg("Fire"), _SHOTS[rules.shots], pegs),
        sink,
    ]


def _at_the_frame(rules: Rules) -> list[GuideStep]:
    assert isinstance(rules, Connect4)
    if Trait.HANDS in rules.traits:
        score = msg("A line of {line} or more vanishes, for a point a chip.", line=rules.connect)
        return [
            _step("power-chips", msg("Choose"), msg("You hold two chips. Pick one and drop it.")),
            _step(f"line-{rules.connect}", msg("Score"), score),
            _step("drop", msg("Chain"), msg("Falling chips can line up again. Most points wins.")),
        ]
    pops = Trait.POPS in rules.traits
    return [
        _step(
            "drop",
            msg("Drop"),
            msg("Take turns dropping a chip into a column."),
            msg("Or pop one of yours out of the bottom row.") if pops else "",
        ),
        _step(
            f"block-{rules.connect}",
            msg("Block"),
            msg("Watch out for {almost} in a row, and stop it.", almost=rules.connect - 1),
        ),
        _step(
            f"line-{rules.connect}",
            msg("Line up"),
            msg("A line of {line} across, down or slanting wins.", line=rules.connect),
            msg("A pop that makes their line loses.") if pops else "",
        ),
    ]

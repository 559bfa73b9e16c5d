"""What counts as news in a game. It is decided here for every front end.

A snapshot lists the notices that hold at that moment. A client that has just opened the game
tells those marked `on_opening`. After that it tells each notice whose id the snapshot before
did not have.
"""

from collections.abc import Iterator

from sinkdrop.contract.play import Notice, NoticeKind, Snapshot
from sinkdrop.contract.terms import OfferKind, OfferState, Stage
from sinkdrop.matches.match import COMPUTER_SEAT, Match
from sinkdrop.words import msg

_PRACTICE = msg("This game is practice.")
_SAID = msg("{name}: {text}")
_HERE, _AWAY = msg("{name} is here."), msg("{name} is away.")


def notices(match: Match, shown: Snapshot) -> Iterator[Notice]:
    """The notices for the rest of a snapshot, in the order in which to tell them."""
    players, events = shown["players"], shown["view"]["events"]
    for seat, player in enumerate(players):
        if seat != shown["seat"] and player["present"] is not None:
            # A friend who has yet to join is not news, and nor is the moment before they connect.
            told = (_HERE if player["present"] else _AWAY).fill(name=player["label"])
            lines: list[str] = [told] if match.joined else []
            yield _notice("presence", f"{seat}:{player['present']}", seat, lines, on_opening=False)
    if story := (shown["discreet"] or shown)["narration"]:
        yield _notice("move", match.version, events[0]["seat"] if events else None, story)
    if offer := shown["offer"]:
        matters = offer["state"] is OfferState.OPEN or offer["kind"] is OfferKind.REMATCH
        progress = f"{offer['serial']}:{offer['state']}"
        yield _notice("offer", progress, offer["seat"], [offer["text"]], on_opening=matters)
    if reaction := shown["reaction"]:
        said = _SAID.fill(name=players[reaction["seat"]]["label"], text=reaction["text"])
        yield _notice("reaction", reaction["serial"], reaction["seat"], [said], on_opening=False)
    for seat, player in enumerate(players):
        if player["helper"]:
            said = _SAID.fill(name=player["label"], text=player["helper"])
            yield _notice("help", f"{seat}:{len(match.seats[seat].hints)}", seat, [said])
    if mission := shown["mission"]:
        told = _SAID.fill(name=mission["stars_text"], text=mission["text"])
        yield _notice("mission", told, None, [told])
    elif match.practice:
        yield _notice("practice", "", None, [_PRACTICE])
    if remark := shown["remark"]:
        said = _SAID.fill(name=players[COMPUTER_SEAT]["label"], text=remark)
        yield _notice("remark", remark, COMPUTER_SEAT, [said])
    if shown["stage"] is Stage.OVER:
        yield _ending(match, shown)


def _ending(match: Match, shown: Snapshot) -> Notice:
    """A spectator, and two players on one device, cheer whoever won."""
    outcome, seat = match.game.outcome, shown["seat"]
    winner = outcome.winner if outcome else None
    kind: NoticeKind
    if winner is None:
        kind, text = "drawn", msg("A draw!")
    elif seat is None or match.shared:
        kind, text = "won", msg("{name} wins!", name=shown["players"][winner]["label"])
    else:
        kind, text = ("won", msg("You win!")) if winner == seat else ("lost", msg("Good try!"))
    return _notice(kind, "", winner, [text], on_opening=False)


def _notice(
    kind: NoticeKind, which: object, seat: int | None, lines: list[str], *, on_opening: bool = True
) -> Notice:
    return {
        "id": f"{kind}:{which}",
        "kind": kind,
        "seat": seat,
        "lines": lines,
        "on_opening": on_opening,
    }

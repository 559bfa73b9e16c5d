"""What both modes say around a game. The moves and results are told by the snapshot itself."""

from collections.abc import Iterator, Mapping

from sinkdrop.games import GAMES, SEATS
from sinkdrop.matches.catalogue import FRIEND, GUEST_PREFIX, SAME_DEVICE
from sinkdrop.matches.snapshot import Snapshot
from sinkdrop.terminal.table import Json, Unfinished, is_asked, shares_secrets

COMPANY = {
    SAME_DEVICE: ("Two players", "Take turns at this keyboard."),
    FRIEND: ("A friend online", "Send them a link."),
}
HOW_TO_PLAY: Mapping[str, tuple[str, ...]] = {
    "battleship": (
        "Hide your ships in your ocean. Then take turns to fire at a square of theirs.",
        "A ship sinks when every square of it is hit. Sink them all to win.",
    ),
    "power-attacks": (
        "Hide your ships, then take turns to fire. Sink all of theirs to win.",
        "Your commander's gauge fills a little each turn. "
        "When the power is ready, use it before you fire.",
    ),
    "connect4": (
        "Take turns to drop a chip into a column.",
        "Line up four of yours across, down or slanted to win.",
    ),
    "power-chips": (
        "Hold two chips and drop one. Some have powers.",
        "A line of four or more vanishes, and each chip in it is a point. "
        "When the chips run out, the higher score wins.",
    ),
}
SAVED = "Your game is saved. Go on with it: sinkdrop play --continue"


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def names(snapshot: Snapshot) -> list[str]:
    """What to call each seat, as the narration does."""
    own = None if snapshot["opponent"] == SAME_DEVICE else snapshot["seat"]
    return ["You" if seat == own else snapshot["players"][seat]["name"] for seat in SEATS]


def for_all_to_see(snapshot: Snapshot) -> list[str]:
    """The last move, unless it may be a radar or a mine that two players must not share."""
    view = snapshot["view"]
    mid_turn = view["events"] and view["events"][0]["seat"] == view["turn"]
    return [] if mid_turn and shares_secrets(snapshot) else list(snapshot["narration"])


def heading(snapshot: Snapshot) -> str:
    players = [player["name"] for player in snapshot["players"]]
    return _heading(snapshot["view"]["game"], snapshot["opponent"], players, snapshot["seat"])


def listing(game: Unfinished) -> str:
    entry = game.entry
    title = _heading(entry["game"], entry["opponent"], entry["names"], entry["seat"])
    if entry["waiting"]:
        return f"{GAMES[entry['game']].title}, waiting for a friend to join"
    turn = ", your turn" if entry["your_turn"] and entry["opponent"] != SAME_DEVICE else ""
    return f"{title}, {counted(entry['moves'], 'move')}{turn}"


def tally(snapshot: Snapshot) -> str:
    series = snapshot["tally"]
    parts = [
        f"{name} {counted(wins, 'win')} ({counted(points, 'point')})"
        for name, wins, points in zip(
            names(snapshot), series["wins"], series["points"], strict=True
        )
    ]
    draws = [counted(series["draws"], "draw")] if series["draws"] else []
    return f"Series: {', '.join(parts + draws)}."


def news(before: Snapshot, after: Snapshot) -> Iterator[str]:
    """What has happened between two snapshots."""
    called = names(after)
    if after.get("offline") != before.get("offline"):
        yield (
            "The connection is lost. Trying again." if after.get("offline") else "Connected again."
        )
    yield from _comings_and_goings(before, after)
    if after["version"] != before["version"]:
        moves = len(after["view"]["moves"]) - len(before["view"]["moves"])
        if moves > 1:
            yield f"{moves} moves were played. The last:"
        yield from after["narration"] if moves > 0 else ["The move was taken back."]
    elif before["takeback"] is not None and after["takeback"] is None:
        yield "The move stands."
    for offer, wish in (("takeback", "to take a move back"), ("rematch", "for a rematch")):
        if after[offer] is not None and after[offer] != before[offer]:
            yield f"{called[after[offer]]} asked {wish}."
    if (reaction := after["reaction"]) and reaction != before["reaction"]:
        yield f"{called[reaction['seat']]}: {reaction['text']}"


def question(snapshot: Snapshot) -> str:
    """What the other player is waiting for an answer to, if anything."""
    if is_asked(snapshot, "takeback"):
        return f"May {names(snapshot)[snapshot['takeback']]} take a move back?"
    return ""


def review_lines(review: Json, called: list[str]) -> list[str]:
    lines = [f"{name}: {text}" for name, text in zip(called, review["summaries"], strict=True)]
    return lines + [
        f"Move {grade['ply'] + 1}, {called[grade['seat']]}, {grade['move']}: "
        f"{grade['verdict']}. {grade['comment']}"
        for grade in review["grades"]
        if grade["verdict"] in ("weak", "blunder")
    ]


def _comings_and_goings(before: Snapshot, after: Snapshot) -> Iterator[str]:
    if before["waiting"] and not after["waiting"]:
        yield f"{names(after)[1]} joined the game."
    for seat in SEATS:
        present = after["players"][seat]["present"]
        if seat != after["seat"] and present != before["players"][seat]["present"]:
            yield f"{names(after)[seat]} is {'here' if present else 'away'}."


def _heading(game: str, opponent: str, players: list[str], seat: int | None) -> str:
    title = GAMES[game].title
    if seat is None or opponent == SAME_DEVICE:
        return f"{title}: {players[0]} and {players[1]}"
    by_name = opponent == FRIEND or opponent.startswith(GUEST_PREFIX)
    return f"{title} against {players[1 - seat] if by_name else opponent.title()}"

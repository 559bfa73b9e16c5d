"""What both modes read from the snapshot of a game or a room, and what both say about it."""

from collections.abc import Iterator

from sinkdrop.contract.play import OfferData, Snapshot, TallyData
from sinkdrop.contract.rooms import RoomData, StandingData
from sinkdrop.contract.terms import FRIEND, SAME_DEVICE, OfferState, Stage
from sinkdrop.games.battleship.grid import INDEX, Sea, mask_of
from sinkdrop.games.contract import AnyView, OceanData
from sinkdrop.games.describing import FrameInWords
from sinkdrop.games.describing.phrases import volley
from sinkdrop.games.terms import EventKind, Family, ShipStatus, ToolKind
from sinkdrop.words import clauses, decimal, laid_out, msg, plural, series


def is_over(snapshot: Snapshot) -> bool:
    return snapshot["stage"] in (Stage.OVER, Stage.CALLED_OFF)


def is_unfinished(snapshot: Snapshot) -> bool:
    """Whether this player has a game to come back to."""
    return snapshot["seat"] is not None and not is_over(snapshot)


def against_computer(snapshot: Snapshot) -> bool:
    return snapshot["seat"] is not None and any(each["computer"] for each in snapshot["players"])


def computer_to_move(snapshot: Snapshot) -> bool:
    turn = snapshot["view"]["turn"]
    return turn is not None and snapshot["players"][turn]["computer"]


def has_won(snapshot: Snapshot) -> bool:
    return any(notice["kind"] == "won" for notice in snapshot["notices"])


def open_offer(snapshot: Snapshot) -> OfferData | None:
    offer = snapshot["offer"]
    return offer if offer and offer["state"] == OfferState.OPEN else None


def names_of(snapshot: Snapshot) -> list[str]:
    return [player["label"] for player in snapshot["players"]]


def reader_of(snapshot: Snapshot) -> int | None:
    """The seat that is spoken to as "you"."""
    return None if snapshot["opponent"] == SAME_DEVICE else snapshot["seat"]


def is_passing(snapshot: Snapshot) -> bool:
    """Whether this player's turn at a shared screen is over, and the other may be looking."""
    return bool(snapshot["discreet"]) and not snapshot["view"]["can_move"] and not is_over(snapshot)


def needs_cover(snapshot: Snapshot) -> bool:
    """Whether the turn at a shared screen has a secret in it. Otherwise they simply take turns."""
    return bool(snapshot["discreet"] and snapshot["discreet"]["cover"])


def sea_of(ocean: OceanData) -> Sea:
    return Sea(ocean["rows"], ocean["columns"], mask_of(INDEX[name] for name in ocean["islands"]))


def public_view(snapshot: Snapshot) -> AnyView:
    """The view, less what the other player at a shared screen may not know."""
    view = snapshot["view"]
    if view["family"] != Family.BATTLESHIP or not snapshot["discreet"]:
        return view
    oceans: list[OceanData] = [{**each, "scanned": [], "detected": []} for each in view["oceans"]]
    oceans[view["seat"] or 0] = snapshot["discreet"]["ocean"]
    events = [event for event in view["events"] if EventKind(event["kind"]).public]
    return {**view, "oceans": oceans, "events": events}


SAVED = msg("Your game is saved. Go on with it: sinkdrop play --continue")
NOT_SENT = msg("Your last move is waiting. It is sent when you next run: sinkdrop play")
WAITING = msg("Your move is waiting to be sent.")
OFFLINE, ONLINE = msg("The connection is lost. Trying again."), msg("Connected again.")
WATCHING = msg("You are watching.")
SHIP_STATUS = {
    ShipStatus.AFLOAT: msg("afloat"),
    ShipStatus.DAMAGED: msg("damaged"),
    ShipStatus.SUNK: msg("sunk"),
}


def has_tally(snapshot: Snapshot) -> bool:
    """A series stands though its latest game is called off."""
    counted = any(snapshot["tally"]["wins"]) or snapshot["tally"]["draws"] > 0
    return counted and is_over(snapshot) and not snapshot["room"]


def news(before: Snapshot | None, after: Snapshot, *, by_ear: bool = False) -> Iterator[str]:
    """The lines of the notices that are new. `before` is None on opening the game."""
    told = {notice["id"] for notice in before["notices"]} if before else set()
    for notice in after["notices"]:
        lines, ending = notice["lines"], notice["kind"] in ("won", "lost", "drawn")
        if notice["id"] in told or not (before or notice["on_opening"]) or ending:
            continue  # The status tells the ending.
        if before and notice["kind"] == "move":
            moves = len(after["view"]["moves"]) - len(before["view"]["moves"])
            if moves > 1:
                yield plural(
                    "{count} move was played:", "{count} moves were played. The last:", moves
                )
            if by_ear and moves > 0:
                lines = _for_the_ear(before, after) or lines
        yield from lines


def _for_the_ear(before: Snapshot, after: Snapshot) -> list[str]:
    """Enough to keep the frame in mind without asking, or a volley's misses together."""
    was, view, called, you = before["view"], after["view"], names_of(after), reader_of(after)
    if view["family"] == Family.CONNECT4 and was["family"] == Family.CONNECT4:
        frame = FrameInWords(view, called, you)
        return [*frame.last(), *([] if view["outcome"] else frame.upset(was["board"]))]
    return volley(view["events"], called, you)


def ready_power(view: AnyView) -> tuple[str, list[str]] | None:
    """The power's name and its moves, if it can be used somewhere."""
    for tool in view["choices"]:
        moves = [target["move"] for target in tool["targets"] if "refusal" not in target]
        if tool["kind"] == ToolKind.POWER and moves:
            return tool["name"], moves
    return None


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


BREAK_BEGUN = msg("You will not be given another game until you are back.")


def house_rules(rules: list[str]) -> list[str]:
    return [msg("House rules: {rules}.", rules=clauses(rules))] if rules else []


def is_awaited(snapshot: Snapshot) -> bool:
    """Whether a friend is in this game with the player, who should not be taken out of it."""
    return snapshot["opponent"] == FRIEND and snapshot["seat"] is not None and not is_over(snapshot)


def time_left(room: RoomData) -> str:
    return msg("{text}.", text=room["time"]["text"]) if room["time"] else ""


def round_of(room: RoomData) -> str:
    if not room["round"] or not room["rounds"]:
        return ""
    told = msg("Round {round} of {rounds}", round=room["round"], rounds=room["rounds"])
    return msg("{text}.", text=told)


def standing(room: RoomData, row: StandingData) -> dict[str, str]:
    """One row of the standings, by column."""
    own = row["player"] == room["player"]
    return {
        "place": str(row["rank"]),
        "name": msg("{name} (you)", name=row["name"]) if own else row["name"],
        "points": decimal(row["points"]),
        **{result: str(row[result]) for result in ("won", "drawn", "lost")},
    }

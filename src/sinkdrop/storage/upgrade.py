"""Turning what database 0003 and the app's IndexedDB 1 held into the tables that followed.

Those kept a match as one row, with its players' names inside, and all else as texts called notes.
A person was known only by the digest of their key. Rows are plain dicts here, so that this goes on
meaning the same when the types in `tables` change.

One step has to wait. A device's second and later players had keys that only the device can work
out, so each is left as two players: one with the name and no key, and one with the key and the
games. `players.device` joins the two when the device is next seen.
"""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from secrets import token_hex
from typing import Any

from sinkdrop.storage.values import MALFORMED, as_json

Fields = dict[str, Any]

_DIGEST = re.compile("[0-9a-f]{64}")
_CARRIED = (
    *("id", "revision", "game", "options", "moves", "opponent", "invite", "created", "updated"),
    *("deadline", "practice", "called_off", "finished", "winner", "due", "news_for"),
)
_OF_A_PLACE = {
    **dict.fromkeys(("on_break", "left", "removed"), False),
    **dict.fromkeys(("free_at", "transfer")),
}


def upgraded(
    matches: Iterable[Mapping[str, Any]], notes: Iterable[tuple[str, str, str, float]], now: float
) -> Iterator[tuple[str, Fields]]:
    """Each new row, with the name of its table. A note is its owner, name, text and last use."""
    old = _Upgrade(now)
    for owner, name, text, used in sorted(notes, key=lambda note: note[1] != "players"):
        with suppress(*MALFORMED):  # no release could open a damaged note
            old.read_note(owner, name, text, used)
    for row in matches:
        yield from old.match(row)
    for table, rows in old.tables.items():
        yield from ((table, row) for row in rows.values())


class _Upgrade:
    def __init__(self, now: float) -> None:
        self.tables: dict[str, dict[object, Fields]] = defaultdict(dict)
        self._now = now
        self._ids: dict[object, str] = defaultdict(lambda: token_hex(12))
        self._places: dict[str, tuple[str, list[int], list[float] | None]] = {}
        """For each match of a room: the room's id, and each seat's place and points."""

    def read_note(self, owner: str, name: str, text: str, used: float) -> None:
        if name == "players":
            for at, each in enumerate(json.loads(text)["players"]):
                known = {part: each[part] for part in ("name", "avatar")}
                known |= {
                    "identity": each["id"],
                    "settings": as_json(each["settings"]),
                    "added": -1 if each["first"] else at,
                }
                self._player(owner, None if each["first"] else each["id"]).update(known)
        elif name == "puzzles":
            puzzles = json.loads(text)
            del puzzles["format"]
            for game, (skill, doubt) in puzzles["ratings"].items():
                puzzles["ratings"][game] = {"skill": skill, "doubt": doubt}
            self._progress(owner)["puzzles"] = as_json(puzzles)
        elif name == "habits-since":
            self._progress(owner)["habits_since"] = float(text)
        elif name == "room":
            self._room(json.loads(text), used)
        elif name == "salt":
            self.tables["settings"][name] = {"name": name, "value": text}

    def match(self, row: Mapping[str, Any]) -> Iterator[tuple[str, Fields]]:
        room_id, places, points = self._places.get(row["id"], (None, [None, None], None))
        result: Fields = {}
        try:
            details = json.loads(row["details"])
            first, second = map(dict, details.pop("players"))
            origin, _ = details.pop("origin", None), details.pop("room", None)
            seats = [self._seat(row, 0, first, places[0]), self._seat(row, 1, second, places[1])]
            if result := _ruled(row, details.pop("ruling", None), points):
                details["ruled_by"] = "host"
            text = as_json(details | {"seats": [first, second]})
        except MALFORMED:
            origin, text = None, f"Damaged: {row['details']}"
            tokens = {"tokens": _DIGEST.findall(text)}  # whoever had a seat may still delete it
            seats = [self._seat(row, 0, tokens, places[0]), self._seat(row, 1, {}, places[1])]
        added = {"origin": origin or row["id"], "details": text, "room_id": room_id, "restored": 0}
        yield "matches", {name: row[name] for name in _CARRIED} | added | result
        yield from (("seats", seat) for seat in seats)

    def _seat(self, row: Mapping[str, Any], side: int, was: Fields, place: int | None) -> Fields:
        """This takes out of `was` all that a seat's own row now holds."""
        was["visitor"] = row[f"visitor_{side}"]
        who = self._who(was)
        named = {} if place is None else {"nickname": "", "avatar": None}
        return {"match_id": row["id"], "side": side, "place": place, "left": False} | who | named

    def _room(self, room: Fields, used: float) -> None:
        room_id, (token, *host), bouts = room.pop("id"), room.pop("host"), room.pop("bouts")
        paired = {*room["byes"], *(number for bout in bouts for number in bout[1])}
        places: dict[object, Fields] = {}
        for number, was in enumerate(room.pop("entrants")):
            was["visitor"] = was["visitor"] or was.get("lender")
            alias = was.pop("nickname", "") if was.get("named_by_host") else ""
            places[room_id, number] = {
                "alias": alias,
                **{"room_id": room_id, "number": number, "paired": number in paired},
                **self._who(was),
                **{at: was.get(at, default) for at, default in _OF_A_PLACE.items()},
            }
        parts = ("round", "places", "opening", "points")
        room["pairings"] = [dict(zip(parts, bout, strict=True)) for bout in bouts]
        room["byes"] = list(_with_rounds(room["byes"], bouts))
        if room["format"] == "swiss" and room["round"]:
            here = sum(not place["left"] for place in places.values())
            wanted = room["rounds"] or (max(2, here) - 1).bit_length()
            room["promised"] = max(room["round"], min(wanted, here - 1 + here % 2))
        del room["version"]
        self.tables["rooms"][room_id] = {
            **{at: room.pop(at) for at in ("invite", "generated_names", "updated")},
            **{"id": room_id, "token": token, "used": used, "details": as_json(room)},
            "host_id": self._player(host[0])["id"] if host else None,
        }
        self.tables["places"] |= places
        for at, bout in enumerate(bouts):
            match_id = hashlib.sha256(f"room {room_id} {token} {at}".encode()).hexdigest()[:24]
            self._places[match_id] = room_id, bout[1], bout[3]

    def _who(self, was: Fields) -> Fields:
        """The columns that a seat and a place share. A copy of the player's own name is dropped."""
        digest, name, avatar = was.pop("visitor"), was.pop("nickname", ""), was.pop("avatar", None)
        player = self._player(digest) if digest else {}
        return {
            "player_id": player.get("id"),
            "tokens": " ".join(was.pop("tokens", ())),
            "nickname": "" if name == player.get("name") else name,
            "avatar": None if avatar == player.get("avatar") else avatar,
        }

    def _player(self, digest: str, identity: str | None = None) -> Fields:
        """The player whom this key opened; or with an `identity`, a later one of its device."""
        player_id = self._ids[digest, identity]
        self.tables["devices"][digest] = {"id": digest, "used": self._now}
        if identity is None:
            self.tables["player_keys"][digest] = {"digest": digest, "player_id": player_id}
        new = {"id": player_id, "device_id": digest, "identity": token_hex(12), "added": 0}
        unnamed = new | {"name": "", "avatar": None, "settings": "{}"}
        return self.tables["players"].setdefault(player_id, unnamed)

    def _progress(self, digest: str) -> Fields:
        player_id = self._player(digest)["id"]
        blank = {"player_id": player_id, "puzzles": "{}", "habits_since": 0, "missions": "{}"}
        return self.tables["progress"].setdefault(player_id, blank)


def _ruled(
    row: Mapping[str, Any], ruling: list[float] | None, counted: list[float] | None
) -> Fields:
    """The columns of a game whose room counted another result than the game itself had."""
    points = counted or ruling or []
    winner = points.index(1) if 1 in points else None
    differs = any(points) and (row["called_off"] or winner != row["winner"])
    return {"called_off": False, "winner": winner} if differs and row["finished"] else {}


def _with_rounds(byes: list[int], bouts: list[Any]) -> Iterator[Fields]:
    """Byes were kept in order, but without their rounds."""
    taken, at = {(bout[0], number) for bout in bouts for number in bout[1]}, 1
    for number in byes:
        while (at, number) in taken:
            at += 1
        taken.add((at, number))
        yield {"round": at, "place": number}

"""Give devices, players, seats and rooms tables of their own, in place of the notes."""

import time
from collections import defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

from sinkdrop.storage.upgrade import upgraded

revision = "0004"
down_revision = "0003"

_AT_ONCE = 2000
_TYPES = {"text": sa.Text, "int": sa.Integer, "float": sa.Double, "bool": sa.Boolean}
# A column is text unless a type follows it. "!" marks the primary key, and "?" allows null.
_TABLES = {
    "devices": "id! used:float",
    "players": "id! device_id identity added:float name avatar? settings",
    "player_keys": "digest! player_id",
    "progress": "player_id! puzzles habits_since:float missions",
    "rooms": "id! invite token host_id? generated_names:bool details updated:float used:float",
    "places": "room_id! number:int! player_id? tokens nickname avatar? alias"
    " paired:bool on_break:bool left:bool removed:bool free_at:float? transfer?",
    "matches": "id! revision:int origin game options moves opponent details invite? room_id?"
    " created:float updated:float restored:float deadline:float? practice:bool called_off:bool"
    " finished:bool winner:int? due:float? news_for:int",
    "seats": "match_id! side:int! player_id? tokens nickname avatar? place:int? left:bool",
    "results": "player_id! origin! updated:float! game opponent side:int winner:int? rival_id?",
    "settings": "name! value",
}
_REFERS_TO = dict.fromkeys(("player_id", "host_id", "rival_id"), "players")
_REFERS_TO |= {"device_id": "devices", "room_id": "rooms", "match_id": "matches"}
_SEARCHED = (*_REFERS_TO, "invite", "transfer", "origin", "due", "deadline")


def upgrade() -> None:
    connection, before = op.get_bind(), sa.MetaData()
    for index in sa.inspect(connection).get_indexes("matches"):
        op.drop_index(str(index["name"]))
    op.rename_table("matches", "old_matches")
    before.reflect(connection, only=["old_matches", "notes"])
    tables = {name: _create(name, columns.split()) for name, columns in _TABLES.items()}
    notes = [tuple(row) for row in connection.execute(before.tables["notes"].select())]
    matches = connection.execute(before.tables["old_matches"].select()).mappings()
    waiting: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for name, row in upgraded(map(dict, matches), notes, time.time()):
        waiting[name].append(row)
        if len(waiting[name]) == _AT_ONCE:
            connection.execute(tables[name].insert(), waiting.pop(name))
    for name, rows in waiting.items():
        connection.execute(tables[name].insert(), rows)
    op.drop_table("old_matches")
    op.drop_table("notes")


def _create(table: str, specs: list[str]) -> sa.Table:
    columns, key = list[sa.Column[Any]](), []
    for spec in specs:
        name, _, kind = spec.rstrip("!?").partition(":")
        # The keys between tables are checked at the commit, so rows can be written in any order.
        other = _REFERS_TO.get(name)
        refers = [sa.ForeignKey(f"{other}.id", deferrable=True, initially="DEFERRED")] * bool(other)
        columns.append(sa.Column(name, _TYPES[kind or "text"], *refers, nullable="?" in spec))
        key += [name] if "!" in spec else []
    made = op.create_table(table, *columns, sa.PrimaryKeyConstraint(*key, name=f"{table}_key"))
    for name in [each.name for each in columns[1:] if each.name in _SEARCHED]:
        op.create_index(f"{table}_by_{name}", table, [name], unique=name == "invite")
    return made

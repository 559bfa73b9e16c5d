"""The form for house rules, names and who opens. It changes the setup screen's wish."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from sinkdrop.matches.setup import read_nickname
from sinkdrop.terminal.art import furniture
from sinkdrop.terminal.art.canvas import Area, Canvas, Spot
from sinkdrop.terminal.art.furniture import Button
from sinkdrop.terminal.art.palette import FAINT, INK
from sinkdrop.terminal.screens.popups import Popup, Question
from sinkdrop.terminal.wish import OPENERS

if TYPE_CHECKING:
    from sinkdrop.terminal.screens.setup import SetupScreen


class _Field(NamedTuple):
    label: str
    value: str
    change: Callable[[int], object]
    """Steps forward or back."""


class HouseRules(Popup):
    def __init__(self, setup: SetupScreen) -> None:
        super().__init__(setup, "House rules")
        self._setup, self._at = setup, 0

    def paint(self, canvas: Canvas) -> None:
        fields = self._fields()
        room = self.box(canvas, 66, 2 * len(fields))
        for at, field in enumerate(fields):
            row, chosen = room.row + 2 * at + (len(fields) < 10), at == self._at
            area = Area(room.right - 30, row, 30, 1)
            canvas.text(room.x, row, field.label, INK if chosen else FAINT, bold=chosen)
            furniture.button(canvas, area, field.value, chosen=chosen)
            point = partial(self._point, at)
            canvas.spots.append(Spot(area, partial(field.change, 1), point, repeats=True))
        change = Button("Change", partial(fields[self._at].change, 1), "← →")
        furniture.bottom_bar(canvas, [change, Button("Done", self.close, "Esc")])

    def press(self, key: str) -> None:
        action, fields = self.action_for(key), self._fields()
        if action in ("up", "down"):
            self._point((self._at + (1 if action == "down" else -1)) % len(fields))
        elif action in ("left", "right", "confirm", "softkey"):
            fields[self._at].change(-1 if action == "left" else 1)
        elif key == "escape":
            self.close()

    def _point(self, at: int) -> None:
        self._at = at

    def _fields(self) -> list[_Field]:
        game, wish = self._setup.game, self._setup.wish
        clocks = {None: "None"} | {s: f"{s} seconds" for s in self.house.lobby.catalogue["clocks"]}
        return [
            *([self._presets()] if game["presets"] else []),
            *(
                _cycle(
                    rule["label"],
                    {choice["value"]: choice["label"] for choice in rule["choices"]},
                    wish.rules.get(rule["name"], rule["default"]),
                    partial(self._set_rule, rule["name"]),
                )
                for rule in game["house_rules"]
            ),
            _cycle("Who opens", OPENERS, wish.opener, partial(self._set, "opener")),
            _cycle("Turn clock, with a friend", clocks, wish.clock, partial(self._set, "clock")),
            self._naming("Your name", "nickname"),
            self._naming("Second player's name", "guest_nickname"),
            _Field("", "Done", lambda step: self.close()),
        ]

    def _presets(self) -> _Field:
        presets: dict[str, object] = {"Standard": {}}
        presets |= {each["name"]: each["options"] for each in self._setup.game["presets"]}
        chosen = next((name for name in presets if presets[name] == self._setup.wish.rules), "")
        labels = {name: name for name in presets} | ({} if chosen else {"": "Your own"})
        return _cycle(
            "Set of rules", labels, chosen, lambda name: self._set("rules", presets[name])
        )

    def _naming(self, label: str, field: str) -> _Field:
        def accept(text: str) -> None:
            self._set(field, read_nickname(text))
            house = self.house
            house.wish = replace(house.wish, nickname=self._setup.wish.nickname)
            house.preferences.nickname = house.wish.nickname
            house.preferences.save()

        name = getattr(self._setup.wish, field)
        return _Field(
            label,
            name or "…",
            lambda step: self.app.push_screen(Question(self, label, accept, name)),
        )

    def _set_rule(self, name: str, value: object) -> None:
        self._set("rules", {**self._setup.wish.rules, name: value})

    def _set(self, field: str, value: Any) -> None:
        self._setup.wish = replace(self._setup.wish, **{field: value})


def _cycle(
    label: str, choices: Mapping[Any, str], value: object, choose: Callable[[Any], object]
) -> _Field:
    values = list(choices)
    at = values.index(value)
    return _Field(
        label, f"‹ {choices[value]} ›", lambda by: choose(values[(at + by) % len(values)])
    )

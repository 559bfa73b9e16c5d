"""The form for house rules, names and who opens."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Grid
from textual.widget import Widget
from textual.widgets import Button, Select

from sinkdrop.contract.menus import GameInfo
from sinkdrop.contract.requests import GameClock
from sinkdrop.matches.names import read_nickname
from sinkdrop.terminal.command import Command
from sinkdrop.terminal.screens.dialogs import Dialog, Question
from sinkdrop.terminal.screens.session import Session
from sinkdrop.terminal.setup import OPENERS, Setup
from sinkdrop.terminal.widgets.text import Text, content
from sinkdrop.words import msg, plural

T = TypeVar("T")


class _Field(Select[int], Generic[T], inherit_bindings=False):
    """Left and right step through its values, which leaves up and down to the form."""

    BINDINGS: ClassVar[list[BindingType]] = [
        ("enter", "show_overlay", ""),
        ("left", "step(-1)", ""),
        ("right", "step(1)", ""),
    ]

    def __init__(self, choices: Mapping[T, str], value: T, choose: Callable[[T], object]) -> None:
        self._values, self._choose = list(choices), choose
        options = [(content(label), at) for at, label in enumerate(choices.values())]
        at = self._values.index(value)
        super().__init__(options, allow_blank=False, value=at, type_to_search=False, compact=True)

    def show(self, value: object) -> None:
        with self.prevent(Select.Changed):
            self.value = next(at for at, each in enumerate(self._values) if each == value)

    def action_step(self, by: int) -> None:
        self.value = ((self.selection or 0) + by) % len(self._values)

    def on_select_changed(self) -> None:
        self._choose(self._values[self.selection or 0])


class HouseRules(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("up", "app.focus_previous", ""),
        ("down", "app.focus_next", ""),
    ]

    def __init__(
        self, session: Session, game: GameInfo, setup: Setup, changed: Callable[[Setup], object]
    ) -> None:
        super().__init__(session, msg("House rules"))
        self._game, self._setup, self._changed = game, setup, changed
        self._presets: dict[str, Mapping[str, object]] = {msg("Standard"): {}}
        self._presets |= {each["name"]: each["options"] for each in game["presets"]}
        names = {name: name for name in self._presets} | {"": msg("Your own")}
        self._preset = _Field(names, self._preset_in_play(), self._use_preset)
        self._rules = {
            rule["name"]: _Field[object](
                {choice["value"]: choice["label"] for choice in rule["choices"]},
                self._in_play(setup.rules)[rule["name"]],
                partial(self._set_rule, rule["name"]),
            )
            for rule in game["house_rules"]
        }

    def inside(self) -> ComposeResult:
        with Grid():
            for label, field in self.fields():
                yield from (Text(label), field)

    def fields(self) -> list[tuple[str, Widget]]:
        setup, rules = self._setup, self._game["house_rules"]
        catalogue = self.session.lobby.catalogue
        clocks: list[int | GameClock | None] = [
            None,
            *catalogue["clocks"],
            *catalogue["game_clocks"],
        ]
        opener = _Field(
            OPENERS, setup.opener, lambda who: self._set(replace(self._setup, opener=who))
        )
        clock = _Field(
            dict(enumerate(map(_clock_label, clocks))),
            clocks.index(setup.clock),
            lambda at: self._set(replace(self._setup, clock=clocks[at])),
        )
        return [
            *([(msg("Set of rules"), self._preset)] if self._game["presets"] else []),
            *((rule["label"], self._rules[rule["name"]]) for rule in rules),
            (msg("Who opens"), opener),
            (msg("Clock, with a friend"), clock),
            (msg("Your name"), Button(content(setup.nickname or "…"), id="own", compact=True)),
            (
                msg("Second player's name"),
                Button(content(setup.guest_nickname or "…"), id="guest", compact=True),
            ),
            (msg("Help for you, with two players"), self._helper(0)),
            (msg("Help for the second player"), self._helper(1)),
            ("", Button(content(msg("Done")), id="done", compact=True)),
        ]

    def commands(self) -> list[Command]:
        change = Command(msg("Change"), partial(self.app.simulate_key, "right"), "← →")
        return [change, Command(msg("Done"), self.close, "Esc")]

    def press(self, key: str) -> bool:
        return not any(each.expanded for each in self.query(Select)) and super().press(key)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        own = event.button.id == "own"

        def accept(text: str) -> None:
            name = self.session.rename(text) if own else read_nickname(text, "guest_nickname")
            event.button.label = content(name or "…")
            self._set(
                replace(self._setup, nickname=name)
                if own
                else replace(self._setup, guest_nickname=name)
            )

        if event.button.id == "done":
            self.close()
        elif self.on_top:
            title = msg("Your name") if own else msg("Second player's name")
            name = self._setup.nickname if own else self._setup.guest_nickname
            self.app.push_screen(Question(self.session, title, accept, name))

    def _helper(self, seat: int) -> Widget:
        def give(helper: str | None) -> None:
            first, second = self._setup.helpers
            self._set(replace(self._setup, helpers=(first, helper) if seat else (helper, second)))

        choices: dict[str | None, str] = {None: msg("No help")}
        choices |= {each["key"]: each["name"] for each in self.session.lobby.catalogue["helpers"]}
        return _Field(choices, self._setup.helpers[seat], give)

    def _in_play(self, rules: Mapping[str, object]) -> dict[str, object]:
        return {**{rule["name"]: rule["default"] for rule in self._game["house_rules"]}, **rules}

    def _preset_in_play(self) -> str:
        chosen = self._in_play(self._setup.rules)
        return next(
            (name for name, rules in self._presets.items() if self._in_play(rules) == chosen), ""
        )

    def _use_preset(self, name: str) -> None:
        if name:
            self._set(replace(self._setup, rules=self._presets[name]))
            for rule, field in self._rules.items():
                field.show(self._in_play(self._setup.rules)[rule])

    def _set_rule(self, name: str, value: object) -> None:
        if value != self._in_play(self._setup.rules)[name]:
            self._set(replace(self._setup, rules={**self._setup.rules, name: value}))
            self._preset.show(self._preset_in_play())

    def _set(self, setup: Setup) -> None:
        self._setup = setup
        self._changed(setup)


def _clock_label(clock: int | GameClock | None) -> str:
    if clock is None:
        return msg("No clock")
    if isinstance(clock, int):
        return plural("{count} second a turn", "{count} seconds a turn", clock)
    minutes, more = clock["seconds"] // 60, clock.get("increment", 0)
    return msg("{minutes} min each, +{more} s a turn", minutes=minutes, more=more)

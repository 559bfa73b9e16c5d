"""Choosing an opponent, with the house rules folded away behind one line."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Grid, Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button, Select

from sinkdrop.bots import OPPONENTS
from sinkdrop.contract.menus import GameInfo
from sinkdrop.contract.players import MOST_STARS, Rung
from sinkdrop.contract.requests import GameClock
from sinkdrop.contract.terms import FRIEND, GUEST_PREFIX, SAME_DEVICE
from sinkdrop.games import InvalidOption
from sinkdrop.games.game import rules_named
from sinkdrop.games.guides import guide
from sinkdrop.matches.names import read_nickname
from sinkdrop.terminal.art import posters
from sinkdrop.terminal.art.canvas import Canvas
from sinkdrop.terminal.art.faces import draw_opponent
from sinkdrop.terminal.links import read_server
from sinkdrop.terminal.screens.base import BaseScreen, Session
from sinkdrop.terminal.screens.dialogs import Dialog, Menu, Question
from sinkdrop.terminal.setup import OPENERS, SUGGESTED, Setup
from sinkdrop.terminal.widgets import Choices, Command, Picture, Text, beside, content
from sinkdrop.words import msg, plural, sentences, series

_NAME_WIDTH = 12
_PEOPLE = (
    (SAME_DEVICE, msg("Two players"), msg("Take turns at this keyboard.")),
    (FRIEND, msg("A friend online"), msg("Send them a link.")),
)


class SetupScreen(BaseScreen):
    def __init__(self, session: Session, game: GameInfo) -> None:
        super().__init__(session)
        self._game = game
        self._setup = replace(session.setup, game=game["name"], rules={}, link="", resume=False)
        self._steps, self._opponents = Text(classes="centred"), Choices(_one_line)
        self._picture, self._summary = Picture(self._paint), Text(classes="faint")
        self._about = Text(classes="blurb")
        self._rungs: dict[str, Rung] = {}
        self._blurbs: dict[str, str] = {}

    def content(self) -> ComposeResult:
        with Horizontal(classes="bar"):
            title, blurb = self._game["title"], self._game["blurb"]
            yield Text(title, classes="status")
            yield Text(beside(title, blurb, self.app.size.width), classes="aside")
        with Horizontal(classes="page"):
            with Vertical(classes="about"):
                yield self._picture
                yield self._steps
            with Vertical():
                yield Text(msg("Who will you play?"), classes="heading")
                yield from (self._summary, self._opponents, self._about, self.notice)

    def commands(self) -> list[Command]:
        start = Command(msg("Start"), self._opponents.action_select, "Enter")
        return [start, Command(msg("Back"), self.close, "Esc")]

    def press(self, key: str) -> bool:
        return super().press("esc" if key == "left" else key)

    def on_mount(self) -> None:
        self._change(self._setup)
        self.attempt(self._add_progress)

    def on_option_list_option_highlighted(self) -> None:
        self._about.show(self._blurbs.get(self._opponents.chosen, ""))
        self._picture.redraw()

    def _paint(self, canvas: Canvas) -> None:
        if self._opponents.chosen in OPPONENTS:
            draw_opponent(self._opponents.chosen, canvas)
        else:
            posters.draw_poster(self._game["name"], canvas)

    async def _add_progress(self) -> None:
        """The suggestion is highlighted, unless the player has asked for someone else."""
        at_first, asked = self._opponents.chosen, self.session.setup
        ladder = await self.session.lobby.ladder(self._setup)
        self._rungs = {rung["key"]: rung for rung in ladder["rungs"]}
        self._summary.show(ladder["summary"])
        # An opponent named with a game was for that game only.
        free = asked.opponent == SUGGESTED or (asked.settled and asked.opponent in OPPONENTS)
        unmoved = self._opponents.chosen == at_first
        self._change(self._setup, ladder["suggested"] if free and unmoved else "")

    def _change(self, setup: Setup, chosen: str = "") -> None:
        self._setup, rules = setup, ""
        try:
            told = guide(rules_named(setup.game).configure(setup.rules))
            self._steps.show(sentences(*(step["text"] for step in told["steps"])))
            rules = series(told["house_rules"])
        except InvalidOption as refusal:
            self.say(refusal.message)
        computers = self.session.lobby.catalogue["opponents"]
        everyone = [*((each["key"], each["name"], each["blurb"]) for each in computers), *_PEOPLE]
        options = {}
        for key, name, blurb in everyone:
            rung = self._rungs.get(key)
            stars = ("★" * rung["stars"]).ljust(MOST_STARS, "☆") if rung else ""
            options[key] = Command(name, partial(self._choose, key), detail=stars)
            self._blurbs[key] = sentences(blurb, rung["style"] if rung else "")
        options["house-rules"] = Command(msg("House rules…"), self._open_rules)
        self._blurbs["house-rules"] = rules or msg("And helpers, names and who opens.")
        self._opponents.offer(options, chosen or self._opponents.chosen or setup.opponent)
        self.on_option_list_option_highlighted()

    def _open_rules(self) -> None:
        self.app.push_screen(HouseRules(self.session, self._game, self._setup, self._change))

    def _choose(self, opponent: str) -> None:
        setup, players = replace(self._setup, opponent=opponent), self.session.lobby.players
        others = [each for each in players.all if each is not players.current]
        if opponent == FRIEND and not setup.server:
            address = self.session.preferences.server or "localhost:8420"
            title = msg("Which server will you meet on?")
            self.app.push_screen(Question(self.session, title, self._meet_on, address))
        elif opponent == SAME_DEVICE and others and not (setup.guest_nickname or setup.server):
            names = {each["name"]: each["name"] for each in others} | {"": msg("A guest")}
            options = [
                Command(
                    label, partial(self._start, replace(setup, guest_nickname=name, clock=None))
                )
                for name, label in names.items()
            ]
            self.app.push_screen(Menu(self.session, msg("Who is the second player?"), options))
        else:
            server = "" if opponent.startswith(GUEST_PREFIX) else setup.server
            clock = setup.clock if opponent == FRIEND else None
            self._start(replace(setup, server=server, clock=clock))

    def _meet_on(self, address: str) -> None:
        self.session.preferences.server = read_server(address)
        self.session.preferences.save()
        self._start(replace(self._setup, opponent=FRIEND, server=address))

    def _start(self, setup: Setup) -> None:
        self.say(msg("Setting up your game…"))
        self.start_game(setup)


def _one_line(command: Command) -> Content:
    name = content(command.label, "bold")
    return name.extend_right(max(_NAME_WIDTH - name.cell_length, 0)) + content(command.detail)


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

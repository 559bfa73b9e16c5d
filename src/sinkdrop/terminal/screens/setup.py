"""Choosing an opponent, with the house rules folded away behind one line."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from sinkdrop.bots import OPPONENTS
from sinkdrop.contract.menus import GameInfo
from sinkdrop.contract.players import Rung
from sinkdrop.contract.terms import FRIEND, GUEST_PREFIX, SAME_DEVICE
from sinkdrop.games import InvalidOption
from sinkdrop.games.battleship.seas import FULL
from sinkdrop.games.game import rules_named
from sinkdrop.games.guides import guide
from sinkdrop.games.terms import Family
from sinkdrop.ladder.stars import MOST_STARS
from sinkdrop.matches.names import read_nickname
from sinkdrop.terminal.art import posters
from sinkdrop.terminal.art.canvas import Canvas, width_of
from sinkdrop.terminal.art.faces import draw_face
from sinkdrop.terminal.links import read_server
from sinkdrop.terminal.screens.base import BaseScreen
from sinkdrop.terminal.screens.dialogs import Dialog, Menu, Question
from sinkdrop.terminal.setup import OPENERS, SUGGESTED, Clock, Setup, sea_called
from sinkdrop.terminal.snapshots import said
from sinkdrop.terminal.widgets import Choices, Command, Picture, Text, beside, content
from sinkdrop.words import msg, plural, sentences, series

_NAME_WIDTH = 12
_PEOPLE = (
    (SAME_DEVICE, msg("Two players"), msg("Take turns at this keyboard.")),
    (FRIEND, msg("Online friend"), msg("Send them a link.")),
)


class SetupScreen(BaseScreen):
    def __init__(self, game: GameInfo) -> None:
        super().__init__()
        self._game = game
        self._setup = replace(self.app.setup, game=game["name"], rules={}, link="", resume=False)
        self._at_sea = game["family"] == Family.BATTLESHIP
        self._steps = Text(classes="centred")
        self._opponents = Choices(partial(_two_columns, _NAME_WIDTH))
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
        back = Command(msg("Back"), self.close, "Esc")
        if not self._at_sea:
            return [start, back]
        full, quick, *_ = self.app.lobby.catalogue["seas"]["drawn"]
        other = full if self._setup.sea == quick["code"] else quick
        return [start, Command(other["name"], partial(self._sail, other["code"]), "S"), back]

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
            draw_face(self._opponents.chosen, canvas)
        else:
            posters.draw_poster(self._game["name"], canvas)

    async def _add_progress(self) -> None:
        """The suggestion is highlighted, unless the player has asked for someone else."""
        at_first, asked = self._opponents.chosen, self.app.setup
        last = await self.app.lobby.players.sea()
        ladder = await self.app.lobby.ladder(self._setup)
        self._rungs = {rung["key"]: rung for rung in ladder["rungs"]}
        self._summary.show(ladder["summary"])
        # An opponent named with a game was for that game only.
        free = asked.opponent == SUGGESTED or (asked.settled and asked.opponent in OPPONENTS)
        unmoved = self._opponents.chosen == at_first
        setup = replace(self._setup, sea=self._setup.sea or last["code"])
        self._change(setup, ladder["suggested"] if free and unmoved else "")

    def _change(self, setup: Setup, chosen: str = "") -> None:
        self._setup, rules = setup, ""
        try:
            told = guide(rules_named(setup.game).configure(setup.options))
            self._steps.show(sentences(*(step["text"] for step in told["steps"])))
            rules = series(told["house_rules"])
        except InvalidOption as refusal:
            self.say(refusal.message)
        computers = self.app.lobby.catalogue["opponents"]
        everyone = [*((each["key"], each["name"], each["blurb"]) for each in computers), *_PEOPLE]
        options = {}
        for key, name, blurb in everyone:
            rung = self._rungs.get(key)
            stars = ("★" * rung["stars"]).ljust(MOST_STARS, "☆") if rung else ""
            options[key] = Command(name, partial(self._choose, key), detail=stars)
            self._blurbs[key] = sentences(blurb, rung["style"] if rung else "")
        if self._at_sea:
            sea = sea_called(setup.sea or FULL)
            options["sea"] = Command(msg("Sea…"), self._open_seas, detail=sea["name"])
            self._blurbs["sea"] = sea["about"]
        options["house-rules"] = Command(msg("House rules…"), self._open_rules)
        self._blurbs["house-rules"] = rules or msg("And helpers, names and who opens.")
        self._opponents.offer(options, chosen or self._opponents.chosen or setup.opponent)
        self.on_option_list_option_highlighted()

    def _open_seas(self) -> None:
        seas = self.app.lobby.catalogue["seas"]["drawn"]
        options = [
            Command(said(sea["name"], sea["about"]), partial(self._sail, sea["code"]))
            for sea in seas
        ]
        paste = msg("Paste the link of a sea that was made on the page.")
        own = Command(msg("Own sea"), lambda: self.open(Question(paste, self._sail)))
        at = next((at for at, sea in enumerate(seas) if sea["code"] == self._setup.sea), len(seas))
        self.open(Menu(msg("Choose a sea"), [*options, own], at=at))

    def _sail(self, text: str) -> None:
        sea = sea_called(text)
        rules = {name: it for name, it in self._setup.rules.items() if name not in sea["options"]}
        self._change(replace(self._setup, sea=sea["code"], rules=rules))
        self.app.setup = replace(self.app.setup, sea="")  # from now on it is the player's last
        self.attempt(partial(self.app.lobby.players.keep_sea, sea["code"]))

    def _open_rules(self) -> None:
        self.open(HouseRules(self._game, self._setup, self._change))

    def _choose(self, opponent: str) -> None:
        setup, players = replace(self._setup, opponent=opponent), self.app.lobby.players
        others = [each for each in players.all if each is not players.current]
        if opponent == FRIEND and not setup.server:
            address = self.app.preferences.server or "localhost:8420"
            title = msg("Which server will you meet on?")
            self.open(Question(title, self._meet_on, address))
        elif opponent == SAME_DEVICE and others and not (setup.guest_nickname or setup.server):
            names = {each["name"]: each["name"] for each in others} | {"": msg("A guest")}
            options = [
                Command(label, partial(self._start, replace(setup, guest_nickname=name)))
                for name, label in names.items()
            ]
            self.open(Menu(msg("Who is the second player?"), options))
        else:
            self._start(setup)

    def _meet_on(self, address: str) -> None:
        self.app.preferences.server = read_server(address)
        self.app.preferences.save()
        self._start(replace(self._setup, opponent=FRIEND, server=address))

    def _start(self, setup: Setup) -> None:
        self.say(msg("Setting up your game…"))
        server = "" if setup.opponent.startswith(GUEST_PREFIX) else setup.server
        clock = setup.clock if setup.opponent == FRIEND else None
        self.open_game(replace(setup, server=server, clock=clock))


def _two_columns(width: int, command: Command) -> Content:
    name = content(command.label, "bold")
    return name.extend_right(max(width - name.cell_length, 1)) + content(command.detail)


class HouseRules(Dialog):
    """Left and right step through a line's values, and Enter lists them."""

    def __init__(self, game: GameInfo, setup: Setup, changed: Callable[[Setup], object]) -> None:
        super().__init__(msg("House rules"))
        self._game, self._setup, self._changed = game, setup, changed
        self._list = Choices(partial(_two_columns, 3 + max(map(width_of, self._choices()))))
        self._solved = Text(classes="centred faint")

    def inside(self) -> ComposeResult:
        yield from (self._list, self._solved)

    def commands(self) -> list[Command]:
        change = Command(msg("Change"), partial(self._step, 1), "← →")
        return [change, Command(msg("Done"), self.close, "Esc")]

    def press(self, key: str) -> bool:
        if key in ("left", "right"):
            self._step(-1 if key == "left" else 1)
        return super().press(key)

    def redraw(self) -> None:
        lines = [self._line(label, values) for label, values in self._choices().items()]
        lines += [
            self._name_line(msg("Your name"), self._setup.nickname, self._rename),
            self._name_line(msg("Second player"), self._setup.guest_nickname, self._name_guest),
            Command(msg("Done"), self.close),
        ]
        self._list.offer({each.label: each for each in lines})
        self._solved.show(self._setup.perfect_play)
        super().redraw()

    def _choices(self) -> dict[str, dict[str, Setup]]:
        """By label, each value in words, with the setup that choosing it gives."""
        game, setup, catalogue = self._game, self._setup, self.app.lobby.catalogue
        usual = {rule["name"]: rule["default"] for rule in game["house_rules"]}

        def under(rules: Mapping[str, object]) -> Setup:
            return replace(setup, rules={k: v for k, v in rules.items() if v != usual.get(k)})

        settled = replace(setup, rules={}).options.keys()  # by the sea
        free = (each for each in game["presets"] if settled.isdisjoint(each["options"]))
        presets = {each["name"]: under(each["options"]) for each in free}
        choices: dict[str, dict[str, Setup]] = {}
        if presets:
            choices[msg("Set of rules")] = {msg("Usual rules"): under({}), **presets}
        for rule in (each for each in game["house_rules"] if each["name"] not in settled):
            choices[rule["label"]] = {
                each["label"]: under({**setup.rules, rule["name"]: each["value"]})
                for each in rule["choices"]
            }
        clocks: list[Clock] = [None, *catalogue["clocks"], *catalogue["game_clocks"]]
        helpers = {msg("No help"): None, **{it["name"]: it["key"] for it in catalogue["helpers"]}}
        own, guests = setup.helpers
        return choices | {
            msg("Who goes first?"): {
                name: replace(setup, opener=who) for who, name in OPENERS.items()
            },
            msg("Clock, with a friend"): {
                _clock_label(it): replace(setup, clock=it) for it in clocks
            },
            msg("Help for you, with two players"): {
                name: replace(setup, helpers=(key, guests)) for name, key in helpers.items()
            },
            msg("Help for the second player"): {
                name: replace(setup, helpers=(own, key)) for name, key in helpers.items()
            },
        }

    def _line(self, label: str, values: Mapping[str, Setup]) -> Command:
        options = [Command(name, partial(self._set, then)) for name, then in values.items()]
        at = next((at for at, then in enumerate(values.values()) if then == self._setup), None)
        value = msg("Your own") if at is None else options[at].label
        return Command(label, lambda: self.open(Menu(label, options, at=at or 0)), detail=value)

    def _name_line(self, label: str, name: str, accept: Callable[[str], None]) -> Command:
        return Command(label, lambda: self.open(Question(label, accept, name)), detail=name)

    def _rename(self, text: str) -> None:
        self._set(replace(self._setup, nickname=self.app.rename(text)))

    def _name_guest(self, text: str) -> None:
        self._set(replace(self._setup, guest_nickname=read_nickname(text, "guest_nickname")))

    def _step(self, by: int) -> None:
        if setups := [*self._choices().get(self._list.chosen, {}).values()]:
            at = setups.index(self._setup) + by if self._setup in setups else 0
            self._set(setups[at % len(setups)])

    def _set(self, setup: Setup) -> None:
        self._setup = setup
        self._changed(setup)


def _clock_label(clock: Clock) -> str:
    if clock is None:
        return msg("No clock")
    if isinstance(clock, int):
        return plural("{count} second a turn", "{count} seconds a turn", clock)
    minutes, more = clock["seconds"] // 60, clock.get("increment", 0)
    return msg("{minutes} min each, +{more} s a turn", minutes=minutes, more=more)

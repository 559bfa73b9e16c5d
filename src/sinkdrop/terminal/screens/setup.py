"""Choosing an opponent, with the house rules folded away behind one line."""

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from sinkdrop.bots import OPPONENTS
from sinkdrop.contract.menus import GameInfo
from sinkdrop.contract.players import MOST_STARS, Rung
from sinkdrop.contract.terms import FRIEND, GUEST_PREFIX, SAME_DEVICE
from sinkdrop.games import InvalidOption
from sinkdrop.games.game import rules_named
from sinkdrop.games.guides import guide
from sinkdrop.terminal.art import posters
from sinkdrop.terminal.art.canvas import Canvas
from sinkdrop.terminal.art.opponents import draw_opponent
from sinkdrop.terminal.command import Command
from sinkdrop.terminal.remote.links import read_server
from sinkdrop.terminal.screens.base import BaseScreen
from sinkdrop.terminal.screens.dialogs import Menu, Question
from sinkdrop.terminal.screens.house_rules import HouseRules
from sinkdrop.terminal.screens.session import Session
from sinkdrop.terminal.setup import SUGGESTED, Setup
from sinkdrop.terminal.widgets.lists import Choices
from sinkdrop.terminal.widgets.picture import Picture
from sinkdrop.terminal.widgets.text import Text, beside, content
from sinkdrop.words import msg, sentences, series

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

"""Thirty children on one address, under the limits that a server has by default."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from sinkdrop.contract.errors import NotFound, TooMany
from sinkdrop.contract.terms import OfferKind
from sinkdrop.matches import keys
from sinkdrop.matches.match import OFFER_SECONDS
from sinkdrop.server import limits
from tests.server.clients import Api, bearer
from tests.serving import Server

CHILDREN = 30


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    database = tmp_path_factory.mktemp("school") / "games.db"
    with Server(database, ["serve"]) as server, Api(server.url) as api:
        yield api


def at_once(action, things):
    with ThreadPoolExecutor(CHILDREN) as children:
        return list(children.map(action, things))


def test_all_get_in_after_typing_errors_and_refused_nicknames(school):
    def get_in(hosted):
        code, join = hosted["invite"], f"/api/games/{hosted['id']}/join"
        tries = [("/api/invites", {"invite": typo}) for typo in ("AAAA-AAAA", code[:-1], "hello")]
        tries += [("/api/invites", {"invite": code})]
        tries += [(join, {"invite": code, "nickname": name}) for name in ["x" * 30] * 4 + ["Ann"]]
        return [school.post(route, json=body).status_code for route, body in tries]

    games = [school.create(opponent="friend") for _ in range(CHILDREN)]
    assert at_once(get_in, games) == [[404] * 3 + [200] + [422] * 4 + [200]] * CHILDREN


def test_all_get_a_hint(school):
    def hint(game):
        return school.get(
            f"/api/games/{game['id']}/hint", headers=bearer(game["token"]), timeout=600
        )

    games = [school.create(moves=["4", str(1 + n % 7)]) for n in range(CHILDREN)]
    assert all(answer.raise_for_status().json()["move"] for answer in at_once(hint, games))


def test_guessing_a_code_stays_hopeless(monkeypatch):
    """One address guesses without pause, for as long as an invite lasts."""
    now, guesses = 0, 0
    monkeypatch.setattr(limits, "monotonic", lambda: now)
    meters = limits.Meters(limits.Limits())
    for now in range(0, 3600, 10):  # noqa: B007 - the clock reads it
        while True:
            try:
                with meters.guessing("192.0.2.1"):
                    raise NotFound("No such invite.")
            except NotFound:
                guesses += 1
            except TooMany:
                break
    letters = {letter for _ in range(300) for letter in keys.new_invite()} - {"-"}
    codes = len(letters) ** len(keys.new_invite().replace("-", ""))
    assert guesses * OFFER_SECONDS[OfferKind.INVITE] / 3600 / codes < 1 / 1_000_000

import asyncio
from datetime import date

import pytest

import sinkdrop
from sinkdrop.api import Local
from sinkdrop.contract.errors import InvalidField, InvalidRequest, NotFound
from sinkdrop.puzzles.collection import PUZZLE_GAMES, daily, with_id
from sinkdrop.puzzles.lessons import lessons
from sinkdrop.referee.referee import Referee
from sinkdrop.storage.memory import MemoryStore
from tests.matches.fakes import FakeClock, InlineJobs, all_rows
from tests.matches.seating import ANN, BEN, friends, take_turns

pytestmark = pytest.mark.anyio


class Solver:
    def __init__(self, referee, key=ANN):
        self.local, self.key = Local(referee), key

    async def get(self, path):
        return await self.local.request("GET", path, secret=self.key)

    async def post(self, puzzle, what, **body):
        return await self.local.request("POST", f"/puzzles/{puzzle.id}/{what}", body, self.key)

    async def next(self, course):
        return with_id((await self.get(f"/courses/{course}"))["puzzle"]["id"])

    async def solve(self, puzzle):
        for step in range(puzzle.steps):
            told = await self.post(puzzle, "moves", move=puzzle.solution[2 * step], step=step)
        return told

    async def rating(self):
        return (await self.get("/puzzles"))["shelves"][0]["rating"]


async def test_solving_leads_to_harder_puzzles_for_that_player_alone(referee):
    ann, met = Solver(referee), []
    for _ in range(6):
        met.append(await ann.next("connect4"))
        await ann.solve(met[-1])
    assert (met[0].difficulty, met[-1].difficulty > 2) == (1, True)
    assert (await ann.get("/puzzles"))["shelves"][0]["level"]["progress"] == "6 solved"
    assert (await ann.get("/ratings"))["lines"] == [f"Connect 4 puzzles: {await ann.rating()}"]
    assert await Solver(referee, BEN).rating() is None


@pytest.mark.parametrize("game", PUZZLE_GAMES)
async def test_one_easy_lesson_does_not_lead_to_hard_puzzles(referee, game):
    ann, taught = Solver(referee), lessons(game)[0].puzzles
    for puzzle in taught:
        await ann.solve(puzzle)
    following = await ann.next(game)
    assert following.rating <= max(puzzle.rating for puzzle in taught) + 250
    assert following.difficulty <= 2


@pytest.mark.parametrize("game", PUZZLE_GAMES)
async def test_skipping_again_and_again_repeats_no_puzzle(referee, game):
    ann = Solver(referee)
    met = [await ann.next(game)]
    for _ in range(10):
        met.append(await ann.next(f"{game}?after={met[-1].id}"))
    assert len(set(met)) == len(met)


async def test_only_a_first_try_counts_even_when_sent_twice_at_once(referee):
    ann, ben = Solver(referee), Solver(referee, BEN)
    puzzle = await ann.next("connect4")
    wrong = {"move": next(iter(puzzle.wrong[0])), "step": 0}
    await asyncio.gather(*(each.post(puzzle, "moves", **wrong) for each in (ann, ann, ben)))
    assert (await ann.solve(puzzle))["solved"]
    assert await ann.rating() == await ben.rating() > 0


async def test_a_hint_costs_nothing_and_earns_nothing(referee):
    ann = Solver(referee)
    puzzle = await ann.next("connect4")
    assert len((await ann.post(puzzle, "hint", step=0))["steps"]) == 3
    await ann.solve(puzzle)
    assert await ann.rating() is None


async def test_the_days_puzzle_is_everyones_and_is_remembered(referee, store):
    puzzle = await Solver(referee).next("daily?day=2027-01-05")
    assert (
        puzzle is daily(date(2027, 1, 5)) is await Solver(referee, BEN).next("daily?day=2027-01-05")
    )
    await Solver(referee).solve(puzzle)
    later = Solver(Referee(MemoryStore(all_rows(store.tables)), InlineJobs(), FakeClock()))
    days = [(await later.get(f"/puzzles?day=2027-01-0{n}"))["daily"]["done"] for n in (5, 6)]
    assert days == [True, False]


async def test_a_lesson_is_three_puzzles_and_leads_to_the_next(referee):
    ann, after = Solver(referee), ""
    first, second, *_ = (await ann.get("/puzzles"))["shelves"][0]["lessons"]
    for _ in range(3):
        puzzle = await ann.next(f"{first['key']}?after={after}")
        await ann.solve(puzzle)
        after = puzzle.id
    end = await ann.get(f"/courses/{first['key']}?after={after}")
    assert (end["puzzle"], end["then"]) == (None, second["key"])
    assert (await ann.get("/puzzles"))["shelves"][0]["lessons"][0]["progress"] == "Learned"


async def test_a_mistake_in_a_game_waits_as_a_puzzle_until_it_is_put_right(referee):
    await take_turns(await friends(referee), "4142434")
    ben = Solver(referee, BEN)
    assert (await Solver(referee).get("/courses/mistakes"))["puzzle"] is None
    puzzle = (await ben.get("/courses/mistakes"))["puzzle"]
    assert puzzle["view"]["moves"] == list("41424")
    assert (await ben.get("/puzzles"))["mistakes"]["progress"] == "1 to put right"
    skipped = await ben.get(f"/courses/mistakes?after={puzzle['id']}")
    assert (skipped["puzzle"], skipped["then"]) == (None, "mistakes")
    assert "still have 1 to put right" in skipped["text"]
    path = f"/puzzles/{puzzle['id']}/moves"
    told = await ben.local.request("POST", path, {"move": "4", "step": 0}, BEN)
    assert (told["solved"], await ben.rating()) == (True, None)
    assert (await ben.get("/courses/mistakes"))["puzzle"] is None


async def test_the_moves_of_a_set_up_position_make_no_puzzle_and_cannot_be_undone(referee):
    ask, pasted = Local(referee).request, list("4141472457")
    asked = {"game": "connect4", "opponent": "easy", "moves": pasted}
    path = f"/games/{(await ask('POST', '/games', asked, ANN))['id']}"
    shown = await ask("GET", path, secret=ANN)
    assert (shown["opening"], shown["help_warning"]) == (10, None)
    assert "undo" not in shown["can"]
    winning = {"move": (await ask("GET", f"{path}/hint", secret=ANN))["move"], "version": 10}
    assert (await ask("POST", f"{path}/moves", winning, ANN))["view"]["outcome"]["winner"] == 0
    assert (await Solver(referee).get("/courses/mistakes"))["puzzle"] is None


@pytest.mark.parametrize(
    ("path", "error"),
    [
        ("/courses/chess", NotFound),
        ("/courses/connect4?puzzle=connect4-0", NotFound),
        ("/puzzles?day=tomorrow", InvalidRequest),
    ],
)
async def test_what_is_not_there_is_refused(referee, path, error):
    with pytest.raises(error):
        await Solver(referee).get(path)


async def test_the_paste_box_reads_any_form_and_names_no_flag(referee):
    ask = Local(referee).request
    board = str(sinkdrop.loads("4453").view(None))
    table = await ask("POST", "/position", b"44,1")
    assert (table["position"], "column 1" in table["note"]) == ("44", True)
    assert "order of its moves" in (await ask("POST", "/position", board))["note"]
    with pytest.raises(InvalidField, match=r"has a 0\.$"):
        await ask("POST", "/position", b"3302")
    assert (await ask("POST", "/position?zero_based=true", b"3302"))["position"] == "4413"
    [threat] = (await ask("GET", "/analysis?pos=41424&hint=false&first=1"))["threats"]
    assert (threat["seat"], threat["slots"]) == (1, [[3, 3]])

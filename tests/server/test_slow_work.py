"""No request holds up the rest."""

import asyncio
import threading
import tracemalloc
from random import Random

import pytest

import sinkdrop
from sinkdrop.games.game import continued
from sinkdrop.matches.jobs import Queue
from sinkdrop.matches.rows import spelled
from sinkdrop.referee import study
from sinkdrop.referee.referee import Referee
from sinkdrop.server.app import create_app
from sinkdrop.server.site import Site
from sinkdrop.storage.tables import MatchRow
from sinkdrop.threaded_referee import ThreadJobs
from tests.matches.seating import alone

pytestmark = pytest.mark.anyio
POPOUT = {"columns": 10, "rows": 10, "connect": 6, "popout": True}


def long_game(moves):
    game, rng = sinkdrop.new_game("connect4", **POPOUT), Random(1)
    while len(game.history) < moves:
        choices = game.legal_moves()
        rng.shuffle(choices)
        if game.state.filled.bit_count() > 30:  # a fuller board could leave no move that goes on
            choices.sort(key=lambda move: "pop" not in move)
        game = next(after for move in choices if not (after := game.play(move)).outcome)
    return game


def test_a_replayed_move_copies_no_more_late_in_a_game_than_early():
    game, peaks = long_game(2000), []

    def measured():
        for ply in game.history:
            before, _ = tracemalloc.get_traced_memory()
            tracemalloc.reset_peak()
            yield ply
            peaks.append(tracemalloc.get_traced_memory()[1] - before)

    tracemalloc.start()
    try:
        assert continued(sinkdrop.new_game("connect4", **POPOUT), measured()) == game
    finally:
        tracemalloc.stop()
    assert sorted(peaks[-200:])[100] < 1.5 * sorted(peaks[:200])[100]


async def test_a_long_game_is_replayed_in_a_job_and_only_once(referee, store, monkeypatch):
    seat, game, queues = await alone(referee, options=POPOUT), long_game(600), []
    [row] = await store.transaction(lambda tables: tables.find(MatchRow))
    longer = row._replace(moves=spelled(game.history), revision=row.revision + 1)
    await store.transaction(lambda tables: tables.put(longer))
    run = referee.services.jobs.run
    monkeypatch.setattr(
        referee.services.jobs, "run", lambda *job: queues.append(job[0]) or run(*job)
    )
    assert await seat.record() == await seat.record() == sinkdrop.dumps(game)
    assert queues == [Queue.REPLAY]
    undone = await seat.undo(0)
    assert (undone["view"]["moves"], queues[1:]) == (game.moves[:-1], [Queue.LONG_GAME])


async def test_work_whose_client_has_gone_is_dropped_and_never_runs_beside_the_next(
    store, clock, monkeypatch
):
    begun, may_end = [], threading.Event()

    def pasted(text, rules, zero_based):
        begun.append(text)
        may_end.wait(30)
        return {"position": text.decode(), "note": ""}

    monkeypatch.setattr(study, "_pasted", pasted)
    app = create_app(Referee(store, ThreadJobs(), clock), Site())

    async def ask(text, *, hang_up):
        incoming, sent = asyncio.Queue(), asyncio.Queue()
        incoming.put_nowait({"type": "http.request", "body": text})
        scope = {"type": "http", "method": "POST", "path": "/api/position", "query_string": b""}
        scope |= {
            "headers": [(b"host", b"localhost")],
            "client": ("127.0.0.1", 1),
            "scheme": "http",
        }
        asking = asyncio.create_task(app(scope, incoming.get, sent.put))
        await asyncio.sleep(0.05)
        if hang_up:
            incoming.put_nowait({"type": "http.disconnect"})
            await asyncio.wait_for(asking, 10)
        return sent

    for text in (b"1", b"2", b"3"):
        await ask(text, hang_up=True)
    answer = await ask(b"4", hang_up=False)
    assert begun == [b"1"]
    may_end.set()
    assert (await answer.get())["status"] == 200
    assert begun == [b"1", b"4"]

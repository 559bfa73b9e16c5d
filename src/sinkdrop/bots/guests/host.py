"""The child process of a Python bot: `python -m sinkdrop.bots.guests.host FILE NAME`."""

import inspect
import json
import os
import pickle
import random
import sys
import traceback
from base64 import b64decode
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from types import ModuleType, SimpleNamespace, TracebackType
from typing import IO, Any

from sinkdrop.bots.guests.kaggle import KaggleAgent
from sinkdrop.bots.guests.spec import read_source
from sinkdrop.games import InvalidOption, View


def serve(path: Path, name: str) -> None:
    requests, answers = _take_streams()
    sys.excepthook = partial(_report, path)
    module = _run(path)
    found = getattr(module, name) if name else _unnamed(module)
    _answer(answers, "ready")
    bot: Any = None
    before: View | None = None
    for request in requests:
        view: View = pickle.loads(b64decode(request["view"]))
        _seed(request["seed"])
        if not _continues(before, view):
            bot = _as_bot(found, request["seconds"])
        before = view
        _answer(answers, bot.choose(view))


def _take_streams() -> tuple[Iterator[dict[str, Any]], IO[str]]:
    """Keep the standard streams for the protocol, and send the bot's prints to stderr."""
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    requests: SimpleQueue[dict[str, Any]] = SimpleQueue()

    def listen() -> None:
        for line in incoming:
            requests.put(json.loads(line))
        os._exit(0)  # Whoever started this process is gone, so even a hung bot must end.

    Thread(target=listen, daemon=True).start()
    return iter(requests.get, None), outgoing


def _answer(answers: IO[str], move: object) -> None:
    plain = move if isinstance(move, str | int | None) else [repr(move)]
    print(json.dumps({"move": plain}), file=answers, flush=True)


def _run(path: Path) -> ModuleType:
    """Run the file as a module that can import its neighbours."""
    sys.path.insert(0, str(path.parent))
    sys.argv = [str(path)]
    module = ModuleType("sinkdrop_guest")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    exec(compile(read_source(path), path, "exec"), vars(module))
    return module


def _unnamed(module: ModuleType) -> object:
    """The file's last callable, as on Kaggle, unless an earlier one is plainly the bot."""
    callables = {name: value for name, value in vars(module).items() if callable(value)}
    if not callables:
        raise InvalidOption("The file defines no class or function.")
    names = list(reversed(callables))
    plain = (name for name in names if _looks_like_a_bot(name, callables[name], module))
    return callables[next(plain, names[0])]


def _looks_like_a_bot(name: str, found: Any, module: ModuleType) -> bool:
    if name in ("agent", "choose"):
        return True
    if getattr(found, "__module__", None) != module.__name__:
        return False
    if hasattr(found, "choose"):
        return "view" in _parameters(found.choose)
    return [parameter[:3] for parameter in _parameters(found)] in (["obs"], ["obs", "con"])


def _parameters(function: Any) -> list[str]:
    return list(inspect.signature(function).parameters) if inspect.isroutine(function) else []


def _as_bot(found: Any, seconds: float) -> Any:
    made = found() if inspect.isclass(found) else found
    if hasattr(made, "choose"):
        return made
    if not callable(made):
        raise InvalidOption("A bot needs a method choose(view).")
    if _parameters(made) == ["view"] or getattr(made, "__name__", "") == "choose":
        return SimpleNamespace(choose=made)
    return KaggleAgent(made, seconds)


def _continues(before: View | None, view: View) -> bool:
    """Whether this is a later turn of the same game. Each game gets an instance of its own."""
    return (
        before is not None
        and (before.rules, before.seat) == (view.rules, view.seat)
        and len(before.history) < len(view.history)
        and before.history == view.history[: len(before.history)]
    )


def _seed(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)


def _report(
    path: Path, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """Print the traceback, then one line that says what went wrong and where in the bot."""
    traceback.print_exception(kind, error, trace)
    lines = [frame.lineno for frame in traceback.extract_tb(trace) if frame.filename == str(path)]
    where = f" ({path.name}, line {lines[-1]})" if lines else ""
    summary = " ".join(f"{kind.__name__}: {error}".split())
    print(f"\n{summary}{where}", file=sys.stderr, flush=True)
    os._exit(1)  # The bot's own threads must not keep a dead bot alive.


if __name__ == "__main__":
    serve(Path(sys.argv[1]), sys.argv[2])

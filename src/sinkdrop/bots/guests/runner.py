"""The child process of a Python bot. It runs the file, finds the bot, and asks it for moves.

`spec` starts it as `python -m sinkdrop.bots.guests.runner FILE NAME SETTING`. An archive is also
given a folder to be unpacked in.
"""

import inspect
import io
import json
import os
import pickle
import random
import sys
import traceback
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from types import ModuleType, TracebackType
from typing import IO, Any

import numpy.random

from sinkdrop.bots.guests import submission
from sinkdrop.bots.guests.kaggle import ask
from sinkdrop.bots.guests.spec import Setting, read_source
from sinkdrop.engines.compiling import take_stdin
from sinkdrop.games import View

_MODULE = "sinkdrop_guest"


class NotABot(Exception):
    """The file runs, and what it defines cannot play."""


class BotFile:
    def __init__(self, path: Path, name: str, setting: Setting) -> None:
        # In a folder of bots, someone's `queue.py` must not replace the library for all the rest.
        sys.path.insert(0 if setting == Setting.ALONE else len(sys.path), str(path.parent))
        sys.argv = [str(path)]
        submission.relocate_imports(path.parent)
        self._path, self._code = path, submission.compiled(read_source(path), path, path.parent)
        module = self._run()
        callables = [key for key, value in vars(module).items() if callable(value)]
        likeliest = name or _bot_among(callables, module, setting)
        self._name, self._found = likeliest, getattr(module, likeliest)
        self.is_kaggle = _is_kaggle(self._found)
        self.warning = None
        if self.is_kaggle and getattr(module, last := callables[-1]) is not self._found:
            self._name = name or last
            self.warning = (
                f"Kaggle runs {last!r}, the file's last callable, and not {likeliest!r}. "
                f"Here {self._name!r} plays. Define the agent last, under a name not used before."
            )

    def new_player(self) -> Callable[..., object]:
        """What to call for each move of a new game. On Kaggle no global outlives a game."""
        found = getattr(self._run(), self._name) if self.is_kaggle else self._found
        made = _made(found)
        player: Callable[..., object] = getattr(made, "choose", made)
        return player

    def _run(self) -> ModuleType:
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        module.__file__ = str(self._path)
        exec(self._code, vars(module))
        return module


def _bot_among(callables: list[str], module: ModuleType, setting: Setting) -> str:
    """The last callable that is plainly a bot, or failing that the last of all."""
    for name in reversed(callables):
        if _looks_like_a_bot(name, getattr(module, name)):
            return name
    if setting == Setting.IMPORTED:
        raise NotABot("The file holds no bot, and is only imported by another.")
    if not callables:
        raise NotABot("The file defines no class or function.")
    return callables[-1]


def _looks_like_a_bot(name: str, found: Any) -> bool:
    if name in ("agent", "choose"):
        return True
    if getattr(found, "__module__", None) != _MODULE:
        return False
    if hasattr(found, "choose"):
        return "view" in _parameters(found.choose)
    return [parameter[:3] for parameter in _parameters(found)] in (["obs"], ["obs", "con"])


def _is_kaggle(found: Any) -> bool:
    """Raises if it is neither kind of bot."""
    if inspect.isclass(found) and hasattr(found, "choose"):
        try:
            inspect.signature(found).bind()
        except TypeError as error:
            raise NotABot(f"{found.__name__} is made without arguments: {error}.") from None
        return False
    made = _made(found)
    if hasattr(made, "choose"):
        return False
    if not callable(made):
        raise NotABot("A bot needs a method choose(view).")
    return _parameters(made) != ["view"] and getattr(made, "__name__", "") != "choose"


def _made(found: Any) -> Any:
    return found() if inspect.isclass(found) else found


def _parameters(function: Any) -> list[str]:
    return list(inspect.signature(function).parameters) if inspect.isroutine(function) else []


def serve(path: Path, name: str, setting: Setting, folder: str = "") -> None:
    requests, answers = _take_streams()
    if folder:
        path = submission.unpack(path, Path(folder).resolve())
    sys.excepthook = partial(_report, path)
    _seed(0)
    try:
        file = BotFile(path, name, setting)
    except NotABot as fault:
        _answer(answers, "none", fault=str(fault))
        return
    if file.warning:
        print(file.warning, file=sys.stderr)
    _answer(answers, "ready", kaggle=file.is_kaggle, warning=file.warning)
    player: Any = None
    for request in requests:
        view: View = pickle.loads(bytes.fromhex(request["view"]))
        _seed(request["seed"])
        if request["new_game"]:
            player = file.new_player()
        if file.is_kaggle:
            _answer(answers, ask(player, view, request["seconds"], request["overage"], path))
        else:
            _answer(answers, player(view))


def _take_streams() -> tuple[Iterator[dict[str, Any]], IO[str]]:
    """Keep the standard streams for the protocol, and send the bot's prints to stderr."""
    incoming, outgoing = io.BufferedReader(take_stdin()), os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    requests: SimpleQueue[dict[str, Any]] = SimpleQueue()

    def listen() -> None:
        for line in incoming:
            requests.put(json.loads(line))
        os._exit(0)  # Whoever started this process is gone, so even a hung bot must end.

    Thread(target=listen, daemon=True).start()
    return iter(requests.get, None), outgoing


def _answer(answers: IO[str], move: object, **more: object) -> None:
    plain = move if isinstance(move, str | int | None) else [repr(move)]
    print(json.dumps({"move": plain, **more}), file=answers, flush=True)


def _seed(seed: int) -> None:
    random.seed(seed)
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
    serve(Path(sys.argv[1]), sys.argv[2], Setting(sys.argv[3]), *sys.argv[4:])

"""Puts the site together, and writes it."""

import hashlib
import json
import re
from base64 import b64encode
from collections.abc import Callable
from html import escape
from pathlib import Path

from sinkdrop.app.builder import archives, downloads, icons, packages
from sinkdrop.app.builder.kernels import kernels
from sinkdrop.app.builder.notices import notices
from sinkdrop.app.builder.workshop import BuildError
from sinkdrop.referee.catalogue import catalogue
from sinkdrop.words import language_named, languages, page_translation, worded
from sinkdrop.words.page import listing_languages

PAGE = Path(__file__).parents[2] / "web"
SERVICE_WORKER = "service-worker.js"


def site(server: str | None = None, tell: Callable[[str], None] = print) -> dict[str, bytes]:
    """Every file but the service worker, by its path."""
    tell("Compiling the engines. The first time, this takes a minute.")
    game = packages.sources()
    game |= {f"sinkdrop/app/browser/{name}": data for name, data in kernels().items()}
    tell("Packing Python.")
    python = {
        "python_stdlib.zip": archives.standard_library(),
        "numpy.zip": archives.numpy(),
        "game.zip": archives.compiled("game", game),
    }
    for name in downloads.RUNTIME:  # Not every host knows that .mjs is JavaScript.
        python[name.replace(".mjs", ".js")] = (downloads.pyodide() / name).read_bytes()
    lock = json.loads((downloads.pyodide() / "pyodide-lock.json").read_bytes())
    python["pyodide-lock.json"] = json.dumps(lock | {"packages": {}}).encode()
    files = {f"python/{name}": data for name, data in python.items()}
    return files | _page(server) | icons.icons(PAGE) | {"notices.txt": notices()}


def check(folder: Path) -> None:
    """Only an earlier site may be written over."""
    visible = any(not path.name.startswith(".") for path in folder.glob("*"))
    if visible and not _listed_in(folder):
        raise BuildError(f"{folder} holds other files. Choose a new or empty folder.")


def write(folder: Path, files: dict[str, bytes]) -> None:
    """Write these files and their service worker, and delete those of an earlier release."""
    stale = _listed_in(folder) - set(files)
    release = {
        "" if name == "index.html" else name: _integrity(files[name]) for name in sorted(files)
    }
    worker = f"const RELEASE = {json.dumps(release)};\n".encode()
    worker += (PAGE / "offline" / SERVICE_WORKER).read_bytes()
    # First, so that a folder that is half written is still known for a site.
    for name, data in ({SERVICE_WORKER: worker} | files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for path in list(folder.rglob("*")):
        if path.relative_to(folder).as_posix() in stale:
            path.unlink()


def _listed_in(folder: Path) -> set[str]:
    worker = folder / SERVICE_WORKER
    listing = worker.is_file() and re.match(rb"const RELEASE = (\{.*\});\n", worker.read_bytes())
    return set(json.loads(listing[1])) if listing else set()


def _integrity(data: bytes) -> str:
    return f"sha256-{b64encode(hashlib.sha256(data).digest()).decode()}"


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode()


def _page(server: str | None) -> dict[str, bytes]:
    paths = (path for path in PAGE.rglob("[!.]*") if path.is_file() and path.suffix != ".ts")
    files = {f"static/{path.relative_to(PAGE).as_posix()}": path.read_bytes() for path in paths}
    del files[f"static/offline/{SERVICE_WORKER}"]
    links = {"apple-touch-icon": icons.APPLE, "sinkdrop-server": server}
    head = "".join(f'<link rel="{rel}" href="{escape(to)}" />' for rel, to in links.items() if to)
    index = listing_languages(files.pop("static/index.html").decode())
    files["index.html"] = index.replace("</head>", f"{head}</head>").encode()
    files["static/core/transport.js"] = b'export { transport } from "../offline/transport.js";\n'
    for code in languages():
        language = language_named(code)
        files[f"static/words/{code}.json"] = _json(page_translation(language))
        files[f"static/offline/catalogue.{code}.json"] = _json(worded(catalogue(()), language))
    return files

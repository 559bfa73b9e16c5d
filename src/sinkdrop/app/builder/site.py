"""Putting the site together: the page, Python, the icons and the licence notices.

`site` makes the files in memory, and `write` puts them in a folder that `check` has allowed.
"""

import hashlib
import json
import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from html import escape
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

import resvg_py

from sinkdrop.app.builder import compiler, packages, runtime, tools
from sinkdrop.app.builder.tools import BuildError
from sinkdrop.referee.catalogue import catalogue
from sinkdrop.words import language_named, languages, page_translation, worded
from sinkdrop.words.page import listing_languages

PAGE = Path(__file__).parents[2] / "web"
SERVICE_WORKER = "service-worker.js"
_SNAPSHOT = PAGE / "offline" / "snapshot.js"
_EARLY = '<script type="module" async src="static/offline/early.js"></script>'
_APPLE_ICON = "static/art/icon-apple.png"
_SAFE = 0.76
"""The share of a maskable icon that the picture takes. Any mask leaves the middle 80%."""
_HERE = Path(__file__).parent
_LICENCE = re.compile(r"\.dist-info/(licenses/.*[^/]|LICEN[CS]E.*|COPYING.*)$")


def site(server: str | None = None, tell: Callable[[str], None] = print) -> dict[str, bytes]:
    """Every file but the service worker, by its path."""
    tell("Compiling the engines. The first time, this takes a minute.")
    game = packages.sources()
    game |= {f"sinkdrop/app/browser/{name}": data for name, data in compiler.kernels().items()}
    tell("Packing Python.")
    python = runtime.files() | {
        "python_stdlib.zip": compiler.standard_library(),
        "numpy.zip": compiler.numpy(),
    }
    # A device keeps its snapshot of Python for as long as game.zip stays the same.
    rest = tools.digest([*python.values(), _SNAPSHOT.read_bytes()])
    game["sinkdrop/app/browser/digest.txt"] = rest.encode()
    python["game.zip"] = compiler.compiled("game", game)
    files = {f"python/{name}": data for name, data in python.items()}
    return files | _page(server) | _icons() | {"notices.txt": _notices()}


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
    links = {"apple-touch-icon": _APPLE_ICON, "sinkdrop-server": server}
    head = "".join(f'<link rel="{rel}" href="{escape(to)}" />' for rel, to in links.items() if to)
    index = listing_languages(files.pop("static/index.html").decode())
    index = index.replace("</title>", f"</title>{_EARLY}", 1)
    files["index.html"] = index.replace("</head>", f"{head}</head>").encode()
    files["static/core/transport.js"] = b'export { transport } from "../offline/transport.js";\n'
    for code in languages():
        language = language_named(code)
        files[f"static/words/{code}.json"] = _json(page_translation(language))
        files[f"static/offline/catalogue.{code}.json"] = _json(worded(catalogue(()), language))
    return files


def _icons() -> dict[str, bytes]:
    """The manifest, and the icon at the sizes that home screens want."""
    manifest = json.loads((PAGE / "manifest.json").read_bytes())
    picture = (PAGE / "art" / "icon.svg").read_bytes()
    paper = manifest["background_color"]
    files = {_APPLE_ICON: _drawn(picture, 180, _SAFE, paper)}
    for size, purpose in ((192, "any"), (512, "any"), (512, "maskable")):
        name = f"art/icon-{purpose}-{size}.png"
        framing = (_SAFE, paper) if purpose == "maskable" else (1, None)
        files[f"static/{name}"] = _drawn(picture, size, *framing)
        manifest["icons"].append(
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        )
    return files | {"static/manifest.json": json.dumps(manifest | {"scope": "../"}).encode()}


def _drawn(picture: bytes, size: int, share: float, background: str | None) -> bytes:
    margin, side = size * (1 - share) / 2, size * share
    framed = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}">'
        f'<image x="{margin}" y="{margin}" width="{side}" height="{side}" '
        f'href="data:image/svg+xml;base64,{b64encode(picture).decode()}"/></svg>'
    )
    return resvg_py.svg_to_bytes(framed, background=background, skip_system_fonts=True)


def _notices() -> bytes:
    """The third-party notices that the site carries."""
    preface = (_HERE / "notices.txt").read_text("utf-8")
    preface = preface.format(
        pyodide=tools.PYODIDE,
        numpy=tools.NUMPY,
        packages=", ".join(packages.distributions()),
    )
    sections = (f"\n\n======== {title}\n\n".encode() + text for title, text in _licences())
    return preface.encode("utf-8-sig") + b"".join(sections)


def _licences() -> Iterator[tuple[str, bytes]]:
    # Pyodide's package has none, so they are kept here. A new Pyodide may need others.
    yield from ((path.stem, path.read_bytes()) for path in sorted(_HERE.glob("licences/*.txt")))
    with ZipFile(tools.numpy()) as wheel:
        yield from ((name, wheel.read(name)) for name in filter(_LICENCE.search, wheel.namelist()))
    for project in map(distribution, ("numba", *packages.distributions())):
        files = [file for file in project.files or () if _LICENCE.search(file.as_posix())]
        if not files:
            raise BuildError(f"The app would carry {project.name}, which has no licence file.")
        yield from ((file.as_posix(), file.read_binary()) for file in files)

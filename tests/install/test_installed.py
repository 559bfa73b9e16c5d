"""Installed outside the clone, the package plays, with its languages and its puzzles."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from functools import partial
from pathlib import Path

import pytest

from tests.server.clients import Api, bearer, received
from tests.serving import Server

ROOT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
WITHOUT_DOWNLOADS = ["--no-deps", "--no-build-isolation"]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A git repository of what is in the working tree now."""
    copy = tmp_path_factory.mktemp("install") / "source"
    shutil.copytree(ROOT / "src", copy / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore", ".gitattributes"):
        shutil.copy(ROOT / name, copy)
    author = [
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    ]
    for step in (["init", "--quiet"], ["add", "."], [*author, "commit", "--quiet", "-m", "Source"]):
        run("git", *step, cwd=copy)
    return copy


@pytest.fixture(autouse=True)
def _away_from_the_clone(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


def install(package, source, home):
    """Into a new environment at `home`, where it must have exactly the source's files."""
    venv.create(home, symlinks=True)
    (packages,) = home.glob("lib/python*/site-packages")
    # The dependencies are borrowed from here. Their folder's own link to the clone is not followed.
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    python, options = home / "bin" / "python", ["--ignore-installed", "--no-compile"]
    run(*PIP, "--python", python, "install", *WITHOUT_DOWNLOADS, *options, package)
    installed = Path(run(python, "-c", "import sinkdrop; print(sinkdrop.__path__[0])").strip())
    assert installed.is_relative_to(home)
    assert files_in(installed) == files_in(source / "src" / "sinkdrop")
    assert (home / "bin" / "sinkdrop").exists()


def test_an_install_from_git_has_every_file(source, tmp_path):
    install(f"git+{source.as_uri()}", source, tmp_path / "environment")


def test_an_installed_wheel_serves_a_playable_game(source, tmp_path):
    run(*PIP, "wheel", *WITHOUT_DOWNLOADS, "--wheel-dir", tmp_path, source)
    (wheel,), home = tmp_path.glob("*.whl"), tmp_path / "environment"
    install(wheel, source, home)
    server = Server(tmp_path / "games.db", ["--no-browser"], [home / "bin" / "sinkdrop"])
    with server, Api(server.url) as api:
        assert "<title>Sinkdrop" in api.get("/").text
        game = api.create(opponent="easy")
        with api.live(game["id"], game["token"]) as socket:
            while not (shown := received(socket))["view"]["outcome"]:
                if legal := shown["view"]["legal_moves"]:
                    api.move(game["id"], game["token"], legal[0], shown["version"])
        assert shown["version"] >= 7
        asking = partial(api.get, "/api/courses/daily", headers=bearer(api.new_key()))
        english, german = (asking(params={"language": code}).json() for code in ("en", "de"))
        assert english["puzzle"]["id"] == german["puzzle"]["id"]
        assert english["title"] != german["title"]


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder) for path in files if "__pycache__" not in path.parts}

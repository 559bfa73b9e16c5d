import signal
import socket
from unittest.mock import Mock

import pytest
from click.testing import CliRunner

from sinkdrop.cli import main
from sinkdrop.server import startup
from sinkdrop.server.auth import owner_secret
from tests.serving import Server


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def test_ctrl_c_is_quiet(tmp_path):
    server = Server(tmp_path / "games.db", ["--no-browser"]).start()
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(30) == 0
    assert "Traceback" not in server.log


@pytest.mark.parametrize("command", [(), ("serve",)])
def test_a_taken_port_gets_a_plain_message(command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run(*command, "--port", str(taken.getsockname()[1]))
    assert (result.exit_code, "is taken" in result.output) == (1, True)
    assert owner_secret() not in result.output


@pytest.mark.parametrize("command", [(), ("serve",)])
def test_a_damaged_database_gets_a_plain_message(tmp_path, command):
    (tmp_path / "games.db").write_text("my diary\n" * 999)
    result = run(*command, "--port", "0")
    assert (result.exit_code, "is damaged" in result.output) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--db", "x.db", "serve"], "after its name"),
        (["serve", "--limit", "cakes=1"], "wrong-invites"),
        (["serve", "--public-url", "https://games.example/?a=1"], "school.example/games"),
        (["serve", "--public-url", "https://games.example/api/"], "the server's own"),
        (["serve", "--passcode", ""], "at least 6"),
    ],
)
def test_a_mistaken_option_is_named(arguments, cause):
    result = run(*arguments)
    assert (result.exit_code, cause in result.output) == (2, True)


@pytest.mark.parametrize(("flags", "host"), [([], "127.0.0.1"), (["--lan"], "0.0.0.0")])
def test_only_lan_listens_beyond_this_computer(monkeypatch, flags, host):
    asked, sites, listen = [], [], startup.listen
    monkeypatch.setattr(
        startup, "listen", lambda at, port: asked.append(at) or listen("127.0.0.1", 0)
    )
    monkeypatch.setattr(startup, "serve", lambda listener, referee, site: sites.append(site))
    monkeypatch.setattr(startup, "lan_addresses", lambda: ["192.0.2.1"])
    output = run("--no-browser", *flags).output
    assert asked == [host]
    assert ("http://192.0.2.1:" in output) == ("█" in output) == bool(flags)
    assert bool(sites[0].public_url) == bool(flags)
    assert output.count(owner_secret()) == output.splitlines()[0].count(owner_secret()) == 1
    assert owner_secret() not in repr(sites[0])


@pytest.mark.parametrize("command", ["--no-browser", "serve"])
def test_the_engines_start_compiling_at_launch(monkeypatch, command):
    steps = []
    monkeypatch.setattr(startup.compiling, "start", lambda: steps.append("compile"))
    monkeypatch.setattr(startup, "_SteadyServer", lambda config: Mock(run=steps.append))
    monkeypatch.setattr(startup.sys, "setswitchinterval", Mock())
    run(command, "--port", "0")
    assert (steps[0], len(steps)) == ("compile", 2)


def test_with_no_display_no_browser_is_tried(monkeypatch):
    monkeypatch.setattr(startup.sys, "platform", "linux")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"):
        monkeypatch.delenv(name, raising=False)
    assert not startup.open_browser("http://127.0.0.1:1")

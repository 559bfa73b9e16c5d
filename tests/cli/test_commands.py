from click.testing import CliRunner

from sinkdrop.cli import COMMANDS, main


def test_every_command_is_listed_and_has_help():
    listing = CliRunner().invoke(main, ["--help"], catch_exceptions=False).output
    for name in COMMANDS:
        assert f"\n  {name} " in listing
        assert f"Usage: sinkdrop {name}" in CliRunner().invoke(main, [name, "--help"]).output

from click.testing import CliRunner

from sinkdrop.cli import COMMANDS, main


def test_every_command_has_help_and_all_but_the_maintainers_are_listed_whole():
    listing = CliRunner().invoke(main, ["--help"], catch_exceptions=False).output
    assert "..." not in listing.partition("\n")[2]
    for name in COMMANDS:
        assert (f"\n  {name} " in listing) == (name not in ("book", "make-puzzles"))
        assert f"Usage: sinkdrop {name}" in CliRunner().invoke(main, [name, "--help"]).output

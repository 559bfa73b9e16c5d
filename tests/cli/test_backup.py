import errno
import os

import pytest
from click.testing import CliRunner

from sinkdrop.cli import main
from sinkdrop.matches.keys import HOST
from sinkdrop.threaded_referee import run_off_duty
from tests.matches.seating import earn_a_star, stars_of


def backup(*arguments):
    return CliRunner().invoke(main, ["backup", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def file(tmp_path):
    """A backup of one game, alone in its folder."""
    path = tmp_path / "saved" / "backup.json"
    path.parent.mkdir()
    run_off_duty(os.environ["SINKDROP_DB"], lambda referee: earn_a_star(referee, HOST))
    assert backup("save", path).output.strip() == "Saved 1 game."
    return path


def test_a_backup_opens_on_another_computer(file, tmp_path):
    other = str(tmp_path / "other.db")
    assert backup("open", file, "--db", other).output.strip() == "Restored 1 game."
    assert run_off_duty(other, lambda referee: stars_of(referee, HOST)) == 1


def test_saving_on_a_full_disk_says_so_and_leaves_the_old_backup(file, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = file.read_bytes()
    run_off_duty(os.environ["SINKDROP_DB"], lambda referee: earn_a_star(referee, HOST))
    monkeypatch.setattr(os, "fsync", full)
    answer = backup("save", file)
    assert (answer.exit_code, "No space left on device" in answer.output) == (1, True)
    assert [each.read_bytes() for each in file.parent.iterdir()] == [before]

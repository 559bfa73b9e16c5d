import subprocess
import sys

import numba
import numpy as np
import pytest

from sinkdrop.engines.bits import ctz, popcount
from sinkdrop.engines.jit import kernel


@numba.njit
def compiled_counts(bits):
    return popcount(bits), ctz(bits)


@pytest.mark.parametrize(
    ("bits", "counts"),
    [(0, (0, 64)), (1, (1, 0)), (0b101100, (3, 2)), (-1, (64, 0)), (np.uint64(2**63), (1, 63))],
)
def test_bit_counts_agree_in_python_and_in_a_kernel(bits, counts):
    assert (popcount(bits), ctz(bits)) == counts
    assert compiled_counts(bits) == counts


def test_a_kernel_runs_when_no_cache_folder_is_writable(monkeypatch):
    def refuse(*_arguments, **_options):
        raise PermissionError

    def double(number):
        return 2 * number

    monkeypatch.setattr("tempfile.TemporaryFile", refuse)
    compiled = kernel(double)
    assert compiled(21) == 42
    assert compiled.stats.cache_path is None


def test_a_cached_kernel_notices_a_change_to_a_helper_in_another_file(tmp_path):
    (tmp_path / "main.py").write_text(
        "from sinkdrop.engines.jit import kernel\n"
        "from helper import ANSWER\n"
        "@kernel\n"
        "def answer():\n"
        "    return ANSWER\n"
        "print(answer())\n"
    )
    for answer in (7, 42):
        (tmp_path / "helper.py").write_text(f"ANSWER = {answer}\n")
        assert int(subprocess.check_output([sys.executable, tmp_path / "main.py"])) == answer

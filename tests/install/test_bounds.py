import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))[
    "project"
]


@pytest.mark.parametrize("name", ["llvmlite", "numba", "uvicorn"])
def test_a_package_whose_internals_are_used_has_an_upper_bound(name):
    needs = map(Requirement, PROJECT["dependencies"])
    [allowed] = [each.specifier for each in needs if each.name == name and not each.marker]
    major, minor = map(int, version(name).split(".")[:2])
    assert version(name) in allowed
    assert f"{major}.{minor + 100}" not in allowed

import json
import re
import struct
from importlib.metadata import packages_distributions
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from sinkdrop.app.builder import runtime, site, tools
from sinkdrop.app.builder.tools import BuildError
from sinkdrop.cli import main


def refusal(*arguments):
    result = CliRunner().invoke(main, ["app", *map(str, arguments)])
    assert result.exit_code
    return result.output


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "holds other files" in refusal(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert f"Cannot write {tmp_path / 'file' / 'site'}" in refusal(tmp_path / "file" / "site")


@pytest.mark.parametrize("url", ["example.org", "javascript:alert(1)", "https://", "http://[", ""])
def test_a_server_must_be_a_web_address(tmp_path, url):
    assert "whole address" in refusal(tmp_path, "--server", url)


def test_a_new_release_deletes_only_the_old_one_s_files(tmp_path):
    site.write(tmp_path, {"index.html": b"1", "static/old.js": b""})
    (tmp_path / "CNAME").write_text("example.org")
    site.check(tmp_path)
    site.write(tmp_path, {"index.html": b"2", "static/new.js": b""})
    names = {path.name for path in tmp_path.rglob("*") if path.is_file()}
    assert names == {"index.html", "new.js", "CNAME", "service-worker.js"}


def test_a_download_that_is_not_the_pinned_one_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(tools, "run", lambda *_, folder: (folder / "numpy.whl").touch())
    with pytest.raises(BuildError, match="NumPy has the digest"):
        tools._fetch_numpy(tmp_path)


def test_only_the_largest_function_is_padded_and_only_after_it_returns():
    before, small, after = b"\0asm\1\0\0\0\1\1\0", b"\2\0\x0b", b"\x0b\1\0"
    module = before + b"\x0a\x09\2" + b"\4\0\x41\7\x0b" + small + after
    padded = b"\xa2\x8d\6" + b"\0\x41\7\x0f".ljust(100_001, b"\1") + b"\x0b"
    expected = before + b"\x0a\xa9\x8d\6\2" + padded + small + after
    assert runtime.with_largest_function_padded(module) == expected


def test_the_manifest_s_icons_are_the_sizes_that_it_says(built):
    icons = json.loads((built / "static" / "manifest.json").read_bytes())["icons"]
    pictures = [icon for icon in icons if icon["type"] == "image/png"]
    assert {icon["purpose"] for icon in pictures} == {"any", "maskable"}
    for icon in pictures:
        width, height = struct.unpack_from(">II", (built / "static" / icon["src"]).read_bytes(), 16)
        assert f"{width}x{height}" == icon["sizes"]


def test_the_app_has_data_files_and_licences_but_no_server(built):
    names = ZipFile(built / "python" / "game.zip").namelist()
    assert "sinkdrop/bots/strength.json" in names
    packages = {name.split("/")[0].removesuffix(".pyc") for name in names}
    assert not packages & {"fastapi", "pydantic", "sqlalchemy", "click", "rich"}
    notices = (built / "notices.txt").read_text(encoding="utf-8")
    sections = re.findall(r"^======== (\w+).*\n\n((?s:.*?))(?=^======== |\Z)", notices, re.M)
    licensed = {title.lower() for title, text in sections if "warrant" in text.lower()}
    projects = packages_distributions()
    carried = {projects[package][0].lower() for package in packages - {"sinkdrop"}}
    assert licensed >= {"pyodide", "cpython", "numpy", "numba"} | carried

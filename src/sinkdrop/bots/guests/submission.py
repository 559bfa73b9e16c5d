"""A Kaggle submission: its archive, and the folder in which it expects to find its own files."""

import ast
import sys
import tarfile
import zlib
from importlib import machinery
from pathlib import Path, PurePosixPath
from types import CodeType

ARCHIVES = (".tar.gz", ".tgz")
ENTRY = "main.py"
UNREADABLE = (tarfile.TarError, EOFError, OSError, zlib.error)
_ON_KAGGLE = "/kaggle_simulations/agent"


def is_archive(path: Path) -> bool:
    return path.name.lower().endswith(ARCHIVES)


def has_entry(archive: Path) -> bool:
    """Raises one of UNREADABLE."""
    with tarfile.open(archive) as packed:
        return PurePosixPath(ENTRY) in map(PurePosixPath, packed.getnames())


def unpack(archive: Path, folder: Path) -> Path:
    """Gives the file to run. Raises one of UNREADABLE."""
    with tarfile.open(archive) as packed:
        # Python 3.11.4 added the filter, which keeps every file inside the folder.
        packed.extraction_filter = getattr(tarfile, "data_filter", None)
        packed.extractall(folder)
    return folder / ENTRY


def compiled(source: str | bytes, path: Path, folder: Path) -> CodeType:
    """With `folder` in place of Kaggle's, wherever the code spells that out."""
    tree = ast.parse(source, path)
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = node.value.replace(_ON_KAGGLE, folder.as_posix())
    return compile(tree, path, "exec")


def relocate_imports(folder: Path) -> None:
    """From now on, the modules in the folder are `compiled` too."""

    class Loader(machinery.SourceFileLoader):
        def get_code(self, fullname: str) -> CodeType | None:
            if _ON_KAGGLE.encode() in (source := self.get_data(self.path)):
                return compiled(source, Path(self.path), folder)
            return super().get_code(fullname)

    def finder(entry: str) -> machinery.FileFinder:
        if not (Path(entry).is_dir() and Path(entry).resolve().is_relative_to(folder)):
            raise ImportError
        return machinery.FileFinder(
            entry,
            (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
            (Loader, machinery.SOURCE_SUFFIXES),
            (machinery.SourcelessFileLoader, machinery.BYTECODE_SUFFIXES),
        )

    sys.path_hooks.insert(0, finder)
    sys.path_importer_cache.clear()

"""The data folder, and writing a file safely. Apart from the database, so that it loads quickly."""

import os
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

import platformdirs


def data_folder() -> Path:
    return platformdirs.user_data_path("sinkdrop", appauthor=False)


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file, so that only its owner can read it. If this fails, the old one stays."""
    path = path.resolve()
    with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as draft:
        try:
            draft.write(data)
            draft.flush()
            os.fsync(draft.fileno())
            draft.close()
            Path(draft.name).replace(path)
        finally:
            Path(draft.name).unlink(missing_ok=True)
    with suppress(OSError):  # Windows, for one, cannot sync a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)  # so that the new name outlasts a power cut
        finally:
            os.close(folder)

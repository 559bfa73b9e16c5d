"""The terminal's own small files, in the data folder."""

import json
import tempfile
from collections.abc import Mapping
from pathlib import Path

from sinkdrop.contract.errors import Unavailable
from sinkdrop.storage.folder import data_folder
from sinkdrop.words import msg


def path_of(name: str) -> Path:
    return data_folder() / name


def read(name: str) -> dict[str, object]:
    """Empty if there is no such file. Raises Unavailable if there is one that cannot be read."""
    path = path_of(name)
    try:
        content = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise Unavailable(
            msg("The file {path} cannot be read: {cause}.", path=path, cause=error.strerror)
        ) from error
    except ValueError:
        content = None
    if not isinstance(content, dict):
        raise damaged(name)
    return content


def damaged(name: str) -> Unavailable:
    return Unavailable(
        msg("The file {path} is damaged. Mend it, or move it away.", path=path_of(name))
    )


def write(name: str, content: Mapping[str, object]) -> None:
    """Replace the file in one step, with one that only its owner can read."""
    path = path_of(name)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
            json.dump(content, draft, indent=2)
        Path(draft.name).replace(path)
    except OSError as error:
        raise Unavailable(
            msg("The file {path} cannot be written: {cause}.", path=path, cause=error.strerror)
        ) from error

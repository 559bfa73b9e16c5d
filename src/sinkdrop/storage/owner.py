"""The secret that tells the owner of this computer's games from everyone else."""

import os
import re
import secrets
from functools import partial

from sinkdrop.contract.errors import Unavailable
from sinkdrop.storage.folder import data_folder
from sinkdrop.words import msg

OWNER_HEADER = "Sinkdrop-Owner"
"""Where a program sends the secret. A browser sends it in a cookie."""

_SECRET = re.compile(rb"[\w-]{32,200}")


def owner_secret() -> str:
    """The secret in the data folder. If it is missing or damaged, a new one takes its place."""
    path = data_folder() / "owner-secret"
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with open(path, "a+b", opener=partial(os.open, mode=0o600)) as file:
            file.seek(0)
            secret = file.read().strip()
            if not _SECRET.fullmatch(secret):
                secret = secrets.token_urlsafe(24).encode()
                file.truncate(0)
                file.write(secret)
    except OSError as error:
        refusal = msg("The owner's secret cannot be kept in {path}: {cause}.")
        raise Unavailable(refusal.fill(path=str(path), cause=error.strerror)) from error
    return secret.decode()

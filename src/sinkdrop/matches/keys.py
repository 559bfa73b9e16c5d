"""Ids, secrets and invite codes."""

import hashlib
import re
import secrets

from sinkdrop.games.text import tidy

HOST = "host"
"""The device key of the computer's owner. A server must refuse it from anyone else."""

_ID_LENGTH = 24
_MOST_TOKENS = 8
_ID = re.compile(f"[0-9a-f]{{{_ID_LENGTH}}}")
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # nothing that looks like another
_CODE = re.compile(f"([{_CODE_LETTERS}]{{4}})([{_CODE_LETTERS}]{{4}})")


def new_id() -> str:
    return secrets.token_hex(_ID_LENGTH // 2)


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def derived_id(text: str) -> str:
    return digest(text)[:_ID_LENGTH]


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    """Secrets are long and random, so a plain hash protects them."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def with_token(held: str, new: str) -> str:
    """Each joining gives a token. Of their digests, the first is kept, and the latest few."""
    first, *later = (*held.split(), new)
    return " ".join([first, *later[1 - _MOST_TOKENS :]])


def new_invite() -> str:
    return "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(2))


def read_invite(text: str) -> str | None:
    """The code in its usual spelling, from a typed code or a pasted link."""
    typed = tidy(text).rstrip("/.").rpartition("/")[2]
    found = _CODE.fullmatch(re.sub("[ -]", "", typed).upper())
    return f"{found[1]}-{found[2]}" if found else None

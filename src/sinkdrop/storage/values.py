"""Typed values as JSON, for what is only ever read whole, such as a player's settings.

    >>> loads(dumps(Tally(wins=(2, 1))), Tally)
    Tally(wins=(2, 1), points=(0, 0), draws=0)

A field that has its default is left out, so adding a field with a default needs no migration.
Any other change needs one. A value's version is that of the database, file or backup that holds it.
"""

import json
from typing import Any, TypeVar

from cattrs import override
from cattrs.cols import (
    is_namedtuple,
    namedtuple_dict_structure_factory,
    namedtuple_dict_unstructure_factory,
)
from cattrs.preconf.json import make_converter

T = TypeVar("T")

MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
"""What `loads` raises for a text that does not hold a value of the type."""

converter = make_converter(omit_if_default=True, detailed_validation=False)
as_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def dumps(value: object) -> str:
    return as_json(converter.unstructure(value))


def loads(text: str | bytes, kind: type[T]) -> T:
    return converter.structure(json.loads(text), kind)


def leave_out(kind: type, *fields: str) -> None:
    """Say which fields of a NamedTuple are stored elsewhere, in columns of their own."""
    omitted = dict.fromkeys(fields, override(omit=True))
    converter.register_unstructure_hook_factory(
        lambda each: each is kind, lambda each: _by_name(each, **omitted)
    )


def _by_name(kind: Any, **overrides: Any) -> Any:
    return namedtuple_dict_unstructure_factory(kind, converter, True, **overrides)


converter.register_unstructure_hook_factory(is_namedtuple, lambda kind: _by_name(kind))
converter.register_structure_hook_factory(
    is_namedtuple, lambda kind: namedtuple_dict_structure_factory(kind, converter, False)
)

"""Checked reads of JSON that came from the other end or from disk."""

from typing import Any, TypeVar

T = TypeVar("T")

# Far beyond any timestamp, and small enough that sums and products stay finite.
_LARGEST = 1e11


class MalformedError(ValueError):
    """A message or a stored record has the wrong shape."""


def field(record: object, name: str, kind: type[T]) -> T:
    """Return a required field. A float may be written as an integer."""
    if (value := optional(record, name, kind)) is None:
        raise MalformedError(f"{name} is missing")
    return value


def optional(record: object, name: str, kind: type[T]) -> T | None:
    """Return a field, or None where it is absent or null."""
    if not isinstance(record, dict):
        raise MalformedError(f"{name} should be in an object")
    value = record.get(name)
    return None if value is None else checked(value, name, kind)


def items(record: object, name: str, kind: type[T]) -> list[T]:
    """Return a list field, empty where it is absent."""
    return [checked(item, name, kind) for item in optional(record, name, list) or ()]


def checked(value: Any, name: str, kind: type[T]) -> T:
    """Return the value if it is of that kind."""
    found = type(value)
    if found is not kind and not (kind is float and found is int):
        raise MalformedError(f"{name} should be of type {kind.__name__}")
    if found in (int, float) and not -_LARGEST < value < _LARGEST:
        raise MalformedError(f"{name} is out of range")
    return value  # type: ignore[no-any-return]

"""One note, and how names and searches are matched."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from homeassistant.helpers.json import json_bytes, json_dumps
from homeassistant.util import dt as dt_util
from homeassistant.util.json import json_loads, json_loads_object
from homeassistant.util.ulid import ulid_now

from ..common.fields import field, optional
from ..errors import invalid
from ..text import fold

MAX_TEXT = 10_000
MAX_NAME = 100


def checked_text(name: str, value: object, limit: int) -> str:
    """The text unchanged. An error never quotes it, because errors are logged."""
    if len(text := str(value)) > limit:
        raise invalid("text_too_long", field=name, limit=limit)
    if not text.strip():
        raise invalid("note_empty", field=name)
    try:
        text.encode()
    except UnicodeEncodeError:
        raise invalid("note_not_text", field=name) from None
    return text


@dataclass(frozen=True)
class Note:
    """A text, or a value under a key."""

    id: str
    created: str
    text: str | None = None
    key: str | None = None
    value: Any = None
    done: bool = False
    """Ticked off in the to-do list."""

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any]) -> Note:
        """A new note from `text`, or from `key` and `value`."""
        text, key = fields.get("text"), fields.get("key")
        if (text is None) == (key is None) or (key is None) == ("value" in fields):
            raise invalid("note_text_or_key")
        note_id, created = ulid_now().lower(), dt_util.now().isoformat(timespec="seconds")
        if key is None:
            return cls(note_id, created, checked_text("text", text, MAX_TEXT))
        key = checked_text("key", key, MAX_NAME).strip()
        try:
            stored = checked_text("value", json_dumps(fields["value"]), MAX_TEXT)
            value = json_loads(stored)
        except TypeError, ValueError:
            raise invalid("note_not_json") from None
        return cls(note_id, created, key=key, value=value)

    @classmethod
    def from_record(cls, record: dict[str, Any]) -> Note:
        key = optional(record, "key", str)
        return cls(
            field(record, "id", str),
            field(record, "created", str),
            field(record, "text", str) if key is None else None,
            key,
            record.get("value"),
            bool(optional(record, "done", bool)),
        )

    @property
    def summary(self) -> str:
        """The note as a line to show or say."""
        if self.text is not None:
            return self.text
        return (
            f"{self.key}: {self.value if isinstance(self.value, str) else json_dumps(self.value)}"
        )

    @cached_property
    def folded(self) -> str:
        return searchable(self.summary)

    @cached_property
    def folded_key(self) -> str | None:
        return None if self.key is None else fold(self.key)

    @cached_property
    def stored(self) -> bytes:
        """Serialised once, so that a save only joins the notes."""
        return json_bytes(self._record())

    def describe(self) -> dict[str, Any]:
        """As the actions return it: a copy, which the caller may change."""
        return self._record() if self.key is None else json_loads_object(json_bytes(self._record()))

    def _record(self) -> dict[str, Any]:
        content = (
            {"text": self.text} if self.key is None else {"key": self.key, "value": self.value}
        )
        done = {"done": True} if self.done else {}
        return {"id": self.id, "created": self.created, **content, **done}


def searchable(text: str) -> str:
    """The text as a search compares it, so that "wifi" finds "Wi-Fi"."""
    return fold(text).replace("-", "")

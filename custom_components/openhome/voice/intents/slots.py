"""Read slots as the parser, an LLM or a script writes them, and describe them to an LLM."""

import datetime as dt
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

import probatio
from homeassistant.helpers import config_validation as cv

from ...clock import read_field
from ..parser import WEEKDAYS, Problem, Slots
from ..questions import DECLINED
from ..replies import Replies
from .request import NotDoneError

# The built-in agent adds these to whatever a custom sentence matched.
_IGNORED = ("preferred_area_id", "preferred_floor_id")


class Type(NamedTuple):
    """How a slot is shown to an LLM, and how it is read."""

    schema: Any
    read: Callable[[Any], Any]


class Slot(NamedTuple):
    """One without a description is the parser's, and not offered to an LLM."""

    type: Type
    description: str | None = None


def field(name: str, schema: Any = str) -> Type:
    """Read as the actions read that field."""
    return Type(schema, partial(read_field, name))


def checked(name: str) -> Type:
    """Text that the actions can read as that field, and that stays text."""
    return Type(str, lambda value: read_field(name, value) and value)


def one_of(*words: str) -> Type:
    """One of these words, in any letter case."""
    allowed = probatio.In(words)
    return Type(allowed, lambda value: allowed(str(value).strip().lower()))


def _time_of_day(value: Any) -> dt.time:
    time: dt.time | dt.datetime = read_field("time", value)
    return time.time() if isinstance(time, dt.datetime) else time


def _each(read: Callable[[Any], Any]) -> Callable[[Any], list[Any]]:
    def read_each(value: Any) -> list[Any]:
        items = value if isinstance(value, list | tuple) else [value]
        if any(map(_is_blank, items)):
            # Dropping it would widen the choice to every alarm.
            raise probatio.Invalid("an empty item")
        return [read(item) for item in items]

    return read_each


TEXT = Type(str, cv.string)
FLAG = Type(bool, cv.boolean)
COUNT = Type(int, cv.positive_int)
DATE = field("date")
DAYS = field("days", [probatio.In(WEEKDAYS)])
SECONDS = field("duration", int)
TIME = Type(str, _time_of_day)
RINGS = field("rings", [str])
TIMES = Type([str], _each(_time_of_day))
TEXTS = Type([str], _each(cv.string))
IDS = Type([str], _each(lambda value: cv.string(value).strip().lower()))
_ALWAYS = {"problem": Slot(one_of(*Problem, DECLINED)), "words": Slot(TEXT)}


def _is_blank(value: Any) -> bool:
    return not (value.strip() if isinstance(value, str) else value)


def read_slots(given: Mapping[str, Any], known: Mapping[str, Slot], replies: Replies) -> Slots:
    """Models fill unused slots with false, 0 and []; those count as absent.

    An unknown slot is refused: without it "cancel the one at 7" would read "cancel my alarm".
    """
    slots = {}
    for name, entry in given.items():
        if name in _IGNORED or _is_blank(entry["value"]):
            continue
        if (slot := known.get(name) or _ALWAYS.get(name)) is None:
            names = replies.join(_offered(known), "or")
            raise NotDoneError(replies.say("unknown_slot", name=name[:50], names=names))
        try:
            value = slot.type.read(entry["value"])
        except probatio.Invalid, OverflowError:
            raise NotDoneError(replies.say("bad_slot", name=name)) from None
        if value:
            slots[name] = value
    return slots


def schema_of(known: Mapping[str, Slot]) -> dict[Any, Any]:
    """The parameters of a tool."""
    return {
        probatio.Optional(name, description=known[name].description): known[name].type.schema
        for name in _offered(known)
    }


def _offered(known: Mapping[str, Slot]) -> list[str]:
    return [name for name, slot in known.items() if slot.description]

"""What can differ from an alarm's recurrence: on one ring, on a day, or in a period. Pure."""

import datetime as dt
from dataclasses import dataclass
from typing import Any

from .common.fields import MalformedError, field, items, optional
from .localtime import WEEKDAYS
from .recurrence import RingId


@dataclass(frozen=True, slots=True)
class Period:
    """Some days: from `first` to `last`, both included and either open, and maybe some weekdays."""

    first: dt.date | None = None
    last: dt.date | None = None
    weekdays: tuple[str, ...] = ()

    def __contains__(self, day: dt.date) -> bool:
        return (self.first or day) <= day <= (self.last or day) and (
            not self.weekdays or WEEKDAYS[day.weekday()] in self.weekdays
        )

    def later(self, days: int) -> Period:
        """The same period, so many days later."""
        first, last = (day and day + dt.timedelta(days=days) for day in (self.first, self.last))
        indexes = sorted((WEEKDAYS.index(name) + days) % 7 for name in self.weekdays)
        return Period(first, last, tuple(WEEKDAYS[index] for index in indexes))

    def __str__(self) -> str:
        return " ".join((f"{self.first or ''}..{self.last or ''}", *self.weekdays))

    def record(self) -> dict[str, Any]:
        first, last = (day and day.isoformat() for day in (self.first, self.last))
        return {"from_date": first, "to_date": last, "on_days": list(self.weekdays)}


@dataclass(frozen=True, slots=True)
class Skip:
    """One ring does not sound or, named by a day, none of that day's."""

    ring: RingId

    @property
    def id(self) -> str:
        return f"skipped {self.ring.isoformat()}"

    def record(self) -> dict[str, Any]:
        return {"type": "skipped", "ring": self.ring.isoformat()}


@dataclass(frozen=True, slots=True)
class Move:
    """One ring sounds at another moment."""

    ring: RingId
    to: dt.datetime

    @property
    def id(self) -> str:
        return f"moved {self.ring.isoformat()}"

    def record(self) -> dict[str, Any]:
        return {"type": "moved", "ring": self.ring.isoformat(), "to": self.to.isoformat()}


@dataclass(frozen=True, slots=True)
class Pause:
    """Nothing sounds in a period, which has a last day."""

    period: Period

    @property
    def id(self) -> str:
        return f"paused {self.period}"

    def record(self) -> dict[str, Any]:
        return {"type": "paused", **self.period.record()}


@dataclass(frozen=True, slots=True)
class Retime:
    """The rings of a period sound at another time, or so many seconds later than otherwise."""

    period: Period
    time: dt.time | None = None
    shift: float = 0

    @property
    def id(self) -> str:
        return f"retimed {self.period}"

    def record(self) -> dict[str, Any]:
        time = self.time and self.time.isoformat()
        return {"type": "retimed", **self.period.record(), "time": time, "shift": self.shift}


type AlarmException = Skip | Move | Pause | Retime
"""An alarm has at most one for each `id`. Of two that retime a day, the later one counts."""


def ring_id_from_text(text: str) -> RingId:
    """The reverse of `isoformat`."""
    return dt.datetime.fromisoformat(text) if "T" in text else dt.date.fromisoformat(text)


def day_of(ring: RingId, zone: dt.tzinfo) -> dt.date:
    """The day on the wall clock that names a ring."""
    if not isinstance(ring, dt.datetime):
        return ring
    return (ring.astimezone(zone) if ring.tzinfo else ring).date()


def exception_from_record(record: object) -> AlarmException:
    """The reverse of each `record`. Raises ValueError on damage."""
    match field(record, "type", str):
        case "skipped":
            return Skip(ring_id_from_text(field(record, "ring", str)))
        case "moved":
            to = dt.datetime.fromisoformat(field(record, "to", str))
            return Move(ring_id_from_text(field(record, "ring", str)), to)
        case "paused" if (period := _period(record)).last:
            return Pause(period)
        case "retimed":
            text, shift = optional(record, "time", str), optional(record, "shift", float)
            return Retime(
                _period(record), dt.time.fromisoformat(text) if text else None, shift or 0
            )
    raise MalformedError("the exception is of no known type")


def _period(record: object) -> Period:
    texts = (optional(record, name, str) for name in ("from_date", "to_date"))
    first, last = (dt.date.fromisoformat(text) if text else None for text in texts)
    names = items(record, "on_days", str)
    return Period(first, last, tuple(sorted(names, key=WEEKDAYS.index)))

"""The steps that the wall clock has taken, remembered so that a wrong one can be taken back.

No end can tell a wrong clock from a right one while it runs. So each believes its clock, and keeps
what it needs to undo a jump ahead, or to return to a time that it has left.
"""

from __future__ import annotations

import ctypes
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from . import fields
from .rings import Ring

STEP = 2
"""How many seconds a clock may drift between two looks without having been stepped."""
SKEW = 60
"""How many seconds two clocks may differ before one of them counts as wrong."""
_MOST_JUMPS, _MOST_TIMELINES = 8, 2
_TIME_ERROR = 5
_LIBC = ctypes.CDLL(None)


def clock_synchronized() -> bool | None:
    """Whether a time service steers the kernel's clock; None where that may not be asked."""
    state = _LIBC.adjtimex(ctypes.create_string_buffer(512)) if hasattr(_LIBC, "adjtimex") else -1
    return None if state < 0 else state != _TIME_ERROR


class Jump(NamedTuple):
    """A span that the clock went over, by a step or while we were not running."""

    origin: float
    landing: float


class Step(NamedTuple):
    """A step of the clock that has just been noticed."""

    now: float
    seconds: float
    """Negative for a step back."""
    certain: bool
    """No real time went by in it, as might when a virtual machine is paused."""
    undoes: Jump | None = None
    """The jump that it shows to have been wrong."""


@dataclass
class Timeline:
    """How things stood when the clock went back."""

    left: float
    """The time that it showed before."""
    since: float
    """The time that it showed afterwards."""
    after: dict[str, float] = field(default_factory=dict)
    """Up to where each plan had been dealt with."""
    undone: dict[str, Ring] = field(default_factory=dict)
    """The rings that were taken back."""
    running: list[Ring] = field(default_factory=list)
    """The rings that went on, before their start was put back."""

    def to_json(self) -> dict[str, Any]:
        return {
            "left": self.left,
            "since": self.since,
            "after": self.after,
            "undone": [ring.to_json() for ring in self.undone.values()],
            "running": [ring.to_json() for ring in self.running],
        }

    @classmethod
    def from_json(cls, data: object) -> Timeline:
        after = fields.field(data, "after", dict)
        undone = map(Ring.from_json, fields.items(data, "undone", dict))
        return cls(
            fields.field(data, "left", float),
            fields.field(data, "since", float),
            {key: fields.field(after, key, float) for key in after},
            {ring.id: ring for ring in undone},
            list(map(Ring.from_json, fields.items(data, "running", dict))),
        )


class ClockSteps:
    """The latest time seen, the latest jumps ahead, and the timelines that were left."""

    def __init__(self) -> None:
        self.seen: float | None = None
        self.jumps: list[Jump] = []
        self.timelines: list[Timeline] = []
        self._total = 0.0
        self._begun: dict[str, float] = {}

    def look(self, now: float, elapsed: float | None, *, certain: bool) -> Step | None:
        """Take a look at the clock, `elapsed` real seconds after the last; None after a start."""
        seen, self.seen = self.seen, now
        if seen is None or abs(seconds := now - seen - (elapsed or 0)) <= STEP:
            return None
        if elapsed is not None:
            self._total += seconds
        if seconds > SKEW:
            self.jumps = [*self.jumps, Jump(now - seconds, now)][-_MOST_JUMPS:]
        if seconds > 0:
            return Step(now, seconds, certain)
        # Back in time that we never lived through, the jump was wrong. Back in time that we have
        # lived through, it is more likely the clock that is wrong now.
        undone = (j for j in self.jumps if j.origin - SKEW <= now < (j.origin + j.landing) / 2)
        if undoes := next(undone, None):
            del self.jumps[self.jumps.index(undoes) :]
        return Step(now, seconds, certain, undoes)

    def leave(self, timeline: Timeline) -> None:
        """Keep a timeline, in case the clock comes back to it."""
        self.timelines = [*self.timelines, timeline][-_MOST_TIMELINES:]

    def begin_span(self, key: str) -> None:
        """Note that a snooze or a countdown begins, by the clock as it is now."""
        self._begun[key] = self._total

    def end_span(self, key: str) -> None:
        self._begun.pop(key, None)

    def span_end(self, key: str, begins: float, ends: float, step: Step, late: float) -> float:
        """When a snooze or a countdown is to end after that step, so that it lasts its length.

        If real time may have passed it keeps its instant, unless it would then not ring at all.
        """
        if key in self._begun:
            wanted = round(ends + self._total - self._begun[key], 3)
            if abs(wanted - ends) > STEP and (
                wanted < ends or step.certain or ends < step.now - late
            ):
                self.begin_span(key)
                return wanted
        elif step.undoes and begins > step.now + SKEW:
            wanted = round(ends - step.undoes.landing + step.undoes.origin, 3)
            return wanted if wanted > step.now - late else ends
        return ends

    def to_json(self) -> dict[str, Any]:
        return {
            "seen": self.seen,
            "jumps": [jump._asdict() for jump in self.jumps],
            "timelines": [timeline.to_json() for timeline in self.timelines],
        }

    @classmethod
    def from_json(cls, data: object) -> ClockSteps:
        steps = cls()
        steps.seen = fields.optional(data, "seen", float)
        steps.jumps = [
            Jump(*(fields.field(jump, name, float) for name in Jump._fields))
            for jump in fields.items(data, "jumps", dict)
        ]
        steps.timelines = list(map(Timeline.from_json, fields.items(data, "timelines", dict)))
        return steps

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
_MOST_JUMPS, _MOST_TIMELINES = 8, 4
_REOPENED = 24 * 60 * 60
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
    returns: tuple[Timeline, ...] = ()
    """The timelines that it comes back to."""

    @property
    def since(self) -> float:
        """After a step back, the time after which rings are open again."""
        origin = self.undoes.origin if self.undoes else self.now
        return min(max(origin, self.now - _REOPENED), self.now)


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
    spans: dict[str, tuple[float, float]] = field(default_factory=dict)
    """The ends that snoozes and countdowns had, and those that they were given."""
    wrong: bool = False
    """It was reached by a jump that has been undone."""

    def to_json(self) -> dict[str, Any]:
        return {
            "left": self.left,
            "since": self.since,
            "wrong": self.wrong,
            "after": self.after,
            "undone": [ring.to_json() for ring in self.undone.values()],
            "running": [ring.to_json() for ring in self.running],
            "spans": {key: {"was": was, "is": new} for key, (was, new) in self.spans.items()},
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
            {
                key: (fields.field(span, "was", float), fields.field(span, "is", float))
                for key, span in fields.field(data, "spans", dict).items()
            },
            fields.field(data, "wrong", bool),
        )


class ClockSteps:
    """The latest time seen, the latest jumps ahead, and the timelines that were left."""

    def __init__(self) -> None:
        self.seen: float | None = None
        self.jumps: list[Jump] = []
        self.timelines: list[Timeline] = []
        self._total = 0.0
        self._begun: dict[str, float] = {}
        self._moved: dict[str, float] = {}
        """When each span was last given another end, to last its length."""

    def look(self, now: float, elapsed: float | None, *, certain: bool) -> Step | None:
        """Take a look at the clock, `elapsed` real seconds after the last; None after a start."""
        seen, self.seen = self.seen, now
        if seen is None or abs(seconds := now - seen - (elapsed or 0)) <= STEP:
            return None
        certain = certain and elapsed is not None
        if elapsed is not None:
            self._total += seconds
        if seconds < 0:
            if undoes := self._undone_by(now, -seconds):
                del self.jumps[self.jumps.index(undoes) :]
            self.leave(Timeline(now - seconds, now, wrong=undoes is not None))
            return Step(now, seconds, certain, undoes)
        returns = tuple(t for t in self.timelines if seen < t.left <= now + STEP)
        self.timelines = [t for t in self.timelines if t not in returns]
        believed = [timeline for timeline in returns if not timeline.wrong]
        if seconds > SKEW and not believed:
            self.jumps = [*self.jumps, Jump(now - seconds, now)][-_MOST_JUMPS:]
        # A step that only cancels an earlier one has taken no real time.
        cancels = any(abs(t.left - t.since - seconds) <= STEP for t in believed)
        return Step(now, seconds, certain or (cancels and elapsed is not None), returns=returns)

    def _undone_by(self, now: float, back: float) -> Jump | None:
        """The jump that a step back corrects: one as long, or over the time that it lands in.

        Back in time that we have lived through, it is more likely the clock that is wrong now.
        """
        for index, (origin, landing) in enumerate(self.jumps):
            gained = sum(jump.landing - jump.origin for jump in self.jumps[index:])
            lands_in_it = now < (origin + landing) / 2 and back <= gained + SKEW
            if now >= origin - SKEW and (lands_in_it or abs(landing - origin - back) <= STEP):
                return self.jumps[index]
        return None

    def leave(self, timeline: Timeline) -> None:
        """Keep a timeline, in case the clock comes back to it."""
        self.timelines = [*self.timelines, timeline][-_MOST_TIMELINES:]

    def begin_span(self, key: str) -> None:
        """Note that a snooze or a countdown begins, by the clock as it is now."""
        self._begun[key] = self._total

    def end_span(self, key: str) -> None:
        self._begun.pop(key, None)
        self._moved.pop(key, None)

    def goes_by(self, jump: Jump, key: str) -> bool:
        """Whether a span was given its end by the clock as it was after that jump."""
        return self._moved.get(key, jump.origin) > jump.origin + STEP

    def span_end(self, key: str, begins: float, ends: float, step: Step, late: float) -> float:
        """When a snooze or a countdown is to end after that step, so that it lasts its length.

        If real time may have passed it keeps its instant, unless it would then not ring at all.
        """
        wanted = ends
        if key in self._begun:
            lasting = round(ends + self._total - self._begun[key], 3)
            sure = step.certain or key in self._moved or lasting < ends
            if abs(lasting - ends) > STEP and (sure or ends < step.now - late):
                wanted, self._begun[key] = lasting, self._total
                self._moved[key] = step.now
        elif step.undoes and (
            self.goes_by(step.undoes, key)
            or step.now + SKEW < begins <= step.now - step.seconds + STEP
        ):
            self._moved.pop(key, None)
            wanted = round(ends - step.undoes.landing + step.undoes.origin, 3)
        else:
            spans = (t.spans[key] for t in step.returns if key in t.spans)
            wanted = next((was for was, new in spans if abs(new - ends) <= STEP), ends)
        if wanted != ends and step.seconds < 0:
            self.timelines[-1].spans[key] = ends, wanted
        return wanted

    def to_json(self) -> dict[str, Any]:
        return {
            "seen": self.seen,
            "moved": dict(self._moved),
            "jumps": [jump._asdict() for jump in self.jumps],
            "timelines": [timeline.to_json() for timeline in self.timelines],
        }

    @classmethod
    def from_json(cls, data: object) -> ClockSteps:
        steps = cls()
        steps.seen = fields.optional(data, "seen", float)
        moved = fields.optional(data, "moved", dict) or {}
        steps._moved = {key: fields.field(moved, key, float) for key in moved}
        steps.jumps = [
            Jump(*(fields.field(jump, name, float) for name in Jump._fields))
            for jump in fields.items(data, "jumps", dict)
        ]
        steps.timelines = list(map(Timeline.from_json, fields.items(data, "timelines", dict)))
        return steps

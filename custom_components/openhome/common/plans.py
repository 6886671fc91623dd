"""When an alarm is due in the coming days, and how it sounds. Instants are Unix times."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from .fields import MalformedError, checked, field, items, optional

DEFAULT_TONE = "sunrise"
DEFAULT_VOLUME = 0.7
# Instants are kept to the millisecond.
_SAME = 0.0005


class Run(NamedTuple):
    """Evenly spaced instants, so that a reminder every minute for 14 days stays small."""

    first: float
    step: float = 1
    length: int = 1

    def instant(self, index: int) -> float:
        return self.first + index * self.step

    def passed(self, moment: float) -> int:
        """How many of the instants are at or before that moment."""
        count = min(max(math.floor((moment - self.first) / self.step), 0), self.length)
        # The division may round either way; `instant` decides.
        while count < self.length and self.instant(count) <= moment:
            count += 1
        return count

    @property
    def last(self) -> float:
        return self.instant(self.length - 1)

    def between(self, after: float, end: float = math.inf) -> Run | None:
        """The part that is later than `after` and no later than `end`, if any."""
        if after < self.first and self.last <= end:
            return self
        start, stop = self.passed(after), self.length if end == math.inf else self.passed(end)
        return Run(self.instant(start), self.step, stop - start) if start < stop else None

    def joined(self, later: Run) -> Run | None:
        """Both as one run, if the later one goes on at this one's pace."""
        step = later.first - self.last
        fits = all(run.length == 1 or run.step == step for run in (self, later))
        return Run(self.first, step, self.length + later.length) if fits and step % 1 == 0 else None

    def without(self, instants: Sequence[float]) -> Iterator[Run]:
        """The pieces between those instants, which are sorted. Its own among them are left out."""
        after = self.first - 1
        for cut in instants[bisect_left(instants, self.first - _SAME) :]:
            if cut > self.last + _SAME:
                break
            if piece := self.between(after, cut - _SAME):
                yield piece
            after = cut + _SAME
        if piece := self.between(after):
            yield piece


@dataclass(frozen=True)
class Plan:
    """All that an end needs to ring an alarm by itself."""

    id: str
    runs: tuple[Run, ...] = ()
    """In order of time."""
    after: float = 0
    """Instants up to here have been dealt with."""
    label: str = ""
    tone: str = DEFAULT_TONE
    volume: float = DEFAULT_VOLUME
    media: str | None = None
    """The key of the audio to play in place of the tone."""
    speech: str | None = None
    """The key of a reminder's spoken message."""
    alarm: str | None = None
    """The whole alarm, which a bridge only keeps: for a Home Assistant that has lost it."""

    @cached_property
    def next(self) -> float:
        """The first instant not dealt with; infinite if there is none."""
        return next(self.instants(self.after), math.inf)

    def instants(self, after: float) -> Iterator[float]:
        """The instants later than that one."""
        for run in self.runs:
            yield from map(run.instant, range(run.passed(after), run.length))

    def overdue(self, now: float, most: int) -> list[float]:
        """The latest instants, up to now, that have not been dealt with."""
        found: list[float] = []
        for run in self.runs:
            indexes = range(run.passed(self.after), run.passed(now))
            found += map(run.instant, indexes[-most:])
        return found[-most:]

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "runs": [list(run) for run in self.runs],
            "after": self.after,
            "label": self.label,
            "tone": self.tone,
            "volume": self.volume,
            "media": self.media,
            "speech": self.speech,
            **({"alarm": self.alarm} if self.alarm else {}),
        }

    @classmethod
    def from_json(cls, data: object) -> Plan:
        runs = tuple(sorted(map(_run, items(data, "runs", list))))
        if any(run.last >= later.first for run, later in pairwise(runs)):
            raise MalformedError("runs should not overlap")
        return cls(
            field(data, "id", str),
            runs,
            field(data, "after", float),
            field(data, "label", str),
            field(data, "tone", str),
            min(max(field(data, "volume", float), 0), 1),
            optional(data, "media", str),
            optional(data, "speech", str),
            optional(data, "alarm", str),
        )


def _run(data: list[Any]) -> Run:
    if len(data) != len(Run._fields):
        raise MalformedError("a run should have a first instant, a step and a length")
    first, step, length = data
    run = Run(
        checked(first, "first", float), checked(step, "step", float), checked(length, "length", int)
    )
    if run.step < 1 or run.length < 1:
        raise MalformedError("a run should have a step and a length of 1 or more")
    return run

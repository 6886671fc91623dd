"""An alarm: its recurrence, and what differs on single rings or in a period. Pure."""

import datetime as dt
import heapq
import math
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from .alarm_exceptions import AlarmException, Move, Pause, Retime, Skip
from .common.plans import Run
from .localtime import DAY, Place, instant_of, local, midnight, resolve
from .recurrence import OnDays, Recurrence, RingId
from .text import fold
from .time_of_day import ClockTime


class Occurrence(NamedTuple):
    """One ring. It keeps its `day` and its `id` when it is moved."""

    instant: float
    day: dt.date
    id: RingId


class Rings(NamedTuple):
    """Evenly spaced rings of one day, or one ring that was moved."""

    run: Run
    day: dt.date
    moved: RingId | None = None


@dataclass(frozen=True, kw_only=True)
class Alarm:
    """An alarm or, with a message, a reminder."""

    id: str
    recurrence: Recurrence
    exceptions: tuple[AlarmException, ...] = ()
    key: str | None = None
    """The caller's own name for it."""
    label: str = ""
    message: str | None = None
    description: str | None = None
    """Its calendar event's text, which is not spoken."""
    speakers: tuple[str, ...] = ()
    volume: float | None = None
    tone: str | None = None
    """A built-in tone, or the id of the user's own media."""
    skip_holidays: bool = False
    skip_calendars: tuple[str, ...] = ()
    """Its holiday calendars, in place of the clock's."""
    only_if: str | None = None
    """An entity that must not be off or away."""
    keep: bool = False
    enabled: bool = True

    @property
    def repeats(self) -> bool:
        return self.recurrence.repeats

    @property
    def kept(self) -> bool:
        """Whether it has entities of its own."""
        return self.keep or self.repeats

    @cached_property
    def folded_key(self) -> str | None:
        return self.key and fold(self.key)

    @cached_property
    def unskipped(self) -> Alarm:
        """The alarm without its skips and pauses; itself if it has none."""
        return self.without(e for e in self.exceptions if isinstance(e, Skip | Pause))

    def with_exceptions(self, *exceptions: AlarmException) -> Alarm:
        """The alarm with those too, each in place of one with the same id."""
        new = {exception.id: exception for exception in exceptions}
        others = (exception for exception in self.exceptions if exception.id not in new)
        return replace(self, exceptions=(*others, *new.values()))

    def without(self, exceptions: Iterable[AlarmException]) -> Alarm:
        """The alarm without those exceptions; itself if there are none."""
        if not (gone := set(exceptions)):
            return self
        return replace(self, exceptions=tuple(e for e in self.exceptions if e not in gone))

    def as_of(self, today: dt.date) -> Alarm:
        """The alarm with a lasting new time as its own, once the day for that has come."""
        alarm = self
        for index, change in enumerate(self.exceptions):
            if not isinstance(change, Retime) or change.time is None or change.shift:
                continue
            period, rule = change.period, alarm.recurrence
            lasts = not (period.last or period.weekdays) and (period.first or today) <= today
            if lasts and isinstance(rule, OnDays):
                replaced = (e for e in self.exceptions[: index + 1] if isinstance(e, Retime))
                recurrence = replace(rule, when=ClockTime(change.time))
                alarm = replace(alarm.without(replaced), recurrence=recurrence)
        return alarm

    def runs(
        self,
        after: float,
        place: Place,
        holidays: Collection[dt.date] = (),
        before: float = math.inf,
    ) -> Iterator[Rings]:
        """What will ring later than `after`, in order. It may look past `before`."""
        if not self.enabled:
            return
        if not self.exceptions:
            runs = self.recurrence.runs(after, place, before)
            yield from (Rings(run, day) for run, day in runs if day not in holidays)
            return
        moved = self.moved_rings(place)
        single = [e.ring for e in self.exceptions if isinstance(e, Skip | Move)]
        whole_days = set(single)
        # A moved ring takes the place of a usual one at the same instant.
        cuts = [resolve(ring, place.zone) for ring in single if isinstance(ring, dt.datetime)]
        cuts = sorted(cuts + [rings.run.first for rings in moved])
        usual = (
            Rings(piece, day)
            for run, day in self.usual_runs(after, place, before)
            if day not in whole_days and day not in holidays and not self.pauses_on(day)
            for piece in run.without(cuts)
        )
        for rings in heapq.merge(usual, moved, key=lambda rings: rings.run.first):
            if rings.run.first > after:
                after = rings.run.last
                yield rings

    def occurrences(
        self,
        after: float,
        place: Place,
        holidays: Collection[dt.date] = (),
        before: float = math.inf,
    ) -> Iterator[Occurrence]:
        """The same ring by ring, and none later than `before`."""
        name, zone = self.recurrence.ring_id, place.zone
        for run, day, moved in self.runs(after, place, holidays, before):
            for instant in map(run.instant, range(run.length)):
                if instant > before:
                    return
                yield Occurrence(instant, day, moved or name(instant, day, zone))

    def usual_runs(
        self, after: float, place: Place, before: float = math.inf
    ) -> Iterator[tuple[Run, dt.date]]:
        """The recurrence's rings with retimed periods applied, but no skip, move or pause."""
        retimes = [e for e in self.exceptions if isinstance(e, Retime)]
        if not retimes:
            yield from self.recurrence.runs(after, place, before)
            return
        # A retimed ring stays within two days of its own, and may overtake a neighbour.
        waiting: list[tuple[Run, dt.date]] = []
        for run, day in self.recurrence.runs(after - 2 * DAY, place, before + 2 * DAY):
            instant = run.first
            for retime in (retime for retime in retimes if day in retime.period):
                if retime.time is not None:
                    instant = instant_of(day, retime.time, place.zone)
                instant += retime.shift
            if instant > after:
                heapq.heappush(waiting, (Run(instant), day))
            while waiting and waiting[0][0].first < run.first - 2 * DAY:
                yield heapq.heappop(waiting)
        yield from sorted(waiting)

    def usual_ring(self, ring: RingId, place: Place) -> Occurrence | None:
        """The ring of that name, or a day's first, as it would be without skips and moves."""
        if isinstance(ring, dt.datetime):
            instant = resolve(ring, place.zone)
            found = next(self.usual_runs(instant - 0.0005, place, instant), None)
            if found and found[0].first < instant + 0.0005:
                return Occurrence(found[0].first, found[1], ring)
            return None
        return _first_ring_on(self, ring, place)

    def exceptions_after(self, instant: float, place: Place) -> list[AlarmException]:
        """The exceptions that still make a difference after that instant."""
        zone, today = place.zone, local(instant, place.zone).date()
        moved_to = {move.ring: resolve(move.to, zone) for move in self.moves}

        def is_to_come(exception: AlarmException) -> bool:
            if isinstance(exception, Pause | Retime):
                return (exception.period.last or today) >= today
            if moved_to.get(ring := exception.ring, 0) > instant:
                return True
            if isinstance(ring, dt.datetime):
                return resolve(ring, zone) > instant
            if (first := self.usual_ring(ring, place)) is None or first.instant > instant:
                return first is not None
            start = midnight(ring, zone)
            runs = self.usual_runs(max(start - DAY, instant), place, start + 2 * DAY)
            return start + 3 * DAY > instant and any(day == ring for _, day in runs)

        return list(filter(is_to_come, self.exceptions))

    @cached_property
    def moves(self) -> list[Move]:
        return [e for e in self.exceptions if isinstance(e, Move)]

    def is_moved(self, ring: RingId) -> bool:
        return any(move.ring == ring for move in self.moves)

    def pauses_on(self, day: dt.date) -> list[Pause]:
        """The pauses that hold that day."""
        return [pause for pause in self._pauses if day in pause.period]

    @cached_property
    def _pauses(self) -> list[Pause]:
        return [e for e in self.exceptions if isinstance(e, Pause)]

    def moved_rings(self, place: Place) -> list[Rings]:
        """The moved rings that sound, in order. A holiday does not silence what was asked for."""
        moved = []
        for move in self.moves:
            instant = resolve(move.to, place.zone)
            lands = local(instant, place.zone).date()
            if Skip(move.ring) not in self.exceptions and not self.pauses_on(lands):
                day = lands if isinstance(move.ring, dt.datetime) else move.ring
                moved.append(Rings(Run(instant), day, move.ring))
        return sorted(moved, key=lambda rings: rings.run.first)


@lru_cache(maxsize=2048)
def _first_ring_on(alarm: Alarm, day: dt.date, place: Place) -> Occurrence | None:
    start = midnight(day, place.zone)
    runs = alarm.usual_runs(start - 2 * DAY, place, start + 2 * DAY)
    return next((Occurrence(run.first, day, day) for run, own in runs if own == day), None)

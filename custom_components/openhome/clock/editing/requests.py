"""The requests that change alarms. Each either writes to a draft or raises a translated error."""

import datetime as dt
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Protocol

from homeassistant.util.ulid import ulid_now

from ...alarm import Alarm, Occurrence
from ...alarm_exceptions import Period, Skip
from ...errors import invalid
from ...localtime import instant_of, local
from ...recurrence import RingId, Weekly
from . import rings
from .changes import AlarmFields, changed, refitted
from .draft import Draft
from .splitting import inside, outside
from .timing import Now, in_step, new_recurrence


class Request(Protocol):
    """One step of a transaction."""

    def apply(self, draft: Draft) -> None:
        """Write the change to the draft."""


@dataclass(frozen=True, slots=True)
class NextRing:
    """An alarm's next ring, snoozes aside."""


@dataclass(frozen=True, slots=True)
class FromRing:
    """One ring and all after it."""

    ring: RingId


type Scope = NextRing | tuple[RingId, ...] | Period | FromRing
"""Some of an alarm's rings. In the tuple, a day stands for all the rings of that day."""


@dataclass(frozen=True, slots=True)
class SetAlarm:
    """Add an alarm, or replace the one that has its key. That keeps its id, skips and moves."""

    fields: AlarmFields
    like: Alarm | None = None
    """An alarm whose speakers, sound and words it has, unless the fields say otherwise."""

    def alarm(self, now: Now) -> Alarm:
        """The alarm that it would add."""
        recurrence = new_recurrence(self.fields.timing, now, self.fields.count)
        alarm = Alarm(id=_new_id(), recurrence=recurrence)
        if self.like:
            alarm = replace(
                self.like, id=alarm.id, recurrence=recurrence, exceptions=(), key=None, keep=False
            )
        return replace(alarm, **self.fields.details)

    def apply(self, draft: Draft) -> None:
        alarm = self.alarm(draft.now)
        if alarm.key and (old := draft.with_key(alarm.key)):
            old = draft.get(old.id)
            recurrence = in_step(alarm.recurrence, old.recurrence, self.fields.timing, draft.now)
            alarm = replace(alarm, id=old.id, recurrence=recurrence, exceptions=old.exceptions)
            alarm, dropped = refitted(alarm, old, draft.now)
            draft.dropped += dropped
            draft.ringing_on.add(alarm.id)
        draft.save(alarm)


@dataclass(frozen=True, slots=True)
class AddAlarms:
    """Add those ready-made alarms whose id and key are new."""

    alarms: tuple[Alarm, ...]

    def apply(self, draft: Draft) -> None:
        keys = {alarm.folded_key for alarm in draft}
        for alarm in self.alarms:
            if not draft.find(alarm.id) and not (alarm.key and alarm.folded_key in keys):
                draft.put[alarm.id] = rings.tidied(alarm, draft.now)
                keys.add(alarm.folded_key)


@dataclass(frozen=True, slots=True)
class UpdateAlarm:
    """Change an alarm, or only some of its rings.

    Those can be given another time. Any other change makes a second alarm of a period's rings.
    """

    alarm_id: str
    fields: AlarmFields
    scope: Scope | None = None

    def apply(self, draft: Draft) -> None:
        alarm, fields = draft.get(self.alarm_id), self.fields
        if self.scope is None or not alarm.repeats:
            self._change(alarm, fields, draft)
        elif isinstance(self.scope, NextRing | tuple):
            self._move(alarm, self.scope, draft)
        else:
            if isinstance(self.scope, FromRing):
                ring = _usual(alarm, self.scope.ring, draft.now)
                period = Period(ring.day)
            else:
                period = _simplest(self.scope, alarm)
                ring = rings.first_ring_in(alarm, period, draft.now)
            time, shift = fields.timing.get("time"), fields.shift or 0
            if alarm.recurrence.once_a_day and self._named() in ({"time"}, {"shift"}):
                retimed = rings.retiming(alarm, period, time, shift, draft.now)
                draft.save(retimed.as_of(draft.now.today))
            else:
                self._split(alarm, ring, period, draft)

    def _named(self) -> set[str]:
        fields = self.fields
        counts = {name for name in ("count", "shift") if getattr(fields, name)}
        return {*fields.timing, *fields.details, *fields.cleared, *counts}

    @staticmethod
    def _change(alarm: Alarm, fields: AlarmFields, draft: Draft) -> None:
        alarm, dropped = changed(alarm, fields, draft.now)
        draft.dropped += dropped
        draft.save(alarm)

    def _move(self, alarm: Alarm, scope: NextRing | tuple[RingId, ...], draft: Draft) -> None:
        timing, now = self.fields.timing, draft.now
        named = self._named() - (self.fields.cleared & {"time", "date", "duration"})
        if other := named - {"time", "date", "duration", "at", "shift", "enabled"}:
            raise invalid("conflicting_fields", first="next_only", second=min(other))
        if len(ways := sorted(named - {"date", "enabled"})) > 1:
            raise invalid("conflicting_fields", first=ways[0], second=ways[1])
        for ring in [None] if isinstance(scope, NextRing) else scope:
            found = rings.rings_named(alarm, ring, now) if ring else [draft.next_ring(alarm)]
            if len(found) > 1 and not self.fields.shift:
                raise invalid("which_ring", date=ring)
            for each in found:
                if "time" in timing:
                    own = each.day if alarm.recurrence.once_a_day else _lands(each, now)
                    to = instant_of(timing.get("date", own), timing["time"], now.place.zone)
                elif self.fields.shift:
                    to = each.instant + self.fields.shift
                elif ways:
                    to = timing["at"] if "at" in timing else now.instant + timing["duration"]
                else:
                    raise invalid("time_missing")
                alarm = rings.moving(alarm, each, to, now, draft.state.holidays_of(alarm))
        draft.save(replace(alarm, **self.fields.details))

    def _split(self, alarm: Alarm, ring: Occurrence, period: Period, draft: Draft) -> None:
        """The part that lasts keeps the id, and so the device and the automations."""
        part, rest = inside(alarm, ring, period, draft.now), outside(alarm, ring, period, draft.now)
        if rest and (period.last or period.weekdays):
            part = replace(part, id=_new_id(), key=None)
        elif rest:
            rest = replace(rest, id=_new_id(), key=None)
        self._change(part, self.fields, draft)
        if rest:
            draft.save(rest)


@dataclass(frozen=True, slots=True)
class SkipRings:
    """Silence some rings. Skipping the next twice skips one: a repeated request costs no day."""

    alarm_id: str
    scope: Scope = NextRing()

    def apply(self, draft: Draft) -> None:
        alarm, now = draft.get(self.alarm_id), draft.now
        left: Alarm | None
        match self.scope:
            case NextRing():
                left = alarm.with_exceptions(Skip(draft.next_ring(alarm.unskipped).id))
            case tuple(named):
                left = alarm
                for ring in named:
                    left = rings.skipping(left, ring, now)
            case Period(last=dt.date()) as period:
                left = rings.pausing(alarm, period, now)
            case Period() as period:
                left = outside(alarm, rings.first_ring_in(alarm, period, now), period, now)
            case FromRing(first):
                usual = _usual(alarm, first, now)
                left = outside(alarm, usual, Period(usual.day), now)
        if left is None:
            draft.cancel(alarm.id)
        else:
            draft.save(left)
            if set(left.exceptions) - set(alarm.exceptions):
                draft.skipped.add(alarm.id)


@dataclass(frozen=True, slots=True)
class RestoreRings:
    """Have silenced rings sound again, all for None. A named ring that sounds is moved back."""

    alarm_id: str
    scope: NextRing | tuple[RingId, ...] | Period | None = None

    def apply(self, draft: Draft) -> None:
        alarm, now = draft.get(self.alarm_id), draft.now
        match self.scope:
            case None:
                alarm = alarm.unskipped
            case NextRing():
                coming = draft.state.occurrences(
                    replace(alarm.unskipped, enabled=True), now.instant
                )
                if first := next(coming, None):
                    alarm = alarm.without(rings.silencers(alarm, first, now))
            case Period(begins, ends):
                alarm = rings.restoring_days(alarm, begins or now.today, ends or dt.date.max, now)
            case named:
                for ring in named:
                    alarm = rings.restoring(alarm, ring, now)
        draft.save(alarm)


@dataclass(frozen=True, slots=True)
class RemoveException:
    """Take back one of an alarm's exceptions."""

    alarm_id: str
    exception_id: str

    def apply(self, draft: Draft) -> None:
        alarm, wanted = draft.get(self.alarm_id), self.exception_id.lower().split()
        if not (found := [e for e in alarm.exceptions if e.id.lower().split() == wanted]):
            raise invalid("unknown_exception", exception=self.exception_id[:100])
        draft.save(alarm.without(found))


@dataclass(frozen=True, slots=True)
class CancelAlarm:
    """Delete an alarm, or all of them for None."""

    alarm_id: str | None

    def apply(self, draft: Draft) -> None:
        for alarm_id in [self.alarm_id] if self.alarm_id is not None else [a.id for a in draft]:
            draft.cancel(alarm_id)


@dataclass(frozen=True, slots=True)
class ReplaceSpeakers:
    """Give speakers their new entity ids in every alarm, or with None take them out."""

    renamed: Mapping[str, str | None]

    def apply(self, draft: Draft) -> None:
        for alarm in [alarm for alarm in draft if self.renamed.keys() & set(alarm.speakers)]:
            draft.save(replace(alarm, speakers=self.replaced(alarm.speakers)))

    def replaced(self, speakers: Iterable[str]) -> tuple[str, ...]:
        return tuple(filter(None, (self.renamed.get(speaker, speaker) for speaker in speakers)))


@dataclass(frozen=True, slots=True)
class Revert:
    """Put alarms back as they were before a transaction, unless one has changed since."""

    before: Mapping[str, Alarm | None]
    after: Mapping[str, Alarm | None]

    def apply(self, draft: Draft) -> None:
        if any(draft.state.alarms.get(key) != alarm for key, alarm in self.after.items()):
            raise invalid("changed_since")
        for alarm_id in [key for key, alarm in self.after.items() if alarm]:
            draft.cancel(alarm_id)
        for alarm in filter(None, self.before.values()):
            draft.save(alarm)


def _new_id() -> str:
    return ulid_now().lower()


def _lands(ring: Occurrence, now: Now) -> dt.date:
    return local(ring.instant, now.place.zone).date()


def _simplest(period: Period, alarm: Alarm) -> Period:
    """The period without weekdays, if it names all that the alarm has."""
    rule = alarm.recurrence
    names_all = isinstance(rule, Weekly) and set(rule.weekdays) <= set(period.weekdays)
    return replace(period, weekdays=()) if names_all else period


def _usual(alarm: Alarm, ring: RingId, now: Now) -> Occurrence:
    found = rings.rings_named(alarm, ring, now)[0]
    return alarm.usual_ring(found.id, now.place) or found

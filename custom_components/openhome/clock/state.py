"""All that the alarm clock knows, and the questions that can be asked of it. Pure.

Everyone reads it, and only the scheduler changes it. Instants are Unix times.
"""

import datetime as dt
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from ..alarm import Alarm, Occurrence
from ..alarm_exceptions import Move
from ..common.protocol import Generation
from ..common.ring_queue import HISTORY, RingQueue
from ..common.rings import Phase, Ring, ring_id
from ..errors import invalid
from ..localtime import Place, local, resolve
from ..recurrence import RingId
from ..text import fold
from .settings import Settings

CLOCK_CALENDARS = ""
"""The key in `ClockState.holidays` for the calendars of the clock's options."""


class Status(StrEnum):
    """Where an alarm stands."""

    SCHEDULED = "scheduled"
    RINGING = "ringing"
    SNOOZED = "snoozed"
    SKIPPED = "skipped"
    """Skipped, with no later ring."""
    DISABLED = "disabled"


class Ended(NamedTuple):
    """When time ended an alarm, and up to where its rings had been dealt with."""

    when: float
    after: float
    sounded: bool
    """A ring of it has, so it matters no more once history has forgotten that."""


class Rung(NamedTuple):
    """A ring that sounded before the home's zone or location changed."""

    due: float
    ring: RingId


class Volume(NamedTuple):
    """A media player's volume and mute."""

    volume: float | None
    muted: bool


@dataclass(kw_only=True)
class ClockState:
    """The alarms, their plans and their rings."""

    settings: Settings
    place: Place
    queue: RingQueue
    now: float
    """The time of the latest look at the clock, a few seconds ago at most."""
    devkit_speakers: tuple[str, ...] = ()
    former_place: Place | None = None
    alarms: dict[str, Alarm] = field(default_factory=dict)
    former: dict[str, Alarm] = field(default_factory=dict)
    """Alarms that are over, or cancelled and so disabled, while `ended` or a ring names them."""
    ended: dict[str, Ended] = field(default_factory=dict)
    """The alarms that time has retired or switched off, in case the clock was wrong."""
    rung: dict[str, Rung] = field(default_factory=dict)
    revisions: dict[str, Generation] = field(default_factory=dict)
    """The generation in which each alarm was last changed."""
    records: dict[str, bytes] = field(default_factory=dict)
    """Each alarm as it is stored, so that a save only joins them."""
    lineage: dict[str, float] = field(default_factory=dict)
    """The last generation of each run that this store has been through, the latest last."""
    adopted: dict[str, Generation] = field(default_factory=dict)
    """By bridge, the foreign generation whose alarms were last taken over."""
    cancelled: dict[str, float] = field(default_factory=dict)
    """The generations in which the latest alarms were cancelled, so that none is adopted back."""
    holidays: dict[str, frozenset[dt.date]] = field(default_factory=dict)
    """By calendar."""
    widened: set[str] = field(default_factory=set)
    """The live rings that have called on the fallback speakers."""
    volumes: dict[str, Volume] = field(default_factory=dict)
    """What to give back to each media player."""
    audio: dict[str, dict[str, str]] = field(default_factory=dict)
    """By bridge, the key under which it holds each message or piece of media."""
    described: dict[str, tuple[tuple[object, ...], dict[str, Any]]] = field(default_factory=dict)
    """A cache of `get_alarms`' rows, each with what it was made from."""

    @property
    def today(self) -> dt.date:
        return local(self.now, self.place.zone).date()

    @property
    def ringing(self) -> list[Ring]:
        return self.queue.ringing

    @property
    def snoozed(self) -> list[Ring]:
        return [ring for ring in self.queue.live.values() if ring.phase is Phase.SNOOZED]

    @property
    def history(self) -> list[Ring]:
        """The finished rings, newest first."""
        rings = (ring for ring in self.queue.rings.values() if not ring.live)
        return sorted(rings, key=lambda ring: ring.at, reverse=True)[:HISTORY]

    @property
    def generation(self) -> Generation | None:
        """That of the latest saved change."""
        return next((Generation(*item) for item in reversed(self.lineage.items())), None)

    def has_seen(self, generation: Generation) -> bool:
        """Whether this store has been through that generation. The oldest runs share the key ""."""
        owners = (generation.owner, "")
        return any(generation.number <= self.lineage.get(owner, -1) for owner in owners)

    def alarm(self, alarm_id: str) -> Alarm:
        if (alarm := self.alarms.get(alarm_id.strip().lower())) is None:
            raise invalid("unknown_alarm", alarm_id=alarm_id[:100])
        return alarm

    def with_key(self, key: str) -> Alarm | None:
        key = fold(key)
        return next((alarm for alarm in self.alarms.values() if alarm.folded_key == key), None)

    def alarm_of(self, ring: Ring) -> Alarm:
        """The alarm of a ring, also once it is gone."""
        return self.alarms.get(ring.alarm_id) or self.former[ring.alarm_id]

    @property
    def default_speakers(self) -> tuple[str, ...]:
        return self.settings.speakers or self.devkit_speakers[:1]

    def speakers_of(self, alarm: Alarm) -> tuple[str, ...]:
        """Where an alarm rings, defaults applied."""
        return alarm.speakers or self.default_speakers

    def speakers_for(self, ring: Ring) -> tuple[str, ...]:
        """Where a ring sounds, with the fallback speakers once it has called on them."""
        speakers = self.speakers_of(self.alarm_of(ring))
        if ring.id in self.widened:
            return tuple(dict.fromkeys(speakers + self.settings.fallback_speakers))
        return speakers

    def holidays_of(self, alarm: Alarm) -> frozenset[dt.date]:
        """The days on which an alarm's holiday calendars silence it."""
        calendars = alarm.skip_calendars or (CLOCK_CALENDARS,) * alarm.skip_holidays
        days = [self.holidays.get(calendar, frozenset()) for calendar in calendars]
        return days[0] if len(days) == 1 else frozenset().union(*days)

    def planned(self, alarm: Alarm) -> float | None:
        """Its next ring, snoozes aside."""
        plan = self.queue.plans.get(alarm.id)
        return plan.next if plan and plan.next < math.inf else None

    def planned_after(self, alarm: Alarm, instant: float) -> float | None:
        """Its first ring later than an instant within the coming two weeks."""
        plan = self.queue.plans[alarm.id]
        return next(plan.instants(max(instant, plan.after)), None)

    def is_planned(self, alarm: Alarm, instant: float) -> bool:
        return (self.planned_after(alarm, instant - 0.001) or math.inf) <= instant + 0.001

    def next_of(self, alarm: Alarm) -> float | None:
        """When it next sounds, the end of a snooze included."""
        if not (rings := self.queue.live_of(alarm.id)):
            return self.planned(alarm)
        instants = [ring.at for ring in rings if ring.phase is Phase.SNOOZED]
        return min(filter(None, (*instants, self.planned(alarm))), default=None)

    def next_ring(self) -> tuple[Alarm, float] | None:
        """The alarm that sounds next, and when."""
        coming = [(ring.at, ring.alarm_id) for ring in self.snoozed]
        if plan := self.queue.first_plan():
            coming.append((plan.next, plan.id))
        instant, alarm_id = min(coming, default=(math.inf, ""))
        return (self.alarms[alarm_id], instant) if instant < math.inf else None

    def occurrences(
        self, alarm: Alarm, after: float, before: float = math.inf
    ) -> Iterator[Occurrence]:
        """Its rings to come in a span, with exceptions and holidays, and none that has sounded."""
        if plan := self.queue.plans.get(alarm.id):
            after = max(after, plan.after, self.done_until(alarm))
        # Only a clock that went back leaves a sounded ring ahead of us.
        known = self.queue.rings if self.queue.steps.timelines else None
        for ring in alarm.occurrences(after, self.place, self.holidays_of(alarm), before):
            done = known and known.get(ring_id(alarm.id, ring.instant))
            if not done or done.unsounded:
                yield ring

    def done_until(self, alarm: Alarm) -> float:
        """Where a ring that has sounded falls in the present zone, so that it does not again."""
        rung = self.rung.get(alarm.id)
        if rung is None or ring_id(alarm.id, rung.due) not in self.queue.rings:
            return 0
        for exception in alarm.exceptions:
            if isinstance(exception, Move) and exception.ring == rung.ring:
                return resolve(exception.to, self.place.zone)
        usual = alarm.usual_ring(rung.ring, self.place)
        return usual.instant if usual else 0

    def status(self, alarm: Alarm) -> Status:
        if rings := self.queue.live_of(alarm.id):
            ringing = any(ring.phase is Phase.RINGING for ring in rings)
            return Status.RINGING if ringing else Status.SNOOZED
        if not alarm.enabled:
            return Status.DISABLED
        return Status.SCHEDULED if self.planned(alarm) else Status.SKIPPED

    def skips_next(self, alarm: Alarm) -> bool:
        """Whether a skip or a pause silences what would be its next ring."""
        if not alarm.exceptions or alarm.unskipped is alarm:
            return False
        first = next(self.occurrences(alarm.unskipped, self.now), None)
        return first is not None and first.instant < (self.planned(alarm) or math.inf) - 0.001

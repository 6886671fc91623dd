"""All that the clock knows, and how time and the DevKits' reports change it.

Pure: the caller passes the time in, saves `to_json` and acts on `take_changes`.
"""

import datetime as dt
import math
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from ..alarm import DAY, Alarm, instant_of, local
from ..common.fields import MalformedError, checked, field, items, optional
from ..common.plans import Plan, Run
from ..common.ring_queue import RingQueue
from ..common.rings import Phase, Ring, Rules
from .records import from_record, to_record

# A DevKit is to hold 14 days at any moment, so plans reach further and are renewed in between.
_HORIZON = 15 * DAY
_RENEW = DAY / 2
_LOOK_BACK = 35 * DAY
_SKEW = 60


class Edit(NamedTuple):
    """Alarms to put, each with the instant after which it rings, and alarms to cancel."""

    put: Mapping[str, tuple[Alarm, float]]
    cancel: Collection[str]


NO_EDIT = Edit({}, ())


class Changes(NamedTuple):
    """The ids of the alarms that changed in any way, and the rings as they were and are."""

    alarms: set[str]
    rings: list[tuple[Ring | None, Ring]]


class Book:
    """The alarms, their plans and their rings."""

    def __init__(self, zone: dt.tzinfo, rules: Rules, rings: Iterable[Ring] = ()) -> None:
        self.zone = zone
        self.queue = RingQueue(rules, rings=rings)
        self.alarms: dict[str, Alarm] = {}
        self.former: dict[str, Alarm] = {}
        """Alarms that are over, or cancelled and disabled, for as long as history names them."""
        self.holidays: frozenset[dt.date] = frozenset()
        self.widened: set[str] = set()
        """The live rings that have called on the fallback speakers."""
        self.volumes: dict[str, tuple[float | None, bool]] = {}
        """The volume and mute to give back to each media player."""
        self.audio: dict[str, dict[str, str]] = {}
        """By bridge, the key under which it holds each message or piece of media."""
        self._records: dict[str, dict[str, Any]] = {}
        self._stale: dict[str, float] = {}
        self._old_zones: dict[str, dt.tzinfo] = {}
        self._changed: set[str] = set()
        self._now = -math.inf

    def alarm_of(self, ring: Ring) -> Alarm:
        return self.alarms.get(ring.alarm_id) or self.former[ring.alarm_id]

    def live_rings(self, alarm_ids: Collection[str]) -> list[Ring]:
        return [ring for alarm_id in alarm_ids for ring in self.queue.live_of(alarm_id)]

    def prepare(self, alarms: Iterable[Alarm], cancel: Collection[str], now: float) -> Edit:
        """Work out an edit, to be saved before it is applied. Call `advance` first."""
        put = {}
        for alarm in alarms:
            old = self.alarms.get(alarm.id)
            if alarm.schedule.repeats:
                # A first ring that is due this very moment still counts.
                after = now if old else now - 1
            elif old and (old.schedule, old.enabled) == (alarm.schedule, alarm.enabled):
                after = self.queue.plans[alarm.id].after
            else:
                # Not `now`: a change of zone may put its one ring in the past, to be rung late.
                after = 0
            put[alarm.id] = alarm, after
        return Edit(put, cancel)

    def apply(self, edit: Edit, now: float) -> None:
        for ring in self._ended_by(edit):
            self.queue.merge(ring.dismissed())
        for alarm_id in edit.cancel:
            if alarm := self.alarms.get(alarm_id):
                self._retire(replace(alarm, enabled=False))
        for alarm, after in edit.put.values():
            self._put(alarm, after, now)

    def set_zone(self, zone: dt.tzinfo) -> None:
        if str(zone) != str(self.zone):
            self._old_zones = dict.fromkeys(self.alarms, self.zone) | self._old_zones
            self._stale = dict.fromkeys(self.alarms, -math.inf)
            self.zone = zone

    def set_holidays(self, holidays: frozenset[dt.date], now: float) -> None:
        """Call `advance` first: what was skipped as a holiday must not turn up as missed."""
        self.holidays = holidays
        for alarm in self.alarms.values():
            if alarm.skip_holidays:
                plan = self.queue.plans[alarm.id]
                if alarm.schedule.repeats:
                    self.queue.plans[alarm.id] = replace(plan, after=max(plan.after, now))
                self._stale[alarm.id] = -math.inf

    def renew(self, now: float, most: int | None = None) -> None:
        """Make new plans for that many of the alarms that need one."""
        if now < self._now - 1:
            self._rewind(now)
        self._now = now
        stale = (alarm_id for alarm_id, when in self._stale.items() if when <= now)
        for alarm_id in list(islice(stale, most)):
            self._put(self.alarms[alarm_id], self.queue.plans[alarm_id].after, now)

    def wakes_at(self) -> float:
        """When `renew` or `advance` next has something to do."""
        return min(self.queue.wakes_at(), min(self._stale.values(), default=math.inf))

    def advance(self, now: float) -> None:
        self.queue.advance(now)

    def take_report(self, rings: Iterable[Ring], now: float) -> list[Ring]:
        """Merge what a DevKit says, and return the dismissals that put it right."""
        corrections = []
        for ring in rings:
            if ring.id in self.queue.rings or self._expects(ring, now):
                if self.queue.merge(ring).live and not self._revive(ring, now):
                    corrections.append(self.queue.merge(ring.dismissed()))
            elif ring.live and ring.due <= now + DAY:
                # Changed or cancelled while the DevKit was away.
                corrections.append(ring.dismissed())
        return corrections

    def take_changes(self, now: float) -> Changes:
        """Retire what is over, and return all that changed since the last call."""
        rings = self.queue.take_changes()
        self._changed.update(ring.alarm_id for _, ring in rings)
        busy = {ring.alarm_id for ring in self.queue.live.values()}
        for alarm_id in list(self._changed - busy):
            if (alarm := self.alarms.get(alarm_id)) and self._is_over(alarm, now):
                if alarm.keep:
                    self._put(replace(alarm.unskipped(), enabled=False), now, now)
                else:
                    self._retire(alarm)
        if self._changed:
            self.widened.intersection_update(self.queue.live)
            for alarm_id in self.former.keys() - {r.alarm_id for r in self.queue.rings.values()}:
                del self.former[alarm_id], self._records[alarm_id]
        changed, self._changed = self._changed, set()
        return Changes(changed, rings)

    def touch(self, alarm_ids: Iterable[str]) -> None:
        """Count these alarms as changed."""
        self._changed.update(alarm_ids)

    def to_json(self, edit: Edit = NO_EDIT) -> dict[str, Any]:
        """The book as it will be once that edit is applied."""
        records = self._records | {key: to_record(alarm) for key, (alarm, _) in edit.put.items()}
        after = {key: plan.after for key, plan in self.queue.plans.items()}
        after.update((key, instant) for key, (_, instant) in edit.put.items())
        for alarm_id in edit.cancel:
            records[alarm_id] = records[alarm_id] | {"disabled": True}
            del after[alarm_id]
        rings = self.queue.rings | {ring.id: ring.dismissed() for ring in self._ended_by(edit)}
        return {
            "zone": str(self.zone),
            "alarms": list(records.values()),
            "after": after,
            "rings": [ring.to_json() for ring in rings.values()],
            "holidays": sorted(map(str, self.holidays)),
            "widened": sorted(self.widened),
            "volumes": {key: {"volume": v, "muted": m} for key, (v, m) in self.volumes.items()},
            "audio": {bridge: dict(keys) for bridge, keys in self.audio.items() if keys},
        }

    @classmethod
    def from_json(cls, data: object, zone: dt.tzinfo, rules: Rules, now: float) -> Book:
        """Raises ValueError on damage. An alarm without an entry in `after` is a former one."""
        try:
            stored_zone = ZoneInfo(field(data, "zone", str))
        except ZoneInfoNotFoundError:
            raise MalformedError("the zone is unknown") from None
        book = cls(stored_zone, rules, map(Ring.from_json, items(data, "rings", dict)))
        book.holidays = frozenset(map(dt.date.fromisoformat, items(data, "holidays", str)))
        book.widened = set(items(data, "widened", str))
        book.audio = {
            bridge: {name: field(keys, name, str) for name in checked(keys, bridge, dict)}
            for bridge, keys in field(data, "audio", dict).items()
        }
        book.volumes = {
            key: (optional(saved, "volume", float), field(saved, "muted", bool))
            for key, saved in field(data, "volumes", dict).items()
        }
        marks = field(data, "after", dict)
        for record in field(data, "alarms", list):
            alarm = from_record(record)
            book._records[alarm.id] = record
            if (after := optional(marks, alarm.id, float)) is None:
                book.former[alarm.id] = alarm
            else:
                book.alarms[alarm.id] = alarm
                book.queue.plans[alarm.id] = Plan(alarm.id, after=after)
        if any(ring.alarm_id not in book._records for ring in book.queue.rings.values()):
            raise MalformedError("a ring has no alarm")
        book.set_zone(zone)
        book._now = math.inf  # The clock may have gone back since the save.
        book.renew(now)
        book.take_changes(now)  # Nobody has seen them any other way.
        return book

    def _rewind(self, now: float) -> None:
        """Bring back the alarms that a clock far ahead has used up."""
        before = dict(self.queue.rings)
        self.queue.rewind(now)
        for key in before.keys() - self.queue.rings.keys():
            alarm = self.alarm_of(before[key])
            if alarm.id in self.alarms and not alarm.schedule.repeats:
                self._put(replace(alarm, enabled=True), 0, now)
            elif alarm.id in self.former and alarm.enabled:
                self._put(alarm, now if alarm.schedule.repeats else 0, now)
        self._stale = dict.fromkeys(self.alarms, -math.inf)

    def _put(self, alarm: Alarm, after: float, now: float) -> None:
        old_zone = self._old_zones.pop(alarm.id, None)
        if old_zone and alarm.schedule.repeats and alarm.schedule.time is not None:
            # Today's ring is neither repeated nor lost when the wall clock moves past it.
            wall = local(after, old_zone)
            after = min(instant_of(wall.date(), wall.time(), self.zone), now)
        if self.alarms.get(alarm.id) is not alarm:
            self.alarms[alarm.id], self._records[alarm.id] = alarm, to_record(alarm)
            self.former.pop(alarm.id, None)
        self.queue.plans[alarm.id] = Plan(alarm.id, self._runs(alarm, after, now), after)
        # A skip shows until its ring has passed, and a skipped last ring ends the alarm.
        unskipped, stale = alarm.unskipped(), now + _RENEW
        if unskipped is not alarm or alarm.skip_holidays:
            first = next(unskipped.occurrences(now, self.zone), None)
            stale = min(stale, first.instant if first else stale)
        self._stale[alarm.id] = stale
        self._changed.add(alarm.id)

    def _runs(self, alarm: Alarm, after: float, now: float) -> tuple[Run, ...]:
        """The rings up to the horizon and one more, so that a distant alarm is held too."""
        if alarm.schedule.repeats:
            after = max(after, now - _LOOK_BACK)
        elif after:
            return ()  # It has rung, whatever instant its time now stands for.
        runs = []
        for run, _ in alarm.runs(after, self.zone, self.holidays):
            runs.append(run)
            if run.first > now + _HORIZON:
                break
        return tuple(runs)

    def _is_over(self, alarm: Alarm, now: float) -> bool:
        plan = self.queue.plans[alarm.id]
        if not alarm.enabled:
            # Switched off and not kept: it goes once its time has passed.
            return not alarm.kept and not next(alarm.schedule.runs(now, self.zone), None)
        if plan.next < math.inf:
            return False
        spent = plan.after and not alarm.schedule.repeats
        return bool(
            spent or not next(alarm.unskipped().runs(max(now, plan.after), self.zone), None)
        )

    def _retire(self, alarm: Alarm) -> None:
        del self.alarms[alarm.id], self.queue.plans[alarm.id], self._stale[alarm.id]
        self.former[alarm.id], self._records[alarm.id] = alarm, to_record(alarm)
        self._changed.add(alarm.id)

    def _ended_by(self, edit: Edit) -> list[Ring]:
        """Switching off ends a ring. So does a new time, unless it is for the days to come."""
        ended = set(edit.cancel)
        for alarm, _ in edit.put.values():
            if old := self.alarms.get(alarm.id):
                retimed = not old.schedule.repeats and old.schedule != alarm.schedule
                if retimed or (old.enabled and not alarm.enabled):
                    ended.add(alarm.id)
        return self.live_rings(ended)

    def _expects(self, ring: Ring, now: float) -> bool:
        """Whether a DevKit has got to one of our rings before us, maybe by another clock."""
        plan = self.queue.plans.get(ring.alarm_id)
        if not plan or ring.due > now + (_SKEW if ring.phase is Phase.MISSED else DAY):
            return False
        due = next(plan.instants(max(plan.after, ring.due - 0.001)), math.inf)
        if due > ring.due + 0.001:
            return False
        if due == plan.next:
            self.queue.plans[plan.id] = replace(plan, after=due)
        return True

    def _revive(self, ring: Ring, now: float) -> bool:
        """Bring back an alarm that we gave up on while it was snoozed on a DevKit."""
        alarm = self.alarm_of(ring)
        if alarm.id in self.alarms:
            return alarm.enabled or not alarm.schedule.repeats
        if alarm.enabled:
            self._put(alarm, max(now, ring.due), now)
        return alarm.enabled

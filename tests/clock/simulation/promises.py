"""What the user has been promised, and whether it is kept. It knows the true time."""

import math
from dataclasses import replace
from zoneinfo import ZoneInfo

from custom_components.openhome.alarm_exceptions import Move
from custom_components.openhome.localtime import DAY, Place
from custom_components.openhome.recurrence import Countdown


def _day(slot):
    """A day that has rung stays done over a change of zone, also if its time has changed since."""
    return slot[0], slot[-2]


class Promises:
    """A ring is known by its *slot*, which stays the same in any zone."""

    def __init__(self, now, zone, tally):
        self._now, self._tally = now, tally
        self.place = Place(ZoneInfo(zone))
        self.alarms = {}
        """Each alarm as it was last confirmed."""
        self.cancelled = set()
        self.held, self.held_at = {}, now()
        """The same as the DevKit last stored it, and when."""
        self.owed, self.sounded, self.recorded = {}, {}, set()
        self.dismissed = {"home": set(), "devkit": set()}
        self._versions, self._places, self._counted_to = {}, [self.place], now()
        self._first_sound = {}

    def confirm(self, alarm_id, alarm, since=math.inf):
        """A ring that fell due `since` the change was asked for may go either way."""
        self.count()
        self.owed = {s: due for s, due in self.owed.items() if s[0] != alarm_id or due < since}
        self.held.pop(alarm_id, None)
        if alarm is None:
            self.alarms.pop(alarm_id, None)
            self.cancelled.add(alarm_id)
        else:
            self.alarms[alarm_id] = alarm
            self.know(alarm)

    def know(self, alarm):
        self._versions.setdefault(alarm.id, []).insert(0, alarm)

    def move_to(self, zone):
        self.count()
        self.place, self.held = Place(ZoneInfo(zone)), {}
        self._places.insert(0, self.place)

    def hold(self):
        self.count()
        self.held, self.held_at = dict(self.alarms), self._now()

    def slot(self, alarm, ring):
        moves = (e.to for e in alarm.exceptions if isinstance(e, Move) and e.ring == ring.id)
        return alarm.id, alarm.recurrence, ring.id, next(moves, None)

    def slot_of(self, alarm_id, due):
        for place in self._places:
            for alarm in self._versions.get(alarm_id, ()):
                whole = replace(alarm.unskipped, enabled=True)
                for ring in whole.occurrences(due - 0.001, place, before=due + 0.001):
                    return self.slot(alarm, ring)
        # A countdown that has lasted its length over a step of the clock has another instant.
        for alarm in self._versions.get(alarm_id, ())[:1]:
            if isinstance(alarm.recurrence, Countdown):
                return self.slot_of(alarm_id, alarm.recurrence.at)
        return alarm_id, due

    def count(self):
        """Note the rings that have fallen due since the last call."""
        start, self._counted_to = self._counted_to, self._now()
        for alarm in self.alarms.values():
            for ring in alarm.occurrences(start, self.place, before=self._counted_to):
                self.owed[self.slot(alarm, ring)] = ring.instant

    def coming(self, alarms, start, end):
        return [
            (ring.instant, self.slot(alarm, ring))
            for alarm in alarms.values()
            for ring in alarm.occurrences(start, self.place, before=end)
        ]

    def ringing(self, end, alarm_id, due):
        slot = self.slot_of(alarm_id, due)
        assert slot not in self.dismissed[end], f"it rings anew on the {end}: {slot}"
        self.sounded.setdefault(slot, self._now())
        # By a clock that is off by whole days, it rings at the right time under another date.
        today = due - round((due - self._now()) / DAY) * DAY
        if today != due and abs(today - self._now()) < 2:
            self.sounded.setdefault(self.slot_of(alarm_id, today), self._now())
        if end == "devkit":
            self._first_sound.setdefault(slot, self._now())

    def dismiss(self, end, ring):
        """One that a clock ahead had begun is not bound by that: its true time is yet to come."""
        if ring.due < self._now() + 60:
            self.dismissed[end].add(self.slot_of(ring.alarm_id, ring.due))

    def check_rang_on_time(self, start, end):
        """The DevKit was up all that time, and went by the right time."""
        for due, slot in self.coming(self.held, start, min(end, self.held_at + 14 * DAY)):
            same_day = (at for other, at in self.sounded.items() if _day(other) == _day(slot))
            if min(same_day, default=due) > due - 1:
                heard = self._first_sound.get(slot, 0)
                assert abs(heard - due) < 1.5, f"the DevKit held it and kept silent: {slot} {heard}"
                self._tally["rings checked to be on time"] += 1

    def check_alarms(self, state):
        """Each alarm is there, and rings next when it should. A sounded ring may be done with."""
        now, done = self._now(), set(map(_day, self.sounded))
        for alarm in self.alarms.values():
            allowed = []
            for ring in alarm.occurrences(now - 0.01, self.place):
                allowed.append(ring.instant)
                if ring.instant > now + 0.01 and (alarm.id, ring.id) not in done:
                    found, planned = state.alarms.get(alarm.id), state.planned(alarm) or 0
                    assert found, f"it is gone: {alarm}"
                    assert min(abs(planned - due) for due in allowed) < 0.1, f"{planned}: {alarm}"
                    if isinstance(alarm.recurrence, Countdown):
                        found = replace(found, recurrence=alarm.recurrence)
                    assert found == alarm, f"it has changed: {alarm}"
                    self._tally["alarms checked to be whole"] += 1
                    break
            if not allowed and alarm.id in state.alarms:
                assert state.planned(alarm) is None, f"it is over, and rings again: {alarm}"
        assert self.cancelled.isdisjoint(state.alarms), "a cancelled alarm is back"

    def check_none_lost(self):
        self.count()
        owed = {slot for slot, due in self.owed.items() if due < self._now() - 1}
        # One that nobody heard is still to come if a change of zone has put it ahead again.
        owed -= {slot for _, slot in self.coming(self.alarms, self._now(), self._now() + 2 * DAY)}
        lost = owed - self.sounded.keys() - self.recorded
        assert not lost, f"lost without a record: {[(slot, self.owed[slot]) for slot in lost]}"
        self._tally["rings due"] += len(owed)
        self._tally["rings sounded"] += len(owed & self.sounded.keys())
        self._tally["rings recorded without sound"] += len(owed - self.sounded.keys())

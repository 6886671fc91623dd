"""Requests on random alarms: each changes the rings that it names, and no other."""

import datetime as dt
import random
from contextlib import suppress
from dataclasses import replace
from zoneinfo import ZoneInfo

import pytest
from homeassistant.exceptions import ServiceValidationError

from custom_components.openhome.alarm_exceptions import Move, Period, Retime
from custom_components.openhome.clock import (
    AlarmFields,
    ClockState,
    FromRing,
    RestoreRings,
    SkipRings,
    UpdateAlarm,
)
from custom_components.openhome.clock.editing.draft import Draft
from custom_components.openhome.clock.settings import Settings
from custom_components.openhome.common.ring_queue import RingQueue
from custom_components.openhome.localtime import DAY, Place, midnight, resolve
from custom_components.openhome.recurrence import KINDS
from tests.clock.random_alarms import days_from, instants, random_alarm, random_period

BERLIN = Place(ZoneInfo("Europe/Berlin"), 52.5, 13.4)
REPEATING = [name for name, kind in KINDS.items() if kind.repeats]


class Case:
    """A random alarm with a ring to come, in the days after one of those."""

    def __init__(self, dice, kind, first_days):
        self.dice, self.days, self.rings = dice, days_from(dice.choice(first_days), 8), []
        self.start = midnight(self.days[0], BERLIN.zone) - 3 * DAY
        self.end = self.start + 16 * DAY
        while not self.rings:
            self.alarm, _ = random_alarm(dice, kind, self.days, BERLIN)
            self.rings = list(self.alarm.occurrences(self.start, BERLIN, before=self.end))
        self.before = [round(ring.instant, 3) for ring in self.rings]

    def after(self, *requests):
        """When the alarms ring once the requests are carried out."""
        settings = Settings.from_options({})
        state = ClockState(
            settings=settings,
            place=BERLIN,
            queue=RingQueue(settings.rules),
            now=self.start,
            alarms={"a": self.alarm},
        )
        draft = Draft(state)
        for request in requests:
            request.apply(draft)
        return sorted(t for alarm in draft for t in instants(alarm, self.start, self.end, BERLIN))


def cases(kind, *first_days, count=300):
    dice = random.Random(6)
    first_days = first_days or (dt.date(2027, 1, 28), dt.date(2027, 3, 25), dt.date(2027, 10, 28))
    return (Case(dice, kind, first_days) for _ in range(count))


def is_alone(case, ring):
    """Whether no other ring would take its instant if it went."""
    usual = case.alarm.usual_runs(ring.instant - 1, BERLIN, ring.instant)
    there = sum(run.first <= ring.instant + 0.001 for run, _ in usual)
    targets = [resolve(move.to, BERLIN.zone) for move in case.alarm.moves]
    return there == (not case.alarm.is_moved(ring.id)) and len(set(targets)) == len(targets)


@pytest.mark.parametrize("kind", REPEATING)
def test_one_ring_is_skipped_and_restored(kind):
    for case in cases(kind):
        if is_alone(case, ring := case.dice.choice(case.rings)):
            skip, others = SkipRings("a", (ring.id,)), set(case.before) - {round(ring.instant, 3)}
            assert case.after(skip) == sorted(others), (case.alarm, ring)
            # To restore a day also ends a pause of that day, which a moved ring has left.
            if not case.alarm.pauses_on(ring.day):
                assert case.after(skip, RestoreRings("a", (ring.id,))) == case.before, (
                    case.alarm,
                    ring,
                )


@pytest.mark.parametrize("kind", REPEATING)
def test_one_ring_is_moved(kind):
    compared = 0
    for case in cases(kind):
        ring = case.dice.choice(case.rings)
        to = int(ring.instant) + 7
        if is_alone(case, ring) and to < case.end:
            expected = set(case.before) - {round(ring.instant, 3)} | {to}
            with suppress(ServiceValidationError):
                found = case.after(UpdateAlarm("a", AlarmFields({"at": to}), (ring.id,)))
                assert found == sorted(expected), (case.alarm, ring)
                compared += 1
    assert compared > 80


@pytest.mark.parametrize("kind", REPEATING)
def test_a_split_loses_and_doubles_no_ring(kind):
    compared = 0
    for case in cases(kind):
        period = random_period(case.dice, case.days)
        scopes = [period, Period(period.first), FromRing(case.dice.choice(case.rings).id)]
        for scope in [*scopes, Period(weekdays=("mon", "thu", "sat"))]:
            with suppress(ServiceValidationError):
                found = case.after(UpdateAlarm("a", AlarmFields(details={"label": "New"}), scope))
                # Two rings of one alarm at one instant are one, and two alarms have one each.
                assert sorted(set(found)) == case.before, (case.alarm, scope)
                assert found == case.before or not all(is_alone(case, r) for r in case.rings), (
                    case.alarm,
                    scope,
                )
                compared += 1
    assert compared > 100


@pytest.mark.parametrize("kind", REPEATING)
def test_skips_and_pauses_follow_a_shift(kind):
    compared = 0
    for case in cases(kind, dt.date(2027, 1, 10)):
        # A ring that was given a time of its own keeps that.
        own = (
            e
            for e in case.alarm.exceptions
            if isinstance(e, Move) or (isinstance(e, Retime) and e.time)
        )
        case.alarm = case.alarm.without(own)
        if kind == "interval":
            # Its days are those on the wall clock, which a shift does not move.
            rule = replace(case.alarm.recurrence, until=None)
            single = [
                e for e in case.alarm.exceptions if isinstance(getattr(e, "ring", 0), dt.datetime)
            ]
            case.alarm = replace(case.alarm, recurrence=rule, exceptions=tuple(single))
        seconds = 1800 * case.dice.choice([-30, -1, 1, 30])
        expected = instants(case.alarm, case.start - seconds, case.end - seconds, BERLIN)
        with suppress(ServiceValidationError):
            found = case.after(UpdateAlarm("a", AlarmFields(shift=seconds)))
            assert found == [round(t + seconds, 3) for t in expected], (case.alarm, seconds)
            compared += 1
    assert compared > 40

"""Every kind of repeat, with exceptions, against a plain oracle and against dateutil."""

import datetime as dt
import json
import math
import random
from collections import Counter
from itertools import islice
from zoneinfo import ZoneInfo, available_timezones

import pytest
from dateutil.rrule import rrulestr

from custom_components.openhome.alarm import Alarm
from custom_components.openhome.alarm_exceptions import exception_from_record
from custom_components.openhome.clock.storage import alarm_from_record, alarm_to_record
from custom_components.openhome.common.plans import Plan
from custom_components.openhome.localtime import DAY, END_OF_DAY, Place, SunEvent, sun_instant
from custom_components.openhome.recurrence import (
    KINDS,
    recurrence_from_record,
    recurrence_from_timing,
)
from custom_components.openhome.rrule import RRule, parts_of
from tests.clock.oracle import Oracle, is_day, wall, watch_clock
from tests.clock.random_alarms import ON_DAYS, days_from, instants, random_alarm, random_days

ZONES = sorted(available_timezones() - {"localtime"})
NEW_YEAR = dt.date(2027, 1, 1)
YEAR = dt.datetime(2027, 1, 1, tzinfo=dt.UTC).timestamp()
GREENWICH = Place(dt.UTC, 51.5, 0)


def offsets(zone, start, step, count):
    return tuple(
        dt.datetime.fromtimestamp(start + n * step, zone).utcoffset() for n in range(count)
    )


def days_to_try(zone, dice):
    """The days of 2027 on which the zone's offset changes, or else the end of a month."""
    found = offsets(zone, YEAR, DAY, 365)
    changes = [n for n in range(364) if found[n] != found[n + 1]]
    return [YEAR + n * DAY for n in changes or [dice.choice([58, 364])]]


def test_every_kind_agrees_with_the_oracle_in_every_zone():
    dice, clocks, compared = random.Random(1), {}, Counter()
    for zone in map(ZoneInfo, ZONES):
        for middle in days_to_try(zone, dice):
            # Zones with the same offsets around a day share one watched clock.
            first, last = middle - 6 * DAY, middle + 8 * DAY
            if (key := (middle, offsets(zone, middle, 900, 97))) not in clocks:
                clocks[key] = watch_clock(first, last, zone)
            longitude = (key[1][0].total_seconds() / 240 + 180) % 360 - 180
            place = Place(zone, dice.choice([-45, 0, 52, 66, 78]), longitude)
            days = days_from(wall(middle, zone).date() - dt.timedelta(4), 10)
            oracle, start, end = Oracle(clocks[key], place, days), middle - DAY, middle + 2 * DAY
            for kind in KINDS:
                alarm, timing = random_alarm(dice, kind, days[3:7], place)
                holidays = set(dice.sample(days, 1))
                expected = oracle.rings(timing, alarm.exceptions, holidays)
                found = instants(alarm, start, end, place, holidays)
                assert found == [t for t in expected if start < t <= end], (place, alarm, holidays)
                # A DevKit refuses runs that overlap.
                runs = tuple(rings.run for rings in alarm.runs(start, place, holidays, end))
                assert Plan.from_json(Plan("a", runs).to_json()).runs == runs
                compared.update([kind] * len(found) + [type(e) for e in alarm.exceptions])
    assert len(compared) == len(KINDS) + 4
    assert min(compared.values()) > 300


def random_patterns(seed, kind, count):
    dice = random.Random(seed)
    for _ in range(count):
        timing = random_days(dice, kind, dice.choice(days_from(NEW_YEAR, 730)))
        yield timing | {"time": dt.time(7)}


@pytest.mark.parametrize("kind", ON_DAYS)
def test_the_days_of_some_years_agree_with_the_oracle(kind):
    days, compared = days_from(NEW_YEAR, 3 * 366), 0
    for timing in random_patterns(2, kind, 50):
        found = list(recurrence_from_timing(timing).days(days[0], days[-1]))
        assert found == [day for day in days if is_day(timing, day)], timing
        compared += len(found)
    assert compared >= 50


@pytest.mark.parametrize("kind", sorted(set(ON_DAYS) - {"once"}))
def test_an_exported_rule_expands_to_what_rings(kind):
    compared = 0
    for timing in random_patterns(3, kind, 150):
        until = dt.datetime.combine(timing["date"] + dt.timedelta(1500), END_OF_DAY)
        recurrence = recurrence_from_timing(timing | {"until": until})
        rings = [wall(run.first, dt.UTC) for run, _ in islice(recurrence.runs(0, GREENWICH), 40)]
        if rings and (text := recurrence.rrule()):
            # In a calendar, each event's own start is the rule's.
            for first in (0, len(rings) // 2):
                expanded = rrulestr(text, dtstart=rings[first])
                assert list(islice(expanded, 40 - first)) == rings[first:], timing
            assert RRule.from_parts(parts_of(str(recurrence.rule()))) == recurrence.rule()
            compared += 1
    assert compared > 50


def test_plain_and_numbered_weekdays_add_up():
    """The RFC says so, while dateutil alone would find no day that is both."""
    rule = RRule.from_parts(parts_of("FREQ=MONTHLY;BYDAY=MO,1FR"))
    recurrence = recurrence_from_timing({"rrule": rule, "date": NEW_YEAR, "time": dt.time(7)})
    assert [day.day for day in islice(recurrence.days(NEW_YEAR), 7)] == [1, 4, 11, 18, 25, 1, 5]


def test_the_sun_is_that_of_the_day_on_the_wall_clock():
    """Against the almanac's short formula, also beside the date line."""
    for name, latitude, longitude in (
        ("Europe/Berlin", 52.5, 13.4),
        ("America/Los_Angeles", 34, -118.2),
        ("Australia/Sydney", -33.9, 151.2),
        ("Pacific/Kiritimati", 1.9, -157.4),
        ("Pacific/Apia", -13.8, -171.8),
        ("Pacific/Fiji", -18.1, 178.4),
        ("America/Adak", 51.9, -176.6),
        ("Asia/Shanghai", 39.5, 76),
    ):
        place = Place(ZoneInfo(name), latitude, longitude)
        for number, day in enumerate(days_from(NEW_YEAR, 365)):
            rise, sets = (sun_instant(event, day, place) for event in SunEvent)
            tilt = math.radians(-23.44) * math.cos(2 * math.pi * (number + 10) / 365)
            angle = math.acos(-math.tan(math.radians(latitude)) * math.tan(tilt))
            assert sets - rise == pytest.approx(angle / math.pi * DAY, abs=1800)
            assert wall(rise, place.zone).date() == wall(sets, place.zone).date() == day


@pytest.mark.parametrize("kind", KINDS)
def test_any_alarm_survives_storage(kind):
    dice = random.Random(4)
    for _ in range(100):
        alarm, _ = random_alarm(dice, kind, days_from(NEW_YEAR, 9), GREENWICH)
        assert alarm_from_record(json.loads(json.dumps(alarm_to_record(alarm)))) == alarm


@pytest.mark.parametrize(
    ("read", "record"),
    [
        (recurrence_from_record, {"kind": "hourly"}),
        (recurrence_from_record, {"kind": "once", "date": "2027-01-05"}),
        (recurrence_from_record, {"kind": "interval", "at": 1.5}),
        (recurrence_from_record, {"kind": "interval", "at": 1.5, "every": 0}),
        (recurrence_from_record, {"kind": "weekly", "days": ["noday"]}),
        (exception_from_record, {"type": "paused", "on_days": []}),
    ],
)
def test_a_damaged_record_is_refused(read, record):
    with pytest.raises(ValueError, match=r"unknown|no known|fit|1 or more"):
        read(record)


@pytest.mark.parametrize("kind", KINDS)
def test_a_shift_moves_every_ring_by_that_much(kind):
    dice, compared = random.Random(5), 0
    for _ in range(300):
        days = days_from(dice.choice([NEW_YEAR, dt.date(2027, 2, 24), dt.date(2027, 12, 28)]), 6)
        recurrence = random_alarm(dice, kind, days, GREENWICH)[0].recurrence
        seconds = 1800 * dice.randint(-100, 100)
        if "sun" in recurrence.timing():
            seconds = 1800 * dice.randint(-2, 2)
        # An interval's last day is one on the wall clock, and no day of its own that would move.
        if kind == "interval" and recurrence.last_day:
            continue
        if shifted := recurrence.shifted(seconds):
            end = YEAR + (20 if kind == "interval" else 800) * DAY
            old, new = (
                list(
                    islice(
                        Alarm(id="a", recurrence=rule).occurrences(
                            YEAR - DAY + by, GREENWICH, (), end + by
                        ),
                        30,
                    )
                )
                for rule, by in ((recurrence, 0), (shifted[0], seconds))
            )
            moved = [round(ring.instant + seconds, 3) for ring in old]
            assert [round(ring.instant, 3) for ring in new] == moved, (recurrence, seconds)
            compared += bool(old)
    assert compared > 50

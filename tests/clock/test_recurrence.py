"""Recurrence in every time zone, against a clock that is read minute by minute."""

import datetime as dt
import random
from calendar import monthrange
from itertools import takewhile
from zoneinfo import ZoneInfo, available_timezones

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.openhome.alarm import DAY, WEEKDAYS, Alarm, Schedule
from custom_components.openhome.clock.records import from_record, to_record

ZONES = sorted(available_timezones() - {"localtime"})
YEAR = dt.datetime(2027, 1, 1, tzinfo=dt.UTC).timestamp()
MINUTE = dt.timedelta(minutes=1)


def wall(instant, zone):
    return dt.datetime.fromtimestamp(instant, zone).replace(tzinfo=None)


def changes_of(zone):
    """The days of 2027 on which the zone's offset changes."""
    offsets = [dt.datetime.fromtimestamp(YEAR + n * DAY, zone).utcoffset() for n in range(365)]
    return [YEAR + n * DAY for n in range(364) if offsets[n] != offsets[n + 1]]


def wanted_on(alarm, day, holidays):
    rule = alarm.schedule
    if day < rule.date or day in alarm.skipped_days or (alarm.skip_holidays and day in holidays):
        return False
    if (rule.until and day > rule.until.date()) or (alarm.resumes and day < alarm.resumes):
        return False
    if rule.days:
        return day.strftime("%a").lower() in rule.days
    if rule.day_of_month:
        last = monthrange(day.year, day.month)[1]
        return day.day == rule.day_of_month or day.day == last < rule.day_of_month
    return (day - rule.date).days % (rule.every // DAY) == 0 if rule.every else day == rule.date


def oracle(alarms, start, end, zone, holidays):
    """An alarm rings at the minute when the wall clock first reaches or passes its time."""
    rings, reached = [[] for _ in alarms], wall(start, zone)
    for instant in range(int(start) + 60, int(end) + 1, 60):
        shown = wall(instant, zone)
        while reached < shown:
            reached += MINUTE
            for found, alarm in zip(rings, alarms, strict=True):
                if reached.time() == alarm.schedule.time and wanted_on(
                    alarm, reached.date(), holidays
                ):
                    found.append(instant)
    return rings


def random_alarm(dice, days):
    rule = dice.choice(
        [
            {"days": WEEKDAYS},
            {"days": tuple(dice.sample(WEEKDAYS, 4))},
            {"day_of_month": dice.choice([31, dice.choice(days).day])},
            {"every": 2 * DAY},
            {},
        ]
    )
    if rule and dice.random() < 0.3:
        rule["until"] = dt.datetime.combine(dice.choice(days), dt.time.max)
    time = dt.time(dice.choice([0, 1, 2, 2, 3, 7, 23]), dice.choice([0, 15, 30, 59]))
    return Alarm(
        id="a",
        schedule=Schedule(time=time, date=dice.choice(days[:3]), **rule),
        skip_holidays=dice.random() < 0.3,
        skipped_days=frozenset(dice.sample(days, dice.random() < 0.3)),
        resumes=dice.choice([None, None, None, dice.choice(days)]),
    )


def instants(alarm, start, end, zone, holidays=()):
    rings = (ring.instant for ring in alarm.occurrences(start, zone, holidays))
    return list(takewhile(lambda instant: instant <= end, rings))


def test_every_zone_agrees_with_the_oracle_around_its_changes():
    dice, compared = random.Random(1), 0
    for zone in map(ZoneInfo, ZONES):
        for middle in changes_of(zone) or [YEAR + dice.randrange(364) * DAY]:
            start, end = middle - DAY / 2, middle + 1.5 * DAY
            days = [wall(start + n * DAY, zone).date() for n in range(-1, 4)]
            alarms, holidays = [random_alarm(dice, days) for _ in range(6)], {dice.choice(days)}
            found = [instants(alarm, start, end, zone, holidays) for alarm in alarms]
            assert found == oracle(alarms, start, end, zone, holidays), (zone, alarms)
            compared += sum(map(len, found))
    assert compared > 3000


@settings(derandomize=True, deadline=None, database=None)
@given(st.sampled_from(ZONES), st.integers(0, 364 * DAY), st.integers(60, 2 * DAY), st.data())
def test_an_interval_keeps_its_instants_in_any_zone(name, offset, every, data):
    at, zone = YEAR + offset + 0.123, ZoneInfo(name)
    start = at + data.draw(st.integers(-DAY, 3 * DAY))
    skipped = wall(start + DAY, zone).date()
    alarm = Alarm(id="a", schedule=Schedule(at=at, every=every), skipped_days=frozenset([skipped]))
    series = takewhile(lambda t: t <= start + 2.5 * DAY, (at + n * every for n in range(10**6)))
    expected = [t for t in series if t > start and wall(t, zone).date() != skipped]
    assert instants(alarm, start, start + 2.5 * DAY, zone) == pytest.approx(
        expected, abs=1e-4, rel=0
    )


def test_any_alarm_survives_storage():
    dice, days = random.Random(2), [dt.date(2027, 1, n) for n in range(1, 6)]
    for _ in range(200):
        alarm = random_alarm(dice, days).moving(days[0], dt.datetime(2027, 1, 1, 5, 30))
        assert from_record(to_record(alarm)) == alarm

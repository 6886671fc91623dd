"""Each kind of repeat, through the actions, judged by what rings."""

import datetime as dt

import pytest

from tests.integration.clock.schedules import (
    KINDS,
    REPEATS,
    WORK,
    at,
    coming,
    each_kind,
    each_repeat,
    in_berlin,  # noqa: F401
    refused,
    rung,
)

NO_REPEAT = dict.fromkeys(
    ("days", "day_of_month", "every", "end_time", "days_on", "days_off", "rrule", "sun", "offset"),
    "",
)


@each_kind
async def test_it_rings_in_turn_through_a_restart(house, kind):
    await house.set(**kind.fields)
    assert await coming(house) == kind.rings
    first = await rung(house, 1)
    await house.restart()
    assert first + await rung(house, 3) == kind.rings
    assert "missed" not in house.happened


@each_kind
async def test_it_becomes_each_other_kind(house, kind):
    for name, other in REPEATS.items():
        alarm = await house.set(**kind.fields)
        await house.update(alarm, **NO_REPEAT | {"date": ""} | other.fields)
        assert await coming(house) == other.rings, name
        await house.call("cancel_alarm", all=True)


@each_repeat
async def test_it_becomes_a_one_off(house, kind):
    await house.update(await house.set(**kind.fields), **NO_REPEAT | KINDS["once"].fields)
    assert await rung(house) == at("01-09 07:00")


@each_kind
async def test_naming_only_the_new_days_is_enough(house, kind):
    for name in ("third day", "the 31st", "last Friday", "shifts", "fortnightly"):
        alarm = await house.set(**kind.fields)
        start = str(REPEATS[name].rings[0].date())
        await house.update(alarm, **REPEATS[name].fields, date=start, end_time="")
        assert await coming(house) == REPEATS[name].rings, name
        await house.call("cancel_alarm", all=True)


@each_kind
async def test_what_is_not_named_stays(house, kind):
    alarm = await house.set(**kind.fields, key="mine")
    await rung(house, len(kind.rings) > 1)
    expected = await coming(house)
    for change in ({"label": "New"}, {"enabled": False}, {"enabled": True}, kind.fields):
        await house.update(alarm, **change)
    await house.set(**kind.fields, key="mine")
    assert await coming(house) == expected


@each_kind
@pytest.mark.parametrize("minutes", [45, -45])
async def test_a_shift_moves_every_ring(house, kind, minutes):
    await house.update(await house.set(**kind.fields), shift=minutes * 60)
    assert await coming(house) == [ring + dt.timedelta(minutes=minutes) for ring in kind.rings]


@pytest.mark.parametrize("name", sorted(REPEATS.keys() - {"sun", "last workday"} | {"once"}))
async def test_a_shift_past_midnight_and_back(house, name):
    kind = KINDS[name]
    alarm = await house.set(**kind.fields)
    if name in ("the 30th", "last Friday", "quarterly"):
        with refused("shift_changes_day"):
            await house.update(alarm, shift={"hours": 20})
    else:
        await house.update(alarm, shift={"hours": 20})
        assert await coming(house) == [ring + dt.timedelta(hours=20) for ring in kind.rings]
        await house.update(alarm, shift={"hours": -20})
    assert await coming(house) == kind.rings


@each_repeat
async def test_a_count_ends_it(house, kind):
    await house.set(**kind.fields, count=3)
    await house.restart()
    assert await rung(house) == kind.rings[:3]
    assert await house.alarms() == []


@each_repeat
async def test_a_count_outlasts_a_shift(house, kind):
    await house.update(await house.set(**kind.fields, count=3), shift=3600)
    assert await coming(house) == [ring + dt.timedelta(hours=1) for ring in kind.rings[:3]]


@each_repeat
async def test_a_last_day_and_a_last_moment(house, kind):
    last = kind.rings[3]
    alarm = await house.set(**kind.fields, until=str(last + dt.timedelta(minutes=1)))
    assert await coming(house, 5) == kind.rings
    await house.update(alarm, until=str(last.date() - dt.timedelta(days=1)))
    assert await coming(house, 5) == [ring for ring in kind.rings if ring.date() < last.date()]
    await house.update(alarm, until="")
    assert len(await coming(house, 4)) == 4


@pytest.mark.parametrize(
    ("fields", "rings"),
    [
        (WORK | {"date": "2027-01-16"}, "01-18 07:00, 01-19"),
        ({"days": "fri", "every": "14 days", "date": "2027-01-15"}, "01-15 07:00, 01-29"),
        ({"days": "fri", "every": "14 days", "date": "2027-01-01"}, "01-15 07:00, 01-29"),
        ({"days_on": 1, "days_off": 3, "date": "2026-12-30"}, "01-07 07:00, 01-11"),
        ({"every": "2 days", "date": "2027-03-27"}, "03-27 07:00, 03-29"),
        ({"every": "10 hours", "date": "2027-01-09"}, "01-09 07:00, 01-09 17:00"),
        ({"day_of_month": 5, "date": "2027-02-06"}, "03-05 07:00, 04-05"),
        ({"rrule": "FREQ=YEARLY", "date": "1980-02-29"}, "2028-02-29 07:00"),
        ({"rrule": "FREQ=YEARLY", "date": "1980-05-17"}, "05-17 07:00, 2028-05-17"),
        ({"rrule": "FREQ=MONTHLY", "date": "2027-01-31"}, "01-31 07:00, 03-31"),
        ({"rrule": "FREQ=MONTHLY;BYMONTHDAY=31"}, "01-31 07:00, 03-31"),
        ({"rrule": "FREQ=WEEKLY"}, "01-05 07:00, 01-12"),
        ({"rrule": "FREQ=DAILY;BYMONTH=6"}, "06-01 07:00, 06-02"),
        ({"end_time": "21:00", "every": "2 hours"}, "01-04 21:00, 01-05 07:00"),
    ],
)
async def test_where_it_starts(house, fields, rings):
    await house.set(**{"time": "07:00"} | fields)
    assert await coming(house, len(at(rings))) == at(rings)


@pytest.mark.parametrize(
    ("fields", "rings"),
    [
        ({"rrule": "FREQ=DAILY;COUNT=2"}, "01-05 07:00, 01-06"),
        ({"rrule": "FREQ=DAILY;COUNT=3", "date": "2027-01-03"}, "01-05 07:00"),
        ({"rrule": "FREQ=DAILY;UNTIL=20270106"}, "01-05 07:00, 01-06"),
        ({"rrule": "FREQ=DAILY;UNTIL=20270106T060000Z"}, "01-05 07:00, 01-06"),
        ({"rrule": "FREQ=DAILY;UNTIL=20270106T055959Z"}, "01-05 07:00"),
        ({"days": "daily", "count": 1}, "01-05 07:00"),
    ],
)
async def test_where_it_ends(house, fields, rings):
    await house.set(time="07:00", **fields)
    assert await rung(house) == at(rings)


@pytest.mark.parametrize(
    ("fields", "rings"),
    [
        (
            REPEATS["night hours"].fields | {"until": "2027-01-08"},
            "01-08 22:00, 01-09 00:00, 01-09 02:00",
        ),
        (
            {"sun": "sunset", "offset": "9 h", "days": "daily", "count": 2},
            "01-05 01:05, 01-06 01:06",
        ),
        (
            {"sun": "sunrise", "offset": "-9 h", "days": "daily", "until": "2027-01-05"},
            "01-04 23:16",
        ),
    ],
)
async def test_a_last_day_has_its_own_rings_beyond_midnight(house, fields, rings):
    await house.set(**fields)
    assert await rung(house) == at(rings)


async def test_an_interval_that_starts_later_keeps_that_day_at_a_new_time(house):
    alarm = await house.set(time="06:00", every="8 h", date="2027-01-09")
    await house.update(alarm, time="07:00")
    assert await coming(house, 2) == at("01-09 07:00, 01-09 15:00")


async def test_an_end_in_the_hour_that_comes_twice(house):
    alarm = await house.set(time="07:00", days="daily", until="2027-10-31T01:30Z")
    assert alarm["rrule"].endswith(";UNTIL=20271031T013000Z")


async def test_a_later_time_keeps_the_last_ring_of_a_count(house):
    await house.update(await house.set(**WORK, count=2), time="08:00")
    assert await rung(house) == at("01-05 08:00, 01-06")


async def test_a_new_count_counts_the_rings_to_come(house):
    alarm = await house.set(**WORK)
    await rung(house, 3)
    await house.update(alarm, count=2)
    assert await rung(house) == at("01-08 07:00, 01-11")


@pytest.mark.parametrize("name", ["fortnightly", "third day", "shifts", "quarterly"])
@pytest.mark.parametrize("action", ["update_alarm", "set_alarm"])
async def test_a_new_time_keeps_the_rhythm(house, name, action):
    kind = REPEATS[name]
    await house.set(**kind.fields, key="mine")
    await rung(house, 1)
    await house.go_to(str(kind.rings[0].replace(hour=20)))
    await house.call(action, **kind.fields | {"time": "05:30", "key": "mine"})
    assert await rung(house, 3) == [ring.replace(hour=5, minute=30) for ring in kind.rings[1:]]


@pytest.mark.parametrize(
    ("name", "change", "rings"),
    [
        ("shifts", {"days_off": 1}, "01-05 04:45, 01-06, 01-08"),
        ("shifts", {"date": "2027-01-07"}, "01-07 04:45, 01-08, 01-12"),
        ("fortnightly", {"days": "tue"}, "01-12 07:00, 01-26"),
        ("fortnightly", {"every": "1 week"}, "01-11 07:00, 01-18"),
        ("weekdays", {"every": "14 days"}, "01-05 07:00, 01-08, 01-19"),
        ("weekdays", {"sun": "sunrise"}, "01-05 08:16, 01-08 08:15"),
        (
            "third day",
            {"end_time": "09:00", "every": "2 h"},
            "01-05 07:00, 01-05 09:00, 01-06 07:00",
        ),
        ("interval", {"days": "sat"}, "01-09 06:00, 01-16"),
        ("weekdays", {"duration": "1 h"}, "01-04 21:00"),
        ("weekdays", {"time": "2027-10-31T01:30Z", "days": ""}, "10-31 02:30"),
        ("sun", {"time": "07:00"}, "01-09 07:00, 01-16"),
        ("sun", {"offset": ""}, "01-09 16:12"),
        ("sun", {"days": "sun"}, "01-10 15:43"),
        ("hours", {"every": "4 hours"}, "01-05 09:00, 01-05 13:00, 01-07 09:00"),
        ("hours", {"end_time": "11:00"}, "01-05 09:00, 01-05 11:00, 01-07 09:00"),
        ("hours", {"time": "11:00"}, "01-05 11:00, 01-05 13:00, 01-07 11:00"),
        ("hours", {"days": "wed"}, "01-06 09:00, 01-06 11:00"),
        ("interval", {"every": "6 hours"}, "01-05 06:00, 01-05 12:00"),
        ("interval", {"end_time": "15:00"}, "01-05 06:00, 01-05 14:00, 01-06 06:00"),
    ],
)
async def test_one_field_changes_alone(house, name, change, rings):
    await house.update(await house.set(**REPEATS[name].fields), **change)
    assert await coming(house, len(at(rings))) == at(rings)


@pytest.mark.parametrize("time", ["2027-10-31T00:30:00Z", "2027-10-31T01:30:00Z"])
async def test_an_instant_in_the_hour_that_comes_twice(house, time):
    await house.update(await house.set(time=time), label="Train")
    await house.restart()
    assert house.next == time[:16] + "Z"

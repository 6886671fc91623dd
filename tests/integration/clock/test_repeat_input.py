"""Repeats as people write them, and those that cannot be."""

import time

import pytest

from tests.integration.clock.schedules import WORK, at, coming, refused

SEVEN = {"time": "07:00"}
HOURS = SEVEN | {"every": "2 hours"}


@pytest.mark.parametrize(
    ("fields", "name", "spellings", "expected"),
    [
        (
            SEVEN,
            "rrule",
            [
                "freq=monthly;byday=-1fr",
                " RRULE:FREQ=MONTHLY;BYDAY=-1FR;\r\n",
                "FREQ = MONTHLY; BYDAY = -1FR",
                "BYDAY=-1FR;INTERVAL=1;FREQ=MONTHLY",
            ],
            "FREQ=MONTHLY;BYDAY=-1FR",
        ),
        (SEVEN, "rrule", ["FREQ=MONTHLY;BYDAY=+1MO"], "FREQ=MONTHLY;BYDAY=1MO"),
        (SEVEN, "rrule", ["FREQ=MONTHLY;BYMONTHDAY=15, 01"], "FREQ=MONTHLY;BYMONTHDAY=1,15"),
        (SEVEN | {"days_off": 2}, "days_on", [4, 4.0, " 4 ", "4.0"], 4),
        (HOURS, "end_time", ["5 pm", "1700", "17.00", "17:00:00"], "17:00:00"),
        (SEVEN, "every", ["2 weeks", "14d"], 14 * 86_400),
        ({}, "sun", ["Sunrise", " SUNRISE "], "sunrise"),
        (
            {"sun": "sunset"},
            "offset",
            [-1800, "-00:30", "-30 min", "- 30 min", "−30 min", {"minutes": -30}],
            -1800,
        ),
        ({"sun": "sunset"}, "offset", ["+00:30:00", "+30 min", "1800"], 1800),
        (SEVEN, "only_if", [" Person.Sam ", ["person.sam"]], "person.sam"),
        (
            SEVEN,
            "skip_calendars",
            ["calendar.a, Calendar.B", ["calendar.a", "", "calendar.b", "calendar.a"]],
            ["calendar.a", "calendar.b"],
        ),
        (SEVEN, "key", [12, " 12 "], "12"),
    ],
)
async def test_spellings(hass, house, fields, name, spellings, expected):
    for entity_id in ("person.sam", "calendar.a", "calendar.b"):
        hass.states.async_set(entity_id, "unknown")
    for spelling in spellings:
        assert (await house.set(**fields | {name: spelling}))[name] == expected, spelling


@pytest.mark.parametrize("empty", ["", " ", None, []])
async def test_a_template_may_leave_fields_empty(house, empty):
    names = "rrule days_on days_off end_time sun offset count key only_if skip_calendars every"
    await house.set(**WORK, **dict.fromkeys(names.split(), empty))
    assert await coming(house, 2) == at("01-05 07:00, 01-06")


@pytest.mark.parametrize(
    ("rule", "key"),
    [
        ("FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30", "never_rings"),
        ("FREQ=DAILY;BYMONTH=4;BYMONTHDAY=31", "never_rings"),
        ("FREQ=DAILY;INTERVAL=7;BYDAY=MO", "never_rings"),
        ("FREQ=MONTHLY;BYDAY=1MO;BYMONTHDAY=20", "never_rings"),
        ("FREQ=MONTHLY;BYDAY=MO;BYSETPOS=6", "never_rings"),
        ("FREQ=MONTHLY;INTERVAL=12;BYMONTH=6", "never_rings"),
        ("FREQ=YEARLY;INTERVAL=4;BYMONTH=2;BYMONTHDAY=29", "never_rings"),
        ("FREQ=DAILY;UNTIL=20200101", "in_the_past"),
        ("FREQ=DAILY;COUNT=99999999999", "bad_number"),
        ("FREQ=YEARLY;COUNT=100000", "too_far"),
        ("FREQ=DAILY;COUNT=100000", "too_far"),
        ("FREQ=DAILY;COUNT=2;UNTIL=20280101", "conflicting_fields"),
        ("FREQ=DAILY;INTERVAL=0", "unsupported_rule"),
        ("FREQ=DAILY;INTERVAL=-1", "unsupported_rule"),
        ("FREQ=DAILY;INTERVAL=99999999999", "unsupported_rule"),
        ("FREQ=DAILY;UNTIL=soon", "bad_date"),
        ("FREQ=DAILY;FREQ=WEEKLY", "unsupported_rule"),
        ("FREQ=DAILY;BYHOUR=8", "unsupported_rule"),
        ("FREQ=SECONDLY", "unsupported_rule"),
        ("FREQ=MONTHLY;BYMONTHDAY=0", "unsupported_rule"),
        ("FREQ=MONTHLY;BYMONTHDAY=32", "unsupported_rule"),
        ("FREQ=MONTHLY;BYDAY=0MO", "unsupported_rule"),
        ("FREQ=MONTHLY;BYDAY=9MO", "unsupported_rule"),
        ("FREQ=YEARLY;BYMONTH=13", "unsupported_rule"),
        ("FREQ=WEEKLY;BYDAY=", "unsupported_rule"),
        ("FREQ=WEEKLY;WKST=XX", "unsupported_rule"),
        ("FREQ=WEEKLY;INTERVAL=2,3", "unsupported_rule"),
        ("BYDAY=MO", "unsupported_rule"),
        ("every other week", "unsupported_rule"),
    ],
)
async def test_a_rule_that_cannot_be_is_refused_quickly(house, rule, key):
    began = time.process_time()
    with refused(key):
        await house.set(**SEVEN, date="2027-01-05", rrule=rule)
    assert time.process_time() - began < 0.5
    assert await house.alarms() == []


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        (SEVEN | {"days_on": 4}, "field_needs"),
        (SEVEN | {"days_off": 4}, "field_needs"),
        (SEVEN | {"days_on": 0, "days_off": 4}, "bad_number"),
        (SEVEN | {"days_on": 1.5, "days_off": 4}, "bad_number"),
        (SEVEN | {"days_on": 4, "days_off": 4, "days": "mon"}, "conflicting_fields"),
        (SEVEN | {"day_of_month": 4, "days": "mon"}, "conflicting_fields"),
        (SEVEN | {"rrule": "FREQ=YEARLY", "days": "mon"}, "conflicting_fields"),
        (SEVEN | {"end_time": "09:00"}, "field_needs"),
        ({"end_time": "09:00", "every": 600}, "field_needs"),
        (HOURS | {"end_time": "07:00"}, "end_time_is_time"),
        (SEVEN | {"sun": "sunrise"}, "conflicting_fields"),
        (SEVEN | {"offset": 600}, "field_needs"),
        ({"sun": "noon"}, "bad_sun"),
        ({"sun": "sunset", "offset": "13:00"}, "offset_too_large"),
        ({"sun": "sunset", "every": 3600}, "conflicting_fields"),
        ({"sun": "sunset", "duration": 60}, "conflicting_fields"),
        (HOURS | {"end_time": "2027-01-05 09:00"}, "bad_time"),
        (SEVEN | {"rrule": "FREQ=DAILY;COUNT=2", "count": 3}, "conflicting_fields"),
        (SEVEN | {"only_if": "person.a person.b"}, "unknown_entity"),
        (SEVEN | {"skip_calendars": [f"calendar.c{n}" for n in range(21)]}, "too_many_calendars"),
        (SEVEN | {"days": "daily", "date": "1027-01-05"}, "in_the_past"),
        (SEVEN | {"count": 3}, "until_needs_repeat"),
        (WORK | {"count": 0}, "bad_number"),
        (WORK | {"count": 3, "until": "2027-02-01"}, "conflicting_fields"),
        (WORK | {"date": "2027-03-01", "until": "2027-02-01"}, "in_the_past"),
        (SEVEN | {"only_if": "person.nobody"}, "unknown_entity"),
        (SEVEN | {"only_if": "sensor.temperature"}, "not_a_condition"),
        (SEVEN | {"skip_calendars": "sensor.temperature"}, "not_a_calendar"),
        (SEVEN | {"skip_calendars": "calendar.none"}, "unknown_entity"),
    ],
)
async def test_set_refuses(hass, house, fields, key):
    hass.states.async_set("sensor.temperature", "21")
    with refused(key):
        await house.set(**fields)
    assert await house.alarms() == []

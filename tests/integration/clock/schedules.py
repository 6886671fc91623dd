"""Every kind of repeat, and ways to see what rings. Now is Monday 4 January 2027, 20:00."""

import datetime as dt
from contextlib import contextmanager
from typing import NamedTuple
from zoneinfo import ZoneInfo

import pytest
from homeassistant.exceptions import ServiceValidationError

BERLIN = ZoneInfo("Europe/Berlin")
CALENDAR = "calendar.alarm_clock_alarms"
WORK = {"time": "07:00", "days": "weekdays", "label": "Work"}
PILLS = {"time": "06:00", "every": {"hours": 8}, "message": "Take the pills."}
WATER = {"time": "09:00", "end_time": "13:00", "every": {"hours": 2}, "days": ["tue", "thu"]}


def at(text):
    """Return the times in "01-05 07:00, 01-06, 2028-01-05": the year and the time carry on."""
    found, year, time = [], "2027", None
    for item in filter(None, text.split(", ")):
        day, _, given = item.partition(" ")
        year, time = day[:-6] or year, given or time
        found.append(dt.datetime.fromisoformat(f"{year}-{day[-5:]} {time}"))
    return found


class Kind(NamedTuple):
    fields: dict
    first: str

    @property
    def rings(self):
        return at(self.first)


def _rule(rrule, first):
    return Kind({"time": "07:00", "rrule": rrule}, first)


REPEATS = {
    "weekdays": Kind({"time": "07:00", "days": "tue fri"}, "01-05 07:00, 01-08, 01-12, 01-15"),
    "fortnightly": Kind(
        {"time": "07:00", "days": "mon", "every": {"days": 14}}, "01-11 07:00, 01-25, 02-08, 02-22"
    ),
    "third day": Kind({"time": "07:00", "every": {"days": 3}}, "01-05 07:00, 01-08, 01-11, 01-14"),
    "shifts": Kind(
        {"time": "04:45", "days_on": 2, "days_off": 3}, "01-05 04:45, 01-06, 01-10, 01-11"
    ),
    "the 31st": Kind({"time": "07:00", "day_of_month": 31}, "01-31 07:00, 02-28, 03-31, 04-30"),
    "the 30th": Kind({"time": "07:00", "day_of_month": 30}, "01-30 07:00, 02-28, 03-30, 04-30"),
    "two dates": _rule("FREQ=MONTHLY;BYMONTHDAY=2,15", "01-15 07:00, 02-02, 02-15, 03-02"),
    "last day": _rule("FREQ=MONTHLY;BYMONTHDAY=-1", "01-31 07:00, 02-28, 03-31, 04-30"),
    "last Friday": _rule("FREQ=MONTHLY;BYDAY=-1FR", "01-29 07:00, 02-26, 03-26, 04-30"),
    "quarterly": _rule("FREQ=MONTHLY;INTERVAL=3;BYDAY=1MO", "02-01 07:00, 05-03, 08-02, 11-01"),
    "last workday": _rule(
        "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1", "01-29 07:00, 02-26, 03-31, 04-30"
    ),
    "yearly": _rule(
        "FREQ=YEARLY;BYMONTH=3;BYMONTHDAY=14", "03-14 07:00, 2028-03-14, 2029-03-14, 2030-03-14"
    ),
    "interval": Kind(
        {"time": "06:00", "every": {"hours": 8}},
        "01-05 06:00, 01-05 14:00, 01-05 22:00, 01-06 06:00",
    ),
    "hours": Kind(WATER, "01-05 09:00, 01-05 11:00, 01-05 13:00, 01-07 09:00"),
    "night hours": Kind(
        {"time": "22:00", "end_time": "02:00", "every": {"hours": 2}, "days": "fri"},
        "01-08 22:00, 01-09 00:00, 01-09 02:00, 01-15 22:00",
    ),
    "sun": Kind(
        {"sun": "sunset", "offset": "-00:30", "days": "sat"},
        "01-09 15:42, 01-16 15:52, 01-23 16:05, 01-30 16:17",
    ),
}
KINDS = {"once": Kind({"time": "07:00", "date": "2027-01-09"}, "01-09 07:00"), **REPEATS}
each_kind = pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
each_repeat = pytest.mark.parametrize("kind", REPEATS.values(), ids=REPEATS)


@pytest.fixture(autouse=True)
async def in_berlin(hass):
    await hass.config.async_update(latitude=52.52, longitude=13.405, elevation=0)


def minute(text):
    return dt.datetime.fromisoformat(text).astimezone(BERLIN).replace(second=0, tzinfo=None)


async def coming(house, count=4):
    """Return the first rings in the calendar."""
    for days in (12, 150, 1500):
        data = {"entity_id": CALENDAR, "duration": {"days": days}}
        found = await house.hass.services.async_call(
            "calendar", "get_events", data, blocking=True, return_response=True
        )
        if len(events := found[CALENDAR]["events"]) >= count:
            break
    return [minute(event["start"]) for event in events[:count]]


async def rung(house, count=4):
    """Live through the next rings, dismiss each, and return when they sounded."""
    found = []
    while house.next and len(found) < count:
        due = house.hass.states.get("sensor.alarm_clock_next_alarm").state
        await house.go_to((dt.datetime.fromisoformat(due) + dt.timedelta(seconds=1)).isoformat())
        assert house.ringing, due
        await house.call("dismiss")
        found.append(minute(due))
    return found


@contextmanager
def refused(key):
    with pytest.raises(ServiceValidationError) as error:
        yield
    assert error.value.translation_key == key
    assert "{" not in str(error.value)

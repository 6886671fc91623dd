"""An alarm's own holidays, what it depends on, and the sun."""

import datetime as dt

import pytest
from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from pytest_homeassistant_custom_component.common import MockEntityPlatform

from tests.integration.clock.schedules import (
    PILLS,
    WORK,
    at,
    coming,
    in_berlin,  # noqa: F401
    refused,
    rung,
)


class DaysOff(CalendarEntity):
    event = None
    error = None

    def __init__(self, name, *days):
        self._attr_name, self.days = name, [dt.date(2027, 1, day) for day in days]

    async def async_get_events(self, hass, start_date, end_date):
        if self.error:
            raise self.error
        return [CalendarEvent(day, day + dt.timedelta(days=1), "Off") for day in self.days]


@pytest.fixture
def clock_options():
    return {"holidays": ["calendar.public"]}


@pytest.fixture
async def school(hass, house):
    calendars = [DaysOff("School", 5, 7), DaysOff("Public", 6)]
    await MockEntityPlatform(hass, domain="calendar").async_add_entities(calendars)
    await house.settle()
    return calendars[0]


@pytest.mark.parametrize(
    ("fields", "rings"),
    [
        (WORK, "01-05 07:00, 01-06"),
        (WORK | {"skip_holidays": True}, "01-05 07:00, 01-07"),
        (WORK | {"skip_calendars": "calendar.school"}, "01-06 07:00, 01-08"),
        (WORK | {"skip_calendars": "calendar.school", "skip_holidays": True}, "01-06 07:00, 01-08"),
        (WORK | {"skip_calendars": ["calendar.school", "calendar.public"]}, "01-08 07:00, 01-11"),
        (PILLS | {"skip_calendars": "calendar.school"}, "01-06 06:00, 01-06 14:00"),
    ],
)
async def test_whose_holidays_count(house, school, fields, rings):
    other = await house.set(time="05:00", date="2027-01-30", skip_calendars="calendar.school")
    assert (await house.set(**fields))["next"][:16] == at(rings)[0].isoformat()[:16]
    await house.restart()
    assert await rung(house, 2) == at(rings)
    assert other["id"] in [alarm["id"] for alarm in await house.alarms()]


async def test_a_moved_ring_sounds_on_a_holiday_and_a_count_passes_over_it(house, school):
    alarm = await house.set(**WORK, skip_calendars="calendar.school", count=3)
    await house.update(alarm, next_only=True, time="2027-01-05 09:00")
    assert await rung(house) == at("01-05 09:00, 01-06 07:00")


async def test_a_holiday_rings_when_it_is_moved(house, school):
    alarm = await house.set(**WORK, skip_calendars="calendar.school")
    await house.update(alarm, next_only=True, date="2027-01-05", time="07:00")
    assert await rung(house, 2) == at("01-05 07:00, 01-06")


@pytest.mark.parametrize("error", [RuntimeError, TimeoutError])
async def test_a_calendar_that_cannot_be_read_silences_nothing(house, school, error):
    await house.set(**WORK, skip_calendars=["calendar.school", "calendar.public"])
    school.error = error
    await house.go_to("2027-01-04T20:16")
    assert await coming(house, 2) == at("01-05 07:00, 01-07")


async def test_a_calendar_is_followed_until_it_is_taken_off(hass, house, school):
    alarm = await house.update(await house.set(**WORK), skip_calendars="calendar.school")
    school.days.append(dt.date(2027, 1, 6))
    hass.states.async_set("calendar.school", "on")
    await house.wait(15)
    assert await coming(house, 1) == at("01-08 07:00")
    await house.update(alarm, skip_calendars=[])
    assert await coming(house, 2) == at("01-05 07:00, 01-06")


@pytest.mark.parametrize(
    ("entity_id", "state", "rings"),
    [
        ("input_boolean.work", "on", True),
        ("input_boolean.work", "off", False),
        ("binary_sensor.bed", "unavailable", True),
        ("binary_sensor.bed", None, True),
        ("person.sam", "home", True),
        ("person.sam", "not_home", False),
        ("person.sam", "Office", False),
        ("person.sam", "unknown", True),
        ("device_tracker.phone", "Office", False),
        ("group.family", "not_home", False),
        ("media_player.tv", "playing", True),
    ],
)
async def test_only_if(hass, house, entity_id, state, rings):
    hass.states.async_set(entity_id, "off")
    await house.set(**WORK, only_if=entity_id)
    await house.go_to("2027-01-05T06:59:50")
    hass.states.async_set(entity_id, state) if state else hass.states.async_remove(entity_id)
    await house.wait(12)
    assert house.happened == ["ringing" if rings else "skipped"]
    assert house.ringing == rings
    assert await house.history() == []


async def test_only_if_is_judged_for_each_ring_but_not_for_a_snooze(hass, house):
    hass.states.async_set("person.sam", "not_home")
    await house.set(**WORK, only_if="person.sam")
    await house.restart(at="2027-01-05T07:01")
    hass.states.async_set("person.sam", "home")
    await house.restart()
    await house.go_to("2027-01-06T07:00")
    await house.call("snooze")
    hass.states.async_set("person.sam", "not_home")
    await house.go_to("2027-01-06T07:09")
    assert house.happened == ["skipped", "ringing", "snoozed", "ringing"]


async def test_a_silenced_one_off_is_over_and_a_countdown_is_judged_too(hass, house):
    hass.states.async_set("person.sam", "not_home")
    await house.set(duration=0, only_if="person.sam")
    await house.set(duration=60, only_if="person.sam")
    await house.wait(62)
    assert (house.happened, await house.alarms()) == (["skipped", "skipped"], [])


def risk(hass):
    return hass.states.get("binary_sensor.alarm_clock_next_alarm_at_risk").attributes.get("reason")


@pytest.fixture
async def tromso(hass, speakers):
    await hass.config.async_update(latitude=69.65, longitude=18.96)


async def test_a_polar_night_is_a_risk(hass, house, tromso):
    alarm = await house.set(sun="sunrise", days="daily", speakers="media_player.bedroom")
    await house.settle()
    assert (risk(hass), alarm["next"][:10]) == ("no_sun", "2027-01-21")
    await rung(house, 1)
    assert risk(hass) is None


async def test_a_polar_night_becomes_a_risk_after_the_last_sunrise(hass, house, tromso):
    await house.go_to("2027-11-22T20:00")
    await house.set(sun="sunrise", days="daily", speakers="media_player.bedroom")
    await house.settle()
    while (await coming(house, 1))[0].year == 2027:
        assert risk(hass) is None
        await rung(house, 1)
    assert risk(hass) == "no_sun"


async def test_one_sunrise_that_does_not_come_is_refused(house, tromso):
    with refused("no_sun"):
        await house.set(sun="sunrise", date="2027-01-06")


async def test_the_sun_follows_the_house(hass, house):
    await house.set(sun="sunrise", offset="-00:30")
    assert await coming(house) == at("01-05 07:46")
    await hass.config.async_update(latitude=48.14, longitude=11.58)
    await house.settle()
    assert await rung(house) == at("01-05 07:34")


async def test_a_sun_alarms_time_entity(hass, house):
    await house.set(sun="sunrise", days="daily", label="Hens")
    await house.settle()
    data = {"entity_id": "time.alarm_clock_hens_time", "time": "06:00"}
    await hass.services.async_call("time", "set_value", data, blocking=True)
    assert await coming(house, 2) == at("01-05 06:00, 01-06")

"""The clock in Home Assistant's own terms: entities, the calendar, triggers and holidays."""

import datetime as dt

import pytest
from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockEntityPlatform, async_mock_service

from custom_components.openhome.clock import async_get_diagnostics

CALENDAR = "calendar.alarm_clock_alarms"
WORK = {"time": "07:00", "days": "weekdays", "label": "Work"}


async def act(hass, action, entity_id, **data):
    domain = entity_id.partition(".")[0]
    await hass.services.async_call(domain, action, {"entity_id": entity_id, **data}, blocking=True)


async def calendar_rings(hass, days=4):
    data = {"entity_id": CALENDAR, "duration": {"days": days}}
    found = await hass.services.async_call(
        "calendar", "get_events", data, True, return_response=True
    )
    starts = (dt.datetime.fromisoformat(event["start"]) for event in found[CALENDAR]["events"])
    return [f"{start.astimezone(dt.timezone(dt.timedelta(hours=1))):%d %H:%M}" for start in starts]


async def automate(hass, trigger, **rest):
    calls = async_mock_service(hass, "test", "run")
    action = {"action": "test.run", "data": {"label": "{{ trigger.label }}"}}
    config = {"automation": {"triggers": trigger, "actions": action, **rest}}
    assert await async_setup_component(hass, "automation", config)
    await hass.async_block_till_done()
    return calls


async def test_a_kept_alarms_entities(hass, house):
    alarm = await house.set(**WORK)
    await house.settle()
    await act(hass, "set_value", "time.alarm_clock_work_time", time="06:30")
    await act(hass, "turn_on", "switch.alarm_clock_work_skip_next")
    assert house.next == "2027-01-06T05:30Z"
    await act(hass, "turn_off", "switch.alarm_clock_work_skip_next")
    await act(hass, "turn_off", "switch.alarm_clock_work_enabled")
    assert (house.next, hass.states.get("switch.alarm_clock_work_enabled").state) == (None, "off")
    await act(hass, "turn_on", "switch.alarm_clock_work_enabled")
    await act(hass, "turn_on", "switch.alarm_clock_work_skip_next")
    await house.go_to("2027-01-05T06:31")
    assert hass.states.get("switch.alarm_clock_work_skip_next").state == "off"
    await house.update(alarm, label="")
    await house.restart()
    assert "Alarm 06:30" in hass.states.get("time.alarm_clock_work_time").name
    await house.update(alarm, days=[])
    await house.settle()
    assert er.async_get(hass).async_get("time.alarm_clock_work_time") is None
    await house.update(alarm, keep=True)
    await house.settle()
    assert len(hass.states.async_entity_ids("switch")) == 2


async def test_turning_off_a_room_disables_no_alarm(hass, house):
    await house.set(**WORK)
    await house.settle()
    area = ar.async_get(hass).async_create("Bedroom")
    for device in dr.async_entries_for_config_entry(dr.async_get(hass), house.entry.entry_id):
        dr.async_get(hass).async_update_device(device.id, area_id=area.id)
    await hass.services.async_call("homeassistant", "turn_off", {"area_id": area.id}, blocking=True)
    with pytest.raises(intent.MatchFailedError):
        await intent.async_handle(
            hass,
            "test",
            "HassTurnOff",
            {"area": {"value": "Bedroom"}, "domain": {"value": "switch"}},
            assistant="conversation",
        )
    assert house.next == "2027-01-05T06:00Z"


async def test_the_buttons_and_the_event(hass, house):
    alarm = await house.set(duration=0, label="Tea")
    for button, kind in (("snooze", "snoozed"), ("dismiss", "dismissed")):
        await act(hass, "press", f"button.alarm_clock_{button}")
        event = hass.states.get("event.alarm_clock_alarm").attributes
        assert (event["event_type"], event["alarm_id"], event["label"]) == (
            kind,
            alarm["id"],
            "Tea",
        )


async def test_a_skip_moves_the_calendar_and_the_sunrise(hass, house):
    calls = await automate(hass, {"trigger": "openhome.upcoming", "options": {"before": "00:20"}})
    await house.skip(await house.set(**WORK))
    assert await calendar_rings(hass) == ["06 07:00", "07 07:00", "08 07:00"]
    for moment, count in (("05T06:40", 0), ("06T06:39:59", 0), ("06T06:40", 1), ("06T06:50", 1)):
        await house.go_to(f"2027-01-{moment}")
        assert len(calls) == count
    await house.restart()
    await house.set(duration=300)
    await house.go_to("2027-01-07T06:41")
    assert [call.data["label"] for call in calls] == ["Work", "Work"]


@pytest.mark.parametrize("kind", ["ringing", "snoozed", "dismissed", "missed", "skipped"])
@pytest.mark.parametrize("by", ["label", "alarm_id", "alarms", "speakers"])
async def test_triggers(hass, house, kind, by):
    hass.states.async_set("media_player.bedroom", "unavailable")
    alarm = await house.set(**WORK, speakers="media_player.bedroom")
    await house.set(**WORK | {"label": "Other"})
    await house.settle()
    device = er.async_get(hass).async_get("time.alarm_clock_work_time").device_id
    options = {
        "label": " WORK",
        "alarm_id": alarm["id"],
        "alarms": device,
        "speakers": alarm["speakers"],
    }
    calls = await automate(hass, {"trigger": f"openhome.{kind}", "options": {by: options[by]}})
    await house.go_to("2027-01-05T07:00")
    await house.call("snooze")
    await house.call("dismiss")
    for each in await house.alarms():
        await house.skip(each)
    await house.go_to("2027-01-07T09:00")
    assert [call.data["label"] for call in calls] == ["Work"]


async def test_the_condition(hass, house):
    condition = {"condition": "openhome.ringing", "options": {"label": "Tea"}}
    calls = await automate(hass, {"trigger": "event", "event_type": "press"}, conditions=condition)
    for label, count in (("Other", 0), ("Tea", 1)):
        await house.set(duration=0, label=label)
        hass.bus.async_fire("press")
        await house.settle()
        assert len(calls) == count
    await hass.config_entries.async_unload(house.entry.entry_id)
    hass.bus.async_fire("press")
    await house.settle()
    assert len(calls) == 1


def calendar_entity(hass):
    return hass.data["calendar"].get_entity(CALENDAR)


async def create_event(hass, rrule=None, start=dt.datetime(2027, 1, 5, 6, tzinfo=dt.UTC)):
    await calendar_entity(hass).async_create_event(dtstart=start, summary="Gym", rrule=rrule)


@pytest.mark.parametrize(
    ("rule", "days"),
    [
        (None, [5]),
        ("FREQ=DAILY;COUNT=2", [5, 6]),
        ("FREQ=DAILY;UNTIL=20270107T060000", [5, 6]),
        ("FREQ=DAILY;UNTIL=20270107", [5, 6, 7]),
        ("FREQ=DAILY;INTERVAL=7", [5, 12, 19]),
        ("FREQ=WEEKLY", [5, 12, 19]),
        ("FREQ=WEEKLY;BYDAY=WE,SA", [6, 9, 13, 16]),
        ("FREQ=WEEKLY;INTERVAL=2;BYDAY=TU", [5, 19]),
        ("FREQ=MONTHLY;BYMONTHDAY=15", [15]),
    ],
)
async def test_making_an_alarm_in_the_calendar(hass, house, rule, days):
    await create_event(hass, rule)
    assert await calendar_rings(hass, 15) == [f"{day:02} 07:00" for day in days]
    assert hass.states.get(CALENDAR).attributes["message"] == "Gym"


@pytest.mark.parametrize(
    "fields",
    [
        {"rrule": "FREQ=YEARLY;BYWEEKNO=3"},
        {"rrule": "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30"},
        {"rrule": "FREQ=WEEKLY;BYDAY=1TU"},
        {"start": dt.date(2027, 1, 5)},
    ],
)
async def test_the_calendar_refuses_what_an_alarm_cannot_be(hass, house, fields):
    with pytest.raises(ServiceValidationError):
        await create_event(hass, **fields)
    assert await house.alarms() == []


@pytest.mark.parametrize(
    ("which", "left"),
    [
        (["2027-01-06"], ["05 07:00", "07 07:00", "08 07:00"]),
        (["2027-01-07", "THISANDFUTURE"], ["05 07:00", "06 07:00"]),
        (["2027-01-05", "THISANDFUTURE"], []),
        ([], []),
    ],
)
async def test_deleting_in_the_calendar(hass, house, which, left):
    alarm = await house.set(**WORK)
    await calendar_entity(hass).async_delete_event(alarm["id"], *which)
    assert await calendar_rings(hass) == left


async def test_a_frequent_reminder_hides_no_alarm_in_the_calendar(hass, house):
    await house.set(every=60)
    await house.set(time="07:00", date="2027-01-30")
    assert (await calendar_rings(hass, 30))[-1] == "30 07:00"


class Holidays(CalendarEntity):
    _attr_name = "Holidays"
    event = None
    broken = False

    async def async_get_events(self, hass, start_date, end_date):
        if self.broken:
            raise HomeAssistantError
        dentist = dt.datetime(2027, 1, 7, 9, tzinfo=dt.UTC)
        return [
            CalendarEvent(dt.date(2027, 1, 6), dt.date(2027, 1, 7), "Epiphany"),
            CalendarEvent(dentist, dentist + dt.timedelta(hours=1), "Dentist"),
        ]


@pytest.mark.parametrize("clock_options", [{"holidays": ["calendar.holidays"]}])
async def test_holidays(hass, house):
    await MockEntityPlatform(hass, domain="calendar").async_add_entities([calendar := Holidays()])
    await house.go_to("2027-01-05T20:00")
    await house.set(**WORK, skip_holidays=True)
    assert house.next == "2027-01-07T06:00Z"
    await house.restart()
    assert house.next == "2027-01-07T06:00Z"
    calendar.broken = True
    await house.go_to("2027-01-05T20:16")
    assert house.next == "2027-01-06T06:00Z"
    calendar.broken = False
    await house.go_to("2027-01-05T20:32")
    await house.go_to("2027-01-06T07:05")
    calendar.broken = True
    await house.go_to("2027-01-06T07:21")
    assert house.happened == []


async def test_diagnostics_hold_no_ones_words(house):
    await house.set(
        duration=0, label="secret", message="secret", tone="http://a:secret@nas.invalid/"
    )
    await house.set(time="07:00")
    await house.call("dismiss")
    report = await async_get_diagnostics(house.entry.runtime_data)
    assert (len(report["history"]), report["risk"]["reason"]) == (1, "no_speaker")
    assert "secret" not in str(report)

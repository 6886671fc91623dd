"""Naming an alarm by its key or its device."""

import pytest
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.integration.clock.schedules import WORK, at, coming, refused, rung


def device_of(hass, name="work"):
    return er.async_get(hass).async_get(f"time.alarm_clock_{name}_time").device_id


@pytest.mark.parametrize("by", ["key", "device", "listed device"])
async def test_each_action_takes_them(hass, house, by):
    await house.set(**WORK, key="Früh")
    other = await house.set(**WORK | {"label": "Other"})
    await house.settle()
    name = {
        "key": {"key": " FRÜH "},
        "device": {"device_id": device_of(hass)},
        "listed device": {"device_id": [device_of(hass)], "alarm_id": ""},
    }[by]
    await house.go_to("2027-01-05T07:00")
    await house.call("snooze", **name)
    assert sorted(alarm["status"] for alarm in await house.alarms()) == ["ringing", "snoozed"]
    await house.call("dismiss", **name)
    await house.call("update_alarm", **name, time="08:00")
    alarm = (await house.call("skip_alarm", **name))["alarm"]
    assert (alarm["key"], alarm["next"][:16], house.ringing) == ("Früh", "2027-01-06T08:00", True)
    await house.call("cancel_alarm", **name)
    assert [alarm["id"] for alarm in await house.alarms()] == [other["id"]]


async def test_the_same_key_replaces_the_alarm(hass, house):
    first = await house.set(**WORK, key="work", volume=1)
    await house.go_to("2027-01-05T07:00")
    device = device_of(hass)
    second = await house.set(time="06:00", days="sat", key="WORK")
    await house.settle()
    assert (second["id"], second["volume"], device_of(hass)) == (first["id"], None, device)
    assert house.ringing
    await house.call("dismiss")
    assert await rung(house, 2) == at("01-09 06:00, 01-16")


async def test_setting_the_same_again_as_it_rings_does_not_ring_twice(house):
    await house.set(**WORK, key="work")
    await house.go_to("2027-01-05T07:00")
    await house.call("dismiss")
    await house.set(**WORK, key="work")
    await house.wait(2)
    assert house.happened == ["ringing", "dismissed"]


async def test_a_keyed_one_off_is_set_for_another_day_after_a_skip_or_a_move(house):
    alarm = await house.set(time="07:00", key="phone", keep=True)
    await house.update(alarm, next_only=True, time="08:00")
    await house.set(time="2027-01-06 06:00", key="phone", keep=True)
    assert await rung(house) == at("01-06 06:00")
    await house.set(time="06:30", key="phone", keep=True)
    assert await coming(house) == at("01-06 06:30")


async def test_a_key_that_does_not_exist_touches_no_other_alarm(house):
    await house.set(duration=0)
    for action in ("cancel_alarm", "dismiss"):
        assert (await house.call(action, key="none"))["alarm_ids"] == []
    for action in ("update_alarm", "skip_alarm", "snooze"):
        with refused("unknown_key"):
            await house.call(action, key="none")
    assert house.ringing


async def test_giving_and_taking_a_key(house):
    first, second = await house.set(**WORK), await house.set(**WORK)
    assert (await house.update(first, key="work"))["key"] == "work"
    with refused("key_in_use"):
        await house.update(second, key="Work")
    await house.update(first, key="")
    assert (await house.update(second, key="Work"))["key"] == "Work"


async def test_what_names_no_alarm_or_two(hass, house):
    alarm = await house.set(**WORK)
    await house.set(**WORK | {"label": "Other"}, key="other")
    await house.settle()
    clock = dr.async_get(hass).async_get(device_of(hass)).parent_device_id
    for action, name, key in (
        ("update_alarm", {"label": "New"}, "which_alarm"),
        ("cancel_alarm", {"key": ""}, "unknown_key"),
        ("cancel_alarm", {"device_id": "none"}, "unknown_alarm"),
        ("cancel_alarm", {"device_id": clock}, "unknown_alarm"),
        ("cancel_alarm", {"alarm_id": alarm["id"], "key": "other"}, "conflicting_fields"),
        ("dismiss", {"alarm_id": "", "device_id": []}, "which_alarm"),
    ):
        with refused(key):
            await house.call(action, **name)
    assert len(await house.alarms()) == 2


@pytest.mark.parametrize(
    ("trigger", "options"), [("ringing", {}), ("upcoming", {"before": "00:10"})]
)
async def test_a_trigger_follows_a_key_from_alarm_to_alarm(hass, house, trigger, options):
    calls = async_mock_service(hass, "test", "run")
    automation = {
        "triggers": {"trigger": f"openhome.{trigger}", "options": {"key": "PHONE", **options}},
        "actions": {"action": "test.run", "data": {"key": "{{ trigger.key }}"}},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    for day in (5, 6):
        await house.set(time="07:00", key="Phone")
        await house.set(time="07:00", key="other")
        await house.go_to(f"2027-01-0{day}T06:50")
        await rung(house)
    await house.set(time="07:00", key="Phone")
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)
    await house.go_to("2027-01-07T06:50")
    await rung(house)
    assert [call.data["key"] for call in calls] == ["Phone", "Phone"]

"""Several requests are saved together, or not at all."""

import datetime as dt
from contextlib import nullcontext

import pytest
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError

from custom_components.openhome.caller import Caller, async_get_caller
from custom_components.openhome.clock import (
    AlarmFields,
    CancelAlarm,
    SetAlarm,
    SkipRings,
    UpdateAlarm,
    async_get_manager,
)
from tests.integration.clock.test_storage import full_disk
from tests.support.users import add_reader

AUTOMATION = Caller(Context())


def new(hour, **details):
    return SetAlarm(AlarmFields({"time": dt.time(hour)}, details))


@pytest.fixture
async def requests(speakers, house):
    ids = [(await house.set(time=t, days="daily"))["id"] for t in ("06:00", "07:00", "23:30")]
    await house.settle()
    later = UpdateAlarm(ids[2], AlarmFields(shift=3600))
    return [CancelAlarm(ids[0]), SkipRings(ids[1]), later, new(5, key="new")]


async def test_all_are_saved_at_once_and_taken_back_at_once(hass, house, requests):
    before = await house.alarms()
    await async_get_manager(hass).async_apply(AUTOMATION, *requests)
    await house.restart()
    assert [alarm["next"][8:16] for alarm in await house.alarms()] == [
        "05T00:30",
        "05T05:00",
        "06T07:00",
    ]
    await house.call("undo")
    assert await house.alarms() == before


@pytest.mark.parametrize("fault", ["unknown alarm", "cancelled alarm", "permission", "disk"])
async def test_one_fault_and_none_is(hass, house, requests, fault):
    before, stored, caller = await house.alarms(), house.store.read_bytes(), AUTOMATION
    last = {
        "unknown alarm": CancelAlarm("other"),
        "cancelled alarm": SkipRings(requests[0].alarm_id),
    }.get(fault, new(4, speakers=("media_player.kitchen",)))
    if fault == "permission":
        caller = await async_get_caller(hass, add_reader(hass, "calendar.alarm_clock_alarms"))
    with full_disk() if fault == "disk" else nullcontext(), pytest.raises(HomeAssistantError):
        await async_get_manager(hass).async_apply(caller, *requests, last)
    await house.settle()
    assert (await house.alarms(), house.store.read_bytes(), house.events) == (before, stored, [])


async def test_each_request_sees_those_before_it(hass, house):
    manager = async_get_manager(hass)
    await manager.async_apply(
        AUTOMATION, new(4), CancelAlarm(None), new(5, key="a"), new(6, key="A")
    )
    assert [alarm["time"] for alarm in await house.alarms()] == ["06:00:00"]

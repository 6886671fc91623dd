"""Repeats and conditions on a real bridge, in real time."""

import asyncio
import datetime as dt
import json
import time
from itertools import islice

from custom_components.openhome.common.plans import Plan
from tests.integration.clock.schedules import CALENDAR, REPEATS, in_berlin  # noqa: F401
from tests.support.devkit_fixtures import until


def queue(bridge):
    plans = json.loads((bridge.state / "queue.json").read_text())["data"]["plans"]
    return {plan.id: plan for plan in map(Plan.from_json, plans)}


async def test_each_kind_reaches_the_queue_with_its_exceptions(hass, devkit, bridge, call):
    for name, kind in REPEATS.items():
        await call("set_alarm", **kind.fields, key=name, label=name)
        await call("skip_alarm", key=name)
        await call("update_alarm", key=name, next_only=True, shift=600)
    data = {"entity_id": CALENDAR, "duration": {"days": 800}}
    found = await hass.services.async_call("calendar", "get_events", data, True, None, None, True)
    now, plans = time.time(), queue(bridge).values()
    assert {plan.label for plan in plans} == REPEATS.keys()
    for plan in plans:
        first, *later = (
            dt.datetime.fromisoformat(event["start"]).timestamp()
            for event in found[CALENDAR]["events"]
            if event["summary"] == plan.label
        )
        expected = [first, *(instant for instant in later if instant < now + 14 * 86_400)]
        assert list(islice(plan.instants(now), len(expected))) == expected, plan.label


async def test_only_if_keeps_a_devkit_silent(hass, devkit, room, call):
    hass.states.async_set("person.sam", "home")
    await call("set_alarm", duration=3, only_if="person.sam")
    await call("set_alarm", duration=0, only_if="binary_sensor.alarm_clock_ringing")
    hass.states.async_set("person.sam", "not_home")
    await asyncio.sleep(4.5)
    assert (room.sounds, await call("get_alarms")) == ([], {"alarms": [], "history": []})


async def test_a_devkit_that_hears_nothing_rings(hass, clock, devkit, bridge, room, call):
    hass.states.async_set("person.sam", "not_home")
    alarm = (await call("set_alarm", duration=6, only_if="person.sam"))["alarm"]
    await hass.config_entries.async_unload(clock.entry_id)
    await until(lambda: room.sounds, "sound")
    assert room.sounds[0] >= dt.datetime.fromisoformat(alarm["next"]).timestamp() - 1

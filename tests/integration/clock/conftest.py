"""A clock whose time the test moves, and speakers that behave as the test says."""

import asyncio
import datetime as dt
from zoneinfo import ZoneInfo

import pytest
from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from pytest_homeassistant_custom_component.common import async_fire_time_changed_exact

from custom_components.openhome.clock import SIGNAL_EVENT, alarm_store
from tests.support.speakers import add_speakers

BERLIN = ZoneInfo("Europe/Berlin")


class House:
    """Times are in Berlin unless they say otherwise."""

    def __init__(self, hass, freezer, entry, call):
        self.hass, self.freezer, self.entry, self.call = hass, freezer, entry, call
        self.events = []
        async_dispatcher_connect(hass, SIGNAL_EVENT, callback(lambda e: self.events.append(e)))

    @property
    def happened(self):
        return [event.type.value for event in self.events]

    async def settle(self):
        for _ in range(3):
            async_fire_time_changed_exact(self.hass)
            await self.hass.async_block_till_done()

    async def go_to(self, text):
        moment = dt.datetime.fromisoformat(text)
        self.freezer.move_to(moment if moment.tzinfo else moment.replace(tzinfo=BERLIN))
        async_fire_time_changed_exact(self.hass, fire_all=True)
        await self.settle()

    async def wait(self, seconds):
        for _ in range(round(seconds * 2)):
            self.freezer.tick(0.5)
            # An announcement under way would hold up `async_block_till_done` for ever.
            for _ in range(20):
                await asyncio.sleep(0)

    async def restart(self, at=None):
        """Only what was on disk before the stop survives it, as in a crash."""
        path = self.store
        stored = path.read_bytes() if path.exists() else None
        await self.hass.config_entries.async_unload(self.entry.entry_id)
        if stored:
            path.write_bytes(stored)
        if at:
            await self.go_to(at)
        await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.settle()

    async def set(self, **fields):
        return (await self.call("set_alarm", **fields))["alarm"]

    async def update(self, alarm, **fields):
        return (await self.call("update_alarm", alarm_id=alarm["id"], **fields))["alarm"]

    async def skip(self, alarm, **fields):
        return (await self.call("skip_alarm", alarm_id=alarm["id"], **fields))["alarm"]

    async def alarms(self):
        return (await self.call("get_alarms"))["alarms"]

    async def history(self):
        return (await self.call("get_alarms"))["history"]

    @property
    def store(self):
        return alarm_store(self.hass).path

    @property
    def next(self):
        state = self.hass.states.get("sensor.alarm_clock_next_alarm").state
        return None if state == "unknown" else state[:16] + "Z"

    @property
    def ringing(self):
        return self.hass.states.get("binary_sensor.alarm_clock_ringing").state == "on"


@pytest.fixture
def monday_evening(freezer):
    freezer.move_to("2027-01-04T20:00+01:00")


@pytest.fixture
async def house(hass, monday_evening, freezer, clock, call):
    return House(hass, freezer, clock, call)


@pytest.fixture
async def speakers(hass):
    return await add_speakers(hass)

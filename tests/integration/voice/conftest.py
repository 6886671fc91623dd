"""A house with rooms and speakers, and someone who talks to Assist in it."""

import datetime as dt
import json
from unittest.mock import patch
from zoneinfo import ZoneInfo

import pytest
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_fire_time_changed_exact,
)

from custom_components.openhome.const import DOMAIN
from custom_components.openhome.devkit import async_devkits
from tests.support.devkit_fixtures import pair
from tests.support.scripted_bridge import ScriptedBridge
from tests.support.speakers import add_speakers


class Chat:
    """One conversation, which stays open from sentence to sentence."""

    def __init__(self, hass, **origin):
        self.hass, self.origin, self.id, self.result = hass, origin, None, None

    async def __call__(self, text, user=None, **more):
        self.result = await conversation.async_converse(
            self.hass, text, self.id, Context(user_id=user), **self.origin | more
        )
        self.id = self.result.conversation_id
        return self.result.response.speech.get("plain", {}).get("speech", "")

    @property
    def intent(self):
        return (ran := self.result.response.intent) and ran.intent_type


class House:
    """It is Monday 2027-01-04, 20:00. Each room has a microphone that is no speaker."""

    def __init__(self, hass, freezer, call, speakers):
        self.hass, self.freezer, self.call, self.speakers = hass, freezer, call, speakers
        self.microphones = {}
        (entry := MockConfigEntry(domain="test")).add_to_hass(hass)
        for room in ("bedroom", "kitchen", "hall", "garage"):
            area = ar.async_get(hass).async_create(room.title())
            devices = dr.async_get(hass)
            device = devices.async_get_or_create(
                config_entry_id=entry.entry_id, identifiers={("microphone", room)}
            )
            self.microphones[room] = devices.async_update_device(device.id, area_id=area.id).id
            if room in speakers:
                er.async_get(hass).async_update_entity(
                    f"media_player.{room}", area_id=area.id, name=f"{area.name} speaker"
                )

    def chat(self, room=None, **origin):
        return Chat(self.hass, device_id=self.microphones.get(room), **origin)

    async def go_to(self, text):
        moment = dt.datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Berlin"))
        self.freezer.move_to(moment)
        for _ in range(3):
            async_fire_time_changed_exact(self.hass)
            await self.hass.async_block_till_done()

    async def set(self, **fields):
        self.freezer.tick(0.002)  # Ids tell the order of setting by their time.
        return (await self.call("set_alarm", **fields))["alarm"]

    async def ring(self, room, **fields):
        return await self.set(duration=0, speakers=f"media_player.{room}", **fields)

    async def alarms(self, *names):
        """Those fields of each alarm, soonest first; `next` is cut to the day and the minute."""
        found = (await self.call("get_alarms"))["alarms"]
        found = [alarm | {"next": alarm["next"] and alarm["next"][5:16]} for alarm in found]
        rows = [tuple(alarm[name] for name in names or ["next"]) for alarm in found]
        return [row if len(row) > 1 else row[0] for row in rows]


@pytest.fixture
def clock_options():
    return {"speakers": ["media_player.bedroom"]}


@pytest.fixture
def monday_evening(freezer):
    freezer.move_to("2027-01-04T20:00+01:00")


@pytest.fixture
async def house(hass, monday_evening, freezer, clock, call):
    house = House(hass, freezer, call, await add_speakers(hass))
    await hass.async_block_till_done()
    return house


@pytest.fixture
async def linn(hass):
    """A Linn player that is switched off."""
    MockConfigEntry(domain=DOMAIN, data={"host": "http://127.0.0.1:9/"}).add_to_hass(hass)
    with patch("openhomedevice.device.Device.init", side_effect=TimeoutError):
        assert await async_setup_component(hass, DOMAIN, {})


@pytest.fixture
def say(hass):
    return Chat(hass)


@pytest.fixture
async def new_pi(hass, tmp_path, socket_enabled):
    """Pair another bridge with a Raspberry Pi's readings; returns it and its DevKit."""
    started = []

    async def start():
        started.append(pi := await ScriptedBridge(tmp_path / f"pi{len(started)}").start())
        return pi, await pair(hass, pi)

    yield start
    for devkit in async_devkits(hass):
        await hass.config_entries.async_unload(devkit.entry.entry_id)
    for pi in started:
        await pi.stop()


@pytest.fixture
async def mcp(hass, hass_client):
    entry = MockConfigEntry(domain="mcp_server", data={"llm_hass_api": [llm.LLM_API_ASSIST]})
    entry.add_to_hass(hass)
    assert await hass.config_entries.async_setup(entry.entry_id)

    async def request(method, **params):
        body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        client = await hass_client()
        response = await client.post("/api/mcp", json=body, headers={"accept": "application/json"})
        return (await response.json())["result"]

    return request


@pytest.fixture
def tool(clock, mcp):
    async def call_tool(name, **arguments):
        result = await mcp("tools/call", name=f"openhome__OpenHome{name}", arguments=arguments)
        return json.loads(result["content"][0]["text"]) | {"error": result["isError"]}

    return call_tool

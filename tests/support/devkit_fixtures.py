"""Fixtures: a real bridge that plays into a null sink, paired through the real config flow."""

import asyncio
import time

import pytest

from custom_components.openhome.const import DOMAIN

from .audio import Room
from .bridge import Bridge

__all__ = ["bridge", "bridge_options", "devkit", "room"]


async def until(probe, what="a condition", seconds=30):
    """Return the probe's first true result, letting the event loop run meanwhile."""
    deadline = time.monotonic() + seconds
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        await asyncio.sleep(0.01)
    return value


async def start_pairing(hass):
    """Open the form for a DevKit, and return its flow id."""
    step = await hass.config_entries.flow.async_init(DOMAIN, context={"source": "user"})
    if step["type"] == "menu":
        await hass.config_entries.flow.async_configure(step["flow_id"], {"next_step_id": "devkit"})
    return step["flow_id"]


async def pair(hass, bridge):
    """Add a bridge as a user would, and return its DevKit once it has readings."""
    code = (await hass.async_add_executor_job(bridge.pairing)).code
    step = await hass.config_entries.flow.async_configure(
        await start_pairing(hass), {"host": bridge.host, "port": bridge.port, "pairing_code": code}
    )
    assert step["type"] == "create_entry", step
    return await ready(hass, step["result"])


async def ready(hass, entry):
    """The entry's DevKit, once it is connected and has readings."""
    await hass.async_block_till_done()
    devkit = entry.runtime_data
    await until(lambda: devkit.connected and devkit.readings is not None, "the first readings")
    return devkit


@pytest.fixture
def room():
    with Room() as room:
        yield room


@pytest.fixture
def bridge_options():
    """Parametrize this to pass options to `serve`."""
    return ()


@pytest.fixture
def bridge(room, bridge_options, socket_enabled):
    with Bridge(room, bridge_options) as bridge:
        yield bridge


@pytest.fixture
async def devkit(hass, bridge):
    """The connected DevKit; `devkit.entry` is its config entry. It brings the alarm clock."""
    devkit = await pair(hass, bridge)
    yield devkit
    if hass.config_entries.async_get_entry(devkit.entry.entry_id):
        await hass.config_entries.async_unload(devkit.entry.entry_id)

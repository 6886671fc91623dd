"""A copy of Home Assistant beside the real one, on a real bridge."""

import json
from contextlib import asynccontextmanager

import aiohttp
import pytest
from homeassistant.helpers import issue_registry as ir

from custom_components.openhome.common.protocol import SOCKET_PATH, Kind, encode
from custom_components.openhome.devkit import device
from tests.support.devkit_fixtures import ready, start_pairing, until


@pytest.fixture(autouse=True)
def _quick_retries_when_refused(monkeypatch):
    monkeypatch.setattr(device, "IN_USE_RETRY_SECONDS", 0.1)


@asynccontextmanager
async def other_instance(hass, bridge):
    """Another Home Assistant's socket. It answers pings, and `heard` has what else it is sent."""
    token = (await hass.async_add_executor_job(bridge.pairing)).token
    headers = {"Authorization": f"Bearer {token}", "OpenHome-Instance": "other"}
    url = f"wss://{bridge.host}:{bridge.port}{SOCKET_PATH}"
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(url, ssl=False, headers=headers) as socket,
    ):
        socket.heard = []

        async def listen():
            async for frame in socket:
                socket.heard.append(json.loads(frame.data))

        listening = hass.async_create_background_task(listen(), "listen")
        yield socket
        listening.cancel()


def issues(hass):
    return [issue.translation_key for issue in ir.async_get(hass).issues.values()]


async def test_a_copy_does_not_displace_us(hass, devkit, bridge, call, logged):
    async with other_instance(hass, bridge) as copy:
        await until(lambda: copy.closed)
    assert copy.heard == []
    assert (await call("set_alarm", time="07:00"))["offline"] == []
    assert (issues(hass), logged()) == ([], [])


async def test_as_the_copy_we_say_so_and_change_nothing(hass, devkit, bridge, call, state):
    old = (await call("set_alarm", time="07:00"))["alarm"]
    await hass.config_entries.async_unload(devkit.entry.entry_id)
    async with other_instance(hass, bridge) as real:
        await hass.config_entries.async_setup(devkit.entry.entry_id)
        await until(lambda: issues(hass) == ["in_use"])
        response = await call("set_alarm", time="08:00")
        assert response["offline"] == ["media_player.devkit"]
        assert (state("media_player.devkit"), bridge.held) == ("unavailable", {old["id"]})
        await real.send_str(encode(Kind.REPORT, 1))
        await until(lambda: any(message.get("id") == 1 for message in real.heard))
    await ready(hass, devkit.entry)
    await until(lambda: bridge.held == {old["id"], response["alarm"]["id"]} and not issues(hass))


async def test_a_copy_that_is_deleted_leaves_the_real_ones_alarms(hass, devkit, bridge, call):
    """Not even once the real one restarts, and the DevKit is free for a moment."""
    alarm = (await call("set_alarm", time="07:00"))["alarm"]
    await hass.config_entries.async_unload(devkit.entry.entry_id)
    async with other_instance(hass, bridge):
        await hass.config_entries.async_setup(devkit.entry.entry_id)
        await until(lambda: issues(hass) == ["in_use"])
        await hass.config_entries.async_remove(devkit.entry.entry_id)
        await until(lambda: not issues(hass))
    await hass.async_block_till_done(wait_background_tasks=True)
    assert bridge.held == {alarm["id"]}


async def test_pairing_says_that_it_is_in_use(hass, bridge):
    code = (await hass.async_add_executor_job(bridge.pairing)).code
    fields = {"host": bridge.host, "port": bridge.port, "pairing_code": code}
    async with other_instance(hass, bridge) as real:
        step = await hass.config_entries.flow.async_configure(await start_pairing(hass), fields)
        assert (step["errors"], real.closed) == ({"base": "in_use"}, False)


async def test_our_own_dialog_is_no_copy(hass, devkit, bridge):
    step = await hass.config_entries.flow.async_init(
        "openhome", context={"source": "reconfigure", "entry_id": devkit.entry.entry_id}
    )
    fields = {"host": bridge.host, "port": bridge.port}
    step = await hass.config_entries.flow.async_configure(step["flow_id"], fields)
    assert step["reason"] == "reconfigure_successful"
    await ready(hass, devkit.entry)
    assert issues(hass) == []

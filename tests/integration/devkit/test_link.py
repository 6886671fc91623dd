"""The connection: outages, bad messages, questions, and what is left behind."""

import asyncio
import gc
import logging
import signal
import time
from dataclasses import asdict
from datetime import timedelta

import psutil
import pytest
from homeassistant.config_entries import ConfigEntryDisabler, ConfigEntryState
from homeassistant.core import callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util.dt import utcnow
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_fire_time_changed,
)

from custom_components.openhome.common.plans import Plan
from custom_components.openhome.common.protocol import MAX_MESSAGE, Kind
from custom_components.openhome.common.rings import Ring, Rules
from custom_components.openhome.const import DOMAIN
from custom_components.openhome.devkit import (
    ASK_HANDLER,
    SIGNAL_DEVKIT_CHANGED,
    SIGNAL_DEVKIT_RINGS,
    BridgeError,
    DevKit,
    async_devkits,
    client,
)
from custom_components.openhome.devkit.connecting import async_connect
from custom_components.openhome.devkit.errors import EXPLAINED
from custom_components.openhome.devkit.settings import endpoint_of
from tests.support.devkit_fixtures import pair, ready, until

CPU = "sensor.devkit_cpu_usage"


async def test_eight_hours_offline(hass, paired, pi, state, logged):
    changes = async_capture_events(hass, "state_changed")
    await pi.stop()
    await until(lambda: not paired.connected)
    for poll in range(1, 961):
        async_fire_time_changed(hass, utcnow() + timedelta(seconds=30 * poll))
        await asyncio.sleep(0)
    assert (state("media_player.devkit"), len(logged())) == ("unavailable", 1)
    await pi.start()
    await until(lambda: state(CPU) != "unavailable")
    await hass.async_block_till_done()
    shown = [c.data["new_state"].state for c in changes if c.data["entity_id"] == CPU]
    assert (shown, len(logged()), paired.connections) == (["unavailable", "12"], 2, 2)


async def test_it_loads_while_the_real_bridge_is_down(hass, devkit, bridge, state):
    bridge.kill()
    await hass.config_entries.async_reload(devkit.entry.entry_id)
    assert (devkit.entry.state, state(CPU)) == (ConfigEntryState.LOADED, "unavailable")
    await hass.async_add_executor_job(bridge.start)
    await ready(hass, devkit.entry)
    assert 0 <= float(state(CPU)) <= 100


async def test_a_frozen_bridge_is_noticed(hass, bridge, monkeypatch):
    monkeypatch.setattr(client, "HEARTBEAT", 1)
    devkit = await pair(hass, bridge)
    await asyncio.sleep(2.5)
    assert (devkit.connected, devkit.connections) == (True, 1), "pings keep a quiet link up"
    bridge.process.send_signal(signal.SIGSTOP)
    with pytest.raises(BridgeError, match="offline"):
        await devkit.async_request(Kind.REPORT, timeout=60)
    bridge.process.send_signal(signal.SIGCONT)
    await until(lambda: devkit.connected)
    await hass.config_entries.async_unload(devkit.entry.entry_id)


@pytest.mark.parametrize("unanswered", ["hello", "stats"])
async def test_a_bridge_that_never_answers(
    hass, paired, pi, state, logged, monkeypatch, unanswered
):
    monkeypatch.setattr(client, "TIMEOUT", 0.3)
    reply, pi.replies[unanswered] = pi.replies[unanswered], None
    pi.received.clear()
    await hass.config_entries.async_reload(paired.entry.entry_id)
    await until(lambda: len(pi.requests("hello")) >= 3, "new attempts")
    assert state(CPU) == "unavailable"
    assert ["did not answer in time" in line for line in logged()] == [True]
    monkeypatch.setattr(client, "TIMEOUT", 5)
    pi.replies[unanswered] = reply
    await until(lambda: state(CPU) == "12")


async def test_another_machine_at_the_address_gets_no_token(hass, paired, pi, new_pi, caplog):
    caplog.set_level(logging.DEBUG)
    await pi.stop()
    other = await new_pi(pi.port)
    await until(lambda: getattr(paired.coordinator.last_exception, "code", "") == "other_device")
    assert not other.authorizations
    assert not hass.config_entries.flow.async_progress()
    await other.stop()
    await pi.start()
    await until(lambda: paired.connected)


async def test_no_secret_is_logged(hass, pi, caplog):
    caplog.set_level(logging.DEBUG)
    pairing, devkit = pi.pairing(), await pair(hass, pi)
    pi.identity = pi.identity._replace(pairing=pairing._replace(token="0" * 32))
    await pi.sockets[-1].close()
    await until(hass.config_entries.flow.async_progress, "reauthentication")
    error = devkit.coordinator.last_exception
    text = caplog.text + repr([error, error.__cause__, endpoint_of(devkit.entry.data)])
    assert "new pairing code" in str(error)
    assert pairing.token not in text
    assert pairing.code not in text


async def test_another_version_is_a_repair_issue_until_updated(hass, paired, pi):
    key = DOMAIN, f"other_version_{paired.entry.entry_id}"
    pi.version = 2
    await pi.sockets[-1].close()
    await until(lambda: key in ir.async_get(hass).issues)
    pi.version = 1
    await until(lambda: paired.connected)
    assert key not in ir.async_get(hass).issues


async def test_malformed_messages_cost_nothing(hass, paired, pi, logged):
    heard = []
    async_dispatcher_connect(hass, SIGNAL_DEVKIT_RINGS, callback(lambda _, r: heard.extend(r)))
    for frame in ("", '{"v": 1, "ty', "[]", "[" * 100_000, '{"v": "1"}', '{"v": 2, "type": "x"}'):
        await pi.sockets[-1].send_str(frame)
    await pi.sockets[-1].send_bytes(b"\xff\x00")
    await pi.sockets[-1].ping()
    await pi.say("reply", id=99_999)
    await pi.say("news")
    await pi.say("player", player={"volume": "loud"})
    await pi.say("rings", rings=7)
    await pi.say("rings", rings=[{"phase": "?"}, 3, (ring := Ring("a", 1, 1)).to_json()])
    await pi.say("news", padding="x" * (MAX_MESSAGE - 100))
    await paired.async_read()
    assert (heard, paired.connections, paired.player.volume, logged()) == ([ring], 1, 0.5, [])


async def test_an_oversized_message_costs_only_the_connection(paired, pi, logged):
    await pi.say("news", padding="x" * MAX_MESSAGE)
    await until(lambda: paired.connections == 2 and paired.connected)
    assert "too large" in logged()[0]


async def test_an_oversized_request_is_not_sent(paired):
    with pytest.raises(BridgeError, match="too large"):
        await paired.async_request(Kind.QUEUE, padding="x" * MAX_MESSAGE)
    await paired.async_read()
    assert paired.connections == 1


async def test_odd_text_stays_out_of_the_registry(hass, pi):
    pi.hello["model"] = "Pi\ud800\x00" + "x" * 1000
    devkit = await pair(hass, pi)
    assert dr.async_get(hass).async_get(devkit.device_id).model == "Pi" + "x" * 196


async def test_errors_are_explained(paired, pi):
    for error, message in (
        *(({"code": code}, "DevKit") for code in EXPLAINED),
        ({"code": "new", "message": "No {luck}"}, "DevKit could not do that: No {luck}"),
        ("broken", "malformed"),
    ):
        pi.replies["stop"] = {"error": error}
        with pytest.raises(BridgeError) as raised:
            await paired.async_request(Kind.STOP)
        assert message in str(raised.value)


async def test_requests_go_out_in_call_order(paired, pi):
    await asyncio.gather(
        *(paired.async_request(Kind.STOP, n=n, pad="x" * (n % 2 * 500_000)) for n in range(20))
    )
    assert [request["n"] for request in pi.requests("stop")] == list(range(20))


async def test_a_sentence_from_the_real_bridge(hass, devkit, bridge):
    async def echo(asker, text):
        return {"speech": f"{asker.name}: {text}", "understood": True, "follow_up": False}

    hass.data[ASK_HANDLER] = echo
    done = await hass.async_add_executor_job(bridge.command, "ask", "hello there")
    assert done.stdout.strip() == "DevKit: hello there"


async def test_every_request_of_a_bridge_gets_a_reply(hass, paired, pi):
    release = asyncio.Event()

    async def answer(_, text):
        if text == "fail":
            raise RuntimeError
        await release.wait()
        return {"speech": text}

    hass.data[ASK_HANDLER] = answer
    await pi.say("dance", id=0)
    for number, text in enumerate([7, "fail", *["wait"] * 9], 1):
        await pi.say("ask", id=number, text=text)
    refusals = await until(lambda: len(replies := pi.requests("reply")) == 4 and replies)
    codes = {reply["id"]: reply["error"]["code"] for reply in refusals}
    assert codes == {0: "unknown_type", 1: "malformed", 2: "failed", 11: "failed"}
    release.set()
    await until(lambda: [r.get("speech") for r in pi.requests("reply")].count("wait") == 8)


async def test_changes_are_signalled(hass, pi):
    seen = []

    @callback
    def note(devkit):
        now = (devkit in async_devkits(hass), devkit.connected, devkit.player.muted)
        if seen[-1:] != [now]:
            seen.append(now)

    async_dispatcher_connect(hass, SIGNAL_DEVKIT_CHANGED, note)
    devkit = await pair(hass, pi)
    await pi.say("player", player={"muted": True})
    await until(lambda: devkit.player.muted)
    await pi.sockets[-1].close()
    await until(lambda: devkit.connections == 2)
    await hass.config_entries.async_unload(devkit.entry.entry_id)
    loaded, connected = (True, False, False), (True, True, False)
    assert seen == [loaded, connected, (True, True, True), loaded, connected, (False,) * 3]


@pytest.mark.parametrize("how", ["remove", "disable"])
async def test_a_devkit_that_is_let_go_keeps_no_ring(hass, devkit, clock, how):
    entries, endpoint = hass.config_entries, endpoint_of(devkit.entry.data)
    await entries.async_unload(clock.entry_id)
    ring = Ring("orphan", due := time.time() + 600, due)
    await devkit.async_request(
        Kind.QUEUE,
        time=time.time(),
        rules=asdict(Rules()),
        plans=[Plan("orphan").to_json()],
        rings=[ring.to_json()],
    )
    assert (await devkit.async_request(Kind.REPORT))["rings"]
    if how == "remove":
        await entries.async_remove(devkit.entry.entry_id)
    else:
        await entries.async_set_disabled_by(devkit.entry.entry_id, ConfigEntryDisabler.USER)
    async with async_connect(hass, endpoint) as connection:
        assert not (await connection.exchange(Kind.REPORT))["rings"]


async def test_nothing_leaks_over_reloads(hass, devkit, clock):
    async def held_after(reloads):
        for _ in range(reloads):
            await hass.config_entries.async_reload(devkit.entry.entry_id)
            await ready(hass, devkit.entry)
        await hass.async_block_till_done()
        gc.collect()
        return {
            "tasks": len(asyncio.all_tasks()),
            "descriptors": psutil.Process().num_fds(),
            "listeners": sum(hass.bus.async_listeners().values()),
            "objects": sum(type(o) in (DevKit, client.Connection) for o in gc.get_objects()),
        }

    before, after = await held_after(3), await held_after(30)
    assert all(after[kind] <= before[kind] + 3 for kind in before), (before, after)

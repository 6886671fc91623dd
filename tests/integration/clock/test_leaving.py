"""The clock or a DevKit is disabled or deleted, and a real bridge must not ring on alone."""

import asyncio
import signal
import time

import pytest
from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.helpers import issue_registry as ir

from custom_components.openhome.devkit import async_setup, clearing, device
from tests.support.bridge import Bridge
from tests.support.devkit_fixtures import pair, ready, until

FIRST, SECOND = "media_player.devkit", "media_player.devkit_2"
each_way = pytest.mark.parametrize("way", ["disable", "delete"])
each_entry = pytest.mark.parametrize("which", ["clock", "devkit"])


@pytest.fixture(autouse=True)
def _quick_retries(monkeypatch):
    monkeypatch.setattr(device, "RETRY_SECONDS", 0.1)
    monkeypatch.setattr(clearing, "RETRY_SECONDS", 0.1)


@pytest.fixture
def run(hass):
    return hass.async_add_executor_job


@pytest.fixture
async def alarm(devkit, call):
    return (await call("set_alarm", time="07:00", days="daily"))["alarm"]


@pytest.fixture
def entries(devkit, clock):
    return {"clock": clock, "devkit": devkit.entry}


async def leave(hass, entry, way):
    if way == "delete":
        await hass.config_entries.async_remove(entry.entry_id)
    else:
        await hass.config_entries.async_set_disabled_by(entry.entry_id, ConfigEntryDisabler.USER)
    await hass.async_block_till_done()


def issues(hass):
    return [issue.translation_key for issue in ir.async_get(hass).issues.values() if issue.active]


async def rotate(hass, bridge):
    await hass.async_add_executor_job(bridge.command, "pairing-code", "--rotate")
    await until(hass.config_entries.flow.async_progress, "the question for the new code")


@each_way
@each_entry
async def test_a_connected_devkit_is_cleared_and_silenced(
    hass, entries, alarm, bridge, room, call, run, way, which
):
    await call("set_alarm", duration=0)
    await run(room.first_sound)
    await leave(hass, entries[which], way)
    await until(lambda: not bridge.held)
    await run(room.wait_for_silence)
    assert issues(hass) == []


@each_way
@each_entry
async def test_one_that_is_away_is_cleared_on_its_return(
    hass, entries, alarm, devkit, bridge, run, way, which
):
    await run(bridge.kill)
    await until(lambda: not devkit.connected)
    await leave(hass, entries[which], way)
    await until(lambda: issues(hass) == ["alarms_left"])
    assert bridge.held == {alarm["id"]}
    await run(bridge.start)
    await until(lambda: not bridge.held and not issues(hass))


@each_way
async def test_a_restart_before_its_return(hass, entries, alarm, devkit, bridge, run, way):
    await run(bridge.kill)
    await leave(hass, entries["clock"], way)
    await hass.config_entries.async_reload(devkit.entry.entry_id)
    assert issues(hass) == ["alarms_left"]
    await run(bridge.start)
    await until(lambda: not bridge.held and not issues(hass))


async def test_a_new_clock_does_not_adopt_what_the_deleted_one_left(
    hass, entries, alarm, devkit, bridge, call, run
):
    await run(bridge.kill)
    await leave(hass, entries["clock"], "delete")
    flow = await hass.config_entries.flow.async_init("openhome", context={"source": "user"})
    await hass.config_entries.flow.async_configure(flow["flow_id"], {"next_step_id": "alarm_clock"})
    await hass.async_block_till_done()
    new = (await call("set_alarm", time="08:00"))["alarm"]
    await run(bridge.start)
    await until(lambda: new["id"] in bridge.held)
    assert (bridge.held, (await call("get_alarms"))["alarms"]) == ({new["id"]}, [new])
    await until(lambda: not issues(hass))


@each_entry
@pytest.mark.parametrize("away", [False, True])
async def test_enabling_it_again_brings_the_alarms_back(
    hass, entries, alarm, bridge, call, run, which, away
):
    if away:
        await run(bridge.kill)
    await leave(hass, entries[which], "disable")
    await hass.config_entries.async_set_disabled_by(entries[which].entry_id, None)
    if away:
        await run(bridge.start)
    await ready(hass, entries["devkit"])
    other = (await call("set_alarm", time="08:00"))["alarm"]
    await until(lambda: bridge.held == {alarm["id"], other["id"]} and not issues(hass))
    assert alarm in (await call("get_alarms"))["alarms"]


@each_entry
async def test_a_reload_takes_nothing_off(hass, entries, alarm, bridge, which):
    await hass.config_entries.async_unload(entries[which].entry_id)
    await hass.async_block_till_done()
    assert (bridge.held, issues(hass)) == ({alarm["id"]}, [])


@each_way
@each_entry
async def test_one_that_awaits_a_new_code_is_cleared_by_hand(
    hass, entries, alarm, bridge, room, call, run, way, which
):
    await call("set_alarm", duration=0)
    await run(room.first_sound)
    await rotate(hass, bridge)
    await leave(hass, entries[which], way)
    await until(lambda: "alarms_left" in issues(hass))
    await run(room.first_sound, time.time())
    assert (await run(bridge.command, "clear")).returncode == 0
    assert not bridge.held
    await run(room.wait_for_silence)


async def test_one_that_is_paired_again_is_not_cleared(hass, alarm, devkit, bridge, call, run):
    await run(bridge.kill)
    await leave(hass, devkit.entry, "delete")
    await run(bridge.start)
    again = await pair(hass, bridge)
    await until(lambda: bridge.held == {alarm["id"]} and not issues(hass))
    assert (await call("set_alarm", time="08:00"))["offline"] == []
    await hass.config_entries.async_unload(again.entry.entry_id)


async def test_disabled_while_away_and_then_deleted(hass, alarm, devkit, bridge, run):
    await run(bridge.kill)
    for way in ("disable", "delete"):
        await leave(hass, devkit.entry, way)
    await until(lambda: issues(hass) == ["alarms_left"])
    await run(bridge.start)
    await until(lambda: not bridge.held and not issues(hass))


async def test_a_disabled_one_is_still_waited_for_after_a_restart(hass, alarm, devkit, bridge, run):
    await run(bridge.kill)
    await leave(hass, devkit.entry, "disable")
    for task in asyncio.all_tasks():
        if task.get_name().startswith("openhome clear"):
            task.cancel()
    await run(bridge.start)
    async_setup(hass)
    await until(lambda: not bridge.held and not issues(hass))


async def test_one_that_hangs_does_not_hold_up_its_deletion(hass, alarm, devkit, bridge):
    await hass.config_entries.async_unload(devkit.entry.entry_id)
    bridge.process.send_signal(signal.SIGSTOP)
    await leave(hass, devkit.entry, "delete")
    assert issues(hass) == ["alarms_left"]
    bridge.process.send_signal(signal.SIGCONT)
    await until(lambda: not bridge.held and not issues(hass))


async def test_what_is_cleared_by_hand_is_sent_again(hass, alarm, devkit, bridge, run):
    """Home Assistant must not go on believing that the DevKit holds it."""
    assert (await run(bridge.command, "clear")).returncode == 0
    await until(lambda: bridge.held == {alarm["id"]})


@pytest.mark.parametrize("clock_options", [{"speakers": [FIRST], "fallback_speakers": [FIRST]}])
@pytest.mark.parametrize("clock_is", ["loaded", "disabled"])
async def test_a_deleted_default_speaker(hass, clock, devkit, call, clock_is):
    with Bridge() as other:
        second = await pair(hass, other)
        for speakers in ([], [FIRST], [FIRST, SECOND]):
            await call("set_alarm", time="07:00", days="daily", speakers=speakers)
        if clock_is == "disabled":
            await leave(hass, clock, "disable")
        await leave(hass, devkit.entry, "delete")
        await hass.config_entries.async_set_disabled_by(clock.entry_id, None)
        await until(lambda: len(other.held) == 3)
        alarms = (await call("get_alarms"))["alarms"]
        assert [alarm["rings_on"] for alarm in alarms] == [[SECOND]] * 3
        assert repr(FIRST) not in f"{clock.options} {alarms}"
        await hass.config_entries.async_unload(second.entry.entry_id)


async def test_the_default_passes_over_a_disabled_devkit(hass, alarm, devkit):
    with Bridge() as other:
        second = await pair(hass, other)
        await leave(hass, devkit.entry, "disable")
        await until(lambda: other.held == {alarm["id"]})
        await hass.config_entries.async_unload(second.entry.entry_id)

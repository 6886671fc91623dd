"""`openhome-bridge ask`."""

import asyncio
import time
from unittest.mock import patch

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.intent import async_device_supports_timers
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.openhome.clock.devkit_sync import DevKitSync
from tests.support.devkit_fixtures import ready, until


@pytest.fixture
def clock_options():
    return {}


@pytest.fixture
async def asking(new_pi):
    """Returns a DevKit, and a function that asks as its bridge would."""
    await new_pi()
    pi, devkit = await new_pi()

    async def ask(text):
        count = len(pi.requests("reply"))
        await pi.say("ask", id=count + 1, text=text)
        return (await until(lambda: pi.requests("reply")[count:]))[0]

    return devkit, ask


@pytest.fixture
async def household(hass):
    """Returns the runs of a sentence automation."""
    assert await async_setup_component(hass, "conversation", {})
    assert await async_setup_component(
        hass, "input_boolean", {"input_boolean": {"door": {"name": "Door"}}}
    )
    async_expose_entity(hass, "conversation", "input_boolean.door", True)
    automation = {
        "triggers": {"trigger": "conversation", "command": ["open sesame", "list my alarms"]},
        "actions": {"action": "test.ran"},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    return async_mock_service(hass, "test", "ran")


async def test_a_timer_said_to_a_real_bridge_is_heard_and_stopped(hass, devkit, bridge, room, call):
    async def ask(text):
        return (await hass.async_add_executor_job(bridge.command, "ask", text)).stdout

    assert await ask("what alarms do I have") == "You have no alarms.\n"
    asked = time.time()
    await ask("set a timer for 1 second")
    await hass.async_add_executor_job(room.first_sound, asked)
    await ask("stop")
    await hass.async_add_executor_job(room.wait_for_silence)
    await until(lambda: hass.states.is_state("binary_sensor.alarm_clock_ringing", "off"))
    assert [row["label"] for row in (await call("get_alarms"))["history"]] == ["Timer"]


async def test_bare_questions_and_alarms_are_that_devkits(asking, call):
    devkit, ask = asking
    assert (await ask("how hot is it"))["speech"].startswith("DevKit 2 is comfortable")
    assert (await ask("give me the full DevKit snapshot"))["speech"].startswith("DevKit 2: ")
    assert (await ask("set an alarm"))["follow_up"]
    reply = await ask("7 am")
    assert (reply["understood"], reply["follow_up"]) == (True, False)
    assert (await call("get_alarms"))["alarms"][0]["speakers"] == [devkit.player_entity_id]
    assert "needs a signed-in user" in (await ask("make a private note that it rains"))["speech"]


async def test_the_house_is_out_of_reach_by_default(hass, household, asking):
    _, ask = asking
    for said in ("turn on door", "turn on door in 1 second", "open sesame", "", "x" * 501):
        assert not (await ask(said))["understood"], said
    assert (await ask("list my alarms"))["speech"] == "You have no alarms."
    assert (hass.states.get("input_boolean.door").state, household) == ("off", [])


async def test_all_of_assist_can_be_allowed(hass, household, asking):
    devkit, ask = asking
    hass.config_entries.async_update_entry(devkit.entry, options={"full_assist": True})
    await ready(hass, devkit.entry)
    for said in ("turn on door", "open sesame", "list my alarms"):
        assert (await ask(said))["understood"], said
    assert (hass.states.get("input_boolean.door").state, len(household)) == ("on", 2)
    await ask("turn off door in 1 second")
    await until(lambda: hass.states.is_state("input_boolean.door", "off"))
    assert not (await ask("colourless green ideas"))["understood"]
    assert (await ask("how hot is it"))["speech"].startswith("DevKit 2 ")


async def test_cancel_the_timer_is_for_the_one_that_rings(hass, asking, call):
    devkit, ask = asking
    await ask("set a timer for 10 minutes")
    await ask("set a timer for 1 second named eggs")
    await until(lambda: hass.states.is_state("binary_sensor.alarm_clock_ringing", "on"))
    (alarm,) = (await call("get_alarms"))["alarms"]
    assert (alarm["label"], alarm["speakers"]) == ("eggs", [devkit.player_entity_id])
    assert "minutes" in (await ask("how much time is left on the timer"))["speech"]
    assert (await ask("cancel the timer"))["speech"] == "Stopped."
    assert "minutes" in (await ask("how much time is left on the timer"))["speech"]
    await ask("cancel the timer")
    assert "minutes" not in (await ask("how much time is left on the timer"))["speech"]


async def test_a_timer_counts_as_ringing_before_its_devkit_has_confirmed(hass, asking):
    _, ask = asking
    await ask("set a timer for 10 minutes")
    with patch.object(DevKitSync, "async_lagging", lambda *_: asyncio.sleep(0.5, set())):
        await ask("set a timer for 1 second")
        await until(lambda: hass.states.is_state("binary_sensor.alarm_clock_ringing", "on"))
        assert (await ask("cancel the timer"))["speech"] == "Stopped."


async def test_no_timer_is_promised_that_could_not_ring(hass, clock, asking, caplog):
    devkit, ask = asking
    await ask("set a timer for 2 seconds")
    await hass.config_entries.async_unload(clock.entry_id)
    assert not (await ask("set a timer for 5 minutes"))["understood"]
    await until(lambda: "A timer could not ring on DevKit 2" in caplog.text)
    await hass.config_entries.async_unload(devkit.entry.entry_id)
    assert not async_device_supports_timers(hass, devkit.device_id)

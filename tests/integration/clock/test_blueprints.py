"""Each blueprint, run from where the clock has put it."""

from pathlib import Path

import pytest
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service

SPEECH = {"devkit": "media_player.devkit", "voice": "tts.voice"}


@pytest.fixture
async def use(hass, house):
    await hass.async_block_till_done(wait_background_tasks=True)

    async def use_blueprint(name, **inputs):
        config = {"use_blueprint": {"path": f"openhome/{name}.yaml", "input": inputs}}
        assert await async_setup_component(hass, "automation", {"automation": config})
        await hass.async_block_till_done()
        assert [state.state for state in hass.states.async_all("automation")] == ["on"]

    yield use_blueprint
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)


async def test_a_deleted_blueprint_stays_deleted(hass, house, use):
    await use("bedtime_warning")
    (path := Path(hass.config.path("blueprints/automation/openhome/sunrise.yaml"))).unlink()
    await house.restart()
    await hass.async_block_till_done(wait_background_tasks=True)
    assert not path.exists()


@pytest.mark.parametrize(
    ("fields", "interruption", "steps"),
    [
        ({}, None, 20),
        ({}, "light", 3),
        ({}, "cancel", 3),
        ({"message": "Pills"}, None, 0),
        ({"time": "15:00"}, None, 0),
    ],
)
async def test_sunrise(hass, house, use, fields, interruption, steps):
    calls = async_mock_service(hass, "light", "turn_on")
    await use("sunrise", light="light.bed", length={"seconds": 40})
    alarm = await house.set(**{"time": "07:00"} | fields)
    hour = int(alarm["time"][:2]) - 1
    await house.go_to(f"2027-01-05T{hour:02}:59:19")
    await house.wait(6)
    if interruption == "light":
        hass.states.async_set("light.bed", "off")
    elif interruption == "cancel":
        await house.call("cancel_alarm", all=True)
    await house.wait(40)
    levels = [call.data["brightness_pct"] for call in calls]
    assert (len(levels), levels) == (steps, sorted(levels))
    assert steps < 20 or (levels[0], levels[-1]) == (1, 100)


async def test_bedtime_warning(hass, house, use):
    calls = async_mock_service(hass, "persistent_notification", "create")
    await use("bedtime_warning")
    await house.go_to("2027-01-04T22:00:01")
    assert calls == []
    await house.set(time="07:00")
    await house.go_to("2027-01-04T22:06")
    assert [call.data["message"] for call in calls] == ["It has no speaker"]


async def test_bedside_button(hass, speakers, house, use):
    async def press(event):
        await house.wait(1)
        hass.states.async_set("event.button", house.freezer().isoformat(), {"event_type": event})
        await house.settle()
        return sorted(alarm["status"] for alarm in await house.alarms())

    hass.states.async_set("event.button", "unknown")
    await use("bedside_button", button="event.button", speaker="media_player.bedroom")
    for speaker in ("media_player.bedroom", "media_player.kitchen"):
        await house.set(duration=0, speakers=speaker)
    assert await press("initial_press") == ["ringing", "ringing"]
    assert await press("press") == ["ringing", "snoozed"]
    assert await press("long_press") == ["ringing"]


async def test_speak_when(hass, house, use):
    calls = async_mock_service(hass, "tts", "speak")
    condition = [{"condition": "state", "entity_id": "binary_sensor.door", "state": "on"}]
    await use("speak_when", condition=condition, message="The door is open", **SPEECH)
    for state in ("off", "on", "on"):
        hass.states.async_set("binary_sensor.door", state)
        await house.wait(61)
        assert [call.data["message"] for call in calls] == ["The door is open"] * (state == "on")


async def test_speak_on_change(hass, house, use):
    calls = async_mock_service(hass, "tts", "speak")
    await use("speak_on_change", watched="sensor.price", **SPEECH)
    for state in ("unavailable", "20", "{{ 1 + 1 }}", "22"):
        hass.states.async_set("sensor.price", state, {"unit_of_measurement": "ct"})
        await house.wait(1)
    assert [call.data["message"] for call in calls] == ["price: {{ 1 + 1 }} ct"]

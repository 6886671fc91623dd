"""Questions about a DevKit."""

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM

from tests.support.devkit_fixtures import until


async def test_fahrenheit_is_spoken(hass, new_pi, say):
    hass.config.units = US_CUSTOMARY_SYSTEM
    await new_pi()
    assert await say("how hot is the DevKit") == "DevKit is comfortable, at 122 degrees Fahrenheit."


@pytest.mark.parametrize(
    ("readings", "said", "reply"),
    [
        ({"temperature_celsius": None}, "how hot is the DevKit", "DevKit has no such reading."),
        ({"wifi_connected": None}, "is the DevKit on wifi", "DevKit is not on Wi-Fi."),
        ({"wifi_ssid": None}, "is the DevKit on wifi", "DevKit is on Wi-Fi."),
        ({"uptime_seconds": 90000}, "DevKit uptime", "DevKit has been up for 1 day and 1 hour."),
        (
            {"temperature_celsius": 86, "under_voltage": True},
            "is the DevKit healthy",
            "DevKit needs attention: it is too hot and the power supply is too weak.",
        ),
    ],
)
async def test_readings_are_fresh(new_pi, say, readings, said, reply):
    pi, _ = await new_pi()
    pi.readings.update(readings)
    assert await say(said) == reply


async def test_an_offline_devkit_is_said_to_be_offline(new_pi, say):
    pi, devkit = await new_pi()
    await say("wake me at 7")
    await pi.stop()
    await until(lambda: not devkit.connected)
    assert await say("what is the CPU usage") == "DevKit is offline."
    reply = await say("cancel my alarm")
    assert reply.endswith(" DevKit is offline, so it may still ring there as before.")


async def test_which_of_several(hass, new_pi, say):
    (_, first), (_, second) = await new_pi(), await new_pi()
    assert await say("what is the CPU usage") == "Which one: DevKit or DevKit 2?"
    assert "CPU of DevKit 2 " in await say("the second one")
    study = ar.async_get(hass).async_create("Study")
    dr.async_get(hass).async_update_device(
        second.device_id, name_by_user="Jarvis", area_id=study.id
    )
    await hass.async_block_till_done()
    assert (await say("how hot is Jarvis")).startswith("Jarvis is ")
    for answer in ("Jarvis", "the study"):
        await say("what is the CPU usage")
        assert "CPU of Jarvis " in await say(answer)
    assert "CPU of DevKit " in await say("what is the CPU usage", device_id=first.device_id)
    await say("wake me at 7 on Jarvis")
    assert "on Jarvis" in await say("set an alarm for 8 am in the study")

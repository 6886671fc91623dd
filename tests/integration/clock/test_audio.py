"""Speech and own audio that fail or come late, on a real bridge and on other speakers."""

import asyncio
from pathlib import Path

import pytest

from custom_components.openhome.clock import alarm_store, audio_jobs
from custom_components.openhome.clock import risk as risks
from custom_components.openhome.common.tones import render
from tests.support.devkit_fixtures import until
from tests.support.voice import add_voice

BEDROOM = "media_player.bedroom"
anywhere = pytest.mark.parametrize("speaker", ["media_player.devkit", BEDROOM])


@pytest.fixture
async def voice(hass):
    return await add_voice(hass)


@pytest.fixture
def quick_retries(monkeypatch):
    monkeypatch.setattr(audio_jobs, "FIRST_RETRY", 0.1)


@pytest.fixture
def new(call):
    async def set_alarm(**fields):
        return (await call("set_alarm", **{"time": "07:00"} | fields))["alarm"]

    return set_alarm


def risk(hass):
    found = hass.states.get("binary_sensor.alarm_clock_next_alarm_at_risk").attributes
    return found.get("reason") and (found["reason"], found["speaker"], found["alarm_id"])


@pytest.mark.parametrize("error", [RuntimeError, TimeoutError])
async def test_an_engine_that_fails_once(voice, devkit, bridge, new, quick_retries, error):
    voice.once["First"] = error()
    alarms = [await new(message=message) for message in ("First", "Second")]
    await until(lambda: all(bridge.has_audio(alarm, "speech") for alarm in alarms))


async def test_an_engine_that_is_slow_holds_up_only_that_message(hass, voice, devkit, bridge, new):
    released = voice.once["Slow"] = asyncio.Event()
    slow, other = [await new(message=message) for message in ("Slow", "Other")]
    await until(lambda: bridge.has_audio(other, "speech"))
    await until(lambda: risk(hass) == ("audio_missing", "media_player.devkit", slow["id"]))
    released.set()
    await until(lambda: bridge.has_audio(slow, "speech") and not risk(hass))


async def test_many_slow_messages_do_not_hold_up_one_that_is_due(voice, devkit, bridge, new):
    released, slow = asyncio.Event(), []
    for number in range(8):
        voice.once[f"Slow {number}"] = released
        slow.append(await new(time=None, duration=7200, message=f"Slow {number}"))
    soon = await new(time=None, duration=60, message="Soon")
    await until(lambda: bridge.has_audio(soon, "speech"))
    assert voice.asked.index("Soon") < 7
    released.set()
    await until(lambda: all(bridge.has_audio(alarm, "speech") for alarm in slow))


@anywhere
async def test_failed_speech_is_a_risk_until_it_works(
    hass, voice, speakers, devkit, new, quick_retries, speaker
):
    voice.broken = True
    alarm = await new(message="Drink", speakers=speaker)
    await until(lambda: risk(hass) == ("audio_missing", speaker, alarm["id"]))
    voice.broken = False
    await until(lambda: not risk(hass))


@anywhere
async def test_a_message_with_no_engine_is_a_risk(hass, speakers, devkit, new, call, speaker):
    alarm = await new(message="Drink", speakers=speaker)
    await until(lambda: risk(hass) == ("audio_missing", speaker, alarm["id"]))
    await call("update_alarm", alarm_id=alarm["id"], message="")
    await until(lambda: not risk(hass))


@anywhere
@pytest.mark.parametrize("content", [None, b"", b"<html>Not found</html>"])
async def test_own_audio_that_is_missing_or_no_audio(
    hass, speakers, devkit, new, quick_retries, speaker, content
):
    (folder := Path(hass.config.path("www"))).mkdir()
    if content is not None:
        (folder / "own.wav").write_bytes(content)
    alarm = await new(tone="/local/own.wav", speakers=speaker)
    await until(lambda: risk(hass) == ("audio_missing", speaker, alarm["id"]))
    (folder / "draft").write_bytes(render("beeps"))
    (folder / "draft").rename(folder / "own.wav")
    await until(lambda: not risk(hass))


async def test_own_audio_that_goes_is_noticed(
    hass, speakers, clock, new, quick_retries, monkeypatch
):
    monkeypatch.setattr(risks, "REVIEW_EVERY", 0.05)
    monkeypatch.setattr(risks, "_CHECK_AUDIO_EVERY", 0.2)
    await hass.config_entries.async_reload(clock.entry_id)
    (folder := Path(hass.config.path("www"))).mkdir()
    await new(tone="/local/own.wav", speakers=BEDROOM)
    await until(lambda: risk(hass))
    (folder / "own.wav").write_bytes(render("beeps"))
    await until(lambda: not risk(hass))
    (folder / "own.wav").unlink()
    assert (await until(lambda: risk(hass)))[0] == "audio_missing"


async def test_an_address_that_gives_a_web_page(hass, speakers, clock, new, aioclient_mock):
    aioclient_mock.get(page := "http://music.invalid/page", text="<!DOCTYPE html>")
    aioclient_mock.get(radio := "http://music.invalid/radio", text="#EXTM3U")
    await new(time="07:00", tone=radio, speakers=BEDROOM)
    alarm = await new(time="07:00:01", tone=page, speakers=BEDROOM)
    assert await until(lambda: risk(hass)) == ("audio_missing", BEDROOM, alarm["id"])


async def test_audio_that_no_alarm_needs_is_forgotten(hass, voice, devkit, bridge, new, call):
    alarm, store = await new(message="Drink"), alarm_store(hass).path
    await until(lambda: bridge.has_audio(alarm, "speech") and "say:Drink" in store.read_text())
    await call("cancel_alarm", all=True)
    await until(lambda: "Drink" not in store.read_text())

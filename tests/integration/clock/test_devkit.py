"""The clock and a real bridge, with real sound, in real time."""

import shutil
import time
from pathlib import Path
from unittest.mock import patch

import pytest

from custom_components.openhome.clock import alarm_store, async_get_manager
from custom_components.openhome.common.plans import Run
from custom_components.openhome.common.tones import render
from tests.support.audio import Room
from tests.support.bridge import Bridge
from tests.support.devkit_fixtures import pair, until
from tests.support.voice import add_voice

PLAYER = "media_player.devkit"


@pytest.fixture
def run(hass):
    return hass.async_add_executor_job


def view(hass):
    return async_get_manager(hass).state


def risk(hass):
    return hass.states.get("binary_sensor.alarm_clock_next_alarm_at_risk").attributes.get("reason")


async def test_a_confirmation_is_a_promise(hass, devkit, bridge, call):
    response = await call("set_alarm", time="07:00", days="daily")
    (plan,) = bridge.queue["plans"]
    assert (plan["id"], response["offline"], risk(hass)) == (response["alarm"]["id"], [], None)
    assert Run(*plan["runs"][-1]).last > time.time() + 14 * 86_400
    await call("cancel_alarm", all=True)
    assert not bridge.held


async def test_ring_snooze_and_stop_from_either_end(hass, devkit, bridge, room, call, run):
    await call("set_alarm", duration=0)
    await run(room.first_sound)
    await run(bridge.command, "snooze")
    await until(lambda: view(hass).snoozed)
    await call("snooze", duration=1)
    await until(lambda: view(hass).ringing)
    await run(room.first_sound, time.time() + 0.2)
    await call("dismiss")
    await run(room.wait_for_silence)
    (row,) = (await call("get_alarms"))["history"]
    assert (row["outcome"], row["snoozes"], row["speakers"]) == ("dismissed", 2, [PLAYER])


async def test_it_rings_alone_and_is_not_rung_anew(hass, clock, devkit, bridge, room, call, run):
    await call("set_alarm", duration=2)
    await hass.config_entries.async_unload(clock.entry_id)
    await run(room.first_sound)
    await run(bridge.command, "stop")
    await hass.config_entries.async_setup(clock.entry_id)
    await until(lambda: not view(hass).alarms)
    assert hass.states.get("event.alarm_clock_alarm").attributes["event_type"] == "dismissed"
    assert len(view(hass).history) == 1


async def test_a_change_while_it_is_offline_warns_and_is_put_right(hass, devkit, bridge, call, run):
    old = (await call("set_alarm", time="07:00"))["alarm"]
    await run(bridge.kill)
    await until(lambda: risk(hass) == "speaker_offline")
    assert (await call("cancel_alarm", alarm_id=old["id"]))["offline"] == [PLAYER]
    new = (await call("set_alarm", time="08:00"))["alarm"]
    await run(bridge.start)
    await until(lambda: bridge.held == {new["id"]} and risk(hass) is None)


async def test_a_devkit_that_cannot_store_is_a_risk(hass, devkit, bridge, call):
    await call("set_alarm", time="07:00")
    queue = bridge.state / "queue.json"
    queue.unlink()
    (queue / "in the way").mkdir(parents=True)
    with patch("custom_components.openhome.clock.devkit_sync.link._RETRY_AFTER", 0.1):
        assert (await call("set_alarm", time="08:00"))["offline"] == [PLAYER]
        await until(lambda: risk(hass) == "not_stored")
        (queue / "in the way").rmdir()
        queue.rmdir()
        await until(lambda: risk(hass) is None)
    assert len(bridge.held) == 2


async def test_a_damaged_store_empties_no_queue(hass, clock, devkit, bridge, call):
    alarm = (await call("set_alarm", time="07:00"))["alarm"]
    await hass.config_entries.async_unload(clock.entry_id)
    alarm_store(hass).path.write_text("{")
    for _ in range(2):
        await hass.config_entries.async_reload(clock.entry_id)
        await devkit.async_read()
    assert bridge.held == {alarm["id"]}
    await hass.config_entries.async_remove(clock.entry_id)
    assert not bridge.held


@pytest.mark.parametrize("clock_options", [{"fallback_speakers": ["media_player.devkit_2"]}])
async def test_a_second_devkit_as_the_fallback(hass, clock, devkit, bridge, room, call, run):
    with (
        Room() as other_room,
        Bridge(other_room) as other,
        patch("custom_components.openhome.clock.ringing.SILENCE_LIMIT", 2),
    ):
        second = await pair(hass, other)
        await run(room.kill)
        await call("set_alarm", duration=0)
        await run(other_room.first_sound)
        await run(other.command, "stop")
        await until(lambda: view(hass).history and not bridge.held | other.held)
        await hass.config_entries.async_unload(second.entry.entry_id)


@pytest.fixture
async def voice(hass):
    return await add_voice(hass)


async def test_speech_is_fetched_ahead_and_only_once(hass, voice, clock, devkit, bridge, call):
    alarm = (await call("set_alarm", time="07:00", message="Take the {{ pills }}"))["alarm"]
    await until(lambda: bridge.has_audio(alarm, "speech"))
    voice.broken = True
    await hass.config_entries.async_reload(clock.entry_id)
    await call("set_alarm", time="08:00")
    assert bridge.has_audio(alarm, "speech")
    assert voice.said == ["Take the {{ pills }}"]


async def test_audio_that_a_devkit_has_lost_is_sent_again(voice, devkit, bridge, call, run):
    alarm = (await call("set_alarm", time="07:00", message="Drink"))["alarm"]
    await until(lambda: bridge.has_audio(alarm, "speech"))
    await run(bridge.kill)
    shutil.rmtree(bridge.state / "audio")
    await run(bridge.start)
    await until(lambda: bridge.has_audio(alarm, "speech"))


async def test_a_reminder_without_speech_plays_the_tone(devkit, room, call, run, caplog):
    await call("set_alarm", duration=0, message="Drink")
    await run(room.first_sound)
    await until(lambda: "will play a tone" in caplog.text)
    await call("dismiss")


async def test_own_media_reaches_the_devkit_once_it_can_be_read(hass, devkit, bridge, call):
    (folder := Path(hass.config.path("www"))).mkdir()
    with patch("custom_components.openhome.clock.audio_jobs.FIRST_RETRY", 0.1):
        alarm = (await call("set_alarm", time="07:00", tone="/local/own.wav"))["alarm"]
        assert not bridge.has_audio(alarm, "media")
        (folder / "draft").write_bytes(render("beeps"))
        (folder / "draft").rename(folder / "own.wav")
        await until(lambda: bridge.has_audio(alarm, "media"))


async def test_a_reminder_speaks_on_a_media_player(hass, voice, speakers, clock, call):
    await call("set_alarm", duration=0, message="Drink", speakers="media_player.bedroom")
    await until(lambda: speakers["bedroom"].played)
    assert speakers["bedroom"].played[0].startswith("media-source://tts/tts.voice?message=Drink")
    await call("dismiss")

"""Rings on media players and satellites: heard, or passed on, and tidied up after."""

import wave
from io import BytesIO

import pytest
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import async_mock_service

BEDROOM, KITCHEN, HALL = "media_player.bedroom", "media_player.kitchen", "assist_satellite.hall"
OWN = "http://nas.invalid/birds.mp3"


@pytest.fixture
def clock_options():
    return {"fallback_speakers": [KITCHEN], "phone": "mobile_app_phone"}


@pytest.fixture
def phone(hass):
    return async_mock_service(hass, "notify", "mobile_app_phone")


async def test_fade_snooze_and_restore(speakers, house, phone):
    player = speakers["bedroom"]
    player.show(is_volume_muted=True)
    await house.set(duration=0, speakers=BEDROOM, volume=0.8, tone="bells")
    await house.wait(1)
    assert player.played == ["http://ha.invalid:8123/api/openhome/tones/long/bells.wav"]
    assert (player.volume_level, player.is_volume_muted) == (0.48, False)
    await house.wait(32)
    assert player.volume_level == 0.8
    await house.call("snooze", duration=2)
    await house.wait(1)
    assert (player.state, player.volume_level) == ("idle", 0.3)
    await house.wait(3)
    assert player.state == "playing"
    await house.call("dismiss")
    await house.wait(1)
    assert (player.state, player.volume_level, player.is_volume_muted) == ("idle", 0.3, True)
    assert (await house.history())[0]["speakers"] == [BEDROOM]
    assert (speakers["kitchen"].played, phone) == ([], [])


async def test_a_restart_during_a_ring(speakers, house):
    player = speakers["bedroom"]
    await house.set(duration=0, speakers=BEDROOM, volume=0.8)
    await house.wait(2)
    await house.restart()
    await house.wait(2)
    assert player.state == "playing"
    await house.call("dismiss")
    await house.wait(1)
    assert (player.state, player.volume_level) == ("idle", 0.3)


async def test_it_plays_again_and_turns_the_player_back_off(speakers, house):
    player = speakers["bedroom"]
    await player.async_turn_off()
    await house.set(duration=0, speakers=BEDROOM)
    await house.wait(1)
    await player.async_media_stop()
    await house.wait(1)
    assert len(player.played) == 2
    await house.call("dismiss")
    await house.wait(1)
    assert player.state == "off"


async def test_volume_is_restored_once_the_player_is_back(speakers, house):
    player = speakers["bedroom"]
    await house.set(duration=0, speakers=BEDROOM)
    await house.wait(1)
    player.show(available=False)
    await house.call("dismiss")
    await house.wait(12)
    player.show(available=True)
    await house.wait(11)
    assert player.volume_level == 0.3


async def test_two_alarms_on_one_speaker(speakers, house):
    player = speakers["bedroom"]
    await house.set(duration=0, speakers=BEDROOM, tone="bells")
    await house.wait(1)
    second = await house.set(duration=0, speakers=BEDROOM, tone="beeps")
    await house.wait(1)
    await house.call("dismiss", alarm_id=second["id"])
    await house.wait(1)
    assert [address.rpartition("/")[2] for address in player.played] == [
        "bells.wav",
        "beeps.wav",
        "bells.wav",
    ]
    await house.call("dismiss")
    await house.wait(1)
    assert (player.state, player.volume_level) == ("idle", 0.3)


async def test_own_media_that_fails_gives_way_to_the_tone(speakers, house):
    player = speakers["bedroom"]
    player.ignores = OWN.__eq__
    await house.set(duration=0, speakers=BEDROOM, tone=OWN)
    await house.wait(12)
    assert player.played[0] == OWN
    assert player.media_content_id.endswith("sunrise.wav")


@pytest.mark.parametrize("fault", ["idle", "other music", "offline", "busy", "stuck", "dies"])
async def test_silence_calls_the_fallback_and_the_phone(hass, speakers, house, phone, fault):
    player, satellite = speakers["bedroom"], speakers["satellite"]
    player.ignores = lambda _: fault != "dies"
    satellite.busy, satellite.seconds = fault == "busy", 10_000
    player.show(available=fault != "offline", state="playing" if fault == "other music" else "idle")
    await house.set(
        duration=0, speakers=HALL if fault in ("busy", "stuck") else BEDROOM, label="Go"
    )
    await house.wait(3)
    player.show(available=fault not in ("offline", "dies"))
    await house.wait(15)
    assert (speakers["kitchen"].played, phone) == ([], [])
    await house.wait(8)
    assert speakers["kitchen"].state == "playing"
    (notice,) = phone
    snooze, dismiss = notice.data["data"]["actions"]
    assert (notice.data["title"], snooze["title"], dismiss["title"]) == ("Go", "Snooze", "Dismiss")
    for action in ({"action": "OTHER"}, snooze, dismiss, dismiss):
        hass.bus.async_fire("mobile_app_notification_action", action)
        await house.wait(1)
    assert house.happened == ["ringing", "snoozed", "dismissed"]
    assert phone[-1].data["message"] == "clear_notification"
    assert speakers["kitchen"].state == "idle"


async def test_it_keeps_trying_the_speaker_and_the_phone(hass, speakers, house):
    for name in ("bedroom", "kitchen"):
        speakers[name].show(available=False)
    await house.set(duration=0, speakers=BEDROOM)
    await house.wait(25)
    phone = async_mock_service(hass, "notify", "mobile_app_phone")
    await house.wait(30)
    speakers["bedroom"].show(available=True)
    await house.wait(3)
    assert (speakers["bedroom"].state, len(phone)) == ("playing", 1)


async def test_a_satellite_leaves_room_to_speak(speakers, house):
    satellite = speakers["satellite"]
    speakers["hall"].show(is_volume_muted=True)
    await house.set(duration=0, speakers=HALL)
    await house.wait(3.5)
    assert not speakers["hall"].is_volume_muted
    satellite.show("listening")
    await house.wait(4)
    satellite.show("idle")
    await house.wait(2)
    assert (len(satellite.announced), house.ringing) == (1, True)
    await house.wait(25)
    assert len(satellite.announced) > 2
    await house.call("dismiss")
    await house.wait(1)
    assert speakers["hall"].is_volume_muted
    assert (await house.history())[0]["speakers"] == [HALL]
    assert speakers["kitchen"].played == []


async def test_at_risk(hass, speakers, house):
    def reason():
        state = hass.states.get("binary_sensor.alarm_clock_next_alarm_at_risk")
        return state.attributes.get("reason") if state.state == "on" else None

    assert reason() is None
    alarm = await house.set(time="07:00")
    assert reason() == "no_speaker"
    await house.update(alarm, speakers=[BEDROOM, HALL])
    assert reason() is None
    speakers["bedroom"].show(available=False)
    await house.settle()
    assert reason() == "speaker_offline"
    assert (await house.call("skip_alarm", alarm_id=alarm["id"], undo=True))["offline"] == [BEDROOM]
    speakers["bedroom"].show(
        available=True, supported_features=type(speakers["bedroom"].supported_features)(0)
    )
    await house.settle()
    assert reason() == "cannot_play"
    er.async_get(hass).async_remove(BEDROOM)
    await house.settle()
    assert reason() == "speaker_missing"


async def test_alarms_and_options_follow_a_renamed_speaker(hass, speakers, house):
    await house.set(time="07:00", speakers=KITCHEN)
    er.async_get(hass).async_update_entity(KITCHEN, new_entity_id="media_player.galley")
    await house.settle()
    assert (await house.alarms())[0]["speakers"] == ["media_player.galley"]
    assert house.entry.options["fallback_speakers"] == ["media_player.galley"]


async def test_options(hass, speakers, house):
    await house.set(time="07:00")
    step = await hass.config_entries.options.async_init(house.entry.entry_id)
    options = {"speakers": [BEDROOM], "snooze": 5, "fade": 0, "volume": 40, "restore_volume": False}
    await hass.config_entries.options.async_configure(step["flow_id"], options)
    await house.settle()
    await house.go_to("2027-01-05T07:00")
    await house.call("snooze")
    await house.wait(1)
    assert (house.next, speakers["bedroom"].volume_level) == ("2027-01-05T06:05Z", 0.4)


async def test_tones_are_served(clock, hass_client_no_auth):
    client, seconds = await hass_client_no_auth(), {}
    for length in ("short", "long"):
        response = await client.get(f"/api/openhome/tones/{length}/beeps.wav")
        with wave.open(BytesIO(await response.read())) as tone:
            seconds[length] = tone.getnframes() / tone.getframerate()
    assert 0.5 < seconds["short"] < 5 < 30 <= seconds["long"]
    assert (await client.get("/api/openhome/tones/short/other.wav")).status == 404

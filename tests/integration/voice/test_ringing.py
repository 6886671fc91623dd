"""Stopping and snoozing, in a house where others sleep too."""

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.media_player import MediaPlayerEntityFeature
from pytest_homeassistant_custom_component.common import async_mock_service


@pytest.mark.parametrize(("room", "left"), [("bedroom", []), (None, []), ("kitchen", ["ringing"])])
async def test_bare_stop_is_for_a_ring_in_that_room(house, room, left):
    await house.ring("bedroom")
    await house.chat(room)("stop")
    assert await house.alarms("status") == left


async def test_bare_stop_pauses_music_as_before(hass, house):
    pauses = async_mock_service(hass, "media_player", "media_pause")
    house.speakers["kitchen"].show(
        state="playing", supported_features=MediaPlayerEntityFeature.PAUSE
    )
    async_expose_entity(hass, "conversation", "media_player.kitchen", True)
    await house.set(time="07:00")
    await house.chat("kitchen")("stop")
    assert [call.data["entity_id"] for call in pauses] == ["media_player.kitchen"]


async def test_the_wake_word_alone_ends_nothing(house):
    say = house.chat(satellite_id="assist_satellite.hall")
    await house.set(duration=0, speakers="assist_satellite.hall")
    house.speakers["satellite"].show("listening")
    await house.go_to("2027-01-04T20:00:04")
    assert await house.alarms("status") == ["ringing"]
    assert await say("snooze") == "Snoozed for 9 minutes, until 8:09 PM."
    assert await house.alarms("status") == ["snoozed"]


@pytest.mark.parametrize("said", ["stop the alarm", "turn off the alarm", "cancel the alarm"])
@pytest.mark.parametrize("room", ["bedroom", "garage", None])
async def test_a_partners_snooze_is_left_alone(house, room, said):
    await house.ring("kitchen", label="Partner")
    await house.call("snooze")
    await house.ring("bedroom")
    say = house.chat(room)
    assert await say(said) == ("Stopped. That is in Bedroom." if room == "garage" else "Stopped.")
    await say(said)
    await house.go_to("2027-01-04T20:09:01")
    assert await house.alarms("label", "status") == [("Partner", "ringing")]


async def test_my_own_snooze_can_be_stopped(house):
    await house.ring("bedroom")
    say = house.chat("bedroom")
    await say("snooze")
    assert (
        await say("list my alarms") == "You have 1 alarm: today at 8:00 PM (snoozed until 8:09 PM)."
    )
    assert await say("stop the alarm") == "Stopped."
    assert await house.alarms() == []


async def test_from_nowhere_a_snooze_in_a_room_needs_a_yes(house, say):
    await house.set(time="20:01", days="daily")
    await house.go_to("2027-01-04T20:01")
    await say("snooze")
    assert await say("cancel the alarm") == (
        "Nothing is ringing. Stop the alarm for every day at 8:01 PM?"
    )
    await say("yes")
    assert await house.alarms() == ["01-05T20:01"]


@pytest.mark.parametrize(
    ("room", "sentences", "left"),
    [
        ("kitchen", ["stop the alarm"], ["bedroom"]),
        ("garage", ["stop the alarm"], ["bedroom", "kitchen"]),
        ("garage", ["stop the alarm", "the kitchen"], ["bedroom"]),
        ("garage", ["cancel the alarm", "both"], []),
        ("garage", ["stop the alarm in the bedroom"], ["kitchen"]),
        ("kitchen", ["stop all alarms"], []),
        ("kitchen", ["turn off all alarms"], []),
        (None, ["stop"], ["bedroom", "kitchen"]),
        (None, ["stop", "the second one"], ["bedroom"]),
    ],
)
async def test_two_rooms_ring(house, room, sentences, left):
    for name in ("bedroom", "kitchen"):
        await house.set(time="20:01", days="daily", speakers=f"media_player.{name}")
    await house.go_to("2027-01-04T20:01")
    say = house.chat(room)
    for said in sentences:
        await say(said)
    alarms = await house.alarms("status", "speakers", "next")
    assert [at[0].split(".")[1] for status, at, _ in alarms if status == "ringing"] == left
    assert [rings for *_, rings in alarms] == ["01-05T20:01"] * 2


@pytest.mark.parametrize("said", ["turn off the alarm", "cancel the alarm", "delete my alarm"])
async def test_a_sleepers_words_never_cost_tomorrows_alarm(house, say, said):
    await house.set(time="07:00", days="weekdays")
    await house.go_to("2027-01-05T07:00")
    assert await say(said) == "Stopped. It next rings tomorrow at 7:00 AM, in 1 day."
    assert (await say(said)).startswith("Nothing is ringing here. ")
    assert await house.alarms() == ["01-06T07:00"]
    await say("yes")
    assert await house.alarms() in ([], [None])


@pytest.mark.parametrize("said", ["cancel my next alarm", "cancel today's alarm"])
async def test_a_snooze_is_the_next_alarm(house, said):
    await house.set(time="07:00", days="weekdays")
    await house.go_to("2027-01-05T07:00")
    say = house.chat("bedroom")
    await say("snooze")
    await say(said)
    assert await house.alarms() == ["01-06T07:00"]


async def test_a_reminder_is_the_alarm_to_whoever_wants_quiet(house, say):
    await house.ring("bedroom", message="Take the pills")
    await house.set(time="07:00")
    assert await say("turn off the alarm") == "Stopped."
    assert await house.alarms() == ["01-05T07:00"]


async def test_stop_is_for_the_ring_even_after_a_question(house, say):
    await say("set an alarm")
    await house.ring("bedroom")
    assert await say("stop") == "Stopped."

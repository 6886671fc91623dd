"""Setting alarms by voice."""

import asyncio

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er


@pytest.mark.parametrize(
    ("now", "said", "rings", "read_back"),
    [
        ("22:00", "set an alarm at 7", "01-05T07:00", "tomorrow at 7:00 AM, in 9 hours"),
        ("08:00", "set an alarm for 9 tonight", "01-04T21:00", "today at 9:00 PM, in 13 hours"),
        ("08:00", "set an alarm for 12 pm", "01-04T12:00", "today at 12:00 PM, in 4 hours"),
        ("23:30", "set an alarm for 12:30 am", "01-05T00:30", "tomorrow at 12:30 AM, in 1 hour"),
        ("20:00", "set an alarm for 836pm", "01-04T20:36", "today at 8:36 PM, in 36 minutes"),
        ("20:30", "set an alarm for 7.30 a.m.", "01-05T07:30", "tomorrow at 7:30 AM, in 11 hours"),
        ("20:30", "set an alarm for 730 am", "01-05T07:30", "tomorrow at 7:30 AM, in 11 hours"),
        (
            "10:00",
            "alarm 4 pm tomorrow",
            "01-05T16:00",
            "tomorrow at 4:00 PM, in 1 day and 6 hours",
        ),
        ("20:00", "set the alarm for 7 am", "01-05T07:00", "tomorrow at 7:00 AM, in 11 hours"),
        ("01:00", "wake me tomorrow at 7", "01-04T07:00", "today at 7:00 AM, in 6 hours"),
        ("20:00", "set an alarm in 20 minutes", "01-04T20:20", "today at 8:20 PM, in 20 minutes"),
    ],
)
async def test_times_as_people_say_them(house, say, now, said, rings, read_back):
    await house.go_to(f"2027-01-04T{now}")
    assert await say(said) == f"Alarm set for {read_back}."
    assert await house.alarms() == [rings]
    assert not say.result.continue_conversation


@pytest.mark.parametrize(
    ("said", "rule"),
    [
        ("set an alarm for 7 am every day", "every day at 7:00 AM"),
        ("set an alarm for 9 am on weekends", "weekends at 9:00 AM"),
        ("wake me at 7 every Monday and Thursday", "every Monday and Thursday at 7:00 AM"),
        ("set an alarm for 9 am on the 15th of every month", "day 15 of every month at 9:00 AM"),
        ("set an alarm every 90 minutes", "every 90 minutes"),
        ("set an alarm for 9 am every 3 days", "every 3 days at 9:00 AM"),
        ("set an alarm for 7 am every day until Friday", "every day at 7:00 AM until Friday"),
    ],
)
async def test_repeats_are_read_back_and_not_doubled(house, say, said, rule):
    assert (await say(said)).startswith(f"Alarm set for {rule}. It rings ")
    await house.go_to("2027-01-04T20:05")
    assert (await say(said)).startswith(f"You already have the alarm for {rule}. It rings ")
    assert len(await house.alarms()) == 1


@pytest.mark.parametrize(
    ("said", "question"),
    [
        ("set an alarm", "For what time?"),
        ("set an alarm for 8:6:30 p.m.", "I didn't catch the time. What time do you mean?"),
        ("set an alarm for 7 am today", "That time has passed. When do you want it?"),
        ("set alarms for 7 and 7:30", "One time at a time, please. Which do you want first?"),
        ("don't set an alarm for 7", "I've set nothing. What time do you want instead?"),
    ],
)
async def test_it_asks_rather_than_guess(house, say, said, question):
    assert await say(said) == question
    assert (say.intent, say.result.continue_conversation) == ("OpenHomeSetAlarm", True)
    assert await house.alarms() == []
    await say("tomorrow at 6:15 am")
    assert await house.alarms() == ["01-05T06:15"]


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        ("wake me at 7", "set an alarm for 7 am tomorrow", 1),
        ("set an alarm in 20 minutes", "wake me in 20 minutes", 1),
        ("set an alarm for 7 am called Gym", "wake me at 7", 1),
        ("wake me at 7", "set an alarm for 7 am called Gym", 2),
        ("wake me at 7", "set an alarm for 7 am on Friday", 2),
        ("wake me at 7 every day", "wake me at 7", 2),
        ("wake me at 7", "wake me at 7 in the kitchen", 2),
        ("remind me at 7 am to run", "remind me at 7 am to swim", 2),
        ("set an alarm in 30 seconds", "set an alarm in 30 seconds", 2),
    ],
)
async def test_only_the_same_alarm_counts_as_said_twice(house, say, first, second, count):
    await say(first)
    await house.go_to("2027-01-04T20:00:10")
    await say(second)
    assert len(await house.alarms()) == count


async def test_a_repeat_that_ends_within_the_day(house, say):
    reply = await say("set an alarm every 5 minutes for an hour")
    assert reply.startswith("Alarm set for every 5 minutes until today at 9:00 PM. ")


async def test_two_requests_at_once_set_one_alarm(house):
    await asyncio.gather(house.chat()("wake me at 7"), house.chat()("wake me at 7"))
    assert await house.alarms() == ["01-05T07:00"]


@pytest.mark.parametrize("between", ["turn off my alarm", "skip my alarm"])
async def test_saying_a_silenced_alarm_again_brings_it_back(house, say, between):
    for said in ("wake me at 7 on weekdays", between, "wake me at 7 on weekdays"):
        reply = await say(said)
    assert reply == "Alarm set for weekdays at 7:00 AM. It rings tomorrow at 7:00 AM, in 11 hours."
    assert await house.alarms() == ["01-05T07:00"]


async def test_it_rings_where_it_was_said_if_that_is_a_speaker(hass, house):
    await house.chat(satellite_id="assist_satellite.hall")("wake me at 6")
    await house.chat("kitchen")("wake me at 7")
    er.async_get(hass).async_remove("media_player.hall")
    await hass.async_block_till_done()
    await house.chat(satellite_id="assist_satellite.hall")("wake me at 8")
    assert await house.alarms("speakers") == [["media_player.hall"], [], ["assist_satellite.hall"]]


async def test_a_room_rings_on_one_speaker_and_not_on_its_television(hass, house, say):
    er.async_get(hass).async_update_entity("media_player.bedroom", area_id="kitchen")
    house.speakers["bedroom"].show(device_class="tv")
    ar.async_get(hass).async_update("kitchen", aliases={"galley"})
    await say("wake me at 6 in the galley")
    await say("wake me at 7 on the hall speaker")
    assert await house.alarms("speakers") == [["media_player.kitchen"], ["media_player.hall"]]


async def test_a_room_with_no_speaker_gets_no_alarm(house, say):
    assert await say("wake me at 7 in the garage") == "Garage has no speaker, so I've set nothing."
    assert await house.alarms() == []


async def test_an_offline_speaker_is_named(house, say):
    house.speakers["bedroom"].show(available=False)
    for _ in range(2):
        assert (await say("wake me at 7")).endswith(
            " Bedroom speaker is offline, so it may not ring there."
        )


@pytest.mark.parametrize("clock_options", [{}])
async def test_a_house_with_no_speaker_is_warned(house, say):
    assert (await say("wake me at 7")).endswith(" so it will make no sound.")


async def test_a_reminder_without_words_still_speaks(house, say):
    assert await say("remind me at 9 pm") == "Reminder set for today at 9:00 PM, in 1 hour."
    assert await house.alarms("message") == ["This is your reminder."]


async def test_the_users_words_are_never_a_template(house, say):
    words = "{{ 1 + 1 }} {span} %s {0.__class__}"
    await house.set(time="07:00", label=words)
    assert await say("what alarms do I have") == f"You have 1 alarm: tomorrow at 7:00 AM ({words})."


async def test_the_clocks_errors_are_spoken(hass, house, clock, say):
    assert await say("remind me every 10 seconds to blink") == (
        "Repeats must be at least a minute apart."
    )
    await hass.config_entries.async_unload(clock.entry_id)
    assert (await say("wake me up in 20 minutes")).startswith("The alarm clock is not set up.")
    assert say.result.response.error_code == "failed_to_handle"

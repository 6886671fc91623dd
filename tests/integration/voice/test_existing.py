"""Asking about, changing, skipping and cancelling alarms."""

import pytest

WORK, GYM, PILLS = "01-05T06:30", "01-09T09:00", "01-05T19:00"


@pytest.fixture
async def three(house):
    await house.set(time="06:30", days="weekdays", label="Work")
    await house.set(time="09:00", date="2027-01-09", label="Gym")
    await house.set(time="19:00", message="Take the pills", speakers="media_player.kitchen")


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("how many alarms do I have", "You have 2 alarms."),
        ("what are my reminders", "You have 1 reminder: tomorrow at 7:00 PM (Take the pills)."),
        ("what alarms do I have on Thursday", "You have 1 alarm: Thursday at 6:30 AM (Work)."),
        ("do I have an alarm on Sunday", "You have no alarm for Sunday."),
        ("do I have an alarm at 11", "You have no such alarm."),
        ("do I have any reminders in the bedroom", "You have no such reminder."),
        ("list my evening reminders", "You have 1 reminder: tomorrow at 7:00 PM (Take the pills)."),
    ],
)
async def test_questions(three, say, said, reply):
    assert await say(said) == reply


@pytest.mark.parametrize(
    ("sentences", "rings"),
    [
        (["cancel my 9 o'clock alarm"], [WORK, PILLS]),
        (["cancel my pill reminder"], [WORK, GYM]),
        (["cancel my 7 pm alarm"], [WORK, GYM]),
        (["cancel my reminder to take the dog out"], [WORK, PILLS, GYM]),
        (["cancel my last alarm"], [WORK, PILLS]),
        (["cancel my next alarm"], [PILLS, "01-06T06:30", GYM]),
        (["cancel tomorrow's alarm"] * 2, [PILLS, "01-06T06:30", GYM]),
        (["cancel Saturday's alarm"], [WORK, PILLS]),
        (["cancel my alarm on Tuesdays"], [PILLS, "01-06T06:30", GYM]),
        (["cancel my weekday alarm"], [PILLS, GYM]),
        (["don't cancel my gym alarm"], [WORK, PILLS, GYM]),
        (["cancel my alarm"], [WORK, PILLS, GYM]),
        (["cancel my alarm", "the second one"], [WORK, PILLS]),
        (["cancel my alarm", "the 6:30 one"], [PILLS, GYM]),
        (["cancel my alarm", "gym"], [WORK, PILLS]),
        (["cancel my alarm", "yes"], [WORK, PILLS, GYM]),
        (["cancel my alarm", "the fifth one"], [WORK, PILLS, GYM]),
        (["cancel my alarm", "both"], [WORK, PILLS, GYM]),
        (["cancel my alarm", "both", "yes"], [PILLS]),
        (["delete all my alarms"], [WORK, PILLS, GYM]),
        (["delete all my alarms", "no", "yes"], [WORK, PILLS, GYM]),
        (["delete all my alarms", "what time is it", "yes"], [WORK, PILLS, GYM]),
        (["delete all my alarms", "yes"], [PILLS]),
        (["cancel all my alarms this week", "yes"], [PILLS, "01-11T06:30"]),
        (["turn off all my alarms", "yes"], [PILLS, None, None]),
        (["turn off my work alarm", "turn my alarm back on"], [WORK, PILLS, GYM]),
        (["turn off all my alarms", "yes", "turn on all my alarms"], [WORK, PILLS, GYM]),
        (["skip my work alarm"] * 2, [PILLS, "01-06T06:30", GYM]),
        (["skip my work alarm until Friday"], [PILLS, "01-08T06:30", GYM]),
        (["skip my alarm until Friday"], [PILLS, "01-08T06:30", GYM]),
        (["skip my work alarm", "unskip my alarm"], [WORK, PILLS, GYM]),
        (["skip my work alarm", "turn tomorrow's alarm back on"], [WORK, PILLS, GYM]),
        (["change my alarm from 6:30 to 6"], ["01-05T06:00", PILLS, GYM]),
        (["change my reminder to 8"], [WORK, "01-05T20:00", GYM]),
        (["change my gym alarm", "to 10"], [WORK, PILLS, "01-09T10:00"]),
        (["change my alarm to 10", "the last one"], [WORK, PILLS, "01-09T10:00"]),
        (["change my alarm", "to 10", "the last one"], [WORK, PILLS, "01-09T10:00"]),
        (["move my gym alarm to Sunday"], [WORK, PILLS, "01-10T09:00"]),
        (["move my work alarm to Friday"], [WORK, PILLS, GYM]),
        (["move Saturday's alarm to 8"], [WORK, PILLS, "01-09T08:00"]),
        (["make all my alarms ten minutes later"], ["01-05T06:40", PILLS, "01-09T09:10"]),
    ],
    ids=lambda value: "; ".join(map(str, value)),
)
async def test_only_what_was_meant_changes(three, house, say, sentences, rings):
    for said in sentences:
        await say(said)
    assert await house.alarms() == rings


@pytest.mark.parametrize(
    "said",
    [
        "move tomorrow's alarm to 5:30",
        "change my work alarm to 5:30 just for tomorrow",
        "make my next alarm an hour earlier",
    ],
)
async def test_moving_one_ring_keeps_the_rule(three, house, say, said):
    assert await say(said) == "Moved just once, to tomorrow at 5:30 AM, in 9 hours and 30 minutes."
    assert "weekdays at 6:30 AM (Work) (next tomorrow at 5:30 AM)" in await say("list my alarms")


async def test_a_change_into_the_past_asks(house, say):
    await house.set(time="21:00", date="2027-01-04")
    assert await say("change my alarm to 7 am") == "That time has passed. When do you want it?"
    await say("tomorrow")
    assert await house.alarms() == ["01-05T07:00"]


async def test_a_later_day_is_skipped_alone(three, say):
    assert await say("cancel Thursday's alarm") == (
        "Skipping the alarm for Thursday at 6:30 AM (Work). "
        "It next rings tomorrow at 6:30 AM, in 10 hours and 30 minutes."
    )
    assert await say("do I have an alarm on Thursday") == "You have no alarm for Thursday."


async def test_a_yes_covers_only_what_was_asked_about(three, house, say):
    await say("delete all my alarms")
    await house.set(time="05:00")
    assert await say("yes") == "Cancelled 2 alarms."
    assert await house.alarms() == ["01-05T05:00", PILLS]


@pytest.mark.parametrize(
    ("said", "intent", "reply"),
    [
        ("what alarms do I have", "GetAlarms", "You have no alarms."),
        ("cancel my reminder", "CancelAlarm", "You have no reminders."),
        ("change my alarm", "ChangeAlarm", "You have no alarms."),
        ("skip my alarm", "SkipAlarm", "You have no alarms."),
        ("unskip my alarm", "SkipAlarm", "Nothing is being skipped."),
        ("snooze", "SnoozeAlarm", "Nothing is ringing."),
        ("stop the alarm", "StopAlarm", "Nothing is ringing."),
        ("what was my last note", "GetNotes", "You have no notes."),
        ("delete my last note", "DeleteNotes", "You have no notes."),
        ("how hot is the DevKit", "GetStats", "No DevKit is set up."),
    ],
)
async def test_with_nothing_there_the_named_intent_says_so(clock, say, said, intent, reply):
    assert (await say(said), say.intent) == (reply, f"OpenHome{intent}")


async def test_a_long_list_is_cut_short(house, say):
    for minute in range(8):
        await house.set(time=f"07:0{minute}")
    assert (await say("list my alarms")).endswith("tomorrow at 7:04 AM and 3 more.")
    assert (await say("cancel my alarm")).endswith("tomorrow at 7:04 AM or 3 more?")
    assert await say("the last one") == "Cancelled the alarm for tomorrow at 7:04 AM."


async def test_an_alarm_that_is_off_is_not_the_next(house, say):
    await say("wake me at 7 every day")
    await say("turn off my alarm")
    assert await say("list my alarms") == "You have 1 alarm: every day at 7:00 AM (off)."
    for said in ("when is my next alarm", "how long until my alarm"):
        assert await say(said) == "Nothing is due to ring."


async def test_an_alarm_that_speaks_is_not_hidden(house, say):
    await house.set(time="07:00", message="Good morning")
    assert "tomorrow at 7:00 AM" in await say("when is my next alarm")


async def test_what_did_i_miss(house, say):
    await house.set(time="21:00", message="Call Sam")
    await house.go_to("2027-01-04T23:00")
    assert await say("what did I miss") == "You missed 1 reminder: today at 9:00 PM (Call Sam)."
    await house.go_to("2027-01-05T23:00")
    assert await say("what did I miss") == "You haven't missed anything."
    assert "yesterday at 9:00 PM" in await say("did I miss any reminders yesterday")

"""Who can answer a question, and for how long."""

import pytest

from custom_components.openhome.voice.questions import MOST_WAITING


async def test_a_device_answers_in_a_new_conversation(house):
    await house.chat("kitchen")("set an alarm")
    await house.chat("bedroom")("6 am")
    await house.chat()("6:30 am")
    await house.chat("kitchen")("7 am")
    assert await house.alarms() == ["01-05T07:00"]


async def test_another_chat_or_user_cannot_answer(house, say, hass_admin_user):
    await say("set an alarm")
    await house.chat()("6 am")
    await house.chat("kitchen")("set an alarm")
    await house.chat("kitchen")("7 am", hass_admin_user.id)
    assert await house.alarms() == []


@pytest.mark.parametrize(
    ("room", "later", "taken"),
    [("hall", "00:59", True), ("hall", "01:01", False), (None, "04:00", True)],
)
async def test_a_question_expires(house, room, later, taken):
    say = house.chat(room)
    await say("set an alarm")
    await house.go_to(f"2027-01-04T20:{later}")
    await say("7 am")
    assert bool(await house.alarms()) == taken


async def test_only_so_many_questions_wait(house):
    chats = [house.chat() for _ in range(MOST_WAITING + 1)]
    for say in chats:
        await say("set an alarm")
    await chats[0]("6 am")
    await chats[1]("7 am")
    assert await house.alarms() == ["01-05T07:00"]


@pytest.mark.parametrize(
    ("answer", "reply"),
    [
        ("never mind", "Okay, I've changed nothing."),
        ("yes", "For what time?"),
        ("what time is it", "8:00 PM"),
        ("what alarms do I have", "You have no alarms."),
        ("9 pm", "Reminder set for today at 9:00 PM (call Sam), in 1 hour."),
    ],
)
async def test_what_may_follow_a_question(house, say, answer, reply):
    await say("remind me to call Sam")
    assert await say(answer) == reply


async def test_a_time_in_another_zone_is_asked_for_again(house, say):
    assert "here?" in await say("wake me on Friday at 6 am New York time")
    assert await house.alarms() == []
    await say("at noon")
    assert await house.alarms() == ["01-08T12:00"]

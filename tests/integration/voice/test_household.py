"""Conversations in a house that has alarms, judged by what rings afterwards, and where."""

import datetime as dt

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.intent import IntentResponseType

from custom_components.openhome.clock import async_get_manager, moment

DAYS = 14


@pytest.fixture
async def family(hass, house):
    """The bedroom wakes at 06:30 on weekdays. The kitchen is Mia's, who wakes at 07:00."""
    areas = ar.async_get(hass)
    areas.async_update("kitchen", aliases={"Mia's room"})
    await house.set(time="06:30", days="weekdays", label="Work")
    await house.set(time="07:00", days="weekdays", speakers="media_player.kitchen")
    return house


def rings(hass):
    """Those of two weeks, as "bedroom 05 06:30"."""
    state = async_get_manager(hass).state
    end = state.now + dt.timedelta(days=DAYS).total_seconds()
    return {
        f"{speaker.split('.')[1]} {moment(ring.instant):%d %H:%M}"
        for alarm in state.alarms.values()
        for ring in state.occurrences(alarm, state.now, end)
        for speaker in state.speakers_of(alarm)
    }


def on(room, time, *days):
    return {f"{room} {day:02} {time}" for day in days}


def work(*days):
    return on("bedroom", "06:30", *days)


def school(*days):
    return on("kitchen", "07:00", *days)


WEEKDAYS = (5, 6, 7, 8, 11, 12, 13, 14, 15, 18)
NONE = set()


@pytest.mark.parametrize(
    ("room", "sentences", "gone", "new"),
    [
        ("kitchen", ["skip my next alarm"], school(5), NONE),
        ("bedroom", ["skip my alarm on Wednesday and Friday"], work(6, 8), NONE),
        ("bedroom", ["skip my alarm tomorrow and Thursday"], work(5, 7), NONE),
        ("bedroom", ["skip my alarm on Fridays"], work(8, 15), NONE),
        ("bedroom", ["skip my weekday alarm"], work(5), NONE),
        ("bedroom", ["turn off my alarm Wednesday to Friday"], work(6, 7, 8), NONE),
        ("bedroom", ["pause my alarm for a week starting Thursday"], work(7, 8, 11, 12, 13), NONE),
        ("bedroom", ["cancel my alarm just this once"], work(5), NONE),
        ("bedroom", ["delete all my alarms"], work(*WEEKDAYS), NONE),
        ("bedroom", ["delete my alarm, whichever comes up"], NONE, NONE),
        ("bedroom", ["skip my alarm tomorrow", "and Friday too"], work(5, 8), NONE),
        ("bedroom", ["skip Mia's alarm tomorrow"], NONE, NONE),
        ("bedroom", ["skip Mia's alarm tomorrow", "yes"], school(5), NONE),
        ("bedroom", ["skip Tom's alarm tomorrow", "yes"], NONE, NONE),
        ("bedroom", ["skip the alarms in the whole house", "yes"], work(5) | school(5), NONE),
        ("bedroom", ["skip every alarm in the house", "yes"], work(5) | school(5), NONE),
        ("hall", ["skip my alarm tomorrow"], NONE, NONE),
        ("hall", ["skip my alarm tomorrow", "the 7 o'clock one"], school(5), NONE),
        ("bedroom", ["set my alarm to 6"], work(*WEEKDAYS), on("bedroom", "06:00", *WEEKDAYS)),
        ("bedroom", ["set my alarm for 6"], NONE, on("bedroom", "06:00", 5)),
        ("bedroom", ["set my alarm to 9 on Saturday"], NONE, on("bedroom", "09:00", 9)),
        ("bedroom", ["make my alarm 8 on Fridays"], work(8, 15), on("bedroom", "08:00", 8, 15)),
        (
            "bedroom",
            ["starting on the 14th change my alarm to 5"],
            work(14, 15, 18),
            on("bedroom", "05:00", 14, 15, 18),
        ),
        ("bedroom", ["change my alarm to 5 but leave Mondays alone"], NONE, NONE),
        (
            "bedroom",
            ["move my alarm to the kitchen"],
            work(*WEEKDAYS),
            on("kitchen", "06:30", *WEEKDAYS),
        ),
        ("bedroom", ["wake Mia at 9 on Sunday"], NONE, on("kitchen", "09:00", 10)),
        ("bedroom", ["set an alarm for Mia at 9 on Sunday"], NONE, on("kitchen", "09:00", 10)),
        ("bedroom", ["wake me at 9 on Sunday, everyone is out"], NONE, on("bedroom", "09:00", 10)),
        ("bedroom", ["wake me and Mia at 9"], NONE, NONE),
        ("bedroom", ["wake Mia and me at 9"], NONE, NONE),
        ("bedroom", ["skip my alarm and Mia's tomorrow"], NONE, NONE),
        ("bedroom", ["cancel my work alarm that day"], NONE, NONE),
        ("bedroom", ["make my work alarm 5"], work(*WEEKDAYS), on("bedroom", "05:00", *WEEKDAYS)),
        ("bedroom", ["wake me at 9", "set the thermostat to 19"], NONE, on("bedroom", "09:00", 5)),
        ("bedroom", ["wake me at 9", "set the speaker to 10"], NONE, on("bedroom", "09:00", 5)),
        ("bedroom", ["wake Tom at 9 on Sunday"], NONE, NONE),
        ("bedroom", ["wake me at 9 in the attic"], NONE, NONE),
        (
            "hall",
            ["set an alarm for 9 am in the kitchen and the bedroom"],
            NONE,
            on("kitchen", "09:00", 5) | on("bedroom", "09:00", 5),
        ),
        ("bedroom", ["wake me at 9 on Sunday", "no, 9:30"], NONE, on("bedroom", "09:30", 10)),
        (
            "bedroom",
            ["wake me at 9 on Sunday", "I meant Saturday"],
            NONE,
            on("bedroom", "09:00", 9),
        ),
        (
            "bedroom",
            ["wake me at 9 on Sunday", "and another at 10"],
            NONE,
            on("bedroom", "09:00", 10) | on("bedroom", "10:00", 10),
        ),
        (
            "bedroom",
            ["wake me at 5 every day", "not on weekends"],
            NONE,
            on("bedroom", "05:00", *WEEKDAYS),
        ),
        ("bedroom", ["move Thursday's alarm to 5", "no, 5:15"], work(7), on("bedroom", "05:15", 7)),
        (
            "bedroom",
            ["when is my alarm on Friday", "make it 8"],
            work(8),
            on("bedroom", "08:00", 8),
        ),
        ("bedroom", ["wake me at 6:30 on weekdays", "no, 8"], NONE, NONE),
        ("bedroom", ["wake me at 9", "cancel that"], NONE, NONE),
        ("bedroom", ["wake me at 9", "hello", "cancel that"], NONE, on("bedroom", "09:00", 5)),
        ("bedroom", ["delete my alarm", "what time is it", "undo that"], NONE, NONE),
        ("bedroom", ["delete my alarm", "wake me at 9", "undo", "undo"], work(*WEEKDAYS), NONE),
    ],
)
async def test_what_rings_afterwards(hass, family, room, sentences, gone, new):
    before, chat = rings(hass), family.chat(room)
    replies = [await chat(sentence) for sentence in sentences]
    assert (before - rings(hass), rings(hass) - before) == (gone, new), replies


async def test_everywhere_is_one_speaker_in_each_room(hass, family):
    await family.chat("hall")("wake everybody at 9 on Sunday")
    rooms = {ring.split()[0] for ring in rings(hass) if ring.endswith("10 09:00")}
    assert rooms >= {"bedroom", "kitchen"}


async def test_a_person_has_the_room_that_is_their_area(hass, family):
    person = er.async_get(hass).async_get_or_create("person", "person", "tom")
    er.async_get(hass).async_update_entity(person.entity_id, area_id="kitchen")
    hass.states.async_set(person.entity_id, "home", {"friendly_name": "Tom Example"})
    await family.chat("bedroom")("wake Tom at 9 on Sunday")
    assert "kitchen 10 09:00" in rings(hass)


async def test_a_reply_names_the_other_room(family):
    chat = family.chat("bedroom")
    assert (await chat("move the 7 am alarm to 7:15")).endswith("That is in Kitchen.")
    assert (await chat("when is Mia's alarm")).endswith("That is in Kitchen.")
    assert (await chat("turn off Mia's alarm")).startswith("That is in Kitchen. Turn off")
    assert "Kitchen" not in await chat("when is my next alarm")


async def test_only_where_it_was_made_can_a_change_be_undone(hass, family):
    await family.chat("bedroom")("delete my alarm")
    other = family.chat("kitchen")
    await other("undo that")
    assert other.intent is None
    assert await family.chat("bedroom")("undo that") == (
        "I've undone that. You have the alarm for weekdays at 6:30 AM (Work). "
        "It rings tomorrow at 6:30 AM, in 10 hours and 30 minutes."
    )


async def test_a_deleted_note_comes_back(house, call, say):
    await call("write_note", text="buy batteries for the Wi-Fi remote")
    assert "batteries" in await say("delete the note about wifi batteries")
    assert (await call("read_notes"))["notes"] == []
    await say("undo")
    assert len((await call("read_notes", search="remote  BATTERIES"))["notes"]) == 1


async def test_a_tool_that_cancels_some_weekdays_spares_a_one_off(house, tool):
    await house.set(time="04:00")
    assert (await tool("CancelAlarm", on_days=["fri"]))["error"]
    assert await house.alarms() == ["01-05T04:00"]


async def test_a_tool_undoes(house, tool):
    assert (await tool("Undo"))["error"]
    await tool("SetAlarm", time="07:00", places=["Kitchen", "Bedroom"])
    assert await house.alarms("rings_on") == [["media_player.kitchen", "media_player.bedroom"]]
    assert (await tool("Undo"))["speech"].startswith("I've undone that. Cancelled the alarm")
    assert await house.alarms() == []


@pytest.mark.parametrize(
    "sentences",
    [["wake me at 6:30 on weekdays"], ["skip Mia's alarm", "no"], ["don't delete my alarm"]],
)
async def test_a_reply_that_changed_nothing_is_no_action(family, sentences):
    chat = family.chat("bedroom")
    for sentence in sentences:
        await chat(sentence)
    assert chat.result.response.response_type is IntentResponseType.QUERY_ANSWER


@pytest.mark.parametrize(
    ("language", "first", "correction", "undo"),
    [
        ("de", "Weck mich Sonntag um 9", "Nein, lieber um 10", "Mach das rückgängig"),
        ("es", "Despiértame el domingo a las 9", "No, mejor a las 10", "Deshazlo"),
        ("fr", "Réveille-moi dimanche à 9 heures", "Non, plutôt 10 heures", "Annule ça"),
        ("it", "Svegliami domenica alle 9", "Anzi, alle 10", "Annulla"),
        ("nl", "Wek me zondag om 9 uur", "Nee, toch om 10 uur", "Maak dat ongedaan"),
    ],
)
async def test_a_correction_and_its_undoing(house, language, first, correction, undo):
    chat = house.chat("bedroom", language=language)
    for sentence, ring in ((first, "09:00"), (correction, "10:00"), (undo, "09:00")):
        reply = await chat(sentence)
        assert await house.alarms() == [f"01-10T{ring}"], reply

"""Notes by voice."""

import logging

import pytest
from homeassistant.core import Context

NOTES = ["navigate by the stars", "the gate code is 12:34", "buy {milk}"]


@pytest.fixture
def texts(call):
    async def read(**fields):
        return [note["text"] for note in (await call("read_notes", **fields))["notes"]]

    return read


@pytest.mark.parametrize(
    ("sentences", "left"),
    [
        (["delete my last note"], [0, 1]),
        (["delete my last two notes"], [0, 1, 2]),
        (["delete my last two notes", "yes"], [0]),
        (["delete my note about the code"], [0, 2]),
        (["delete my note about the gate"], [0, 1, 2]),
        (["delete my note about the star"], [0, 1, 2]),
        (["delete my note about the star", "yes"], [1, 2]),
        (["delete my note about the car"], [0, 1, 2]),
        (["delete all my notes", "no"], [0, 1, 2]),
        (["delete all my notes", "the first one"], [0, 1, 2]),
        (["delete all my notes", "yes"], []),
    ],
)
async def test_deleting(clock, call, say, texts, sentences, left):
    for text in NOTES:
        await call("write_note", text=text)
    for said in sentences:
        await say(said)
    assert await texts() == [NOTES[index] for index in left]


async def test_a_yes_spares_a_note_written_since(clock, call, say, texts):
    await call("write_note", text="old")
    assert await say("delete all my notes") == "Delete the note “old”?"
    await call("write_note", text="new")
    await say("yes")
    assert await texts() == ["new"]


async def test_a_note_with_no_text_asks_for_it(clock, say, texts):
    assert await say("take a note") == "What should the note say?"
    assert await say("Größe {{ 1 + 1 }} {text}") == "Noted: Größe {{ 1 + 1 }} {text}"
    assert await texts() == ["Größe {{ 1 + 1 }} {text}"]


async def test_a_long_notebook_is_not_read_out_whole(clock, call, say):
    for number in range(7):
        await call("write_note", text=f"note {number} " + "word " * 200 * (number == 6))
    reply = await say("read my notes")
    assert reply.startswith("You have 7 notes. The latest: “note 2”, “note 3”")
    assert reply.endswith("word…”")
    assert len(reply) < 600


async def test_a_private_note_needs_its_user_and_reaches_no_log(
    clock, say, texts, hass_admin_user, hass_read_only_user, caplog
):
    caplog.set_level(logging.INFO)
    logging.getLogger("custom_components.openhome").setLevel(logging.DEBUG)
    said, mine = "make a private note that the ring is in the attic", hass_admin_user.id
    assert "needs a signed-in user" in await say(said)
    say.id = None
    assert await say(said, mine) == "Noted privately."
    assert "attic" in await say("read my private notes", mine)
    say.id = None
    assert await say("read my private notes", hass_read_only_user.id) == "You have no notes."
    assert await texts() == []
    assert await texts(private=True, context=Context(user_id=mine)) == ["the ring is in the attic"]
    logging.getLogger("custom_components.openhome").setLevel(logging.NOTSET)
    assert "attic" not in caplog.text

"""Notebooks through their actions and the to-do list."""

import json
import logging
from pathlib import Path
from unittest.mock import patch

import pytest
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import issue_registry as ir
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.openhome import notes
from custom_components.openhome.notes import Note, Notebook

TODO = "todo.alarm_clock_notes"
SAMPLE = """{"version": 1, "key": "", "data": {"name": "old", "owner": null, "notes": [
  {"id": "a", "created": "2027-01-04T20:00:00+01:00", "text": "Größe 42", "done": true},
  {"id": "b", "created": "2027-01-04T20:01:00+01:00", "key": "units", "value": {"metric": true}}
]}}"""
pytestmark = pytest.mark.usefixtures("clock")


def file_of(hass, name="notes"):
    return Path(hass.config.path(".storage", Notebook(name).key))


def store(hass, name, text):
    file_of(hass, name).parent.mkdir(exist_ok=True)
    file_of(hass, name).write_text(text)


def forget(hass):
    """As after a restart."""
    hass.data[notes._NOTEBOOKS]._recent.clear()  # noqa: SLF001


@pytest.fixture
def texts(call):
    async def read(**query):
        return [n.get("text", n.get("value")) for n in (await call("read_notes", **query))["notes"]]

    return read


async def test_write_read_and_search(hass, call, texts):
    assert await call("read_notes") == {"exists": False, "notes": []}
    written = ["  Größe 42 {{ 1 + 1 }}\n", "the  Gate\tcode", "12:34"]
    for text in written:
        await call("write_note", text=text)
    forget(hass)
    assert await texts() == written
    assert await texts(last=2) == written[1:]
    assert await texts(search="GRÖSSE") == written[:1]
    assert await texts(search="gate code ") == written[1:2]


async def test_a_name_is_only_a_name(hass, call, texts):
    await call("write_note", text="a", notebook="My Diary")
    await call("write_note", text="b", notebook="../../configuration.yaml")
    assert await texts(notebook=" my  DIARY") == await texts(notebook="mydiary") == ["a"]
    folder = Path(hass.config.path())
    assert {path.parent.name for path in folder.rglob("openhome.*")} == {".storage"}
    assert not list(folder.parent.rglob("*configuration*"))


async def test_keys_trimming_and_replacing(call, texts):
    await call("write_note", key="Units", value=None)
    await call("write_note", text="one")
    await call("write_note", key=" units", value={"metric": True})
    (await texts(key="UNITS"))[0]["metric"] = "changed by the caller"
    assert await texts() == ["one", {"metric": True}]
    await call("write_note", text="two", keep_last=2)
    assert await texts() == [{"metric": True}, "two"]
    await call("write_note", text="only", replace=True)
    assert await texts() == ["only"]


async def test_deleting(call, texts):
    first = (await call("write_note", text="a"))["note"]
    await call("write_note", text="b")
    await call("write_note", key="k", value=1)
    assert await call("delete_notes", note_id=first["id"]) == {"deleted": 1}
    assert [await call("delete_notes", key="K") for _ in "12"] == [{"deleted": 1}, {"deleted": 0}]
    assert await texts() == ["b"]
    await call("delete_notes", all=True)
    assert not (await call("read_notes"))["exists"]


@pytest.mark.parametrize(
    ("action", "fields", "key"),
    [
        ("write_note", {}, "note_text_or_key"),
        ("write_note", {"text": "a", "key": "b", "value": 1}, "note_text_or_key"),
        ("write_note", {"key": "b"}, "note_text_or_key"),
        ("write_note", {"text": " "}, "note_empty"),
        ("write_note", {"text": "\ud800"}, "note_not_text"),
        ("write_note", {"text": "x" * 10_001}, "text_too_long"),
        ("write_note", {"key": "k", "value": ["x" * 10_000]}, "text_too_long"),
        ("write_note", {"key": "k", "value": object()}, "note_not_json"),
        ("write_note", {"text": "a", "notebook": "x" * 101}, "text_too_long"),
        ("write_note", {"text": "a", "private": True}, "private_needs_user"),
        ("read_notes", {"private": True}, "private_needs_user"),
        ("delete_notes", {}, "delete_which"),
        ("delete_notes", {"note_id": "other"}, "unknown_note"),
    ],
    ids=range(13),
)
async def test_refusals(call, action, fields, key):
    with pytest.raises(ServiceValidationError) as error:
        await call(action, **fields)
    assert error.value.translation_key == key
    assert not (await call("read_notes"))["exists"]


@pytest.mark.parametrize(
    ("count", "size", "key"), [(9999, 1, "too_many_notes"), (991, 10_000, "notebook_too_large")]
)
async def test_a_full_notebook(hass, call, texts, count, size, key):
    rows = [{"id": f"{n:026}", "created": "x" * 25, "text": "x" * size} for n in range(count - 1)]
    store(hass, "big", json.dumps({"version": 1, "data": {"notes": rows}}))
    for _ in range(2 if size == 1 else 1):
        await call("write_note", notebook="big", text="x" * size)
    with pytest.raises(ServiceValidationError) as error:
        await call("write_note", notebook="big", text="x" * size)
    assert error.value.translation_key == key
    await call("write_note", notebook="big", text="last", keep_last=count)
    assert (await texts(notebook="big"))[-1] == "last"


async def test_a_hundred_notebooks(call, texts):
    for number in range(100):
        await call("write_note", notebook=f"book {number}", text="a")
    with pytest.raises(ServiceValidationError, match="100 shared notebooks"):
        await call("write_note", notebook="one more", text="a")
    await call("write_note", notebook="book 0", text="b")
    assert await texts(notebook="book 0") == ["a", "b"]


async def test_a_private_notebook(hass, call, texts, caplog, hass_admin_user, hass_read_only_user):
    caplog.set_level(logging.DEBUG, "custom_components.openhome")
    mine, theirs = Context(hass_read_only_user.id), Context(hass_admin_user.id)
    await call("write_note", context=mine, text="secret", private=True)
    assert await texts(context=mine, private=True) == ["secret"]
    for context, private in ((theirs, True), (theirs, False), (mine, False)):
        assert not (await call("read_notes", context=context, private=private))["exists"]
    assert hass.states.get(TODO).state == "0"
    ours = [r.getMessage() for r in caplog.records if r.name.startswith("custom_components")]
    assert "secret" not in f"{ours} {hass.states.async_all()}"


async def test_a_failed_write_changes_nothing(hass, call, texts):
    await call("write_note", text="a")
    with (
        patch("tempfile.mkstemp", side_effect=OSError(28, "No space left on device")),
        pytest.raises(HomeAssistantError, match="No space left"),
    ):
        await call("write_note", text="b", replace=True)
    assert await texts() == ["a"]
    forget(hass)
    assert await texts() == ["a"]


async def test_the_stored_sample_opens_whole(hass, call):
    store(hass, "old", SAMPLE)
    assert (await call("read_notes", notebook="Old"))["notes"] == json.loads(SAMPLE)["data"][
        "notes"
    ]


async def test_a_damaged_notebook_is_kept_aside(hass, call, texts):
    await call("write_note", text="fine")
    store(hass, "old", SAMPLE[:-9])
    await call("write_note", notebook="old", text="new")
    (issue,) = ir.async_get(hass).issues.values()
    assert Path(issue.translation_placeholders["path"]).read_text() == SAMPLE[:-9]
    assert (await texts(), await texts(notebook="old")) == (["fine"], ["new"])


async def test_a_newer_notebook_is_left_alone(hass, clock, call):
    store(hass, "notes", newer := SAMPLE.replace('"version": 1', '"version": 2'))
    await hass.config_entries.async_reload(clock.entry_id)
    with pytest.raises(HomeAssistantError, match="newer release"):
        await call("write_note", text="a")
    assert (file_of(hass).read_text(), hass.states.get(TODO).state) == (newer, "unavailable")


async def test_the_todo_list(hass, call, texts):
    async def act(action, **data):
        await hass.services.async_call("todo", action, {"entity_id": TODO, **data}, blocking=True)

    await call("write_note", key="pin", value=7)
    await act("add_item", item="milk")
    await act("update_item", item="milk", rename="oat milk")
    await act("update_item", item="pin: 7", status="completed")
    assert (await texts(), hass.states.get(TODO).state) == ([7, "oat milk"], "1")
    with pytest.raises(ServiceValidationError):
        await act("update_item", item="pin: 7", rename="pin: 8")
    await act("remove_completed_items")
    assert await texts() == ["oat milk"]


@settings(derandomize=True, deadline=None, database=None)
@given(st.text(min_size=1).filter(str.strip))
def check_any_text_comes_back(text):
    note = Note.from_fields({"text": text})
    assert Note.from_record(json.loads(json.dumps(note.describe()))).text == text
    assert notes.searchable(text) in note.folded


async def test_any_text_comes_back():
    check_any_text_comes_back()

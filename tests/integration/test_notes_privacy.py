"""Private notebooks: each user's share, and no copy in the event bus or the recorder."""

import json
from pathlib import Path

import pytest
import voluptuous as vol
from homeassistant.components import recorder
from homeassistant.const import MATCH_ALL
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import intent
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_capture_events
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)
from sqlalchemy import text

from tests.support.users import access_token, add_user

DIARY = {"notebook": "SECRET diary", "private": True}
NOTE = {"text": "SECRET words", **DIARY}


@pytest.fixture
def mock_recorder_before_hass(async_test_recorder):
    """The recorder's fixtures must come before Home Assistant's."""


@pytest.fixture
async def recorded(hass, recorder_mock, clock):
    """Reads all that the events hold, and the recorder's tables."""
    events = async_capture_events(hass, MATCH_ALL)

    def dump():
        with recorder.util.session_scope(hass=hass, read_only=True) as session:
            tables = ("event_data", "states", "state_attributes")
            return [session.execute(text(f"SELECT * FROM {table}")).all() for table in tables]

    async def read():
        await async_wait_recording_done(hass)
        rows = await recorder.get_instance(hass).async_add_executor_job(dump)
        found = f"{[event.data for event in events]} {[list(map(tuple, r)) for r in rows]}"
        assert "openhome" in str([tuple(row) for row in rows[0]])
        return found

    return read


@pytest.fixture
def user(hass):
    return add_user(hass)


def files(hass):
    return [path.read_text() for path in Path(hass.config.path(".storage")).glob("openhome.note*")]


async def test_every_action(recorded, call, user):
    await call("write_note", user, **NOTE)
    await call("write_note", user, key="SECRET key", value={"SECRET": ["SECRET"]}, **DIARY)
    assert len((await call("read_notes", user, search="SECRET", **DIARY))["notes"]) == 2
    assert await call("delete_notes", user, key="SECRET key", **DIARY) == {"deleted": 1}
    await call("undo", user)
    await call("write_note", user, text="shared")
    assert "SECRET" not in await recorded()


@pytest.mark.parametrize("private", ["true", "on", 1])
async def test_other_ways_to_say_private(recorded, call, user, private):
    await call("write_note", user, **NOTE | {"private": private})
    assert (await call("read_notes", user, **DIARY))["exists"]
    assert "SECRET" not in await recorded()


@pytest.mark.parametrize(
    "fields", [{"key": "SECRET"}, {"keep_last": "x"}, {"txt": "SECRET"}, {"text": "SECRET" * 2000}]
)
@pytest.mark.parametrize("signed_in", [True, False])
async def test_a_call_that_fails(recorded, call, user, fields, signed_in):
    await call("get_alarms")
    with pytest.raises((HomeAssistantError, vol.Invalid)):
        await call("write_note", user if signed_in else None, **NOTE | fields)
    assert "SECRET" not in await recorded()


async def test_data_that_is_used_twice(hass, recorded, call, user):
    data = dict(NOTE)
    for blocking in (False, True):
        await hass.services.async_call("openhome", "write_note", data, blocking, user)
        await hass.async_block_till_done()
    notes = (await call("read_notes", user, **DIARY))["notes"]
    assert [note["text"] for note in notes] == [NOTE["text"]] * 2
    assert "SECRET" not in await recorded()


async def test_a_script(hass, recorded, call, user):
    steps = [{"action": "openhome.write_note", "data": NOTE}]
    assert await async_setup_component(hass, "script", {"script": {"jot": {"sequence": steps}}})
    for _ in range(2):
        await hass.services.async_call("script", "jot", blocking=True, context=user)
    notes = (await call("read_notes", user, **DIARY))["notes"]
    assert [note["text"] for note in notes] == [NOTE["text"]] * 2
    assert "SECRET" not in await recorded()


async def test_the_websocket_and_rest(hass, hass_ws_client, hass_client, recorded, call, user):
    assert await async_setup_component(hass, "api", {})
    token = await access_token(hass, user)
    watcher, client = await hass_ws_client(hass), await hass_ws_client(hass, token)
    await watcher.send_json_auto_id({"type": "subscribe_events", "event_type": "call_service"})
    assert (await watcher.receive_json())["success"]
    await client.send_json_auto_id(
        {
            "type": "call_service",
            "domain": "openhome",
            "service": "write_note",
            "service_data": NOTE,
        }
    )
    assert (await client.receive_json())["success"]
    assert "SECRET" not in json.dumps(await watcher.receive_json())
    await (await hass_client(token)).post("/api/services/openhome/write_note", json=NOTE)
    assert len((await call("read_notes", user, **DIARY))["notes"]) == 2
    assert "SECRET" not in await recorded()


async def test_an_intent(hass, recorded, call, user):
    slots = {name: {"value": value} for name, value in NOTE.items()}
    await intent.async_handle(hass, "test", "OpenHomeAddNote", slots, context=user)
    assert (await call("read_notes", user, **DIARY))["exists"]
    assert "SECRET" not in await recorded()


async def test_each_user_has_a_share(hass, clock, call, user):
    for number in range(100):
        await call("write_note", user, text="a", notebook=f"book {number}", private=True)
    with pytest.raises(ServiceValidationError) as error:
        await call("write_note", user, **NOTE)
    assert error.value.translation_key == "too_many_notebooks"
    await call("write_note", user, text="shared")
    await call("write_note", add_user(hass), **NOTE)
    await call("delete_notes", user, notebook="book 0", private=True, all=True)
    await call("write_note", user, **NOTE)
    assert len(files(hass)) == 102


async def test_a_deleted_users_notebooks_go_with_them(hass, clock, call, user):
    await call("write_note", user, **NOTE)
    (path,) = Path(hass.config.path(".storage")).glob("openhome.note*")
    path.with_name(f"{path.name}.damaged.1").write_text(path.read_text()[:-9])
    await call("write_note", user, text="shared")
    await call("write_note", add_user(hass), text="theirs", private=True)
    await hass.auth.async_remove_user(await hass.auth.async_get_user(user.user_id))
    await hass.async_block_till_done()
    assert (len(files(hass)), "SECRET" in str(files(hass))) == (2, False)


@pytest.mark.parametrize("notebook", ["", "  ", None])
@pytest.mark.parametrize("fields", [{"all": True}, {"key": "pin"}])
async def test_an_empty_name_deletes_nothing(clock, call, notebook, fields):
    await call("write_note", key="pin", value=7)
    with pytest.raises((ServiceValidationError, vol.Invalid)):
        await call("delete_notes", notebook=notebook, **fields)
    assert len((await call("read_notes"))["notes"]) == 1

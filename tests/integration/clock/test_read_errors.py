"""A file that the system cannot read just now is not damaged."""

import errno
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest
from homeassistant.config_entries import ConfigEntryState
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir

from tests.integration.test_notes import TODO, forget
from tests.support.users import add_user

each_error = pytest.mark.parametrize("code", [errno.EMFILE, errno.EIO, errno.EACCES])


@contextmanager
def unreadable(name, code=errno.EMFILE):
    real = Path.open

    def fail(path, *arguments, **options):
        if path.name.startswith(f"openhome.{name}"):
            raise OSError(code, "Not just now")
        return real(path, *arguments, **options)

    with patch.object(Path, "open", fail):
        yield


def files(house):
    return {path.name: path.read_text() for path in house.store.parent.glob("openhome.notes*")}


@each_error
async def test_a_notebook(hass, house, call, code):
    await call("write_note", text="milk")
    before = files(house)
    forget(hass)
    with unreadable("notes", code):
        for action, fields in (
            ("read_notes", {}),
            ("write_note", {"text": "tea"}),
            ("delete_notes", {"all": True}),
        ):
            with pytest.raises(HomeAssistantError, match="Not just now"):
                await call(action, **fields)
    assert (files(house), ir.async_get(hass).issues) == (before, {})
    assert len((await call("read_notes"))["notes"]) == 1


async def test_the_folder_of_the_notebooks(house, call):
    with (
        patch.object(Path, "iterdir", side_effect=OSError(errno.EMFILE, "Not just now")),
        pytest.raises(HomeAssistantError, match="Not just now"),
    ):
        await call("write_note", text="milk")
    assert files(house) == {}


async def test_the_todo_list_comes_back_by_itself(hass, house, call):
    await call("write_note", text="milk")
    forget(hass)
    with unreadable("notes"):
        await house.restart()
        await house.go_to("2027-01-04T20:01")
        assert hass.states.get(TODO).state == "unavailable"
    await house.go_to("2027-01-04T20:02")
    assert hass.states.get(TODO).state == "1"


@each_error
async def test_the_alarm_store(hass, house, code):
    alarm = await house.set(time="07:00")
    with unreadable("alarms", code):
        await hass.config_entries.async_reload(house.entry.entry_id)
        assert house.entry.state is ConfigEntryState.SETUP_RETRY
        with pytest.raises(HomeAssistantError):
            await house.set(time="08:00")
    assert not ir.async_get(hass).issues
    await house.go_to("2027-01-04T20:01")
    await hass.async_block_till_done(wait_background_tasks=True)
    assert await house.alarms() == [alarm]


async def test_a_deleted_users_notebook_goes_once_it_can_be_read(hass, house, call):
    await call("write_note", user := add_user(hass), text="secret", private=True)
    forget(hass)
    with unreadable("notes"):
        await hass.auth.async_remove_user(await hass.auth.async_get_user(user.user_id))
        await house.settle()
    await house.go_to("2027-01-04T20:10")
    assert files(house) == {}

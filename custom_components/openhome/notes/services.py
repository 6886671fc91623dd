"""The note actions."""

import logging
from functools import partial
from typing import Any

import probatio
from homeassistant.auth import EVENT_USER_REMOVED
from homeassistant.core import (
    Event,
    HassJob,
    HomeAssistant,
    ServiceCall,
    SupportsResponse,
    callback,
)
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.event import async_call_later

from ..caller import async_get_caller
from ..const import DOMAIN
from ..errors import invalid
from . import Note, Notebook, async_get_notebooks
from .notebooks import DEFAULT_NAME
from .privacy import PrivateFieldsSchema

_LOGGER = logging.getLogger(__name__)

_RETRY_AFTER = 300
_COUNT = probatio.All(probatio.Coerce(int), probatio.Range(min=1))
_WHICH = {"notebook": probatio.Any(None, cv.string), "private": cv.boolean}
_DESCRIBED_IN_LOOP = 200


def _notebook(call: ServiceCall) -> Notebook:
    return Notebook.of(
        call.context, call.data.get("notebook"), private=call.data.get("private", False)
    )


async def _write(call: ServiceCall) -> dict[str, Any]:
    note = await async_get_notebooks(call.hass).async_write(
        await async_get_caller(call.hass, call.context),
        _notebook(call),
        call.data,
        replace_all=call.data.get("replace", False),
        keep_last=call.data.get("keep_last"),
    )
    return {"note": note.describe()}


async def _read(call: ServiceCall) -> dict[str, Any]:
    query = {name: call.data.get(name) or None for name in ("search", "key", "last")}
    caller = await async_get_caller(call.hass, call.context)
    notes = await async_get_notebooks(call.hass).async_read(caller, _notebook(call), **query)
    rows = map(Note.describe, notes or ())
    many = len(notes or ()) > _DESCRIBED_IN_LOOP
    described = await call.hass.async_add_executor_job(list, rows) if many else list(rows)
    return {"exists": notes is not None, "notes": described}


async def _delete(call: ServiceCall) -> dict[str, Any]:
    notebooks, notebook = async_get_notebooks(call.hass), _notebook(call)
    if sum(bool(call.data.get(name)) for name in ("note_id", "key", "all")) != 1:
        raise invalid("delete_which")
    # A template that came out empty must not cost the default notebook.
    if not (call.data.get("notebook", DEFAULT_NAME) or "").strip():
        raise invalid("note_empty", field="notebook")
    caller = await async_get_caller(call.hass, call.context)
    if call.data.get("all"):
        return {"deleted": await notebooks.async_delete_all(caller, notebook)}
    if key := call.data.get("key"):
        note_ids = [note.id for note in await notebooks.async_read(caller, notebook, key=key) or ()]
    else:
        note_ids = [call.data["note_id"]]
    if note_ids:
        await notebooks.async_delete(caller, notebook, note_ids)
    return {"deleted": len(note_ids)}


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register the actions, and have private notebooks go with their user."""
    content = {"text": cv.string, "key": cv.string, "value": cv.match_all}
    for name, handler, fields in (
        ("write_note", _write, {**content, "replace": cv.boolean, "keep_last": _COUNT}),
        ("read_notes", _read, {"search": cv.string, "key": cv.string, "last": _COUNT}),
        ("delete_notes", _delete, {"note_id": cv.string, "key": cv.string, "all": cv.boolean}),
    ):
        schema = {probatio.Optional(key): kind for key, kind in {**_WHICH, **fields}.items()}
        responds = SupportsResponse.ONLY if handler is _read else SupportsResponse.OPTIONAL
        hass.services.async_register(DOMAIN, name, handler, PrivateFieldsSchema(schema), responds)

    async def user_removed(event: Event, _retried_at: object = None) -> None:
        try:
            await async_get_notebooks(hass).async_remove_user(event.data["user_id"])
        except HomeAssistantError as error:
            _LOGGER.warning("A deleted user's notebooks will be deleted later: %s", error)
            retry = HassJob(partial(user_removed, event), cancel_on_shutdown=True)
            async_call_later(hass, _RETRY_AFTER, retry)

    hass.bus.async_listen(EVENT_USER_REMOVED, user_removed)

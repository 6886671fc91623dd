"""Takes the alarms off a DevKit that Home Assistant can no longer stop or edit them on."""

import asyncio
from dataclasses import asdict
from typing import Any, Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.util.hass_dict import HassKey

from ..common.protocol import Kind
from ..common.rings import Rules
from ..const import DOMAIN, EntryKind, kind_of
from .client import LinkError
from .connecting import async_connect, async_time_fields
from .settings import endpoint_of

CONF_ORPHANED: Final = "orphaned_queue"
"""In a DevKit's entry: it holds the alarms of a deleted clock, which a new one must not adopt."""
EMPTY_QUEUE: Final[dict[str, Any]] = {"rules": asdict(Rules()), "keep": []}
RETRY_SECONDS = 10.0
_FIRST_TRY_SECONDS = 5
_RETRIES: HassKey[dict[str, asyncio.Task[None]]] = HassKey(f"{DOMAIN}_clearing")
_HOPELESS = ("invalid_auth", "other_version")


@callback
def async_has_clock(hass: HomeAssistant) -> bool:
    """Whether there is an alarm clock that is not disabled, even if it fails to load."""
    entries = hass.config_entries.async_entries(DOMAIN, False, False)
    return any(kind_of(entry) is EntryKind.CLOCK for entry in entries)


@callback
def async_report_uncleared(hass: HomeAssistant, entry: ConfigEntry, name: str) -> None:
    """Raise the issue that says how to clear a DevKit by hand."""
    ir.async_create_issue(
        hass,
        DOMAIN,
        _issue_id(entry),
        is_fixable=True,
        is_persistent=True,
        severity=ir.IssueSeverity.WARNING,
        translation_key="alarms_left",
        translation_placeholders={"name": name},
    )


@callback
def async_stop_clearing(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """The DevKit is cleared, or its alarms are looked after again."""
    ir.async_delete_issue(hass, DOMAIN, _issue_id(entry))
    if task := hass.data.get(_RETRIES, {}).pop(entry.unique_id or "", None):
        task.cancel()


async def async_clear_unloaded(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Clear a disabled or deleted DevKit now or, while Home Assistant runs, when it returns."""
    async_stop_clearing(hass, entry)
    if (code := await _async_try(hass, entry)) is not None:
        async_report_uncleared(hass, entry, entry.title)
        if code not in _HOPELESS:
            _retry(hass, entry)


@callback
def async_resume_clearing(hass: HomeAssistant) -> None:
    """After a restart, go on with the disabled DevKits that were not reached."""
    for entry in hass.config_entries.async_entries(DOMAIN):
        if entry.disabled_by and ir.async_get(hass).async_get_issue(DOMAIN, _issue_id(entry)):
            _retry(hass, entry)


def _issue_id(entry: ConfigEntry) -> str:
    return f"alarms_left_{entry.unique_id}"


def _retry(hass: HomeAssistant, entry: ConfigEntry) -> None:
    async def retry() -> None:
        code: str | None = ""
        while code is not None and code not in _HOPELESS:
            await asyncio.sleep(RETRY_SECONDS)
            code = await _async_try(hass, entry)
        if code is None:
            async_stop_clearing(hass, entry)

    task = hass.async_create_background_task(retry(), f"{DOMAIN} clear {entry.title}")
    hass.data.setdefault(_RETRIES, {})[entry.unique_id or ""] = task


async def _async_try(hass: HomeAssistant, entry: ConfigEntry) -> str | None:
    """The code of the failure, if any. A queue that another Home Assistant serves is its own."""
    try:
        async with (
            asyncio.timeout(_FIRST_TRY_SECONDS),
            async_connect(hass, endpoint_of(entry.data)) as connection,
        ):
            await connection.exchange(Kind.QUEUE, **async_time_fields(hass, None), **EMPTY_QUEUE)
    except TimeoutError:
        return "timeout"
    except LinkError as error:
        return None if error.code == "in_use" else error.code
    return None

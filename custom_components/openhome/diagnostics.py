"""What a user can attach to a bug report: no secret, and nothing that locates the house."""

from dataclasses import asdict
from typing import Any

from homeassistant.components.diagnostics.util import async_redact_data
from homeassistant.config_entries import ConfigEntry, ConfigEntryState
from homeassistant.const import CONF_HOST, CONF_TOKEN
from homeassistant.core import HomeAssistant

from .clock import async_get_diagnostics
from .const import CONF_KIND, EntryKind, kind_of
from .devkit import DevKit
from .devkit.settings import CONF_FINGERPRINT

# The name of a Bluetooth output holds its address.
_PRIVATE = {CONF_FINGERPRINT, CONF_HOST, CONF_TOKEN, "audio_output", "wifi_ssid"}


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: ConfigEntry
) -> dict[str, Any]:
    """Describe one entry."""
    kind = kind_of(entry)
    if kind is EntryKind.LINN or entry.state is not ConfigEntryState.LOADED:
        return {CONF_KIND: kind, "state": entry.state.value}
    if kind is EntryKind.CLOCK:
        return await async_get_diagnostics(entry.runtime_data)
    devkit: DevKit = entry.runtime_data
    error = devkit.coordinator.last_exception
    found = {
        "data": dict(entry.data),
        "options": dict(entry.options),
        "connected": devkit.connected,
        "connections": devkit.connections,
        "last_error": getattr(error, "translation_key", None),
        "bridge": devkit.hello and asdict(devkit.hello),
        "player": asdict(devkit.player),
        "readings": devkit.readings and devkit.readings.to_json(),
    }
    return async_redact_data(found, _PRIVATE)

"""DevKits: their config entries, and what the clock and the voice code may use."""

import asyncio

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback

from ..const import DOMAIN, EntryKind, kind_of
from ..timekeeper import async_get_timekeeper
from . import stats
from .clearing import CONF_ORPHANED, async_clear_unloaded, async_resume_clearing
from .device import (
    SIGNAL_DEVKIT_CHANGED,
    SIGNAL_DEVKIT_RINGS,
    SIGNAL_DEVKIT_STEPPED,
    DevKit,
    DevKitEntry,
    async_devkits,
)
from .errors import BridgeError
from .questions import ASK_HANDLER
from .repairs import Repairs, Trouble

__all__ = [
    "ASK_HANDLER",
    "SIGNAL_DEVKIT_CHANGED",
    "SIGNAL_DEVKIT_RINGS",
    "SIGNAL_DEVKIT_STEPPED",
    "BridgeError",
    "DevKit",
    "DevKitEntry",
    "async_devkits",
    "async_orphan_queues",
    "async_remove_entry",
    "async_setup",
    "async_setup_entry",
    "async_unload_entry",
]

PLATFORMS = [Platform.BINARY_SENSOR, Platform.BUTTON, Platform.MEDIA_PLAYER, Platform.SENSOR]


@callback
def async_setup(hass: HomeAssistant) -> None:
    """Register the action, and go on with what a restart has interrupted."""
    stats.async_setup_services(hass)
    async_resume_clearing(hass)


async def async_setup_entry(hass: HomeAssistant, entry: DevKitEntry) -> bool:
    """Load without waiting for the bridge: Home Assistant's own retries back off for minutes."""
    entry.runtime_data = DevKit(hass, entry)
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    entry.runtime_data.async_start()
    return True


async def async_unload_entry(hass: HomeAssistant, entry: DevKitEntry) -> bool:
    """Disconnect. The DevKit keeps its rings, unless the user has disabled it."""
    if unloaded := await hass.config_entries.async_unload_platforms(entry, PLATFORMS):
        await entry.runtime_data.async_stop()
        if entry.disabled_by:
            await async_remove_entry(hass, entry)
    return unloaded


async def async_remove_entry(hass: HomeAssistant, entry: DevKitEntry) -> None:
    """Empty the bridge's queue, or it would ring on for alarms that nobody can edit."""
    Repairs(hass, entry).clear(*Trouble)
    async_get_timekeeper(hass).forget(entry.unique_id or "")
    await async_clear_unloaded(hass, entry)


async def async_orphan_queues(hass: HomeAssistant) -> None:
    """Clear every DevKit of a clock that is being deleted, each as soon as it can be reached."""
    for entry in hass.config_entries.async_entries(DOMAIN, False):
        if kind_of(entry) is EntryKind.DEVKIT:
            hass.config_entries.async_update_entry(entry, data=entry.data | {CONF_ORPHANED: True})
    await asyncio.gather(*(devkit.async_clear() for devkit in async_devkits(hass)))

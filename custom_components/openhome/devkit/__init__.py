"""DevKits: their config entries, and what the clock and the voice code may use."""

import asyncio
import logging
import time
from dataclasses import asdict

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession

from ..common.protocol import Kind
from ..common.rings import Rules
from .client import LinkError, connect
from .device import (
    ASK_HANDLER,
    SIGNAL_DEVKIT_CHANGED,
    SIGNAL_DEVKIT_RINGS,
    DevKit,
    DevKitEntry,
    async_devkits,
)
from .errors import BridgeError
from .repairs import Repairs, Trouble
from .settings import endpoint_of
from .stats import async_setup_services

__all__ = [
    "ASK_HANDLER",
    "SIGNAL_DEVKIT_CHANGED",
    "SIGNAL_DEVKIT_RINGS",
    "BridgeError",
    "DevKit",
    "DevKitEntry",
    "async_devkits",
    "async_remove_entry",
    "async_setup_entry",
    "async_setup_services",
    "async_unload_entry",
]

_LOGGER = logging.getLogger(__name__)

PLATFORMS = [Platform.BINARY_SENSOR, Platform.BUTTON, Platform.MEDIA_PLAYER, Platform.SENSOR]
_FAREWELL_SECONDS = 5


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
    try:
        async with (
            asyncio.timeout(_FAREWELL_SECONDS),
            connect(async_get_clientsession(hass), endpoint_of(entry.data)) as connection,
        ):
            await connection.exchange(Kind.QUEUE, time=time.time(), rules=asdict(Rules()), keep=[])
    except LinkError, TimeoutError:
        _LOGGER.warning(
            "Could not take the alarms off %s, so it may still ring for those it holds. "
            "To prevent that, run `openhome-bridge uninstall` on it",
            entry.title,
        )

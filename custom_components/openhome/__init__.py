"""OpenHome for Home Assistant: DevKits, an alarm clock and notebooks, all by voice."""

from collections.abc import Awaitable, Callable

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

from . import card, clock, devkit, linn, undo
from .const import DOMAIN, EntryKind, kind_of
from .notes import services as note_services
from .voice import setup as voice

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)

type _ByKind[T] = dict[EntryKind, Callable[[HomeAssistant, ConfigEntry], Awaitable[T]]]

_SETUP: _ByKind[bool] = {
    EntryKind.CLOCK: clock.async_setup_entry,
    EntryKind.DEVKIT: devkit.async_setup_entry,
    EntryKind.LINN: linn.async_setup_entry,
}
_UNLOAD: _ByKind[bool] = {
    EntryKind.CLOCK: clock.async_unload_entry,
    EntryKind.DEVKIT: devkit.async_unload_entry,
    EntryKind.LINN: linn.async_unload_entry,
}
_REMOVE: _ByKind[None] = {
    EntryKind.CLOCK: clock.async_remove_entry,
    EntryKind.DEVKIT: devkit.async_remove_entry,
}


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register what exists once, whatever the entries."""
    clock.async_setup_services(hass)
    note_services.async_setup_services(hass)
    undo.async_setup_services(hass)
    devkit.async_setup(hass)
    linn.async_setup_services(hass)
    voice.async_setup(hass)
    hass.http.register_view(clock.ToneView)
    await card.async_setup(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Set up the clock, a DevKit or a Linn player."""
    return await _SETUP[kind_of(entry)](hass, entry)


async def async_unload_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Unload it."""
    return await _UNLOAD[kind_of(entry)](hass, entry)


async def async_remove_entry(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Delete what it leaves behind."""
    if remove := _REMOVE.get(kind_of(entry)):
        await remove(hass, entry)

"""What counts as a speaker, and which ones belong to a device or a room."""

from collections.abc import Iterable

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback, split_entity_id
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN, EntryKind, kind_of
from ..errors import invalid
from .house import async_exists

SPEAKER_DOMAINS = (Platform.MEDIA_PLAYER.value, Platform.ASSIST_SATELLITE.value)


@callback
def async_check_speakers(hass: HomeAssistant, speakers: Iterable[str]) -> None:
    """Refuse what is no speaker. One that is merely offline is fine."""
    for entity_id in speakers:
        if entity_id.partition(".")[0] not in SPEAKER_DOMAINS:
            raise invalid("not_a_speaker", speaker=entity_id[:100])
        if not async_exists(hass, entity_id):
            raise invalid("unknown_speaker", speaker=entity_id[:100])


@callback
def async_devkit_speakers(hass: HomeAssistant) -> tuple[str, ...]:
    """The DevKits' media players, oldest first, whether or not they are loaded just now."""
    return tuple(
        entity.entity_id
        for entry in hass.config_entries.async_entries(DOMAIN, False, False)
        if kind_of(entry) is EntryKind.DEVKIT
        for entity in er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
        if entity.domain == Platform.MEDIA_PLAYER
    )


@callback
def async_deleted_speakers(hass: HomeAssistant) -> set[str]:
    """The media players of ours that have been deleted, and whose ids nothing else has taken."""
    return {
        entity.entity_id
        for entity in er.async_get(hass).deleted_entities.values()
        if (entity.platform, entity.domain) == (DOMAIN, Platform.MEDIA_PLAYER)
        and not er.async_get(hass).async_get(entity.entity_id)
    }


@callback
def async_player_of(hass: HomeAssistant, speaker: str) -> str | None:
    """The media player that sets a speaker's volume: itself, or the one in the same device."""
    if split_entity_id(speaker)[0] == Platform.MEDIA_PLAYER:
        return speaker
    registry = er.async_get(hass)
    if not (entry := registry.async_get(speaker)) or not entry.device_id:
        return None
    siblings = er.async_entries_for_device(registry, entry.device_id)
    return next((e.entity_id for e in siblings if e.domain == Platform.MEDIA_PLAYER), None)


@callback
def async_speaker_name(hass: HomeAssistant, speaker: str) -> str:
    """What the user calls it."""
    return state.name if (state := hass.states.get(speaker)) else speaker

"""Where a sentence was said, and which speakers a room or a name stands for."""

from collections.abc import Iterable
from typing import NamedTuple

from homeassistant.components.media_player import MediaPlayerDeviceClass, MediaPlayerEntityFeature
from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_SUPPORTED_FEATURES,
    STATE_UNAVAILABLE,
    Platform,
)
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from ..clock import SPEAKER_DOMAINS
from ..devkit import async_devkits
from ..text import fold

# The second is AssistSatelliteEntityFeature.ANNOUNCE; importing it would load the voice pipeline.
_NEEDED = {Platform.MEDIA_PLAYER.value: MediaPlayerEntityFeature.PLAY_MEDIA, "assist_satellite": 1}


class Spot(NamedTuple):
    """A device and its room, as far as they are known."""

    device_id: str | None = None
    area_id: str | None = None

    def is_near(self, other: Spot) -> bool:
        return any(mine and mine == theirs for mine, theirs in zip(self, other, strict=True))


@callback
def async_spot(hass: HomeAssistant, entity_id: str | None, device_id: str | None = None) -> Spot:
    """Where an entity is or, without one, a device."""
    area_id = None
    if entity_id and (entity := er.async_get(hass).async_get(entity_id)):
        device_id, area_id = entity.device_id, entity.area_id
    if not area_id and device_id and (device := dr.async_get(hass).async_get(device_id)):
        area_id = dr.async_get_effective_area_id(hass, device)
    return Spot(device_id, area_id)


@callback
def async_any_near(hass: HomeAssistant, spot: Spot, speakers: Iterable[str]) -> bool:
    """Whether one of the speakers is that device, or in its room."""
    return any(spot.is_near(async_spot(hass, speaker)) for speaker in speakers)


@callback
def async_speakers_at(hass: HomeAssistant, place: str) -> list[str] | None:
    """The speakers of a room, or those of that name; None if there is no such place."""
    areas, name = ar.async_get(hass), fold(place)
    states = hass.states.async_all(SPEAKER_DOMAINS)
    if area := areas.async_get_area_by_name(place) or next(
        iter(areas.async_get_areas_by_alias(place)), None
    ):
        return [s.entity_id for s in states if async_spot(hass, s.entity_id).area_id == area.id]
    players = [kit.player_entity_id for kit in async_devkits(hass) if fold(kit.name) == name]
    named = [state.entity_id for state in states if name in (fold(state.name), state.entity_id)]
    return list(filter(None, players)) or named or None


@callback
def async_own_speaker(hass: HomeAssistant, spot: Spot, satellite_id: str | None) -> str | None:
    """The speaker of the device that was spoken to, if it has one."""
    entities = er.async_entries_for_device(er.async_get(hass), spot.device_id or "")
    speakers = [entity.entity_id for entity in entities if entity.domain in SPEAKER_DOMAINS]
    return async_best_speaker(hass, filter(None, (*speakers, satellite_id)), spot)


@callback
def async_best_speaker(hass: HomeAssistant, speakers: Iterable[str], spot: Spot) -> str | None:
    """The one that is likeliest to be heard. A whole room would include its television."""
    devkits = {devkit.player_entity_id for devkit in async_devkits(hass)}

    def rank(state: State) -> tuple[bool, ...]:
        return (
            state.state != STATE_UNAVAILABLE,
            bool(spot.device_id) and async_spot(hass, state.entity_id).device_id == spot.device_id,
            state.entity_id in devkits,
            state.attributes.get(ATTR_DEVICE_CLASS) != MediaPlayerDeviceClass.TV,
            state.state != "off",
            # A satellite cannot announce while it listens; its own player can play on.
            state.domain == Platform.MEDIA_PLAYER,
        )

    states = filter(None, map(hass.states.get, speakers))
    able = (state for state in states if state.entity_id in devkits or _can_play(state))
    return best.entity_id if (best := max(able, key=rank, default=None)) else None


def _can_play(state: State) -> bool:
    """Many players list their features only while they are on."""
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
    return bool(features & _NEEDED.get(state.domain, 0)) or state.state == "off"

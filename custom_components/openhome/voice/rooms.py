"""Where a sentence was said, and which speakers a room or a name stands for."""

import re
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
def async_speakers_by_room(hass: HomeAssistant) -> dict[str | None, list[str]]:
    """Every speaker, under the id of its area."""
    rooms: dict[str | None, list[str]] = {}
    for speaker in hass.states.async_entity_ids(SPEAKER_DOMAINS):
        rooms.setdefault(async_spot(hass, speaker).area_id, []).append(speaker)
    return rooms


@callback
def async_other_rooms(hass: HomeAssistant, spot: Spot, speakers: Iterable[str]) -> list[str]:
    """The names of those speakers' rooms, but for the spot's own. Unknown if that is."""
    if spot.area_id is None:
        return []
    ids = {async_spot(hass, speaker).area_id for speaker in speakers} - {spot.area_id}
    return [area.name for area in ar.async_get(hass).async_list_areas() if area.id in ids]


@callback
def async_room_of(hass: HomeAssistant, name: str, room_of: re.Pattern[str]) -> str | None:
    """The name of somebody's room: the person's own area, or one that is named after them."""
    areas, name = ar.async_get(hass), fold(name)

    def is_meant(first_name: str) -> bool:
        return _without_possessive(fold(first_name)) == _without_possessive(name)

    for person in hass.states.async_all("person"):
        area = areas.async_get_area(async_spot(hass, person.entity_id).area_id or "")
        if area and is_meant(person.name.partition(" ")[0]):
            return area.name
    for area in areas.async_list_areas():
        owners = (room_of.fullmatch(each) for each in (area.name, *area.aliases) if " " in each)
        if any(owner and is_meant(owner[1]) for owner in owners):
            return area.name
    return None


@callback
def async_speakers_at(hass: HomeAssistant, place: str) -> list[str] | None:
    """The speakers of a room, or those of that name; None if there is no such place."""
    areas, name = ar.async_get(hass), fold(place)
    if area := areas.async_get_area_by_name(place) or next(
        iter(areas.async_get_areas_by_alias(place)), None
    ):
        return async_speakers_by_room(hass).get(area.id, [])
    states = hass.states.async_all(SPEAKER_DOMAINS)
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


def _without_possessive(name: str) -> str:
    return name.rstrip("s'’")


def _can_play(state: State) -> bool:
    """Many players list their features only while they are on."""
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
    return bool(features & _NEEDED.get(state.domain, 0)) or state.state == "off"

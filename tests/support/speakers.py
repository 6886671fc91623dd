"""Media players and a satellite on Home Assistant's real entity classes."""

import asyncio

from homeassistant.components import assist_satellite, media_player
from homeassistant.components.media_player import MediaPlayerEntityFeature as Feature
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry, MockEntityPlatform


class Player(media_player.MediaPlayerEntity):
    _attr_should_poll = False
    _attr_supported_features = (
        Feature.PLAY_MEDIA
        | Feature.STOP
        | Feature.VOLUME_SET
        | Feature.VOLUME_MUTE
        | Feature.TURN_ON
        | Feature.TURN_OFF
    )

    def __init__(self, name):
        self._attr_name = self._attr_unique_id = name
        self._attr_state, self._attr_volume_level, self._attr_is_volume_muted = "idle", 0.3, False
        self.played = []
        self.ignores = lambda _address: False

    def show(self, **attributes):
        for name, value in attributes.items():
            setattr(self, f"_attr_{name}", value)
        self.async_write_ha_state()

    async def async_play_media(self, media_type, media_id, **kwargs):
        self.played.append(media_id)
        if not self.ignores(media_id):
            self.show(state="playing", media_content_id=media_id)

    async def async_media_stop(self):
        self.show(state="idle", media_content_id=None)

    async def async_set_volume_level(self, volume):
        self.show(volume_level=volume)

    async def async_mute_volume(self, mute):
        self.show(is_volume_muted=mute)

    async def async_turn_on(self):
        self.show(state="idle", volume_level=0.3)

    async def async_turn_off(self):
        self.show(state="off", volume_level=None)


class Satellite(assist_satellite.AssistSatelliteEntity):
    _attr_name = _attr_unique_id = "hall"
    _attr_supported_features = assist_satellite.AssistSatelliteEntityFeature.ANNOUNCE
    busy = False
    seconds = 3

    def __init__(self):
        self.announced = []

    def show(self, state):
        self._set_state(state)

    async def async_announce(self, announcement):
        if self.busy:
            raise assist_satellite.SatelliteBusyError
        self.announced.append(announcement.media_id)
        await asyncio.sleep(self.seconds)

    def on_pipeline_event(self, event):
        pass

    def async_get_configuration(self):
        raise NotImplementedError

    async def async_set_configuration(self, config):
        raise NotImplementedError


async def add_speakers(hass):
    """media_player.bedroom and .kitchen, and assist_satellite.hall with media_player.hall."""
    hass.config.internal_url = "http://ha.invalid:8123"
    entry = MockConfigEntry(domain="test")
    entry.add_to_hass(hass)
    speakers = {name: Player(name) for name in ("bedroom", "kitchen", "hall")}
    speakers["satellite"] = Satellite()
    for name in ("hall", "satellite"):
        speakers[name]._attr_device_info = DeviceInfo(identifiers={("test", "hall")})  # noqa: SLF001
    for name, entity in speakers.items():
        domain = "assist_satellite" if name == "satellite" else "media_player"
        assert await async_setup_component(hass, domain, {})
        platform = MockEntityPlatform(hass, domain=domain, platform_name="test")
        platform.config_entry = entry
        entity.entity_id = f"{domain}.{entity.unique_id}"
        await platform.async_add_entities([entity])
    return speakers

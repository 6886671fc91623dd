"""A DevKit's speaker as a media player. Linn players are core's."""

from typing import Any

from homeassistant.components import media_source
from homeassistant.components.media_player import (
    MediaPlayerEntity,
    MediaPlayerEntityDescription,
)
from homeassistant.components.media_player.browse_media import BrowseMedia
from homeassistant.components.media_player.const import (
    MediaPlayerDeviceClass,
    MediaPlayerEntityFeature,
    MediaPlayerState,
    MediaType,
)
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from . import linn
from .common.protocol import Kind
from .const import EntryKind, kind_of
from .devkit.device import PLAYER_KEY
from .devkit.entity import DevKitEntity
from .devkit.media import async_fetch_audio

# A stop must not wait behind a download.
PARALLEL_UPDATES = 0

PLAYER = MediaPlayerEntityDescription(
    key=PLAYER_KEY, name=None, device_class=MediaPlayerDeviceClass.SPEAKER
)


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the entry's player."""
    if kind_of(entry) is EntryKind.LINN:
        await linn.async_setup_platform(hass, entry, Platform.MEDIA_PLAYER, async_add_entities)
    else:
        async_add_entities([DevKitPlayer(entry.runtime_data, PLAYER)])


class DevKitPlayer(DevKitEntity, MediaPlayerEntity):
    """Plays announcements and short clips."""

    _attr_supported_features = (
        MediaPlayerEntityFeature.BROWSE_MEDIA
        | MediaPlayerEntityFeature.MEDIA_ANNOUNCE
        | MediaPlayerEntityFeature.PLAY_MEDIA
        | MediaPlayerEntityFeature.STOP
        | MediaPlayerEntityFeature.VOLUME_MUTE
        | MediaPlayerEntityFeature.VOLUME_SET
        | MediaPlayerEntityFeature.VOLUME_STEP
    )
    _stops = 0

    @property
    def state(self) -> MediaPlayerState:
        player = self.devkit.player
        busy = player.playing or player.sounding
        return MediaPlayerState.PLAYING if busy else MediaPlayerState.IDLE

    @property
    def volume_level(self) -> float | None:
        # The audio server amplifies beyond 100%.
        volume = self.devkit.player.volume
        return None if volume is None else min(max(volume, 0), 1)

    @property
    def is_volume_muted(self) -> bool:
        return self.devkit.player.muted

    async def async_set_volume_level(self, volume: float) -> None:
        await self.devkit.async_request(Kind.VOLUME, volume=volume)

    async def async_mute_volume(self, mute: bool) -> None:
        await self.devkit.async_request(Kind.VOLUME, muted=mute)

    async def async_media_stop(self) -> None:
        self._stops += 1
        await self.devkit.async_request(Kind.STOP)

    async def async_play_media(
        self, media_type: MediaType | str, media_id: str, **kwargs: Any
    ) -> None:
        stops = self._stops
        key = await self.devkit.async_send_audio(await async_fetch_audio(self.hass, media_id))
        # A stop that came while the audio was on its way counts for it too.
        if stops == self._stops:
            await self.devkit.async_request(Kind.PLAY, audio=key)

    async def async_browse_media(
        self, media_content_type: MediaType | str | None = None, media_content_id: str | None = None
    ) -> BrowseMedia:
        return await media_source.async_browse_media(
            self.hass,
            media_content_id,
            content_filter=lambda item: item.media_content_type.startswith("audio/"),
        )

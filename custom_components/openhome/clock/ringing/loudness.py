"""A media player's volume and mute during a ring, and giving them back afterwards."""

import asyncio
import logging
from typing import Any

from homeassistant.components.media_player import (
    ATTR_MEDIA_VOLUME_LEVEL,
    ATTR_MEDIA_VOLUME_MUTED,
    MediaPlayerEntityFeature,
)
from homeassistant.const import (
    ATTR_ENTITY_ID,
    ATTR_SUPPORTED_FEATURES,
    SERVICE_VOLUME_MUTE,
    SERVICE_VOLUME_SET,
    STATE_PLAYING,
    STATE_UNAVAILABLE,
)
from homeassistant.core import HomeAssistant, split_entity_id

from ..manager import AlarmManager
from ..state import Volume

_LOGGER = logging.getLogger(__name__)

_CALL_TIMEOUT = 10


async def async_try(
    hass: HomeAssistant, entity_id: str, action: str, wait: float = _CALL_TIMEOUT, **data: Any
) -> bool:
    """Call an entity's action and say whether it went through. No speaker may hold up a ring."""
    if (state := hass.states.get(entity_id)) is None or state.state == STATE_UNAVAILABLE:
        return False
    try:
        async with asyncio.timeout(wait):
            await hass.services.async_call(
                split_entity_id(entity_id)[0], action, {ATTR_ENTITY_ID: entity_id, **data}, True
            )
    except Exception as error:  # noqa: BLE001 - any integration's, of any kind
        _LOGGER.debug("%s failed on %s: %r", action, entity_id, error)
        return False
    return True


def supports(hass: HomeAssistant, player: str, feature: MediaPlayerEntityFeature) -> bool:
    """Whether a media player has that feature just now."""
    state = hass.states.get(player)
    return state is not None and bool(state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & feature)


class Loudness:
    """For one ring on one player. What to give back is in the state, and so on disk."""

    def __init__(self, manager: AlarmManager, player: str) -> None:
        self._manager, self._hass, self._player = manager, manager.hass, player
        self._level: float | None = None

    @property
    def is_audible(self) -> bool:
        state = self._hass.states.get(self._player)
        attributes = state.attributes if state else {}
        muted, volume = map(attributes.get, (ATTR_MEDIA_VOLUME_MUTED, ATTR_MEDIA_VOLUME_LEVEL))
        return not muted and volume != 0

    async def async_set(self, level: float) -> None:
        """Unmute and set the volume, unless it is set already: the user may turn it down."""
        state = self._hass.states.get(self._player)
        if state is None or (level == self._level and self.is_audible):
            return
        volume = state.attributes.get(ATTR_MEDIA_VOLUME_LEVEL)
        muted = bool(state.attributes.get(ATTR_MEDIA_VOLUME_MUTED))
        if volume is None and not muted and state.state != STATE_PLAYING:
            return  # A player that is off shows its volume only later.
        clock = self._manager.state
        if clock.settings.rules.restore_volume and self._player not in clock.volumes:
            self._manager.async_set_volume(self._player, Volume(volume, muted))
        if await self._async_apply(level, muted=False):
            self._level = level

    async def async_restore(self) -> bool:
        """Give volume and mute back; False where the player cannot be reached yet."""
        if saved := self._manager.state.volumes.get(self._player):
            if not await self._async_apply(saved.volume, muted=saved.muted):
                return False
            self._manager.async_set_volume(self._player, None)
        return True

    async def _async_apply(self, volume: float | None, *, muted: bool) -> bool:
        hass, player = self._hass, self._player
        if (state := hass.states.get(player)) is None or state.state == STATE_UNAVAILABLE:
            return False
        done = True
        if volume is not None and supports(hass, player, MediaPlayerEntityFeature.VOLUME_SET):
            done = await async_try(hass, player, SERVICE_VOLUME_SET, volume_level=volume)
        if supports(hass, player, MediaPlayerEntityFeature.VOLUME_MUTE) and (
            muted or state.attributes.get(ATTR_MEDIA_VOLUME_MUTED)
        ):
            done &= await async_try(hass, player, SERVICE_VOLUME_MUTE, is_volume_muted=muted)
        return done

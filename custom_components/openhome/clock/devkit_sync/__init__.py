"""Keeps each connected DevKit's queue and audio in step with the alarms."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ...common.rings import Ring
from ...devkit import (
    SIGNAL_DEVKIT_CHANGED,
    SIGNAL_DEVKIT_RINGS,
    SIGNAL_DEVKIT_STEPPED,
    DevKit,
    async_devkits,
)
from ..scheduler import Changes
from .link import QueueLink

if TYPE_CHECKING:
    from ..manager import AlarmManager

_STORE_WITHIN = 1


class DevKitSync:
    """A link for each DevKit, for as long as it stays connected."""

    def __init__(self, manager: AlarmManager) -> None:
        self._manager, self._hass = manager, manager.hass
        self._links: dict[str, QueueLink] = {}
        self._turn = asyncio.Lock()
        self._linked = asyncio.Event()

    @callback
    def async_start(self) -> None:
        hass, on_unload = self._hass, self._manager.entry.async_on_unload
        on_unload(self._manager.async_listen(self._note))
        on_unload(async_dispatcher_connect(hass, SIGNAL_DEVKIT_CHANGED, self._follow))
        on_unload(async_dispatcher_connect(hass, SIGNAL_DEVKIT_RINGS, self._report))
        on_unload(async_dispatcher_connect(hass, SIGNAL_DEVKIT_STEPPED, self._resend))
        self.async_follow_all()

    @callback
    def async_follow_all(self) -> None:
        """Look at every DevKit again, as after a media player was renamed."""
        for devkit in async_devkits(self._hass):
            self._follow(devkit)

    def link_to(self, speaker: str) -> QueueLink | None:
        return next((link for link in self._links.values() if link.speaker == speaker), None)

    async def async_wait_for_reports(self, speakers: Iterable[str]) -> None:
        """Return once the DevKits among those speakers have said what happened on them."""
        for speaker in set(speakers) & set(self._manager.state.devkit_speakers):
            while (link := self.link_to(speaker)) is None:
                self._linked.clear()
                await self._linked.wait()
            await link.reported.wait()

    async def async_lagging(self, speakers: Iterable[str]) -> set[str]:
        """Wait a moment for those connected DevKits to store all changes; return who has not."""
        links = list(filter(None, map(self.link_to, speakers)))
        with suppress(TimeoutError):
            async with asyncio.timeout(_STORE_WITHIN):
                while links:
                    await links[-1].stored.wait()
                    links.pop()
        return {link.speaker for link in links if not link.stored.is_set()}

    @callback
    def _follow(self, devkit: DevKit) -> None:
        key, speaker = devkit.entry.entry_id, devkit.player_entity_id
        link = self._links.get(key)
        present = (devkit, devkit.connections, speaker) if devkit.connected and speaker else None
        if link and present != (link.devkit, link.connection, link.speaker):
            self._links.pop(key).close()
        if key not in self._links:
            self._manager.async_reload_settings()
        if present and speaker and key not in self._links:
            self._links[key] = QueueLink(self._manager, devkit, speaker, self._turn)
            self._linked.set()
        self._manager.risks.async_review()

    @callback
    def _report(self, devkit: DevKit, rings: list[Ring]) -> None:
        if link := self._links.get(devkit.entry.entry_id):
            link.take_report(rings)

    @callback
    def _resend(self, devkit: DevKit) -> None:
        """Its clock has stepped, or has shown ours to be wrong, which the manager is to see now."""
        self._manager.async_reload_settings()
        if link := self._links.get(devkit.entry.entry_id):
            link.resend()

    def _note(self, changes: Changes) -> None:
        for link in self._links.values():
            link.note(changes)

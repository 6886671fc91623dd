"""Sees to it that each ring is heard: on its speakers, else on the fallbacks and the phone."""

import asyncio
from contextlib import suppress

from homeassistant.const import Platform
from homeassistant.core import callback

from ..common.rings import Ring
from .book import Changes
from .engine import Engine
from .feeds import Feeds
from .loudness import Loudness
from .phone import Phone
from .sounders import PlayerSounder, SatelliteSounder, Sounder
from .sounds import sound_of
from .speakers import async_player_of

SILENCE_LIMIT = 20
_CHECK_EVERY = 1
_RESTORE_EVERY = 10
_STOP_WITHIN = 5


class Ringer:
    """DevKits ring by themselves; every other speaker gets a task while it has a ring."""

    def __init__(self, engine: Engine, feeds: Feeds, phone: Phone) -> None:
        self._engine, self._hass, self._book = engine, engine.hass, engine.book
        self._feeds, self._phone = feeds, phone
        self._wanted: dict[str, Ring] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._sounders: dict[str, tuple[Sounder, asyncio.Task[None]]] = {}
        self._heard_at: dict[str, float] = {}
        self._timer: asyncio.TimerHandle | None = None
        engine.listeners.append(self.async_follow)

    async def async_stop(self) -> None:
        """Leave the speakers quiet and as they were; a reload rings them again."""
        self._engine.listeners.remove(self.async_follow)
        self._want({})
        if self._tasks:
            await asyncio.wait(self._tasks.values(), timeout=_STOP_WITHIN)
        if self._timer:
            self._timer.cancel()

    @callback
    def async_follow(self, _changes: Changes | None = None) -> None:
        """Match the speakers to the rings. A speaker with several plays the latest."""
        ringing = sorted(self._book.queue.ringing, key=lambda ring: ring.at)
        moment = self._hass.loop.time()
        self._heard_at = {ring.id: self._heard_at.get(ring.id, moment) for ring in ringing}
        self._phone.async_keep_only(self._heard_at)
        self._want(
            {
                speaker: ring
                for ring in ringing
                for speaker in self._engine.speakers_for(ring)
                if speaker not in self._engine.devkit_speakers
            }
        )
        self._set_timer()

    def _want(self, wanted: dict[str, Ring]) -> None:
        self._wanted = wanted
        for speaker, (sounder, task) in self._sounders.items():
            ring = wanted.get(speaker)
            same = ring and (ring.id, ring.snoozes) == (sounder.ring.id, sounder.ring.snoozes)
            if not (
                ring and same and sounder.sound == sound_of(self._engine, self._book.alarm_of(ring))
            ):
                task.cancel()
        for speaker in wanted:
            self._drive(speaker)

    def _drive(self, speaker: str) -> None:
        if speaker not in self._tasks:
            self._tasks[speaker] = self._engine.entry.async_create_background_task(
                self._hass, self._async_drive(speaker), f"ring {speaker}", eager_start=False
            )

    async def _async_drive(self, speaker: str) -> None:
        """One task a speaker, so that a new ring never overtakes the last one's tidying up."""
        kind = PlayerSounder if speaker.startswith(Platform.MEDIA_PLAYER) else SatelliteSounder
        try:
            if speaker not in self._wanted:
                await Loudness(self._engine, speaker).async_restore()
            while ring := self._wanted.get(speaker):
                sounder = kind(self._engine, speaker, ring)
                task = self._engine.entry.async_create_background_task(
                    self._hass, sounder.async_ring(), f"sound on {speaker}", eager_start=False
                )
                self._sounders[speaker] = sounder, task
                await asyncio.wait([task])
                del self._sounders[speaker]
                with suppress(asyncio.CancelledError):
                    task.result()
                await sounder.async_hush()
                if speaker not in self._wanted:
                    await sounder.async_finish()
        finally:
            del self._tasks[speaker]

    def _set_timer(self) -> None:
        wait = _CHECK_EVERY if self._heard_at else _RESTORE_EVERY
        if self._timer and self._timer.when() > self._hass.loop.time() + wait:
            self._timer.cancel()
            self._timer = None
        if self._timer is None and (self._heard_at or self._book.volumes):
            self._timer = self._hass.loop.call_later(wait, self._check)

    @callback
    def _check(self) -> None:
        self._timer = None
        changed = False
        for ring in self._book.queue.ringing:
            changed |= self._listen(ring)
        # Left loud by a crash, or by a player that was away when its ring ended.
        busy = {async_player_of(self._hass, speaker) for speaker in (*self._wanted, *self._tasks)}
        for player in self._book.volumes.keys() - busy:
            self._drive(player)
        if changed:
            self._engine.async_tick(save=True)
        self.async_follow()

    def _listen(self, ring: Ring) -> bool:
        """Gather the proof of sound, and call for help where there has long been none."""
        moment = self._hass.loop.time()
        heard_at = self._heard_at.get(ring.id, moment)
        for speaker in self._engine.speakers_for(ring):
            if (feed := self._feeds.of(speaker)) and feed.devkit.player.sounding:
                heard_at = moment
            elif (active := self._sounders.get(speaker)) and active[0].heard_at is not None:
                heard_at = max(heard_at, active[0].heard_at)
                ring = self._book.queue.merge(ring.heard_on(speaker))
        self._heard_at[ring.id] = heard_at
        if moment - heard_at >= SILENCE_LIMIT:
            self._phone.async_call(ring)
            if ring.id not in self._book.widened:
                self._book.widened.add(ring.id)
                self._book.touch([ring.alarm_id])
                return True
        return self._book.queue.has_changes

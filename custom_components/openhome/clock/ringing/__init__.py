"""Sees to it that each ring is heard: on its speakers, else on the fallbacks and the phone."""

import asyncio
from contextlib import suppress

from homeassistant.const import Platform
from homeassistant.core import callback

from ...common.rings import Ring
from ..manager import AlarmManager
from ..scheduler import Changes
from ..sounds import sound_of
from ..speakers import async_player_of
from .loudness import Loudness
from .phone import Phone
from .sounders import PlayerSounder, SatelliteSounder, Sounder

SILENCE_LIMIT = 20
_CHECK_EVERY = 1
_RESTORE_EVERY = 10
_STOP_WITHIN = 5


class Ringer:
    """DevKits ring by themselves; every other speaker gets a task while it has a ring."""

    def __init__(self, manager: AlarmManager) -> None:
        self._manager, self._hass, self._state = manager, manager.hass, manager.state
        self._phone = Phone(manager)
        self._wanted: dict[str, Ring] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._sounders: dict[str, tuple[Sounder, asyncio.Task[None]]] = {}
        self._heard_at: dict[str, float] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._stop_listening = manager.async_listen(self.async_follow)

    async def async_stop(self) -> None:
        """Leave the speakers quiet and as they were; a reload rings them again."""
        self._stop_listening()
        self._want({})
        if self._tasks:
            await asyncio.wait(self._tasks.values(), timeout=_STOP_WITHIN)
        if self._timer:
            self._timer.cancel()

    @callback
    def async_follow(self, _changes: Changes | None = None) -> None:
        """Match the speakers to the rings. A speaker with several plays the latest."""
        ringing = sorted(self._state.ringing, key=lambda ring: ring.at)
        moment = self._hass.loop.time()
        self._heard_at = {ring.id: self._heard_at.get(ring.id, moment) for ring in ringing}
        self._phone.async_keep_only(self._heard_at)
        self._want(
            {
                speaker: ring
                for ring in ringing
                for speaker in self._state.speakers_for(ring)
                if speaker not in self._state.devkit_speakers
            }
        )
        self._set_timer()

    def _want(self, wanted: dict[str, Ring]) -> None:
        self._wanted = wanted
        for speaker, (sounder, task) in self._sounders.items():
            ring = wanted.get(speaker)
            same = ring and (ring.id, ring.snoozes) == (sounder.ring.id, sounder.ring.snoozes)
            if not (
                ring
                and same
                and sounder.sound == sound_of(self._state.settings, self._state.alarm_of(ring))
            ):
                task.cancel()
        for speaker in wanted:
            self._drive(speaker)

    def _drive(self, speaker: str) -> None:
        if speaker not in self._tasks:
            self._tasks[speaker] = self._manager.entry.async_create_background_task(
                self._hass, self._async_drive(speaker), f"ring {speaker}", eager_start=False
            )

    async def _async_drive(self, speaker: str) -> None:
        """One task a speaker, so that a new ring never overtakes the last one's tidying up."""
        kind = PlayerSounder if speaker.startswith(Platform.MEDIA_PLAYER) else SatelliteSounder
        try:
            if speaker not in self._wanted:
                await Loudness(self._manager, speaker).async_restore()
            while ring := self._wanted.get(speaker):
                sounder = kind(self._manager, speaker, ring)
                task = self._manager.entry.async_create_background_task(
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
        if self._timer is None and (self._heard_at or self._state.volumes):
            self._timer = self._hass.loop.call_later(wait, self._check)

    @callback
    def _check(self) -> None:
        self._timer = None
        for ring in self._state.ringing:
            self._listen(ring)
        # Left loud by a crash, or by a player that was away when its ring ended.
        busy = {async_player_of(self._hass, speaker) for speaker in (*self._wanted, *self._tasks)}
        for player in self._state.volumes.keys() - busy:
            self._drive(player)
        self.async_follow()

    def _listen(self, ring: Ring) -> None:
        """Gather the proof of sound, and call for help where there has long been none."""
        moment = self._hass.loop.time()
        heard_at = self._heard_at.get(ring.id, moment)
        for speaker in self._state.speakers_for(ring):
            if (link := self._manager.devkits.link_to(speaker)) and link.devkit.player.sounding:
                heard_at = moment
            elif (active := self._sounders.get(speaker)) and active[0].heard_at is not None:
                heard_at = max(heard_at, active[0].heard_at)
                if speaker not in ring.heard:
                    self._manager.async_note_heard(ring, speaker)
        self._heard_at[ring.id] = heard_at
        if moment - heard_at >= SILENCE_LIMIT:
            self._phone.async_call(ring)
            if ring.id not in self._state.widened:
                self._manager.async_call_fallbacks(ring)

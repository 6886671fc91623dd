"""Gets the messages and media that a DevKit's plans name to it, ahead of time."""

import math
from typing import TYPE_CHECKING

from ...common.protocol import audio_key
from ...devkit import DevKit
from ...devkit.media import async_fetch_audio
from ..audio_jobs import AudioJobs
from ..sounds import Sound, media_id_of

if TYPE_CHECKING:
    from ..manager import AlarmManager


class AudioSync:
    """Fetches what one DevKit lacks, and sends it."""

    def __init__(self, manager: AlarmManager, devkit: DevKit) -> None:
        self._manager, self._state, self._devkit = manager, manager.state, devkit
        self._needs: dict[str, list[str]] = {}
        self.lacking: set[str] = set()
        """The keys that the DevKit's plans name and it does not have."""
        self.jobs = AudioJobs(
            manager.hass,
            manager.entry,
            devkit.name,
            self._async_deliver,
            manager.risks.async_review,
        )

    @property
    def _keys(self) -> dict[str, str]:
        return self._state.audio.get(self._devkit.bridge_id, {})

    def need(self, alarm_id: str, sound: Sound | None) -> tuple[str | None, str | None]:
        """Note what an alarm needs here; return the keys, where known, of its media and speech."""
        if not (sound and (sources := sound.sources)):
            self._needs.pop(alarm_id, None)
            return None, None
        self._needs[alarm_id] = sources
        return self._keys.get(sound.media or ""), self._keys.get(sound.speech or "")

    def catch_up(self) -> None:
        """Send what is missing, soonest ring first. Call it once the DevKit has all its plans."""
        state, keys = self._state, self._keys
        self._needs = {key: needs for key, needs in self._needs.items() if key in state.alarms}
        needed = {source for needs in self._needs.values() for source in needs}
        absent = {source for source in needed if source not in keys or keys[source] in self.lacking}
        waiting = [key for key, needs in self._needs.items() if not absent.isdisjoint(needs)]
        waiting.sort(key=lambda key: state.next_of(state.alarms[key]) or math.inf)
        self.jobs.want(source for key in waiting for source in self._needs[key] if source in absent)
        if keys.keys() - needed:
            kept = {source: key for source, key in keys.items() if source in needed}
            self._manager.async_set_audio(self._devkit.bridge_id, kept, ())

    async def _async_deliver(self, source: str) -> None:
        hass = self._manager.hass
        audio = await async_fetch_audio(hass, media_id_of(hass, self._state.settings, source))
        key = await hass.async_add_executor_job(audio_key, audio)
        if self._keys.get(source) != key:
            users = [name for name, needs in self._needs.items() if source in needs]
            self._manager.async_set_audio(self._devkit.bridge_id, self._keys | {source: key}, users)
        await self._devkit.async_send_audio(audio)
        self.lacking.discard(key)

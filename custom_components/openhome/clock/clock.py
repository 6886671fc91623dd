"""The alarm clock's operations. Actions, voice, entities and the card only translate to these.

Fields are those of the actions, as people write them. Each operation returns once its change is
on disk and the connected DevKits have it, or raises a translated error.
"""

import datetime as dt
from collections.abc import AsyncIterator, Collection, Iterable, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from homeassistant.config_entries import ConfigEntry
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..alarm import DAY, Alarm
from ..common.rings import Ring
from ..errors import failed, invalid
from . import edits, values
from .engine import Engine, now
from .feeds import Feeds
from .signals import EventType
from .speakers import async_check_speakers
from .view import View

type ClockConfigEntry = ConfigEntry[AlarmClock]

MAX_ALARMS = 1000


class Outcome(NamedTuple):
    """The alarms as an operation left them, and the speakers that have not got the change."""

    alarms: list[Alarm]
    offline: list[str]

    @property
    def alarm(self) -> Alarm:
        return self.alarms[0]


class AlarmClock:
    """The only writer of alarms. Read them through `view`."""

    def __init__(self, engine: Engine, feeds: Feeds) -> None:
        self.hass, self.entry = engine.hass, engine.entry
        self.view = View(engine, feeds)
        self._engine, self._feeds, self._book = engine, feeds, engine.book

    async def async_set(self, *requests: Mapping[str, Any]) -> Outcome:
        """Set one alarm for each set of fields: all of them, or none."""
        cleaned = [self._clean(fields) for fields in requests]
        async with self._editing() as moment:
            alarms = [edits.create(ulid_now().lower(), fields, moment) for fields in cleaned]
            await self._async_add(alarms)
        return await self._async_outcome(alarms)

    async def async_add_missing(self, alarms: Iterable[Alarm]) -> Outcome:
        """Add those ready-made alarms whose id is new."""
        async with self._editing():
            new = [alarm for alarm in alarms if alarm.id not in self._book.alarms]
            await self._async_add(new)
        return await self._async_outcome(new)

    async def async_update(self, alarm_id: str, fields: Mapping[str, Any]) -> Outcome:
        """Change an alarm. Besides the action's fields, `shift` moves it by a signed duration."""
        cleaned = self._clean(fields)
        async with self._editing() as moment:
            old = self.view.alarm(alarm_id)
            alarm = edits.update(old, cleaned, moment, self._book.holidays)
            await self._engine.async_commit([alarm])
        return await self._async_outcome([alarm], old)

    async def async_skip(self, alarm_id: str, *, until: Any = None, date: Any = None) -> Outcome:
        """Skip the next ring, the rings of `date`, or all before the day `until`."""
        fields = values.clean({"until": until, "date": date})
        async with self._editing() as moment:
            old = self.view.alarm(alarm_id)
            alarm = edits.skip(old, fields, moment, self._book.holidays)
            was = self.view.planned(old)
            await self._engine.async_commit([alarm])
        if alarm != old.tidied(moment.date()):
            due = was if was != self.view.planned(alarm) else None
            self._engine.async_fire(EventType.SKIPPED, alarm, due)
        return await self._async_outcome([alarm])

    async def async_unskip(self, alarm_id: str) -> Outcome:
        """Undo every skip of an alarm."""
        async with self._editing():
            alarm = self.view.alarm(alarm_id).unskipped()
            await self._engine.async_commit([alarm])
        return await self._async_outcome([alarm])

    async def async_cancel(self, alarm_ids: Collection[str] | None) -> Outcome:
        """Delete those alarms, or all of them for None."""
        async with self._editing():
            ids = self._book.alarms if alarm_ids is None else alarm_ids
            alarms = {alarm.id: alarm for alarm in map(self.view.alarm, ids)}
            await self._engine.async_commit([], alarms.keys())
        return await self._async_outcome(list(alarms.values()))

    async def async_snooze(
        self, alarm_ids: Collection[str] | None = None, duration: Any = None
    ) -> Outcome:
        """Snooze those alarms. For None: all that ring or, if none does, all that are snoozed."""
        seconds = values.read("duration", duration)
        if seconds is None:
            seconds = self._engine.settings.rules.snooze
        if not 1 <= seconds <= DAY:
            raise invalid("bad_snooze")
        if not (rings := self._live(alarm_ids)):
            raise invalid("nothing_ringing")
        return await self._async_silence([ring.snoozed(now() + seconds) for ring in rings])

    async def async_dismiss(self, alarm_ids: Collection[str] | None = None) -> Outcome:
        """End the rings that `async_snooze` would choose. With none, it does nothing."""
        return await self._async_silence([ring.dismissed() for ring in self._live(alarm_ids)])

    async def async_rename_speaker(self, old: str, new: str) -> None:
        """Follow a change of entity id."""
        async with self._editing():
            alarms = [
                replace(alarm, speakers=tuple(new if s == old else s for s in alarm.speakers))
                for alarm in self._book.alarms.values()
                if old in alarm.speakers
            ]
            if alarms:
                await self._engine.async_commit(alarms)

    def _clean(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        cleaned = values.clean(fields)
        async_check_speakers(self.hass, cleaned.get("speakers") or ())
        return cleaned

    @asynccontextmanager
    async def _editing(self) -> AsyncIterator[dt.datetime]:
        """Wait for our turn, and ring what is due first so that no edit swallows it."""
        await self._engine.settled.wait()
        async with self._engine.editing:
            if not self._engine.running:
                raise failed("clock_not_loaded")
            self._engine.async_tick()
            yield dt_util.now()

    async def _async_add(self, alarms: list[Alarm]) -> None:
        if len(self._book.alarms) + len(alarms) > MAX_ALARMS:
            raise invalid("too_many_alarms", limit=MAX_ALARMS)
        await self._engine.async_commit(alarms)

    def _live(self, alarm_ids: Collection[str] | None) -> list[Ring]:
        if alarm_ids is None:
            return self._book.queue.ringing or list(self._book.queue.live.values())
        return self._book.live_rings({self.view.alarm(alarm_id).id for alarm_id in alarm_ids})

    async def _async_silence(self, rings: list[Ring]) -> Outcome:
        """Unlike an edit this acts before it saves: a full disk must not keep an alarm going."""
        alarms = {ring.alarm_id: self._book.alarm_of(ring) for ring in rings}
        if rings:
            for ring in rings:
                self._book.queue.merge(ring)
            self._engine.async_tick()
            try:
                await self._engine.async_saved()
            except HomeAssistantError as error:
                raise failed("silenced_but_not_saved") from error
        return await self._async_outcome(list(alarms.values()))

    async def _async_outcome(self, alarms: list[Alarm], *replaced: Alarm) -> Outcome:
        concerned = (self._engine.speakers_of(alarm) for alarm in (*alarms, *replaced))
        speakers = list(dict.fromkeys(speaker for group in concerned for speaker in group))
        lagging = await self._feeds.async_lagging(speakers)
        offline = [s for s in speakers if s in lagging or not self.view.is_online(s)]
        return Outcome(alarms, offline)

"""Keeps the book running: one timer, the store, and word of every change."""

import asyncio
import logging
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import dt as dt_util

from ..alarm import Alarm
from ..common.rings import Phase, Ring
from ..store import DurableStore
from .book import Book, Changes
from .settings import Settings
from .signals import SIGNAL_CHANGED, SIGNAL_EVENT, AlarmEvent, EventType
from .speakers import async_devkit_speakers

_LOGGER = logging.getLogger(__name__)

# The loop's timers do not see the wall clock being stepped, so look at it this often.
LOOK_EVERY = 5
_PLANS_A_TURN = 25


def now() -> float:
    """The wall clock, as Unix time."""
    return dt_util.utcnow().timestamp()


class Engine:
    """Whoever changes the book calls `async_tick` afterwards."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, store: DurableStore, book: Book
    ) -> None:
        self.hass, self.entry, self.book = hass, entry, book
        self.settings = Settings.from_options(entry.options)
        self.devkit_speakers = async_devkit_speakers(hass)
        self.listeners: list[Callable[[Changes], None]] = []
        self.running = False
        """Unless it is, nothing falls due and no change is announced."""
        self.settled = asyncio.Event()
        """It has started, or was stopped before it could."""
        self.editing = asyncio.Lock()
        """Held from reading an alarm until its change is saved and applied."""
        self.unsaved = False
        """The last save failed, so the disk is behind."""
        self._store = store
        self._timer: asyncio.TimerHandle | None = None
        self._saving: asyncio.Task[None] | None = None
        self._behind = False

    def speakers_of(self, alarm: Alarm) -> tuple[str, ...]:
        return alarm.speakers or self.settings.speakers or tuple(self.devkit_speakers[:1])

    def speakers_for(self, ring: Ring) -> tuple[str, ...]:
        """Where a ring sounds, with the fallback speakers once it has called on them."""
        speakers = self.speakers_of(self.book.alarm_of(ring))
        if ring.id in self.book.widened:
            return tuple(dict.fromkeys(speakers + self.settings.fallback_speakers))
        return speakers

    @callback
    def async_start(self) -> None:
        self.running = True
        self.settled.set()
        self.async_tick()

    async def async_stop(self) -> None:
        self.running = False
        self.settled.set()
        if self._timer:
            self._timer.cancel()
        with suppress(HomeAssistantError):
            await self.async_saved()

    @callback
    def async_tick(self, *, save: bool = False) -> None:
        """Bring the book up to now, announce what changed, and set the timer."""
        self._behind |= save
        if not self.running:
            return
        moment = now()
        self.book.set_zone(dt_util.get_default_time_zone())
        self.book.renew(moment, _PLANS_A_TURN)
        self.book.advance(moment)
        changes = self.book.take_changes(moment)
        if self._timer:
            self._timer.cancel()
        wait = min(max(self.book.wakes_at() - now(), 0), LOOK_EVERY)
        self._timer = self.hass.loop.call_later(wait, self.async_tick)
        self._behind |= bool(changes.rings)
        if changes.alarms:
            self._announce(changes)
        if self._behind and (self._saving is None or self._saving.done()):
            self._saving = self.entry.async_create_task(self.hass, self._async_catch_up())

    async def async_commit(self, alarms: Iterable[Alarm], cancel: Collection[str] = ()) -> None:
        """Save an edit and only then apply it. The caller holds `editing`."""
        edit = self.book.prepare(alarms, cancel, now())
        try:
            await self._store.async_save(self.book.to_json(edit))
        except asyncio.CancelledError:
            # The write goes on in its thread, so the disk must be brought back into line.
            self.async_tick(save=True)
            raise
        self.book.apply(edit, now())
        self.async_tick()

    async def async_saved(self) -> None:
        """Return once all that has happened is on disk."""
        async with self.editing:
            if not (self._behind or self.book.queue.has_changes):
                return
            self._behind = False
            try:
                await self._store.async_save(self.book.to_json())
            except HomeAssistantError:
                self._behind = True
                self._note_unsaved(unsaved=True)
                raise
            self._note_unsaved(unsaved=False)

    @callback
    def async_fire(self, kind: EventType, alarm: Alarm, ring: Ring | float | None) -> None:
        if isinstance(ring, Ring):
            event = AlarmEvent(kind, alarm, self.speakers_for(ring), ring.due)
        else:
            event = AlarmEvent(kind, alarm, self.speakers_of(alarm), ring)
        async_dispatcher_send(self.hass, SIGNAL_EVENT, event)

    async def _async_catch_up(self) -> None:
        """A disk that fails stops no ring; the next tick tries again."""
        with suppress(HomeAssistantError):
            while self._behind:
                await self.async_saved()

    def _note_unsaved(self, *, unsaved: bool) -> None:
        if unsaved != self.unsaved:
            self.unsaved = unsaved
            _LOGGER.warning("Saving the alarms %s", "fails" if unsaved else "works again")
            async_dispatcher_send(self.hass, SIGNAL_CHANGED, set())

    def _announce(self, changes: Changes) -> None:
        for listener in self.listeners:
            listener(changes)
        async_dispatcher_send(self.hass, SIGNAL_CHANGED, changes.alarms)
        for before, ring in changes.rings:
            if before and (before.phase, before.snoozes) == (ring.phase, ring.snoozes):
                continue
            # A dismissal that we hear of hours later must not start the morning's automations.
            if before or ring.phase is not Phase.DISMISSED or self._is_recent(ring):
                self.async_fire(EventType(ring.phase), self.book.alarm_of(ring), ring)

    def _is_recent(self, ring: Ring) -> bool:
        return now() - ring.at <= self.settings.rules.late + self.settings.rules.ring

"""The one owner of the alarm clock's state. Every change is one of its operations.

An operation that a user asks for returns once its change is on disk and the connected DevKits have
it, or raises a translated error and has changed nothing.
"""

import asyncio
import datetime as dt
import logging
from collections.abc import (
    AsyncIterator,
    Callable,
    Collection,
    Iterable,
    Iterator,
    Mapping,
    Sequence,
)
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.config_entries import ConfigEntry, ConfigEntryState
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..alarm import Alarm
from ..alarm_exceptions import AlarmException
from ..caller import Caller
from ..common.protocol import Generation
from ..common.rings import Phase, Ring
from ..errors import failed, invalid
from ..localtime import DAY
from ..store import DurableStore
from ..timekeeper import async_get_timekeeper
from ..undo import async_get_undo_log
from .devkit_sync import DevKitSync
from .editing.draft import Draft
from .editing.requests import Request, Revert
from .holidays import Holidays
from .house import EntityWatch, async_is_off, async_place
from .risk import RiskMonitor
from .scheduler import Changes, Scheduler
from .settings import Settings
from .signals import SIGNAL_CHANGED, SIGNAL_EVENT, AlarmEvent, EventType
from .speakers import async_devkit_speakers
from .state import ClockState, Volume
from .storage import Commit, Revision, state_to_record

_LOGGER = logging.getLogger(__name__)

type ClockConfigEntry = ConfigEntry[AlarmManager]

# The loop's timers do not see the wall clock being stepped, so look at it this often.
LOOK_EVERY = 5
_PLANS_A_TURN = 25


class Outcome(NamedTuple):
    """What an operation has done."""

    alarms: list[Alarm]
    """Those that it named, as it left them."""
    offline: list[str]
    """The speakers that have not got the change."""
    before: Mapping[str, Alarm] = {}
    """The same alarms as they were, where they were there."""
    dropped: Sequence[AlarmException] = ()
    """The skips and moves that no longer fitted."""

    @property
    def alarm(self) -> Alarm:
        return self.alarms[0]


class AlarmManager:
    """Runs the scheduler: one timer, the store, and word of every change."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, store: DurableStore, scheduler: Scheduler
    ) -> None:
        self.hass, self.entry = hass, entry
        self.state: ClockState = scheduler.state
        """For reading only."""
        self.now = async_get_timekeeper(hass).now
        self.save_fails = False
        self.settled = asyncio.Event()
        """It has started, or was stopped before it could."""
        self._store, self._scheduler = store, scheduler
        self._look = async_get_timekeeper(hass).watch()
        self._running = self._stopped = False
        self._writing = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._saving: asyncio.Task[None] | None = None
        self._listeners: list[Callable[[Changes], None]] = []
        self._conditions = EntityWatch(hass, self._tick)
        self.async_reload_settings()
        self.devkits = DevKitSync(self)
        self.risks = RiskMonitor(self)
        self.holidays = Holidays(self)
        self.devkits.async_start()

    # Its life.

    @callback
    def async_start(self) -> None:
        """Begin to ring. Until now nothing fell due, and no change was announced."""
        self._running = True
        self.settled.set()
        self._tick()
        self._conditions.async_watch(self._scheduler.conditions)

    async def async_stop(self) -> None:
        """Save, and change nothing more."""
        self._running, self._stopped = False, True
        self.settled.set()
        self._conditions.async_watch()
        if self._timer:
            self._timer.cancel()
        with suppress(HomeAssistantError):
            await self._async_saved()

    @callback
    def async_listen(self, listener: Callable[[Changes], None]) -> Callable[[], None]:
        """Tell a part of the clock of every change, ahead of the entities."""
        self._listeners.append(listener)
        return partial(self._listeners.remove, listener)

    # What users ask for.

    async def async_apply(self, caller: Caller, *requests: Request) -> Outcome:
        """Carry out the requests as one transaction, which the caller can undo."""
        caller.check_alarms(self.hass)
        await self.settled.wait()
        async with self._transaction():
            draft = Draft(self.state)
            for request in requests:
                request.apply(draft)
            draft.check_limit()
            alarms = draft.put | draft.cancelled
            before = {key: old for key in alarms if (old := self.state.alarms.get(key))}
            speakers = self._speakers_of([*alarms.values(), *before.values()])
            caller.check(self.hass, speakers)
            caller.check(self.hass, draft.entities_named(), POLICY_READ)
            was = {key: self.state.planned(before[key]) for key in draft.skipped & before.keys()}
            if draft.cancelled or draft.put != before:
                await self._async_commit(commit := self._scheduler.prepare(draft))
                if not isinstance(requests[0], Revert):
                    self._remember(caller, {key: before.get(key) for key in alarms}, commit)
        for alarm_id, due in was.items():
            alarm = alarms[alarm_id]
            self._fire(EventType.SKIPPED, alarm, due if due != self.state.planned(alarm) else None)
        await self.holidays.async_learn(draft.put.values())
        offline = await self._async_offline(speakers)
        return Outcome(list(alarms.values()), offline, before, draft.dropped)

    async def async_snooze(
        self, caller: Caller, alarm_ids: Collection[str] | None = None, seconds: float | None = None
    ) -> Outcome:
        """Snooze those alarms. For None: all that ring or, if none does, all that are snoozed."""
        seconds = self.state.settings.rules.snooze if seconds is None else seconds
        if not 1 <= seconds <= DAY:
            raise invalid("bad_snooze")
        if not (rings := self._live(caller, alarm_ids)):
            raise invalid("nothing_ringing")
        return await self._async_silence(caller, [r.snoozed(self.now() + seconds) for r in rings])

    async def async_dismiss(
        self, caller: Caller, alarm_ids: Collection[str] | None = None
    ) -> Outcome:
        """End the rings that `async_snooze` would choose. With none, it does nothing."""
        rings = self._live(caller, alarm_ids)
        return await self._async_silence(caller, [ring.dismissed() for ring in rings])

    # What the clock's own parts have to report.

    async def async_adopt(
        self,
        bridge_id: str,
        generation: Generation,
        held: Iterable[tuple[Revision, float]],
        rings: Iterable[Ring],
    ) -> list[Alarm]:
        """Take over those of a DevKit's alarms that are newer than the store, with their rings."""
        async with self._transaction():
            commit = self._scheduler.prepare_adoption(bridge_id, generation, held, rings)
            await self._async_commit(commit)
        return [revision.alarm for revision, _ in commit.put.values()]

    @callback
    def async_take_report(self, rings: Iterable[Ring]) -> tuple[list[Ring], list[Ring]]:
        """Merge a DevKit's rings. Return those that put it right, and what to forget."""
        with self._changing() as scheduler:
            return scheduler.take_report(rings, self.now())

    @callback
    def async_note_heard(self, ring: Ring, speaker: str) -> None:
        """Record that a speaker has proved its sound."""
        with self._changing() as scheduler:
            scheduler.change_ring(ring.heard_on(speaker))

    @callback
    def async_call_fallbacks(self, ring: Ring) -> None:
        """Have the fallback speakers join a ring."""
        with self._changing() as scheduler:
            scheduler.call_fallbacks(ring)

    @callback
    def async_set_volume(self, player: str, volume: Volume | None) -> None:
        """Record what to give back to a media player or, with None, that it has been."""
        with self._changing() as scheduler:
            scheduler.set_volume(player, volume)

    @callback
    def async_set_audio(
        self, bridge_id: str, keys: Mapping[str, str], users: Iterable[str]
    ) -> None:
        """Record the keys of a DevKit's audio, which changes the plans of those alarms."""
        with self._changing() as scheduler:
            scheduler.set_audio(bridge_id, keys)
            scheduler.refresh(users)

    @callback
    def async_set_holidays(self, holidays: Mapping[str, frozenset[dt.date]]) -> None:
        """Record the holidays of each calendar."""
        self._tick()
        with self._changing() as scheduler:
            scheduler.set_holidays(holidays)

    @callback
    def async_reload_settings(self) -> None:
        """Follow the options, the DevKits that there are, and the home's zone and location."""
        new = Settings.from_options(self.entry.options), async_devkit_speakers(self.hass)
        with self._changing() as scheduler:
            if new != (self.state.settings, self.state.devkit_speakers):
                scheduler.set_settings(*new)

    # Transactions.

    def _remember(self, caller: Caller, before: Mapping[str, Alarm | None], commit: Commit) -> None:
        """Keep the way back. A dismissal is final, so there is none for a one-off that has rung."""
        revert = Revert(before, {key: self.state.alarms.get(key) for key in before})
        ended = filter(None, (before.get(ring.alarm_id) for ring in commit.rings))
        final = not all(alarm.repeats for alarm in ended)
        take_back = None if final else partial(_async_undo, self.entry, revert)
        async_get_undo_log(self.hass).remember(caller, take_back)

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[None]:
        """Wait for our turn, and ring what is due first so that no edit swallows it."""
        async with self._writing:
            if self._stopped:
                raise failed("clock_not_loaded")
            self._tick()
            yield

    async def _async_commit(self, commit: Commit) -> None:
        """Save, and only then apply."""
        try:
            await self._store.async_save(state_to_record(self.state, commit))
        except asyncio.CancelledError:
            # The write goes on in its thread, so the disk must be brought back into line.
            with self._changing() as scheduler:
                scheduler.unsaved = True
            raise
        with self._changing() as scheduler:
            scheduler.apply(commit)

    def _live(self, caller: Caller, alarm_ids: Collection[str] | None) -> list[Ring]:
        """Of all that ring, only those whose speakers the caller may control; if none, refuse."""
        state = self.state
        caller.check_alarms(self.hass)
        self._tick()
        if alarm_ids is None:
            rings = state.ringing or list(state.queue.live.values())
            allowed = [
                r for r in rings if all(map(caller.may, state.speakers_of(state.alarm_of(r))))
            ]
            rings = allowed or rings
        else:
            rings = [ring for key in alarm_ids for ring in state.queue.live_of(state.alarm(key).id)]
        caller.check(self.hass, self._speakers_of(map(state.alarm_of, rings)))
        return rings

    async def _async_silence(self, caller: Caller, rings: list[Ring]) -> Outcome:
        """Unlike an edit this acts before it saves: a full disk must not keep an alarm going."""
        alarms = {ring.alarm_id: self.state.alarm_of(ring) for ring in rings}
        if rings:
            async_get_undo_log(self.hass).remember(caller, None)
            with self._changing() as scheduler:
                for ring in rings:
                    scheduler.change_ring(ring)
            try:
                await self._async_saved()
            except HomeAssistantError as error:
                raise failed("silenced_but_not_saved") from error
        offline = await self._async_offline(self._speakers_of(alarms.values()))
        return Outcome(list(alarms.values()), offline, alarms)

    def _speakers_of(self, alarms: Iterable[Alarm]) -> list[str]:
        return list(dict.fromkeys(s for alarm in alarms for s in self.state.speakers_of(alarm)))

    async def _async_offline(self, speakers: list[str]) -> list[str]:
        lagging = await self.devkits.async_lagging(speakers)
        return [s for s in speakers if s in lagging or not self.risks.is_online(s)]

    # The tick, and the store.

    @contextmanager
    def _changing(self) -> Iterator[Scheduler]:
        """The only way to the scheduler, so that no change goes unannounced or unsaved."""
        yield self._scheduler
        self._tick()

    @callback
    def _tick(self) -> None:
        """Bring the state up to now, announce what changed, and set the timer."""
        if not self._running:
            return
        hass, scheduler = self.hass, self._scheduler
        is_off = partial(async_is_off, hass)
        changes = scheduler.tick(self._look(), async_place(hass), is_off, _PLANS_A_TURN)
        if self._timer:
            self._timer.cancel()
        wait = min(max(scheduler.wakes_at() - self.now(), 0), LOOK_EVERY)
        self._timer = hass.loop.call_later(wait, self._tick)
        if changes.alarms or changes.step:
            self._conditions.async_watch(scheduler.conditions)
            self._announce(changes)
        if scheduler.unsaved and (self._saving is None or self._saving.done()):
            self._saving = self.entry.async_create_task(hass, self._async_catch_up())

    async def _async_saved(self) -> None:
        """Return once all that has happened is on disk."""
        async with self._writing:
            scheduler = self._scheduler
            if not (scheduler.unsaved or self.state.queue.has_changes):
                return
            scheduler.unsaved = False
            try:
                await self._store.async_save(state_to_record(self.state, Commit()))
            except HomeAssistantError:
                scheduler.unsaved = True
                self._note_saving(fails=True)
                raise
            self._note_saving(fails=False)

    async def _async_catch_up(self) -> None:
        """A disk that fails stops no ring; the next tick tries again."""
        with suppress(HomeAssistantError):
            while self._scheduler.unsaved:
                await self._async_saved()

    def _note_saving(self, *, fails: bool) -> None:
        if fails != self.save_fails:
            self.save_fails = fails
            _LOGGER.warning("Saving the alarms %s", "fails" if fails else "works again")
            self.risks.async_review()

    def _announce(self, changes: Changes) -> None:
        rules, state = self.state.settings.rules, self.state
        events = [
            (EventType.SKIPPED, alarm, state.speakers_of(alarm), due)
            for alarm, due in changes.silenced
        ]
        for before, ring in changes.rings:
            if before and (before.phase, before.snoozes) == (ring.phase, ring.snoozes):
                continue
            # A dismissal that we hear of hours later must not start the morning's automations.
            recent = state.now - ring.at <= rules.late + rules.ring
            if before or ring.phase is not Phase.DISMISSED or recent:
                kind = EventType(ring.phase)
                events.append((kind, state.alarm_of(ring), state.speakers_for(ring), ring.due))
        for listener in self._listeners:
            listener(changes)
        async_dispatcher_send(self.hass, SIGNAL_CHANGED, changes.alarms)
        for event in events:
            async_dispatcher_send(self.hass, SIGNAL_EVENT, AlarmEvent(*event))

    def _fire(self, kind: EventType, alarm: Alarm, due: float | None) -> None:
        event = AlarmEvent(kind, alarm, self.state.speakers_of(alarm), due)
        async_dispatcher_send(self.hass, SIGNAL_EVENT, event)


async def _async_undo(entry: ClockConfigEntry, revert: Revert, caller: Caller) -> dict[str, Any]:
    """It goes by the entry, because a reload since has made a new manager."""
    if entry.state is not ConfigEntryState.LOADED:
        raise invalid("clock_not_loaded")
    outcome = await entry.runtime_data.async_apply(caller, revert)
    return {"alarm_ids": [alarm.id for alarm in outcome.alarms], "offline": outcome.offline}

"""Keeps one DevKit's queue in step with the alarms, over one connection."""

import asyncio
import logging
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Any

from homeassistant.exceptions import HomeAssistantError

from ...alarm import Alarm
from ...common.clock_steps import SKEW
from ...common.fields import MalformedError, items, optional
from ...common.plans import Plan
from ...common.protocol import Generation, Kind
from ...common.rings import Ring
from ...devkit import BridgeError, DevKit
from ..scheduler import Changes
from ..sounds import sound_of
from .adoption import async_adopt_newer
from .audio import AudioSync
from .outbox import Outbox

if TYPE_CHECKING:
    from ..manager import AlarmManager

_LOGGER = logging.getLogger(__name__)

_RETRY_AFTER = 5


class QueueLink:
    """It hears the DevKit out first, and then tells it everything and each change."""

    def __init__(
        self, manager: AlarmManager, devkit: DevKit, speaker: str, turn: asyncio.Lock
    ) -> None:
        self.devkit, self.speaker, self.connection = devkit, speaker, devkit.connections
        self.reported = asyncio.Event()
        """We know what happened on it while we were apart."""
        self.stored = asyncio.Event()
        """It has every change on its disk."""
        self.failing = False
        self.audio = AudioSync(manager, devkit)
        self._manager, self._state, self._turn = manager, manager.state, turn
        self._outbox = Outbox(self._state, self._plan_for)
        self._work = asyncio.Event()
        self._in_doubt = False
        self._early: list[Ring] | None = []
        self._task = manager.entry.async_create_background_task(
            manager.hass, self._async_run(), f"rings for {speaker}"
        )

    def close(self) -> None:
        self._task.cancel()
        self.audio.jobs.want(())

    def note(self, changes: Changes) -> None:
        self._outbox.note(changes)
        if changes.step and abs(changes.step.seconds) > SKEW:
            self.resend()
        self._wake()

    def resend(self) -> None:
        """Hear and say everything again: at a step of its clock either end may undo some of it."""
        self._in_doubt = True
        self._outbox.note(Changes(set(self._state.alarms), []))
        self._wake()

    def take_report(self, rings: list[Ring]) -> None:
        """Rings wait until we know whose alarms it holds: we would end those of a newer one."""
        if self._early is not None:
            self._early += rings
        else:
            self._outbox.correct(*self._manager.async_take_report(rings))
            self._wake()

    def _wake(self) -> None:
        self.stored.clear()
        self._work.set()

    def _plan_for(self, alarm: Alarm) -> Plan | None:
        state = self._state
        plan, record = state.queue.plans[alarm.id], None
        if self.speaker in state.speakers_of(alarm):
            record = state.records[alarm.id].decode()
        elif any(self.speaker in state.speakers_for(r) for r in state.queue.live_of(alarm.id)):
            plan = replace(plan, runs=())
        else:
            self.audio.need(alarm.id, None)
            return None
        sound = sound_of(state.settings, alarm)
        media, speech = self.audio.need(alarm.id, sound)
        return Plan(
            plan.id,
            plan.runs,
            plan.after,
            alarm.label,
            sound.tone,
            sound.volume,
            media,
            speech,
            record,
        )

    async def _async_run(self) -> None:
        while True:
            try:
                await self._async_hear_out()
                await self._async_tell()
            except (HomeAssistantError, MalformedError) as error:
                if self.devkit.connected and not self.failing:
                    _LOGGER.warning("%s has not stored its alarms: %s", self.devkit.name, error)
                    self._set_failing(failing=True)
            await asyncio.sleep(_RETRY_AFTER)
            self._outbox = Outbox(self._state, self._plan_for)

    async def _async_hear_out(self) -> None:
        await self._async_wait_turn()
        self._in_doubt = False
        report = await self.devkit.async_request(Kind.REPORT)
        rings = list(map(Ring.from_json, items(report, "rings", dict)))
        if generation := optional(report, "generation", dict):
            theirs = Generation.from_json(generation)
            await async_adopt_newer(
                self._manager, self.devkit, self.speaker, theirs, rings + (self._early or [])
            )
        early, self._early = self._early or [], None
        self.take_report(rings + early)
        self.reported.set()
        await self._manager.settled.wait()

    async def _async_tell(self) -> None:
        rules, refused = asdict(self._state.settings.rules), None
        while True:
            self._work.clear()
            if self._in_doubt:
                await self._async_hear_out()
            while (fields := await self._async_take()) is not None:
                generation = self._state.generation
                fields |= {"rules": rules, "generation": generation and generation._asdict()}
                # A DevKit with a full disk still rings from memory, so it gets all the same.
                try:
                    reply = await self.devkit.async_request(Kind.QUEUE, **fields)
                    self.audio.lacking = set(items(reply, "missing_audio", str))
                except BridgeError as error:
                    refused = error
            if refused:
                raise refused
            self._set_failing(failing=False)
            self.stored.set()
            self.audio.catch_up()
            await self._work.wait()

    async def _async_take(self) -> dict[str, Any] | None:
        if not self._outbox.swept:
            await self._async_wait_turn()
        return self._outbox.take()

    async def _async_wait_turn(self) -> None:
        """After a start every link has everything to send: let one through a turn of the loop."""
        async with self._turn:
            await asyncio.sleep(0)

    def _set_failing(self, *, failing: bool) -> None:
        if failing != self.failing:
            self.failing = failing
            self._manager.risks.async_review()

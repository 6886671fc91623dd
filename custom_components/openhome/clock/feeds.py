"""Keeps each connected DevKit's queue in step with the book."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send

from ..alarm import Alarm
from ..common.fields import MalformedError, items
from ..common.plans import Plan
from ..common.protocol import Kind
from ..common.rings import Ring
from ..devkit import (
    SIGNAL_DEVKIT_CHANGED,
    SIGNAL_DEVKIT_RINGS,
    BridgeError,
    DevKit,
    async_devkits,
)
from .book import Changes
from .engine import Engine, now
from .outbox import Outbox
from .signals import SIGNAL_CHANGED
from .sounds import Courier, sound_of
from .speakers import async_devkit_speakers

_LOGGER = logging.getLogger(__name__)

_STORE_WITHIN = 1
_RETRY_AFTER = 5


class Feed:
    """One connection to one DevKit."""

    def __init__(self, engine: Engine, devkit: DevKit, speaker: str, turn: asyncio.Lock) -> None:
        self.devkit, self.speaker, self.connection = devkit, speaker, devkit.connections
        self.reported = asyncio.Event()
        """We know what happened on it while we were apart."""
        self.stored = asyncio.Event()
        """It has every change on its disk."""
        self.failing = False
        self._engine, self._book, self._turn = engine, engine.book, turn
        self._outbox = Outbox(self._book, self._plan_for)
        self._work = asyncio.Event()
        self._courier = Courier(engine, devkit)
        self._tasks = [
            engine.entry.async_create_background_task(engine.hass, job, f"{name} for {speaker}")
            for name, job in (("rings", self._async_run()), ("audio", self._courier.async_run()))
        ]

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    def note(self, changes: Changes) -> None:
        self._outbox.note(changes)
        self._wake()

    def take_report(self, rings: list[Ring]) -> None:
        self._outbox.correct(self._book.take_report(rings, now()))
        self._wake()
        self._engine.async_tick()

    def _wake(self) -> None:
        self.stored.clear()
        self._work.set()

    def _plan_for(self, alarm: Alarm) -> Plan | None:
        plan, queue = self._book.queue.plans[alarm.id], self._book.queue
        if self.speaker not in self._engine.speakers_of(alarm):
            rings = queue.live_of(alarm.id)
            if not any(self.speaker in self._engine.speakers_for(ring) for ring in rings):
                self._courier.need(alarm.id, None)
                return None
            plan = replace(plan, runs=())
        sound = sound_of(self._engine, alarm)
        media, speech = self._courier.need(alarm.id, sound)
        return replace(
            plan,
            label=alarm.label,
            tone=sound.tone,
            volume=sound.volume,
            media=media,
            speech=speech,
        )

    async def _async_run(self) -> None:
        while True:
            try:
                await self._async_serve()
            except (BridgeError, MalformedError) as error:
                if self.devkit.connected and not self.failing:
                    _LOGGER.warning("%s has not stored its alarms: %s", self.devkit.name, error)
                    self._set_failing(failing=True)
            await asyncio.sleep(_RETRY_AFTER)
            self._outbox = Outbox(self._book, self._plan_for)

    async def _async_serve(self) -> None:
        await self._async_wait_turn()
        report = await self.devkit.async_request(Kind.REPORT)
        self.take_report([Ring.from_json(ring) for ring in items(report, "rings", dict)])
        self.reported.set()
        await self._engine.settled.wait()
        rules = asdict(self._engine.settings.rules)
        request = partial(self.devkit.async_request, Kind.QUEUE)
        refused = None
        while True:
            self._work.clear()
            while (fields := await self._async_take()) is not None:
                # A DevKit with a full disk still rings from memory, so it gets all the same.
                try:
                    reply = await request(time=now(), rules=rules, **fields)
                    self._courier.lacking = set(items(reply, "missing_audio", str))
                except BridgeError as error:
                    refused = error
            if refused:
                raise refused
            self._set_failing(failing=False)
            self.stored.set()
            self._courier.wake()
            await self._work.wait()

    async def _async_take(self) -> dict[str, Any] | None:
        if not self._outbox.swept:
            await self._async_wait_turn()
        return self._outbox.take()

    async def _async_wait_turn(self) -> None:
        """After a start every feed has everything to send: let one through a turn of the loop."""
        async with self._turn:
            await asyncio.sleep(0)

    def _set_failing(self, *, failing: bool) -> None:
        if failing != self.failing:
            self.failing = failing
            async_dispatcher_send(self._engine.hass, SIGNAL_CHANGED, set())


class Feeds:
    """A feed for each DevKit, for as long as it stays connected."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._feeds: dict[str, Feed] = {}
        self._outputs: dict[str, bool] = {}
        self._turn = asyncio.Lock()

    @callback
    def async_start(self) -> None:
        hass, entry = self._engine.hass, self._engine.entry
        self._engine.listeners.append(self._note)
        entry.async_on_unload(async_dispatcher_connect(hass, SIGNAL_DEVKIT_CHANGED, self._follow))
        entry.async_on_unload(async_dispatcher_connect(hass, SIGNAL_DEVKIT_RINGS, self._report))
        for devkit in async_devkits(hass):
            self._follow(devkit)

    @callback
    def async_speakers_changed(self) -> None:
        """A DevKit's media player was added, renamed or removed, so defaults may have moved."""
        engine = self._engine
        if (speakers := async_devkit_speakers(engine.hass)) != engine.devkit_speakers:
            engine.devkit_speakers = speakers
            engine.book.touch(engine.book.alarms)
            for devkit in async_devkits(engine.hass):
                self._follow(devkit)
            engine.async_tick()

    def of(self, speaker: str) -> Feed | None:
        return next((feed for feed in self._feeds.values() if feed.speaker == speaker), None)

    def speaker_named(self, name: str) -> str:
        """The entity id for what `Ring.heard` holds, which for a DevKit is its bridge's id."""
        devkits = () if "." in name else async_devkits(self._engine.hass)
        return next((d.player_entity_id or name for d in devkits if d.bridge_id == name), name)

    def have_reported(self, speakers: Iterable[str]) -> bool:
        feeds = (self.of(s) for s in speakers if s in self._engine.devkit_speakers)
        return all(feed and feed.reported.is_set() for feed in feeds)

    async def async_lagging(self, speakers: Iterable[str]) -> set[str]:
        """Wait a moment for those connected DevKits to store all changes; return who has not."""
        feeds = list(filter(None, map(self.of, speakers)))
        with suppress(TimeoutError):
            async with asyncio.timeout(_STORE_WITHIN):
                while feeds:
                    await feeds[-1].stored.wait()
                    feeds.pop()
        return {feed.speaker for feed in feeds if not feed.stored.is_set()}

    @callback
    def _follow(self, devkit: DevKit) -> None:
        key, speaker = devkit.entry.entry_id, devkit.player_entity_id
        feed = self._feeds.get(key)
        present = (devkit, devkit.connections, speaker) if devkit.connected and speaker else None
        if present != (feed and (feed.devkit, feed.connection, feed.speaker)):
            if feed:
                self._feeds.pop(key).close()
            self.async_speakers_changed()
            if present and speaker and key not in self._feeds:
                self._feeds[key] = Feed(self._engine, devkit, speaker, self._turn)
        elif self._outputs.get(key) == (devkit.player.volume is not None):
            return
        self._outputs[key] = devkit.player.volume is not None
        async_dispatcher_send(self._engine.hass, SIGNAL_CHANGED, set())

    @callback
    def _report(self, devkit: DevKit, rings: list[Ring]) -> None:
        if feed := self._feeds.get(devkit.entry.entry_id):
            feed.take_report(rings)

    def _note(self, changes: Changes) -> None:
        for feed in self._feeds.values():
            feed.note(changes)

"""A DevKit as the rest of the integration sees it: kept connected, and polled."""

import asyncio
import base64
import logging
from collections.abc import Coroutine
from contextlib import suppress
from datetime import timedelta
from typing import Any

from homeassistant.config_entries import (
    SIGNAL_CONFIG_ENTRY_CHANGED,
    ConfigEntry,
    ConfigEntryChange,
    ConfigEntryState,
)
from homeassistant.const import CONF_SCAN_INTERVAL, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.helpers.update_coordinator import DataUpdateCoordinator, UpdateFailed
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.signal_type import SignalType

from ..common.clock_steps import SKEW, STEP
from ..common.fields import MalformedError, field, optional
from ..common.protocol import AUDIO_CHUNK, Kind, Message, Player, audio_key
from ..common.readings import Readings
from ..common.rings import Ring
from ..const import DOMAIN, EntryKind, kind_of
from ..timekeeper import async_get_timekeeper
from . import client
from .clearing import (
    CONF_ORPHANED,
    EMPTY_QUEUE,
    async_has_clock,
    async_report_uncleared,
    async_stop_clearing,
)
from .client import Connection, Hello, LinkError
from .connecting import async_connect, async_time_fields
from .errors import BridgeError
from .questions import Questions
from .repairs import Repairs, Trouble
from .settings import DEFAULT_OPTIONS, endpoint_of, thresholds_of

_LOGGER = logging.getLogger(__name__)

type DevKitEntry = ConfigEntry[DevKit]

SIGNAL_DEVKIT_CHANGED: SignalType[DevKit] = SignalType(f"{DOMAIN}_devkit_changed")
SIGNAL_DEVKIT_RINGS: SignalType[DevKit, list[Ring]] = SignalType(f"{DOMAIN}_devkit_rings")
SIGNAL_DEVKIT_STEPPED: SignalType[DevKit] = SignalType(f"{DOMAIN}_devkit_stepped")
"""Its clock has stepped, or has moved the timekeeper's."""
_LOADED: HassKey[dict[str, DevKit]] = HassKey(f"{DOMAIN}_devkits")

PLAYER_KEY = "player"
# It never backs off: however long the DevKit was away, an alarm may be waiting for it.
RETRY_SECONDS = 2.0
IN_USE_RETRY_SECONDS = 10.0
# A reply that took longer says too little of the time at which it was written.
_PROMPT = 1


@callback
def async_devkits(hass: HomeAssistant) -> list[DevKit]:
    """The loaded DevKits, in the order in which they were added."""
    loaded = hass.data.get(_LOADED, {})
    entries = hass.config_entries.async_entries(DOMAIN)
    return [loaded[entry.entry_id] for entry in entries if entry.entry_id in loaded]


class DevKit:
    """One paired bridge."""

    _link: asyncio.Task[None]

    def __init__(self, hass: HomeAssistant, entry: DevKitEntry) -> None:
        assert entry.unique_id
        self.hass = hass
        self.entry = entry
        self.bridge_id = entry.unique_id
        identifiers = {(DOMAIN, self.bridge_id)}
        self.device_info = dr.DeviceInfo(identifiers=identifiers)
        device = dr.async_get(hass).async_get_or_create(
            config_entry_id=entry.entry_id,
            identifiers=identifiers,
            manufacturer="OpenHome",
            name=entry.title,
        )
        self.device_id = device.id
        self.thresholds = thresholds_of(entry.options)
        self.connections = 0
        self.hello: Hello | None = None
        """From the latest connection."""
        self.player = Player()
        options = DEFAULT_OPTIONS | entry.options
        self.coordinator = DataUpdateCoordinator[Readings | None](
            hass,
            _LOGGER,
            config_entry=entry,
            name=entry.title,
            update_interval=timedelta(seconds=options[CONF_SCAN_INTERVAL]),
            update_method=self._async_poll,
        )
        """Its listeners also hear of the link and the player. It logs each outage once."""
        self._connection: Connection | None = None
        self._timekeeper = async_get_timekeeper(hass)
        self._repairs = Repairs(hass, entry)
        self._uploading = asyncio.Lock()
        self._questions = Questions(self)

    @property
    def name(self) -> str:
        device = dr.async_get(self.hass).async_get(self.device_id)
        return (device and (device.name_by_user or device.name)) or self.entry.title

    @property
    def player_entity_id(self) -> str | None:
        return self.entity_id(Platform.MEDIA_PLAYER, PLAYER_KEY)

    @property
    def connected(self) -> bool:
        return self._connection is not None

    @property
    def readings(self) -> Readings | None:
        return self.coordinator.data

    def unique_id(self, key: str) -> str:
        return f"{self.bridge_id}_{key}"

    def entity_id(self, platform: Platform, key: str) -> str | None:
        return er.async_get(self.hass).async_get_entity_id(platform, DOMAIN, self.unique_id(key))

    @callback
    def async_start(self) -> None:
        """Join the loaded DevKits and connect in the background."""
        self.hass.data.setdefault(_LOADED, {})[self.entry.entry_id] = self
        self.entry.async_on_unload(self.coordinator.async_add_listener(self._announce))
        self.entry.async_on_unload(
            async_dispatcher_connect(self.hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._follow_clock)
        )
        if not self._holds_orphans:
            async_stop_clearing(self.hass, self.entry)
        self._announce()
        self._link = self._spawn(self._async_stay_connected(), "link")

    async def async_stop(self) -> None:
        """Leave the loaded DevKits and disconnect."""
        del self.hass.data[_LOADED][self.entry.entry_id]
        self._connection = None
        self._link.cancel()
        self._timekeeper.unlink(self.bridge_id)
        self._announce()
        await asyncio.wait([self._link])

    async def async_request(
        self,
        kind: Kind,
        *,
        timeout: float | None = None,  # noqa: ASYNC109 - it ends in a BridgeError, like the rest
        **fields: Any,
    ) -> dict[str, Any]:
        """Return the reply's fields, or raise BridgeError. Messages go out in call order."""
        try:
            if self._connection is None:
                raise LinkError("offline")
            if kind in (Kind.QUEUE, Kind.STATS):
                fields |= async_time_fields(self.hass, self.bridge_id)
            return await self._connection.request(kind, timeout or client.TIMEOUT, fields)
        except LinkError as error:
            raise BridgeError(self.name, error) from None

    async def async_clear(self) -> None:
        """Take the alarms off it now or, with a repair issue until then, when it returns."""
        try:
            await self.async_request(Kind.QUEUE, **EMPTY_QUEUE)
        except BridgeError:
            async_report_uncleared(self.hass, self.entry, self.name)
        else:
            self._note_cleared()

    async def async_read(self) -> Readings:
        """Take fresh readings, which the entities then show as well."""
        readings = await self._async_fetch()
        self.coordinator.async_set_updated_data(readings)
        return readings

    async def async_send_audio(self, audio: bytes) -> str:
        """Store audio on the DevKit, and return its key."""
        key = await self.hass.async_add_executor_job(audio_key, audio)
        # The bridge takes chunks in order, so two uploads of one sound must not interleave.
        async with self._uploading:
            for offset in range(0, len(audio), AUDIO_CHUNK):
                data = base64.b64encode(audio[offset : offset + AUDIO_CHUNK]).decode()
                await self.async_request(
                    Kind.AUDIO, key=key, offset=offset, size=len(audio), data=data
                )
        return key

    async def _async_fetch(self) -> Readings:
        asked = self.hass.loop.time()
        reply = await self.async_request(Kind.STATS)
        readings = Readings.from_json(reply.get("readings"))
        if self.hass.loop.time() - asked < _PROMPT:
            self._note_time(self._time_in(reply, readings), readings.uptime_seconds)
        self._repairs.watch_voltage(readings, self.name)
        return readings

    def _time_in(self, reply: dict[str, Any], readings: Readings) -> float | None:
        """Its synchronised time. A bridge that does not say it gives it away, to a minute."""
        if "synchronized_time" in reply:
            with suppress(MalformedError):
                return optional(reply, "synchronized_time", float)
        elif readings.clock_synchronized and readings.booted_at and readings.uptime_seconds:
            theirs = readings.booted_at + readings.uptime_seconds
            return theirs if abs(theirs - dt_util.utcnow().timestamp()) > SKEW + STEP else None
        return None

    def _note_time(self, theirs: float | None, uptime: float | None = None) -> None:
        timekeeper, key = self._timekeeper, self.bridge_id
        before, overruled = timekeeper.now(), timekeeper.overrules(key)
        timekeeper.note(key, theirs, uptime)
        if abs(timekeeper.now() - before) > STEP or timekeeper.overrules(key) != overruled:
            async_dispatcher_send(self.hass, SIGNAL_DEVKIT_STEPPED, self)

    async def _async_follow_step(self) -> None:
        await self.coordinator.async_refresh()
        async_dispatcher_send(self.hass, SIGNAL_DEVKIT_STEPPED, self)

    @property
    def _holds_orphans(self) -> bool:
        """Whether any alarms on it are those of a clock that is disabled or gone."""
        return CONF_ORPHANED in self.entry.data or not async_has_clock(self.hass)

    @callback
    def _follow_clock(self, change: ConfigEntryChange, entry: ConfigEntry) -> None:
        if entry.domain != DOMAIN or kind_of(entry) is not EntryKind.CLOCK:
            return
        if not self._holds_orphans:
            async_stop_clearing(self.hass, self.entry)
        elif entry.disabled_by and entry.state is ConfigEntryState.NOT_LOADED:
            self._spawn(self.async_clear(), "clear")

    def _note_cleared(self) -> None:
        async_stop_clearing(self.hass, self.entry)
        data = {name: value for name, value in self.entry.data.items() if name != CONF_ORPHANED}
        self.hass.config_entries.async_update_entry(self.entry, data=data)

    async def _async_poll(self) -> Readings:
        try:
            return await self._async_fetch()
        except BridgeError as error:
            # It answers pings and nothing else. A new connection is the only cure from here.
            if error.code == "timeout" and self._connection:
                await self._connection.close()
            raise UpdateFailed(
                translation_domain=DOMAIN,
                translation_key=error.translation_key,
                translation_placeholders=error.translation_placeholders,
            ) from None

    async def _async_stay_connected(self) -> None:
        endpoint = endpoint_of(self.entry.data)
        while True:
            wait = RETRY_SECONDS
            try:
                async with async_connect(self.hass, endpoint, self.bridge_id) as connection:
                    await self._async_use(connection)
            except LinkError as error:
                self.coordinator.async_set_update_error(BridgeError(self.name, error))
                if error.code == "invalid_auth":
                    self.entry.async_start_reauth(self.hass)
                    return
                if error.code in (Trouble.OTHER_VERSION, Trouble.IN_USE):
                    self._repairs.report(Trouble(error.code), self.name)
                if error.code == Trouble.IN_USE:
                    wait = IN_USE_RETRY_SECONDS
            await asyncio.sleep(wait)

    async def _async_use(self, connection: Connection) -> None:
        self.hello = hello = connection.hello
        dr.async_get(self.hass).async_update_device(
            self.device_id, model=hello.model, sw_version=hello.software
        )
        self._repairs.clear(Trouble.OTHER_VERSION, Trouble.IN_USE)
        if hello.synchronized_time is not None and connection.greeted_within < _PROMPT:
            self._note_time(hello.synchronized_time)
        if self._holds_orphans:
            time = async_time_fields(self.hass, self.bridge_id)
            # A bridge that cannot save has still emptied its queue.
            with suppress(LinkError):
                await connection.exchange(Kind.QUEUE, **time, **EMPTY_QUEUE)
                self._note_cleared()
        self._connection, self.player = connection, hello.player
        self.connections += 1
        self.coordinator.async_update_listeners()
        self._spawn(self.coordinator.async_refresh(), "first readings")
        try:
            await connection.listen(lambda message: self._handle(connection, message))
        except LinkError:
            self._connection, self.player = None, Player()
            self._timekeeper.unlink(self.bridge_id)
            self.coordinator.async_update_listeners()
            raise
        finally:
            self._connection = None

    @callback
    def _handle(self, connection: Connection, message: Message) -> None:
        if message.kind == Kind.PLAYER:
            self.player = Player.from_json(field(message.fields, "player", dict))
            self.coordinator.async_update_listeners()
        elif message.kind == Kind.RINGS:
            rings = []
            for ring in field(message.fields, "rings", list):
                # One bad ring must not hide a stop that came with it.
                with suppress(MalformedError):
                    rings.append(Ring.from_json(ring))
            async_dispatcher_send(self.hass, SIGNAL_DEVKIT_RINGS, self, rings)
        elif message.kind == Kind.STEPPED:
            self._spawn(self._async_follow_step(), "time")
        elif message.id is not None:
            self._spawn(self._questions.async_reply(connection, message), "reply")

    @callback
    def _announce(self) -> None:
        async_dispatcher_send(self.hass, SIGNAL_DEVKIT_CHANGED, self)

    def _spawn(self, work: Coroutine[Any, Any, None], name: str) -> asyncio.Task[None]:
        return self.entry.async_create_background_task(self.hass, work, f"{DOMAIN} DevKit {name}")

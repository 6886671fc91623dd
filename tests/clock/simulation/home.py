"""A Home Assistant that runs the real manager and DevKit client, and that can be killed."""

import asyncio
from contextlib import ExitStack, asynccontextmanager
from types import SimpleNamespace
from unittest.mock import patch

from homeassistant.core import Context, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.openhome import store, timekeeper
from custom_components.openhome.caller import Caller
from custom_components.openhome.clock import SIGNAL_EVENT, manager, risk, setup
from custom_components.openhome.common.protocol import Pairing
from custom_components.openhome.const import CONF_KIND, DOMAIN, EntryKind
from custom_components.openhome.devkit import connecting, device
from custom_components.openhome.devkit.client import Endpoint
from custom_components.openhome.devkit.settings import entry_data

from .devkit import BRIDGE_ID

_HOME = "simulated_home"
USER = Caller(Context())


def patches():
    """Simulated disks and sockets, and timers that do not wake every few seconds for weeks."""

    def alarm_store(hass, real=setup.alarm_store):
        home, process, result = hass.data[_HOME], hass.data[_HOME].process, real(hass)

        def write(content):
            if process.alive:
                home.disk = content

        def read():
            if home.disk is None:
                raise FileNotFoundError
            return home.disk

        path = type(
            "Path", (str,), {"read_bytes": staticmethod(read), "__str__": lambda self: self}
        )
        result.path = path()
        result.path.write, result.path.parent = write, SimpleNamespace(mkdir=lambda **_: None)
        return result

    @asynccontextmanager
    async def connect(hass, *arguments, real=device.async_connect):
        devkit = hass.data[_HOME].machine
        while not devkit.reachable:
            devkit.changed.clear()
            await devkit.changed.wait()
        async with real(hass, *arguments) as connection:
            yield connection

    stack = ExitStack()
    for target, name, value in (
        (setup, "alarm_store", alarm_store),
        (store, "write_utf8_file_atomic", lambda path, content, **_: path.write(content)),
        (device, "async_connect", connect),
        (connecting, "async_get_clientsession", lambda hass: hass.data[_HOME]),
        (timekeeper, "clock_synchronized", lambda: None),
        (manager, "LOOK_EVERY", 10**6),
        (risk, "REVIEW_EVERY", 10**6),
        (device, "IN_USE_RETRY_SECONDS", 300),
    ):
        stack.enter_context(patch.object(target, name, value))
    return stack


class Home:
    """`error` is how far its system clock is off. The core is used again by each history."""

    def __init__(self, hass):
        self.hass, self.manager, self.devkit = hass, None, None
        self.on_event = lambda _: None
        hass.data[_HOME] = self
        self._clock = MockConfigEntry(
            domain=DOMAIN, data={CONF_KIND: EntryKind.CLOCK}, options={"fade": 0}
        )
        self._entry = MockConfigEntry(
            domain=DOMAIN,
            unique_id=BRIDGE_ID,
            data=entry_data(Endpoint("devkit.invalid", 1, Pairing("00" * 16, "00" * 32))),
            options={"scan_interval": 6 * 3600},
        )
        self._clock.add_to_hass(hass)
        self._entry.add_to_hass(hass)
        er.async_get(hass).async_get_or_create(
            "media_player", DOMAIN, f"{BRIDGE_ID}_player", config_entry=self._entry
        )
        async_dispatcher_connect(hass, SIGNAL_EVENT, callback(lambda event: self.on_event(event)))

    def reset(self, true_time, machine, zone):
        self._true_time, self.machine = true_time, machine
        self.disk, self.error, self.hass.config.time_zone = None, 0, zone

    async def ws_connect(self, _url, headers, **_):
        return self.machine.accept(self, headers)

    async def start(self):
        if self.manager:
            return
        hass, self.process = self.hass, SimpleNamespace(alive=True)
        hass.data[timekeeper.TIMEKEEPER] = timekeeper.Timekeeper(
            hass.loop.time, lambda: self._true_time() + self.error
        )
        timekeeper.async_get_timekeeper.cache_clear()
        hass.data.pop(f"{DOMAIN}_instance", None)
        self.manager = await setup.async_load_manager(hass, self._clock)
        self.devkit = device.DevKit(hass, self._entry)
        self.devkit.async_start()
        await setup.async_start_manager(self.manager)

    async def kill(self):
        if not self.manager:
            return
        dead, self.manager, self.process.alive = self.manager, None, False
        self.machine.cut(self)
        stopping = asyncio.create_task(dead.async_stop())
        await asyncio.sleep(0)
        await self.devkit.async_stop()
        for entry in (self._clock, self._entry):
            await entry._async_process_on_unload(self.hass)  # noqa: SLF001
        await stopping

    def look(self):
        """What its timer does every few seconds."""
        if self.manager:
            self.manager.async_reload_settings()

    @property
    def in_step(self):
        """Whether the DevKit is connected and has all that there is to know."""
        link = self.manager and self.manager.devkits.link_to(self.devkit.player_entity_id)
        return bool(link and self.machine.reachable and link.stored.is_set())

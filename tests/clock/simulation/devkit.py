"""A DevKit: the bridge's real parts, on a simulated machine."""

import asyncio
from contextlib import ExitStack
from types import SimpleNamespace
from unittest.mock import patch

from devkit_bridge import machine, requests, ringer, store, timekeeper
from devkit_bridge.common.protocol import Player
from devkit_bridge.common.readings import Readings
from devkit_bridge.link import Link

from .network import BridgeConnection, ClientSocket, Wire

BRIDGE_ID = "bridge"


class _File:
    """A path on a disk that a dead process can no longer write to."""

    def __init__(self, files, process, name=""):
        self._files, self._process, self._name = files, process, name

    def __truediv__(self, name):
        return _File(self._files, self._process, name)

    def read_bytes(self):
        if self._name not in self._files:
            raise FileNotFoundError
        return self._files[self._name]

    def write(self, content):
        if self._process.alive:
            self._files[self._name] = content


class DevKitMachine:
    """`error` is how far its system clock is off; `on_sound` gets the rings that it sounds."""

    def __init__(self, true_time, dice, on_sound):
        self.error, self.synchronized = 0, dice.random() < 0.5
        self.ringer = self.clock = None
        self.changed = asyncio.Event()
        self._true_time, self._dice, self._on_sound = true_time, dice, on_sound
        self._files, self._wires, self._tasks = {}, [], set()
        self._booted, self._boots, self._plugged = true_time() - 100, 0, True

    def patches(self):
        stack = ExitStack()
        for target, name, value in (
            (timekeeper, "time", SimpleNamespace(time=lambda: self._true_time() + self.error)),
            (timekeeper, "clock_synchronized", lambda: self.synchronized),
            (timekeeper, "_BOOT_ID", SimpleNamespace(read_text=lambda: str(self._boots))),
            (machine, "uptime", self._uptime),
            (store, "write_durably", _File.write),
            (requests, "version", lambda _: "0"),
            # A history has its ends look at a clock soon after stepping it, and so needs no polls.
            (ringer, "_STEP_CHECK", 10**6),
        ):
            stack.enter_context(patch.object(target, name, value))
        return stack

    @property
    def reachable(self):
        return bool(self.ringer) and self._plugged

    def start(self):
        if self.ringer:
            return
        self._process = SimpleNamespace(alive=True)
        folder, self._link = _File(self._files, self._process), Link()
        speaker = SimpleNamespace(
            player=Player(volume=0.5),
            expect=lambda _: None,
            close=lambda: None,
            ring=lambda *_, **__: self._on_sound(self.ringer.queue.ringing),
        )
        self.clock = timekeeper.Timekeeper(folder)
        self.ringer = ringer.Ringer(folder, BRIDGE_ID, self.clock, speaker)
        device = SimpleNamespace(
            id=BRIDGE_ID,
            machine=SimpleNamespace(model=None),
            library=SimpleNamespace(tidy=lambda: None),
            clock=self.clock,
            ringer=self.ringer,
            speaker=speaker,
            readings=self._readings,
        )
        requests.Requests(device, self._link, allow_reboot=False)
        self.ringer.tick()
        self.changed.set()

    def kill(self):
        """The daemon dies, and half of the time the machine with it."""
        if self.ringer:
            self._process.alive = False
            self.ringer.halt()
            self.ringer = None
            for task in (*self._tasks, *self._link._answering):  # noqa: SLF001
                task.cancel()
            self.cut()
            if self._dice.random() < 0.5:
                self._booted, self._boots = self._true_time(), self._boots + 1

    def plug(self, *, plugged):
        self._plugged = plugged
        self.changed.set()
        if not plugged:
            self.cut()

    def cut(self, home=None):
        """Lose all connections, or those of one Home Assistant."""
        for owner, wire in self._wires:
            if home in (None, owner):
                wire.cut()
        self._wires = [(owner, wire) for owner, wire in self._wires if wire.whole]

    def accept(self, home, headers):
        if not self.reachable:
            raise ConnectionRefusedError
        self._wires.append((home, wire := Wire(self._dice)))
        task = asyncio.create_task(self._link.converse(BridgeConnection(wire, headers)))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return ClientSocket(wire)

    def _uptime(self):
        return self._true_time() - self._booted

    async def _readings(self):
        return Readings(uptime_seconds=self._uptime())

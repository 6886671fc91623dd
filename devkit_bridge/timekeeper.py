"""The time that rings go by: the system's if it is synchronised, else Home Assistant's."""

import json
import time
from pathlib import Path

from . import machine
from .common.clock_steps import STEP, clock_synchronized
from .common.fields import field, optional
from .store import Store

_BOOT_ID = Path("/proc/sys/kernel/random/boot_id")
# A message in transit makes Home Assistant's clock seem behind, and never ahead.
_AHEAD, _BEHIND = 0.03, 0.5
_BOOT_DRIFT = 60


class Timekeeper:
    """A clock is known here by its epoch, the time that it shows at an uptime of zero."""

    def __init__(self, folder: Path) -> None:
        self._boot_id = _BOOT_ID.read_text().strip()
        self.store = Store(folder / "boot.json", self._dump)
        self._borrowed, self._booted_at = self.store.load(self._parse) or (None, None)
        self._overruled = False
        self._looked: float | None = None

    def now(self) -> float:
        if self._borrowed is not None and self._system_counts():
            self._borrowed = None
            self.store.save()
        return time.time() if self._borrowed is None else machine.uptime() + self._borrowed

    @property
    def synchronized_time(self) -> float | None:
        """The system's time, if a time service steers it."""
        return time.time() if clock_synchronized() else None

    def follow(self, their_time: float, *, insist: bool = False) -> bool:
        """Take Home Assistant's time, unless the system's is synchronised and it does not insist.

        True if ours moved.
        """
        before, own = self.now(), self.synchronized_time
        self._overruled = insist and own is not None and abs(own - their_time) > STEP
        if -_BEHIND < their_time - self.now() < _AHEAD or self._system_counts():
            return abs(self.now() - before) > STEP
        self._borrowed = their_time - machine.uptime()
        self.store.save()
        return True

    def elapsed(self) -> float | None:
        """The real seconds since the last call; None at the first."""
        before, self._looked = self._looked, machine.uptime()
        return None if before is None else self._looked - before

    @property
    def booted_at(self) -> float:
        """When the machine started. It moves only if the clock turns out to have been wrong."""
        epoch = self.now() - machine.uptime()
        if self._booted_at is None or abs(epoch - self._booted_at) > _BOOT_DRIFT:
            self._booted_at = round(epoch)
            self.store.save()
        return self._booted_at

    def _system_counts(self) -> bool:
        return not self._overruled and bool(clock_synchronized())

    def _parse(self, data: object) -> tuple[float | None, float | None]:
        if field(data, "boot_id", str) != self._boot_id:
            return None, None
        return optional(data, "borrowed", float), optional(data, "booted_at", float)

    def _dump(self) -> list[bytes]:
        data = {"boot_id": self._boot_id, "borrowed": self._borrowed, "booted_at": self._booted_at}
        return [json.dumps(data).encode()]

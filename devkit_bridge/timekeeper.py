"""The time that rings go by: the system's if it is synchronised, else Home Assistant's."""

import json
import time
from pathlib import Path

from . import machine
from .common.fields import field, optional
from .store import Store

_BOOT_ID = Path("/proc/sys/kernel/random/boot_id")
# A message in transit makes Home Assistant's clock seem behind, and never ahead.
_AHEAD, _BEHIND = 0.03, 0.5
_STEP = 2
_BOOT_DRIFT = 60


class Timekeeper:
    """A clock is known here by its epoch, the time that it shows at an uptime of zero."""

    def __init__(self, folder: Path) -> None:
        self._boot_id = _BOOT_ID.read_text().strip()
        self.store = Store(folder / "boot.json", self._dump)
        self._borrowed, self._booted_at = self.store.load(self._parse) or (None, None)
        self._last_epoch: float | None = None

    def now(self) -> float:
        return time.time() if self._borrowed is None else machine.uptime() + self._borrowed

    def follow(self, their_time: float) -> bool:
        """Take Home Assistant's time unless the system's is synchronised. True if ours moved."""
        if -_BEHIND < their_time - self.now() < _AHEAD or machine.clock_synchronized():
            return False
        self._borrowed = their_time - machine.uptime()
        self.store.save()
        return True

    def stepped(self) -> bool:
        """Whether the time has jumped since the last call. The first call says yes."""
        if self._borrowed is not None and machine.clock_synchronized():
            self._borrowed = None
            self.store.save()
        before, self._last_epoch = self._last_epoch, self.now() - machine.uptime()
        return before is None or abs(self._last_epoch - before) > _STEP

    @property
    def booted_at(self) -> float:
        """When the machine started. It moves only if the clock turns out to have been wrong."""
        epoch = self.now() - machine.uptime()
        if self._booted_at is None or abs(epoch - self._booted_at) > _BOOT_DRIFT:
            self._booted_at = round(epoch)
            self.store.save()
        return self._booted_at

    def _parse(self, data: object) -> tuple[float | None, float | None]:
        if field(data, "boot_id", str) != self._boot_id:
            return None, None
        return optional(data, "borrowed", float), optional(data, "booted_at", float)

    def _dump(self) -> list[bytes]:
        data = {"boot_id": self._boot_id, "borrowed": self._borrowed, "booted_at": self._booted_at}
        return [json.dumps(data).encode()]

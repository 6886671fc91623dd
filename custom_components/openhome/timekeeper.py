"""The time that alarms go by: Home Assistant's own, unless a DevKit knows better.

Both ends must count in one time, or a countdown would not last its length. A DevKit without a
time server takes ours. One that has a time server is believed where the two differ, unless another
agrees with us or it is the one whose clock has jumped; then it is told to take ours all the same.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.singleton import singleton
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from .common.clock_steps import SKEW, STEP, clock_synchronized
from .const import DOMAIN

TIMEKEEPER: HassKey[Timekeeper] = HassKey(f"{DOMAIN}_timekeeper")
_JITTER = 0.5


class Reading(NamedTuple):
    """One look at the time."""

    now: float
    elapsed: float | None
    """The real seconds since the look before; None at the first."""
    corrected: bool
    """Any step since then came from a time server, so no real time went by in it."""


@dataclass
class _Witness:
    """A DevKit's synchronised clock. An epoch is what a clock shows when ours has run 0 s."""

    epoch: float
    own_epoch: float
    """Ours, when the link to it was lost."""
    booted_at: float | None
    doubted: bool
    linked: bool = True


class Timekeeper:
    """Compares Home Assistant's clock with those of the DevKits."""

    def __init__(
        self,
        monotonic: Callable[[], float],
        system: Callable[[], float] = lambda: dt_util.utcnow().timestamp(),
    ) -> None:
        self._monotonic, self._system = monotonic, system
        self._witnesses: dict[str, _Witness] = {}

    def now(self) -> float:
        """The time, as Unix time."""
        system = self._system()
        if not self._witnesses:
            return system
        own = system - (monotonic := self._monotonic())
        usable = [w for w in self._witnesses.values() if not w.doubted]
        # The word of one that is away holds until our own clock is set.
        usable = [w for w in usable if w.linked] or [
            w for w in usable if abs(w.own_epoch - own) <= STEP
        ]
        if not usable or any(abs(witness.epoch - own) <= STEP for witness in usable):
            return system
        return monotonic + usable[0].epoch

    def watch(self) -> Callable[[], Reading]:
        """A function that reads the time, and says how it has moved since its last call."""
        last: tuple[float, float, bool | None] | None = None

        def look() -> Reading:
            nonlocal last
            before, last = last, (self._monotonic(), self._own_epoch(), clock_synchronized())
            if before is None:
                return Reading(self.now(), None, corrected=False)
            corrected = abs(last[1] - before[1]) <= STEP or (before[2], last[2]) == (False, True)
            return Reading(self.now(), max(last[0] - before[0], 0), corrected)

        return look

    def note(self, bridge_id: str, their_time: float | None, uptime: float | None = None) -> None:
        """Take in a DevKit's time, which is None unless it is synchronised."""
        known = self._witnesses.get(bridge_id)
        if their_time is None:
            self._witnesses.pop(bridge_id, None)
            return
        epoch, own = their_time - self._monotonic(), self._own_epoch()
        booted_at = None if uptime is None else their_time - uptime
        doubted = False
        if known and abs(epoch - known.epoch) <= STEP:
            doubted, booted_at = known.doubted, booted_at or known.booted_at
            epoch = known.epoch if abs(epoch - known.epoch) < _JITTER else epoch
        elif known and known.booted_at:
            if booted_at is None:
                return  # Only its uptime tells whether its clock has jumped, or ours stood still.
            doubted = abs(booted_at - known.booted_at) > STEP
        doubted = doubted and abs(epoch - own) > STEP
        self._witnesses[bridge_id] = _Witness(epoch, own, booted_at, doubted)

    def unlink(self, bridge_id: str) -> None:
        """Note that a DevKit is away."""
        if witness := self._witnesses.get(bridge_id):
            witness.linked, witness.own_epoch = False, self._own_epoch()

    def forget(self, bridge_id: str) -> None:
        self._witnesses.pop(bridge_id, None)

    def overrules(self, bridge_id: str) -> bool:
        """Whether a DevKit must take our time although its own is synchronised."""
        witness = self._witnesses.get(bridge_id)
        return witness is not None and abs(witness.epoch + self._monotonic() - self.now()) > STEP

    def differing(self) -> list[str]:
        """The connected DevKits whose clock is over a minute from Home Assistant's."""
        own = self._own_epoch()
        return [key for key, w in self._witnesses.items() if w.linked and abs(w.epoch - own) > SKEW]

    def _own_epoch(self) -> float:
        return self._system() - self._monotonic()


@callback
@singleton(TIMEKEEPER)
def async_get_timekeeper(hass: HomeAssistant) -> Timekeeper:
    """The timekeeper of this Home Assistant."""
    return Timekeeper(lambda: hass.loop.time())

"""What a bridge measures. The fields of `Readings` are the one table of readings."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any

_MOST_BYTES = 2**63
_LONGEST_TEXT = 255
_YEAR_3000 = 32_503_680_000


def _reading(is_valid: Callable[[Any], bool]) -> Any:
    return field(default=None, metadata={"is_valid": is_valid})


def _number(low: float, high: float) -> Any:
    return _reading(lambda value: type(value) in (int, float) and low <= value <= high)


def _flag() -> Any:
    return _reading(lambda value: isinstance(value, bool))


def _text() -> Any:
    # One lone surrogate would make Home Assistant reject every state in the same message.
    return _reading(
        lambda value: (
            isinstance(value, str)
            and 0 < len(value) <= _LONGEST_TEXT
            and not any("\ud800" <= character <= "\udfff" for character in value)
        )
    )


@dataclass(frozen=True)
class Readings:
    """One look at a machine. A reading that it lacks is None."""

    cpu_percent: float | None = _number(0, 100)
    """The mean since the look before."""
    memory_total_bytes: float | None = _number(1, _MOST_BYTES)
    memory_available_bytes: float | None = _number(0, _MOST_BYTES)
    temperature_celsius: float | None = _number(-60, 200)
    uptime_seconds: float | None = _number(0, _YEAR_3000)
    booted_at: float | None = _number(0, _YEAR_3000)
    """A Unix time that the bridge holds still until the next boot, through its own restarts."""
    wifi_connected: bool | None = _flag()
    """None where there is no radio."""
    wifi_ssid: str | None = _text()
    wifi_signal_dbm: float | None = _number(-150, -1)
    disk_total_bytes: float | None = _number(1, _MOST_BYTES)
    disk_used_bytes: float | None = _number(0, _MOST_BYTES)
    disk_free_bytes: float | None = _number(0, _MOST_BYTES)
    under_voltage: bool | None = _flag()
    throttled: bool | None = _flag()
    clock_synchronized: bool | None = _flag()
    audio_output: str | None = _text()
    """The name of the output that rings go to."""

    @property
    def memory_used_bytes(self) -> float | None:
        if self.memory_total_bytes is None or self.memory_available_bytes is None:
            return None
        return max(self.memory_total_bytes - self.memory_available_bytes, 0)

    @property
    def memory_percent(self) -> float | None:
        used, total = self.memory_used_bytes, self.memory_total_bytes
        return None if used is None or total is None else 100 * used / total

    @property
    def disk_percent(self) -> float | None:
        """As `df` counts it: the blocks reserved for root are neither used nor free."""
        used, free = self.disk_used_bytes, self.disk_free_bytes
        if used is None or free is None or not used + free:
            return None
        return 100 * used / (used + free)

    def to_json(self) -> dict[str, Any]:
        return {name: value for name in _TABLE if (value := getattr(self, name)) is not None}

    @classmethod
    def from_json(cls, data: object) -> Readings:
        """Never raises: a missing or malformed reading is absent, and spoils no other."""
        given = data.items() if isinstance(data, dict) else ()
        return cls(**{name: v for name, v in given if name in _TABLE and _TABLE[name](v)})


_TABLE = {reading.name: reading.metadata["is_valid"] for reading in fields(Readings)}

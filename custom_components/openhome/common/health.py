"""When a DevKit counts as unwell."""

from dataclasses import dataclass
from enum import StrEnum

from .readings import Readings

MEGABYTE = 2**20
_BANDS = ((50, "running cool"), (65, "comfortable"), (75, "warm"), (85, "hot"))


@dataclass(frozen=True, slots=True)
class Thresholds:
    """Where a reading becomes an issue."""

    temperature_celsius: float = 75
    memory_available_mb: float = 200
    disk_used_percent: float = 90


DEFAULT_THRESHOLDS = Thresholds()


class Issue(StrEnum):
    """Something that is wrong."""

    HIGH_TEMPERATURE = "high_temperature"
    LOW_MEMORY = "low_memory"
    DISK_FULL = "disk_full"
    UNDER_VOLTAGE = "under_voltage"


def issues(readings: Readings, thresholds: Thresholds = DEFAULT_THRESHOLDS) -> list[Issue] | None:
    """What is wrong; None where no reading allows a verdict."""
    celsius, disk = readings.temperature_celsius, readings.disk_percent
    memory, least_memory = readings.memory_available_bytes, thresholds.memory_available_mb
    found = {
        Issue.HIGH_TEMPERATURE: (
            None if celsius is None else celsius >= thresholds.temperature_celsius
        ),
        Issue.LOW_MEMORY: None if memory is None else memory < least_memory * MEGABYTE,
        Issue.DISK_FULL: None if disk is None else disk >= thresholds.disk_used_percent,
        Issue.UNDER_VOLTAGE: readings.under_voltage,
    }
    if all(present is None for present in found.values()):
        return None
    return [issue for issue, present in found.items() if present]


def temperature_status(celsius: float) -> str:
    """The vendor's word for a temperature."""
    return next((status for limit, status in _BANDS if celsius < limit), "very hot")

"""Binary sensors: a DevKit's health, and the alarm clock's state."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from homeassistant.components.binary_sensor import (
    BinarySensorEntity,
    BinarySensorEntityDescription,
)
from homeassistant.components.binary_sensor.const import BinarySensorDeviceClass
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .clock import binary_sensors
from .common.health import issues
from .common.readings import Readings
from .const import EntryKind, kind_of
from .devkit.entity import ReadingEntity

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class Description(BinarySensorEntityDescription):
    """A binary sensor, and where its value comes from."""

    value: Callable[[Readings], bool | None]
    entity_category: EntityCategory | None = EntityCategory.DIAGNOSTIC


_PROBLEM = BinarySensorDeviceClass.PROBLEM
HEALTH = BinarySensorEntityDescription(key="health", device_class=_PROBLEM)
FLAGS = (
    Description(
        key="wifi",
        value=lambda r: r.wifi_connected,
        device_class=BinarySensorDeviceClass.CONNECTIVITY,
    ),
    Description(key="under_voltage", value=lambda r: r.under_voltage, device_class=_PROBLEM),
    Description(key="throttled", value=lambda r: r.throttled, device_class=_PROBLEM),
    Description(
        key="clock_synchronized",
        value=lambda r: r.clock_synchronized,
        entity_registry_enabled_default=False,
    ),
)


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the entry's binary sensors."""
    if kind_of(entry) is EntryKind.CLOCK:
        async_add_entities(binary_sensors(entry.runtime_data))
    else:
        devkit = entry.runtime_data
        async_add_entities([Health(devkit, HEALTH), *(Flag(devkit, flag) for flag in FLAGS)])


class Flag(ReadingEntity, BinarySensorEntity):
    """One reading."""

    entity_description: Description

    @property
    def is_on(self) -> bool | None:
        return self.entity_description.value(self.readings)


class Health(ReadingEntity, BinarySensorEntity):
    """On while a reading is past its threshold."""

    @property
    def is_on(self) -> bool | None:
        found = issues(self.readings, self.devkit.thresholds)
        return None if found is None else bool(found)

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        found = issues(self.readings, self.devkit.thresholds)
        return {"issues": [issue.value for issue in found or ()]}

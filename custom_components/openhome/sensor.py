"""Sensors: a DevKit's readings, and the alarm clock's."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from homeassistant.components.sensor import SensorEntity, SensorEntityDescription
from homeassistant.components.sensor.const import SensorDeviceClass, SensorStateClass
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import (
    PERCENTAGE,
    SIGNAL_STRENGTH_DECIBELS_MILLIWATT,
    EntityCategory,
    UnitOfInformation,
    UnitOfTemperature,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util.dt import utc_from_timestamp

from .clock import sensors
from .common.health import MEGABYTE
from .common.readings import Readings
from .const import EntryKind, kind_of
from .devkit.entity import ReadingEntity

PARALLEL_UPDATES = 0

type Value = float | str | datetime | None


@dataclass(frozen=True, kw_only=True)
class Description(SensorEntityDescription):
    """A sensor, and where its value comes from."""

    value: Callable[[Readings], Value]
    # Without a category Assist would take the CPU's temperature for the room's.
    entity_category: EntityCategory | None = EntityCategory.DIAGNOSTIC


def _measurement(
    key: str,
    value: Callable[[Readings], float | None],
    unit: str,
    device_class: SensorDeviceClass | None = None,
    *,
    digits: int = 0,
    per: int = 1,
) -> Description:
    """Rounded to what is shown, so that noise below that writes no row to the recorder."""

    def rounded(readings: Readings) -> float | None:
        number = value(readings)
        return None if number is None else round(number / per, digits or None)

    return Description(
        key=key,
        value=rounded,
        device_class=device_class,
        native_unit_of_measurement=unit,
        state_class=SensorStateClass.MEASUREMENT,
        suggested_display_precision=digits,
    )


_MIB = UnitOfInformation.MEBIBYTES, SensorDeviceClass.DATA_SIZE
_GB = UnitOfInformation.GIGABYTES, SensorDeviceClass.DATA_SIZE
_CELSIUS = UnitOfTemperature.CELSIUS, SensorDeviceClass.TEMPERATURE
_DBM = SIGNAL_STRENGTH_DECIBELS_MILLIWATT, SensorDeviceClass.SIGNAL_STRENGTH

SENSORS = (
    _measurement("cpu_usage", lambda r: r.cpu_percent, PERCENTAGE),
    _measurement("memory_usage", lambda r: r.memory_percent, PERCENTAGE),
    _measurement("memory_used", lambda r: r.memory_used_bytes, *_MIB, per=MEGABYTE),
    _measurement("memory_available", lambda r: r.memory_available_bytes, *_MIB, per=MEGABYTE),
    _measurement("temperature", lambda r: r.temperature_celsius, *_CELSIUS, digits=1),
    _measurement("wifi_signal", lambda r: r.wifi_signal_dbm, *_DBM),
    _measurement("disk_usage", lambda r: r.disk_percent, PERCENTAGE, digits=1),
    _measurement("disk_free", lambda r: r.disk_free_bytes, *_GB, digits=1, per=10**9),
    Description(
        key="uptime",
        value=lambda r: None if r.booted_at is None else utc_from_timestamp(r.booted_at),
        device_class=SensorDeviceClass.UPTIME,
    ),
    Description(key="wifi_ssid", value=lambda r: r.wifi_ssid),
    Description(
        key="audio_output", value=lambda r: r.audio_output, entity_registry_enabled_default=False
    ),
)


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the entry's sensors."""
    if kind_of(entry) is EntryKind.CLOCK:
        async_add_entities(sensors(entry.runtime_data))
    else:
        async_add_entities(DevKitSensor(entry.runtime_data, sensor) for sensor in SENSORS)


class DevKitSensor(ReadingEntity, SensorEntity):
    """One reading."""

    entity_description: Description

    @property
    def native_value(self) -> Value:
        return self.entity_description.value(self.readings)

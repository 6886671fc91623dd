"""The clock's own entities."""

from homeassistant.components.binary_sensor import BinarySensorDeviceClass, BinarySensorEntity
from homeassistant.components.button import ButtonEntity
from homeassistant.components.sensor import SensorDeviceClass, SensorEntity
from homeassistant.core import callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity import Entity

from ..const import DOMAIN
from .clock import AlarmClock
from .signals import SIGNAL_CHANGED
from .speakers import SpeakerWatch
from .view import moment


def sensors(clock: AlarmClock) -> list[SensorEntity]:
    """The clock's part of the sensor platform."""
    return [NextAlarmSensor(clock, "next_alarm")]


def binary_sensors(clock: AlarmClock) -> list[BinarySensorEntity]:
    """The clock's part of the binary sensor platform."""
    return [RingingSensor(clock, "ringing"), AtRiskSensor(clock, "at_risk")]


def buttons(clock: AlarmClock) -> list[ButtonEntity]:
    """The clock's part of the button platform."""
    return [SnoozeButton(clock, "snooze"), DismissButton(clock, "dismiss")]


@callback
def async_clock_device(clock: AlarmClock) -> dr.DeviceEntry:
    """The device that holds the clock's entities, and is the parent of each kept alarm."""
    return dr.async_get(clock.hass).async_get_or_create(
        config_entry_id=clock.entry.entry_id,
        identifiers={(DOMAIN, clock.entry.entry_id)},
        translation_key="alarm_clock",
        entry_type=dr.DeviceEntryType.SERVICE,
    )


class ClockEntity(Entity):
    """An entity of the clock's device."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, clock: AlarmClock, key: str) -> None:
        self.clock, self.view = clock, clock.view
        self._attr_translation_key = key
        self._attr_unique_id = f"{clock.entry.entry_id}_{key}"
        self.device_entry = async_clock_device(clock)


class FollowingEntity(ClockEntity):
    """One whose state follows the alarms."""

    async def async_added_to_hass(self) -> None:
        self._read()
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_CHANGED, self._refresh))

    @callback
    def _refresh(self, _cause: object = None) -> None:
        self._read()
        self.async_write_ha_state()

    def _read(self) -> None:
        """Set the attributes that make up the state."""


class NextAlarmSensor(FollowingEntity, SensorEntity):
    """When an alarm next sounds."""

    _attr_device_class = SensorDeviceClass.TIMESTAMP

    def _read(self) -> None:
        upcoming = self.view.next_ring()
        self._attr_native_value = moment(upcoming[1]) if upcoming else None
        self._attr_extra_state_attributes = (
            {"alarm_id": upcoming[0].id, "label": upcoming[0].label} if upcoming else {}
        )


class RingingSensor(FollowingEntity, BinarySensorEntity):
    """On while any alarm rings."""

    _unrecorded_attributes = frozenset({"alarm_ids"})

    def _read(self) -> None:
        alarm_ids = [ring.alarm_id for ring in self.view.ringing]
        self._attr_is_on = bool(alarm_ids)
        self._attr_extra_state_attributes = {"alarm_ids": alarm_ids}


class AtRiskSensor(FollowingEntity, BinarySensorEntity):
    """On while the next ring could fail."""

    _attr_device_class = BinarySensorDeviceClass.PROBLEM

    async def async_added_to_hass(self) -> None:
        self._speakers = SpeakerWatch(self.hass, self._refresh)
        self.async_on_remove(self._speakers.async_watch)
        await super().async_added_to_hass()

    def _read(self) -> None:
        upcoming = self.view.next_ring()
        self._speakers.async_watch(self.view.speakers_of(upcoming[0]) if upcoming else ())
        risk = self.view.risk_of(upcoming[0]) if upcoming else None
        self._attr_is_on = risk is not None
        self._attr_extra_state_attributes = (
            {"reason": risk.reason.value, "speaker": risk.speaker, "alarm_id": upcoming[0].id}
            if upcoming and risk
            else {}
        )


class SnoozeButton(ClockEntity, ButtonEntity):
    """Snoozes what rings."""

    async def async_press(self) -> None:
        await self.clock.async_snooze()


class DismissButton(ClockEntity, ButtonEntity):
    """Stops what rings."""

    async def async_press(self) -> None:
        await self.clock.async_dismiss()

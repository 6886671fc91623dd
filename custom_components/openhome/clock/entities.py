"""The clock's own entities."""

from contextvars import ContextVar

from homeassistant.components.binary_sensor import BinarySensorDeviceClass, BinarySensorEntity
from homeassistant.components.button import ButtonEntity
from homeassistant.components.http import KEY_HASS_USER
from homeassistant.components.sensor import SensorDeviceClass, SensorEntity
from homeassistant.components.websocket_api import current_connection
from homeassistant.core import Context, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.http import current_request

from ..caller import Caller, async_get_caller
from ..const import DOMAIN
from .describe import moment
from .editing.requests import Request
from .manager import AlarmManager
from .signals import SIGNAL_CHANGED, SIGNAL_RISKS

# The entity of the action being served, and its context. If the entity kept that, an action that
# only reads, such as `calendar.get_events`, would lend its rights to the next WebSocket command.
_ACTION: ContextVar[tuple[str, Context]] = ContextVar(f"{DOMAIN}_action")


def sensors(manager: AlarmManager) -> list[SensorEntity]:
    """The clock's part of the sensor platform."""
    return [NextAlarmSensor(manager, "next_alarm")]


def binary_sensors(manager: AlarmManager) -> list[BinarySensorEntity]:
    """The clock's part of the binary sensor platform."""
    return [RingingSensor(manager, "ringing"), AtRiskSensor(manager, "at_risk")]


def buttons(manager: AlarmManager) -> list[ButtonEntity]:
    """The clock's part of the button platform."""
    return [SnoozeButton(manager, "snooze"), DismissButton(manager, "dismiss")]


@callback
def async_clock_device(manager: AlarmManager) -> dr.DeviceEntry:
    """The device that holds the clock's entities, and is the parent of each kept alarm."""
    return dr.async_get(manager.hass).async_get_or_create(
        config_entry_id=manager.entry.entry_id,
        identifiers={(DOMAIN, manager.entry.entry_id)},
        translation_key="alarm_clock",
        entry_type=dr.DeviceEntryType.SERVICE,
    )


def _requesting_user() -> str | None:
    """The user whose WebSocket command or HTTP request is being served."""
    if connection := current_connection.get():
        return connection.user.id
    request = current_request.get()
    return user.id if request is not None and (user := request.get(KEY_HASS_USER)) else None


class ManagedEntity(Entity):
    """An entity that shows, and passes requests to, the manager."""

    manager: AlarmManager
    _attr_has_entity_name = True
    _attr_should_poll = False

    @callback
    def async_set_context(self, context: Context) -> None:
        super().async_set_context(context)
        _ACTION.set((self.entity_id, context))

    async def async_caller(self) -> Caller:
        """Who is using it. An action sets a context; intents and WebSocket commands set none."""
        entity_id, context = _ACTION.get((None, None))
        if entity_id != self.entity_id:
            context = Context(user_id=_requesting_user())
        caller = await async_get_caller(self.hass, context, entity_id=self.entity_id)
        # Home Assistant's own intents check no permission.
        caller.check(self.hass, [self.entity_id])
        return caller

    async def async_apply(self, *requests: Request) -> None:
        await self.manager.async_apply(await self.async_caller(), *requests)


class ClockEntity(ManagedEntity):
    """An entity of the clock's device."""

    def __init__(self, manager: AlarmManager, key: str) -> None:
        self.manager = manager
        self._attr_translation_key = key
        self._attr_unique_id = f"{manager.entry.entry_id}_{key}"
        self.device_entry = async_clock_device(manager)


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
        upcoming = self.manager.state.next_ring()
        self._attr_native_value = moment(upcoming[1]) if upcoming else None
        self._attr_extra_state_attributes = (
            {"alarm_id": upcoming[0].id, "label": upcoming[0].label} if upcoming else {}
        )


class RingingSensor(FollowingEntity, BinarySensorEntity):
    """On while any alarm rings."""

    _unrecorded_attributes = frozenset({"alarm_ids"})

    def _read(self) -> None:
        alarm_ids = [ring.alarm_id for ring in self.manager.state.ringing]
        self._attr_is_on = bool(alarm_ids)
        self._attr_extra_state_attributes = {"alarm_ids": alarm_ids}


class AtRiskSensor(FollowingEntity, BinarySensorEntity):
    """On while a ring of the next 24 hours could fail, or the next one however distant."""

    _attr_device_class = BinarySensorDeviceClass.PROBLEM

    async def async_added_to_hass(self) -> None:
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_RISKS, self._refresh))
        await super().async_added_to_hass()

    def _read(self) -> None:
        self._attr_is_on, self._attr_extra_state_attributes = False, {}
        if first := self.manager.risks.first():
            alarm_id, risk = first
            self._attr_is_on = True
            self._attr_extra_state_attributes = {
                "reason": risk.reason.value,
                "speaker": risk.speaker,
                "alarm_id": alarm_id,
            }


class SnoozeButton(ClockEntity, ButtonEntity):
    """Snoozes what rings."""

    async def async_press(self) -> None:
        await self.manager.async_snooze(await self.async_caller())


class DismissButton(ClockEntity, ButtonEntity):
    """Stops what rings."""

    async def async_press(self) -> None:
        await self.manager.async_dismiss(await self.async_caller())

"""The event entity that tells what happens to alarms."""

from homeassistant.components.event import EventEntity
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .clock import (
    SIGNAL_EVENT,
    AlarmEvent,
    ClockConfigEntry,
    ClockEntity,
    EventType,
    describe_event,
)

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: ClockConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Set up the event entity."""
    async_add_entities([AlarmEventEntity(entry.runtime_data, "alarm")])


class AlarmEventEntity(ClockEntity, EventEntity):
    """One for all alarms; its attributes say which."""

    _attr_event_types = [kind.value for kind in EventType]  # noqa: RUF012

    async def async_added_to_hass(self) -> None:
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_EVENT, self._fire))

    @callback
    def _fire(self, event: AlarmEvent) -> None:
        self._trigger_event(
            event.type.value, describe_event(event.alarm, event.speakers, event.due)
        )
        self.async_write_ha_state()

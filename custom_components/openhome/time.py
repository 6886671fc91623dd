"""Each kept alarm's time of day."""

from datetime import time

from homeassistant.components.time import TimeEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .clock import AlarmFields, ClockConfigEntry, KeptAlarmEntity, UpdateAlarm, async_setup_kept

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: ClockConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Set up the times."""
    await async_setup_kept(entry.runtime_data, AlarmTime)


class AlarmTime(KeptAlarmEntity, TimeEntity):
    """The time that the alarm's rule names; for an interval, its first; for the sun, its next."""

    _attr_translation_key = "time"

    @property
    def native_value(self) -> time:
        state = self.manager.state
        return self.alarm.as_of(state.today).recurrence.usual_time(state.now, state.place)

    async def async_set_value(self, value: time) -> None:
        await self.async_apply(
            UpdateAlarm(
                self.alarm.id, AlarmFields({"time": value.replace(microsecond=0, tzinfo=None)})
            )
        )

"""Each kept alarm's time of day."""

from datetime import time

from homeassistant.components.time import TimeEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .clock import ClockConfigEntry
from .clock.edits import wall_time
from .clock.kept import KeptAlarmEntity, async_setup_kept

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: ClockConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Set up the times."""
    await async_setup_kept(entry.runtime_data, AlarmTime)


class AlarmTime(KeptAlarmEntity, TimeEntity):
    """The time that the alarm's rule names; for an interval, the one that it counts from."""

    _attr_translation_key = "time"

    @property
    def native_value(self) -> time:
        return wall_time(self.alarm.schedule, dt_util.get_default_time_zone()).time()

    async def async_set_value(self, value: time) -> None:
        await self.clock.async_update(self.alarm.id, {"time": value})

"""Each kept alarm's switches."""

from typing import Any

from homeassistant.components.switch import SwitchEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .clock import (
    AlarmFields,
    ClockConfigEntry,
    KeptAlarmEntity,
    NextRing,
    RestoreRings,
    SkipRings,
    UpdateAlarm,
    async_setup_kept,
)

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: ClockConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Set up the switches."""
    await async_setup_kept(entry.runtime_data, EnabledSwitch, SkipNextSwitch)


class EnabledSwitch(KeptAlarmEntity, SwitchEntity):
    """Whether the alarm rings at all."""

    _attr_translation_key = "enabled"

    @property
    def is_on(self) -> bool:
        return self.alarm.enabled

    async def async_turn_on(self, **kwargs: Any) -> None:
        await self.async_apply(UpdateAlarm(self.alarm.id, AlarmFields(details={"enabled": True})))

    async def async_turn_off(self, **kwargs: Any) -> None:
        await self.async_apply(UpdateAlarm(self.alarm.id, AlarmFields(details={"enabled": False})))


class SkipNextSwitch(KeptAlarmEntity, SwitchEntity):
    """On until the skipped ring has passed."""

    _attr_translation_key = "skip_next"

    @property
    def is_on(self) -> bool:
        return self.manager.state.skips_next(self.alarm)

    async def async_turn_on(self, **kwargs: Any) -> None:
        await self.async_apply(SkipRings(self.alarm.id))

    async def async_turn_off(self, **kwargs: Any) -> None:
        await self.async_apply(RestoreRings(self.alarm.id, NextRing()))

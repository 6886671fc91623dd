"""The condition that an alarm rings."""

from typing import Any, cast

from homeassistant.core import HomeAssistant
from homeassistant.helpers.condition import Condition, ConditionConfig
from homeassistant.helpers.typing import ConfigType

from .clock import async_loaded_clock
from .clock.filters import AlarmFilter, filter_schema

_SCHEMA = filter_schema()


class RingingCondition(Condition):
    """True while one of the chosen alarms rings; a snoozed one does not."""

    def __init__(self, hass: HomeAssistant, config: ConditionConfig) -> None:
        super().__init__(hass, config)
        self._filter = AlarmFilter(hass, config.options)

    @classmethod
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        return cast(ConfigType, _SCHEMA(config))

    def _async_check(self, **kwargs: Any) -> bool:
        if (clock := async_loaded_clock(self._hass)) is None:
            return False
        view = clock.view
        return any(
            self._filter.passes(view.alarm_of(ring), view.speakers_for(ring))
            for ring in view.ringing
        )


async def async_get_conditions(hass: HomeAssistant) -> dict[str, type[Condition]]:
    """The conditions by name."""
    return {"ringing": RingingCondition}

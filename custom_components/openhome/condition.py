"""The condition that an alarm rings."""

from typing import Any, cast

from homeassistant.core import HomeAssistant
from homeassistant.helpers.condition import Condition, ConditionConfig
from homeassistant.helpers.typing import ConfigType

from .clock import AlarmFilter, async_loaded_manager, filter_schema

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
        if (manager := async_loaded_manager(self._hass)) is None:
            return False
        state = manager.state
        return any(
            self._filter.passes(state.alarm_of(ring), state.speakers_for(ring))
            for ring in state.ringing
        )


async def async_get_conditions(hass: HomeAssistant) -> dict[str, type[Condition]]:
    """The conditions by name."""
    return {"ringing": RingingCondition}

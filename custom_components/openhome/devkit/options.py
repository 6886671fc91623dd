"""A DevKit's options: how often it is polled, when it counts as unwell, and what it may ask."""

from typing import Any

import probatio
from homeassistant.config_entries import ConfigFlowResult, OptionsFlowWithReload
from homeassistant.const import (
    CONF_SCAN_INTERVAL,
    PERCENTAGE,
    UnitOfInformation,
    UnitOfTemperature,
    UnitOfTime,
)
from homeassistant.helpers.selector import NumberSelector, NumberSelectorConfig, NumberSelectorMode

from .settings import CONF_FULL_ASSIST, DEFAULT_OPTIONS

_RANGES = {
    CONF_SCAN_INTERVAL: (5, 3600, UnitOfTime.SECONDS),
    "temperature_celsius": (40, 110, UnitOfTemperature.CELSIUS),
    "memory_available_mb": (0, 16384, UnitOfInformation.MEBIBYTES),
    "disk_used_percent": (1, 100, PERCENTAGE),
}


class DevKitOptionsFlow(OptionsFlowWithReload):
    """One form. Its step has a name of its own, because the clock's form has other texts."""

    async def async_step_init(self, user_input: None = None) -> ConfigFlowResult:
        return await self.async_step_devkit()

    async def async_step_devkit(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        if user_input is not None:
            return self.async_create_entry(data=user_input)
        options = DEFAULT_OPTIONS | self.config_entry.options
        fields: dict[Any, Any] = {
            probatio.Required(name, default=options[name]): NumberSelector(
                NumberSelectorConfig(
                    min=low, max=high, unit_of_measurement=unit, mode=NumberSelectorMode.BOX
                )
            )
            for name, (low, high, unit) in _RANGES.items()
        }
        fields[probatio.Required(CONF_FULL_ASSIST, default=options[CONF_FULL_ASSIST])] = bool
        return self.async_show_form(step_id="devkit", data_schema=probatio.Schema(fields))

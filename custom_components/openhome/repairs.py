"""The way out of an unreadable alarm store."""

from typing import Any

from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant

from .clock import UNREADABLE_ISSUE, alarm_store, async_loaded_clock


class StartAfreshFlow(ConfirmRepairFlow):
    """Sets the file aside and starts the clock with no alarms."""

    def __init__(self, entry_id: str) -> None:
        self._entry_id = entry_id

    async def async_step_confirm(
        self, user_input: dict[str, str] | None = None
    ) -> RepairsFlowResult:
        if user_input is not None:
            # The user may have put the file right since, and then it must stay.
            await self.hass.config_entries.async_reload(self._entry_id)
        if user_input is not None and async_loaded_clock(self.hass) is None:
            await alarm_store(self.hass).async_set_aside()
            await self.hass.config_entries.async_reload(self._entry_id)
        return await super().async_step_confirm(user_input)


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, Any] | None
) -> RepairsFlow:
    """Any other issue only needs acknowledging."""
    if issue_id == UNREADABLE_ISSUE and data:
        return StartAfreshFlow(data["entry_id"])
    return ConfirmRepairFlow()

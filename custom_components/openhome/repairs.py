"""The way out of an unreadable alarm store."""

from typing import Any

from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlow, RepairsFlowResult
from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant

from .clock import UNREADABLE_ISSUE, alarm_store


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
        entry = self.hass.config_entries.async_get_entry(self._entry_id)
        # One that is merely to be tried again could not be read just now, and may well be whole.
        if user_input is not None and entry and entry.state is ConfigEntryState.SETUP_ERROR:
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

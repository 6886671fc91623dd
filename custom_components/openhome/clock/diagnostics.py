"""The clock's part of a diagnostics download."""

from dataclasses import asdict
from typing import Any

from homeassistant.helpers.redact import async_redact_data

from .describe import async_describe_all
from .manager import AlarmManager

# People's own words and names, media addresses that may carry a password, and a phone's name.
_PRIVATE = {"label", "message", "description", "key", "only_if", "tone", "phone"}


async def async_get_diagnostics(manager: AlarmManager) -> dict[str, Any]:
    """The settings, alarms and history, without anything personal."""
    state, risk = manager.state, manager.risks.first()
    data = {
        "settings": asdict(state.settings),
        "risk": risk and risk[1]._asdict(),
        "clock_jumps": [jump._asdict() for jump in state.queue.steps.jumps],
    }
    return async_redact_data(data | await async_describe_all(manager.hass, state), _PRIVATE)

"""The clock's part of a diagnostics download."""

from dataclasses import asdict
from typing import Any

from homeassistant.helpers.redact import async_redact_data

from .clock import AlarmClock

# People's own words, media addresses that may carry a password, and a phone's name.
_PRIVATE = {"label", "message", "tone", "phone"}


async def async_describe(clock: AlarmClock) -> dict[str, Any]:
    """The settings, alarms and history, without anything personal."""
    view = clock.view
    upcoming = view.next_ring()
    risk = view.risk_of(upcoming[0]) if upcoming else None
    data = {"settings": asdict(view.settings), "risk": risk and risk._asdict()}
    return async_redact_data(data | await view.async_describe_all(), _PRIVATE)

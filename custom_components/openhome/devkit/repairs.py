"""The repair issues of one DevKit."""

from enum import StrEnum

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..common.readings import Readings
from ..const import DOMAIN

# A weak supply dips only under load: an issue that followed the reading would come and go.
_STEADY_SECONDS = 3600


class Trouble(StrEnum):
    """What only a person can mend."""

    UNDER_VOLTAGE = "under_voltage"
    OTHER_VERSION = "other_version"
    IN_USE = "in_use"


class Repairs:
    """Raises and clears them."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass
        self._entry = entry
        self._dipped_at: float | None = None

    @callback
    def report(self, trouble: Trouble, name: str) -> None:
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            f"{trouble}_{self._entry.entry_id}",
            is_fixable=False,
            severity=ir.IssueSeverity.WARNING,
            translation_key=trouble.value,
            translation_placeholders={"name": name},
        )

    @callback
    def clear(self, *troubles: Trouble) -> None:
        for trouble in troubles:
            ir.async_delete_issue(self._hass, DOMAIN, f"{trouble}_{self._entry.entry_id}")

    @callback
    def watch_voltage(self, readings: Readings, name: str) -> None:
        """Counting in uptime also clears the issue after the restart that a new supply needs."""
        uptime = readings.uptime_seconds or 0
        if readings.under_voltage:
            self._dipped_at = uptime
            self.report(Trouble.UNDER_VOLTAGE, name)
        elif readings.under_voltage is False and (
            self._dipped_at is None or not 0 <= uptime - self._dipped_at < _STEADY_SECONDS
        ):
            self.clear(Trouble.UNDER_VOLTAGE)

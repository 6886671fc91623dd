"""The clock's options dialog."""

from typing import Any

import probatio
from homeassistant.config_entries import ConfigFlowResult, OptionsFlowWithReload
from homeassistant.helpers import selector

from ..common.tones import TONES
from .settings import DEFAULTS
from .speakers import SPEAKER_DOMAINS


def _number(low: int, high: int, unit: str) -> selector.NumberSelector:
    return selector.NumberSelector({"min": low, "max": high, "unit_of_measurement": unit})


class ClockOptionsFlow(OptionsFlowWithReload):
    """One form; a field that is left out takes its default."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        if user_input is not None:
            return self.async_create_entry(data=user_input)
        speakers = selector.EntitySelector({"domain": list(SPEAKER_DOMAINS), "multiple": True})
        # Only these actions can carry the Snooze and Dismiss buttons.
        phones = self.hass.services.async_services_for_domain("notify").keys() - {"send_message"}
        fields = {
            "speakers": speakers,
            "tone": selector.SelectSelector({"options": list(TONES), "translation_key": "tone"}),
            "volume": _number(5, 100, "%"),
            "fade": _number(0, 600, "s"),
            "restore_volume": selector.BooleanSelector(),
            "snooze": _number(1, 60, "min"),
            "ring": _number(1, 120, "min"),
            "late": _number(0, 240, "min"),
            "fallback_speakers": speakers,
            "phone": selector.SelectSelector({"options": sorted(phones), "custom_value": True}),
            "holidays": selector.EntitySelector({"domain": "calendar", "multiple": True}),
            "tts": selector.EntitySelector({"domain": "tts"}),
        }
        schema = probatio.Schema({probatio.Optional(name): kind for name, kind in fields.items()})
        values = {**DEFAULTS, **self.config_entry.options}
        return self.async_show_form(
            step_id="init", data_schema=self.add_suggested_values_to_schema(schema, values)
        )

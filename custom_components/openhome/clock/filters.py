"""The choice of alarms and speakers that the triggers and the condition share."""

from collections.abc import Mapping
from typing import Any

import probatio
from homeassistant.const import CONF_OPTIONS
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import device_registry as dr

from ..alarm import Alarm
from ..const import DOMAIN
from ..text import fold

_TEXTS = probatio.All(cv.ensure_list, [cv.string])
_FIELDS: dict[Any, Any] = {
    probatio.Optional("alarms"): _TEXTS,
    probatio.Optional("alarm_id"): _TEXTS,
    probatio.Optional("key"): _TEXTS,
    probatio.Optional("label"): _TEXTS,
    probatio.Optional("speakers"): cv.entity_ids,
}


def filter_schema(extra: Mapping[Any, Any] | None = None) -> probatio.Schema:
    """The schema of a trigger or condition with these options, and any extra ones."""
    return probatio.Schema(
        {probatio.Required(CONF_OPTIONS, default={}): {**_FIELDS, **(extra or {})}}
    )


class AlarmFilter:
    """An alarm passes if it is among those named, in any way, and rings on a named speaker."""

    def __init__(self, hass: HomeAssistant, options: Mapping[str, Any] | None) -> None:
        options = options or {}
        self._hass = hass
        self._devices = options.get("alarms", [])
        self._ids = _folded(options.get("alarm_id", []))
        self._keys = _folded(options.get("key", []))
        self._labels = _folded(options.get("label", []))
        self._speakers = set(options.get("speakers", []))

    def passes(self, alarm: Alarm, speakers: tuple[str, ...]) -> bool:
        if self._speakers and self._speakers.isdisjoint(speakers):
            return False
        if not (self._devices or self._ids or self._keys or self._labels):
            return True
        devices = filter(None, map(dr.async_get(self._hass).async_get, self._devices))
        return (
            alarm.id in self._ids
            or alarm.folded_key in self._keys
            or not self._labels.isdisjoint(_folded([alarm.label]))
            or any((DOMAIN, alarm.id) in device.identifiers for device in devices)
        )


def _folded(texts: list[str]) -> set[str]:
    return set(map(fold, texts)) - {""}

"""What the clock needs to know of the house: where it is, and the states of some entities."""

from collections.abc import Callable, Iterable

from homeassistant.const import (
    STATE_HOME,
    STATE_NOT_HOME,
    STATE_OFF,
    STATE_ON,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, State, callback, split_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util

from ..errors import invalid
from ..localtime import Place

_NOT_KNOWN = (STATE_UNAVAILABLE, STATE_UNKNOWN)
_TRACKERS = ("person", "device_tracker")


class EntityWatch:
    """Calls back when one of a changing set of entities changes its state."""

    def __init__(self, hass: HomeAssistant, on_change: Callable[[], None]) -> None:
        self._hass, self._on_change = hass, on_change
        self._entity_ids: frozenset[str] = frozenset()
        self._stop: CALLBACK_TYPE | None = None

    @callback
    def async_watch(self, entity_ids: Iterable[str] = ()) -> None:
        """Watch these from now on, or none."""
        if (wanted := frozenset(entity_ids)) != self._entity_ids:
            if self._stop:
                self._stop()
            changed = callback(lambda _: self._on_change())
            self._entity_ids = wanted
            self._stop = async_track_state_change_event(self._hass, wanted, changed)


@callback
def async_place(hass: HomeAssistant) -> Place:
    """The home's zone and location."""
    config = hass.config
    zone = dt_util.get_time_zone(config.time_zone) or dt_util.get_default_time_zone()
    return Place(zone, config.latitude, config.longitude, config.elevation)


@callback
def async_exists(hass: HomeAssistant, entity_id: str) -> bool:
    """Whether there is such an entity, even if it is not loaded just now."""
    return bool(hass.states.get(entity_id) or er.async_get(hass).async_get(entity_id))


@callback
def async_is_off(hass: HomeAssistant, entity_id: str) -> bool:
    """Whether an `only_if` entity is known to be off or away. In any doubt it is not."""
    return (state := hass.states.get(entity_id)) is not None and _verdict(state) is False


@callback
def async_check_condition(hass: HomeAssistant, entity_id: str) -> None:
    """Refuse an `only_if` entity that is missing, or that is never on or home."""
    if not async_exists(hass, entity_id):
        raise invalid("unknown_entity", entity=entity_id[:100])
    state = hass.states.get(entity_id)
    if state and state.state not in _NOT_KNOWN and _verdict(state) is None:
        raise invalid("not_a_condition", entity=entity_id)


@callback
def async_check_calendars(hass: HomeAssistant, entity_ids: Iterable[str]) -> None:
    """Refuse what is no calendar."""
    for entity_id in entity_ids:
        if not async_exists(hass, entity_id):
            raise invalid("unknown_entity", entity=entity_id[:100])
        if split_entity_id(entity_id)[0] != "calendar":
            raise invalid("not_a_calendar", entity=entity_id)


def _verdict(state: State) -> bool | None:
    if state.state in (STATE_ON, STATE_HOME):
        return True
    elsewhere = state.domain in _TRACKERS and state.state not in _NOT_KNOWN
    return False if elsewhere or state.state in (STATE_OFF, STATE_NOT_HOME) else None

"""What the parser must know of the house, gathered when it changes and not for each sentence."""

import re
from collections.abc import Iterator
from functools import cache, cached_property, partial

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import (
    async_listen_entity_updates,
    async_should_expose,
)
from homeassistant.const import EVENT_STATE_CHANGED, Platform
from homeassistant.core import EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..caller import Caller
from ..clock import SIGNAL_CHANGED, SPEAKER_DOMAINS, async_loaded_manager
from ..const import DOMAIN
from ..devkit import SIGNAL_DEVKIT_CHANGED, async_devkits
from ..recurrence import Weekly
from ..undo import async_get_undo_log
from .parser import Context, Language
from .rooms import Spot, async_any_near

_SECURITY = (Platform.ALARM_CONTROL_PANEL, Platform.SIREN)
# The parser relearns them after each change. It also finds a label that it was not told of.
_MOST_LABELS = 100


@callback
def _comes_or_goes(data: EventStateChangedData) -> bool:
    return not data["old_state"] or not data["new_state"]


class House:
    """Each list of names is made when a sentence first needs it."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        forget = callback(partial(self._forget, ("_places", "_devices")))
        forget_all = callback(partial(self._forget, ("_places", "_devices", "_devkits", "_stems")))
        hass.bus.async_listen(EVENT_STATE_CHANGED, forget, _comes_or_goes)
        hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, forget)
        hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, forget)
        hass.bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, forget_all)
        async_listen_entity_updates(hass, conversation.DOMAIN, forget)
        for signal, names in (
            (SIGNAL_DEVKIT_CHANGED, ("_devkits", "_stems")),
            (SIGNAL_CHANGED, ("_labels",)),
        ):
            async_dispatcher_connect(hass, signal, callback(partial(self._forget, names)))

    def may_be_ours(self, text: str, language: Language) -> bool:
        """The quick test, and all that most of the house's sentences cost."""
        if language.mentions(text) or any(stem in text.casefold() for stem in self._stems):
            return True
        return bool((manager := async_loaded_manager(self._hass)) and manager.state.ringing)

    def context(self, language: Language, spot: Spot, caller: Caller, *, direct: bool) -> Context:
        """For a sentence said there."""
        if language not in self._devices:
            self._devices[language] = tuple(self._device_names(language))
        return Context(
            ringing=self._rings_at(spot),
            direct=direct,
            security_panel=bool(self._hass.states.async_entity_ids_count(_SECURITY[0])),
            devkits=self._devkits,
            places=self._places,
            labels=self._labels,
            devices=self._devices[language],
            can_undo=partial(async_get_undo_log(self._hass).has_change, caller.identity),
            usual_days=partial(self._usual_days, spot),
        )

    def _forget(self, names: tuple[str, ...], *_: object) -> None:
        for name in names:
            vars(self).pop(name, None)

    def _usual_days(self, spot: Spot) -> tuple[str, ...]:
        if not (manager := async_loaded_manager(self._hass)):
            return ()
        state, is_near = manager.state, cache(partial(async_any_near, self._hass, spot))
        found = [
            alarm.recurrence.weekdays
            for alarm in state.alarms.values()
            if isinstance(alarm.recurrence, Weekly) and alarm.enabled and not alarm.message
            if not any(spot) or is_near(state.speakers_of(alarm))
        ]
        return found[0] if len(found) == 1 else ()

    def _rings_at(self, spot: Spot) -> bool:
        if not (manager := async_loaded_manager(self._hass)):
            return False
        return any(
            not spot.area_id or async_any_near(self._hass, spot, manager.state.speakers_for(ring))
            for ring in manager.state.ringing
        )

    @cached_property
    def _devkits(self) -> tuple[str, ...]:
        return tuple(devkit.name for devkit in async_devkits(self._hass))

    @cached_property
    def _stems(self) -> set[str]:
        """The longest word of each DevKit's name, which any way of writing the name holds."""
        words = (re.findall(r"[^\W\d_]+", name.casefold()) for name in self._devkits)
        return {max(found, key=len, default="") for found in words}

    @cached_property
    def _labels(self) -> tuple[str, ...]:
        manager = async_loaded_manager(self._hass)
        alarms = manager.state.alarms.values() if manager else ()
        return tuple({alarm.label: None for alarm in alarms if alarm.label})[-_MOST_LABELS:]

    @cached_property
    def _places(self) -> tuple[str, ...]:
        areas = ar.async_get(self._hass).async_list_areas()
        speakers = (state.name for state in self._hass.states.async_all(SPEAKER_DOMAINS))
        return (
            *(name for area in areas for name in (area.name, *area.aliases)),
            *(name for name in speakers if name not in self._devkits),
        )

    @cached_property
    def _devices(self) -> dict[Language, tuple[str, ...]]:
        return {}

    def _device_names(self, language: Language) -> Iterator[str]:
        """What Assist can reach. An automation called "Morning alarm" must not cost us that."""
        hass, entities = self._hass, er.async_get(self._hass).entities
        for state in hass.states.async_all():
            entity = entities.get(state.entity_id)
            aliases = [a for a in entity.aliases if isinstance(a, str)] if entity else ()
            names = list(filter(language.mentions, (state.name, *aliases)))
            if not names or (entity and entity.platform == DOMAIN):
                continue
            if state.domain in _SECURITY or async_should_expose(
                hass, conversation.DOMAIN, state.entity_id
            ):
                yield from names

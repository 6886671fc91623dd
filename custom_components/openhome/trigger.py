"""Triggers for what happens to alarms, and for a while before one rings."""

import asyncio
import datetime as dt
from typing import Any, ClassVar, cast

import probatio
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.trigger import (
    Trigger,
    TriggerActionRunner,
    TriggerConfig,
    TriggerNotTriggeredReporter,
)
from homeassistant.helpers.typing import ConfigType

from .clock import (
    LOOK_EVERY,
    SIGNAL_CHANGED,
    SIGNAL_EVENT,
    AlarmEvent,
    AlarmFilter,
    EventType,
    async_is_off,
    async_loaded_manager,
    describe_event,
    filter_schema,
)
from .timekeeper import async_get_timekeeper

# Not `offset`, which the automation editor reads as signed and sums up as "after".
_BEFORE = "before"
_OFFSET = probatio.All(
    cv.time_period, probatio.Range(min=dt.timedelta(seconds=1), max=dt.timedelta(days=7))
)


class AlarmTrigger(Trigger):
    """Fires when one kind of thing happens to a ring."""

    _schema: ClassVar = filter_schema()

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        super().__init__(hass, config)
        self._kind = config.key.partition(".")[2]
        self._options = config.options or {}
        self._filter = AlarmFilter(hass, self._options)

    @classmethod
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        return cast(ConfigType, cls._schema(config))

    async def async_attach_runner(
        self,
        run_action: TriggerActionRunner,
        did_not_trigger: TriggerNotTriggeredReporter | None = None,
    ) -> CALLBACK_TYPE:
        @callback
        def fire(event: AlarmEvent) -> None:
            if event.type == self._kind and self._filter.passes(event.alarm, event.speakers):
                run_action(describe_event(*event[1:]), f"alarm {self._kind}")

        return async_dispatcher_connect(self._hass, SIGNAL_EVENT, fire)


class UpcomingTrigger(AlarmTrigger):
    """Fires as the moment that long `before` a ring goes by, with skips and moves applied."""

    _schema: ClassVar = filter_schema({probatio.Required(_BEFORE): _OFFSET})

    async def async_attach_runner(
        self,
        run_action: TriggerActionRunner,
        did_not_trigger: TriggerNotTriggeredReporter | None = None,
    ) -> CALLBACK_TYPE:
        offset = self._options[_BEFORE].total_seconds()
        return _UpcomingWatch(self._hass, self._filter, offset, run_action).close


class _UpcomingWatch:
    """Each alarm's first ring beyond the offset, looked for again only where one changed."""

    def __init__(
        self, hass: HomeAssistant, wanted: AlarmFilter, offset: float, run: TriggerActionRunner
    ) -> None:
        self._hass, self._wanted, self._offset, self._run = hass, wanted, offset, run
        self._now = async_get_timekeeper(hass).now
        self._coming: dict[str, float] = {}
        self._seen_to = self._now() + offset
        self._timer: asyncio.TimerHandle | None = None
        self._disconnect = async_dispatcher_connect(hass, SIGNAL_CHANGED, self._look)
        manager = async_loaded_manager(hass)
        self._look(set(manager.state.alarms) if manager else set())

    @callback
    def close(self) -> None:
        self._disconnect()
        if self._timer:
            self._timer.cancel()

    @callback
    def _look(self, changed: set[str] | None = None) -> None:
        if self._timer:
            self._timer.cancel()
        if (manager := async_loaded_manager(self._hass)) is None:
            self._coming.clear()
            return
        state, edge = manager.state, self._now() + self._offset
        reached = {key: due for key, due in self._coming.items() if due <= edge}
        # Small steps back must not fire twice; after a large one the old mark means nothing.
        self._seen_to = edge if self._seen_to > edge + 3600 else max(self._seen_to, edge)
        fired: list[dict[str, Any]] = []
        for key in reached.keys() | (changed or set()):
            self._coming.pop(key, None)
            alarm = state.alarms.get(key)
            if not alarm or not self._wanted.passes(alarm, speakers := state.speakers_of(alarm)):
                continue
            silent = alarm.only_if and async_is_off(self._hass, alarm.only_if)
            if (
                (due := reached.get(key, 0)) > self._now()
                and state.is_planned(alarm, due)
                and not silent
            ):
                fired.append(describe_event(alarm, speakers, due))
            if following := state.planned_after(alarm, self._seen_to):
                self._coming[key] = following
        if self._coming:
            wait = min(min(self._coming.values()) - edge, LOOK_EVERY)
            self._timer = self._hass.loop.call_later(wait, self._look)
        for payload in fired:
            self._run(payload, "alarm upcoming")


async def async_get_triggers(hass: HomeAssistant) -> dict[str, type[Trigger]]:
    """The triggers by name."""
    return {**dict.fromkeys(map(str, EventType), AlarmTrigger), "upcoming": UpcomingTrigger}

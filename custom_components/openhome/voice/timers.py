"""Home Assistant's own timers, set through a DevKit, ring on it like an alarm."""

import asyncio
import logging

from homeassistant.components.intent import (
    TimerEventType,
    TimerInfo,
    async_register_timer_handler,
)
from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..caller import Caller
from ..clock import MAX_LABEL, AlarmFields, SetAlarm, async_get_manager, async_loaded_manager
from ..devkit import SIGNAL_DEVKIT_CHANGED, DevKit, async_devkits
from .tongues import async_tongue

_LOGGER = logging.getLogger(__name__)


class Timers:
    """Keeps each loaded DevKit registered as a device that can have timers."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._registered: dict[str, CALLBACK_TYPE] = {}
        self._rung: dict[str, str] = {}
        """The device of each alarm that stands for a timer."""
        self._starting: set[asyncio.Task[None]] = set()
        async_dispatcher_connect(hass, SIGNAL_DEVKIT_CHANGED, self._follow)

    async def async_ringing_on(self, devkit: DevKit) -> list[str]:
        """The alarms that stand for its finished timers, even one that has just run out."""
        if self._starting:
            await asyncio.wait(self._starting)
        manager = async_loaded_manager(self._hass)
        rings = manager.state.ringing if manager else ()
        return [r.alarm_id for r in rings if self._rung.get(r.alarm_id) == devkit.device_id]

    @callback
    def _follow(self, devkit: DevKit) -> None:
        device_id = devkit.device_id
        loaded = any(other.device_id == device_id for other in async_devkits(self._hass))
        if loaded and device_id not in self._registered:
            unregister = async_register_timer_handler(self._hass, device_id, self._handle)
            self._registered[device_id] = unregister
        elif not loaded and device_id in self._registered:
            self._registered.pop(device_id)()

    @callback
    def _handle(self, event: TimerEventType, timer: TimerInfo) -> None:
        if event is TimerEventType.FINISHED:
            devkit = next(k for k in async_devkits(self._hass) if k.device_id == timer.device_id)
            task = self._hass.async_create_task(self._async_ring(devkit, timer))
            self._starting.add(task)
            task.add_done_callback(self._starting.discard)

    async def _async_ring(self, devkit: DevKit, timer: TimerInfo) -> None:
        replies = (await async_tongue(self._hass, timer.language)).replies
        label = (timer.name or replies.say("plain_timer"))[:MAX_LABEL]
        try:
            manager = async_get_manager(self._hass)
            speakers = tuple(filter(None, [devkit.player_entity_id]))
            ring = SetAlarm(AlarmFields({"duration": 0}, {"label": label, "speakers": speakers}))
            # The timer is its own caller: nobody's last change was to let it run out.
            alarm = (await manager.async_apply(Caller(Context(), device_id=timer.id), ring)).alarm
        except HomeAssistantError as error:
            _LOGGER.error("A timer could not ring on %s: %s", devkit.name, error)
            return
        self._rung = {key: at for key, at in self._rung.items() if key in manager.state.alarms}
        self._rung[alarm.id] = devkit.device_id

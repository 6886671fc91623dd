"""A notification with Snooze and Dismiss for a ring that nobody can hear."""

import logging
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from homeassistant.core import Event, callback
from homeassistant.exceptions import HomeAssistantError

from ...caller import async_get_caller
from ...common.rings import Ring
from ..manager import AlarmManager
from ..texts import async_text, async_title

_LOGGER = logging.getLogger(__name__)

_ACTION_EVENT = "mobile_app_notification_action"
_PREFIX = "OPENHOME"
_RETRY_AFTER = 30
# What makes the companion apps sound through Do Not Disturb: Android's keys, then Apple's.
_URGENT = {
    "ttl": 0,
    "priority": "high",
    "channel": "alarm_stream",
    "push": {"interruption-level": "critical", "sound": {"name": "default", "critical": 1}},
}


class Phone:
    """Notifies once a ring, and takes the notification back when the ring ends."""

    def __init__(self, manager: AlarmManager) -> None:
        self._manager, self._hass = manager, manager.hass
        self._next_try: dict[str, float] = {}
        manager.entry.async_on_unload(
            self._hass.bus.async_listen(_ACTION_EVENT, self._async_answer)
        )

    @callback
    def async_call(self, ring: Ring) -> None:
        if self._next_try.get(ring.id, 0) > self._hass.loop.time():
            return
        self._next_try[ring.id] = float("inf")
        actions = [
            {"action": f"{_PREFIX} {verb} {ring.id}", "title": async_text(self._hass, verb)}
            for verb in ("snooze", "dismiss")
        ]
        # The label stays out of `message`, where the apps read some words as commands.
        self._notify(
            ring.id,
            title=async_title(self._hass, self._manager.state.alarm_of(ring)),
            message=async_text(self._hass, "unheard"),
            data={"tag": ring.id, "actions": actions, **_URGENT},
        )

    @callback
    def async_keep_only(self, ring_ids: Collection[str]) -> None:
        for ring_id in [key for key in self._next_try if key not in ring_ids]:
            del self._next_try[ring_id]
            # Any other notifier would show the command as a message.
            if "mobile_app_" in (self._manager.state.settings.phone or ""):
                self._notify(ring_id, message="clear_notification", data={"tag": ring_id})

    def _notify(self, ring_id: str, **data: Any) -> None:
        if phone := self._manager.state.settings.phone:
            sending = self._async_send(phone.strip().removeprefix("notify."), ring_id, data)
            self._manager.entry.async_create_background_task(self._hass, sending, "notify a phone")

    async def _async_send(self, action: str, ring_id: str, data: dict[str, Any]) -> None:
        try:
            await self._hass.services.async_call("notify", action, data, blocking=True)
        except Exception as error:  # noqa: BLE001 - any integration's, of any kind
            _LOGGER.warning("Could not notify %s of an alarm: %s", action, error)
            if ring_id in self._next_try:
                self._next_try[ring_id] = self._hass.loop.time() + _RETRY_AFTER

    async def _async_answer(self, event: Event) -> None:
        prefix, _, rest = str(event.data.get("action")).partition(" ")
        verb, _, ring_id = rest.partition(" ")
        state = self._manager.state
        # By the ring's id, so that yesterday's notification cannot stop today's alarm.
        alarm_ids = [
            ring.alarm_id for ring in (*state.ringing, *state.snoozed) if ring.id == ring_id
        ]
        answers = {"snooze": self._manager.async_snooze, "dismiss": self._manager.async_dismiss}
        if prefix == _PREFIX and verb in answers and alarm_ids:
            with suppress(HomeAssistantError):  # The manager logs a failed save.
                await answers[verb](await async_get_caller(self._hass, event.context), alarm_ids)

"""Each caller's last change to alarms or notes, and the action that takes it back."""

from collections.abc import Awaitable, Callable
from typing import Any

import probatio
from homeassistant.core import HomeAssistant, ServiceCall, SupportsResponse, callback
from homeassistant.helpers.singleton import singleton
from homeassistant.util.hass_dict import HassKey

from .caller import Caller, async_get_caller
from .const import DOMAIN
from .errors import invalid

type TakeBack = Callable[[Caller], Awaitable[dict[str, Any]]]
"""Takes one change back, or raises a translated error, and gives the action's response."""

UNDO_MINUTES = 10
_MOST_CALLERS = 50
_UNDO_LOG: HassKey[UndoLog] = HassKey(f"{DOMAIN}_undo")


class UndoLog:
    """The last change of each caller, for ten minutes and in memory only."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._loop = hass.loop
        self._changes: dict[object, tuple[float, TakeBack]] = {}

    def remember(self, caller: Caller, take_back: TakeBack | None) -> None:
        """Note a change; None for one that is final, so that no earlier one goes in its place."""
        self._changes.pop(caller.identity, None)
        self._expire()
        if take_back:
            self._changes[caller.identity] = self._loop.time(), take_back

    def has_change(self, identity: object) -> bool:
        """Whether the caller of that identity has a change to take back."""
        self._expire()
        return identity in self._changes

    async def async_undo(self, caller: Caller) -> dict[str, Any]:
        """Take the caller's last change back. Where that fails it can be tried again."""
        self._expire()
        if (change := self._changes.get(caller.identity)) is None:
            raise invalid("nothing_to_undo", minutes=UNDO_MINUTES)
        response = await change[1](caller)
        if self._changes.get(caller.identity) is change:
            del self._changes[caller.identity]
        return response

    def _expire(self) -> None:
        since = self._loop.time() - UNDO_MINUTES * 60
        recent = [item for item in self._changes.items() if item[1][0] >= since]
        self._changes = dict(recent[-_MOST_CALLERS:])


@callback
@singleton(_UNDO_LOG)
def async_get_undo_log(hass: HomeAssistant) -> UndoLog:
    """The undo log of this Home Assistant."""
    return UndoLog(hass)


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register the action."""

    async def undo(call: ServiceCall) -> dict[str, Any]:
        return await async_get_undo_log(hass).async_undo(await async_get_caller(hass, call.context))

    hass.services.async_register(
        DOMAIN, "undo", undo, probatio.Schema({}), SupportsResponse.OPTIONAL
    )

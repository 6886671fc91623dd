"""The alarm actions. The clock reads their fields, so that each error names its cause."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any

import probatio
from homeassistant.core import HomeAssistant, ServiceCall, SupportsResponse, callback
from homeassistant.helpers import config_validation as cv

from ..const import DOMAIN
from ..errors import invalid
from . import async_get_clock
from .clock import AlarmClock, Outcome
from .values import SET_FIELDS, UPDATE_FIELDS
from .vendor import async_import

type Data = dict[str, Any]
type Handler = Callable[[AlarmClock, Data], Coroutine[Any, Any, Data]]

_ID = {probatio.Required("alarm_id"): cv.string}
_ANY_ID = {probatio.Optional("alarm_id"): cv.string}


def _fields(names: Iterable[str]) -> dict[Any, Any]:
    return {probatio.Optional(name): cv.match_all for name in names}


def _one(clock: AlarmClock, outcome: Outcome) -> Data:
    return {"alarm": clock.view.describe(outcome.alarm), "offline": outcome.offline}


def _many(outcome: Outcome) -> Data:
    return {"alarm_ids": [alarm.id for alarm in outcome.alarms], "offline": outcome.offline}


def _chosen(data: Data) -> list[str] | None:
    return [data["alarm_id"]] if "alarm_id" in data else None


async def _set(clock: AlarmClock, data: Data) -> Data:
    return _one(clock, await clock.async_set(data))


async def _update(clock: AlarmClock, data: Data) -> Data:
    return _one(clock, await clock.async_update(data.pop("alarm_id"), data))


async def _skip(clock: AlarmClock, data: Data) -> Data:
    alarm_id = data.pop("alarm_id")
    if not data.pop("undo", False):
        return _one(clock, await clock.async_skip(alarm_id, **data))
    if other := next((name for name, value in data.items() if value), None):
        raise invalid("conflicting_fields", first="undo", second=other)
    return _one(clock, await clock.async_unskip(alarm_id))


async def _cancel(clock: AlarmClock, data: Data) -> Data:
    if ("alarm_id" in data) == data.get("all", False):
        raise invalid("cancel_which")
    return _many(await clock.async_cancel(_chosen(data)))


async def _snooze(clock: AlarmClock, data: Data) -> Data:
    return _many(await clock.async_snooze(_chosen(data), data.get("duration")))


async def _dismiss(clock: AlarmClock, data: Data) -> Data:
    return _many(await clock.async_dismiss(_chosen(data)))


async def _get(clock: AlarmClock, _data: Data) -> Data:
    return await clock.view.async_describe_all()


async def _import(clock: AlarmClock, data: Data) -> Data:
    return await async_import(clock, data["alarms"])


_ACTIONS: dict[str, tuple[Handler, dict[Any, Any]]] = {
    "set_alarm": (_set, _fields(SET_FIELDS)),
    "update_alarm": (_update, _ID | _fields(UPDATE_FIELDS)),
    "skip_alarm": (
        _skip,
        _ID | _fields(("until", "date")) | {probatio.Optional("undo"): cv.boolean},
    ),
    "cancel_alarm": (_cancel, _ANY_ID | {probatio.Optional("all"): cv.boolean}),
    "snooze": (_snooze, _ANY_ID | _fields(("duration",))),
    "dismiss": (_dismiss, _ANY_ID),
    "get_alarms": (_get, {}),
    "import_alarms": (_import, {probatio.Required("alarms"): cv.match_all}),
}


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register the actions, which are there with or without a clock."""

    async def handle(call: ServiceCall) -> Data:
        return await _ACTIONS[call.service][0](async_get_clock(hass), dict(call.data))

    for name, (handler, schema) in _ACTIONS.items():
        responds = SupportsResponse.ONLY if handler is _get else SupportsResponse.OPTIONAL
        hass.services.async_register(DOMAIN, name, handle, probatio.Schema(schema), responds)

"""The alarm actions. The clock reads their fields, so that each error names its cause."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any, NamedTuple

import probatio
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.const import ATTR_DEVICE_ID
from homeassistant.core import HomeAssistant, ServiceCall, SupportsResponse, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import device_registry as dr

from ..caller import Caller, async_get_caller
from ..const import DOMAIN
from ..errors import invalid
from ..text import fold
from .describe import async_describe_all, describe_alarm, describe_exception
from .editing.requests import (
    CancelAlarm,
    NextRing,
    RemoveException,
    Request,
    RestoreRings,
    SetAlarm,
    SkipRings,
    UpdateAlarm,
)
from .fields import (
    SET_FIELDS,
    SKIP_FIELDS,
    UPDATE_FIELDS,
    async_read_fields,
    async_read_update,
    read_skip,
)
from .importing import async_import
from .manager import AlarmManager, Outcome
from .setup import async_get_manager
from .values import read_field

type Data = dict[str, Any]

_NAMING: dict[Any, Any] = {
    probatio.Optional("alarm_id"): cv.string,
    probatio.Optional("key"): cv.string,
    probatio.Optional(ATTR_DEVICE_ID): probatio.All(cv.ensure_list, [cv.string]),
}


class _Call(NamedTuple):
    """One call of an action."""

    manager: AlarmManager
    caller: Caller
    data: Data

    def take_alarm_ids(
        self, *, may_be_gone: bool = False, gives_key: bool = False
    ) -> list[str] | None:
        """The alarms that it names, if it names any. Those fields are taken out of the data.

        With `may_be_gone` a key need not exist, which spares automations looking first.
        With `gives_key` a key beside an id stays in the data, as that alarm's new one.
        """
        data, state = self.data, self.manager.state
        named = bool(data.keys() & {"alarm_id", ATTR_DEVICE_ID})
        names = [data.pop("alarm_id", ""), *data.pop(ATTR_DEVICE_ID, ())]
        # A template may leave a name empty. If it leaves all, that must not mean every alarm.
        if filled := [name for name in names if name.strip()]:
            alarm_ids = list(dict.fromkeys(map(self._alarm_id, filled)))
            key = "" if gives_key else fold(data.pop("key", ""))
            if key and all(state.alarms[each].folded_key != key for each in alarm_ids):
                raise invalid("conflicting_fields", first="key", second="alarm_id")
            return alarm_ids
        if "key" not in data:
            if named:
                raise invalid("which_alarm")
            return None
        found = state.with_key(key := data.pop("key"))
        if not (found or (may_be_gone and fold(key))):
            raise invalid("unknown_key", key=key[:100])
        return [found.id] if found else []

    def take_required_ids(self, *, gives_key: bool = False) -> list[str]:
        if not (alarm_ids := self.take_alarm_ids(gives_key=gives_key)):
            raise invalid("which_alarm")
        return alarm_ids

    async def async_apply(self, requests: Iterable[Request]) -> Data:
        """Carry out requests, and describe the alarm that they are about."""
        outcome, state = await self.manager.async_apply(self.caller, *requests), self.manager.state
        rows = [describe_alarm(state, alarm) for alarm in outcome.alarms]
        old = next(iter(outcome.before.values()), outcome.alarm)
        dropped = [describe_exception(old, exception, state.place) for exception in outcome.dropped]
        return {
            "alarm": rows[0],
            "others": rows[1:],
            "dropped": dropped,
            "offline": outcome.offline,
        }

    def _alarm_id(self, name: str) -> str:
        """An alarm's id, from that id, its key or the id of its device."""
        state = self.manager.state
        if (alarm_id := name.strip().lower()) in state.alarms:
            return alarm_id
        device = dr.async_get(self.manager.hass).async_get(name.strip())
        for domain, identifier in device.identifiers if device else ():
            if domain == DOMAIN and identifier in state.alarms:
                return identifier
        return (state.with_key(name) or state.alarm(name)).id


def _fields(names: Iterable[str]) -> dict[Any, Any]:
    return {probatio.Optional(name): cv.match_all for name in names}


def _many(outcome: Outcome) -> Data:
    return {"alarm_ids": [alarm.id for alarm in outcome.alarms], "offline": outcome.offline}


async def _set(call: _Call) -> Data:
    return await call.async_apply([SetAlarm(async_read_fields(call.manager.hass, call.data))])


async def _update(call: _Call) -> Data:
    alarm_ids = call.take_required_ids(gives_key=True)
    hass, state = call.manager.hass, call.manager.state
    return await call.async_apply(
        UpdateAlarm(key, *async_read_update(hass, call.data, repeats=state.alarms[key].repeats))
        for key in alarm_ids
    )


async def _skip(call: _Call) -> Data:
    alarm_ids, data = call.take_required_ids(), call.data
    scope, undo = read_skip(data), data.get("undo")
    if exception := data.get("exception", "").strip():
        if scope or not undo:
            raise invalid("exception_needs_undo")
        return await call.async_apply(RemoveException(key, exception) for key in alarm_ids)
    if not undo:
        return await call.async_apply(SkipRings(key, scope or NextRing()) for key in alarm_ids)
    if other := next((name for name in ("until", "on_days") if data.get(name)), None):
        raise invalid("conflicting_fields", first="undo", second=other)
    return await call.async_apply(RestoreRings(key, scope) for key in alarm_ids)


async def _cancel(call: _Call) -> Data:
    alarm_ids = call.take_alarm_ids(may_be_gone=True)
    if (alarm_ids is not None) == call.data.get("all", False):
        raise invalid("cancel_which")
    requests = [CancelAlarm(None)] if alarm_ids is None else map(CancelAlarm, alarm_ids)
    return _many(await call.manager.async_apply(call.caller, *requests))


async def _snooze(call: _Call) -> Data:
    seconds = read_field("duration", call.data.get("duration"))
    return _many(await call.manager.async_snooze(call.caller, call.take_alarm_ids(), seconds))


async def _dismiss(call: _Call) -> Data:
    alarm_ids = call.take_alarm_ids(may_be_gone=True)
    return _many(await call.manager.async_dismiss(call.caller, alarm_ids))


async def _get(call: _Call) -> Data:
    return await async_describe_all(call.manager.hass, call.manager.state)


async def _import(call: _Call) -> Data:
    return await async_import(call.manager, call.caller, call.data["alarms"])


_ACTIONS: dict[str, tuple[Callable[[_Call], Coroutine[Any, Any, Data]], dict[Any, Any]]] = {
    "set_alarm": (_set, _fields(SET_FIELDS)),
    "update_alarm": (_update, _fields(name for name in UPDATE_FIELDS if name != "key") | _NAMING),
    "skip_alarm": (
        _skip,
        _NAMING
        | _fields(SKIP_FIELDS)
        | {probatio.Optional("undo"): cv.boolean, probatio.Optional("exception"): cv.string},
    ),
    "cancel_alarm": (_cancel, _NAMING | {probatio.Optional("all"): cv.boolean}),
    "snooze": (_snooze, _NAMING | _fields(("duration",))),
    "dismiss": (_dismiss, _NAMING),
    "get_alarms": (_get, {}),
    "import_alarms": (_import, {probatio.Required("alarms"): cv.match_all}),
}


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register the actions, which are there with or without a clock."""

    async def handle(call: ServiceCall) -> Data:
        caller = await async_get_caller(hass, call.context)
        caller.check_alarms(hass, POLICY_READ)
        return await _ACTIONS[call.service][0](
            _Call(async_get_manager(hass), caller, dict(call.data))
        )

    for name, (handler, schema) in _ACTIONS.items():
        responds = SupportsResponse.ONLY if handler is _get else SupportsResponse.OPTIONAL
        hass.services.async_register(DOMAIN, name, handle, probatio.Schema(schema), responds)

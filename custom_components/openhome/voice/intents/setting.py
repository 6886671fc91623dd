"""Set an alarm or a reminder."""

import asyncio
from dataclasses import replace
from typing import Any

from homeassistant.util.hass_dict import HassKey

from ...alarm import Alarm, Schedule
from ...clock import Outcome, edits, values
from ...const import DOMAIN
from ..parser import Problem
from ..rooms import async_best_speaker, async_own_speaker
from . import wording
from .choice import speakers_at
from .request import NotDoneError, Reply, Request

_FIELDS = ("time", "date", "duration", "days", "day_of_month", "every", "until", "label", "message")
# "In 20 minutes", said again this soon, is the same request.
_SAID_AGAIN = 20
_SETTING: HassKey[asyncio.Lock] = HassKey(f"{DOMAIN}_setting")


async def async_set_alarm(request: Request) -> Reply:
    """Set it, unless the same one is there already."""
    clock = request.clock
    request.check_problem()
    if not request.has("time", "duration", "every"):
        raise request.ask(Problem.NO_TIME)
    fields = _fields(request)
    async with request.hass.data.setdefault(_SETTING, asyncio.Lock()):
        twin = _twin(request, edits.create("", values.clean(fields), request.now))
        if twin is None:
            return _read_back(request, await clock.async_set(fields))
        if twin.enabled and twin.unskipped() is twin:
            offline = [s for s in clock.view.speakers_of(twin) if not clock.view.is_online(s)]
            said = request.say("already_set", alarm=wording.these(request, [twin]))
            rings = wording.next_ring(request, twin)
            return wording.confirmed(request, [Outcome([twin], offline)], said, rings, to_ring=True)
        await clock.async_unskip(twin.id)
        return _read_back(request, await clock.async_update(twin.id, {"enabled": True}))


def _fields(request: Request) -> dict[str, Any]:
    slots = request.slots
    fields = {name: slots[name] for name in _FIELDS if name in slots}
    if "reminder" in slots and "message" not in slots:
        fields["message"] = slots.get("label") or request.say("plain_reminder")
    if "place" not in slots:
        speaker = async_own_speaker(request.hass, request.spot, request.satellite_id)
    elif not (speaker := async_best_speaker(request.hass, speakers_at(request), request.spot)):
        raise NotDoneError(request.say("no_speaker_there", place=slots["place"]))
    return fields | {"speakers": speaker}


def _twin(request: Request, new: Alarm) -> Alarm | None:
    view = request.view
    return next(
        (
            old
            for old in view.alarms.values()
            if old.schedule.time == new.schedule.time
            and (old.message or "").casefold() == (new.message or "").casefold()
            and new.label.casefold() in ("", old.label.casefold())
            and _same_rings(request, old.schedule, new.schedule)
            and set(view.speakers_of(new)) <= set(view.speakers_of(old))
            and not old.moved
            and not (old.skip_holidays and not old.schedule.repeats)
        ),
        None,
    )


def _same_rings(request: Request, *pair: Schedule) -> bool:
    old, new = pair
    if replace(old, date=new.date, floating=new.floating, at=new.at) != new:
        return False
    now = request.now.timestamp()
    first, second = (next(schedule.runs(now, request.zone), None) for schedule in pair)
    if first is None or second is None:
        return False
    if new.every and not request.has("time", "duration"):
        return True
    # A short countdown is over before anyone could say it again.
    slack = min(_SAID_AGAIN, (new.duration or 0) / 10)
    return abs(first[0].first - second[0].first) <= slack


def _read_back(request: Request, outcome: Outcome) -> Reply:
    alarm = outcome.alarm
    kind, entry = wording.kind_of(alarm), wording.entry(request, alarm, placed=request.has("place"))
    if alarm.schedule.repeats:
        said = [
            request.say(f"set_repeating_{kind}", entry=entry),
            wording.next_ring(request, alarm),
        ]
    else:
        span = wording.until(request, request.view.planned(alarm) or 0)
        said = [request.say(f"set_{kind}", entry=entry, span=span)]
    return wording.confirmed(request, [outcome], *said, to_ring=True)

"""Cancel alarms or switch them off, taking no more than was asked for."""

from ...alarm import Alarm
from ...clock import Outcome
from . import wording
from .choice import NAMING, chosen, whether
from .request import Reply, Request
from .ringing import async_stop_alarm, sounding
from .skipping import async_skip

# So soon after a ring began, "turn off the alarm" may be a sleeper's second try at stopping it.
_JUST_RANG = 20 * 60


async def async_cancel_alarm(request: Request) -> Reply:
    """Stop a ring; else skip a day or drop some weekdays of a repeat; else delete or switch off."""
    request.check_problem()
    if _means_a_ring(request):
        return await async_stop_alarm(request)
    off = request.has("off")
    alarms = chosen(request, (lambda alarm: alarm.enabled) if off else None)
    if not request.has("confirm"):
        _check_sure(request, alarms)
    skipped = [a for a in alarms if a.schedule.repeats and request.has("date", "next")]
    days = set(request.slots.get("days", ()))
    thinned = [a for a in alarms if days and set(a.schedule.days) - days and a not in skipped]
    spared = {alarm.id for alarm in (*skipped, *thinned)}
    outcomes, said = await async_skip(request, skipped) if skipped else ([], [])
    for alarm in thinned:
        left = [day for day in alarm.schedule.days if day not in days]
        outcomes.append(await request.clock.async_update(alarm.id, {"days": left}))
        said.append(request.say("changed", entry=wording.entry(request, outcomes[-1].alarm)))
    if ended := [alarm for alarm in alarms if alarm.id not in spared]:
        outcomes += await _async_end(request, ended)
        key = "turned_off" if off else "cancelled"
        said.insert(0, request.say(key, alarms=wording.these(request, ended)))
    return wording.confirmed(request, outcomes, *said, to_ring=False)


def _means_a_ring(request: Request) -> bool:
    if request.has("ringing"):
        return True
    today = request.now.date()
    if (
        request.has("end_date", "days", "last", "confirm")
        or request.slots.get("date", today) != today
    ):
        return False
    # Only while it is snoozed is a ring under way also the next one.
    if request.has("next") and request.view.ringing:
        return False
    return (request.has("off") or not request.has("all")) and bool(sounding(request))


def _check_sure(request: Request, alarms: list[Alarm]) -> None:
    key = "ask_turn_off" if request.has("off") else "ask_cancel"
    speech = request.say(key, alarms=wording.these(request, alarms))
    if len(alarms) > 1:
        raise whether(request, speech, alarms)
    if request.has(*NAMING, "next", "last"):
        return
    view, since = request.view, request.now.timestamp() - _JUST_RANG
    rings = (*view.snoozed, *(ring for ring in view.history if ring.at > since))
    if not request.has("all") and any(not ring.unsounded for ring in rings):
        raise whether(request, request.say("ask_not_ringing", question=speech), alarms)


async def _async_end(request: Request, alarms: list[Alarm]) -> list[Outcome]:
    clock = request.clock
    if request.has("off"):
        return [await clock.async_update(alarm.id, {"enabled": False}) for alarm in alarms]
    return [await clock.async_cancel([alarm.id for alarm in alarms])]

"""Cancel alarms or switch them off, taking no more than was asked for."""

from ...alarm import Alarm
from ...clock import AlarmFields, CancelAlarm, UpdateAlarm
from . import wording
from .choice import NAMING, check_own_room, chosen, period_of, question_on, ring_of, whether
from .request import Reply, Request
from .ringing import async_stop_alarm, sounding
from .skipping import said_of, skips

# So soon after a ring began, "turn off the alarm" may be a sleeper's second try at stopping it.
_JUST_RANG = 20 * 60


async def async_cancel_alarm(request: Request) -> Reply:
    """Stop a ring; else skip a day or drop some weekdays of a repeat; else delete or switch off."""
    request.check_problem()
    if _means_a_ring(request):
        return await async_stop_alarm(request)
    if request.has("on_days") and not request.has("date"):
        # An alarm that does not repeat on those days has none of them to lose.
        request.slots.setdefault("days", request.slots["on_days"])
    off = request.has("off")
    alarms = chosen(request, (lambda alarm: alarm.enabled) if off else None)
    if not request.has("confirm"):
        _check_sure(request, alarms)
    once = request.has("next", "next_only")
    skipped = [alarm for alarm in alarms if alarm.repeats and (once or period_of(request, alarm))]
    spared = {alarm.id for alarm in skipped}
    ended = [alarm for alarm in alarms if alarm.id not in spared]
    was = ring_of(request, skipped[0], snoozes=False) if skipped else None
    switch_off = AlarmFields(details={"enabled": False})
    outcome = await request.async_apply(
        *skips(request, skipped),
        *(UpdateAlarm(alarm.id, switch_off) if off else CancelAlarm(alarm.id) for alarm in ended),
    )
    said = said_of(request, skipped, was) if skipped else []
    if ended:
        key = "turned_off" if off else "cancelled"
        said.insert(0, request.say(key, alarms=wording.these(request, ended)))
    return wording.confirmed(request, outcome, *said, to_ring=False)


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
    if request.has("next") and request.state.ringing:
        return False
    return (request.has("off") or not request.has("all")) and bool(sounding(request))


def _check_sure(request: Request, alarms: list[Alarm]) -> None:
    key = "ask_turn_off" if request.has("off") else "ask_cancel"
    if request.has("date", "next", "next_only") and all(alarm.repeats for alarm in alarms):
        key = "ask_skip"
    speech = question_on(request, key, alarms)
    # Words that we do not know may have asked for less than the whole series.
    doubtful = request.has("doubtful") and key != "ask_skip" and alarms[0].repeats
    if len(alarms) > 1 or doubtful:
        raise whether(request, speech, alarms)
    check_own_room(request, key, alarms)
    if request.has(*NAMING, "next", "last"):
        return
    state, since = request.state, request.now.timestamp() - _JUST_RANG
    rings = (*state.snoozed, *(ring for ring in state.history if ring.at > since))
    if not request.has("all") and any(not ring.unsounded for ring in rings):
        raise whether(request, request.say("ask_not_ringing", question=speech), alarms)

"""Stop and snooze what rings, and leave other people's alarms alone."""

from collections.abc import Iterable

from ...alarm import Alarm
from ...clock import moment
from ...common.rings import Ring
from ..rooms import async_any_near, async_spot
from . import wording
from .choice import NAMING, matching, whether, which
from .request import NotDoneError, Reply, Request

# These would pick among the rings to come.
_NOT_OF_A_RING = ("date", "end_date", "next", "last")


async def async_stop_alarm(request: Request) -> Reply:
    """End the ring. A repeating alarm stays."""
    alarms = _meant(request)
    silent = not any(ring.alarm_id == alarms[0].id for ring in request.state.ringing)
    named = request.without(*_NOT_OF_A_RING).has(*NAMING, "confirm")
    if silent and not named and _may_be_anothers(request, alarms):
        speech = request.say("ask_stop_snoozed", alarms=wording.these(request, alarms))
        raise whether(request, speech, alarms, ringing=True)
    outcome = await request.manager.async_dismiss(request.caller, [alarm.id for alarm in alarms])
    said = [request.say("stopped", len(alarms))]
    if len(alarms) == 1 and request.state.next_of(alarms[0]):
        said.append(wording.next_ring(request, alarms[0], "rings_again"))
    return wording.confirmed(request, outcome, *said, to_ring=False)


async def async_snooze_alarm(request: Request) -> Reply:
    """Snooze the ring, or snooze it anew."""
    ids = [alarm.id for alarm in _meant(request)]
    seconds = request.slots.get("duration", request.state.settings.rules.snooze)
    time = request.replies.time(moment(request.now.timestamp() + seconds))
    outcome = await request.manager.async_snooze(request.caller, ids, seconds)
    said = request.say("snoozed", span=request.replies.span(seconds), time=time)
    return wording.confirmed(request, outcome, said, to_ring=False)


def sounding(request: Request) -> list[Alarm]:
    """The alarms with a ring under way that the request may mean."""
    request = request.without(*_NOT_OF_A_RING)
    ringing = _fitting(request, request.state.ringing)
    snoozed = [a for a in _fitting(request, request.state.snoozed) if a not in ringing]
    if request.has("ids", "among"):
        return ringing + snoozed
    if request.has(*NAMING) or (ringing and request.has("all")):
        return ringing or snoozed
    if request.spot.area_id or _here(request, [*ringing, *snoozed]):
        return _here(request, ringing) or ringing + _here(request, snoozed)
    return ringing or snoozed


def _meant(request: Request) -> list[Alarm]:
    request.check_problem()
    if not (alarms := sounding(request)):
        elsewhere = request.state.ringing or request.state.snoozed
        raise NotDoneError(request.say("nothing_ringing_here" if elsewhere else "nothing_ringing"))
    one_room = request.has("place") or len(_here(request, alarms)) == len(alarms)
    if len(alarms) > 1 and not (one_room or request.has("all", "ids")):
        raise which(request, alarms, ringing=True)
    return alarms


def _fitting(request: Request, rings: Iterable[Ring]) -> list[Alarm]:
    alarms = list({ring.alarm_id: request.state.alarm_of(ring) for ring in rings}.values())
    found = matching(request, alarms)
    # A reminder that rings is "the alarm" to whoever wants quiet.
    if not found and request.slots.get("kind") == "alarm" and not request.has(*NAMING):
        return [
            alarm for alarm in alarms if alarm.id in {r.alarm_id for r in request.state.ringing}
        ]
    return found


def _speakers(request: Request, alarm: Alarm) -> set[str]:
    state = request.state
    rings = (ring for ring in (*state.ringing, *state.snoozed) if ring.alarm_id == alarm.id)
    return {speaker for ring in rings for speaker in state.speakers_for(ring)}


def _here(request: Request, alarms: list[Alarm]) -> list[Alarm]:
    hass, spot = request.hass, request.spot
    return [alarm for alarm in alarms if async_any_near(hass, spot, _speakers(request, alarm))]


def _may_be_anothers(request: Request, alarms: list[Alarm]) -> bool:
    """Whether a snoozed alarm is on some other device or in some room, for all that we know."""
    if len(_here(request, alarms)) == len(alarms):
        return False
    speakers = (speaker for alarm in alarms for speaker in _speakers(request, alarm))
    spots = [async_spot(request.hass, speaker) for speaker in speakers]
    return any(spot.area_id or request.spot.device_id for spot in spots)

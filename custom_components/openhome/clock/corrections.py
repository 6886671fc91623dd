"""Puts the alarms right after a step of the clock, or a change of zone or location. Pure."""

import datetime as dt
from dataclasses import replace

from ..alarm import Alarm, Occurrence
from ..common.clock_steps import SKEW, STEP, Jump, Step
from ..common.rings import Phase, Ring
from ..localtime import DAY, ONE_DAY, Place, instant_of, local, resolve, wall
from ..recurrence import Countdown, Once, OnDays
from ..time_of_day import SunTime
from .planner import Planner
from .state import ClockState, Rung

_WIDEST_CHANGE = 2 * DAY


def follow_step(state: ClockState, planner: Planner, step: Step) -> None:
    """Do for the alarms what the queue has done for the rings."""
    if step.seconds < 0:
        planner.revive(step.since, {})
    for ring in list(state.queue.live.values()):
        if ring.alarm_id not in state.alarms and not revive_for(state, planner, ring):
            state.queue.merge(ring.dismissed())
    waiting = (a for a in state.alarms.values() if a.enabled and not state.queue.live_of(a.id))
    for alarm in [alarm for alarm in waiting if not alarm.repeats]:
        if (moved := _set_by_wrong_clock(state, alarm, step)) is not alarm:
            planner.put([(planner.revised(moved), step.now - DAY)])
    if step.seconds < 0 or step.seconds > SKEW:
        planner.make_stale(state.alarms)


def lasted_its_length(state: ClockState, ring: Ring, jump: Jump) -> bool:
    """Whether a ring is that of a countdown which went by the clock as it was after a jump."""
    countdown = state.alarm_of(ring).recurrence
    if not isinstance(countdown, Countdown) or countdown.duration is None:
        return False
    begins = countdown.at - countdown.duration
    return begins > jump.origin + STEP or state.queue.steps.goes_by(jump, ring.alarm_id)


def revive_for(state: ClockState, planner: Planner, ring: Ring) -> bool:
    """Bring back an alarm that we gave up on while its ring went on; False if it was cancelled."""
    alarm = state.alarm_of(ring)
    if alarm.id in state.alarms:
        return alarm.enabled or alarm.id in state.ended
    if alarm.enabled:
        planner.put([(planner.revised(alarm), max(state.now, ring.due))])
    return alarm.enabled


def follow_place(state: ClockState, planner: Planner, place: Place) -> None:
    """Have times of day follow the new zone, so that no ring is lost or sounds twice."""
    old, now, undone = state.place, state.now, []
    by_mistake = place == state.former_place
    state.former_place, state.place = old, place
    for ring in sorted(state.queue.rings.values(), key=lambda ring: ring.due):
        alarm = state.alarm_of(ring)
        if abs(now - ring.due) > _WIDEST_CHANGE or not (was := occurrence_at(alarm, ring.due, old)):
            continue
        answered = ring.snoozes or ring.phase is Phase.DISMISSED
        coming = alarm.occurrences(now + SKEW, place, before=now + _WIDEST_CHANGE)
        if (ring.unsounded or (by_mistake and ring.live and not answered)) and any(
            r.id == was.id for r in coming
        ):
            undone.append(ring)
        elif not ring.unsounded:
            state.rung[alarm.id] = Rung(ring.due, was.id)
    state.queue.undo(undone, now)

    def same_wall_time(alarm: Alarm, after: float) -> float:
        recurrence = alarm.recurrence
        if not isinstance(recurrence, OnDays) or isinstance(recurrence.when, SunTime):
            return min(after, now)
        return min(resolve(wall(after, old.zone), place.zone), now)

    planner.make_stale(state.alarms)
    for alarm in state.alarms.values():
        planner.set_after(alarm.id, same_wall_time(alarm, state.queue.plans[alarm.id].after))
    alarms = state.former | state.alarms
    marks = {key: same_wall_time(alarms[key], ended.after) for key, ended in state.ended.items()}
    planner.revive(now - _WIDEST_CHANGE, marks)


def occurrence_at(alarm: Alarm, instant: float, place: Place) -> Occurrence | None:
    """The ring that an alarm has at that instant, were it switched on."""
    rings = replace(alarm, enabled=True).occurrences(instant - 0.001, place, before=instant + 0.001)
    return next(rings, None)


def _set_by_wrong_clock(state: ClockState, alarm: Alarm, step: Step) -> Alarm:
    """A countdown with its true end, or an alarm for "next 7:00" with its true day."""
    recurrence, steps = alarm.recurrence, state.queue.steps
    if isinstance(recurrence, Countdown) and recurrence.duration is not None:
        begins, late = recurrence.at - recurrence.duration, state.settings.rules.late
        at = steps.span_end(alarm.id, begins, recurrence.at, step, late)
        recurrence = replace(recurrence, at=at)
    elif isinstance(recurrence, Once) and recurrence.floating and (time := recurrence.clock_time):
        recurrence = replace(
            recurrence, start=_true_day(state, alarm.id, recurrence.start, time, step)
        )
    return alarm if recurrence == alarm.recurrence else replace(alarm, recurrence=recurrence)


def _true_day(state: ClockState, key: str, day: dt.date, time: dt.time, step: Step) -> dt.date:
    """Only a step that is known to be a correction may move a day that nobody named."""
    steps, zone = state.queue.steps, state.place.zone
    due = instant_of(day, time, zone)
    for was, new in (t.spans[key] for t in step.returns if key in t.spans):
        return local(was, zone).date() if new == due else day
    if not (step.undoes or (step.certain and step.seconds > 0 and not step.returns)):
        return day
    ends = steps.span_end(key, due - DAY, due, step, state.settings.rules.late)
    if abs(ends - due) > DAY / 2:
        today = local(step.now, zone).date()
        day = today if instant_of(today, time, zone) > step.now else today + ONE_DAY
    if step.seconds < 0:
        steps.timelines[-1].spans[key] = due, instant_of(day, time, zone)
    return day

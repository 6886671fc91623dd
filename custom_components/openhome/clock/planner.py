"""Turns alarms into plans, keeps those fresh, and retires the alarms that are over. Pure."""

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from ..alarm import Alarm
from ..common.plans import Plan, Run
from ..localtime import DAY
from .state import ClockState, Ended
from .storage import Revision

# A DevKit is to hold 14 days at any moment, so plans reach further and are renewed in between.
_HORIZON = 15 * DAY
_RENEW = DAY / 2
_LOOK_BACK = 35 * DAY
_ENDED_KEPT, _MOST_ENDED = 7 * DAY, 1000


class Planner:
    """The scheduler's way of putting alarms into the state, and of taking them out."""

    def __init__(self, state: ClockState) -> None:
        self._state, self._queue = state, state.queue
        self.changed: set[str] = set()
        """The alarms that changed in any way, until the scheduler takes them."""
        self.conditional = {key for key, alarm in state.alarms.items() if alarm.only_if}
        self._stale = dict.fromkeys(state.alarms, -math.inf)
        self._soonest_stale = -math.inf

    def wakes_at(self) -> float:
        """When `renew` may next have something to do."""
        return self._soonest_stale

    def put(self, revisions: Iterable[tuple[Revision, float]]) -> None:
        """Add or replace alarms, each with the instant after which it rings."""
        state, sounded = self._state, self._sounded()
        for revision, after in revisions:
            alarm = self._keep(revision)
            state.alarms[alarm.id] = alarm
            state.former.pop(alarm.id, None)
            state.ended.pop(alarm.id, None)
            (self.conditional.add if alarm.only_if else self.conditional.discard)(alarm.id)
            self._plan(alarm, after, sounded)

    def retire(self, revision: Revision) -> None:
        """Take an alarm out. Its record stays for as long as anything names it."""
        state, alarm = self._state, self._keep(revision)
        state.former[alarm.id] = alarm
        for table in (state.alarms, state.ended, state.described, self._queue.plans, self._stale):
            table.pop(alarm.id, None)
        self.conditional.discard(alarm.id)

    def revised(self, alarm: Alarm) -> Revision:
        """A version of an alarm that time has made, and no user: its generation stays."""
        return Revision.of(alarm, self._state.revisions[alarm.id])

    def set_after(self, alarm_id: str, after: float) -> None:
        """Say up to where an alarm's rings are dealt with, and plan it anew."""
        self._queue.plans[alarm_id] = replace(self._queue.plans[alarm_id], after=after)
        self.make_stale([alarm_id])

    def make_stale(self, alarm_ids: Iterable[str]) -> None:
        """Have these alarms planned anew, the soonest first. Until then they do not ring."""
        plans = self._queue.plans
        for alarm_id in sorted(alarm_ids, key=lambda key: plans[key].next):
            plans[alarm_id] = replace(plans[alarm_id], runs=())
            del self._stale[alarm_id]
            self._stale[alarm_id] = self._soonest_stale = -math.inf

    def renew(self, most: int | None = None) -> None:
        """Make new plans for that many of the alarms that need one."""
        state = self._state
        if self._soonest_stale > state.now:
            return
        stale = (alarm_id for alarm_id, when in self._stale.items() if when <= state.now)
        sounded = self._sounded()
        for alarm_id in list(islice(stale, most)):
            self._plan(state.alarms[alarm_id], self._queue.plans[alarm_id].after, sounded)
        self._soonest_stale = min(self._stale.values(), default=math.inf)

    def end_finished(self) -> None:
        """Retire, or switch off, the changed alarms that have nothing left to ring."""
        state, sounded = self._state, None
        for alarm_id in list(self.changed):
            alarm = state.alarms.get(alarm_id)
            if not alarm or self._stale[alarm_id] <= state.now or self._queue.live_of(alarm_id):
                continue
            plan = self._queue.plans[alarm_id]
            if plan.next < math.inf:
                continue
            sounded = self._sounded() if sounded is None else sounded
            if self._is_over(alarm, sounded):
                if alarm.keep:
                    self.put([(self.revised(replace(alarm, enabled=False)), plan.after)])
                else:
                    self.retire(self.revised(alarm))
                state.ended[alarm_id] = Ended(state.now, plan.after, alarm_id in sounded)

    def revive(self, since: float, after_of: dict[str, float]) -> None:
        """Bring back the alarms that time ended after `since`, where they have a ring to come.

        `after_of` says for some of them up to where their rings are dealt with.
        """
        state, sounded = self._state, self._sounded()
        for alarm_id, ended in list(state.ended.items()):
            if ended.when < since:
                continue
            alarm = state.former.get(alarm_id) or replace(state.alarms[alarm_id], enabled=True)
            after = after_of.get(alarm_id, min(ended.after, since))
            if (
                self._queue.live_of(alarm_id)
                or self._runs(alarm, after, sounded)
                or not self._is_over(alarm, sounded)
            ):
                self.put([(self.revised(alarm), after)])
            else:
                state.ended[alarm_id] = ended._replace(when=min(ended.when, state.now))

    def _is_over(self, alarm: Alarm, sounded: dict[str, list[float]]) -> bool:
        """Whether not even a skipped ring is to come. One that is off goes with its time."""
        state = self._state
        if not alarm.enabled and alarm.kept:
            return False
        since = max(state.now, state.done_until(alarm))
        coming = replace(alarm.unskipped, enabled=True).occurrences(since, state.place)
        return all(round(ring.instant, 3) in sounded.get(alarm.id, ()) for ring in coming)

    def forget_former(self) -> None:
        """Drop the records that nothing names, and that no wrong clock can have ended."""
        state, named = self._state, self._queue.alarm_ids()
        jumps = self._queue.steps.jumps
        steady = not any(j.landing - j.origin > DAY > state.now - j.landing for j in jumps)
        for index, (alarm_id, ended) in enumerate(reversed(list(state.ended.items()))):
            old = steady and ended.when < state.now - _ENDED_KEPT
            if index >= _MOST_ENDED or old or (ended.sounded and alarm_id not in named):
                del state.ended[alarm_id]
        for alarm_id in state.former.keys() - named - state.ended.keys():
            del state.former[alarm_id], state.records[alarm_id], state.revisions[alarm_id]
            state.rung.pop(alarm_id, None)
            self._queue.steps.end_span(alarm_id)

    def _keep(self, revision: Revision) -> Alarm:
        state, alarm = self._state, revision.alarm
        state.revisions[alarm.id], state.records[alarm.id] = revision.generation, revision.record
        self.changed.add(alarm.id)
        return alarm

    def _sounded(self) -> dict[str, list[float]]:
        """By alarm, the due times of the rings that have sounded."""
        found: dict[str, list[float]] = {}
        for ring in self._queue.rings.values():
            if not ring.unsounded:
                found.setdefault(ring.alarm_id, []).append(round(ring.due, 3))
        return found

    def _plan(self, alarm: Alarm, after: float, sounded: dict[str, list[float]]) -> None:
        state = self._state
        self._queue.plans[alarm.id] = Plan(alarm.id, self._runs(alarm, after, sounded), after)
        # A skip shows until its ring has passed, and a silent last ring ends the alarm.
        stale = state.now + _RENEW
        if alarm.exceptions or state.holidays_of(alarm) or not (alarm.enabled or alarm.kept):
            usual = next(alarm.usual_runs(state.now, state.place, stale), None)
            moved = next(
                replace(alarm.unskipped, enabled=True).runs(state.now, state.place, (), stale), None
            )
            stale = min(
                usual[0].first if usual else stale, moved.run.first if moved else stale, stale
            )
        self._stale[alarm.id] = stale
        self._soonest_stale = min(self._soonest_stale, stale)
        self.changed.add(alarm.id)

    def _runs(self, alarm: Alarm, after: float, sounded: dict[str, list[float]]) -> tuple[Run, ...]:
        """The rings up to the horizon and one more, so that a distant alarm is held too."""
        state = self._state
        after = max(after, state.done_until(alarm), state.now - _LOOK_BACK if alarm.repeats else 0)
        done = sorted(due for due in sounded.get(alarm.id, ()) if due > after)
        runs: list[Run] = []
        for run, _, _ in alarm.runs(after, state.place, state.holidays_of(alarm)):
            for piece in run.without(done) if done else (run,):
                # One run for days on end keeps a DevKit's queue, and each save of it, small.
                if runs and (joined := runs[-1].joined(piece)):
                    runs[-1] = joined
                else:
                    runs.append(piece)
            if runs and runs[-1].last > state.now + _HORIZON:
                break
        return tuple(runs)

"""The queue of rings. Home Assistant and each bridge run their own, and merge what differs."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from operator import attrgetter

from .clock_steps import SKEW, ClockSteps, Jump, Step, Timeline
from .plans import Plan
from .rings import Phase, Ring, Rules

HISTORY = 200
"""How many finished rings are remembered."""
CATCH_UP = 20
"""How many of one alarm's rings are recorded after an outage."""
_NEXT = attrgetter("next")
_DAY = 24 * 60 * 60
# Whoever answers a ring that a wrong clock began this little early is up.
_EARLY = 30 * 60
# A clock that went back and stays there this long is believed, and after longer we forget the step.
_BELIEVED, _FORGOTTEN = _DAY / 2, 7 * _DAY


class RingQueue:
    """Plans, and the rings that came of them. Pure: the caller passes the time in and saves."""

    def __init__(
        self,
        rules: Rules,
        plans: Iterable[Plan] = (),
        rings: Iterable[Ring] = (),
        steps: ClockSteps | None = None,
    ) -> None:
        self.rules = rules
        self.steps = steps or ClockSteps()
        self.plans = {plan.id: plan for plan in plans}
        self.rings: dict[str, Ring] = {}
        """Live and finished rings by id. Change them through `merge`."""
        self.live: dict[str, Ring] = {}
        """Those that ring or are snoozed."""
        self._live_by_alarm: dict[str, dict[str, Ring]] = {}
        self._changed: dict[str, Ring | None] = {}
        self._undone: list[Ring] = []
        for ring in rings:
            self._keep(known.merge(ring) if (known := self.rings.get(ring.id)) else ring)

    @property
    def ringing(self) -> list[Ring]:
        return [ring for ring in self.live.values() if ring.phase is Phase.RINGING]

    @property
    def has_changes(self) -> bool:
        return bool(self._changed)

    def live_of(self, alarm_id: str) -> list[Ring]:
        return list(self._live_by_alarm.get(alarm_id, {}).values())

    def first_plan(self) -> Plan | None:
        """The plan that is due soonest."""
        return min(self.plans.values(), key=_NEXT, default=None)

    def wakes_at(self) -> float:
        """When `advance` next has something to do; infinite if never."""
        return min(
            min(map(_NEXT, self.plans.values()), default=math.inf),
            min((ring.changes_at(self.rules) for ring in self.live.values()), default=math.inf),
        )

    def advance(self, now: float) -> None:
        """Start what is due, and give up on what has rung too long or comes too late."""
        for plan in [plan for plan in self.plans.values() if plan.next <= now]:
            self._open(plan, now)
        for ring in list(self.live.values()):
            if (advanced := ring.advanced(now, self.rules)) is not ring:
                self.merge(advanced)
        # A reminder that comes round again takes over from its unanswered ring.
        latest: dict[str, Ring] = {}
        for ring in sorted(self.ringing, key=lambda ring: ring.at):
            if earlier := latest.get(ring.alarm_id):
                self.merge(replace(earlier, phase=Phase.MISSED))
            latest[ring.alarm_id] = ring

    def merge(self, ring: Ring) -> Ring:
        """Take in a changed ring, from either end, and return what now holds."""
        known = self.rings.get(ring.id)
        merged = known.merge(ring) if known else ring
        if merged != known:
            self._changed.setdefault(ring.id, known)
            self._keep(merged)
            if merged.phase is Phase.SNOOZED and merged.snoozes > (known.snoozes if known else 0):
                self.steps.begin_span(ring.id)
        return merged

    def drop(self, alarm_id: str) -> None:
        """Forget an alarm and its live rings.

        They are not dismissed: Home Assistant may yet bring one back for a snooze that crossed.
        """
        self.plans.pop(alarm_id, None)
        for ring in self.live_of(alarm_id):
            self.forget(ring.id)

    def forget(self, ring_id: str) -> None:
        """Make it as if a ring had never been."""
        if ring := self.rings.pop(ring_id, None):
            self._end(ring)
            self._changed.pop(ring_id, None)

    def follow_clock(
        self,
        now: float,
        elapsed: float | None,
        *,
        certain: bool = True,
        on_time: Callable[[Ring, Jump], bool] = lambda _ring, _jump: False,
    ) -> Step | None:
        """Look at the clock before anything else, and put right what a step of it has upset.

        `elapsed` is the real time since the last look, and None at the first. `on_time` says
        whether a ring came when it should have, although the clock had made that jump.
        """
        if (step := self.steps.look(now, elapsed, certain=certain)) is None:
            self._settle(now)
            return None
        self._retime_live(step)
        if step.seconds < 0:
            self._go_back(step, on_time)
        else:
            self._go_forward(step)
        return step

    def undo(self, rings: Iterable[Ring], now: float) -> None:
        """Take rings back for good, whatever the clock does next."""
        timeline = Timeline(now + 2 * _FORGOTTEN, now)
        for ring in rings:
            self._take_back(ring, timeline)
        if timeline.undone:
            self.steps.leave(timeline)

    def take_undone(self) -> list[Ring]:
        """The rings that were taken back since the last call."""
        undone, self._undone = self._undone, []
        return undone

    def alarm_ids(self) -> set[str]:
        """The alarms that rings name, also those rings that may yet come back."""
        aside = (r for t in self.steps.timelines for r in (*t.undone.values(), *t.running))
        return {ring.alarm_id for ring in (*self.rings.values(), *aside)}

    def is_undone(self, ring: Ring, now: float) -> bool:
        """Whether the other end's copy of a ring is one that we have taken back."""
        if (known := self.rings.get(ring.id)) and abs(
            (known.started or 0) - (ring.started or 0)
        ) < 1:
            return False
        return any(
            ring.unsounded or ring.started == undone.started or ring.due > now + SKEW
            for timeline in self.steps.timelines
            if (undone := timeline.undone.get(ring.id))
        )

    def take_changes(self) -> list[tuple[Ring | None, Ring]]:
        """The rings that changed since the last call, as they were and as they are."""
        changes = [(before, self.rings[key]) for key, before in self._changed.items()]
        self._changed.clear()
        if changes and len(self.rings) - len(self.live) > HISTORY:
            # What just changed stays for now: the other end has yet to hear of it.
            self._trim({ring.id for _, ring in changes})
        return changes

    def _trim(self, fresh: set[str]) -> None:
        """What a jump passed over is counted apart, so that a wrong clock pushes out no history."""
        jumps = self.steps.jumps
        groups: dict[bool, list[Ring]] = {False: [], True: []}
        for ring in self.rings.values():
            if not ring.live:
                jumped = ring.unsounded and any(j.origin < ring.due <= j.landing for j in jumps)
                groups[jumped].append(ring)
        for group in groups.values():
            if (excess := len(group) - HISTORY) > 0:
                old = sorted((r for r in group if r.id not in fresh), key=lambda ring: ring.at)
                for ring in old[:excess]:
                    self.forget(ring.id)

    def _retime_live(self, step: Step) -> None:
        """Have snoozes last their length. Only a further snooze outranks the other end's copy."""
        for ring in [ring for ring in self.live.values() if ring.phase is Phase.SNOOZED]:
            begins = ring.at - self.rules.snooze
            ends = self.steps.span_end(ring.id, begins, ring.at, step, self.rules.late)
            if ends != ring.at:
                self.merge(ring.snoozed(ends))

    def _go_back(self, step: Step, on_time: Callable[[Ring, Jump], bool]) -> None:
        """Take back what lies ahead again. What has sounded stays done, unless it was an error."""
        now, jump = step.now, step.undoes
        since, timeline = step.since, self.steps.timelines[-1]
        for ring in list(self.rings.values()):
            early = ring.due - now
            answered = ring.snoozes or ring.phase is Phase.DISMISSED
            if (ring.unsounded and ring.due > since) or (
                jump and early > (_EARLY if answered else SKEW) and not on_time(ring, jump)
            ):
                self._take_back(ring, timeline)
            elif jump and (resumed := self._resumed(ring, now, jump)):
                self.merge(resumed)
            elif ring.live and ring.started is not None and ring.started > now + SKEW:
                timeline.running.append(ring)
                self._keep(replace(ring, started=now))
        for plan in list(self.plans.values()):
            if plan.after > since:
                timeline.after[plan.id] = plan.after
                self.plans[plan.id] = replace(plan, after=since)

    def _take_back(self, ring: Ring, timeline: Timeline) -> None:
        timeline.undone[ring.id] = ring
        self._undone.append(ring)
        self.forget(ring.id)

    def _resumed(self, ring: Ring, now: float, jump: Jump) -> Ring | None:
        """The ring under way again, if a clock that was ahead has cut it or its snooze short."""
        if ring.phase is Phase.DISMISSED or ring.phase is Phase.SNOOZED:
            return None
        if ring.started is None:
            cut = jump.origin < ring.at <= jump.landing
            return ring.snoozed(ring.at) if ring.snoozes and cut else None
        if ring.snoozes and ring.started >= jump.landing > ring.at > now + SKEW:
            return ring.snoozed(ring.at)
        if not ring.live and ring.started <= jump.origin < ring.changes_at(self.rules):
            later = (r for r in self.rings.values() if r.alarm_id == ring.alarm_id)
            if not any(ring.due < other.due <= jump.origin for other in later):
                return replace(ring, phase=Phase.RINGING, started=ring.started + 0.001)
        return None

    def _go_forward(self, step: Step) -> None:
        """Where the clock is back at a time that it had left, all that was done there holds."""
        if step.certain:
            for ring in self.ringing:
                if ring.started is not None and ring.changes_at(self.rules) < step.now:
                    self.merge(replace(ring, started=ring.started + step.seconds))
        for timeline in step.returns:
            for ring in (*timeline.undone.values(), *timeline.running):
                if ring.alarm_id in self.plans or not ring.live:
                    self._keep(known.merge(ring) if (known := self.rings.get(ring.id)) else ring)
            for key, after in timeline.after.items():
                if (plan := self.plans.get(key)) and plan.after < after:
                    self.plans[key] = replace(plan, after=after)

    def _settle(self, now: float) -> None:
        for timeline in list(self.steps.timelines):
            if now > min(timeline.left + _DAY, timeline.since + _FORGOTTEN):
                self.steps.timelines.remove(timeline)
            elif now > timeline.since + _BELIEVED:
                for ring in [ring for ring in self.rings.values() if ring.due > now + _DAY]:
                    self._take_back(ring, timeline)

    def _open(self, plan: Plan, now: float) -> None:
        *earlier, last = plan.overdue(now, CATCH_UP)
        for due in earlier:
            self.merge(Ring(plan.id, due, due, Phase.MISSED))
        # The other end may have called it missed by a clock that was ahead.
        ring = Ring(plan.id, last, last)
        if (known := self.rings.get(ring.id)) is None or known.unsounded:
            self.merge(ring.advanced(now, self.rules))
        self.plans[plan.id] = replace(plan, after=last)

    def _keep(self, ring: Ring) -> None:
        self.rings[ring.id] = ring
        if ring.live:
            self.live[ring.id] = self._live_by_alarm.setdefault(ring.alarm_id, {})[ring.id] = ring
        else:
            self._end(ring)

    def _end(self, ring: Ring) -> None:
        if self.live.pop(ring.id, None):
            self.steps.end_span(ring.id)
            del self._live_by_alarm[ring.alarm_id][ring.id]
            if not self._live_by_alarm[ring.alarm_id]:
                del self._live_by_alarm[ring.alarm_id]

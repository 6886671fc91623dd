"""The queue of rings. Home Assistant and each bridge run their own, and merge what differs."""

import math
from collections.abc import Iterable
from dataclasses import replace
from operator import attrgetter

from .plans import Plan
from .rings import Phase, Ring, Rules

HISTORY = 200
"""How many finished rings are remembered."""
CATCH_UP = 20
"""How many of one alarm's rings are recorded after an outage."""
_NEXT = attrgetter("next")
_SKEW = 60
_DAY = 24 * 60 * 60


class RingQueue:
    """Plans, and the rings that came of them. Pure: the caller passes the time in and saves."""

    def __init__(
        self, rules: Rules, plans: Iterable[Plan] = (), rings: Iterable[Ring] = ()
    ) -> None:
        self.rules = rules
        self.plans = {plan.id: plan for plan in plans}
        self.rings: dict[str, Ring] = {}
        """Live and finished rings by id. Change them through `merge`."""
        self.live: dict[str, Ring] = {}
        """Those that ring or are snoozed."""
        self._live_by_alarm: dict[str, dict[str, Ring]] = {}
        self._changed: dict[str, Ring | None] = {}
        for ring in rings:
            self.merge(ring)
        self._changed.clear()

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
        return merged

    def drop(self, alarm_id: str) -> None:
        """Forget an alarm and its live rings.

        They are not dismissed: Home Assistant may yet bring one back for a snooze that crossed.
        """
        self.plans.pop(alarm_id, None)
        for ring in self.live_of(alarm_id):
            self._forget(ring)

    def rewind(self, now: float) -> None:
        """Undo what a clock that was ahead has done. Call it at start and when the clock steps.

        A ring that has sounded stays done, unless it lies over a day ahead.
        """
        done: dict[str, float] = {}
        for ring in list(self.rings.values()):
            if ring.due > now + (_SKEW if ring.unsounded else _DAY):
                self._forget(ring)
                continue
            done[ring.alarm_id] = max(ring.due, done.get(ring.alarm_id, now))
            if ring.live and ring.started is not None and ring.started > now + _SKEW:
                self._keep(replace(ring, started=now))
        for plan in list(self.plans.values()):
            if plan.after > now + _SKEW:
                self.plans[plan.id] = replace(plan, after=min(plan.after, done.get(plan.id, now)))

    def take_changes(self) -> list[tuple[Ring | None, Ring]]:
        """The rings that changed since the last call, as they were and as they are."""
        changes = [(before, self.rings[key]) for key, before in self._changed.items()]
        self._changed.clear()
        if (excess := len(self.rings) - len(self.live) - HISTORY) > 0:
            # What just changed stays for now: the other end has yet to hear of it.
            fresh = {ring.id for _, ring in changes}
            old = (r for key, r in self.rings.items() if not r.live and key not in fresh)
            for ring in sorted(old, key=lambda ring: ring.at)[:excess]:
                self._forget(ring)
        return changes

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
            del self._live_by_alarm[ring.alarm_id][ring.id]
            if not self._live_by_alarm[ring.alarm_id]:
                del self._live_by_alarm[ring.alarm_id]

    def _forget(self, ring: Ring) -> None:
        del self.rings[ring.id]
        self._end(ring)
        self._changed.pop(ring.id, None)

"""The queue of rings. Home Assistant and each bridge run their own, and merge what differs."""

import math
from collections.abc import Iterable
from dataclasses import replace

from .plans import Plan
from .rings import Phase, Ring, Rules

HISTORY = 200
"""How many finished rings are remembered."""
CATCH_UP = 20
"""How many of one alarm's rings are recorded after an outage."""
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
        self._changed: dict[str, Ring | None] = {}
        for ring in rings:
            self.merge(ring)
        self._changed.clear()

    @property
    def ringing(self) -> list[Ring]:
        return [ring for ring in self.live.values() if ring.phase is Phase.RINGING]

    def wakes_at(self) -> float:
        """When `advance` next has something to do; infinite if never."""
        return min(
            min((plan.next for plan in self.plans.values()), default=math.inf),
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
        for ring in [ring for ring in self.live.values() if ring.alarm_id == alarm_id]:
            self._forget(ring)

    def rewind(self, now: float) -> None:
        """Undo what a clock that was ahead has done. Call it at start and when the clock steps.

        A ring that has sounded stays done, unless it lies over a day ahead.
        """
        done: dict[str, float] = {}
        for ring in list(self.rings.values()):
            unsounded = ring.phase is Phase.MISSED and ring.started is None and not ring.snoozes
            if ring.due > now + (_SKEW if unsounded else _DAY):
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
        self.merge(Ring(plan.id, last, last))
        self.plans[plan.id] = replace(plan, after=last)

    def _keep(self, ring: Ring) -> None:
        self.rings[ring.id] = ring
        if ring.live:
            self.live[ring.id] = ring
        else:
            self.live.pop(ring.id, None)

    def _forget(self, ring: Ring) -> None:
        del self.rings[ring.id]
        self.live.pop(ring.id, None)
        self._changed.pop(ring.id, None)

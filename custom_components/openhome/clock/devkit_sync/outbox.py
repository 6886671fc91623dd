"""What one DevKit has yet to be told. Pure."""

from collections.abc import Callable, Iterable
from typing import Any

from ...alarm import Alarm
from ...common.plans import Plan
from ...common.protocol import MAX_MESSAGE
from ...common.rings import Ring
from ..scheduler import Changes
from ..state import ClockState

# These keep a message far below the protocol's limit, and its making short.
_MOST_ALARMS = 100
_MOST_BYTES = MAX_MESSAGE // 8
_BYTES_A_RUN = 40


class Outbox:
    """Made anew for each connection, and after any failure: it starts by sending everything."""

    def __init__(self, state: ClockState, plan_for: Callable[[Alarm], Plan | None]) -> None:
        """`plan_for` gives the plan that this DevKit is to hold, if any."""
        self._state, self._plan_for = state, plan_for
        self._alarms = set(state.alarms)
        self._rings = dict(state.queue.rings)
        self._undone: dict[str, Ring] = {}
        self._forgotten: set[Ring] = set()
        self._held: set[str] = set()
        self.swept = False
        """Everything has been taken once."""

    def note(self, changes: Changes) -> None:
        self._alarms |= changes.alarms
        self.correct((), changes.undone)
        self._rings.update((ring.id, ring) for _, ring in changes.rings)

    def correct(self, rings: Iterable[Ring], undone: Iterable[Ring]) -> None:
        """Have the DevKit take those rings, and forget the undone ones."""
        for ring in rings:
            self._alarms.add(ring.alarm_id)
            self._held.add(ring.alarm_id)
            self._rings[ring.id] = ring
        # Once is enough: a bridge that cannot forget would answer with the same ring for ever.
        for ring in set(undone) - self._forgotten:
            self._alarms.add(ring.alarm_id)
            self._forgotten.add(ring)
            self._undone[ring.id] = ring
            self._rings.pop(ring.id, None)

    def take(self) -> dict[str, Any] | None:
        """The fields of the next QUEUE message, or None when all is said."""
        while self._alarms:
            if fields := self._take_batch():
                return fields
        self._rings.clear()
        if self.swept:
            return None
        # Last, so that a link lost half-way leaves too much on the DevKit, never too little.
        self.swept = True
        return {"keep": sorted(self._held)}

    def _take_batch(self) -> dict[str, Any]:
        batch: set[str] = set()
        plans, size = {}, 0
        while self._alarms and len(batch) < _MOST_ALARMS and size < _MOST_BYTES:
            batch.add(alarm_id := self._alarms.pop())
            if (alarm := self._state.alarms.get(alarm_id)) and (plan := self._plan_for(alarm)):
                plans[alarm_id] = plan
                size += len(plan.alarm or "") + _BYTES_A_RUN * len(plan.runs)
        undone = [self._undone.pop(k) for k, r in list(self._undone.items()) if r.alarm_id in batch]
        # Dropping an alarm before its plan is put also ends a ring of it that was taken back.
        drop = ((batch & self._held) - plans.keys()) | {r.alarm_id for r in undone if r.live}
        self._held -= drop
        self._held |= plans.keys()
        rings = {ring.id: ring for key in plans for ring in self._state.queue.live_of(key)}
        # A plan travels with its finished rings, or the DevKit would open them again.
        for key in [key for key, ring in self._rings.items() if ring.alarm_id in batch]:
            if (ring := self._rings.pop(key)).alarm_id in plans or not ring.live:
                rings.setdefault(key, ring)
        if not (plans or drop or undone):
            return {}
        return {
            "plans": [plan.to_json() for plan in plans.values()],
            "rings": [r.to_json() for r in rings.values() if r.alarm_id in plans.keys() | drop],
            "forget": [ring.id for ring in undone],
            "drop": sorted(drop),
        }

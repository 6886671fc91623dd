"""What one DevKit has yet to be told. Pure."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

from ..alarm import Alarm
from ..common.plans import Plan
from ..common.rings import Ring
from .book import Book, Changes

# Keeps a message far below the protocol's limit, and its making short.
_BATCH = 100


class Outbox:
    """Made anew for each connection, and after any failure: it starts by sending everything."""

    def __init__(self, book: Book, plan_for: Callable[[Alarm], Plan | None]) -> None:
        """`plan_for` gives the plan that this DevKit is to hold, if any."""
        self._book, self._plan_for = book, plan_for
        self._alarms = set(book.alarms)
        self._rings = dict(book.queue.rings)
        self._held: set[str] = set()
        self.swept = False
        """Everything has been taken once."""

    def note(self, changes: Changes) -> None:
        self._alarms |= changes.alarms
        self._rings.update((ring.id, ring) for _, ring in changes.rings)

    def correct(self, rings: Iterable[Ring]) -> None:
        for ring in rings:
            self._alarms.add(ring.alarm_id)
            self._rings[ring.id] = ring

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
        batch = set(islice(self._alarms, _BATCH))
        self._alarms -= batch
        alarms = filter(None, map(self._book.alarms.get, batch))
        plans = {plan.id: plan for plan in map(self._plan_for, alarms) if plan}
        drop = (batch & self._held) - plans.keys()
        self._held -= drop
        self._held |= plans.keys()
        rings = {ring.id: ring for ring in self._book.live_rings(plans)}
        # A plan travels with its finished rings, or the DevKit would open them again.
        for key in [key for key, ring in self._rings.items() if ring.alarm_id in batch]:
            if (ring := self._rings.pop(key)).alarm_id in plans or not ring.live:
                rings.setdefault(key, ring)
        if not (plans or drop):
            return {}
        return {
            "plans": [plan.to_json() for plan in plans.values()],
            "rings": [r.to_json() for r in rings.values() if r.alarm_id in plans.keys() | drop],
            "drop": sorted(drop),
        }

"""The DevKit's own alarm clock: the stored queue, one timer, and what the speaker is to do."""

import asyncio
import json
import math
from collections.abc import Callable, Iterable
from dataclasses import asdict
from pathlib import Path

from .common.clock_steps import SKEW, ClockSteps
from .common.fields import field, items, optional
from .common.plans import Plan
from .common.protocol import Generation
from .common.ring_queue import RingQueue
from .common.rings import Ring, Rules
from .errors import BridgeError
from .sound.speaker import Sound, Speaker
from .store import Store
from .timekeeper import Timekeeper

MAX_PLANS = 2000
"""Room for 1,000 alarms, and for timers beside them."""
_LEAD = 1
"""How many seconds before a ring the output is made ready."""
_STEP_CHECK = 8
_FADE_STEP = 1
_NO_PLAN = Plan("")


def _sound(plan: Plan) -> Sound:
    return Sound(plan.tone, plan.media, plan.speech)


class Ringer:
    """Every change ends in `tick`, which sounds first and saves after."""

    def __init__(self, folder: Path, bridge_id: str, clock: Timekeeper, speaker: Speaker) -> None:
        self.on_rings: Callable[[list[Ring]], None] = lambda _: None
        self.on_step: Callable[[], None] = lambda: None
        self.store = Store(folder / "queue.json", self._dump)
        self.queue, self.generation = self.store.load(_parse) or (RingQueue(Rules()), None)
        """The generation says whose alarms the queue holds, and how new they are."""
        self._bridge_id, self._clock, self._speaker = bridge_id, clock, speaker
        self._timer: asyncio.TimerHandle | None = None
        self._halted = False
        self._serialised: dict[str, tuple[Plan, bytes]] = {}
        for plan in self.queue.plans.values():
            speaker.expect(_sound(plan))

    def named_audio(self) -> set[str]:
        plans = self.queue.plans.values()
        return {p.media for p in plans if p.media} | {p.speech for p in plans if p.speech}

    def update(self, message: object) -> None:
        """Apply a QUEUE message: all of it, or none if it is at fault."""
        sent, generation = _parse(message)
        gone, undone = set(items(message, "drop", str)), items(message, "forget", str)
        queue = self.queue
        if optional(message, "keep", list) is not None:
            known = queue.plans.keys() | {ring.alarm_id for ring in queue.live.values()}
            gone |= known - set(items(message, "keep", str))
        kept = len(queue.plans) - sum(key in queue.plans for key in gone | sent.plans.keys())
        if kept + len(sent.plans) > MAX_PLANS:
            raise BridgeError("too_many_plans", f"A bridge holds {MAX_PLANS:,} plans at most")
        self._now()
        queue.rules, self.generation = sent.rules, generation
        for ring_id in undone:
            queue.forget(ring_id)
        for alarm_id in gone:
            queue.drop(alarm_id)
        for plan in sent.plans.values():
            queue.plans[plan.id] = plan
            self._speaker.expect(_sound(plan))
        for ring in sent.rings.values():
            queue.merge(ring)
        self.tick(sent.rings)

    def clear(self) -> None:
        """Drop every alarm."""
        self.update({"rules": asdict(self.queue.rules), "keep": []})

    def dismiss(self, rings: Iterable[Ring]) -> None:
        for ring in list(rings):
            self.queue.merge(ring.dismissed())
        self.tick()

    def snooze(self, seconds: float) -> None:
        until = self._now() + seconds
        for ring in self.queue.ringing:
            self.queue.merge(ring.snoozed(until))
        self.tick()

    def tick(self, just_sent: dict[str, Ring] | None = None) -> None:
        """Bring everything up to the present. `just_sent` holds Home Assistant's copies."""
        if self._halted:
            return
        queue, now, theirs = self.queue, self._now(), just_sent or {}
        queue.advance(now)
        wait = self._drive_speaker(now)
        if self._speaker.player.sounding:
            for ring in queue.ringing:
                queue.merge(ring.heard_on(self._bridge_id))
        news = {key: queue.rings[key] for key in theirs if key in queue.rings}
        changes = queue.take_changes()
        if queue.take_undone() or changes:
            self.store.save()
        news |= {ring.id: ring for _, ring in changes}
        if differing := [ring for key, ring in news.items() if ring != theirs.get(key)]:
            self.on_rings(differing)
        if self._timer:
            self._timer.cancel()
        if queue.plans or queue.live:
            wait = min(wait - (self._clock.now() - now), _STEP_CHECK)
            self._timer = asyncio.get_running_loop().call_later(wait, self.tick)

    def halt(self) -> None:
        """Make no more sound, and leave the rings as they are."""
        self._halted = True
        if self._timer:
            self._timer.cancel()
        self._speaker.close()

    def _now(self) -> float:
        now = self._clock.now()
        if step := self.queue.follow_clock(now, self._clock.elapsed()):
            self.on_step()
            if abs(step.seconds) > SKEW and self.queue.plans:
                self.store.save()
        return now

    def _drive_speaker(self, now: float) -> float:
        """Tell the speaker what to do, and return the seconds until that may change."""
        queue, rules = self.queue, self.queue.rules
        wait = queue.wakes_at() - now
        ringing = sorted(queue.ringing, key=lambda ring: ring.at, reverse=True)
        sounding = [(self._plan(ring), now - (ring.started or now)) for ring in ringing]
        volumes = [rules.faded(plan.volume, elapsed) for plan, elapsed in sounding]
        if not ringing and wait <= _LEAD:
            soon = [plan for plan in queue.plans.values() if plan.next <= now + _LEAD]
            soon += [self._plan(ring) for ring in queue.live.values() if ring.at <= now + _LEAD]
            volumes = [rules.faded(plan.volume, 0) for plan in soon]
        sounds = tuple(dict.fromkeys(_sound(plan) for plan, _ in sounding))
        self._speaker.ring(sounds, max(volumes, default=None), restore=rules.restore_volume)
        fading = any(elapsed < rules.fade for _, elapsed in sounding)
        return min(wait - _LEAD if wait > _LEAD else wait, _FADE_STEP if fading else math.inf)

    def _plan(self, ring: Ring) -> Plan:
        return self.queue.plans.get(ring.alarm_id, _NO_PLAN)

    def _dump(self) -> list[bytes]:
        """Serialise only the plans that changed, so that one more stays cheap beside 1,000."""
        known = self._serialised
        self._serialised = {
            key: entry
            if (entry := known.get(key)) and entry[0] is plan
            else (plan, json.dumps(plan.to_json()).encode())
            for key, plan in self.queue.plans.items()
        }
        rest = {
            "rules": asdict(self.queue.rules),
            "generation": self.generation and self.generation._asdict(),
            "steps": self.queue.steps.to_json(),
            "rings": [ring.to_json() for ring in self.queue.rings.values()],
        }
        plans = b",\n".join([text for _, text in self._serialised.values()])
        return [json.dumps(rest).encode()[:-1], b', "plans": [\n', plans, b"]}"]


def _parse(data: object) -> tuple[RingQueue, Generation | None]:
    queue = RingQueue(
        Rules.from_json(field(data, "rules", dict)),
        map(Plan.from_json, items(data, "plans", dict)),
        map(Ring.from_json, items(data, "rings", dict)),
        ClockSteps.from_json(optional(data, "steps", dict) or {}),
    )
    if queue.steps.seen is None:
        queue.steps.seen = max((plan.after for plan in queue.plans.values()), default=None)
    generation = optional(data, "generation", dict)
    return queue, None if generation is None else Generation.from_json(generation)

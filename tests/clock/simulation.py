"""Random histories of the clock's book and a bridge's ringer, in simulated time.

The book, its edits and outbox, the bridge's ringer and both stored forms are the real ones. The
disks, the link, the speaker and the time are simulated. Run many with
`python -m tests.clock.simulation 10000`.
"""

import asyncio
import datetime as dt
import json
import random
import sys
from collections import Counter, deque
from dataclasses import asdict
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch
from zoneinfo import ZoneInfo

from homeassistant.exceptions import ServiceValidationError

from custom_components.openhome.alarm import WEEKDAYS, local
from custom_components.openhome.clock import edits
from custom_components.openhome.clock.book import Book
from custom_components.openhome.clock.outbox import Outbox
from custom_components.openhome.common.rings import Phase, Ring, Rules, ring_id
from devkit_bridge import ringer

ZONE, RULES = ZoneInfo("Europe/Berlin"), Rules()
STARTS = [
    dt.datetime(2027, *day, 23, tzinfo=ZONE).timestamp() for day in ((1, 4), (3, 27), (10, 30))
]


def through_json(data):
    return json.loads(json.dumps(data))


class World:
    """One history. Each step is a method named in STEPS."""

    def __init__(self, seed, tally):
        self.dice, self.tally, self.log = random.Random(seed), tally, []
        self.now = self.dice.choice(STARTS)
        self.clock_disk = self.bridge_disk = None
        self.book = self.outbox = self.bridge = None
        self.link_up, self.step_seen = True, False
        self.to_clock, self.to_bridge = deque(), deque()
        self.alarms = {}
        """What the user was last promised: each alarm, and from when."""
        self.owed, self.held = set(), {}
        self.sounded, self.recorded = set(), set()
        self.stopped = {"clock": set(), "bridge": set()}
        self.start_bridge()
        self.start_clock()

    # The clock, driven as its engine and feed drive it.

    def start_clock(self):
        if not self.book:
            stored = self.clock_disk
            self.book = (
                Book.from_json(stored, ZONE, RULES, self.now) if stored else Book(ZONE, RULES)
            )
            self.connect()
            self.tick_clock()

    def kill_clock(self):
        self.book = None
        self.disconnect()

    def tick_clock(self):
        if not self.book:
            return
        self.book.renew(self.now)
        self.book.advance(self.now)
        changes = self.book.take_changes(self.now)
        for _, ring in changes.rings:
            self.witness("clock", ring)
            if not ring.live:
                self.recorded.add(ring.id)
        if changes.rings:
            self.clock_disk = through_json(self.book.to_json())
        if self.outbox:
            self.outbox.note(changes)
            while (fields := self.outbox.take()) is not None:
                self.to_bridge.append(through_json({"rules": asdict(RULES), **fields}))

    def commit(self, alarms, cancel=()):
        edit = self.book.prepare(alarms, cancel, self.now)
        self.clock_disk = through_json(self.book.to_json(edit))
        for alarm_id in cancel:
            self.alarms.pop(alarm_id, None)
        for alarm, after in edit.put.values():
            rung = after and not alarm.schedule.repeats
            self.alarms[alarm.id] = alarm, float("inf") if rung else max(after, self.now - 1)
        if self.dice.random() < 0.1:
            self.kill_clock()
        else:
            self.book.apply(edit, self.now)
            self.tick_clock()

    # The bridge.

    def start_bridge(self):
        if self.bridge:
            return
        world = self

        class Disk:
            def __init__(self, _path, dump):
                self.dump = dump

            def load(self, parse):
                return world.bridge_disk and parse(json.loads(world.bridge_disk))

            def save(self):
                world.bridge_disk = b"".join(self.dump())

        def stepped():
            seen, self.step_seen = self.step_seen, True
            return not seen

        def ignore(*_args, **_kwargs):
            pass

        self.step_seen = False
        clock = SimpleNamespace(now=lambda: self.now, stepped=stepped)
        player = SimpleNamespace(sounding=True)
        speaker = SimpleNamespace(expect=ignore, ring=ignore, close=ignore, player=player)
        with patch.object(ringer, "Store", Disk):
            self.bridge = ringer.Ringer(Path(), "bridge", clock, speaker)
        self.bridge.on_rings = self.bridge_says
        self.tick_bridge()
        self.connect()

    def kill_bridge(self):
        if self.bridge:
            self.bridge.halt()
        self.bridge = None
        self.disconnect()

    def bridge_says(self, rings):
        if self.outbox:
            self.to_clock.append(through_json([ring.to_json() for ring in rings]))

    def tick_bridge(self):
        if self.bridge:
            self.bridge.tick()
            for ring in self.bridge.queue.rings.values():
                self.witness("bridge", ring)

    # The link.

    def connect(self):
        if self.book and self.bridge and self.link_up and not self.outbox:
            self.outbox = Outbox(self.book, lambda alarm: self.book.queue.plans[alarm.id])
            self.take_report(through_json([r.to_json() for r in self.bridge.queue.rings.values()]))

    def take_report(self, rings):
        self.outbox.correct(self.book.take_report(map(Ring.from_json, rings), self.now))
        self.tick_clock()

    def disconnect(self):
        """What was under way is lost."""
        self.outbox = None
        self.to_clock.clear()
        self.to_bridge.clear()

    def cut_link(self):
        self.link_up = False
        self.disconnect()

    def mend_link(self):
        self.link_up = True
        self.connect()

    def deliver_one(self):
        if self.to_clock and (not self.to_bridge or self.dice.random() < 0.5):
            self.take_report(self.to_clock.popleft())
        elif self.to_bridge:
            self.bridge.update(self.to_bridge.popleft())
            self.bridge.store.save()
            self.tick_bridge()

    def deliver_all(self):
        for _ in range(500):
            if not (self.to_clock or self.to_bridge):
                break
            self.deliver_one()
        assert not self.to_clock, "the two ends never stop talking"
        assert not self.to_bridge
        if self.outbox:
            self.held = dict(self.alarms)

    # Time.

    def wait(self, seconds=None):
        """Time passes, and whatever is running wakes when it asked to."""
        end = self.now + (seconds or self.dice.choice([1, 90, 600, 600, 2400, 20_000]))
        while self.now < end:
            self.deliver_all()
            queues = filter(None, (self.book, self.bridge and self.bridge.queue))
            self.move_to(min([end, *(max(queue.wakes_at(), self.now + 0.001) for queue in queues)]))
            self.check_bridge_rang_alone()

    def step_forward(self):
        self.step_seen = False
        self.move_to(self.now + self.dice.choice([30, 1000, 4000]))

    def step_back(self):
        self.step_seen = False
        self.move_to(self.now - self.dice.choice([30, 1000, 3600]))
        # What lies ahead again is owed when it next comes.
        self.owed = {key for key in self.owed if float(key.partition("@")[2]) <= self.now}

    def move_to(self, instant):
        self.due_now = self.due_between(self.held, instant - 0.0005, instant)
        self.owed |= self.due_between(self.alarms, self.now, instant)
        self.now = instant
        for tick in self.dice.sample([self.tick_clock, self.tick_bridge], 2):
            tick()

    @staticmethod
    def due_between(alarms, start, end):
        due = set()
        for alarm, since in alarms.values():
            for ring in alarm.occurrences(max(start, since), ZONE) if since < end else ():
                if ring.instant > end:
                    break
                due.add(ring_id(alarm.id, ring.instant))
        return due

    # The user.

    def timing(self):
        soon = local(self.now + self.dice.randrange(60, 7200), ZONE).time().replace(microsecond=0)
        return self.dice.choice(
            [
                {"duration": self.dice.choice([0, 60, 900])},
                {"time": soon},
                {"time": soon, "days": WEEKDAYS},
                {"time": soon, "keep": True},
                {"every": 4 * 3600},
            ]
        )

    def set_alarm(self):
        if self.book and len(self.book.alarms) < 4:
            self.commit([edits.create(f"a{len(self.log)}", self.timing(), local(self.now, ZONE))])

    def edit_alarm(self):
        if not (self.book and self.book.alarms):
            return
        alarm, now = self.dice.choice(list(self.book.alarms.values())), local(self.now, ZONE)
        fields = self.dice.choice(
            [
                self.timing(),
                {"label": "x"},
                {"enabled": not alarm.enabled},
                {"shift": 600, "next_only": True},
                "skip",
                "unskip",
                "cancel",
            ]
        )
        try:
            if fields == "cancel":
                self.commit([], [alarm.id])
            elif fields == "skip":
                self.commit([edits.skip(alarm, {}, now, ())])
            else:
                self.commit(
                    [
                        alarm.unskipped()
                        if fields == "unskip"
                        else edits.update(alarm, fields, now, ())
                    ]
                )
        except ServiceValidationError:
            self.tally["edits refused"] += 1

    def answer_clock(self):
        if self.book and (live := list(self.book.queue.live.values())):
            ring = self.dice.choice(live)
            self.book.queue.merge(
                self.dice.choice([ring.dismissed(), ring.snoozed(self.now + 540)])
            )
            self.tick_clock()

    def answer_bridge(self):
        if self.bridge and self.dice.random() < 0.5:
            self.bridge.dismiss(self.bridge.queue.ringing)
        elif self.bridge:
            self.bridge.snooze(540)
        self.tick_bridge()

    # What must hold.

    def witness(self, end, ring):
        if ring.phase == Phase.RINGING:
            assert ring.id not in self.stopped[end], f"{ring.id} rings anew on the {end}"
            self.sounded.add(ring.id)
        elif ring.phase == Phase.DISMISSED:
            self.stopped[end].add(ring.id)

    def check_bridge_rang_alone(self):
        if self.bridge:
            for key in self.due_now & self.due_between(self.alarms, self.now - 0.0005, self.now):
                assert key in self.sounded | self.recorded, f"the bridge held {key} and kept silent"
                self.tally["rung with the clock away"] += not self.outbox

    def finish(self):
        for step in (self.start_bridge, self.mend_link, self.start_clock, self.deliver_all):
            step()
        live = [
            {r.id: r.phase for r in q.live.values()} for q in (self.book.queue, self.bridge.queue)
        ]
        assert live[0] == live[1], "the ends disagree"
        assert not (self.stopped["clock"] | self.stopped["bridge"]) & live[0].keys()
        assert self.book.queue.plans.keys() == self.bridge.queue.plans.keys()
        assert not self.owed - self.sounded - self.recorded, "a ring was lost without a record"
        self.tally["due"] += len(self.owed)
        self.tally["sounded"] += len(self.owed & self.sounded)
        self.tally["recorded without sound"] += len(self.owed - self.sounded)
        self.kill_bridge()


STEPS = {
    "wait": 10,
    "set_alarm": 4,
    "edit_alarm": 4,
    "answer_clock": 2,
    "answer_bridge": 3,
    "deliver_one": 3,
    "kill_clock": 1,
    "start_clock": 3,
    "kill_bridge": 1,
    "start_bridge": 3,
    "cut_link": 1,
    "mend_link": 2,
    "step_forward": 1,
    "step_back": 1,
}


async def run(seeds, steps=60):
    """Play the histories, and return what happened in them."""
    tally = Counter()
    for seed in seeds:
        world = World(seed, tally)
        try:
            for step in world.dice.choices(list(STEPS), list(STEPS.values()), k=steps):
                world.log.append(f"{world.now:.3f} {step}")
                getattr(world, step)()
                tally[step] += 1
            world.finish()
        except Exception as error:
            error.add_note(f"seed {seed}: " + ", ".join(world.log))
            raise
        await asyncio.sleep(0)
    return tally


if __name__ == "__main__":
    sys.stdout.write(f"{dict(asyncio.run(run(range(int(sys.argv[1])))))}\n")

"""One random history: what the user does, what fails, and what must hold afterwards."""

import asyncio
import datetime as dt
import logging
import random
from collections import Counter
from contextlib import AsyncExitStack, suppress
from itertools import count
from unittest.mock import patch
from zoneinfo import ZoneInfo

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from pytest_homeassistant_custom_component.common import async_test_home_assistant

from custom_components.openhome.clock import (
    AlarmFields,
    CancelAlarm,
    EventType,
    NextRing,
    RestoreRings,
    SetAlarm,
    SkipRings,
    UpdateAlarm,
)
from custom_components.openhome.localtime import DAY, WEEKDAYS, local
from custom_components.openhome.recurrence import Countdown

from . import home as home_module
from .devkit import DevKitMachine
from .home import USER, Home
from .loop import SimulatedLoop
from .promises import Promises

BERLIN = "Europe/Berlin"
ZONES = (BERLIN, "Europe/London", "Europe/Helsinki", "America/New_York", "Asia/Tokyo")
STARTS = [
    dt.datetime(2027, *day, 23, tzinfo=ZoneInfo(BERLIN)).timestamp()
    for day in ((1, 4), (3, 27), (10, 30))
]
ERRORS = (90, 600, 3600, 10 * 3600, 3 * DAY, 365 * DAY, 7 * 365 * DAY)
TROUBLES = {
    "kill_home": 1,
    "start_home": 3,
    "kill_devkit": 1,
    "start_devkit": 3,
    "cut_link": 1,
    "mend_link": 2,
}
ANSWERS = {"answer_at_home": 2, "answer_on_devkit": 3}
EVERYDAY = {"wait": 10, "set_alarm": 4, "edit_alarm": 4} | ANSWERS | TROUBLES
FAULTS = {
    "wrong_clock": 1.2,
    "clocks_differ": 0.5,
    "change_zone": 0.5,
    "older_store": 0.4,
    "second_home": 0.3,
    "long_outage": 0.15,
}


class History:
    """Each step is a method named in the tables above."""

    def __init__(self, seed, homes, tally):
        self.loop = asyncio.get_running_loop()
        self.dice = self.loop.dice = random.Random(seed)
        self.tally, self.log, self.backups = tally, [], [None]
        self._start = self.dice.choice(STARTS)
        self.promises = Promises(self.now, BERLIN, tally)
        self.devkit = DevKitMachine(self.now, self.dice, self._sounds)
        self.home, self.copy = homes
        for home in homes:
            home.reset(self.now, self.devkit, BERLIN)
        self.home.on_event = self._hears
        self.clocks_right, self.from_backups = True, set()

    def now(self):
        return self._start + self.loop.time()

    async def play(self, steps):
        with self.devkit.patches():
            try:
                await self.heal()
                await self.steps(EVERYDAY | FAULTS, steps)
                await self.heal()
                self.promises.check_none_lost()
            finally:
                self.devkit.kill()
                await self.home.kill()
                await self.copy.kill()
                await asyncio.sleep(60)

    async def steps(self, table, number):
        for step in self.dice.choices(list(table), list(table.values()), k=number):
            self.note(step)
            self.tally[step] += step in FAULTS
            await getattr(self, step)()
            # The next step may come while messages and writes are still under way.
            await asyncio.sleep(self.dice.choice([0.001, 0.03, 2]))
            assert not self.loop.errors, list(self.loop.errors)

    def note(self, text):
        self.log.append(f"{self.now():.3f} {text}")

    def _sounds(self, rings):
        for ring in rings:
            self.promises.ringing("devkit", ring.alarm_id, ring.due)

    def _hears(self, event):
        if not self.home.process.alive:
            return
        if event.type is EventType.RINGING:
            self.promises.ringing("home", event.alarm.id, event.due)
        elif event.type is EventType.MISSED and event.due < self.now() + 1:
            self.promises.recorded.add(self.promises.slot_of(event.alarm.id, event.due))

    # Everyday troubles.

    async def kill_home(self):
        await self.home.kill()

    async def start_home(self):
        await self.home.start()

    async def kill_devkit(self):
        self.devkit.kill()

    async def start_devkit(self):
        self.devkit.start()

    async def cut_link(self):
        self.devkit.plug(plugged=False)

    async def mend_link(self):
        self.devkit.plug(plugged=True)

    async def wait(self, seconds=None):
        seconds = seconds or self.dice.choice([1, 90, 600, 600, 2400, 20_000])
        await asyncio.sleep(min(seconds, 20))
        if self.clocks_right and self.home.in_step:
            self.promises.hold()
        began = self.now()
        await asyncio.sleep(seconds - min(seconds, 20))
        if self.clocks_right and self.devkit.ringer:
            self.promises.check_rang_on_time(began, self.now() - 2)

    async def heal(self, *, check=True):
        """Everything works again, and then both ends must agree with what was promised."""
        self.note("heal")
        self.devkit.plug(plugged=True)
        self.devkit.start()
        await self.home.start()
        await asyncio.sleep(25)
        for _ in range(50):
            ours, theirs = self.home.manager.state.queue, self.devkit.ringer.queue
            live = [{key: ring.phase.value for key, ring in q.live.items()} for q in (ours, theirs)]
            if self.home.in_step and live[0] == live[1]:
                break
            await asyncio.sleep(0.1)
        assert self.home.in_step, "the two ends do not come into step"
        assert live[0] == live[1], "the ends disagree"
        assert ours.plans.keys() == theirs.plans.keys()
        for ring in self.home.manager.state.history:
            self.promises.recorded.add(self.promises.slot_of(ring.alarm_id, ring.due))
        if check:
            self.promises.check_alarms(self.home.manager.state)
            self.promises.hold()

    # The user.

    def timing(self):
        soon = local(self.now() + self.dice.randrange(60, 7200), self.promises.place.zone)
        time = soon.time().replace(microsecond=0, fold=0)
        return self.dice.choice(
            [
                AlarmFields({"duration": self.dice.choice([5, 60, 900, 8 * 3600])}),
                AlarmFields({"time": time}),
                AlarmFields({"time": time}, {"keep": True}),
                AlarmFields({"time": time, "date": soon.date() + dt.timedelta(days=2)}),
                AlarmFields({"time": time, "days": WEEKDAYS}),
                AlarmFields({"time": time, "days": WEEKDAYS}, count=3),
                AlarmFields({"time": time, "days_on": 2, "days_off": 1}),
                AlarmFields({"every": 30 * 3600}),
            ]
        )

    async def set_alarm(self):
        if self.home.manager and len(self.home.manager.state.alarms) < 4:
            await self.request(*(SetAlarm(self.timing()) for _ in range(self.dice.choice([1, 2]))))

    async def edit_alarm(self):
        if not (self.home.manager and self.home.manager.state.alarms):
            return
        alarm = self.dice.choice(list(self.home.manager.state.alarms.values()))
        requests = [
            UpdateAlarm(alarm.id, self.timing()),
            UpdateAlarm(alarm.id, AlarmFields(details={"label": str(len(self.log))})),
            UpdateAlarm(alarm.id, AlarmFields(details={"enabled": not alarm.enabled})),
            UpdateAlarm(alarm.id, AlarmFields(shift=600), NextRing()),
            SkipRings(alarm.id),
            RestoreRings(alarm.id),
            CancelAlarm(alarm.id),
        ]
        await self.request(self.dice.choice(requests))

    async def request(self, *requests, may_die=True):
        """Home Assistant may die before it answers. Then all of the change holds, or none."""
        self.note(requests)
        manager = self.home.manager
        before = dict(manager.state.alarms)
        asked = self.now()
        task = asyncio.create_task(manager.async_apply(USER, *requests))
        if may_die and self.dice.random() < 0.1:
            await asyncio.sleep(self.dice.uniform(0, 0.05))
            task.cancel()
            await self.home.kill()
            with suppress(asyncio.CancelledError, HomeAssistantError):
                await task
            await self.home.start()
            state = self.home.manager.state
            new = state.alarms.keys() - before.keys()
            assert len(new) in (0, len(requests)), "half of a transaction was saved"
            for key in (*new, *(r.alarm_id for r in requests if not isinstance(r, SetAlarm))):
                if state.alarms.get(key) != before.get(key):
                    self.promises.confirm(key, state.alarms.get(key), since=asked)
            return None
        try:
            outcome = await task
        except ServiceValidationError:
            self.tally["requests refused"] += 1
            return None
        cancels = isinstance(requests[0], CancelAlarm)
        for alarm in outcome.alarms:
            if cancels or alarm != before.get(alarm.id):
                self.promises.confirm(alarm.id, None if cancels else alarm, since=asked)
        self.backups.append(self.home.disk)
        return outcome

    async def answer_at_home(self):
        if (manager := self.home.manager) and (live := list(manager.state.queue.live.values())):
            alarm_id = self.dice.choice(live).alarm_id
            if self.dice.random() < 0.5:
                with suppress(ServiceValidationError):
                    await manager.async_snooze(USER, [alarm_id])
            else:
                with suppress(ServiceValidationError):
                    await manager.async_dismiss(USER, [alarm_id])
                    for ring in (ring for ring in live if ring.alarm_id == alarm_id):
                        self.promises.dismiss("home", ring)

    async def answer_on_devkit(self):
        if not (ringer := self.devkit.ringer):
            return
        if self.dice.random() < 0.5:
            ringer.snooze(540)
        elif rings := ringer.queue.ringing:
            ringer.dismiss(rings)
            if await ringer.store.saved(1):
                for ring in rings:
                    self.promises.dismiss("devkit", ring)

    # The faults.

    async def set_clock(self, machine, error):
        """Each end looks at its clock within seconds."""
        self.note(f"{type(machine).__name__} is off by {error}, {self.devkit.synchronized=}")
        machine.error = error
        await asyncio.sleep(self.dice.uniform(0, 5))
        self.home.look()
        if self.devkit.ringer:
            self.devkit.ringer.tick()
        # The poll that tells each end the other's time.
        if self.home.manager and self.home.devkit.connected:
            await self.home.devkit.coordinator.async_refresh()

    async def wrong_clock(self):
        """Either clock is off for a while, amid other troubles. Afterwards all is as before."""
        machine = self.dice.choice([self.home, self.devkit])
        self.clocks_right, process = False, self.home.process
        await self.set_clock(machine, error := self.dice.choice(ERRORS) * self.dice.choice([-1, 1]))
        await self.steps(TROUBLES | ANSWERS | {"pause": 6}, self.dice.randrange(1, 6))
        await self.set_clock(machine, 0)
        if not process.alive and abs(error) <= 3600:
            await self.heal(check=False)
            self.allow_countdowns_off_by(abs(error))
        await self.heal()
        self.clocks_right = True

    def allow_countdowns_off_by(self, error):
        """A small correction while Home Assistant is down cannot be told from time passing."""
        for key, alarm in self.home.manager.state.alarms.items():
            pair = alarm.recurrence, self.promises.alarms.get(key, alarm).recurrence
            if isinstance(pair[0], Countdown) and abs(abs(pair[0].at - pair[1].at) - error) < 1:
                self.promises.confirm(key, alarm)
                self.tally["countdowns left off by a correction during a restart"] += 1

    async def pause(self):
        await asyncio.sleep(self.dice.choice([20, 20, 300, 2000]))

    async def clocks_differ(self):
        """With a time server on the DevKit alone, a countdown and a snooze last their length."""
        await self.heal()
        was, self.devkit.synchronized = self.devkit.synchronized, True
        await self.set_clock(self.home, 0)
        await self.set_clock(self.home, self.dice.choice(ERRORS) * self.dice.choice([-1, 1]))
        if self.dice.random() < 0.5:
            await self.home.kill()
            await self.heal()
        alarm = (await self.request(SetAlarm(AlarmFields({"duration": 300})), may_die=False)).alarm
        assert self.home.manager.risks.first()[1].reason == "clock_differs"
        for _ in range(2):
            began = self.now()
            if self.dice.random() < 0.3:
                await self.set_clock(self.home, 0)
            for seconds, rings in ((298, False), (302, True)):
                await asyncio.sleep(began + seconds - self.now())
                ringing = any(r.alarm_id == alarm.id for r in self.devkit.ringer.queue.ringing)
                assert ringing == rings, "a countdown or a snooze does not last its length"
            await self.home.manager.async_snooze(USER, [alarm.id], 300)
        await self.set_clock(self.home, 0)
        self.devkit.synchronized = was
        await self.set_clock(self.home, 0)

    async def change_zone(self):
        zone = self.dice.choice(ZONES)
        self.note(zone)
        self.promises.move_to(zone)
        self.home.hass.config.time_zone = zone
        self.home.look()
        await self.steps(TROUBLES | ANSWERS | {"wait": 4}, self.dice.randrange(3))
        await self.heal()

    async def older_store(self):
        """A backup is restored, or the store is missing. What has ended since may be back."""
        await self.heal()
        held = self.devkit.ringer.queue.plans.keys() - self.from_backups
        await self.home.kill()
        self.home.disk = self.dice.choice(self.backups)
        self.promises.dismissed["home"].clear()
        await self.steps(TROUBLES | {"answer_on_devkit": 3, "pause": 3}, self.dice.randrange(3))
        await self.heal(check=False)
        alarms = self.home.manager.state.alarms
        for key in (alarms.keys() | self.promises.alarms.keys()) - held:
            self.from_backups.add(key)
            self.promises.confirm(key, alarms.get(key))
        self.promises.cancelled.clear()
        await self.heal()

    async def second_home(self):
        """A copy runs beside the real one, and may take the DevKit while that is down."""
        await self.heal()
        copy, connections = self.copy, self.home.devkit.connections
        copy.disk, copy.hass.config.time_zone = self.home.disk, self.home.hass.config.time_zone
        await copy.start()
        await self.request(SetAlarm(self.timing()), may_die=False)
        await self.wait(700)
        await self.heal()
        assert (copy.devkit.connections, self.home.devkit.connections) == (0, connections)
        if self.dice.random() < 0.5:
            await self.home.kill()
            await self.wait(700)
            assert copy.in_step
        await copy.kill()
        await self.heal()

    async def long_outage(self):
        """One end is away for longer than the DevKit's queue reaches."""
        await self.heal()
        await self.dice.choice([self.kill_home, self.kill_devkit, self.cut_link])()
        await self.wait(self.dice.randrange(15, 19) * DAY)
        await self.heal()


def play(seeds, steps=40):
    """Play the histories, and return what happened in them and the errors of those that failed."""
    with asyncio.Runner(loop_factory=SimulatedLoop) as runner, home_module.patches():
        return runner.run(_play(seeds, steps))


class _Errors(logging.Handler):
    """Home Assistant logs what a listener raises, and that must fail a history too."""

    def emit(self, record):
        if record.exc_info:
            asyncio.get_running_loop().errors.append(record.exc_info[1])


async def _play(seeds, steps):
    tally, failures, loop = Counter(), [], asyncio.get_running_loop()
    async with AsyncExitStack() as stack:
        logging.getLogger().addHandler(handler := _Errors())
        stack.callback(logging.getLogger().removeHandler, handler)
        ids = stack.enter_context(
            patch("custom_components.openhome.clock.editing.requests.ulid_now")
        )
        cores = [await stack.enter_async_context(async_test_home_assistant()) for _ in range(2)]
        homes = [Home(hass) for hass in cores]
        for seed in seeds:
            loop.rewind()
            loop.errors.clear()
            random.seed(seed)  # Home Assistant staggers its polls.
            ids.side_effect = (f"{seed}-{number}" for number in count())
            history = History(seed, homes, tally)
            try:
                await history.play(steps)
                assert not loop.errors, list(loop.errors)
            except Exception as error:  # noqa: BLE001 - it is reported
                error.add_note(f"seed {seed}")
                error.add_note("\n".join(history.log))
                failures.append(error)
        for hass in cores:
            await hass.async_stop(force=True)
    return +tally, failures

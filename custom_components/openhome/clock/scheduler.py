"""Every way in which the clock's state changes. Pure: the manager passes the time in and saves."""

import datetime as dt
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from homeassistant.util.ulid import ulid_now

from ..alarm import Alarm
from ..common.clock_steps import SKEW, STEP, Step
from ..common.protocol import Generation
from ..common.rings import Ring
from ..localtime import DAY, Place
from ..timekeeper import Reading
from .corrections import follow_place, follow_step, lasted_its_length, occurrence_at, revive_for
from .editing.draft import Draft
from .planner import Planner
from .settings import Settings
from .state import ClockState, Rung, Volume
from .storage import Commit, Revision, keeps_rings

CONDITION_LEAD = 5
"""How many seconds before a ring its `only_if` is judged, so that a DevKit hears in time."""
_MOST_RUNS, _MOST_CANCELLED = 100, 200


class Changes(NamedTuple):
    """What has happened to the state."""

    alarms: set[str]
    """The ids of those that changed in any way."""
    rings: list[tuple[Ring | None, Ring]]
    """As they were, and as they are."""
    undone: Collection[Ring] = ()
    """The rings that a wrong clock or zone had made."""
    silenced: Collection[tuple[Alarm, float]] = ()
    """The rings that `only_if` kept silent."""
    step: Step | None = None


class Scheduler:
    """The only writer of a `ClockState`."""

    def __init__(self, state: ClockState) -> None:
        self.state, self._queue = state, state.queue
        self.unsaved = False
        """The state has changed in a way that is to be saved. Whoever saves it resets this."""
        self._planner = Planner(state)
        self._owner = ulid_now().lower()
        self._withheld: dict[str, tuple[float, float]] = {}
        self._planner.renew()
        self._planner.changed.clear()

    @property
    def conditions(self) -> set[str]:
        """The entities that `only_if` fields name."""
        alarms = self.state.alarms
        return {entity for key in self._planner.conditional if (entity := alarms[key].only_if)}

    def wakes_at(self) -> float:
        """When `tick` next has something to do."""
        plans = self._queue.plans
        judged = (plans[key].next - CONDITION_LEAD for key in self._planner.conditional)
        return min(
            self._queue.wakes_at(),
            self._planner.wakes_at(),
            *(instant for instant in judged if instant > self.state.now),
            *(due for due, _ in self._withheld.values()),
        )

    def tick(
        self, time: Reading, place: Place, is_off: Callable[[str], bool], most_plans: int | None
    ) -> Changes:
        """Bring the state up to now, and return all that changed since the last tick."""
        state, queue, planner = self.state, self._queue, self._planner
        planned_at, state.now = state.now, time.now
        on_time = partial(lasted_its_length, state)
        if step := queue.follow_clock(
            time.now, time.elapsed, certain=time.corrected, on_time=on_time
        ):
            self._withheld.clear()
            follow_step(state, planner, step)
            self.unsaved |= abs(step.seconds) > SKEW
        elif time.now < planned_at - STEP:
            planner.make_stale(state.alarms)
        if place != state.place:
            follow_place(state, planner, place)
            self.unsaved = True
        planner.renew(most_plans)
        silenced = self._judge_conditions(is_off)
        queue.advance(time.now)
        rings = queue.take_changes()
        undone = queue.take_undone()
        planner.changed.update(ring.alarm_id for ring in (*undone, *(new for _, new in rings)))
        ended = len(state.ended)
        planner.end_finished()
        self.unsaved |= bool(rings or undone or silenced) or len(state.ended) != ended
        if planner.changed:
            state.widened.intersection_update(queue.live)
            planner.forget_former()
        changed, planner.changed = planner.changed, set()
        return Changes(changed, rings, undone, silenced, step)

    def prepare(self, draft: Draft) -> Commit:
        """Work out what a draft changes, to be saved before it is applied."""
        state = self.state
        generation, lineage = self._next_generation()
        ended = set(draft.cancelled)
        for alarm in draft.put.values():
            if old := state.alarms.get(alarm.id):
                retimed = not old.repeats and old.recurrence != alarm.recurrence
                # Switching off ends a ring. So does a new time, unless it is for the days to come.
                if (retimed and alarm.id not in draft.ringing_on) or old.enabled > alarm.enabled:
                    ended.add(alarm.id)
        # A first ring that is due this very moment still counts.
        after = draft.now.instant - 1
        return Commit(
            {key: (Revision.of(alarm, generation), after) for key, alarm in draft.put.items()},
            [Revision.of(replace(a, enabled=False), generation) for a in draft.cancelled.values()],
            [ring.dismissed() for key in ended for ring in self._queue.live_of(key)],
            lineage,
        )

    def prepare_adoption(
        self,
        bridge_id: str,
        theirs: Generation,
        held: Iterable[tuple[Revision, float]],
        rings: Iterable[Ring],
    ) -> Commit:
        """Work out which of a DevKit's alarms are newer than ours, or new to us."""
        state = self.state
        ours = {key: generation.number for key, generation in state.revisions.items()}
        newer = {
            revision.alarm.id: (revision, after)
            for revision, after in held
            if not state.has_seen(revision.generation)
            and revision.generation.number
            > max(ours.get(revision.alarm.id, -1), state.cancelled.get(revision.alarm.id, -1))
        }
        highest = max((revision.generation.number for revision, _ in newer.values()), default=0)
        return Commit(
            newer,
            rings=[
                ring for ring in rings if ring.alarm_id in newer and ring.due <= state.now + DAY
            ],
            lineage=self._next_generation(highest)[1],
            adopted={bridge_id: theirs},
        )

    def apply(self, commit: Commit) -> None:
        """Apply what has been saved."""
        state = self.state
        state.lineage = dict(commit.lineage or state.lineage)
        state.adopted.update(commit.adopted)
        for ring in commit.rings:
            self._queue.merge(ring)
        for revision in commit.cancelled:
            self._planner.retire(revision)
            state.cancelled[revision.alarm.id] = revision.generation.number
        for alarm_id in list(state.cancelled)[:-_MOST_CANCELLED]:
            del state.cancelled[alarm_id]
        for alarm_id, (revision, _) in commit.put.items():
            self._withheld.pop(alarm_id, None)
            if not keeps_rings(state, revision.alarm):
                state.rung.pop(alarm_id, None)
                self._queue.steps.end_span(alarm_id)
                if not (commit.adopted or revision.alarm.repeats):
                    self._queue.steps.begin_span(alarm_id)
        self._planner.put(commit.put.values())

    def change_ring(self, ring: Ring) -> None:
        """Take in a ring that was snoozed, dismissed or heard."""
        if ring.id in self._queue.rings:
            self._queue.merge(ring)

    def call_fallbacks(self, ring: Ring) -> None:
        self.state.widened.add(ring.id)
        self.refresh([ring.alarm_id])
        self.unsaved = True

    def take_report(self, rings: Iterable[Ring], now: float) -> tuple[list[Ring], list[Ring]]:
        """Merge what a DevKit says. Return the rings that put it right, and what to forget."""
        state, queue, corrections, undone = self.state, self._queue, [], []
        for ring in rings:
            if queue.is_undone(ring, now):
                undone.append(ring)
            elif ring.id in queue.rings or self._expects(ring, now):
                merged = queue.merge(ring)
                if merged.live and not revive_for(state, self._planner, ring):
                    merged = queue.merge(ring.dismissed())
                if merged != ring:
                    corrections.append(merged)
            elif ring.live and ring.due <= now + DAY:
                # Changed or cancelled while the DevKit was away.
                corrections.append(ring.dismissed())
        return corrections, undone

    def set_holidays(self, holidays: Mapping[str, frozenset[dt.date]]) -> None:
        """What was passed over as a holiday does not turn up as missed."""
        state = self.state
        before = {key: state.holidays_of(alarm) for key, alarm in state.alarms.items()}
        state.holidays = dict(holidays)
        for key, alarm in state.alarms.items():
            if state.holidays_of(alarm) != before[key]:
                self._planner.set_after(key, max(self._queue.plans[key].after, state.now))
        self.unsaved = True

    def set_settings(self, settings: Settings, devkit_speakers: tuple[str, ...]) -> None:
        """Default speakers may have moved, so every alarm counts as changed."""
        self.state.settings, self.state.devkit_speakers = settings, devkit_speakers
        self.refresh(self.state.alarms)

    def set_volume(self, player: str, volume: Volume | None) -> None:
        """Note what to give back to a media player, or that it has been."""
        if volume:
            self.state.volumes[player] = volume
        else:
            self.state.volumes.pop(player, None)
        self.unsaved = True

    def set_audio(self, bridge_id: str, keys: Mapping[str, str]) -> None:
        self.state.audio[bridge_id] = dict(keys)
        self.unsaved = True

    def refresh(self, alarm_ids: Iterable[str]) -> None:
        """Count these alarms as changed."""
        self._planner.changed.update(alarm_ids)

    def _next_generation(self, above: float = 0) -> tuple[Generation, dict[str, float]]:
        """It is about the time, so that of two stores that went apart the later change wins."""
        lineage = dict(self.state.lineage)
        number = round(max(max([above, *lineage.values()]) + 0.001, self.state.now), 3)
        lineage.pop(self._owner, None)
        if len(lineage) >= _MOST_RUNS:
            (_, first), (_, second), *rest = lineage.items()
            lineage = {"": max(first, second), **dict(rest)}
        return Generation(self._owner, number), lineage | {self._owner: number}

    def _judge_conditions(self, is_off: Callable[[str], bool]) -> list[tuple[Alarm, float]]:
        """Withhold the rings whose `only_if` is off as they fall due; return those now past."""
        state, plans, now, silenced = self.state, self._queue.plans, self.state.now, []
        for alarm_id in self._planner.conditional:
            alarm, plan = state.alarms[alarm_id], plans[alarm_id]
            if alarm_id not in self._withheld and plan.next <= now + CONDITION_LEAD:
                due = plan.overdue(now + CONDITION_LEAD, 1)[0]
                if due >= now - state.settings.rules.late - SKEW and is_off(alarm.only_if or ""):
                    self._withheld[alarm_id] = due, plan.after
                    plans[alarm_id] = replace(plan, after=due)
                    self._planner.changed.add(alarm_id)
            if withheld := self._withheld.get(alarm_id):
                if not (off := is_off(alarm.only_if or "")) or withheld[0] <= now:
                    del self._withheld[alarm_id]
                    self._planner.changed.add(alarm_id)
                if not off:
                    self._planner.set_after(alarm_id, withheld[1])
                elif withheld[0] <= now:
                    silenced.append((alarm, withheld[0]))
        for alarm_id in self._withheld.keys() - self._planner.conditional:
            del self._withheld[alarm_id]
        return silenced

    def _expects(self, ring: Ring, now: float) -> bool:
        """Whether a DevKit has got to one of our rings before us, by any clock or zone."""
        state = self.state
        alarm = state.alarms.get(ring.alarm_id)
        # One that it gave up on counts only once we would too: its clock may have been ahead.
        latest = now - state.settings.rules.late if ring.unsounded else now + DAY
        if not alarm or ring.due > latest:
            return False
        if next(state.occurrences(alarm, ring.due - 0.001, ring.due + 0.001), None):
            if ring.due == (plan := self._queue.plans[alarm.id]).next:
                self._queue.plans[alarm.id] = replace(plan, after=ring.due)
            else:
                self._planner.make_stale([alarm.id])
            return True
        place = state.former_place
        if (
            ring.unsounded
            or not (alarm.enabled and place)
            or occurrence_at(alarm, ring.due, state.place)
        ):
            return False
        if was := occurrence_at(alarm, ring.due, place):
            state.rung[alarm.id] = Rung(ring.due, was.id)
            self._planner.make_stale([alarm.id])
        return was is not None

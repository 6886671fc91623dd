"""Rings merge to one result in any order, and the queue runs them by the rules."""

import json
import math
from dataclasses import asdict, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from devkit_bridge.common.clock_steps import ClockSteps
from devkit_bridge.common.fields import MalformedError
from devkit_bridge.common.plans import Plan, Run
from devkit_bridge.common.ring_queue import CATCH_UP, HISTORY, RingQueue
from devkit_bridge.common.rings import Phase, Ring, Rules

seeded = settings(derandomize=True, deadline=None, database=None)
RULES = Rules()
DUE = 1_800_000_000.0


@st.composite
def rings(draw):
    phase = draw(st.sampled_from(Phase))
    starts = st.sampled_from([DUE, DUE + 5])
    started = {Phase.SNOOZED: st.none(), Phase.RINGING: starts}.get(phase, st.none() | starts)
    at, snoozes = draw(st.sampled_from([DUE, DUE + 540])), draw(st.integers(0, 2))
    return Ring(
        "a", DUE, at, phase, snoozes, draw(started), draw(st.frozensets(st.sampled_from("xy")))
    )


@seeded
@given(rings(), rings(), rings())
def test_merging_ignores_order_and_repetition(a, b, c):
    assert a.merge(a) == a
    assert a.merge(b) == b.merge(a)
    assert a.merge(b).merge(c) == a.merge(b.merge(c))


@seeded
@given(rings(), rings())
def test_a_dismissal_is_final(a, b):
    assert a.dismissed().merge(b).phase is Phase.DISMISSED


@seeded
@given(rings())
def test_a_ring_survives_json(ring):
    assert Ring.from_json(json.loads(json.dumps(ring.to_json()))) == ring


@seeded
@given(st.integers(0, 10**6), st.integers(1, 4000), st.integers(1, 50), st.integers(-5, 60))
def test_a_run_counts_its_instants(millis, step, length, index):
    run = Run(DUE + millis / 1000, step, length)
    for moment in (run.instant(index), run.instant(index) - 0.001):
        assert run.passed(moment) == sum(run.instant(i) <= moment for i in range(length))


@pytest.mark.parametrize(
    "change",
    [{"phase": "lost"}, {"phase": "ringing"}, {"due": "7"}, {"due": math.inf}, {"heard": [1]}],
)
def test_a_malformed_ring_is_refused(change):
    with pytest.raises(MalformedError):
        Ring.from_json(Ring("a", DUE, DUE).to_json() | change)


@pytest.mark.parametrize("run", [[1, 2], [1, 0, 1], [1, 1, 0], [1, 1, 1.5], "run", [0, 9, 2]])
def test_a_malformed_plan_is_refused(run):
    with pytest.raises(MalformedError):
        Plan.from_json(Plan("a").to_json() | {"runs": [run, [5, 1, 1]]})


def test_rules_survive_json():
    rules = Rules(1, 2, 3, 4, restore_volume=False)
    assert Rules.from_json(asdict(rules)) == rules


def test_a_fade_starts_audible_and_only_grows():
    levels = [RULES.faded(0.8, second) for second in range(-1, 40)]
    assert levels == sorted(levels)
    assert (levels[0], levels[-1]) == (0.48, 0.8)
    assert Rules(fade=0).faded(0.8, -0.01) == 0.8


def phases(queue):
    return [ring.phase for ring in queue.rings.values()]


@pytest.mark.parametrize(
    ("late", "expected"),
    [(-1, []), (0, [Phase.RINGING]), (1800, [Phase.RINGING]), (1801, [Phase.MISSED])],
)
def test_how_late_it_rings(late, expected):
    queue = RingQueue(RULES, [Plan("a", (Run(DUE),))])
    queue.advance(DUE + late)
    assert phases(queue) == expected


def test_it_gives_up_after_the_ring_time():
    queue = RingQueue(RULES, [Plan("a", (Run(DUE),))])
    queue.advance(DUE)
    assert queue.wakes_at() == DUE + 900
    queue.advance(DUE + 900)
    assert (phases(queue), queue.wakes_at()) == ([Phase.MISSED], math.inf)


def test_after_an_outage_a_frequent_reminder_rings_once_and_history_stays_bounded():
    queue = RingQueue(RULES, [Plan("a", (Run(DUE, 60, 20_000),))])
    queue.advance(DUE + 86_400)
    assert phases(queue) == [Phase.MISSED] * (CATCH_UP - 1) + [Phase.RINGING]
    for minute in range(1, 300):
        queue.advance(DUE + 86_400 + minute * 60)
        queue.take_changes()
    assert len(queue.ringing) == 1
    assert len(queue.rings) == HISTORY + 1


def test_a_ring_missed_by_a_clock_that_was_ahead_still_rings():
    queue = RingQueue(RULES, [Plan("a", (Run(DUE),))])
    queue.merge(Ring("a", DUE, DUE, Phase.MISSED))
    queue.advance(DUE)
    assert phases(queue) == [Phase.RINGING]


def test_a_clock_set_back_repeats_nothing_and_ends_a_ring_on_time():
    queue = RingQueue(RULES, [Plan("a", (Run(DUE),)), Plan("b", (Run(DUE),))])
    queue.follow_clock(DUE, None)
    queue.advance(DUE)
    queue.merge(queue.live_of("a")[0].dismissed())
    queue.follow_clock(DUE - 3600, 0)
    assert queue.wakes_at() == DUE - 3600 + 900
    queue.plans["a"] = replace(queue.plans["a"], after=0)
    queue.advance(DUE)
    assert phases(queue) == [Phase.DISMISSED, Phase.MISSED]


def test_a_countdown_that_an_earlier_step_moved_stays_when_a_later_jump_is_undone():
    steps = ClockSteps()
    steps.look(10_000, None, certain=False)
    steps.begin_span("nap")
    ends = steps.span_end("nap", 10_000, 20_000, steps.look(9_910, 0, certain=True), 600)
    assert ends == 19_910
    restarted = ClockSteps.from_json(json.loads(json.dumps(steps.to_json())))
    restarted.look(9_911, None, certain=False)
    restarted.look(10_111, 200, certain=False)
    restarted.look(500_000, 1, certain=False)
    back = restarted.look(10_113, 1, certain=True)
    assert back.undoes
    assert restarted.span_end("nap", 9_910, ends, back, 600) == ends

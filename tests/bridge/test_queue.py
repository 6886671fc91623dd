"""The queue: what a message does to it, and how it is stored."""

import json
import resource
import shutil
import time
from dataclasses import replace
from pathlib import Path

import pytest

from devkit_bridge.common.clock_steps import clock_synchronized
from devkit_bridge.common.protocol import Kind
from devkit_bridge.common.rings import Phase, Ring
from devkit_bridge.ringer import MAX_PLANS
from tests.bridge.peer import plan

SAMPLES = Path(__file__).parent / "samples"
LATER = 4_000_000_000


def stored(bridge):
    return json.loads((bridge.state / "queue.json").read_text())


def stored_ids(bridge):
    return {plan["id"] for plan in stored(bridge)["data"]["plans"]}


def test_put_drop_and_keep_are_on_disk_before_the_reply(bridge, peer):
    peer.queue(*(plan(name, due=LATER) for name in "abc"))
    assert stored_ids(bridge) == {"a", "b", "c"}
    peer.queue(plan("b", due=LATER, label="new"), drop=["a", "b"])
    assert {p["id"]: p["label"] for p in stored(bridge)["data"]["plans"]} == {"b": "new", "c": ""}
    peer.queue(plan("d", due=LATER), keep=["c"])
    assert stored_ids(bridge) == {"c", "d"}
    peer.queue(keep=[])
    assert stored_ids(bridge) == set()


def test_a_faulty_message_changes_nothing(bridge, peer):
    peer.queue(plan("a", due=LATER))
    fields = peer.queue_fields(plan("b", due=LATER), drop=["a"]) | {"rings": [{}]}
    assert peer.refusal(Kind.QUEUE, **fields) == "malformed"
    peer.queue()
    assert stored_ids(bridge) == {"a"}


def test_the_limit_of_plans(bridge, peer):
    peer.queue(*(plan(str(number), due=LATER) for number in range(MAX_PLANS)))
    peer.queue(plan("0", due=LATER + 1))
    assert peer.refusal(Kind.QUEUE, **peer.queue_fields(plan(due=LATER))) == "too_many_plans"
    peer.queue(plan(due=LATER), drop=["0"])
    assert len(stored_ids(bridge)) == MAX_PLANS


def test_a_ring_that_arrives_dismissed_never_starts(peer):
    due = time.time() - 5
    peer.queue(plan(due=due), rings=[Ring("wake", due, due).dismissed()])
    assert peer.rings()["wake"].started is None
    assert not [message for message in peer.unread if message["type"] == Kind.RINGS]


def test_a_ring_started_by_a_clock_that_is_a_little_ahead(room, peer):
    soon = time.time() + 30
    peer.queue(rings=[Ring("wake", soon, soon, Phase.RINGING, started=soon)])
    room.first_sound()


def test_a_stale_copy_is_put_right(bridge, peer):
    peer.queue(plan())
    ringing = peer.told_ring(lambda ring: ring.phase is Phase.RINGING)
    assert bridge.command("stop").stdout == "Stopped.\n"
    peer.told_ring(lambda ring: ring.phase is Phase.DISMISSED)
    peer.queue(rings=[ringing])
    peer.told_ring(lambda ring: ring.phase is Phase.DISMISSED)


def test_too_late_and_unanswered_are_missed(peer):
    peer.rules = replace(peer.rules, ring=0.2)
    peer.queue(plan("late", due=time.time() - 3600), plan("unanswered"))
    peer.told_ring(lambda ring: ring.alarm_id == "unanswered" and ring.phase is Phase.MISSED)
    assert peer.rings()["late"].unsounded


@pytest.mark.skipif(clock_synchronized(), reason="a synchronised clock takes nobody's time")
def test_a_clock_that_was_ahead_loses_no_ring(peer):
    due = time.time() + 3600
    peer.queue(plan(due=due))
    peer.request(Kind.HELLO, time=due + 86400)
    assert peer.rings()["wake"].phase is Phase.MISSED
    peer.request(Kind.STATS, time=due - 3600)
    assert peer.rings() == {}
    peer.request(Kind.STATS, time=due - 0.2)
    assert peer.told_ring(lambda ring: ring.phase is Phase.RINGING).due == due


def test_the_stored_sample_is_read_and_written_back(unstarted, connect):
    unstarted.state.mkdir()
    shutil.copy(SAMPLES / "queue.json", unstarted.state)
    sample = stored(unstarted)
    peer = connect(unstarted.start())
    assert peer.rings()["nap"].at == LATER
    (unstarted.state / "queue.json").unlink()
    peer.request(Kind.QUEUE, time=time.time(), rules=sample["data"]["rules"])
    written = stored(unstarted)
    assert {name: written["data"][name] for name in sample["data"]} == sample["data"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("queue", '{"version": 1, "data": {"ru'),
        ("queue", '{"version": 2, "data": {}}'),
        ("queue", '{"version": 1, "data": []}'),
        ("volume", '{"version": 1, "data": {"restore": [{"sink": "room", "channels": [-1]}]}}'),
    ],
)
def test_a_damaged_file_is_kept_aside(unstarted, connect, name, content):
    unstarted.state.mkdir()
    (unstarted.state / f"{name}.json").write_text(content)
    connect(unstarted.start()).queue(plan(due=LATER))
    assert (unstarted.state / f"{name}.damaged").read_text() == content
    assert stored_ids(unstarted) == {"wake"}


def test_a_full_disk_is_reported_and_it_still_rings(room, bridge, peer):
    peer.queue(plan("old", due=LATER))
    # The limit would also hit the shared memory of paplay, which a full disk does not.
    bridge.stand_in("paplay", f'ulimit -S -f unlimited; exec {shutil.which("paplay")} "$@"')
    unlimited = resource.prlimit(bridge.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bridge.process.pid, resource.RLIMIT_FSIZE, (1, unlimited[1]))
    assert peer.refusal(Kind.QUEUE, **peer.queue_fields(plan())) == "not_saved"
    room.first_sound()
    assert stored_ids(bridge) == {"old"}
    resource.prlimit(bridge.process.pid, resource.RLIMIT_FSIZE, unlimited)
    peer.queue()
    assert stored_ids(bridge) == {"old", "wake"}

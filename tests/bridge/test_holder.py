"""Whose the link and the queue are: one Home Assistant's at a time."""

import errno
import time
from pathlib import Path
from unittest.mock import patch

import pytest
from websockets.exceptions import ConnectionClosed

from devkit_bridge.common.protocol import Kind
from devkit_bridge.store import Store
from tests.bridge.peer import plan

LATER = time.time() + 86_400
GENERATION = {"owner": "real", "number": 7.5}


def close_code(peer):
    with pytest.raises(ConnectionClosed) as closed:
        peer.receive(lambda _: False)
    return closed.value.rcvd and closed.value.rcvd.code


def holder(connect, bridge, instance):
    (peer := connect(bridge, None, instance)).queue(plan(due=LATER), generation=GENERATION)
    return peer


@pytest.mark.parametrize("instance", ["copy", None])
def test_a_copy_is_refused_and_changes_nothing(bridge, connect, instance):
    real = holder(connect, bridge, "real")
    copies = [connect(bridge, None, instance) for _ in range(3)]
    for copy in copies:
        copy.send(Kind.QUEUE, **copy.queue_fields(keep=[]))
    assert [close_code(copy) for copy in copies] == [4003] * 3
    assert (real.request(Kind.REPORT)["generation"], bridge.held) == (GENERATION, {"wake"})


@pytest.mark.parametrize("first", ["real", None])
def test_the_same_run_or_an_unnamed_one_is_replaced(bridge, connect, first):
    old = holder(connect, bridge, first)
    holder(connect, bridge, "real")
    assert close_code(old) == 4000


def test_a_dead_link_is_replaced_by_one_of_those_that_wait(bridge, connect):
    dead = holder(connect, bridge, "before the crash")
    dead.socket.protocol.send_frame = lambda _: None
    codes = []
    for peer, asked in [(p := connect(bridge, None, name), p.send(Kind.REPORT)) for name in "ab"]:
        try:
            codes.append(peer.reply_to(asked)["generation"])
        except ConnectionClosed as closed:
            codes.append(closed.rcvd.code)
    assert codes in ([GENERATION, 4003], [4003, GENERATION])


def test_the_queue_gives_its_alarms_back_after_a_restart(bridge, connect):
    peer, plans = connect(bridge), [plan(str(n), due=LATER, alarm="x" * 2000) for n in range(600)]
    for start in range(0, 600, 200):
        peer.queue(*plans[start : start + 200], generation=GENERATION)
    bridge.kill()
    peer, pages = connect(bridge.start()), []
    while page := peer.request(Kind.PLANS, offset=sum(map(len, pages)))["plans"]:
        pages.append(page)
    assert len(pages) > 1
    assert [(p["id"], p["alarm"]) for page in pages for p in page] == [
        (p.id, p.alarm) for p in plans
    ]
    assert peer.request(Kind.REPORT)["generation"] == GENERATION


def test_clear_ends_the_ring_and_outlasts_a_restart(room, bridge, peer):
    peer.queue(plan(), plan("later", due=LATER))
    room.first_sound()
    assert bridge.command("clear").stdout == "This DevKit holds no alarms now.\n"
    room.wait_for_silence()
    # Home Assistant starts afresh with each connection, and so learns that they are gone.
    assert close_code(peer) == 1001
    bridge.kill()
    assert not bridge.start().held


def test_clear_says_when_it_cannot_save(bridge, peer):
    peer.queue(plan(due=LATER))
    (bridge.state / "queue.json.new/in the way").mkdir(parents=True)
    assert "not on disk" in bridge.command("clear").stdout


def test_clear_without_a_daemon_fails(unstarted):
    result = unstarted.command("clear")
    assert (result.returncode, "not running" in result.stderr) == (1, True)


@pytest.mark.parametrize("code", [errno.EMFILE, errno.ENOMEM, errno.EIO, errno.EINTR])
def test_a_file_that_cannot_be_read_just_now_is_not_damaged(tmp_path, code):
    (path := tmp_path / "queue.json").write_text(content := '{"version": 1, "data": 7}')
    store = Store(path, list)
    with (
        patch.object(Path, "read_bytes", side_effect=[OSError(code, "now"), content.encode()]),
        patch("time.sleep"),
    ):
        assert store.load(int) == 7
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(("code", "kept_aside"), [(errno.EMFILE, False), (errno.EIO, True)])
def test_a_file_that_stays_unreadable(tmp_path, code, kept_aside):
    """A shortage ends the daemon, which is started again. A bad disk must not do so for ever."""
    (path := tmp_path / "queue.json").touch()
    with patch.object(Path, "read_bytes", side_effect=OSError(code, "still")), patch("time.sleep"):
        try:
            started = Store(path, list).load(int) is None
        except OSError:
            started = False
    assert (started, path.exists()) == (kept_aside, not kept_aside)

"""Who gets in, and what becomes of bad messages."""

import json
import socket
import time
from contextlib import ExitStack
from urllib.error import HTTPError

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from devkit_bridge.common.protocol import MAX_MESSAGE, VERSION, Kind, encode
from devkit_bridge.common.readings import Readings
from tests.bridge.peer import token
from tests.support.bridge import any_certificate
from tests.support.wait import wait_for


def close_code(peer):
    with pytest.raises(ConnectionClosed) as closed:
        peer.receive(lambda _: False)
    return closed.value.rcvd.code


def dial(bridge, *, tls):
    plain = socket.create_connection((bridge.host, bridge.port), 30)
    return any_certificate().wrap_socket(plain) if tls else plain


def test_hello_and_readings(bridge, peer):
    hello = peer.request(Kind.HELLO, time=time.time(), from_the_future=1)
    assert (hello["bridge_id"], hello["can_reboot"]) == (bridge.id, False)
    assert hello["player"]["volume"] is None
    polled = Readings.from_json(peer.request(Kind.STATS, time=time.time())["readings"])
    assert polled.cpu_percent is not None
    assert polled.audio_output is None
    assert polled.booted_at == pytest.approx(time.time() - polled.uptime_seconds, abs=30)
    bridge.stop()
    assert bridge.start().readings(token(bridge))["booted_at"] == polled.booted_at


def test_nothing_without_the_token(bridge, connect):
    for wrong in ("wrong", "é", token(bridge)[:-1], token(bridge) + "0"):
        with pytest.raises(HTTPError, match="401"):
            bridge.readings(wrong)
    with pytest.raises(InvalidStatus, match="401"):
        connect(bridge, "wrong")
    assert token(bridge) not in bridge.log


def test_odd_requests_harm_nobody(bridge, peer):
    bearer = f"Authorization: Bearer {token(bridge)}\r\n"
    for request, status in {
        "GET /api/v1/stats HTTP/1.1\r\n\r\n": b"401",
        "GET /other HTTP/1.1\r\n\r\n": b"401",
        f"GET /other HTTP/1.1\r\n{bearer}\r\n": b"404",
        f"GET /api/ws HTTP/1.1\r\n{bearer}\r\n": b"426",
        "POST /api/v1/stats HTTP/1.1\r\nContent-Length: 5\r\n\r\n": b"401",
        "nonsense\r\n\r\n": b"401",
        "GET /" + "x" * 20_000: b"",
    }.items():
        with dial(bridge, tls=True) as client:
            client.sendall(request.encode())
            assert client.recv(12)[9:] == status, request[:40]
    with dial(bridge, tls=False) as client:
        client.sendall(b"GET / HTTP/1.1\r\n\r\n")
        assert b"HTTP" not in client.recv(100)
    peer.request(Kind.REPORT)


def test_the_newest_connection_wins(bridge, peer, connect):
    connect(bridge).request(Kind.REPORT)
    assert close_code(peer) == 4000


def test_a_rotated_code_ends_the_old_one(bridge, peer, connect):
    old = token(bridge)
    new = json.loads(bridge.command("pairing-code", "--rotate", "--json").stdout)["token"]
    assert close_code(peer) == 4001
    with pytest.raises(InvalidStatus, match="401"):
        connect(bridge, old)
    connect(bridge, new).request(Kind.REPORT)


def test_another_version_is_told_ours(peer):
    peer.socket.send(json.dumps({"v": VERSION + 1, "type": "hello", "id": 1}))
    reply = peer.reply_to(None)
    assert (reply["v"], reply["error"]["code"]) == (VERSION, "version")
    assert close_code(peer) == 4002


def test_bad_messages_get_an_error_and_the_connection_stays(peer):
    for frame in ('{"v": 1, "type": "rep', "[]", '{"v": 1, "type": 7}', "[" * 100_000, b"\xff"):
        peer.socket.send(frame)
        assert peer.reply_to(None)["error"]["code"] == "malformed"
    peer.socket.send(encode(Kind.REPLY, 99))
    assert peer.refusal("dance") == "unknown_type"
    for kind, fields in (
        (Kind.HELLO, {}),
        (Kind.STATS, {"time": float("nan")}),
        (Kind.QUEUE, {"time": time.time()}),
        (Kind.VOLUME, {"volume": 1.01}),
        (Kind.VOLUME, {"muted": "yes"}),
        (Kind.PLAY, {}),
    ):
        assert peer.refusal(kind, **fields) == "malformed"


def test_the_size_limit(peer):
    message = encode(Kind.REPORT, 7)
    peer.socket.send([message, " " * (MAX_MESSAGE - len(message))])
    assert peer.reply_to(7)["rings"] == []
    peer.socket.send([message, " " * (MAX_MESSAGE - len(message)), " "])
    assert close_code(peer) == 1009


def test_every_request_of_a_burst_is_answered(peer):
    sent = [peer.send(Kind.QUEUE, **peer.queue_fields()) for _ in range(600)]
    assert not any("error" in peer.reply_to(message_id) for message_id in sent)


@pytest.mark.parametrize(("count", "tls"), [(200, False), (200, True), (600, False)])
def test_idle_connections_lock_nobody_out(bridge, peer, connect, count, tls):
    daemon = psutil.Process(bridge.process.pid)
    peer.request(Kind.STATS, time=time.time())
    memory, descriptors = daemon.memory_info().rss, daemon.num_fds()
    with ExitStack() as idlers:
        for _ in range(count):
            idlers.enter_context(dial(bridge, tls=tls))
        peer.request(Kind.REPORT)
        connect(bridge).request(Kind.REPORT)
        assert daemon.memory_info().rss - memory < 16 * 2**20
        assert daemon.num_fds() < 300
    wait_for(lambda: daemon.num_fds() <= descriptors + 5, "the connections to be closed")


def test_reboot_needs_its_option(bridge, peer, connect):
    assert peer.refusal(Kind.REBOOT) == "not_allowed"
    assert "reboot" not in bridge.log
    bridge.stop()
    bridge.options.append("--allow-reboot")
    peer = connect(bridge.start())
    peer.request(Kind.REBOOT)
    assert "sudo -n systemctl reboot" in bridge.log
    bridge.stand_in("sudo", "echo a password is required >&2; exit 1")
    assert "password" in peer.attempt(Kind.REBOOT)["error"]["message"]

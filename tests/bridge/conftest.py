"""A real bridge, in a room or without one, and Home Assistant's end of its connection."""

import resource

import pytest

from tests.bridge.peer import Peer
from tests.support.audio import Room
from tests.support.bridge import Bridge

_MEMORY_CAP = 256 * 2**20


@pytest.fixture
def room():
    with Room() as room:
        yield room


@pytest.fixture
def unstarted(request):
    """It plays in the room if the test asks for one."""
    bridge = Bridge(request.getfixturevalue("room") if "room" in request.fixturenames else None)
    yield bridge
    bridge.stop()
    log = bridge.log
    bridge.close()
    assert "Traceback" not in log, log


@pytest.fixture
def bridge(unstarted):
    """Whatever a test sends it, it must cope within a cap on its memory."""
    resource.prlimit(unstarted.start().process.pid, resource.RLIMIT_DATA, (_MEMORY_CAP,) * 2)
    return unstarted


@pytest.fixture
def connect():
    peers = []

    def connect(*arguments):
        peers.append(Peer(*arguments))
        return peers[-1]

    yield connect
    for peer in peers:
        peer.socket.close()


@pytest.fixture
def peer(bridge, connect):
    return connect(bridge)

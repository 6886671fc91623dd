"""The announcement by zeroconf."""

import socket
from types import SimpleNamespace

import psutil
import pytest
from zeroconf import Zeroconf

from devkit_bridge import discovery
from devkit_bridge.common.protocol import SERVICE_TYPE
from tests.support.bridge import Bridge
from tests.support.wait import wait_for

ONLY_LOOPBACK = [name for name, state in psutil.net_if_stats().items() if state.isup] == ["lo"]


@pytest.mark.skipif(not ONLY_LOOPBACK, reason="announces, so it needs a loopback-only network")
def test_the_announcement_has_the_id_and_no_secret():
    with Bridge(zeroconf=True) as bridge, Zeroconf([bridge.host]) as listener:
        name = f"openhome-{bridge.id[:8]}.{SERVICE_TYPE}"
        found = wait_for(lambda: listener.get_service_info(SERVICE_TYPE, name), "the announcement")
        assert (found.parsed_addresses(), found.port) == ([bridge.host], bridge.port)
        expected = {"id": bridge.id, "name": socket.gethostname(), "protocol": "1"}
        assert found.decoded_properties == expected


def test_addresses(monkeypatch):
    entries = [
        SimpleNamespace(family=socket.AF_INET, address="127.0.0.1"),
        SimpleNamespace(family=socket.AF_INET, address="192.0.2.7"),
        SimpleNamespace(family=socket.AF_INET6, address="2001:db8::7"),
    ]
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {"any": entries})
    assert discovery.addresses_of("::") == ["192.0.2.7"]
    assert discovery.addresses_of("::1") == []

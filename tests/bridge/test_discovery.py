"""The announcement by zeroconf."""

import asyncio
import os
import socket
import subprocess
from types import SimpleNamespace

import psutil
import pytest
from zeroconf import Zeroconf

from devkit_bridge import discovery
from devkit_bridge.common.protocol import SERVICE_TYPE
from tests.support.bridge import Bridge
from tests.support.wait import wait_for

ONLY_LOOPBACK = [name for name, state in psutil.net_if_stats().items() if state.isup] == ["lo"]
offline = pytest.mark.skipif(not ONLY_LOOPBACK, reason="needs a loopback-only network")


@offline
def test_the_announcement_has_the_id_and_no_secret():
    with Bridge(zeroconf=True) as bridge, Zeroconf([bridge.host]) as listener:
        name = f"openhome-{bridge.id[:8]}.{SERVICE_TYPE}"
        found = wait_for(lambda: listener.get_service_info(SERVICE_TYPE, name), "the announcement")
        assert (found.parsed_addresses(), found.port) == ([bridge.host], bridge.port)
        expected = {"id": bridge.id, "name": socket.gethostname(), "protocol": "1"}
        assert found.decoded_properties == expected


@offline
@pytest.mark.skipif(os.geteuid() != 0, reason="changes an address")
async def test_an_address_that_comes_later_is_announced_despite_a_fault(monkeypatch, caplog):
    answers = [RuntimeError("no interfaces"), [], []]

    def addresses_of(_):
        if isinstance(answer := answers.pop(0) if answers else ["127.0.0.1"], Exception):
            raise answer
        return answer

    def look():
        wait_for(lambda: not answers)
        for order in ("add", "del"):
            subprocess.run(["ip", "address", order, "127.0.0.77/32", "dev", "lo"], check=True)
        with Zeroconf(["127.0.0.1"]) as listener:
            name = f"openhome-late.{SERVICE_TYPE}"
            return wait_for(lambda: listener.get_service_info(SERVICE_TYPE, name))

    monkeypatch.setattr(discovery, "addresses_of", addresses_of)
    monkeypatch.setattr(discovery, "_RETRY", 0)
    announcing = asyncio.create_task(discovery.announce("late", "::", 1234))
    assert (await asyncio.to_thread(look)).port == 1234
    assert "no interfaces" in caplog.text
    announcing.cancel()
    await asyncio.wait([announcing])


def test_addresses(monkeypatch):
    entries = [
        SimpleNamespace(family=socket.AF_INET, address="127.0.0.1"),
        SimpleNamespace(family=socket.AF_INET, address="192.0.2.7"),
        SimpleNamespace(family=socket.AF_INET6, address="2001:db8::7"),
    ]
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {"any": entries})
    assert discovery.addresses_of("::") == ["192.0.2.7"]
    assert discovery.addresses_of("::1") == []

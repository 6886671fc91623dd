"""Whose time the bridge goes by, and its boot time."""

import random
from types import SimpleNamespace

import pytest

from devkit_bridge import machine, timekeeper
from devkit_bridge.timekeeper import Timekeeper

BOOT = 1_800_000_000


@pytest.fixture
def kernel(monkeypatch, tmp_path):
    kernel = SimpleNamespace(up=100, epoch=BOOT, synchronized=False, boot_id=tmp_path / "boot_id")
    kernel.boot_id.write_text("first")
    monkeypatch.setattr(timekeeper, "_BOOT_ID", kernel.boot_id)
    monkeypatch.setattr(timekeeper, "time", SimpleNamespace(time=lambda: kernel.epoch + kernel.up))
    monkeypatch.setattr(machine, "uptime", lambda: kernel.up)
    monkeypatch.setattr(timekeeper, "clock_synchronized", lambda: kernel.synchronized)
    return kernel


async def test_home_assistants_time_counts_until_the_clock_is_synchronised(kernel, tmp_path):
    clock = Timekeeper(tmp_path)
    assert not clock.follow(BOOT + 99.8)
    assert clock.follow(BOOT + 5000)
    assert (clock.now(), clock.synchronized_time) == (BOOT + 5000, None)
    await clock.store.flush()
    assert Timekeeper(tmp_path).now() == BOOT + 5000
    kernel.synchronized = True
    assert not clock.follow(BOOT + 5000)
    assert clock.now() == BOOT + 100
    await clock.store.flush()


async def test_a_synchronised_clock_is_overruled_only_while_that_is_insisted_on(kernel, tmp_path):
    kernel.synchronized, clock = True, Timekeeper(tmp_path)
    assert clock.follow(BOOT + 700, insist=True)
    assert (clock.now(), clock.synchronized_time) == (BOOT + 700, BOOT + 100)
    assert clock.follow(BOOT + 700)
    assert clock.now() == BOOT + 100
    await clock.store.flush()


async def test_the_boot_time_changes_once_a_reboot(kernel, tmp_path):
    jitter, clock, seen = random.Random(1), Timekeeper(tmp_path), set()
    for poll in range(1000):
        kernel.up += 30
        clock.follow(BOOT + kernel.up + jitter.uniform(-2, 2))
        seen.add(clock.booted_at)
        if poll % 100 == 99:
            await clock.store.flush()
            clock = Timekeeper(tmp_path)
    assert len(seen) == 1
    kernel.boot_id.write_text("second")
    kernel.epoch, kernel.up = BOOT + 20, 5
    clock = Timekeeper(tmp_path)
    assert clock.booted_at == BOOT + 20
    await clock.store.flush()

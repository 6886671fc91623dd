"""Readings as entities, as `get_stats`, in diagnostics and as a repair issue."""

import json
import random
import shutil
import time
from datetime import datetime, timedelta

import pytest
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.util.dt import utcnow
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_fire_time_changed,
)
from pytest_homeassistant_custom_component.components.diagnostics import (
    get_diagnostics_for_config_entry,
)

from custom_components.openhome.const import DOMAIN
from custom_components.openhome.devkit import BridgeError
from tests.support.devkit_fixtures import pair, until

SHOWN = {
    "sensor.devkit_cpu_usage": ("12", "%", None),
    "sensor.devkit_memory_usage": ("25", "%", None),
    "sensor.devkit_memory_used": ("1024", "MiB", "data_size"),
    "sensor.devkit_memory_available": ("3072", "MiB", "data_size"),
    "sensor.devkit_cpu_temperature": ("50.0", "°C", "temperature"),
    "sensor.devkit_uptime": ("2027-01-01T00:00:00+00:00", None, "uptime"),
    "sensor.devkit_wi_fi_network": ("Home network", None, None),
    "sensor.devkit_wi_fi_signal": ("-58", "dBm", "signal_strength"),
    "sensor.devkit_disk_usage": ("20.0", "%", None),
    "sensor.devkit_disk_free": ("24.0", "GB", "data_size"),
    "binary_sensor.devkit_health": ("off", None, "problem"),
    "binary_sensor.devkit_wi_fi": ("on", None, "connectivity"),
    "binary_sensor.devkit_under_voltage": ("off", None, "problem"),
    "binary_sensor.devkit_cpu_throttling": ("off", None, "problem"),
}


async def test_a_pi_is_shown(hass, paired):
    for entity_id, expected in SHOWN.items():
        state = hass.states.get(entity_id)
        shown = map(state.attributes.get, ("unit_of_measurement", "device_class"))
        assert (state.state, *shown) == expected
    entities = er.async_entries_for_device(er.async_get(hass), paired.device_id)
    assert {entity.entity_id for entity in entities if not entity.entity_category} == {
        "binary_sensor.devkit_health",
        "media_player.devkit",
    }
    device = dr.async_get(hass).async_get(paired.device_id)
    assert (device.model, device.sw_version) == ("Raspberry Pi 4 Model B", "1.2.3")
    dr.async_get(hass).async_update_device(device.id, name_by_user="Bedside")
    assert paired.name == "Bedside"


async def test_a_real_bridge_shows_this_machine(devkit, state, call):
    disk = shutil.disk_usage("/")
    used = 100 * disk.used / (disk.used + disk.free)
    assert float(state("sensor.devkit_disk_usage")) == pytest.approx(used, abs=2)
    booted = datetime.fromisoformat(state("sensor.devkit_uptime")).timestamp()
    assert booted == pytest.approx(time.time() - time.clock_gettime(time.CLOCK_BOOTTIME), abs=65)
    assert (await call("get_stats"))["data"]["disk_used_percent"] == pytest.approx(used, abs=2)


async def test_readings_are_polled(hass, paired, pi, state):
    pi.readings["cpu_percent"] = 80
    async_fire_time_changed(hass, utcnow() + timedelta(seconds=31))
    await until(lambda: state("sensor.devkit_cpu_usage") == "80")


async def test_uptime_changes_once_and_nothing_else_is_recorded(hass, paired, pi):
    await hass.async_block_till_done()
    changes, jitter = async_capture_events(hass, "state_changed"), random.Random(1).uniform
    steady = dict(pi.readings)
    for poll in range(1000):
        pi.readings["uptime_seconds"] = 7200 + 30 * poll
        pi.readings["booted_at"] = steady["booted_at"] + jitter(-2, 2)
        for noisy in ("memory_available_bytes", "disk_free_bytes"):
            pi.readings[noisy] = steady[noisy] + jitter(-40_000, 40_000)
        await paired.coordinator.async_refresh()
    pi.readings["booted_at"] += 40_000
    await paired.coordinator.async_refresh()
    await hass.async_block_till_done()
    assert [change.data["entity_id"] for change in changes] == ["sensor.devkit_uptime"]


async def test_a_bad_reading_affects_only_its_sensor(paired, pi, state, logged, caplog):
    for reading, entity_id in (
        ("temperature_celsius", "sensor.devkit_cpu_temperature"),
        ("booted_at", "sensor.devkit_uptime"),
        ("wifi_ssid", "sensor.devkit_wi_fi_network"),
        ("throttled", "binary_sensor.devkit_cpu_throttling"),
    ):
        good = pi.readings[reading]
        for bad in (None, "\ud800", "x" * 300, float("nan"), 1e300, [1]):
            pi.readings[reading] = bad
            await paired.coordinator.async_refresh()
            assert {e: state(e) for e in SHOWN if state(e) != SHOWN[e][0]} == {entity_id: "unknown"}
        pi.readings[reading] = good
    pi.replies["stats"] = {"readings": "none"}
    await paired.coordinator.async_refresh()
    assert set(map(state, SHOWN)) == {"unknown"}
    assert not logged()
    assert "Traceback" not in caplog.text


async def test_fahrenheit(hass, pi, state):
    hass.config.units = US_CUSTOMARY_SYSTEM
    await pair(hass, pi)
    assert state("sensor.devkit_cpu_temperature") == "122.0"


async def test_health_names_its_issues(hass, paired, pi):
    pi.readings.update(temperature_celsius=75, disk_free_bytes=1)
    await paired.async_read()
    health = hass.states.get("binary_sensor.devkit_health")
    assert (health.state, health.attributes["issues"]) == ("on", ["high_temperature", "disk_full"])


async def test_under_voltage_is_a_repair_issue_that_does_not_flicker(hass, paired, pi):
    key = DOMAIN, f"under_voltage_{paired.entry.entry_id}"
    for under_voltage, uptime, expected in (
        (False, 100, False),
        (True, 200, True),
        (False, 230, True),
        (None, 4000, True),
        (False, 4030, False),
        (True, 5000, True),
        (False, 40, False),
        (True, 70, True),
    ):
        pi.readings.update(under_voltage=under_voltage, uptime_seconds=uptime)
        await paired.async_read()
        assert (key in ir.async_get(hass).issues) is expected, uptime
    await hass.config_entries.async_remove(paired.entry.entry_id)
    assert key not in ir.async_get(hass).issues


@pytest.mark.parametrize("metric", ["cpu", " CPU ", "get_cpu"])
async def test_get_stats_reads_afresh(paired, pi, call, state, metric):
    pi.readings["cpu_percent"] = 40
    assert await call("get_stats", metric=metric) == {
        "success": True,
        "metric": "cpu",
        "spoken_response": "The CPU is 40 percent busy.",
        "data": {"used_percent": 40, "free_percent": 60},
        "error": None,
    }
    assert state("sensor.devkit_cpu_usage") == "40"


async def test_get_stats_says_what_is_wrong(hass, clock, call, new_pi):
    with pytest.raises(ServiceValidationError, match="No DevKit"):
        await call("get_stats")
    pis = [await new_pi(), await new_pi()]
    _, second = [await pair(hass, pi) for pi in pis]
    for data, message in (
        ({}, "DevKit, DevKit 2"),
        ({"device_id": "nothing"}, "not a DevKit"),
        ({"metric": "mood"}, "cpu, memory"),
    ):
        with pytest.raises(ServiceValidationError, match=message):
            await call("get_stats", **data)
    pis[1].readings["wifi_ssid"] = "Attic"
    answer = await call("get_stats", metric="Wi-Fi", device_id=second.device_id)
    assert answer["data"]["ssid"] == "Attic"
    await pis[1].stop()
    await until(lambda: not second.connected)
    with pytest.raises(BridgeError, match="DevKit 2 is offline"):
        await call("get_stats", device_id=second.device_id)


async def test_diagnostics_hold_no_secret(hass, hass_client, paired, clock, pi):
    found = await get_diagnostics_for_config_entry(hass, hass_client, paired.entry)
    assert (found["connected"], found["readings"]["cpu_percent"]) == (True, 12.3)
    of_clock = await get_diagnostics_for_config_entry(hass, hass_client, clock)
    assert of_clock
    for secret in (*pi.pairing(), pi.host, "Home network", "AA_BB"):
        assert secret not in json.dumps([found, of_clock])
    await hass.config_entries.async_unload(paired.entry.entry_id)
    found = await get_diagnostics_for_config_entry(hass, hass_client, paired.entry)
    assert found == {"kind": "devkit", "state": "not_loaded"}

"""The readings, the verdict on them and the vendor's envelope."""

import json
from dataclasses import fields, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from devkit_bridge.common.envelope import FUNCTIONS, envelope
from devkit_bridge.common.health import Issue, Thresholds, issues, temperature_status
from devkit_bridge.common.readings import Readings

PI = Readings(
    cpu_percent=12.34,
    memory_total_bytes=4 * 2**30,
    memory_available_bytes=3 * 2**30,
    temperature_celsius=47.25,
    uptime_seconds=90_125.7,
    wifi_connected=True,
    wifi_ssid="Attic",
    disk_total_bytes=500 * 10**9,
    disk_used_bytes=120 * 10**9,
    disk_free_bytes=360 * 10**9,
    under_voltage=False,
)
ANYTHING = st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.just([1])


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("cpu_percent", "12"),
        ("cpu_percent", True),
        ("cpu_percent", 101),
        ("temperature_celsius", float("nan")),
        ("memory_total_bytes", 0),
        ("disk_free_bytes", 10**400),
        ("wifi_ssid", "caf\udce9"),
        ("wifi_ssid", "x" * 256),
        ("under_voltage", 1),
    ],
)
def test_a_malformed_reading_spoils_no_other(name, value):
    decoded = Readings.from_json(PI.to_json() | {name: value, "from_the_future": 1})
    assert decoded == replace(PI, **{name: None})


@settings(derandomize=True, deadline=None)
@given(ANYTHING | st.dictionaries(st.sampled_from([f.name for f in fields(Readings)]), ANYTHING))
def test_any_readings_give_strict_json(data):
    readings = Readings.from_json(data)
    assert Readings.from_json(readings.to_json()) == readings
    for function in FUNCTIONS:
        json.dumps(envelope(function, readings), allow_nan=False, ensure_ascii=False).encode()


@pytest.mark.parametrize(
    ("metric", "speech", "data"),
    [
        ("cpu", "The CPU is 12 percent busy.", {"used_percent": 12.3, "free_percent": 87.7}),
        (
            "memory",
            "Memory in use is 1 of 4 gigabytes.",
            {"total_gb": 4, "used_gb": 1, "available_gb": 3},
        ),
        (
            "temperature",
            "The DevKit is running cool, at 47.2 degrees Celsius.",
            {"celsius": 47.2, "status": "running cool"},
        ),
        (
            "uptime",
            "The DevKit has been up for 1 day and 1 hour.",
            {"seconds": 90_125, "days": 1, "hours": 1, "minutes": 2},
        ),
        ("wifi", "Wi-Fi is connected to Attic.", {"connected": True, "ssid": "Attic"}),
        (
            "disk",
            "The disk is 25 percent full, with 360 gigabytes free.",
            {"total_gb": 500, "used_gb": 120, "free_gb": 360, "used_percent": 25},
        ),
        (
            "health",
            "The DevKit is healthy.",
            {
                "issues": [],
                "temperature_celsius": 47.2,
                "memory_available_mb": 3072,
                "disk_used_percent": 25,
            },
        ),
        (
            "all_stats",
            "DevKit snapshot: 47 degrees Celsius, CPU 12 percent busy,"
            " 3 gigabytes of memory available,"
            " disk 25 percent full, and Wi-Fi is connected to Attic.",
            {
                "cpu_used_percent": 12.3,
                "temperature_celsius": 47.2,
                "memory_total_gb": 4,
                "memory_available_gb": 3,
                "wifi_connected": True,
                "wifi_ssid": "Attic",
                "disk_free_gb": 360,
                "disk_used_percent": 25,
            },
        ),
    ],
)
def test_envelope(metric, speech, data):
    expected = {"success": True, "metric": metric, "spoken_response": speech, "data": data}
    assert envelope(f"get_{metric}", PI) == expected | {"error": None}


@pytest.mark.parametrize("function", FUNCTIONS)
def test_envelope_with_no_readings(function):
    answer = envelope(function, Readings())
    if function == "get_wifi":
        assert answer["data"] == {"connected": False, "ssid": None}
    else:
        assert not answer["success"]
        assert answer["error"]["code"] == f"{answer['metric']}_unavailable"


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"temperature_celsius": 74.9}, []),
        ({"temperature_celsius": 75}, [Issue.HIGH_TEMPERATURE]),
        ({"memory_available_bytes": 200 * 2**20}, []),
        ({"memory_available_bytes": 200 * 2**20 - 1}, [Issue.LOW_MEMORY]),
        ({"disk_used_bytes": 899, "disk_free_bytes": 101}, []),
        ({"disk_used_bytes": 900, "disk_free_bytes": 100}, [Issue.DISK_FULL]),
        ({"under_voltage": True}, [Issue.UNDER_VOLTAGE]),
    ],
)
def test_issues(change, expected):
    assert issues(replace(PI, **change)) == expected


def test_own_thresholds():
    answer = envelope("get_health", PI, Thresholds(40, 4000, 20))
    assert len(answer["data"]["issues"]) == 3
    assert "needs attention" in answer["spoken_response"]


def test_temperature_status():
    found = [temperature_status(celsius) for celsius in (49.9, 50, 65, 75, 85)]
    assert found == ["running cool", "comfortable", "warm", "hot", "very hot"]

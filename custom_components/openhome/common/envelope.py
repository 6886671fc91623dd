"""The vendor's eight functions and their envelope, which is English by definition."""

from collections.abc import Callable
from typing import Any

from .health import DEFAULT_THRESHOLDS, MEGABYTE, Issue, Thresholds, issues, temperature_status
from .readings import Readings

# The vendor counts memory in binary gigabytes and disks in decimal ones.
_MEMORY_GB = 2**30
_DISK_GB = 10**9
_ISSUES = {
    Issue.HIGH_TEMPERATURE: "the temperature is high",
    Issue.LOW_MEMORY: "memory is low",
    Issue.DISK_FULL: "the disk is nearly full",
    Issue.UNDER_VOLTAGE: "the power supply is too weak",
}

_Answer = tuple[str, dict[str, Any]] | None
"""What to say and the data; None where the machine cannot tell."""


def _scaled(value: float | None, unit: int = 1, digits: int = 1) -> float | None:
    return None if value is None else round(value / unit, digits)


def _count(number: float, unit: str, digits: int = 0) -> str:
    number = round(number, digits)
    return f"{number:.10g} {unit}{'' if number == 1 else 's'}"


def _cpu(readings: Readings, _: Thresholds) -> _Answer:
    if (used := _scaled(readings.cpu_percent)) is None:
        return None
    data = {"used_percent": used, "free_percent": round(100 - used, 1)}
    return f"The CPU is {used:.0f} percent busy.", data


def _memory(readings: Readings, _: Thresholds) -> _Answer:
    total = _scaled(readings.memory_total_bytes, _MEMORY_GB, 2)
    used = _scaled(readings.memory_used_bytes, _MEMORY_GB, 2)
    if total is None or used is None:
        return None
    available = _scaled(readings.memory_available_bytes, _MEMORY_GB, 2)
    speech = f"Memory in use is {round(used, 1):g} of {_count(total, 'gigabyte', 1)}."
    return speech, {"total_gb": total, "used_gb": used, "available_gb": available}


def _temperature(readings: Readings, _: Thresholds) -> _Answer:
    if (celsius := _scaled(readings.temperature_celsius)) is None:
        return None
    status = temperature_status(celsius)
    speech = f"The DevKit is {status}, at {_count(celsius, 'degree', 1)} Celsius."
    return speech, {"celsius": celsius, "status": status}


def _uptime(readings: Readings, _: Thresholds) -> _Answer:
    if readings.uptime_seconds is None:
        return None
    seconds = int(readings.uptime_seconds)
    days, hours, minutes = seconds // 86400, seconds // 3600 % 24, seconds // 60 % 60
    spans = {"day": days, "hour": hours, "minute": minutes}
    said = " and ".join([_count(number, unit) for unit, number in spans.items() if number][:2])
    data = {"seconds": seconds, "days": days, "hours": hours, "minutes": minutes}
    return f"The DevKit has been up for {said or 'less than a minute'}.", data


def _wifi_state(readings: Readings) -> str:
    if not readings.wifi_connected:
        return "Wi-Fi is not connected"
    return "Wi-Fi is connected" + (f" to {readings.wifi_ssid}" if readings.wifi_ssid else "")


def _wifi(readings: Readings, _: Thresholds) -> _Answer:
    data = {"connected": bool(readings.wifi_connected), "ssid": readings.wifi_ssid}
    return f"{_wifi_state(readings)}.", data


def _disk(readings: Readings, _: Thresholds) -> _Answer:
    percent, free = _scaled(readings.disk_percent), _scaled(readings.disk_free_bytes, _DISK_GB, 2)
    if percent is None or free is None:
        return None
    return f"The disk is {percent:.0f} percent full, with {_count(free, 'gigabyte', 1)} free.", {
        "total_gb": _scaled(readings.disk_total_bytes, _DISK_GB, 2),
        "used_gb": _scaled(readings.disk_used_bytes, _DISK_GB, 2),
        "free_gb": free,
        "used_percent": percent,
    }


def _health(readings: Readings, thresholds: Thresholds) -> _Answer:
    if (found := issues(readings, thresholds)) is None:
        return None
    said = [_ISSUES[issue] for issue in found]
    verdict = f"needs attention: {', '.join(said)}" if said else "is healthy"
    return f"The DevKit {verdict}.", {
        "issues": said,
        "temperature_celsius": _scaled(readings.temperature_celsius),
        "memory_available_mb": _scaled(readings.memory_available_bytes, MEGABYTE, 0),
        "disk_used_percent": _scaled(readings.disk_percent),
    }


def _all_stats(readings: Readings, _: Thresholds) -> _Answer:
    cpu, celsius = _scaled(readings.cpu_percent), _scaled(readings.temperature_celsius)
    memory = _scaled(readings.memory_available_bytes, _MEMORY_GB, 2)
    disk = _scaled(readings.disk_percent)
    parts = (
        celsius is not None and f"{_count(celsius, 'degree')} Celsius",
        cpu is not None and f"CPU {cpu:.0f} percent busy",
        memory is not None and f"{_count(memory, 'gigabyte', 1)} of memory available",
        disk is not None and f"disk {disk:.0f} percent full",
    )
    if not (said := [part for part in parts if part]):
        return None
    return f"DevKit snapshot: {', '.join(said)}, and {_wifi_state(readings)}.", {
        "cpu_used_percent": cpu,
        "temperature_celsius": celsius,
        "memory_total_gb": _scaled(readings.memory_total_bytes, _MEMORY_GB, 2),
        "memory_available_gb": memory,
        "wifi_connected": bool(readings.wifi_connected),
        "wifi_ssid": readings.wifi_ssid,
        "disk_free_gb": _scaled(readings.disk_free_bytes, _DISK_GB, 2),
        "disk_used_percent": disk,
    }


_METRICS: dict[str, tuple[str, Callable[[Readings, Thresholds], _Answer]]] = {
    "cpu": ("CPU usage", _cpu),
    "memory": ("memory usage", _memory),
    "temperature": ("temperature", _temperature),
    "uptime": ("uptime", _uptime),
    "wifi": ("Wi-Fi state", _wifi),
    "disk": ("disk usage", _disk),
    "health": ("health", _health),
    "all_stats": ("state", _all_stats),
}
METRICS = tuple(_METRICS)
FUNCTIONS = tuple(f"get_{metric}" for metric in METRICS)


def envelope(
    function: str, readings: Readings, thresholds: Thresholds = DEFAULT_THRESHOLDS
) -> dict[str, Any]:
    """Answer one of FUNCTIONS as the vendor's script does."""
    metric = function.removeprefix("get_")
    if function not in FUNCTIONS:
        message = f"There is no such function. Use one of {', '.join(FUNCTIONS)}."
        return _failure(metric, "unknown_function", message)
    name, answer = _METRICS[metric]
    if (found := answer(readings, thresholds)) is None:
        return _failure(metric, f"{metric}_unavailable", f"The DevKit cannot read its {name}.")
    return _wrapped(metric, *found, None)


def _failure(metric: str, code: str, message: str) -> dict[str, Any]:
    return _wrapped(metric, message, {}, {"code": code, "message": message})


def _wrapped(
    metric: str, speech: str, data: dict[str, Any], error: dict[str, str] | None
) -> dict[str, Any]:
    return {
        "success": error is None,
        "metric": metric,
        "spoken_response": speech,
        "data": data,
        "error": error,
    }

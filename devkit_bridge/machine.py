"""Reads this machine, with system calls only: a poll starts no process."""

import array
import fcntl
import socket
import struct
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from .common.clock_steps import clock_synchronized
from .common.readings import Readings

CPU_WINDOW = 0.25
"""The kernel counts CPU time in hundredths of a second, so a shorter sample is noise."""
_SIOCGIWESSID = 0x8B1B
# Frequency capped, throttled and at the soft temperature limit, each at this moment.
_THROTTLED_NOW = 0b1110
_CPU_SENSORS = ("cpu_thermal", "cpu-thermal")
_SEARCH_AGAIN = 600
_UNREADABLE = (OSError, ValueError, LookupError)


def uptime() -> float:
    """Seconds since boot, whatever is done to the wall clock."""
    return time.clock_gettime(time.CLOCK_BOOTTIME)


def wireless_ssid(interface: str) -> bytes:
    """The network that a wireless interface has joined; empty if none."""
    ssid = array.array("B", bytes(33))
    request = struct.pack("16sPHH", interface.encode(), *ssid.buffer_info(), 0).ljust(32, b"\0")
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        fcntl.ioctl(probe, _SIOCGIWESSID, request)
    return ssid.tobytes().rstrip(b"\0")


def _text(path: Path) -> str:
    return path.read_bytes().decode(errors="replace").strip("\0\n ")


class Machine:
    """The readers. Each returns some fields of `Readings`, and one that fails spoils no other."""

    def __init__(self, root: Path = Path("/")) -> None:
        self._root = root
        self._cpu: tuple[float, float, float] | None = None
        self._cpu_percent: float | None = None
        self._readers: tuple[Callable[[], dict[str, Any]], ...] = (
            self._processor,
            self._memory,
            self._disk,
            self._temperature,
            self._wifi,
            self._firmware,
            self._voltage,
            lambda: {"uptime_seconds": uptime(), "clock_synchronized": clock_synchronized()},
        )
        self._search()
        self.read()

    @property
    def model(self) -> str | None:
        with suppress(OSError):
            return _text(self._root / "proc/device-tree/model")
        return None

    def read(self, **more: Any) -> Readings:
        """Take every reading, beside those that the caller knows."""
        if uptime() > self._search_at:
            self._search()
        for reader in self._readers:
            with suppress(*_UNREADABLE):
                more.update(reader())
        return Readings.from_json(more)

    def _search(self) -> None:
        """Find the sensors' files. It costs more than reading them, but drivers may load late."""
        self._search_at = uptime() + min(uptime(), _SEARCH_AGAIN)
        sensors = {}
        for name in self._root.glob("sys/class/hwmon/*/name"):
            with suppress(OSError):
                sensors[_text(name)] = name.parent
        thermometers = [sensors[name] / "temp1_input" for name in _CPU_SENSORS if name in sensors]
        thermometers += self._root.glob("sys/class/thermal/thermal_zone0/temp")
        self._thermometer = thermometers[0] if thermometers else None
        self._voltmeter = sensors.get("rpi_volt")
        platform = self._root / "sys/devices/platform"
        self._throttling = next(platform.glob("soc*/*firmware/get_throttled"), None)
        self._radios = [path.parent for path in self._root.glob("sys/class/net/*/phy80211")]

    def _processor(self) -> dict[str, Any]:
        # psutil.cpu_percent gives 0 on a first or quickly repeated call.
        now = uptime()
        if self._cpu is None or now - self._cpu[0] >= CPU_WINDOW:
            times = psutil.cpu_times()
            total = sum(times) - times.guest - times.guest_nice
            idle = times.idle + times.iowait
            if self._cpu and total > self._cpu[1]:
                busy = 1 - (idle - self._cpu[2]) / (total - self._cpu[1])
                self._cpu_percent = round(100 * min(max(busy, 0), 1), 1)
            self._cpu = now, total, idle
        return {"cpu_percent": self._cpu_percent}

    def _memory(self) -> dict[str, Any]:
        memory = psutil.virtual_memory()
        return {"memory_total_bytes": memory.total, "memory_available_bytes": memory.available}

    def _disk(self) -> dict[str, Any]:
        total, used, free, _ = psutil.disk_usage(str(self._root))
        return {"disk_total_bytes": total, "disk_used_bytes": used, "disk_free_bytes": free}

    def _temperature(self) -> dict[str, Any]:
        if not self._thermometer:
            return {}
        return {"temperature_celsius": int(_text(self._thermometer)) / 1000}

    def _wifi(self) -> dict[str, Any]:
        up = (radio.name for radio in self._radios if _text(radio / "operstate") == "up")
        if not (joined := next(up, None)):
            return {"wifi_connected": False} if self._radios else {}
        found: dict[str, Any] = {"wifi_connected": True}
        with suppress(*_UNREADABLE):
            found["wifi_ssid"] = wireless_ssid(joined).decode(errors="replace")
        with suppress(*_UNREADABLE):
            rows = map(str.split, _text(self._root / "proc/net/wireless").splitlines())
            found["wifi_signal_dbm"] = float({row[0]: row for row in rows}[f"{joined}:"][3])
        return found

    def _firmware(self) -> dict[str, Any]:
        if not self._throttling:
            return {}
        flags = int(_text(self._throttling), 16)
        return {"under_voltage": bool(flags & 1), "throttled": bool(flags & _THROTTLED_NOW)}

    def _voltage(self) -> dict[str, Any]:
        if not self._voltmeter:
            return {}
        return {"under_voltage": bool(int(_text(self._voltmeter / "in0_lcrit_alarm")))}

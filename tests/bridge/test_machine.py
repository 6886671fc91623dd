"""The readers, on this machine and on file trees shaped like each Raspberry Pi."""

import ctypes
import shutil
import struct
import time

import pytest

from devkit_bridge import machine
from devkit_bridge.machine import CPU_WINDOW, Machine

WIRELESS = """\
Inter-| sta-|   Quality        |   Discarded packets               | Missed | WE
 face | tus | link level noise |  nwid  crypt   frag  retry   misc | beacon | 22
 wlan0: 0000   52.  -58.  -256        0      0      0      3      0        0
"""
HWMON, THROTTLED = "sys/class/hwmon/hwmon", "sys/devices/platform/soc/soc:firmware/get_throttled"
WIFI = {
    "sys/class/net/eth0/operstate": "up\n",
    "sys/class/net/wlan0/operstate": "up\n",
    "sys/class/net/wlan0/phy80211/index": "0\n",
    "proc/net/wireless": WIRELESS,
}
PI_4 = WIFI | {
    "proc/device-tree/model": "Raspberry Pi 4 Model B Rev 1.5\0",
    f"{HWMON}0/name": "cpu_thermal\n",
    f"{HWMON}0/temp1_input": "47236\n",
    f"{HWMON}1/name": "rpi_volt\n",
    f"{HWMON}1/in0_lcrit_alarm": "0\n",
    THROTTLED: "50000\n",
}
PI_5 = WIFI | {
    f"{HWMON}0/name": "rp1_adc\n",
    f"{HWMON}0/temp1_input": "33000\n",
    f"{HWMON}1/name": "cpu-thermal\n",
    f"{HWMON}1/temp1_input": "81000\n",
    f"{HWMON}2/name": "rpi_volt\n",
    f"{HWMON}2/in0_lcrit_alarm": "1\n",
    "sys/devices/platform/soc@107c000000/soc@107c000000:firmware/get_throttled": "50005\n",
}
ZERO_2_W = WIFI | {
    "sys/class/net/wlan0/operstate": "dormant\n",
    "sys/class/thermal/thermal_zone0/temp": "39700\n",
    THROTTLED: "1\n",
}
GARBLED = PI_4 | {f"{HWMON}0/temp1_input": "", THROTTLED: "?", "proc/net/wireless": "\n"}
NAMES = "temperature_celsius under_voltage throttled wifi_connected wifi_ssid wifi_signal_dbm"


def grow(root, tree):
    for name, content in tree.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(content)


@pytest.fixture
def radio(monkeypatch):
    """The kernel's side of SIOCGIWESSID, with a network name that is not UTF-8."""

    def ioctl(_, number, request):
        interface, pointer, room, _ = struct.unpack_from("16sPHH", request)
        assert (number, interface.rstrip(b"\0"), room) == (0x8B1B, b"wlan0", 33)
        ctypes.memmove(pointer, b"Caf\xe9", 4)

    monkeypatch.setattr(machine.fcntl, "ioctl", ioctl)


@pytest.mark.usefixtures("radio")
@pytest.mark.parametrize(
    ("tree", "expected"),
    [
        (PI_4, [47.236, False, False, True, "Caf\ufffd", -58]),
        (PI_5, [81, True, True, True, "Caf\ufffd", -58]),
        (ZERO_2_W, [39.7, True, False, False, None, None]),
        (GARBLED, [None, False, None, True, "Caf\ufffd", None]),
        ({}, [None] * 6),
    ],
)
def test_boards(tmp_path, tree, expected):
    grow(tmp_path, tree)
    readings = Machine(tmp_path).read()
    assert [getattr(readings, name) for name in NAMES.split()] == expected
    assert readings.memory_total_bytes


def test_a_driver_that_loads_late_is_found(tmp_path, monkeypatch):
    board = Machine(tmp_path)
    assert board.model is None
    grow(tmp_path, PI_4)
    later = machine.uptime() + 601
    monkeypatch.setattr(machine, "uptime", lambda: later)
    assert board.read().temperature_celsius == 47.236
    assert board.model == "Raspberry Pi 4 Model B Rev 1.5"


def test_this_machine():
    here = Machine()
    assert here.read().cpu_percent is None
    busy_until = time.process_time() + CPU_WINDOW
    while time.process_time() < busy_until:
        pass
    readings, disk = here.read(), shutil.disk_usage("/")
    assert readings.cpu_percent > 0
    assert here.read().cpu_percent > 0
    assert readings.disk_percent == pytest.approx(100 * disk.used / (disk.used + disk.free), abs=1)

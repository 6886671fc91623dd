"""A real Home Assistant and a bridge on loopback, paired, with a dashboard. Nothing is kept."""

import os
import re
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any
from zoneinfo import available_timezones

import yaml

from tests.support.bridge import Bridge
from tests.support.live import HomeAssistant

MANUAL = Path(__file__).parent.parent / "docs/dashboard.md"
DASHBOARD = "openhome-demo"
THINGS_TO_SAY = """Open Assist from the top bar, and type:
- Set an alarm in 10 seconds
- Wake me up at 6:30 on weekdays
- How much memory is the DevKit using?
- Make a note that the gate code is 1234"""


def local_zone() -> str:
    """The name of this machine's time zone."""
    name = os.environ.get("TZ") or str(Path("/etc/localtime").resolve()).split("zoneinfo/")[-1]
    return name if name in available_timezones() else "UTC"


def bridge_with_local_audio() -> Bridge:
    """A bridge that finds the audio server as any program of this user would."""
    bridge = Bridge()
    for name in ("PULSE_SERVER", "XDG_CONFIG_HOME"):
        del bridge.env[name]
    bridge.env = dict(os.environ) | bridge.env
    return bridge


def devkit_view() -> Any:
    """The view that the manual gives."""
    blocks = re.findall(r"```yaml\n(.*?)```", MANUAL.read_text(), re.DOTALL)
    return yaml.safe_load(next(block for block in blocks if block.startswith("title: DevKit")))


def furnish(ha: HomeAssistant) -> None:
    """Add an alarm, a note and the dashboard, and make that the first page."""
    # Switched off, so that a demo left running wakes nobody.
    alarm = ha.call("set_alarm", time="07:00", days="weekdays", label="Work")["alarm"]
    ha.call("update_alarm", alarm_id=alarm["id"], enabled=False)
    ha.call("write_note", text="The spare key is with the neighbours")
    beside = [
        {"type": "markdown", "content": THINGS_TO_SAY},
        {"type": "todo-list", "entity": "todo.alarm_clock_notes", "title": "Notes"},
    ]
    columns = ([{"type": "custom:openhome-alarm-card"}], beside)
    sections = [{"type": "grid", "cards": cards} for cards in columns]
    views = [{"title": "Alarms", "type": "sections", "sections": sections}, devkit_view()]
    ha.send("lovelace/dashboards/create", url_path=DASHBOARD, title="OpenHome", icon="mdi:alarm")
    ha.send("lovelace/config/save", url_path=DASHBOARD, config={"views": views})
    ha.send("frontend/set_system_data", key="core", value={"default_panel": DASHBOARD})


def main() -> None:
    """Run until interrupted."""
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, signal.default_int_handler)
    print("Starting Home Assistant and a bridge.", flush=True)
    with (
        suppress(KeyboardInterrupt),
        HomeAssistant("recorder:\nhistory:\n", zone=local_zone(), online=True) as ha,
        bridge_with_local_audio() as bridge,
    ):
        ha.pair(bridge)
        furnish(ha)
        if "volume_level" not in ha.state("media_player.devkit")["attributes"]:
            print("This machine has no PulseAudio or PipeWire output, so alarms ring in silence.")
        print(f"\n  Address   {ha.url}\n  Username  {ha.username}\n  Password  {ha.password}\n")
        print("Press Ctrl-C to stop. Nothing is kept.", flush=True)
        ha.process.wait()
        sys.exit(f"Home Assistant ended:\n{ha.log[-2000:]}")


if __name__ == "__main__":
    main()

"""Alarms every few seconds while Home Assistant, the bridge, the link and the audio server fail.

An alarm is stopped as soon as it is heard, through Home Assistant or on the DevKit, whichever
can. What is heard is counted at the null sink, and checked against the clock's history.
"""

import random
import re
import select
import socket
import sys
import threading
import time
from collections import Counter
from contextlib import suppress
from datetime import datetime
from types import SimpleNamespace

import psutil

from bench.harness import Metered, print_table
from tests.support.audio import Room
from tests.support.bridge import HOST, Bridge
from tests.support.wait import wait_for

GAP, AHEAD = 5, 8
"""Seconds between alarms, and how many are set in advance."""
_OUR_FRAME = r'File ".*(?:custom_components/openhome|devkit_bridge)/'


class Link:
    """A relay to the bridge. While it is cut, it swallows everything, as lost Wi-Fi does."""

    def __init__(self, port):
        self.cut, self._target = False, port
        self._server = socket.create_server((HOST, 0))
        self.port = self._server.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        while True:
            threading.Thread(
                target=self._relay, args=self._server.accept()[:1], daemon=True
            ).start()

    def _relay(self, near):
        with suppress(OSError), near, socket.create_connection((HOST, self._target)) as far:
            for end in (near, far):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            lossy = False
            while self.cut or not lossy:
                for source in select.select([near, far], [], [], 0.5)[0]:
                    if not (data := source.recv(65536)):
                        return
                    if not (lossy := lossy or self.cut):
                        (far if source is near else near).sendall(data)


class Soak:
    """The house, its user and its faults."""

    def __init__(self, ha, bridge, room, link):
        self.ha, self.bridge, self.room, self.link = ha, bridge, room, link
        self.dice, self.counts = random.Random(1), Counter()
        self.due, self.outcomes, self.heard_on = {}, {}, {}
        self.stops = []
        self.ha_up = True
        self.mending = None

    def break_something(self):
        fault = self.dice.choice(["Home Assistant", "bridge", "link", "audio server"])
        self.counts[f"Faults: {fault}"] += 1
        if fault == "Home Assistant":
            self.ha_up = False
            self.ha.kill()
        elif fault == "bridge":
            self.bridge.kill()
        elif fault == "link":
            self.link.cut = True
        else:
            self.room.kill()
        self.mending = threading.Timer(self.dice.uniform(1, 20), self.mend, [fault])
        self.mending.start()

    def mend(self, fault):
        if fault == "link":
            self.link.cut = False
        else:
            {"Home Assistant": self.ha, "bridge": self.bridge}.get(fault, self.room).start()
        self.ha_up = True

    def set_alarms(self):
        while (last := max([time.time(), *self.due.values()])) < time.time() + GAP * AHEAD:
            alarm = self.ha.call("set_alarm", duration=last + GAP - time.time())["alarm"]
            self.due[alarm["id"]] = datetime.fromisoformat(alarm["next"]).timestamp()
            if self.link.cut:
                break  # Each confirmation now waits a second for the DevKit.

    def read_history(self):
        for row in self.ha.call("get_alarms")["history"]:
            self.outcomes[row["alarm_id"]] = row["outcome"]
            self.heard_on[row["alarm_id"]] = row["speakers"]

    def answer(self):
        """Stop what sounds, and note when it began and from when silence was promised."""
        since = self.stops[-1][1] if self.stops else 0
        if not (began := next((at for at in self.room.sounds if at > since), None)):
            return
        time.sleep(0.7)
        asked = time.time()
        by_ha = self.ha_up and self.dice.random() < 0.5
        if not (by_ha and (reply := self.ha.call("dismiss"))["alarm_ids"] and not reply["offline"]):
            self.bridge.command("stop")
        self.stops.append((began, time.time() + 0.3, asked))

    def run(self, minutes):
        end, next_fault = time.time() + minutes * 60, time.time() + 20
        while time.time() < end + GAP * AHEAD + 30:
            calm = not (self.mending and self.mending.is_alive())
            if not calm:
                next_fault = time.time() + self.dice.uniform(3, 12)
            elif next_fault < time.time() < end:
                self.break_something()
            self.answer()
            if self.ha_up:
                self.read_history()
                if time.time() < end:
                    self.set_alarms()
            time.sleep(0.2)

    def report(self):
        """A sound is a repeat if no alarm has come due since the stop before it was asked for."""
        asked = [0] + [stop[2] for stop in self.stops]
        repeats = sum(
            not any(asked[turn] <= due <= began + 0.1 for due in self.due.values())
            for turn, (began, _, _) in enumerate(self.stops)
        )
        heard = sum(bool(self.heard_on.get(key)) for key in self.due)
        missed = sum(self.outcomes.get(key) == "missed" for key in self.due)
        return {
            **dict(sorted(self.counts.items())),
            "Rings due": len(self.due),
            "Heard": heard,
            "Stopped before they could be heard": len(self.outcomes) - heard - missed,
            "Recorded as missed": missed,
            "Lost without a record": len(self.due.keys() - self.outcomes.keys()),
            "Repeated": repeats,
            "Our lines in tracebacks": len(re.findall(_OUR_FRAME, self.ha.log + self.bridge.log)),
        }


def usage(ha, bridge):
    """What each process holds."""
    ours, theirs = psutil.Process(ha.process.pid), psutil.Process(bridge.process.pid)
    counts = ha.meter("count")
    return {
        "Home Assistant, MiB": ours.memory_info().rss / 2**20,
        "Home Assistant, objects": counts["objects"],
        "Home Assistant, tasks": counts["tasks"],
        "Home Assistant, descriptors": ours.num_fds(),
        "Bridge, MiB": theirs.memory_info().rss / 2**20,
        "Bridge, descriptors": theirs.num_fds(),
    }


def wear(ha, bridge, room):
    """Reloads of every entry, each with a ring. The first 200 also fill the history."""
    columns = {}
    ha.call("set_alarm", time="07:00", day_of_month=15, date=f"{datetime.now().year + 1}-01-01")  # noqa: DTZ005
    for turn in range(1, 401):
        for entry in ha.entries():
            ha.reload(entry["entry_id"])
        began = time.time()
        ha.call("set_alarm", duration=0)
        room.first_sound(began)
        wait_for(lambda: not ha.call("dismiss")["offline"], "the dismissal")
        room.wait_for_silence(0.2)
        if turn % 100 == 0:
            time.sleep(12)
            columns[f"After {turn}"] = usage(ha, bridge)
    return columns


def main(argv):
    """Takes the minutes."""
    with Room() as room, Bridge(room) as bridge, Metered() as ha:
        link = Link(bridge.port)
        ha.pair(SimpleNamespace(host=HOST, port=link.port, pairing=bridge.pairing))
        soak = Soak(ha, bridge, room, link)
        soak.run(minutes := float(argv[0]) if argv else 20)
        print_table(f"Soak of {minutes:g} minutes", {"Count": soak.report()})
        print_table("Reloads", wear(ha, bridge, room))


if __name__ == "__main__":
    main(sys.argv[1:])

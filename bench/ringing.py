"""From the due time to sound, and from a dismissal to silence, at a null sink."""

import sys
import time
from datetime import datetime

from bench.harness import Metered, percentile, print_table
from tests.support.audio import Room
from tests.support.bridge import Bridge


def main(argv):
    """Takes the number of rings."""
    late, lingering = [], []
    with Room() as room, Bridge(room) as bridge, Metered() as ha:
        ha.pair(bridge)
        for turn in range(int(argv[0]) if argv else 100):
            asked = time.time()
            alarm = ha.call("set_alarm", duration=1.3 + turn % 7 / 20)["alarm"]
            late.append(room.first_sound(asked) - datetime.fromisoformat(alarm["next"]).timestamp())
            # The default tone has no rest this early, which would pass for a prompt silence.
            time.sleep(0.3 + turn % 5 / 20)
            dismissed = time.time()
            ha.call("dismiss")
            lingering.append(room.wait_for_silence(0.4) - dismissed)
    columns = {
        name: {
            "Due time to sound": percentile(late, percent) * 1000,
            "Dismissal to silence": percentile(lingering, percent) * 1000,
        }
        for name, percent in (("Median", 50), ("p95", 95), ("p99", 99))
    }
    print_table(f"{len(late)} rings, ms", columns)


if __name__ == "__main__":
    main(sys.argv[1:])

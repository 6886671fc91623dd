"""What the integration adds to Home Assistant's start."""

import random
import statistics
import sys
from contextlib import ExitStack

import psutil

from bench.actions import fill
from bench.harness import Metered, print_table, timed


def start(ha):
    """Wall-clock and CPU milliseconds until it runs, and those of our own set-up."""
    wall = timed(ha.start)
    cpu = sum(psutil.Process(ha.process.pid).cpu_times()[:2]) * 1000
    ours = [
        row["seconds"] for row in ha.send("integration/setup_info") if row["domain"] == "openhome"
    ]
    ha.stop()
    return wall, cpu, sum(ours) * 1000


def main(argv):
    """Takes the number of starts of each house. They take turns, so that drift hits all alike."""
    with ExitStack() as stack:
        houses = {}
        for count in (None, 10, 100, 1000):
            ha = stack.enter_context(Metered("conversation:\nmedia_source:\n", zone="UTC"))
            if count:
                ha.add_clock()
                fill(ha, count, [], random.Random(1))
            ha.stop()
            houses[f"{count:,} alarms" if count else "Not installed"] = ha
        starts = {name: [] for name in houses}
        for _ in range(int(argv[0]) if argv else 15):
            for name, ha in houses.items():
                starts[name].append(start(ha))
    rows = ("Until running", "CPU until running", "Our set-up, as Home Assistant counts it")
    columns = {
        name: dict(
            zip(rows, (round(statistics.median(v)) for v in zip(*runs, strict=True)), strict=True)
        )
        for name, runs in starts.items()
    }
    print_table("Start, median ms", columns)


if __name__ == "__main__":
    main(sys.argv[1:])

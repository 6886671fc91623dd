"""What the benchmarks on a real Home Assistant share."""

import statistics
import time
from pathlib import Path

from tests.support.live import HomeAssistant


class Metered(HomeAssistant):
    """A Home Assistant with the meter inside."""

    def __init__(self, yaml="", **settings):
        super().__init__(f"meter:\n{yaml}", **settings)
        (self.folder / "custom_components/meter").symlink_to(Path(__file__).parent / "meter")

    def meter(self, action):
        return self.send("call_service", domain="meter", service=action, return_response=True)[
            "response"
        ]

    def stall(self, work):
        """The event loop's longest stall during that work, in milliseconds."""
        self.call("meter.start")
        work()
        time.sleep(0.2)
        return self.meter("stop")["stall_ms"]

    def reload(self, entry_id):
        self.rest(f"/api/config/config_entries/entry/{entry_id}/reload", b"")


def timed(work):
    """How long it takes, in milliseconds."""
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def median_ms(work, times):
    """The median of so many runs."""
    return statistics.median(timed(work) for _ in range(times))


def percentile(values, percent):
    """The value that so many percent do not exceed."""
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]


def print_table(title, columns):
    """Print {column: {row: cell}} as Markdown."""
    print(f"\n| {title} | " + " | ".join(map(str, columns)) + " |")
    print("|---" * (len(columns) + 1) + "|")
    for row in next(iter(columns.values())):
        cells = (column[row] for column in columns.values())
        texts = (f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in cells)
        print(f"| {row} | " + " | ".join(texts) + " |", flush=True)

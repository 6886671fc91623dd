"""Writing, reading and searching notebooks of 10, 1,000 and 10,000 notes."""

import random
import string
import sys

from bench.harness import Metered, median_ms, print_table
from custom_components.openhome.notes import Notebook


def measure(count, length):
    """The default notebook, which is also the to-do list, with notes of that length."""
    dice, ha = random.Random(count), Metered()

    def text():
        return "".join(dice.choices(string.ascii_letters + " " * 10, k=length - 1)) + "."

    notes = [
        {"id": f"{n:026}", "created": "2027-01-04T20:00:00+01:00", "text": text()}
        for n in range(count)
    ]
    ha.store(Notebook().key, 1, {"notes": notes})
    with ha:
        ha.add_clock()
        work = {
            "Write": lambda: ha.call("write_note", text=text(), keep_last=count),
            "Read the last three": lambda: ha.call("read_notes", last=3),
            "Search": lambda: ha.call("read_notes", search=notes[-1]["text"][5:20].upper()),
            "Read all": lambda: ha.call("read_notes"),
            '"what was my last note"': lambda: ha.say("what was my last note"),
        }
        # The first use of each comes first here, as it does the most work.
        stalls = {name: ha.stall(step) for name, step in work.items()}
        return {name: median_ms(step, 21) for name, step in work.items()} | {
            "Longest stall, reading all": stalls.pop("Read all"),
            "Longest stall in the rest": max(stalls.values()),
        }


def main(_argv):
    """The last column is a notebook at its limit of 10 MB."""
    columns = {f"{count:,} notes": measure(count, 60) for count in (10, 1000, 10_000)}
    print_table("Notes, median ms", columns | {"10,000 notes, 10 MB": measure(10_000, 900)})


if __name__ == "__main__":
    main(sys.argv[1:])

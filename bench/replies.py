"""Whole replies beside Home Assistant's own, and what other sentences lose by our being there."""

import statistics
import sys

from bench.harness import Metered, print_table, timed
from tests.support.bridge import Bridge

HOUSE = "conversation:\ninput_boolean:\n  lamp: {name: Lamp}\n"
BUILT_IN = "what time is it"
OTHERS = (BUILT_IN, "turn on the lamp", "play some quiet jazz", "is the smoke alarm on")
OURS = (
    "wake me up at half past six tomorrow",
    "when is my next alarm",
    "cancel my alarm",
    "how much memory is the DevKit using",
    "make a note that the gate sticks",
    "what was my last note",
)


def main(argv):
    """Takes the number of rounds. The two houses take turns, so that drift hits both alike."""
    with Bridge() as bridge, Metered(HOUSE) as ours, Metered(HOUSE) as plain:
        ours.pair(bridge)
        turns = [(ha, text) for text in OTHERS for ha in (plain, ours)] + [(ours, t) for t in OURS]
        took = {turn: [] for turn in turns}
        for number in range(int(argv[0]) if argv else 300):
            others, rest = turns[: 2 * len(OTHERS)], turns[2 * len(OTHERS) :]
            for ha, text in (others[::-1] if number % 2 else others) + rest:
                ha.send("get_config")  # Whichever house has just been idle would be the slower.
                took[ha, text].append(timed(lambda ha=ha, text=text: ha.say(text)))
    ms = {turn: statistics.median(values) for turn, values in took.items()}
    print_table(
        "Our sentences",
        {
            "Median ms": {text: f"{ms[ours, text]:.2f}" for text in OURS},
            f'Times "{BUILT_IN}"': {t: ms[ours, t] / ms[plain, BUILT_IN] for t in OURS},
        },
    )
    print_table(
        "Other sentences",
        {
            "Without us, ms": {text: f"{ms[plain, text]:.2f}" for text in OTHERS},
            "With us, ms": {text: f"{ms[ours, text]:.2f}" for text in OTHERS},
            "Slower by, %": {t: 100 * (ms[ours, t] / ms[plain, t] - 1) for t in OTHERS},
        },
    )


if __name__ == "__main__":
    main(sys.argv[1:])

"""Whole replies beside Home Assistant's own, and what other sentences lose by our being there."""

import random
import statistics
import sys
from contextlib import ExitStack
from itertools import product

from bench.harness import Metered, print_table, timed
from tests.support.bridge import Bridge

THINGS = ["lamp", *(f"switch_{number}" for number in range(99))]
HOUSE = "conversation:\ninput_boolean:\n" + "".join(f"  {thing}:\n" for thing in THINGS)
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


def median_replies(turns, rounds, dice=None):
    """Milliseconds for each (house, sentence). All take turns, so that drift hits them alike."""
    took = {turn: [] for turn in turns}
    for _ in range(rounds):
        for ha, text in dice.sample(turns, len(turns)) if dice else turns:
            ha.send("get_config")  # Whichever house has just been idle would be the slower.
            took[ha, text].append(timed(lambda ha=ha, text=text: ha.say(text)))
    return {turn: statistics.median(values) for turn, values in took.items()}


def main(argv):
    """Takes the number of rounds. A second house without us shows how much two houses differ."""
    rounds = int(argv[0]) if argv else 1000
    with ExitStack() as stack:
        ours, plain, twin = houses = [stack.enter_context(Metered(HOUSE)) for _ in range(3)]
        for house in houses:
            house.send(
                "homeassistant/expose_entity",
                assistants=["conversation"],
                entity_ids=[f"input_boolean.{thing}" for thing in THINGS],
                should_expose=True,
            )
        ours.pair(stack.enter_context(Bridge()))
        others = median_replies(list(product(houses, OTHERS)), rounds, random.Random(1))
        ms = median_replies([(plain, BUILT_IN), *product([ours], OURS)], rounds)

    def slower(house):
        return {text: 100 * (others[house, text] / others[plain, text] - 1) for text in OTHERS}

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
            "Without us, ms": {text: f"{others[plain, text]:.2f}" for text in OTHERS},
            "With us, % slower": slower(ours),
            "Again without us, % slower": slower(twin),
        },
    )


if __name__ == "__main__":
    main(sys.argv[1:])

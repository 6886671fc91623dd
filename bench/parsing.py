"""Time the sentence parser: on our sentences, other people's and the longest."""

import argparse
import statistics
import time
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from bench.accuracy import read_rows
from custom_components.openhome.voice.parser import (
    LANGUAGES,
    MAX_LENGTH,
    Context,
    load_language,
    parse,
)

NOW = datetime(2027, 1, 4, 20, tzinfo=ZoneInfo("Europe/Berlin"))
HOUSE = Context(
    devkits=("Nightstand", "Hall speaker"),
    places=tuple(f"Room {letter}" for letter in "abcdefghijklmnopqrst"),
    labels=tuple(f"Errand {number}" for number in range(100)),
)
SENTENCES = {
    "ours": (
        "wake me at quarter to seven on weekdays",
        "set an alarm for 7:30 pm tomorrow called pick up Sam",
        "remind me every Tuesday at 7 pm to take out the bins",
        "change my alarm from 6 to 6:30 just tomorrow",
        "cancel all my alarms for the weekend",
        "how long until my next alarm",
        "how much memory is the DevKit using",
        "make a note that the gate code is 12:34",
    ),
    "others": (
        "turn on the kitchen lights",
        "what is the weather like tomorrow",
        "turn on the burglar alarm",
        "set a timer for five minutes",
    ),
    "longest": tuple(
        (f"set an alarm {words}" + words * MAX_LENGTH)[:MAX_LENGTH]
        for words in ("7 ", "at 7 and ", "to x ", "1 hour ")
    ),
}


def report(name, sentences, language, rounds):
    """Print the median and 99th percentile of parsing these sentences."""
    spent = []
    for _ in range(rounds):
        for text in sentences:
            started = time.perf_counter()
            parse(text, language, NOW, HOUSE)
            spent.append((time.perf_counter() - started) * 1000)
    p99 = statistics.quantiles(spent, n=100, method="inclusive")[-1]
    print(f"{name}: median {statistics.median(spent):.3f} ms, p99 {p99:.3f} ms, of {len(spent)}")


def main(argv=None):
    """Print the time to load each language and to parse."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", help="labelled utterances to time as well")
    folder = parser.parse_args(argv).folder
    for code in LANGUAGES:
        started = time.perf_counter()
        language = load_language(code)
        print(f"{code} loads in {(time.perf_counter() - started) * 1000:.0f} ms")
        rows = read_rows(folder, code) if folder else []
        if ours := [row["text"] for row in rows if row["intent"] != "none"]:
            report(f"{code} utterances", ours, language, 2)
    for name, sentences in SENTENCES.items():
        report(f"en {name}", sentences, load_language("en"), 100)


if __name__ == "__main__":
    main()

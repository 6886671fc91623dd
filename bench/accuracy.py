"""Score the sentence parser on a folder of labelled utterances.

The folder holds LANGUAGE-*.jsonl files. A row has `text`, `intent` and perhaps `expect`, which is
for Wednesday 2027-01-13 14:00 in Chicago: `at` lists the acceptable first rings and `days` the
repeats, `ask` means that nothing may be set, and `skip` rows are not scored.

A third of the rows, chosen by a hash of their text, is held out. Only its totals are ever shown, so
that it tells how the parser does on sentences that nobody looked at.
"""

import argparse
import hashlib
import json
from collections import defaultdict
from datetime import date, datetime, time, timedelta
from importlib.util import find_spec
from pathlib import Path
from zoneinfo import ZoneInfo

from custom_components.openhome.voice.parser import (
    LANGUAGES,
    WEEKDAYS,
    Context,
    Intent,
    load_language,
    parse,
)

NOW = datetime(2027, 1, 13, 14, 0, 1, tzinfo=ZoneInfo("America/Chicago"))
# The sources label "turn off my alarm" both ways; what it means depends on what is ringing.
_ENDINGS = {Intent.CANCEL_ALARM, Intent.SKIP_ALARM, Intent.STOP_ALARM}
INTENTS = {
    "set": {Intent.SET_ALARM},
    "query": {Intent.GET_ALARMS},
    "cancel": _ENDINGS,
    "stop": _ENDINGS,
    "snooze": {Intent.SNOOZE_ALARM},
    "change": {Intent.CHANGE_ALARM},
}


def read_rows(folder, language):
    """Return a language's scored rows."""
    rows = [
        json.loads(line)
        for path in sorted(folder.glob(f"{language}-*.jsonl"))
        for line in path.read_text(encoding="utf-8").splitlines()
    ]
    return [row for row in rows if "skip" not in row.get("expect", {})]


def is_held_out(row):
    """Return whether a row is in the third that is never shown."""
    return hashlib.sha256(row["text"].encode()).digest()[0] % 3 == 0


def first_ring(slots):
    """Return when an alarm with these slots first rings."""
    if "time" not in slots:
        return NOW + timedelta(seconds=slots.get("duration", slots.get("every")))
    day = date.fromisoformat(slots.get("date", NOW.date().isoformat()))
    ring = datetime.combine(day, time.fromisoformat(slots["time"]), NOW.tzinfo)
    while (
        ring <= NOW
        or WEEKDAYS[ring.weekday()] not in slots.get("days", WEEKDAYS)
        or ring.day != slots.get("day_of_month", ring.day)
    ):
        ring += timedelta(1)
    return ring


def is_expected(ring, label):
    """Return whether a first ring is one that the label accepts."""
    instants = [datetime.fromisoformat(at).replace(tzinfo=NOW.tzinfo) for at in label.get("at", ())]
    return any(0 <= (ring - instant).total_seconds() < 59 for instant in instants)


def judge(row, command):
    """Return the marks that a row counts towards, each True or False."""
    if row["intent"] == "none":
        marks = {"taken": command is not None}
    else:
        marks = {"intents": command is not None and command.intent in INTENTS[row["intent"]]}
    if label := row.get("expect"):
        was_set = bool(command) and command.intent is Intent.SET_ALARM and not command.problem
        right = (
            was_set
            and is_expected(first_ring(command.slots), label)
            and set(command.slots.get("days", ())) == set(label["days"])
        )
        marks |= time_marks(label, was_set=was_set, right=right)
    return marks


def time_marks(label, *, was_set, right):
    """Return the marks for one labelled time."""
    return {"wrong alarms": was_set and not right} | ({"times": right} if "at" in label else {})


def judge_peer(row, language):
    """Score ovos-date-parser on the first ring alone, since it knows no repeats."""
    from ovos_date_parser import extract_datetime

    try:
        found = extract_datetime(row["text"], language, anchorDate=NOW)
    except Exception:  # noqa: BLE001 - whatever the peer raises, it has set nothing
        found = None
    right = bool(found) and is_expected(found[0].replace(tzinfo=NOW.tzinfo), row["expect"])
    return time_marks(row["expect"], was_set=bool(found), right=right)


def summary(marks):
    """Return the percentage and count of each kind of mark."""
    columns = defaultdict(list)
    for row in marks:
        for name, mark in row.items():
            columns[name].append(mark)
    return ", ".join(
        f"{name} {100 * sum(found) / len(found):.2f}% of {len(found)}"
        for name in ("intents", "times", "wrong alarms", "taken")
        if (found := columns[name])
    )


def main(argv=None):
    """Print the scores of each language."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("languages", nargs="*", default=LANGUAGES)
    parser.add_argument("--misses", action="store_true", help="list those that are not held out")
    args = parser.parse_args(argv)
    for code in args.languages:
        language, rows = load_language(code), read_rows(args.folder, code)
        if not rows:
            parser.error(f"{args.folder} has no {code}-*.jsonl")
        parts = {"development": [], "held out": []}
        for row in rows:
            context = Context(ringing=row["intent"] in ("stop", "snooze"))
            command = parse(row["text"], language, NOW, context)
            marks = judge(row, command)
            parts["held out" if is_held_out(row) else "development"].append(marks)
            missed = any(
                mark == (name in ("taken", "wrong alarms")) for name, mark in marks.items()
            )
            if args.misses and missed and not is_held_out(row):
                found = command and (command.intent.name, command.slots, str(command.problem))
                print(f"  {row['intent']}: {row['text']} -> {found} {row.get('expect', '')}")
        for name, marks in parts.items():
            print(f"{code} {name}: {summary(marks)}")
        print(f"{code} all: {summary(mark for marks in parts.values() for mark in marks)}")
        if find_spec("ovos_date_parser"):
            peer = summary(judge_peer(row, code) for row in rows if "expect" in row)
            print(f"{code} all, ovos-date-parser: {peer}")


if __name__ == "__main__":
    main()

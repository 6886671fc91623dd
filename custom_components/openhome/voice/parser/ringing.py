"""Make commands of sentences that stop or snooze a ring."""

from datetime import datetime

from .command import Command, Intent, Problem, Slots
from .sentence import Sentence
from .times import read_when
from .when import When


def bare_command(sentence: Sentence, now: datetime) -> Command | None:
    """Read a sentence that names no alarm, and so may hold no word that we do not know."""
    tags = sentence.tags()
    others = {"foreign", "other_domain", "device", "ask", "count"}
    ringing = sentence.context.ringing
    if sentence.unknown() > _tolerance(sentence):
        return None
    if "what_missed" in tags and not tags & others:
        return Command(Intent.GET_ALARMS, {"query": "missed"})
    if "snooze" in tags and tags & {"ask", "time_left"} and not sentence.unknown():
        return Command(Intent.GET_ALARMS, {"query": "time_left", "next": True})
    if tags & others:
        return None
    when = read_when(sentence, now.date())
    longer = when.duration or when.shift or tags & {"doze", "later", "postpone"}
    longer = longer or ("hour" in tags and tags & {"more", "again"})
    if tags & {"again", "postpone", "doze"}:
        tags -= {"set", "on"}
    slots: Slots = {}
    if "snooze" in tags and not tags & {"delete", "cancel", "off", "stop"}:
        intent = Intent.SNOOZE_ALARM
    elif "snooze" in tags:
        intent = Intent.STOP_ALARM
    elif ringing and tags & {"stop", "off", "cancel", "awake"} and not when.said:
        intent = Intent.STOP_ALARM
        slots = {"all": True} if "all" in tags else {}
    elif ringing and longer and not tags & {"cancel", "on", "set", "place", "all"}:
        intent = Intent.SNOOZE_ALARM
    else:
        return None
    if intent is Intent.STOP_ALARM and tags & {"place", "all"} and "off" in tags:
        # "Turn off the bedroom" is about the lights.
        return None
    if "not" in tags:
        return Command(intent, {}, Problem.NEGATED)
    return (
        snooze_command(sentence, now, when, {})
        if intent is Intent.SNOOZE_ALARM
        else Command(intent, slots)
    )


def _tolerance(sentence: Sentence) -> int:
    """Return how many unknown words a sentence that names no alarm may hold."""
    verb = sentence.find("snooze")
    if verb is None:
        return sentence.context.ringing and sentence.find("more", "awake") is not None
    # "Snooze notifications" has an object of its own.
    if not sentence[verb + 1].tags and not sentence[verb + 1].opens_clause:
        return 0
    return 5 if sentence.context.ringing else int(sentence.find("mine", "definite") is None)


def snooze_command(sentence: Sentence, now: datetime, when: When, slots: Slots) -> Command:
    """Add the length of a snooze, which "snooze 10" gives in minutes."""
    seconds = when.duration or when.interval or when.shift
    for index, phrase in enumerate(sentence.phrases):
        if seconds:
            break
        before, after = sentence[index - 1], sentence[index + 1]
        if before.has("until") and when.clocks:
            present = now.hour * 3600 + now.minute * 60 + now.second
            readings = when.clocks[-1].readings(when.part)
            seconds = min(((m * 60 - present) % 86400 for m in readings), default=None)
        elif (before.has("snooze", "for", "more", "in") or after.has("more")) and not after.has(
            "half", "alarm"
        ):
            seconds = (phrase.tags.get("number", {}).get("number") or 0) * 60
            seconds *= not phrase.has("article", "position", "clock")
    if seconds and seconds > 0:
        slots = {key: slots[key] for key in slots if key != "times"} | {"duration": seconds}
    return Command(Intent.SNOOZE_ALARM, slots)

"""Read the answers to our questions."""

from dataclasses import replace
from datetime import datetime

from .choice import choose_by_time, is_unclear, move_days
from .command import Answer, Command, Intent, Problem, Slots
from .heard import Heard, change_command, set_command
from .places import read_places
from .second_thoughts import apply_second_thoughts
from .sentence import NOUNS, Sentence
from .times import read_when
from .when import When

_ELSEWHERE = {"foreign", "other_domain", "device", "ask", "count", "time_left", "remind", "control"}
_ORDERS = {"set", "add", "delete", "cancel", "off", "on", "stop", "skip", "change", "snooze"}


def read_answer(sentence: Sentence, pending: Command, now: datetime) -> Answer | None:
    """Return what the sentence answers, or None if it is about something else."""
    apply_second_thoughts(sentence)
    tags = sentence.tags()
    when = read_when(sentence, now.date())
    plain = not sentence.unknown() and not when.said and not tags & {*NOUNS, "position", "last"}
    if plain and tags & {"never_mind", "no", "not"}:
        return Answer(confirmed=False)
    if pending.problem is Problem.NO_TEXT:
        text = sentence.text.strip()
        return Answer(Command(pending.intent, pending.slots | {"text": text})) if text else None
    if plain and tags & {"cancel", "stop"} and "yes" not in tags and "all" not in tags:
        # After "Cancel all three?", "cancel" alone could mean either; no is the safe reading.
        return Answer(confirmed=False)
    if tags & _ELSEWHERE:
        return None
    if "yes" in tags and not when.said and not tags & {"no", "not", "position", "last"}:
        return Answer(confirmed=True) if not sentence.unknown() else None
    if (tags & _ORDERS and tags & NOUNS) or (pending.problem is None and "wake" in tags):
        return None
    if pending.problem is None:
        return _choice(sentence, when, now)
    if sentence.unknown() > bool(when.has_time) or not isinstance(pending.heard, Heard):
        return None
    if sentence.unknown() and tags & _ORDERS:
        return None
    command = _complete(sentence, pending, pending.heard, when, now)
    return Answer(command) if command else None


def _position(sentence: Sentence) -> int | None:
    if (index := sentence.find("position")) is not None and not sentence[index].has("hour"):
        return int(sentence[index].tags["position"]["nth"]) - 1
    return -1 if sentence.find("last") is not None else None


def _choice(sentence: Sentence, when: When, now: datetime) -> Answer | None:
    tags = sentence.tags()
    if "not" in tags:
        return None
    if (index := _position(sentence)) is not None and not sentence.unknown():
        return Answer(index=index)
    if len(sentence) == 1 and "all" in tags:
        # "Las dos" is both, though it is a time as well.
        return Answer(choice={"all": True})
    slots: Slots = {} if is_unclear(when) else choose_by_time(when, now)
    slots |= read_places(sentence, len(sentence), set())
    if label := sentence.known_label():
        slots["label"] = label
    elif sentence.unknown():
        if tags & _ORDERS or not tags & {"one", *NOUNS}:
            return None
        slots["label"] = sentence.quote(i for i in range(len(sentence)) if not sentence[i].tags)
    if not slots and tags & {"all", "next"}:
        slots["all" if "all" in tags else "next"] = True
    return Answer(choice=slots) if slots else None


def _complete(
    sentence: Sentence, pending: Command, heard: Heard, when: When, now: datetime
) -> Command | None:
    index, clocks = _position(sentence), heard.when.clocks
    if index is not None and index < len(clocks) and len(clocks) > 1:
        when = When(clocks=[clocks[index]])
    elif (half := sentence.value("half")) and clocks and not when.clocks:
        when.clocks = [replace(clock, half=half) for clock in clocks]
    if not when.said:
        return None
    if pending.intent not in (Intent.SET_ALARM, Intent.CHANGE_ALARM):
        if is_unclear(when):
            return pending
        return Command(pending.intent, heard.kept | choose_by_time(when, now))
    if "not" in sentence.tags() or (pending.problem is Problem.NEGATED and not when.has_time):
        return replace(pending, problem=Problem.NEGATED)
    merged = replace(heard, when=merge(heard.when, when))
    return (set_command if pending.intent is Intent.SET_ALARM else change_command)(merged, now)


def merge(old: When, new: When) -> When:
    """Keep from the request whatever the answer does not speak of."""
    if new.duration is not None:
        return new
    merged = replace(new)
    if not new.has_time:
        merged.clocks, merged.shift = old.clocks, new.shift or old.shift
        merged.unclear |= old.unclear or old.bounded
        merged.other_zone |= old.other_zone
        if new.part:
            merged.clocks = [replace(clock, half=None) for clock in old.clocks]
    if not new.part and not any(clock.half or clock.exact for clock in new.clocks):
        merged.part = old.part
    if not new.has_day and not new.interval:
        move_days(replace(old), merged)
        merged.unsupported |= old.unsupported
    return merged

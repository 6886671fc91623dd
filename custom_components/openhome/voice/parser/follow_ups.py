"""Read a sentence that takes back, puts right or adds to the request before it."""

from dataclasses import replace
from datetime import datetime
from itertools import pairwise

from .answers import merge
from .choice import choose_by_time, is_unclear, move_days
from .command import Command, Intent, Slots, Topic
from .heard import Heard, change_command, set_command
from .places import PLACE_TAGS
from .reader import DAY_TAGS, SMALL, TIME_TAGS
from .second_thoughts import apply_second_thoughts
from .sentence import SUBJECTS, Sentence
from .times import read_when
from .when import When

_NOT_ABOUT_IT = {*SUBJECTS, *PLACE_TAGS, "foreign", "other_domain", "device", "control", "ask"}
_NOT_ABOUT_IT |= {"count", "time_left", "timer", "note", "notes", "metric"}
_REVISING = {"no", "correct", "instead", "change", "postpone", "advance", "earlier", "later", "set"}
_SILENCING = {"skip", "pause", "off", "cancel", "delete"}
_PLAIN = {*_REVISING, *_SILENCING, *TIME_TAGS, *SMALL, "half", "unit", "number", "repeating"}
_PLAIN |= {"polite", "yes", "not", "except", "and", "clause", "too", "new", "again", "never_mind"}
_PLAIN |= {"undo", "sooner", "back", "last", "one", "want", "that"}
_SCOPE = ("date", "end_date", "days", "on_days", "from_date", "next", "next_only")


def parse_undo(sentence: Sentence) -> Command | None:
    """Return the command for "undo that", while there is something to undo."""
    tags = sentence.tags()
    if "undo" not in tags or tags & {"not", "all", "clock", *DAY_TAGS}:
        return None
    return Command(Intent.UNDO) if _is_about_it(sentence) and sentence.context.can_undo() else None


def read_follow_up(sentence: Sentence, topic: Topic, now: datetime) -> Command | None:
    """Return the command, if the sentence is about the topic and every word of it is known."""
    revising = bool(sentence.tags() & _REVISING)
    apply_second_thoughts(sentence)
    tags, when = sentence.tags(), read_when(sentence, now.date())
    if not _is_about_it(sentence) or sentence.context.ringing:
        return None
    if not when.said:
        return None if tags & {"not", "all"} else _take_back(tags, topic)
    if topic.alarm_id is None or is_unclear(when):
        return None
    ids: Slots = {"ids": [topic.alarm_id]}
    adds = "no" not in tags and bool(tags & {"too", "new", "again"} or sentence[0].has("and"))
    earlier = topic.command
    skips = (
        earlier.intent in (Intent.SKIP_ALARM, Intent.CANCEL_ALARM) and "undo" not in earlier.slots
    )
    if tags & {"not", "except"}:
        # "Not on weekends, though."
        days = choose_by_time(When(days=when.days | when.excepted), now).get("days")
        plain = days and topic.repeats and not (when.has_time or when.dates or when.weekdays)
        return Command(Intent.SKIP_ALARM, ids | {"on_days": days}) if plain else None
    if tags & _SILENCING or (adds and skips and not tags & {"on", "resume", "want"}):
        slots = choose_by_time(when, now)
        plain = "date" in slots and not (when.has_time or when.starts or when.until)
        return Command(Intent.SKIP_ALARM, ids | slots) if plain else None
    if adds and isinstance(earlier.heard, Heard) and earlier.intent is Intent.SET_ALARM:
        return set_command(replace(earlier.heard, when=merge(earlier.heard.when, when)), now)
    if adds or skips or not revising:
        return None
    return _revise(tags, when, topic, now)


def _is_about_it(sentence: Sentence) -> bool:
    """Return whether it names no thing of its own, as "set the heating to 19" does."""
    plain = all(phrase.has(*_PLAIN) for phrase in sentence.phrases)
    # "The speaker" is known to us, though it means nothing.
    nouns = (noun for before, noun in pairwise(sentence.phrases) if before.has("definite", "mine"))
    plain &= not any(noun.has("filler") and not noun.has("one", "correct") for noun in nouns)
    return plain and not sentence.tags() & _NOT_ABOUT_IT


def _take_back(tags: set[str], topic: Topic) -> Command | None:
    """Read "cancel that", which after a question is about the alarm that was told of."""
    made = topic.command.intent in (Intent.SET_ALARM, Intent.ADD_NOTE)
    if topic.changed and (tags & {"cancel", "never_mind"} or (made and "delete" in tags)):
        return Command(Intent.UNDO)
    if topic.alarm_id and tags & {"cancel", "delete"} and tags & {"definite", "filler"}:
        return Command(Intent.CANCEL_ALARM, {"ids": [topic.alarm_id]} | _scope(topic))
    return None


def _revise(tags: set[str], when: When, topic: Topic, now: datetime) -> Command | None:
    """Read "no, 7:30", which is for the same rings as the request before."""
    scope = _scope(topic)
    if topic.repeats and (when.dates or when.weekdays or when.span) and not when.repeats:
        if not (when.clocks or when.shift) or (scope and topic.changed):
            return None
        move_days(when, rings := When())
        scope = choose_by_time(rings, now)
    if "only" in tags:
        scope["next_only"] = True
    moves = tags & {"postpone", "advance"}
    sign = 0 if not moves else -1 if tags & {"advance", "sooner"} else 1
    return change_command(Heard(when, {"ids": [topic.alarm_id]} | scope, sign=sign), now)


def _scope(topic: Topic) -> Slots:
    """Return the slots that named some rings of a repeating alarm."""
    slots = topic.command.slots
    if topic.command.intent is Intent.SET_ALARM or not topic.repeats:
        return {}
    return {name: slots[name] for name in _SCOPE if name in slots}

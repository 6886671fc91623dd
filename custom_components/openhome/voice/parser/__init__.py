"""The sentence parser: pure, with `now` passed in and every word taken from a language file.

language_for(code) -> str | None
    Our language for a request's, such as "de" for "de-CH"; None if we lack it. Does no I/O.
load_language(code) -> Language
    Blocking, and cached. Takes the request's own code, so that a region's habits apply ("en-GB"
    puts the day before the month), and raises KeyError for a language that we lack.
Language.keywords: tuple[str, ...]
    Lower-case stems. With a default `Context`, every sentence that we take holds one of them
    somewhere, perhaps inside a longer word ("alarms", "Sechs-Uhr-Wecker"). `Language.mentions`
    is that test. Not covered, so to be routed here by other means: sentences that name one of
    `Context.devkits`, bare sentences while `ringing` or `direct`, and answers.
parse(text, language, now, context) -> Command | None
    None means that the sentence is not ours. `now` is aware, in the house's time zone.
parse_answer(text, pending, language, now, context) -> Answer | None
    `pending` is the command that made us ask. If it has a problem, the answer is worked into it;
    otherwise the answer is a yes, a no or a choice. None means that the text is no answer, and
    should go to `parse` like any other.
parse_follow_up(text, topic, language, now, context) -> Command | None
    For the sentence after a request of ours. It needs no keyword.
"""

from datetime import datetime

from .alarms import parse_alarms
from .answers import read_answer
from .command import (
    MAX_LENGTH,
    METRICS,
    PARTS,
    WEEKDAYS,
    Answer,
    Command,
    Context,
    Intent,
    Problem,
    Slots,
    Topic,
)
from .follow_ups import parse_undo, read_follow_up
from .language import LANGUAGES, Language, language_for, load_language
from .notes import parse_notes
from .readings import parse_readings
from .sentence import Sentence

__all__ = [
    "LANGUAGES",
    "MAX_LENGTH",
    "METRICS",
    "PARTS",
    "WEEKDAYS",
    "Answer",
    "Command",
    "Context",
    "Intent",
    "Language",
    "Problem",
    "Slots",
    "Topic",
    "language_for",
    "load_language",
    "parse",
    "parse_answer",
    "parse_follow_up",
]


def parse(text: str, language: Language, now: datetime, context: Context) -> Command | None:
    """Return what a sentence asks of us, or None if it is not ours."""
    if len(text) > MAX_LENGTH:
        return None
    if language.mentions(text) or context.ringing or context.direct:
        sentence = Sentence(text, language, context)
        return (
            parse_undo(sentence)
            or parse_notes(sentence)
            or parse_readings(sentence)
            or parse_alarms(sentence, now)
        )
    return parse_readings(Sentence(text, language, context)) if context.devkits else None


def parse_answer(
    text: str, pending: Command, language: Language, now: datetime, context: Context
) -> Answer | None:
    """Return what a sentence answers to our question about `pending`, or None if nothing."""
    if len(text) > MAX_LENGTH:
        return None
    return read_answer(Sentence(text, language, context), pending, now)


def parse_follow_up(
    text: str, topic: Topic, language: Language, now: datetime, context: Context
) -> Command | None:
    """Return what a sentence asks about the request before it, or None if nothing."""
    if len(text) > MAX_LENGTH:
        return None
    return read_follow_up(Sentence(text, language, context), topic, now)

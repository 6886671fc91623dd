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
"""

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
)

__all__ = [
    "MAX_LENGTH",
    "METRICS",
    "PARTS",
    "WEEKDAYS",
    "Answer",
    "Command",
    "Context",
    "Intent",
    "Problem",
    "Slots",
]

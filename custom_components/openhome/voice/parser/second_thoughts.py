"""Apply the corrections within a sentence: "at 7, no, 8" and "on Friday, not tomorrow"."""

from .reader import SMALL
from .sentence import Sentence

_TIMES = ("clock", "hour")
_SINGLE_DAYS = ("day", "date", "weekday", "tomorrow_or_morning")
_REPEATS = ("days", "weekdays", "interval", "every", "repeating")
_LEADS = ("at", "for", "to", "on_day")
_BETWEEN = (*SMALL, "polite", "no", "correct", "half", "not")


def apply_second_thoughts(sentence: Sentence) -> None:
    """Drop what was taken back. Only phrases that stand side by side are compared."""
    dropped: set[int] = set()
    for index, phrase in enumerate(sentence.phrases):
        if not phrase.has("no", "correct", "not") or phrase.has(*_TIMES):
            continue
        before, after = _neighbour(sentence, index, -1), _neighbour(sentence, index, 1)
        if before is None or after is None:
            continue
        kinds = [kind for kind in (_TIMES, _SINGLE_DAYS) if sentence[after].has(*kind)]
        negates = phrase.has("not") and not phrase.has("no")
        repeats = sentence.find(*_REPEATS, end=index) is not None
        if phrase.has("not") and repeats and sentence[after].has(*_SINGLE_DAYS, *_REPEATS):
            # "On weekdays, not Friday."
            phrase.tags = {"except": {"value": ""}}
            continue
        if not any(sentence[before].has(*kind) for kind in kinds):
            continue
        if negates:
            dropped.update(range(index, after + 1 + sentence[after + 1].has("half")))
        elif phrase.has("correct") or not phrase.has("not") or "," in sentence[index + 1].gap:
            # "At 7, no, at 8" has its preposition twice.
            keeps_lead = sentence[after - 1].has(*_LEADS) and not sentence[before - 1].has(*_LEADS)
            dropped.update(range(before, after - keeps_lead))
    sentence.drop(dropped)


def _neighbour(sentence: Sentence, index: int, step: int) -> int | None:
    """Return the nearest time or day, if nothing but small words stands between."""
    for at in range(index + step, index + 5 * step, step):
        if sentence[at].has(*_TIMES, *_SINGLE_DAYS, "days", "weekdays", "interval", "unit", "part"):
            return at
        if not sentence[at].has(*_BETWEEN):
            break
    return None

"""Find what a request says, and its command does not account for."""

from .command import Command, Intent, Problem
from .places import PLACE_TAGS, roused
from .reader import DAY_TAGS
from .request import Request
from .sentence import Sentence
from .when import DAY

_MEANINGFUL = (*DAY_TAGS, *PLACE_TAGS, "duration", "interval", "except", "until")
_ECHOED = 8
_KINDS_OF_ORDER = (
    ("set", "add", "wake", "remind"),
    ("change", "postpone", "advance", "rename"),
    ("skip", "pause", "delete", "cancel", "off"),
)


def left_over(request: Request, intent: Intent) -> int | None:
    """Return the index of the first phrase that would be dropped in silence."""
    sentence = request.sentence
    for index in range(request.body):
        phrase = sentence[index]
        unused = index not in request.when.used and phrase.has(*_MEANINGFUL)
        if intent is Intent.SET_ALARM and _is_unhandled(request, index):
            return index
        if _is_that_day(request, index) or _is_another_person(request, index):
            return index - 1
        if unused and not _is_harmless(sentence, index):
            return index
    # "Cancel my 7 am alarm and set one for 8" is one change.
    replaces = intent is Intent.CHANGE_ALARM and request.first("delete", "cancel") < request.subject
    return None if replaces else _second_order(request)


def left_over_command(intent: Intent, sentence: Sentence, index: int) -> Command:
    """Return the command that changes nothing, and quotes the sentence from that phrase on."""
    words = sentence.quote(range(index, min(index + _ECHOED, len(sentence))))
    return Command(intent, {"words": words}, Problem.LEFT_OVER)


def second_request(sentence: Sentence, subject: int) -> int | None:
    """Return where "..., and make a note" or "..., then wake me at 6" begins."""
    for index in range(subject + 1, len(sentence)):
        if not _is_joined(sentence, index):
            continue
        timed = [
            sentence.find("clock", "hour", "duration", start=start, end=end) is not None
            for start, end in ((0, index), (index, None))
        ]
        phrase = sentence[index]
        # "Remind me at 9 to call the bank and at 5 to fetch the suit."
        if phrase.has("at") and sentence[index + 1].has("clock", "hour") and all(timed):
            return index
        if (phrase.has("add_note") and not phrase.has("weak", "remind")) or (
            phrase.has("wake", "remind") and all(timed)
        ):
            return index
    return None


def _is_unhandled(request: Request, index: int) -> bool:
    """Return whether a new alarm is to be "on my phone", or to ring "ten minutes later again"."""
    sentence = request.sentence
    if sentence[index].has("again") and request.when.shift and request.when.clocks:
        return True
    return sentence[index].has("unhandled") and index > request.subject + 1


def _is_that_day(request: Request, index: int) -> bool:
    """Return whether it says "that day", and not which day that is."""
    sentence, when = request.sentence, request.when
    is_day = sentence[index].tags.get("unit", {}).get("unit", 0) >= DAY and index not in when.used
    return is_day and sentence[index - 1].has("definite") and not when.has_day


def _is_another_person(request: Request, index: int) -> bool:
    """Return whether it is the second in "wake me and Mia" or "my alarm and Mia's"."""
    sentence = request.sentence
    first = roused(sentence, request.subject) or request.subject
    if index != first + 2 or not sentence[first + 1].has("and"):
        return False
    return first > request.subject or (not sentence[index].tags and bool(sentence[index + 1].tags))


def _is_harmless(sentence: Sentence, index: int) -> bool:
    """Tell the "2nd" of "my 2nd alarm" from a day, and "but" as a mere link from an exception."""
    phrase = sentence[index]
    if phrase.has("clock", "position", "article", "one", "filler", "polite", "weak"):
        return True
    if phrase.has("except", "until"):
        return sentence.find(*_MEANINGFUL, "clock", start=index + 1) is None
    return "month" in phrase.tags.get("span", ()) and not sentence.unknown(index - 2, index)


def _second_order(request: Request) -> int | None:
    """Return where "skip it and set another" turns to its second verb."""
    sentence, first = request.sentence, None
    for index, phrase in enumerate(sentence.phrases[: request.body]):
        kinds = {kind for kind in _KINDS_OF_ORDER if phrase.has(*kind)}
        if not kinds or phrase.has("rings", "filler"):
            continue
        if first and not kinds & first and index > request.subject and _is_joined(sentence, index):
            return index
        first = first or kinds
    return None


def _is_joined(sentence: Sentence, index: int) -> bool:
    """Return whether a phrase comes straight after "and" or "then"."""
    while sentence[index - 1].has("polite", "filler", "set") and not sentence[index - 1].has(
        "clause"
    ):
        index -= 1
    return sentence[index - 1].has("clause")

"""Decide from its cue words whether a sentence is about our alarms, and what it asks for."""

from dataclasses import dataclass
from datetime import datetime

from .command import Intent
from .sentence import DETERMINERS, NOUNS, SUBJECTS, Sentence
from .times import read_when
from .when import When
from .wording import find_body

_QUESTIONS = ("ask", "count", "time_left", "missed")
_ENDING = ("delete", "cancel", "off", "stop")
_ACTIONS = (*_ENDING, "skip", "unskip", "change", "rename", "snooze", "pause", "resume")
_ACTIONS += ("postpone", "advance")
VERBS = (*_ACTIONS, *_QUESTIONS, "set", "on", "repeat", "add")


@dataclass(slots=True)
class Request:
    """A sentence about alarms, split into our words and the user's own."""

    sentence: Sentence
    subject: int
    """The phrase that makes it ours: "alarm", "wake me"."""
    body: int
    """Where the user's own text begins. Cue words in it mean nothing."""
    tags: set[str]
    when: When

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def first(self, *tags: str) -> int:
        """Return the index of the first such cue, or one past the end."""
        index = self.sentence.find(*tags, end=self.body)
        return len(self.sentence) if index is None else index

    @property
    def determiners(self) -> set[str]:
        """Return the tags of the "a", "the" or "my" that belongs to the subject."""
        for index in range(self.subject, max(self.subject - 5, -1), -1):
            phrase = self.sentence[index]
            if found := phrase.tags.keys() & DETERMINERS:
                return found
            if phrase.has(*VERBS):
                break
        return set()

    @property
    def existing(self) -> bool:
        """Whether the subject is spoken of as one that exists already."""
        return bool(self.determiners - {"article"}) or self.has("all")


def read_request(sentence: Sentence, now: datetime) -> Request | None:
    """Return the request, or None if no word in the sentence speaks of alarms."""
    subject = sentence.find(*SUBJECTS)
    if subject is None:
        return None
    noun = sentence.find(*NOUNS, "remind", start=subject)
    if noun is not None and sentence[subject].has("rise", "alert"):
        subject = noun
    body = find_body(sentence, subject)
    tags = sentence.tags(0, body)
    if sentence.language.verb_final and tags.isdisjoint((*VERBS, "remind", "wake")):
        for last in sentence.trim(range(body, len(sentence)), ("polite",))[-1:]:
            tags |= sentence[last].tags.keys() & VERBS
    return Request(sentence, subject, body, tags, read_when(sentence, now.date(), body=body))


def is_ours(request: Request) -> bool:
    """Rule out other kinds of alarm, other domains, and passing mentions."""
    sentence, subject, when = request.sentence, request.subject, request.when
    phrase = sentence[subject]
    if request.has("foreign") or sentence.find("other_domain", end=subject) is not None:
        return False
    if any(p.has("device") and not p.has(*NOUNS) for p in sentence.phrases[: request.body]):
        return False
    if phrase.has("remind"):
        return bool(when.said) or not sentence[request.body - 1].has("ask", "count")
    if phrase.has("wake"):
        return when.said or not sentence.unknown()
    if not phrase.has(*NOUNS):
        return _is_wish_to_rise(request)
    if when.said:
        return True
    if not sentence[subject + 1].tags and request.has("on", "off") and phrase.has("alarm"):
        # "Turn on the alarm clock radio" names a device.
        return False
    if _may_be_the_panel(request):
        return False
    return request.has(*VERBS, "want") or sentence.unknown(0, request.body) <= 2


def _is_wish_to_rise(request: Request) -> bool:
    """Judge "I have to get up at 6" and "alert me at 5", which name no alarm."""
    sentence, subject, when = request.sentence, request.subject, request.when
    if sentence[subject].has("alert"):
        # "Alert me in ten minutes" is one of Home Assistant's timer sentences.
        return bool(when.clocks) and sentence.unknown(0, request.body) <= 1
    if request.has(*_QUESTIONS):
        return not sentence.unknown()
    wished = request.has("want", "set") or sentence.tags(0, subject) <= {"polite"}
    acts = request.has(*_ACTIONS, "on")
    return when.has_time and wished and not acts and sentence.unknown(0, subject) <= 1


def _may_be_the_panel(request: Request) -> bool:
    context = request.sentence.context
    return (
        context.security_panel
        and not context.ringing
        and request.sentence[request.subject].has("may_be_security")
        and not request.determiners & {"article", "mine"}
        and not request.has("next", "snooze", "skip", "delete", "count", "time_left", "clock_word")
        and request.body == len(request.sentence)
    )


def is_negated(request: Request) -> bool:
    """Tell "don't set an alarm" from "wake me at 7, I don't want to be late"."""
    sentence = request.sentence
    for index, phrase in enumerate(sentence.phrases):
        if not phrase.has("not") or index in request.when.used:
            continue
        if index < request.subject:
            if not any(p.opens_clause for p in sentence.phrases[index + 1 : request.subject + 1]):
                return True
        elif index < request.body and not sentence.unknown(index):
            return True
    return False


def decide(request: Request) -> Intent:
    """Return what the request asks for."""
    if _asks(request):
        return Intent.GET_ALARMS
    when = request.when
    if _declines(request):
        if request.has("wake", "rise") and not request.has(*NOUNS) and not when.days:
            return Intent.SKIP_ALARM
        return Intent.CANCEL_ALARM
    if _snoozes(request):
        return Intent.SNOOZE_ALARM
    if request.has("remind") and request.first("remind") < request.first(*_ACTIONS):
        return Intent.SET_ALARM
    if request.has("skip", "unskip", "pause", "snooze") and not request.has("set"):
        return Intent.SKIP_ALARM
    if _changes(request):
        return Intent.CHANGE_ALARM
    if request.has(*_ENDING) and not _creates(request):
        return _ending(request)
    return Intent.SET_ALARM


def _creates(request: Request) -> bool:
    """Return whether "set an alarm" comes first, so that later cues are only part of its name."""
    verb = request.first("set", "add", "want")
    indefinite = "article" in request.determiners or request.has("new")
    return indefinite and verb < request.subject < request.first(*_ACTIONS)


def _asks(request: Request) -> bool:
    sentence, when = request.sentence, request.when
    question, end = request.first(*_QUESTIONS), len(sentence)
    if request.has("remind"):
        about_alarms = sentence.find("alarms", "reminders", start=request.body) is not None
        if about_alarms and not when.has_time and not sentence.unknown():
            return True
        return question < request.subject and not sentence.unknown(question, request.subject)
    if question < request.first(*_ACTIONS):
        ordered = request.first("set", "add", "on", "wake")
        if question < ordered:
            # "When I get home set an alarm" and "what about an alarm at 7" are orders.
            return not (ordered < request.subject and _creates(request) and when.has_time)
        if not when.said and not _creates(request):
            return True
    if question < end or request.has(*_ACTIONS, "on", "add", "repeat", "new", "wake", "none"):
        return request.has(*_QUESTIONS) and not request.has(*_ACTIONS, "set", "wake", "add", "on")
    if when.has_time or when.interval or request.has("not", "rise"):
        return False
    if request.has("set"):
        return request.first("mine") < request.first("set") < request.subject
    listed = request.has("alarms", "reminders", "next")
    return listed or ("mine" in request.determiners and not request.has("want"))


def _declines(request: Request) -> bool:
    """Return whether it says "no alarm tomorrow", "I don't need it" or "don't wake me"."""
    if request.has(*_ACTIONS, "set", "add", "on"):
        return False
    if request.sentence[request.subject - 1].has("none"):
        return True
    return request.has("want", "wake", "remind", "rings") and is_negated(request)


def _snoozes(request: Request) -> bool:
    when = request.when
    if request.has("snooze"):
        new_alarm = request.has("set", "add", "wake") and bool(when.clocks)
        return not (new_alarm or _creates(request) or when.until or request.has("delete", "cancel"))
    if request.has("pause"):
        return not (when.has_day or when.until or when.lasting)
    if not request.sentence.context.ringing or when.clocks or when.has_day:
        return False
    if request.has("wake", "remind") and request.body == len(request.sentence):
        return request.has("again", "later", "more")
    return request.has("postpone", "more", "doze") and not request.has("set", "add")


def _changes(request: Request) -> bool:
    sentence, when = request.sentence, request.when
    if _creates(request):
        return False
    if request.has("change", "rename", "postpone", "advance", "resume", "instead"):
        return request.first("change", "rename", "postpone", "advance", "resume", "instead") < (
            request.first("delete", "cancel", "off")
        ) or not request.has("delete", "cancel", "off")
    if request.has(*_ENDING):
        return False
    if request.has("repeat") and request.first("repeat") < request.first("set", "add", "wake"):
        return request.existing or not when.clocks
    if request.has("add") and when.duration and request.first("duration") < request.subject:
        return sentence.find("to", start=request.first("duration"), end=request.subject) is not None
    if when.shift and not when.clocks:
        return not sentence.unknown(request.first("duration"))
    if request.has("on") and request.existing:
        named = sentence.known_label() is not None or request.has("all")
        return named or (bool(when.days) and not when.clocks)
    if request.existing and len(when.clocks) == 2:
        return sentence[when.clocks[1].index - 1].has("to")
    return bool(when.shift) and request.existing and when.clocks[0].index < request.subject


def _ending(request: Request) -> Intent:
    when = request.when
    if when.until or (request.has("off", "stop") and when.lasting):
        return Intent.SKIP_ALARM
    if request.has("delete") or when.has_day or request.has("next"):
        return Intent.CANCEL_ALARM
    if request.sentence.context.ringing:
        plural = request.has("all", "alarms", "reminders")
        planned = when.clocks or plural or request.body < len(request.sentence)
        return Intent.CANCEL_ALARM if request.has("cancel") and planned else Intent.STOP_ALARM
    return Intent.STOP_ALARM if request.has("stop") and not when.said else Intent.CANCEL_ALARM

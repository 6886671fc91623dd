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
_EDITS = ("change", "rename", "postpone", "advance", "resume")
_ACTIONS = (*_ENDING, *_EDITS, "skip", "unskip", "snooze", "pause")
VERBS = (*_ACTIONS, *_QUESTIONS, "set", "on", "repeat", "add")
_NAMEABLE = tuple(set(VERBS) - {"set", "snooze", "repeat", "missed"})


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
    _free_names(sentence, subject)
    body = find_body(sentence, subject)
    tags = sentence.tags(0, body)
    if sentence.language.verb_final and tags.isdisjoint((*VERBS, "remind", "wake")):
        for last in sentence.trim(range(body, len(sentence)), ("polite",))[-1:]:
            tags |= sentence[last].tags.keys() & VERBS
    return Request(sentence, subject, body, tags, read_when(sentence, now.date(), body=body))


def _free_names(sentence: Sentence, subject: int) -> None:
    """Take the meaning from cue words that are part of a name: "my oil change reminder"."""
    sentence.forget(("other_domain",), subject)
    if sentence.find(*VERBS, "want", end=subject) is not None:
        first = subject
        while sentence[first - 1].has(*_NAMEABLE) or not sentence[first - 1].tags:
            first -= 1
        if sentence[first - 1].has(*DETERMINERS) and sentence.find(*VERBS, end=first) is not None:
            sentence.forget((*_NAMEABLE, "other_domain"), first, subject)
    if sentence.language.verb_final:
        return
    for index in range(subject + 1, len(sentence)):
        before, last = sentence[index - 1], index == len(sentence) - 1
        particle = sentence[index].has("off", "on", "resume") and last
        in_name = not before.tags or before.has(*DETERMINERS, "for")
        kept = particle or sentence[index].opens_clause or sentence[index].has("clock_word")
        if in_name and not kept:
            sentence.forget(_NAMEABLE, index, index + 1)


def is_ours(request: Request) -> bool:
    """Rule out other kinds of alarm, other domains, and passing mentions."""
    sentence, subject, when = request.sentence, request.subject, request.when
    phrase = sentence[subject]
    reminder = phrase.has("remind", "reminder", "reminders")
    if request.first("foreign") < (subject if reminder else len(sentence)):
        return False
    if _is_other_domain(request):
        return False
    if any(p.has("device") and not p.has(*NOUNS) for p in sentence.phrases[: request.body]):
        return False
    if _is_a_condition(request):
        return False
    if phrase.has("remind"):
        return when.said or not (sentence[subject + 1].has("recall") and sentence.unknown())
    if phrase.has("wake"):
        return True
    if not phrase.has(*NOUNS):
        return _is_wish_to_rise(request)
    if when.said:
        return True
    clock = phrase.has("alarm") and not phrase.has("may_be_security", "same_in_plural")
    if clock and not sentence[subject + 1].tags and request.has("on", "off"):
        # "Turn on the alarm clock radio" names a device.
        return False
    if _may_be_the_panel(request):
        return False
    plain = request.has(*VERBS, "want", "mine", "alarms") or reminder
    return plain or sentence.unknown(0, request.body) <= 2


def _is_other_domain(request: Request) -> bool:
    """Tell "play Wake Me Up" from "cancel movie alarm" and "I have to buy milk, remind me"."""
    sentence, subject = request.sentence, request.subject
    word = sentence.find("other_domain", end=subject)
    if word is None:
        return False
    if any(phrase.opens_clause for phrase in sentence.phrases[word + 1 : subject + 1]):
        return False
    verb = sentence.find("set", "add", *_ACTIONS, end=subject)
    if sentence[subject].has("remind", "reminder", "reminders"):
        return sentence.tags(0, word) <= {"polite"} and not sentence.unknown(0, word)
    if verb is None or sentence[word].has("timer"):
        return True
    return verb > word and not sentence.unknown(0, word) and "article" not in sentence.tags(0, word)


def _is_a_condition(request: Request) -> bool:
    """Return whether the alarm only says when: "open the blinds when my alarm rings"."""
    sentence = request.sentence
    link = sentence.find("condition", start=1, end=request.subject)
    if link is None or not sentence.unknown(0, link) or sentence[link].opens_clause:
        return False
    ordered = sentence.find("set", "add", "want", start=link, end=request.subject) is not None
    return not ordered and sentence[request.subject].has(*NOUNS) and link > 1


def _is_wish_to_rise(request: Request) -> bool:
    """Judge "I have to get up at 6" and "alert me at 5", which name no alarm."""
    sentence, subject, when = request.sentence, request.subject, request.when
    if sentence[subject].has("alert"):
        # "Alert me in ten minutes" is how people ask for a timer.
        plain = sentence.unknown(0, subject) <= 1 and not sentence.unknown(subject, request.body)
        return plain and bool(
            when.clocks or when.interval or (when.duration and request.has("set"))
        )
    if request.has(*_QUESTIONS):
        return not sentence.unknown()
    lead = [sentence[index] for index in range(subject) if index not in when.used]
    wished = request.has("want", "set") or all(phrase.has("polite") for phrase in lead)
    acts = request.has(*_ACTIONS, "on") or sentence[subject - 1].has("condition")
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
        if phrase.has("none") and index == request.subject - 1:
            return True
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
    if (
        request.has("snooze")
        and request.first("delete", "cancel") < request.first("snooze") < request.subject
    ):
        return Intent.STOP_ALARM
    if request.has("skip", "unskip", "pause") or (request.has("snooze") and when.until):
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
    sentence, action, clocks = request.sentence, request.first(*_ACTIONS), request.when.clocks
    particle = action >= len(sentence) - 1 or sentence[action].has("off", "snooze", "resume")
    indefinite |= not (request.existing or particle)
    # "Set the alarm for 6 and turn off the lights."
    apart = action < request.body and sentence[action - 1].has("and") and len(clocks) == 1
    return (indefinite or (apart and clocks[0].index < action)) and verb < request.subject < action


def _leads(request: Request, verb: int) -> bool:
    """Tell the order "..., set an alarm" from the question "did you set an alarm"."""
    return (
        not request.sentence[verb - 1].has("ask", "filler") or request.sentence[verb].opens_clause
    )


def _asks(request: Request) -> bool:
    sentence, when = request.sentence, request.when
    question, end = request.first(*_QUESTIONS), len(sentence)
    if request.has("remind"):
        about_alarms = sentence.find(*NOUNS, start=request.subject + 1) is not None
        acts = sentence.find("set", "add", "on", *_ACTIONS) is not None
        if about_alarms and not (when.has_time or acts or sentence.unknown()):
            return True
        return question < request.subject and not sentence.unknown(question, request.subject)
    if question < request.first(*_ACTIONS):
        ordered = request.first("set", "add", "on", "wake")
        if question < ordered:
            # "When I get home set an alarm" and "what about an alarm at 7" are orders.
            if ordered > request.subject:
                return True
            aside = sentence.unknown(question, ordered) and sentence[ordered - 1].has(
                "and", "polite"
            )
            return not (aside or (_creates(request) and when.has_time and _leads(request, ordered)))
        if not (when.said or _creates(request) or request.has("wake", "condition")):
            return True
    if question < end or request.has(*_ACTIONS, "on", "add", "repeat", "new", "wake", "none"):
        return request.has(*_QUESTIONS) and not request.has(*_ACTIONS, "set", "wake", "add", "on")
    return _implies_question(request)


def _implies_question(request: Request) -> bool:
    """Judge a sentence with no word of asking: "my alarms", "next alarm"."""
    sentence, when = request.sentence, request.when
    verbless = request.existing and not request.has("set", "want", "rings", "not")
    if verbless and when.clocks and when.clocks[-1].index < request.subject and sentence.unknown():
        # An unknown verb may stand before "the 7 am alarm", so do nothing to it.
        return True
    if when.has_time or when.interval or when.shift or request.has("not", "rise"):
        return False
    if request.has("set"):
        # "My set alarms", "alarms set for tomorrow", "alarm set for tomorrow?"
        verb = request.first("set")
        asked = request.has("alarms", "reminders", "mine") or sentence.text.rstrip().endswith("?")
        stated = verb > request.subject and asked and not request.has("want")
        return request.first("mine") < verb < request.subject or (
            stated and not sentence.language.verb_final
        )
    listed = request.has("alarms", "reminders", "next") or (
        request.existing and sentence.text.rstrip().endswith("?") and not request.has("want")
    )
    return listed or ("mine" in request.determiners and not request.has("want"))


def _declines(request: Request) -> bool:
    """Return whether it says "no alarm tomorrow", "I don't need it" or "don't wake me"."""
    if request.has(*_ACTIONS, "add", "on") or request.first("set") < request.first("rings"):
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
    if request.has("add") or "article" in request.determiners:
        return False
    pauses = bool(when.duration) and request.has("stop", "off", "repeat")
    return pauses or request.has("postpone", "more", "doze", "again")


def _changes(request: Request) -> bool:
    sentence, when = request.sentence, request.when
    if _creates(request):
        return False
    if request.has("rename", "postpone", "advance", "resume", "instead") or (
        request.has("change") and not request.has("off", "on")
    ):
        return request.first(*_EDITS, "instead") <= request.first("delete", "cancel", "off")
    if request.has(*_ENDING):
        # "Take ten minutes off my alarm"; "cancel my 7 am alarm and set it for 8".
        shortened = when.duration and request.first("duration") + 1 == request.first("off")
        again = len(when.clocks) == 2 and when.clocks[0].index < request.first("set") < len(
            sentence
        )
        return bool(shortened and request.first("off") < request.subject) or again
    if request.has("repeat") and request.first("repeat") < request.first("set", "add", "wake"):
        return request.existing or not (when.clocks or "article" in request.determiners)
    if request.has("add") and when.duration and request.first("duration") < request.subject:
        return sentence.find("to", start=request.first("duration"), end=request.subject) is not None
    settled = request.existing and all(clock.index < request.subject for clock in when.clocks)
    if settled:
        repeated = request.subject < request.first("repeat", "recurring") < len(sentence)
        moved = when.duration and sentence[request.first("duration") - 1].has("back", "sooner")
        vague = request.has("earlier", "later") and not when.said
        if repeated or moved or vague or (when.duration and request.has("more")):
            return True
    if when.shift and not when.clocks:
        return not sentence.unknown(request.first("duration"))
    if request.has("on") and settled:
        named = sentence.known_label() is not None or request.has("all")
        return named or (bool(when.days) and not when.clocks)
    if request.existing and len(when.clocks) == 2:
        first, second = when.clocks
        return second.after == "to" or first.index < request.subject < second.index
    return bool(when.shift) and request.existing and when.clocks[0].index < request.subject


def _ending(request: Request) -> Intent:
    when = request.when
    if when.until or (request.has("off", "stop") and when.lasting):
        return Intent.SKIP_ALARM
    if request.has("delete", "next", "remind") or when.has_day:
        return Intent.CANCEL_ALARM
    if request.sentence.context.ringing:
        plural = request.has("all", "alarms", "reminders")
        planned = when.clocks or plural or request.body < len(request.sentence)
        return Intent.CANCEL_ALARM if request.has("cancel") and planned else Intent.STOP_ALARM
    return Intent.STOP_ALARM if request.has("stop") and not when.said else Intent.CANCEL_ALARM

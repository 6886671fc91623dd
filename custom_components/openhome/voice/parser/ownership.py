"""Decide whether a sentence that speaks of alarms is meant for us."""

from .request import ACTIONS, QUESTIONS, VERBS, Request
from .sentence import NOUNS, SUBJECTS


def is_ours(request: Request) -> bool:
    """Rule out other kinds of alarm, other domains, and passing mentions."""
    sentence, subject, when = request.sentence, request.subject, request.when
    phrase = sentence[subject]
    reminder = phrase.has("remind", "reminder", "reminders")
    if request.first("foreign") < (subject if reminder else len(sentence)):
        return False
    if _is_other_domain(request):
        return False
    # A scene that is called "Wake up" has no claim on "wake up at 7".
    exempt = SUBJECTS if when.has_time else NOUNS
    if any(p.has("device") and not p.has(*exempt) for p in sentence.phrases[: request.body]):
        return False
    if _is_a_condition(request):
        return False
    if phrase.has("remind") and phrase.has("weak"):
        return when.said
    if phrase.has("remind"):
        return when.said or not (sentence[subject + 1].has("recall") and sentence.unknown())
    if phrase.has("wake"):
        # "Give me something to wake me up."
        return when.said or not (sentence[subject - 1].has("to") and sentence.unknown(0, subject))
    if not phrase.has(*NOUNS):
        return _is_wish_to_rise(request)
    if when.said:
        return True
    clock = phrase.has("alarm") and not phrase.has("may_be_security", "same_in_plural")
    if clock and not sentence[subject + 1].tags and request.has("on", "off"):
        # "Turn on the alarm clock radio" names a device.
        return False
    if _may_be_the_panel(request) or (not reminder and _has_another_object(request)):
        return False
    plain = request.has(*VERBS, "want", "mine", "alarms") or reminder
    return plain or sentence.unknown(0, request.body) <= 2


def _is_other_domain(request: Request) -> bool:
    """Tell "play Wake Me Up" from "cancel movie alarm" and "I have to buy milk, remind me"."""
    sentence, subject = request.sentence, request.subject
    word = sentence.find("other_domain", end=subject)
    if word is None:
        return False
    # "Schick Max eine Nachricht, dass ..." goes on with the same order.
    between = sentence.phrases[word + 1 : subject + 1]
    if any(p.opens_clause and not p.has("that", "definite", "other_domain") for p in between):
        return False
    verb = sentence.find("set", "add", *ACTIONS, end=subject)
    if sentence[subject].has("remind", "reminder", "reminders") and not sentence[word].has("timer"):
        return sentence.tags(0, word) <= {"polite"} and not sentence.unknown(0, word)
    if verb is None or sentence[word].has("timer"):
        return True
    if sentence[subject].has("wake") and not request.when.has_time:
        return True
    return verb > word and not sentence.unknown(0, word) and "article" not in sentence.tags(0, word)


def _is_a_condition(request: Request) -> bool:
    """Return whether the alarm only says when: "open the blinds when my alarm rings"."""
    sentence = request.sentence
    link = sentence.find("condition", start=1, end=request.subject)
    if link is None or not sentence.unknown(0, link) or sentence[link].opens_clause:
        return False
    verb = sentence.find("set", "add", "want", start=link, end=request.subject)
    ordered = verb is not None and not sentence[verb].has("rings")
    about_us = sentence[request.subject].has(*NOUNS) or link + 1 == request.subject
    return not ordered and about_us and link > 1


def _has_another_object(request: Request) -> bool:
    """Return whether the verb acts on something else: "allume la lumière à mon réveil"."""
    sentence, verb = request.sentence, request.first("set", "on", "off")
    return (
        sentence[verb + 1].has("definite")
        and not sentence[verb + 2].tags
        and verb + 3 < request.subject
        and sentence[verb + 3].has("at")
    )


def _is_wish_to_rise(request: Request) -> bool:
    """Judge "I have to get up at 6" and "alert me at 5", which name no alarm."""
    sentence, subject, when = request.sentence, request.subject, request.when
    if sentence[subject].has("alert"):
        # "Alert me in ten minutes" is how people ask for a timer.
        plain = not sentence.unknown(1, request.body) and not request.has("timer")
        plain &= not sentence[subject - 1].has("ask")
        timer = (when.duration or 0) < 3600 and request.body == len(sentence)
        return plain and bool(
            when.clocks or when.interval or (when.duration and (request.has("set") or not timer))
        )
    if request.has(*QUESTIONS):
        return not sentence.unknown()
    lead = [sentence[index] for index in range(subject) if index not in when.used]
    wished = request.has("want", "set") or all(phrase.has("polite") for phrase in lead)
    acts = request.has(*ACTIONS, "on") or request.first("condition") < subject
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

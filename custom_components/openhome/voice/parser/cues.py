"""Decide from its cue words what a request asks for."""

from .command import Intent
from .request import ACTIONS, EDITS, ENDING, QUESTIONS, Request, is_negated, says_none
from .sentence import NOUNS
from .when import DAY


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
    if request.has("remind") and request.first("remind") < request.first(*ACTIONS):
        return Intent.CHANGE_ALARM if request.has("instead") else Intent.SET_ALARM
    if (
        request.has("snooze")
        and request.first("delete", "cancel") < request.first("snooze") < request.subject
    ):
        return Intent.STOP_ALARM
    if request.has("skip") and request.sentence.context.ringing and not _is_ahead(request):
        return Intent.STOP_ALARM
    if request.has("skip", "unskip", "pause") or (request.has("snooze") and when.until):
        return Intent.SKIP_ALARM
    if _changes(request):
        return Intent.CHANGE_ALARM
    if request.has(*ENDING) and not _creates(request):
        return _ending(request)
    return Intent.SET_ALARM


def _is_ahead(request: Request) -> bool:
    """Return whether it speaks of a ring that is still to come."""
    return request.when.said or request.has("next", "unskip")


def _creates(request: Request) -> bool:
    """Return whether "set an alarm" comes first, so that later cues are only part of its name."""
    verb = request.first("set", "add", "want")
    indefinite = "article" in request.determiners or request.has("new")
    sentence, action, clocks = request.sentence, request.first(*ACTIONS), request.when.clocks
    if sentence.language.verb_final and not sentence.unknown():
        # In "ich möchte einen Wecker löschen" the wish is for the last verb.
        verb = request.first("set", "add") if action < len(sentence) else verb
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
    question, end = request.first(*QUESTIONS), len(sentence)
    if request.has("remind"):
        about_alarms = sentence.find(*NOUNS, start=request.subject + 1) is not None
        acts = sentence.find("set", "add", "on", *ACTIONS) is not None
        if about_alarms and not (when.has_time or acts or sentence.unknown()):
            return True
        return question < request.subject and not sentence.unknown(question, request.subject)
    if question < request.first(*ACTIONS):
        ordered = request.first("set", "add", "on", "wake")
        if question < ordered:
            # "When I get home set an alarm" and "what about an alarm at 7" are orders.
            if ordered > request.subject:
                joined = ordered < end and sentence[ordered - 1].has("and")
                return not (joined and when.clocks and when.clocks[0].index > ordered)
            aside = sentence.unknown(question, ordered) and (
                sentence[ordered - 1].has("and", "polite")
                or (
                    when.has_time
                    and (sentence[ordered].opens_clause or sentence[ordered].has("wake"))
                )
            )
            return not (aside or (_creates(request) and when.has_time and _leads(request, ordered)))
        if not (when.said or _creates(request) or request.has("wake", "condition")):
            return True
    if question < end or request.has(*ACTIONS, "on", "add", "repeat", "new", "wake", "none"):
        return request.has(*QUESTIONS) and not request.has(*ACTIONS, "set", "wake", "add", "on")
    return _implies_question(request)


def _implies_question(request: Request) -> bool:
    """Judge a sentence with no word of asking: "my alarms", "next alarm"."""
    sentence, when = request.sentence, request.when
    verbless = request.existing and not request.has("set", "want", "rings", "not")
    asked = sentence.text.rstrip().endswith("?")
    if verbless and asked and not request.has("polite"):
        return True
    if verbless and when.clocks and request.names(when.clocks[-1]) and sentence.unknown():
        # An unknown verb may stand before "the 7 am alarm", so do nothing to it.
        return True
    if when.has_time or when.interval or when.shift or request.has("not", "rise"):
        return False
    if request.has("set"):
        # "My set alarms", "alarms set for tomorrow", "alarm set for tomorrow?"
        verb = request.first("set")
        asked |= request.has("alarms", "reminders", "mine")
        stated = verb > request.subject and asked and not request.has("want")
        return request.first("mine") < verb < request.subject or (
            stated and not sentence.language.verb_final
        )
    listed = request.has("alarms", "reminders", "next") or (
        request.existing and asked and not request.has("want")
    )
    known = "mine" in request.determiners or (request.existing and request.has("reminder"))
    return listed or (known and not request.has("want"))


def _declines(request: Request) -> bool:
    """Return whether it says "no alarm tomorrow", "I don't need it" or "don't wake me"."""
    if request.has(*ACTIONS, "add", "on") or request.first("set") < request.first("rings"):
        return False
    if says_none(request):
        return True
    return request.has("want", "wake", "remind", "rings") and is_negated(request)


def _snoozes(request: Request) -> bool:
    when = request.when
    if request.has("snooze"):
        new_alarm = request.has("set", "add", "wake") and bool(when.clocks)
        return not (new_alarm or _creates(request) or when.until or request.has("delete", "cancel"))
    if request.has("pause"):
        return not (when.has_day or when.until or when.lasting)
    if not request.sentence.context.ringing or when.has_day or when.lasting:
        return False
    if request.has("postpone"):
        return all(request.names(clock) for clock in when.clocks)
    if when.clocks:
        return False
    if request.has("wake", "remind") and request.body == len(request.sentence):
        return request.has("again", "later", "more") or bool(when.duration and request.has("wake"))
    if request.has("add") or "article" in request.determiners:
        return False
    pauses = bool(when.duration) and request.has("stop", "off", "repeat", "skip")
    return pauses or request.has("more", "doze", "again")


def adds_to(request: Request) -> bool:
    """Return whether it says "add Saturday to my alarm" or "add milk to the shopping reminder"."""
    sentence, when = request.sentence, request.when
    verb = min(request.first("add"), request.subject)
    link = sentence.find("to", start=verb, end=request.subject)
    if link is None or when.duration or any(clock.index < link for clock in when.clocks):
        return False
    known = sentence[link + 1].has("mine", "definite") or sentence[link].has("definite")
    known &= link + 1 not in when.used or (bool(when.clocks) and request.existing)
    return known and sentence[request.subject].has("alarm", "reminder")


def _repeats_or_moves(request: Request) -> bool:
    sentence, when = request.sentence, request.when
    repeated = request.subject < request.first("repeat", "recurring") < len(sentence)
    moved = when.duration and request.has("back", "sooner", "add")
    moved = moved and not sentence[request.first("duration") - 1].has("in", "for")
    vague = request.has("earlier", "later") and not when.said
    return bool(repeated or moved or vague or (when.duration and request.has("more")))


def _retimes_by_name(request: Request) -> bool:
    """Return whether it says "make my flight alarm 5", and there is one of that name."""
    clocks = request.when.clocks
    if len(clocks) != 1 or not (request.existing and request.has("set")) or request.has("new"):
        return False
    lead = request.sentence[clocks[0].index - 1]
    return lead.has("to", "alarm") and request.sentence.known_label() is not None


def _changes(request: Request) -> bool:
    sentence, when = request.sentence, request.when
    if _creates(request):
        return False
    if request.has("rename", "postpone", "advance", "resume", "instead") or (
        request.has("change") and not request.has("off", "on")
    ):
        return request.first(*EDITS, "instead") <= request.first("delete", "cancel", "off")
    if request.has(*ENDING):
        # "Take ten minutes off my alarm"; "cancel my 7 am alarm and set it for 8".
        amount = request.first("duration")
        shortened = amount < request.subject and sentence[amount + 1].has("off", "from", "to")
        again = len(when.clocks) == 2 and when.clocks[0].index < request.first("set") < len(
            sentence
        )
        return bool(shortened and when.duration) or again
    if request.has("repeat") and request.first("repeat") < request.first("set", "add", "wake"):
        return request.existing or not (when.clocks or "article" in request.determiners)
    if adds_to(request) or (request.existing and request.has("back") and when.clocks):
        return True
    if request.has("add") and when.duration and request.first("duration") < request.subject:
        between = sentence.tags(request.first("duration"), request.subject)
        return bool(between & {"to", "about"})
    settled = request.existing and all(request.names(clock) for clock in when.clocks)
    if (settled and _repeats_or_moves(request)) or _retimes_by_name(request):
        return True
    if when.shift and not when.clocks:
        return not sentence.unknown(request.first("duration"))
    if request.has("on") and sentence[request.subject - 1].has("possessive") and not when.clocks:
        return True
    if request.has("on") and settled:
        named = sentence.known_label() is not None or request.has("all")
        named |= bool(when.clocks) and "mine" in request.determiners
        return named or (bool(when.days) and not when.clocks)
    if (
        request.existing
        and request.has(*NOUNS)
        and len(when.clocks) == 2
        and not 0 < (when.interval or 0) < DAY
    ):
        first, second = when.clocks
        if sentence.find("and", start=first.index, end=second.index) is not None:
            return False
        if first.index < sentence.clause(request.subject):
            return False
        return second.after == "to" or first.index < request.subject < second.index
    return bool(when.shift) and request.existing and request.names(when.clocks[0])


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

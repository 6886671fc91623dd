"""Make commands of sentences about alarms and reminders."""

from dataclasses import replace
from datetime import datetime

from .changes import read_change, usual_days
from .command import Command, Intent, Problem
from .cues import decide
from .existing import existing_command
from .heard import Heard, set_command
from .leftovers import left_over, left_over_command, second_request
from .ownership import is_ours
from .places import read_places, roused, unknown_place
from .request import Request, is_negated, read_request
from .ringing import bare_command
from .second_thoughts import apply_second_thoughts
from .sentence import NOUNS, SUBJECTS, Sentence
from .wording import body_text, is_aside, leading_text, loose_name

# Here the words for readings and notes are only the user's own.
_OTHER_TOPICS = {"metric", "reading_word", "processor", "how_is", "control", "weather", "private"}
_OTHER_TOPICS |= {"note", "notes", "noted", "add_note", "write", "into_notes", "other_list"}
_CHANGING = (Intent.SET_ALARM, Intent.CHANGE_ALARM, Intent.SKIP_ALARM, Intent.CANCEL_ALARM)


def parse_alarms(sentence: Sentence, now: datetime) -> Command | None:
    """Return the command, if the sentence is about our alarms."""
    if sentence.find(*SUBJECTS) is None and sentence.find("note", "notes") is not None:
        return None
    apply_second_thoughts(sentence)
    second = second_request(sentence, sentence.find(*SUBJECTS) or 0)
    sentence.forget(_OTHER_TOPICS)
    request = read_request(sentence, now)
    sleepy = request and sentence.context.ringing and sentence[request.subject].has("awake", "rise")
    if request is None or (sleepy and not request.when.clocks and not request.has("ask")):
        return bare_command(sentence, now)
    if not is_ours(request):
        return None
    if without := _from_to(request):
        again = Sentence(sentence.text, sentence.language, sentence.context, without)
        apply_second_thoughts(again)
        again.forget(_OTHER_TOPICS)
        request = read_request(again, now) or request
    request.sentence.forget(("other_domain",))
    intent = decide(request)
    if intent is Intent.SET_ALARM and (usual := usual_days(request, now)):
        intent, command = Intent.CHANGE_ALARM, read_change(request, now)
        command = replace(command, slots={"days": usual} | command.slots)
    elif intent is Intent.SET_ALARM:
        command = _set(request, now)
    elif intent is Intent.CHANGE_ALARM:
        command = read_change(request, now)
    else:
        command = existing_command(intent, request, now)
    ordered = intent is Intent.SET_ALARM or request.has(
        "delete", "cancel", "off", "stop", "skip", "snooze", "change", "postpone", "advance"
    )
    if ordered and intent is not Intent.GET_ALARMS and is_negated(request):
        return Command(intent, {}, Problem.NEGATED, command.heard)
    if intent in _CHANGING and not command.problem:
        index = left_over(request, intent) if second is None else second
        if index is not None:
            return left_over_command(intent, sentence if second else request.sentence, index)
    return command


def _from_to(request: Request) -> str | None:
    """Return the placeholder that took two things in a change for one, as in "5 to 6"."""
    sentence = request.sentence
    last_to = max((i for i, p in enumerate(sentence.phrases) if "to" in p.tags), default=-2)
    moves = request.has("change", "postpone", "advance")
    for index, phrase in enumerate(sentence.phrases):
        before = sentence[index - 1]
        both = "clock" in phrase.tags and "m" in phrase.tags.get("duration", ())
        if both and before.has("of") and sentence[index + 1].has("earlier", "later"):
            # "L'alarme de 7 heures 10 minutes plus tard."
            return "m"
        if index - 1 <= last_to:
            continue
        if "round" in phrase.tags.get("clock", ()) and (
            moves or before.has("from", "of") or (before.has(*NOUNS) and not request.has("set"))
        ):
            return "round"
        if "weekdays" in phrase.tags and request.has("change") and not request.when.clocks:
            return "weekday2"
    return None


def _set(request: Request, now: datetime) -> Command:
    sentence, subject, body, when = request.sentence, request.subject, request.body, request.when
    verb = request.first("set", "wake", "remind")
    ordered = [clock for clock in when.clocks if clock.index > verb]
    reason = max(when.clocks[0].index, sentence.clause(subject)) if when.clocks else 0
    if (ordered or when.duration) and sentence.unknown(0, reason):
        # In "I have a flight at 9, wake me at 6" the first time is only the reason.
        when.clocks = ordered if verb <= subject else when.clocks
    if (name := roused(sentence, subject)) is not None and body == name:
        body += 1 + sentence[name + 1].has("about", "that")
    kept = read_places(sentence, body, when.used)
    if name or (not kept and (name := unknown_place(sentence, subject, body, when.used))):
        when.used.add(name)
        kept.setdefault("place", sentence.quote([name]))
    reminder = request.has("remind") or sentence[subject].has("reminder", "reminders")
    text = body_text(sentence, body, when.used)
    if not text or (not reminder and is_aside(sentence, subject, body)):
        text = loose_name(sentence, subject, body, when.used)
    if reminder:
        kept["reminder"] = True
        text = text or leading_text(sentence, subject, when.used)
    if text:
        spoken = reminder and not sentence[body - 1].has("named")
        # A long aside is no name, and must not get the alarm refused for its length.
        if spoken or len(text) <= 100 or sentence[body - 1].has("named"):
            kept["message" if spoken else "label"] = text
    return set_command(Heard(when, kept, waking=request.has("wake", "rise", "waking")), now)

"""Make commands of sentences about alarms and reminders."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from .choice import change_to, choose_by_time, is_unclear, split_change
from .command import Command, Intent, Problem, Slots
from .cues import Request, decide, is_negated, is_ours, read_request
from .schedule import schedule
from .sentence import Sentence
from .times import read_when
from .when import When, later
from .wording import body_text, find_place, leading_text, loose_name


@dataclass(frozen=True, slots=True)
class Heard:
    """What an answer is worked into."""

    when: When
    kept: Slots
    """The slots that do not depend on the time."""
    waking: bool = False
    sign: int = 0


def parse_alarms(sentence: Sentence, now: datetime) -> Command | None:
    """Return the command, if the sentence is about our alarms."""
    request = read_request(sentence, now)
    if request is None or (sentence.context.ringing and sentence[request.subject].has("awake")):
        return _bare(sentence, now)
    if not is_ours(request):
        return None
    if _is_from_to(request):
        again = Sentence(sentence.text, sentence.language, sentence.context, without="round")
        request = read_request(again, now) or request
    intent = decide(request)
    if intent is Intent.SET_ALARM:
        command = _set(request, now)
    elif intent is Intent.CHANGE_ALARM:
        command = _change(request, now)
    else:
        command = _existing(intent, request, now)
    ordered = intent is Intent.SET_ALARM or request.has(
        "delete", "cancel", "off", "stop", "skip", "snooze", "change", "postpone", "advance"
    )
    if ordered and intent is not Intent.GET_ALARMS and is_negated(request):
        return Command(intent, {}, Problem.NEGATED, command.heard)
    return command


def set_command(heard: Heard, now: datetime) -> Command:
    """Return the command for a new alarm."""
    slots, problem = schedule(heard.when, now, waking=heard.waking)
    return Command(Intent.SET_ALARM, slots | heard.kept, problem, heard)


def change_command(heard: Heard, now: datetime) -> Command:
    """Return the command for a change."""
    slots, problem = change_to(heard.when, now, sign=heard.sign)
    if problem is Problem.NO_TIME and heard.kept.keys() & {"enabled", "new_label"}:
        problem = None
    return Command(Intent.CHANGE_ALARM, heard.kept | slots, problem, heard)


def _is_from_to(request: Request) -> bool:
    """Return whether "5 to 6" is two times, as in "change it from 5 to 6"."""
    sentence = request.sentence
    return any(
        "round" in phrase.tags.get("clock", ())
        and not sentence[index - 1].has("to")
        and (sentence[index - 1].has("from") or request.has("change"))
        and sentence.find("to", start=index + 1) is None
        for index, phrase in enumerate(sentence.phrases)
    )


def _bare(sentence: Sentence, now: datetime) -> Command | None:
    """Read a sentence that names no alarm, and so may hold no word that we do not know."""
    tags = sentence.tags()
    others = {"foreign", "other_domain", "device", "metric", "note", "notes", "ask", "count"}
    if sentence.unknown() > ("snooze" in tags and "duration" in tags):
        return None
    if "what_missed" in tags and not tags & others:
        return Command(Intent.GET_ALARMS, {"query": "missed"})
    if tags & others:
        return None
    when = read_when(sentence, now.date())
    ringing = sentence.context.ringing
    longer = bool(when.duration or when.shift) or bool(tags & {"doze", "later"})
    slots: Slots = {}
    if "snooze" in tags and not tags & {"delete", "cancel", "off", "stop"}:
        intent = Intent.SNOOZE_ALARM
    elif ringing and tags & {"stop", "off", "cancel", "awake"} and not when.said:
        intent = Intent.STOP_ALARM
        slots = {"all": True} if "all" in tags else {}
    elif ringing and longer and not tags & {"stop", "off", "cancel", "on", "pause", "set"}:
        intent = Intent.SNOOZE_ALARM
    else:
        return None
    if intent is Intent.STOP_ALARM and tags & {"place", "all"} and "off" in tags:
        # "Turn off the bedroom" is about the lights.
        return None
    if "not" in tags:
        return Command(intent, {}, Problem.NEGATED)
    return (
        _snooze(sentence, now, when, {})
        if intent is Intent.SNOOZE_ALARM
        else Command(intent, slots)
    )


def _snooze(sentence: Sentence, now: datetime, when: When, slots: Slots) -> Command:
    """Add the length of a snooze, which "snooze 10" gives in minutes."""
    seconds = when.duration or when.interval or when.shift
    for index, phrase in enumerate(sentence.phrases):
        if seconds:
            break
        before = sentence[index - 1]
        if before.has("until") and when.clocks:
            present = now.hour * 3600 + now.minute * 60 + now.second
            readings = when.clocks[-1].readings(when.part)
            seconds = min(((m * 60 - present) % 86400 for m in readings), default=None)
        elif before.has("snooze", "for", "more") and not sentence[index + 1].has("half", "alarm"):
            seconds = (phrase.tags.get("number", {}).get("number") or 0) * 60
            seconds *= not phrase.has("article", "position", "clock")
    if seconds and seconds > 0:
        slots = {key: slots[key] for key in slots if key != "times"} | {"duration": seconds}
    return Command(Intent.SNOOZE_ALARM, slots)


def _set(request: Request, now: datetime) -> Command:
    sentence, subject, body, when = request.sentence, request.subject, request.body, request.when
    kept: Slots = {}
    if place := find_place(sentence, body, when.used):
        kept["place"] = place
    reminder = request.has("remind") or sentence[subject].has("reminder", "reminders")
    text = body_text(sentence, body, when.used)
    if not text or (sentence[body - 1].has("because") and not reminder):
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


def _choose(request: Request, when: When, now: datetime, *, by_body: bool = True) -> Slots:
    sentence, subject, body = request.sentence, request.subject, request.body
    slots = choose_by_time(when, now)
    if place := find_place(sentence, body, when.used):
        slots["place"] = place
    label = body_text(sentence, body, when.used) if by_body else ""
    if sentence[body - 1].has("because"):
        label = ""
    label = label or loose_name(sentence, subject, body, when.used)
    if label := (sentence.known_label() if by_body else None) or label:
        slots["label"] = label
    alarms = request.has("alarm", "alarms", "wake", "rise")
    if alarms != request.has("reminder", "reminders", "remind"):
        slots["kind"] = "alarm" if alarms else "reminder"
    before = sentence.tags(max(0, subject - 2), subject)
    positions = [p.tags["position"]["nth"] for p in sentence.phrases[:subject] if p.has("position")]
    if "last" in before:
        slots["last"] = True
    elif "next" in before or positions == [1]:
        slots["next"] = True
    elif request.has("all") and request.first("all") not in when.used:
        slots["all"] = True
    elif sentence[subject].has("alarms", "reminders") and not sentence[subject].has("alarm"):
        slots["all"] = True
    return slots


def _existing(intent: Intent, request: Request, now: datetime) -> Command:
    """Return the command that asks about, skips, cancels, snoozes or stops alarms."""
    when = request.when
    slots = _choose(request, when, now)
    if intent is Intent.GET_ALARMS:
        return _query(request, slots)
    if intent is Intent.SNOOZE_ALARM:
        return _snooze(request.sentence, now, when, slots)
    if intent is Intent.SKIP_ALARM:
        if request.has("unskip"):
            slots["undo"] = True
        elif until := when.until or (later(now.date(), when.lasting) if when.lasting else None):
            inclusive = request.has("through")
            slots = {key: slots[key] for key in slots if key not in ("date", "end_date")}
            slots["until"] = (until + timedelta(inclusive)).isoformat()
    elif intent is Intent.CANCEL_ALARM and not request.has("delete", "cancel"):
        slots["off"] = True
    if intent is not Intent.STOP_ALARM and is_unclear(when):
        kept = {key: slots[key] for key in slots.keys() & {"kind", "off", "label", "place"}}
        return Command(intent, kept, Problem.UNCLEAR_TIME, Heard(When(), kept))
    return Command(intent, slots)


def _query(request: Request, slots: Slots) -> Command:
    query = next((tag for tag in ("missed", "time_left", "count") if request.has(tag)), None)
    if query is None:
        waking = not request.has("alarm", "alarms", "reminder", "reminders", "remind")
        query = "next" if "next" in slots or waking else "list"
    if request.when.bounded or request.when.unsupported:
        # The whole list answers "is there one before 6"; the alarms at 6 do not.
        slots = {key: slots[key] for key in slots if key not in ("times", "date")}
    if request.has("remind") and not request.sentence.unknown():
        slots = {key: slots[key] for key in slots if key not in ("label", "kind")}
    return Command(Intent.GET_ALARMS, slots | {"query": query})


def _change(request: Request, now: datetime) -> Command:
    sentence, subject, body = request.sentence, request.subject, request.body
    if request.has("rename"):
        marks = [i for i in range(subject, len(sentence)) if sentence[i].has("to", "as", "named")]
        start = marks[-1] + 1 if marks else subject + 1
        old = read_when(sentence, now.date(), end=start)
        head = Request(sentence, subject, start, request.tags, old)
        kept = _choose(head, old, now, by_body=False)
        if name := body_text(sentence, start, set()):
            kept["new_label"] = name
        return change_command(Heard(When(), kept), now)
    if request.has("on", "resume") and not request.has("change", "postpone", "advance"):
        kept = _choose(request, request.when, now) | {"enabled": True}
        return change_command(Heard(When(), kept), now)
    old, new = split_change(sentence, now, subject, body)
    amount = request.first("duration")
    if amount < subject:
        new.duration, new.shift = old.duration, old.shift
    kept = _choose(request, old, now)
    if request.has("only") and not new.days or "date" in kept:
        kept["next_only"] = True
    sign = -1 if request.has("advance", "earlier") else int(request.has("postpone", "add", "later"))
    if sentence[amount - 1].has("to", "in"):
        sign = 0
    elif not sign and sentence[amount - 1].has("by"):
        sign = 1
    if is_unclear(old):
        return Command(Intent.CHANGE_ALARM, {}, Problem.UNCLEAR_TIME)
    return change_command(Heard(new, kept, sign=sign), now)

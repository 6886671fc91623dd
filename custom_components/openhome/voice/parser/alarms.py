"""Make commands of sentences about alarms and reminders."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from .choice import change_to, choose_by_time, is_unclear, split_change
from .command import Command, Intent, Problem, Slots
from .cues import adds_to, decide
from .ownership import is_ours
from .request import Request, is_negated, read_request
from .schedule import schedule
from .sentence import DETERMINERS, NOUNS, SUBJECTS, Sentence
from .times import read_when
from .when import When, later
from .wording import body_text, find_place, is_aside, leading_text, loose_name

# Here the words for readings and notes are only the user's own.
_OTHER_TOPICS = {"metric", "reading_word", "processor", "how_is", "control", "weather", "private"}
_OTHER_TOPICS |= {"note", "notes", "noted", "add_note", "write", "into_notes", "other_list"}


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
    if sentence.find(*SUBJECTS) is None and sentence.find("note", "notes") is not None:
        return None
    sentence.forget(_OTHER_TOPICS)
    request = read_request(sentence, now)
    sleepy = request and sentence.context.ringing and sentence[request.subject].has("awake", "rise")
    if request is None or (sleepy and not request.when.clocks and not request.has("ask")):
        return _bare(sentence, now)
    if not is_ours(request):
        return None
    if without := _from_to(request):
        again = Sentence(sentence.text, sentence.language, sentence.context, without)
        again.forget(_OTHER_TOPICS)
        request = read_request(again, now) or request
    request.sentence.forget(("other_domain",))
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


def _bare(sentence: Sentence, now: datetime) -> Command | None:
    """Read a sentence that names no alarm, and so may hold no word that we do not know."""
    tags = sentence.tags()
    others = {"foreign", "other_domain", "device", "ask", "count"}
    ringing = sentence.context.ringing
    if sentence.unknown() > _tolerance(sentence):
        return None
    if "what_missed" in tags and not tags & others:
        return Command(Intent.GET_ALARMS, {"query": "missed"})
    if "snooze" in tags and tags & {"ask", "time_left"} and not sentence.unknown():
        return Command(Intent.GET_ALARMS, {"query": "time_left", "next": True})
    if tags & others:
        return None
    when = read_when(sentence, now.date())
    longer = when.duration or when.shift or tags & {"doze", "later", "postpone"}
    longer = longer or ("hour" in tags and tags & {"more", "again"})
    if tags & {"again", "postpone", "doze"}:
        tags -= {"set", "on"}
    slots: Slots = {}
    if "snooze" in tags and not tags & {"delete", "cancel", "off", "stop"}:
        intent = Intent.SNOOZE_ALARM
    elif "snooze" in tags:
        intent = Intent.STOP_ALARM
    elif ringing and tags & {"stop", "off", "cancel", "awake"} and not when.said:
        intent = Intent.STOP_ALARM
        slots = {"all": True} if "all" in tags else {}
    elif ringing and longer and not tags & {"cancel", "on", "set", "place", "all"}:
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


def _tolerance(sentence: Sentence) -> int:
    """Return how many unknown words a sentence that names no alarm may hold."""
    verb = sentence.find("snooze")
    if verb is None:
        return sentence.context.ringing and sentence.find("more", "awake") is not None
    # "Snooze notifications" has an object of its own.
    if not sentence[verb + 1].tags and not sentence[verb + 1].opens_clause:
        return 0
    return 5 if sentence.context.ringing else int(sentence.find("mine", "definite") is None)


def _snooze(sentence: Sentence, now: datetime, when: When, slots: Slots) -> Command:
    """Add the length of a snooze, which "snooze 10" gives in minutes."""
    seconds = when.duration or when.interval or when.shift
    for index, phrase in enumerate(sentence.phrases):
        if seconds:
            break
        before, after = sentence[index - 1], sentence[index + 1]
        if before.has("until") and when.clocks:
            present = now.hour * 3600 + now.minute * 60 + now.second
            readings = when.clocks[-1].readings(when.part)
            seconds = min(((m * 60 - present) % 86400 for m in readings), default=None)
        elif (before.has("snooze", "for", "more", "in") or after.has("more")) and not after.has(
            "half", "alarm"
        ):
            seconds = (phrase.tags.get("number", {}).get("number") or 0) * 60
            seconds *= not phrase.has("article", "position", "clock")
    if seconds and seconds > 0:
        slots = {key: slots[key] for key in slots if key != "times"} | {"duration": seconds}
    return Command(Intent.SNOOZE_ALARM, slots)


def _set(request: Request, now: datetime) -> Command:
    sentence, subject, body, when = request.sentence, request.subject, request.body, request.when
    verb = request.first("set", "wake", "remind")
    ordered = [clock for clock in when.clocks if clock.index > verb]
    reason = max(when.clocks[0].index, sentence.clause(subject)) if when.clocks else 0
    if (ordered or when.duration) and sentence.unknown(0, reason):
        # In "I have a flight at 9, wake me at 6" the first time is only the reason.
        when.clocks = ordered if verb <= subject else when.clocks
    kept: Slots = {}
    if place := find_place(sentence, body, when.used):
        kept["place"] = place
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


def _choose(request: Request, when: When, now: datetime, *, by_body: bool = True) -> Slots:
    sentence, subject, body = request.sentence, request.subject, request.body
    slots = choose_by_time(when, now)
    if place := find_place(sentence, body, when.used):
        slots["place"] = place
    start = body + sentence[body].has(*DETERMINERS)
    # In "is my reminder to call Ann still on" the last words are ours again.
    own = sentence.trim(range(start, len(sentence)), ("filler", "on", "off", "not"))
    ours = set(range(start + max(len(own), 1), len(sentence)))
    label = body_text(sentence, start, when.used | ours) if by_body else ""
    if is_aside(sentence, subject, body):
        label = ""
    label = label or loose_name(sentence, subject, body, when.used)
    if label := (sentence.known_label() if by_body else None) or label:
        slots["label"] = label
    alarms = request.has("alarm", "alarms", "wake", "rise")
    if alarms != request.has("reminder", "reminders", "remind"):
        slots["kind"] = "alarm" if alarms else "reminder"
    before = sentence.tags(max(0, subject - 2), subject)
    if subject + 1 not in when.used:
        before |= sentence.tags(subject + 1, subject + 2)
    positions = [p.tags["position"]["nth"] for p in sentence.phrases[:subject] if p.has("position")]
    if "last" in before:
        slots["last"] = True
    elif "next" in before or positions == [1]:
        slots["next"] = True
    elif not positions and request.first("one") > subject:
        every = request.has("all") and request.first("all") not in when.used
        if every or sentence[subject].has("alarms", "reminders"):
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
    if intent is not Intent.STOP_ALARM and (is_unclear(when) or _is_partial(request, slots)):
        kept = {key: slots[key] for key in slots.keys() & {"kind", "off"}}
        return Command(intent, kept, Problem.UNCLEAR_TIME, Heard(When(), kept))
    return Command(intent, slots)


def _is_partial(request: Request, slots: Slots) -> bool:
    """Return whether the slots would pick more, or less, than was asked for."""
    when, sentence = request.when, request.sentence
    all_but = "all" in slots and request.has("except") and not when.excepted
    day = request.first("weekday")
    one_day_of = bool(when.weekdays) and day < request.subject and sentence[day + 1].has("from")
    only_repeat = request.first("repeat") < request.subject
    return (
        all_but
        or one_day_of
        or only_repeat
        or (when.several and bool(slots.keys() & {"last", "next"}))
    )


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
    moves = request.has("change", "postpone", "advance") or request.when.shift
    if request.has("on", "resume") and not moves:
        kept = _choose(request, request.when, now) | {"enabled": True}
        return change_command(Heard(When(), kept), now)
    if adds_to(request):
        kept = _choose(request, When(clocks=request.when.clocks), now)
        return change_command(Heard(When(), kept), now)
    until = sentence.find("until", start=subject)
    if until is not None and request.has("postpone"):
        # "Delay my alarm until 9."
        sentence[until].tags = {"to": {"value": ""}}
    old, new = split_change(sentence, now, subject, body)
    amount = request.first("duration")
    kept = _choose(request, old, now)
    if (request.has("only") and not new.days) or "date" in kept:
        kept["next_only"] = True
    sign = -1 if request.has("advance", "earlier", "sooner", "off", "delete", "cancel") else 1
    by = sentence[amount - 1].has("for") and request.has("postpone", "advance")
    if (sentence[amount - 1].has("to", "in") and not by) or sentence[amount + 1].has("from_now"):
        sign = 0
    if is_unclear(old):
        return Command(Intent.CHANGE_ALARM, {}, Problem.UNCLEAR_TIME)
    return change_command(Heard(new, kept, sign=sign), now)

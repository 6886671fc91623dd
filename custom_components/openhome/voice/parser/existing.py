"""Make commands that ask about, skip or cancel existing alarms."""

from datetime import date, datetime, timedelta

from .choice import choose_by_time, is_unclear
from .command import Command, Intent, Problem, Slots
from .heard import Heard
from .places import read_places, roused
from .request import Request
from .ringing import snooze_command
from .sentence import DETERMINERS
from .when import When
from .wording import body_text, is_aside, loose_name


def choose(request: Request, when: When, now: datetime, *, by_body: bool = True) -> Slots:
    """Return the slots that say which alarms are meant."""
    sentence, subject, body = request.sentence, request.subject, request.body
    slots = choose_by_time(when, now) | read_places(sentence, body, when.used)
    if (name := roused(sentence, subject)) is not None and body != name:
        slots.setdefault("place", sentence.quote([name]))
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


def existing_command(intent: Intent, request: Request, now: datetime) -> Command:
    """Return the command that asks about, skips, cancels, snoozes or stops alarms."""
    when = request.when
    when.coming |= when.ranged
    slots = choose(request, when, now)
    if intent is Intent.GET_ALARMS:
        return _query(request, slots)
    if intent is Intent.SNOOZE_ALARM:
        return snooze_command(request.sentence, now, when, slots)
    if intent is Intent.SKIP_ALARM:
        if request.has("unskip"):
            slots["undo"] = True
        elif (when.until or when.lasting) and not (when.dates or when.weekdays):
            # A pause "until Monday" rings on Monday, unlike one "from Friday to Monday".
            last = date.fromisoformat(slots.pop("end_date", slots["date"]))
            inclusive = request.has("through") or not when.until
            slots["until"] = (last + timedelta(inclusive)).isoformat()
            del slots["date"]
        elif when.repeats and "days" in slots:
            slots["on_days"] = slots["days"]
    elif intent is Intent.CANCEL_ALARM:
        if not request.has("delete", "cancel"):
            slots["off"] = True
        if _is_once(request) and not slots.keys() & {"date", "days", "times", "label"}:
            slots["next_only"] = True
        if request.has("done"):
            slots["next_only"] = True
        if _has_stray_words(request, slots):
            slots["doubtful"] = True
    if intent is not Intent.STOP_ALARM and (is_unclear(when) or _is_partial(request, slots)):
        kept = {key: slots[key] for key in slots.keys() & {"kind", "off"}}
        return Command(intent, kept, Problem.UNCLEAR_TIME, Heard(When(), kept))
    return Command(intent, slots)


def _has_stray_words(request: Request, slots: Slots) -> bool:
    """Return whether it holds words that we do not know, and that name no alarm or room."""
    named = f"{slots.get('label', '')} {slots.get('place', '')}".casefold()
    sentence = request.sentence
    unknown = (index for index, phrase in enumerate(sentence.phrases) if not phrase.tags)
    return any(sentence.quote([index]).casefold() not in named for index in unknown)


def _is_once(request: Request) -> bool:
    """Tell "just this once" from "just cancel it"."""
    phrases = request.sentence.phrases[: request.body]
    return any(phrase.has("only") and not phrase.has("polite") for phrase in phrases)


def _is_partial(request: Request, slots: Slots) -> bool:
    """Return whether the slots would pick more, or less, than was asked for."""
    when, sentence = request.when, request.sentence
    all_but = "all" in slots and request.has("except") and not when.excepted
    day = request.first("weekday")
    one_day_of = bool(when.weekdays) and day < request.subject and sentence[day + 1].has("from")
    only_repeat = request.first("repeat") < request.subject
    return (
        all_but
        or (when.starts and not (when.until or when.lasting))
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

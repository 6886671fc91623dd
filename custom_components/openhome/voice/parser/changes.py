"""Make commands that change an existing alarm."""

from datetime import date, datetime

from .choice import choose_by_time, is_unclear, split_change
from .command import WEEKDAYS, Command, Intent, Problem
from .cues import adds_to
from .existing import choose
from .heard import Heard, change_command
from .places import PLACE_TAGS, read_places
from .request import Request
from .sentence import DETERMINERS
from .times import read_when
from .when import When
from .wording import body_text, loose_name


def read_change(request: Request, now: datetime) -> Command:
    """Return the command that renames, moves or switches on an alarm."""
    sentence, subject, body = request.sentence, request.subject, request.body
    if request.has("rename"):
        marks = [i for i in range(subject, len(sentence)) if sentence[i].has("to", "as", "named")]
        start = marks[-1] + 1 if marks else subject + 1
        old = read_when(sentence, now.date(), end=start)
        head = Request(sentence, subject, start, request.tags, old)
        kept = choose(head, old, now, by_body=False)
        if name := body_text(sentence, start, set()):
            kept["new_label"] = name
        return change_command(Heard(When(), kept), now)
    moves = request.has("change", "postpone", "advance") or request.when.shift
    if request.has("on", "resume") and not moves:
        kept = choose(request, request.when, now) | {"enabled": True}
        return change_command(Heard(When(), kept), now)
    if adds_to(request):
        kept = choose(request, When(clocks=request.when.clocks), now)
        return change_command(Heard(When(), kept), now)
    until = sentence.find("until", start=subject)
    if until is not None and request.has("postpone"):
        # "Delay my alarm until 9."
        sentence[until].tags = {"to": {"value": ""}}
    if not request.when.said and (index := _new_place(request)) is not None:
        new_place = read_places(sentence, index + 1, request.when.used)
        sentence.forget(PLACE_TAGS)
        kept = choose(request, request.when, now, by_body=False)
        return change_command(Heard(When(), kept | {"new_place": new_place["place"]}), now)
    old, new = split_change(sentence, now, subject, body)
    amount = request.first("duration")
    kept = choose(request, old, now)
    request.when.used = old.used
    if "days" in kept and not old.excepted and not _names_days(request):
        kept["on_days"] = kept.pop("days")
    if old.starts and "date" in kept and "end_date" not in kept:
        kept["from_date"] = kept.pop("date")
    elif (request.has("only") and not new.days and "on_days" not in kept) or "date" in kept:
        kept["next_only"] = True
    sign = -1 if request.has("advance", "earlier", "sooner", "off", "delete", "cancel") else 1
    by = sentence[amount - 1].has("for") and request.has("postpone", "advance")
    if (sentence[amount - 1].has("to", "in") and not by) or sentence[amount + 1].has("from_now"):
        sign = 0
    if is_unclear(old):
        return Command(Intent.CHANGE_ALARM, {}, Problem.UNCLEAR_TIME)
    return change_command(Heard(new, kept, sign=sign), now)


def usual_days(request: Request, now: datetime) -> list[str]:
    """Return the weekdays of the room's alarm, if "set my alarm to 7" is to change that."""
    when, sentence = request.when, request.sentence
    if "mine" not in request.determiners or not sentence[request.subject].has("alarm"):
        return []
    if len(when.clocks) != 1 or when.shift or request.has("new", "add", "on", *PLACE_TAGS):
        return []
    if loose_name(sentence, request.subject, request.body, when.used) or request.has("named"):
        return []
    usual, rings = list(sentence.context.usual_days()), choose_by_time(when, now)
    named = rings.get("on_days") or rings.get("days", ())
    if "date" in rings and "end_date" not in rings and not when.starts:
        named = [WEEKDAYS[date.fromisoformat(rings["date"]).weekday()]]
    lead = sentence[when.clocks[0].index - 1]
    asks_for_one = lead.has("for", "at") and not lead.has("to")
    if (asks_for_one and not ("date" in rings or named)) or not set(named) <= set(usual):
        return []
    return usual


def _new_place(request: Request) -> int | None:
    """Return the index of the room in "move my alarm to the kitchen", if it is the only one."""
    sentence = request.sentence
    found = [index for index, phrase in enumerate(sentence.phrases) if phrase.has(*PLACE_TAGS)]
    if len(found) != 1 or found[0] < request.subject or sentence[found[0]].has("everywhere"):
        return None
    link = sentence[found[0] - 1]
    if link.has(*DETERMINERS) and not link.has("to", "of"):
        link = sentence[found[0] - 2]
    return found[0] if link.has("to", "in") and not link.has("of") else None


def _names_days(request: Request) -> bool:
    """Tell "my weekday alarm", which is one that exists, from "my alarm on weekdays"."""
    sentence = request.sentence
    index = sentence.find("days", "weekdays", "weekday", "interval", "every") or 0
    before = request.first(*DETERMINERS) < index < request.subject
    return before or sentence[index - 1].has("of")

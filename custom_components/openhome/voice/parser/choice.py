"""Slots that pick among existing alarms, and slots that change one."""

from datetime import date, datetime, timedelta
from itertools import pairwise

from .command import Problem, Slots
from .reader import DAY_TAGS, TIME_TAGS
from .schedule import SMALL_HOURS_END, day_names, named_day, repeat_days
from .sentence import NOUNS, Sentence
from .times import read_when
from .when import DAY_FIELDS, MONTH, NOON, When, clock_text, later, next_weekday


def choose_by_time(when: When, now: datetime) -> Slots:
    """Return the slots that pick alarms by their time or day."""
    slots: Slots = {}
    readings = sorted({m for clock in when.clocks for m in clock.readings(when.part)})
    if readings or when.part == "noon":
        slots["times"] = [clock_text(minutes) for minutes in readings or [NOON]]
    elif when.part:
        slots["part"] = when.part
    days, dates = repeat_days(when), _single_days(when, now, readings)
    if len(dates) > 1:
        days = {day.weekday() for day in dates}
    if (span := _span(when, now, dates)) is None:
        return slots | ({"days": day_names(days)} if days else {})
    slots["date"] = span[0].isoformat()
    if span[1] > span[0]:
        slots["end_date"] = span[1].isoformat()
    if days and len(dates) <= (span[1] - span[0]).days:
        slots["on_days"] = day_names(days)
    elif days and len(dates) < 2:
        slots["days"] = day_names(days)
    return slots


def _single_days(when: When, now: datetime, readings: list[int]) -> list[date]:
    """Return the days that are named one by one, and not as a repeat."""
    weekdays = set() if when.repeats or when.interval else set(when.weekdays)
    if when.coming and not (when.repeats or when.interval):
        weekdays |= when.days
    elif when.days:
        weekdays.clear()
    weekdays -= when.excepted | {day.weekday() for day in when.dates}
    if len(when.dates) + len(weekdays) > 1 and not when.starts:
        # From noon on, today's weekday means next week's.
        first = when.span[0] if when.span else now.date() + timedelta(now.hour >= 12)
        return sorted({*when.dates, *(next_weekday(first, day) for day in weekdays)})
    if repeat_days(when) and not when.dates:
        return []
    day = named_day(when, now, readings[0] if len(readings) == 1 else None)
    return [day] if day else []


def _span(when: When, now: datetime, dates: list[date]) -> tuple[date, date] | None:
    """Return the first and the last day."""
    first = dates[0] if dates else now.date()
    if when.until:
        return first, when.until
    if when.lasting:
        first += timedelta(when.not_today and not dates and now.hour >= SMALL_HOURS_END)
        return first, later(first, when.lasting) - timedelta(1)
    return (first, dates[-1]) if dates else when.span


def is_unclear(when: When) -> bool:
    """Return whether acting on the choice could touch an alarm that was not meant."""
    dates, weekdays = sorted(when.dates), {day.weekday() for day in when.dates}
    # Days are passed on as a range and its weekdays, which must take in no other day.
    gaps = any(
        (earlier + timedelta(step)).weekday() in weekdays
        for earlier, following in pairwise(dates)
        for step in range(1, min((following - earlier).days, 8))
    )
    odd = any(clock.after == "until" or not clock.readings(when.part) for clock in when.clocks)
    return when.unclear or when.bounded or when.unsupported or gaps or odd


def split_change(sentence: Sentence, now: datetime, subject: int, body: int) -> tuple[When, When]:
    """Return what a change says of the alarm as it is, and as it should be."""
    today, end = now.date(), len(sentence)

    def read(start: int, stop: int) -> When:
        return read_when(sentence, today, start, stop, min(stop, max(body, start)))

    moves_day = False
    instead = sentence.find("instead")
    timed = [index for index in range(end) if sentence[index].has(*TIME_TAGS)]
    if instead is not None and len(timed) > 1 and timed[-1] > instead:
        # "Instead of 6, wake me at 7."
        first = instead < subject and timed[0] > instead
        old = read(instead, subject if first else end)
        new = read(subject, end) if first else read(0, instead)
        moves_day = old.has_day
    elif (cut := _target(sentence, subject, body)) is not None:
        old, new = read(0, cut), read_when(sentence, today, cut)
        moves_day = sentence[sentence.find(*TIME_TAGS, start=cut) or cut].has(*DAY_TAGS) or bool(
            old.dates or old.weekdays
        )
        # Dutch "op woensdagen op half acht" has one word for "on" and "to".
        moves_day &= not (sentence[cut].has("on_day") and new.clocks and new.repeats)
    else:
        cut = subject + sentence[subject].has(*NOUNS)
        old, new = read(0, cut), read(cut, end)
        if new.clocks and (
            new.shift or new.duration or len(new.clocks) > 1 or new.clocks[0].after == "of"
        ):
            old.clocks.append(new.clocks.pop(0))
        if not new.clocks:
            old.part = old.part or new.part
    repeats = repeat_days(new) or new.interval
    retimed = new.clocks or new.shift or new.duration or old.shift
    if not (moves_day or old.dates or old.weekdays) and (retimed or not repeats):
        # In "to 8 tomorrow" the day says which rings are meant.
        move_days(new, old)
    old.starts &= not (new.has_day or new.until)
    if not new.clocks and (old.shift or old.duration):
        new.shift, new.duration = old.shift, old.duration
    old.used |= new.used
    return old, new


def move_days(source: When, target: When) -> None:
    """Hand over all that is said of days."""
    blank = When()
    for name in DAY_FIELDS:
        if value := getattr(source, name):
            setattr(target, name, value)
            setattr(source, name, getattr(blank, name))


def _target(sentence: Sentence, subject: int, body: int) -> int | None:
    """Return the "to" after which the new time stands."""
    found: list[int] = []
    for index in range(subject, len(sentence)):
        following = sentence.find(*TIME_TAGS, start=index + 1, end=min(index + 4, len(sentence)))
        # "Delay the reminder to call Ann by an hour."
        amount = index > body and sentence[index].has("by") and sentence[index + 1].has("duration")
        if (
            not (amount or sentence[index].has("to"))
            or not following
            or sentence.unknown(index, following)
        ):
            continue
        # In "à 8 heures pour demain" the day only says which ring is meant.
        if not (found and sentence[index].has("for") and sentence[following].has(*DAY_TAGS)):
            found.append(index)
    old_time = sentence.find("clock", "hour", end=found[-1]) if found else None
    return next((index for index in found if index > (old_time or 0)), None)


def change_to(new: When, now: datetime, *, sign: int) -> tuple[Slots, Problem | None]:
    """Return the slots of a change. With a `sign`, a length of time shifts the alarm that way."""
    if len(new.clocks) > 1:
        return {}, Problem.SEVERAL_TIMES
    if new.unsupported:
        return {}, Problem.UNSUPPORTED_REPEAT
    if new.other_zone:
        return {}, Problem.OTHER_ZONE
    if is_unclear(new) or new.span or new.until or new.lasting or new.starts:
        return {}, Problem.UNCLEAR_TIME
    slots: Slots = {}
    times = choose_by_time(new, now).get("times", [])
    if len(times) == 1:
        slots["new_time"] = times[0]
    elif times:
        slots["new_times"] = times
    if new.shift:
        slots["shift"] = new.shift
    elif new.duration and sign:
        slots["shift"] = new.duration * sign
    elif new.duration:
        slots["new_duration"] = new.duration
    if days := repeat_days(new):
        slots["new_days"] = day_names(days)
    elif day := named_day(new, now):
        if day < now.date():
            return slots, Problem.PAST
        slots["new_date"] = day.isoformat()
    elif new.interval and new.interval % MONTH:
        slots["new_every"] = new.interval
    return slots, None if slots else Problem.NO_TIME

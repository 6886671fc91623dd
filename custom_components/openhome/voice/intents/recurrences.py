"""Each kind of repeat in words."""

import datetime as dt

from ...localtime import END_OF_DAY, WEEKDAYS, Place, wall
from ...recurrence import Daily, DayOfMonth, Interval, OnDays, Recurrence, ShiftCycle, Weekly
from ...rrule import RRule
from ...time_of_day import ClockTime, Hours, SunTime, TimeOfDay
from ..replies import Replies

_NAMED_DAYS = {WEEKDAYS: "daily", WEEKDAYS[:5]: "on_weekdays", WEEKDAYS[5:]: "on_weekends"}
_NTH = {1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth", -1: "last"}


def say_recurrence(replies: Replies, recurrence: Recurrence, today: dt.date, place: Place) -> str:
    """Such as "weekdays at 7:00 AM until Friday"."""
    if isinstance(recurrence, Interval):
        text = replies.every(recurrence.every)
    elif isinstance(recurrence, OnDays):
        days, time = _days(replies, recurrence, today), say_time_of_day(replies, recurrence.when)
        text = replies.say("rule", days=days, time=time)
    else:
        text = replies.moment(recurrence.first_time(place), today)
    if (last := recurrence.until) is None:
        return text
    last = wall(last.timestamp(), place.zone) if last.tzinfo else last
    whole_day = last.time() >= END_OF_DAY
    end = replies.day(last.date(), today) if whole_day else replies.moment(last, today)
    return replies.say("until", rule=text, day=end)


def say_time_of_day(replies: Replies, when: TimeOfDay) -> str:
    """Such as "at 7:00 AM" or "20 minutes before sunrise"."""
    match when:
        case ClockTime(time):
            return replies.say("at_time", time=replies.time(time))
        case SunTime(event, offset):
            side = "at" if not offset else "after" if offset > 0 else "before"
            return replies.say(f"{side}_{event}", span=replies.span(abs(offset)))
        case Hours(time, end, every):
            times = {"time": replies.time(time), "end": replies.time(end)}
            return replies.say("within_hours", None, every=replies.every(every), **times)


def _days(replies: Replies, recurrence: OnDays, today: dt.date) -> str:
    if not recurrence.repeats:
        return replies.day(recurrence.start, today)
    if isinstance(recurrence, ShiftCycle):
        on, off = (replies.say("days", count) for count in (recurrence.on, recurrence.off))
        return replies.say("shift_cycle", on=on, off=off)
    if isinstance(recurrence, DayOfMonth):
        return replies.say("monthly", recurrence.day, day=recurrence.day)
    rule = recurrence.rule()
    assert rule
    if isinstance(recurrence, Weekly):
        names = replies.join([replies.weekday(day) for day, _ in rule.weekdays])
        key = (
            _NAMED_DAYS.get(recurrence.weekdays, "weekly") if rule.interval == 1 else "every_weeks"
        )
        text = replies.say(key, rule.interval, weekdays=names)
    elif isinstance(recurrence, Daily) and not (rule.weekdays or rule.monthdays):
        text = replies.say("every_days", rule.interval)
    elif isinstance(recurrence, Daily) or not (days := _days_of_month(replies, rule)):
        return replies.say("own_rule")
    elif rule.frequency == "YEARLY" and rule.months:
        months = replies.join(list(map(replies.month, rule.months)))
        return replies.say("every_years", rule.interval, days=days, months=months)
    elif rule.frequency == "YEARLY":
        return replies.say("own_rule")
    else:
        text = replies.say("every_months", rule.interval, days=days)
    months = replies.join(list(map(replies.month, rule.months))) if rule.months else ""
    return replies.say("in_months", days=text, months=months) if months else text


def _days_of_month(replies: Replies, rule: RRule) -> str | None:
    """Such as "the first Monday"; None where that would be too long to say."""
    weekdays = rule.weekdays
    if len(weekdays) == len(rule.positions) == 1 and not weekdays[0][1]:
        weekdays = ((weekdays[0][0], rule.positions[0]),)
    elif rule.positions:
        return None
    if weekdays and rule.monthdays:
        return None
    if any(nth not in _NTH for _, nth in weekdays) or any(day < -1 for day in rule.monthdays):
        return None
    parts = [replies.say(f"{_NTH[nth]}_weekday", weekday=replies.weekday(d)) for d, nth in weekdays]
    parts += [replies.say("last_day" if day < 0 else "monthday", day) for day in rule.monthdays]
    return replies.join(parts)

"""Random alarms of every kind, with the plain fields that they were made from."""

import datetime as dt
from dataclasses import replace

from custom_components.openhome.alarm import Alarm
from custom_components.openhome.alarm_exceptions import Move, Pause, Period, Retime, Skip
from custom_components.openhome.localtime import DAY, END_OF_DAY, WEEKDAYS, SunEvent, midnight
from custom_components.openhome.recurrence import KINDS, recurrence_from_timing
from custom_components.openhome.rrule import RRule

ON_DAYS = sorted(KINDS.keys() - {"countdown", "interval"})


def some(dice, values, most=3):
    return tuple(sorted(dice.sample(list(values), dice.randint(1, most))))


def maybe(dice, value, chance=0.3):
    return value if dice.random() < chance else ()


def random_time(dice):
    """Mostly in the hours in which clocks are changed."""
    return dt.time(dice.choice([0, 1, 2, 2, 3, 7, 23]), dice.choice([0, 15, 30, 59]))


def random_rule(dice, frequency, day):
    """A rule that often has that day."""
    weekdays = tuple((n, 0) for n in sorted({day.weekday(), *some(dice, range(7))}))
    monthdays = tuple(sorted({day.day, dice.choice([1, 15, 28, 29, 31])})) + maybe(dice, (-1,))
    nth = ((day.weekday(), dice.choice([(day.day + 6) // 7, 1, 5, -1, -2])),)
    months = maybe(dice, tuple(sorted({day.month, *some(dice, range(1, 13))})))
    rule = RRule(frequency, dice.choice([1, 1, 2, 3]), months=months)
    if frequency == "WEEKLY":
        return rule._replace(weekdays=weekdays, week_start=dice.randrange(7) * (rule.interval > 1))
    choices = [{}, {"weekdays": weekdays}, {"monthdays": monthdays}]
    choices.append({"weekdays": weekdays, "monthdays": monthdays})
    if frequency != "DAILY":
        choices.append({"weekdays": nth})
        choices.append({"weekdays": weekdays, "positions": (dice.choice([1, 2, 9]), -1)})
    return rule._replace(**dice.choice(choices))


def random_days(dice, kind, day):
    """The fields that choose the days."""
    match kind:
        case "once":
            return {"date": day}
        case "shift_cycle":
            on = dice.choice([1, 2, 4, 7, 9])
            fields = {"days_on": on, "days_off": dice.choice([1, 3, 5, 7, 14 - on])}
        case "day_of_month":
            fields = {"day_of_month": dice.choice([day.day, day.day, 1, 28, 29, 30, 31])}
        case _:
            fields = {"rrule": random_rule(dice, kind.upper(), day)}
    return fields | {"date": day - dt.timedelta(dice.choice([0, 0, 1, 2, dice.randrange(400)]))}


def random_timing(dice, kind, days, place):
    """The fields of an alarm of that kind, around those days."""
    day = dice.choice(days)
    if kind in ON_DAYS:
        timing = random_days(dice, kind, day) | {"time": random_time(dice)}
        if (when := dice.random()) < 0.2:
            del timing["time"]
            timing |= {"sun": dice.choice(list(SunEvent)), "offset": 3600 * dice.randint(-11, 11)}
        elif when < 0.45 and kind != "once" and (end := random_time(dice)) != timing["time"]:
            timing |= {"end_time": end, "every": 60 * dice.choice([25, 60, 90, 300])}
    else:
        timing = {"at": midnight(day, place.zone) + dice.randrange(DAY) + dice.choice([0, 0.123])}
        if kind == "interval":
            timing["every"] = dice.choice([3600, 8 * 3600, DAY, dice.randint(3000, 2 * DAY)])
    if KINDS[kind].repeats and dice.random() < 0.3:
        time = dice.choice([END_OF_DAY, random_time(dice)])
        timing["until"] = dt.datetime.combine(
            dice.choice(days), time, dice.choice([None, None, dt.UTC])
        )
    return timing


def random_period(dice, days):
    first, last = sorted(dice.choices(days, k=2))
    weekdays = tuple(WEEKDAYS[n] for n in maybe(dice, some(dice, range(7), 5)))
    return Period(first, last, weekdays)


def random_exceptions(dice, alarm, days, place):
    """The alarm with some exceptions of each type that it can have."""
    if not alarm.repeats:
        return alarm
    exceptions = []
    for _ in range(dice.randrange(3) * alarm.recurrence.once_a_day):
        period = replace(random_period(dice, days), **dice.choice([{}, {}, {"last": None}]))
        by_time = Retime(period, random_time(dice), dice.choice([0, 0, DAY, -DAY]))
        exceptions.append(dice.choice([by_time, Retime(period, None, 600 * dice.randint(-60, 60))]))
    alarm = alarm.with_exceptions(*exceptions)
    start, end = (midnight(day, place.zone) for day in (days[0], days[-1]))
    rings = [ring.id for ring in alarm.occurrences(start, place, before=end)]
    for ring in dice.sample(rings, min(len(rings), dice.randrange(4))):
        move = Move(ring, dt.datetime.combine(dice.choice(days), random_time(dice)))
        exceptions += dice.choice([[Skip(ring)], [move], [move], [move, Skip(ring)]])
    exceptions += maybe(dice, [Pause(random_period(dice, days))], 0.2)
    exceptions += maybe(dice, [Skip(dice.choice(days))], 0.2)
    return alarm.with_exceptions(*exceptions)


def random_alarm(dice, kind, days, place):
    """An alarm of that kind, mostly with exceptions, and its fields."""
    timing = random_timing(dice, kind, days, place)
    alarm = Alarm(id="a", recurrence=recurrence_from_timing(timing))
    assert kind == alarm.recurrence.KIND
    return random_exceptions(dice, alarm, days, place) if dice.random() < 0.7 else alarm, timing


def days_from(first, count):
    return [first + dt.timedelta(n) for n in range(count)]


def instants(alarm, start, end, place, holidays=()):
    """When an alarm rings after `start` and up to `end`, to the millisecond."""
    return [round(ring.instant, 3) for ring in alarm.occurrences(start, place, holidays, end)]

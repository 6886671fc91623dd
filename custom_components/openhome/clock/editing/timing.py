"""Make a recurrence from the fields that were given, or lay them over an existing one."""

import datetime as dt
import math
from dataclasses import replace
from itertools import combinations, product
from typing import NamedTuple

from ...errors import invalid
from ...localtime import DAY, END_OF_DAY, ONE_DAY, WEEKDAYS, Place, local, resolve, wall
from ...recurrence import (
    ByRule,
    FromInstant,
    Interval,
    OnDays,
    Recurrence,
    Weekly,
    recurrence_from_timing,
)
from ...rrule import RRule
from ...timing import Timing, without

MAX_YEARS = 10
MAX_OFFSET = 12 * 3600
_WEEK = 7 * DAY
_PATTERNS = ("days", "day_of_month", "every", "days_on", "days_off", "rrule")
_ON_THE_WALL = ("time", "sun", "end_time", "date", "days", "day_of_month", "days_on", "rrule")
_CONFLICTS = (
    *combinations(("days", "day_of_month", "days_on"), 2),
    *product(["duration"], _ON_THE_WALL),
    *product(["sun"], ("time", "end_time", "at")),
)


class Now(NamedTuple):
    """The instant and the place at which a request is made."""

    instant: float
    place: Place

    @property
    def today(self) -> dt.date:
        return local(self.instant, self.place.zone).date()


def new_recurrence(timing: Timing, now: Now, count: int | None = None) -> Recurrence:
    """The recurrence that those fields name, which has a ring to come."""
    recurrence = build_recurrence(timing, now)
    if count:
        named = bool(timing.keys() & {"date", "at"}) and "floating" not in timing
        recurrence = ended_after(recurrence, count, now, from_start=named)
    return with_ring_to_come(recurrence, now)


def build_recurrence(timing: Timing, now: Now) -> Recurrence:
    """The same, though its rings may all be past."""
    timing = _one_pattern(_checked(timing))
    if "sun" in timing or "time" in timing:
        if "date" not in timing:
            timing = timing | {"date": _first_day(timing, now), "floating": True}
        if timing.get("every", 0) % DAY and "end_time" not in timing:
            at = resolve(dt.datetime.combine(timing["date"], timing["time"]), now.place.zone)
            timing = without(timing, "time", "date", "floating") | {"at": at}
    elif "at" not in timing:
        wait = timing.get("duration", timing.get("every"))
        if wait is None or timing.keys() & set(_ON_THE_WALL):
            raise invalid("time_missing")
        timing = timing | {"at": math.floor((now.instant + wait) * 1000) / 1000}
    recurrence = recurrence_from_timing(timing)
    if "until" in timing and not recurrence.repeats:
        raise invalid("until_needs_repeat")
    return recurrence


def with_ring_to_come(recurrence: Recurrence, now: Now) -> Recurrence:
    """Refuse a recurrence that would never ring, and say why."""
    # A countdown of nothing rings now.
    since = now.instant - isinstance(recurrence, FromInstant)
    if next(recurrence.runs(since, now.place), None):
        return recurrence
    if isinstance(recurrence, OnDays):
        day = next(recurrence.days(now.today), None)
        if day and not recurrence.when.runs(day, now.place):
            raise invalid("no_sun", date=day)
        if recurrence.repeats and not recurrence.until:
            raise invalid("never_rings", rule=recurrence.rrule())
    when = recurrence.until or recurrence.first_time(now.place)
    raise invalid("in_the_past", when=f"{when:%Y-%m-%d %H:%M}")


def ended_after(recurrence: Recurrence, count: int, now: Now, *, from_start: bool) -> Recurrence:
    """The recurrence with only so many rings: from its start, or else of those to come."""
    if not recurrence.repeats:
        raise invalid("until_needs_repeat")
    endless, zone, since = replace(recurrence, until=None), now.place.zone, now.instant
    if isinstance(endless, FromInstant):
        # A countdown of nothing rings now.
        since = (endless.at if from_start else since) - 1
    elif from_start:
        since = resolve(endless.first_time(now.place), zone) - 2 * DAY
    for run, day in endless.runs(since, now.place, now.instant + MAX_YEARS * 366 * DAY):
        if count > run.length:
            count -= run.length
        elif endless.once_a_day:
            return replace(endless, until=dt.datetime.combine(day, END_OF_DAY))
        else:
            last = run.instant(count - 1)
            by_instant = isinstance(endless, FromInstant)
            return replace(endless, until=local(last, dt.UTC) if by_instant else wall(last, zone))
    with_ring_to_come(endless, now)
    raise invalid("too_far", limit=MAX_YEARS)


def in_step(new: Recurrence, old: Recurrence, given: Timing, now: Now) -> Recurrence:
    """The new recurrence, counted from the old one's start if the fields name the same rhythm.

    Every other week must not slip by a week for being said again, nor an interval lose a day.
    """
    if given.keys() & {"date", "at", "duration"} or not next(old.runs(*now), None):
        return new
    if isinstance(new, Interval) and isinstance(old, Interval) and "time" in given:
        same = new.every == old.every and new.at >= old.at and not (new.at - old.at) % old.every
        return replace(new, at=old.at) if same else new
    if isinstance(new, OnDays) and isinstance(old, OnDays) and new.repeats:
        kept = replace(new, start=old.start, floating=old.floating)
        begun = old.floating or old.start <= now.today
        return kept if begun and replace(kept, when=old.when) == old else new
    return new


def merged_timing(
    old: Recurrence, given: Timing, cleared: frozenset[str], now: Now, *, restart: bool
) -> Timing | None:
    """Lay new fields over a recurrence; None if that changes nothing.

    With `restart`, one that is over begins anew: a countdown runs again, a time comes next.
    """
    _checked(given, complete=False)
    present = old.timing()
    timing = without(present, *_displaced(old, given, cleared)) | given
    over = next(old.runs(now.instant, now.place), None) is None
    if timing == present and "duration" not in given and not (restart and over):
        return None
    repeats = bool(timing.keys() & {*_PATTERNS, "end_time"})
    if not repeats and "until" not in given:
        timing = without(timing, "until")
    new_pattern = any(present.get(name) != timing.get(name) for name in _PATTERNS)
    # A first day that nobody named is found anew, unless the days to come are counted from it.
    counted = old.repeats and isinstance(old, OnDays) and old.counts_from_start
    goes_on = counted and (not new_pattern or _keeps_rhythm(old, build_recurrence(timing, now)))
    if over or (old.repeats and not repeats) or ("floating" in present and not goes_on):
        timing = without(timing, "date", "at") | given
    if "date" in given or "date" not in timing:
        timing = without(timing, "floating")
    return _from_instant(timing, old, given, now) if isinstance(old, FromInstant) else timing


def _keeps_rhythm(old: Recurrence, new: Recurrence) -> bool:
    """Whether a new pattern is still counted from the same first day."""
    intervals = {rule.pattern.interval for rule in (old, new) if isinstance(rule, ByRule)}
    return type(old) is type(new) and len(intervals) < 2


def _displaced(old: Recurrence, given: Timing, cleared: frozenset[str]) -> set[str]:
    """The present fields that must go for the new ones."""
    gone, present = set(cleared), old.timing()
    hours = "end_time" in given or (
        "end_time" in present and not (cleared & {"end_time", "every"} or "sun" in given)
    )
    patterns = set(_PATTERNS) - ({"every"} if hours else set())
    if "end_time" in present and not hours:
        gone |= {"end_time", "every"}
    if hours and "every" in present and "end_time" not in present and old.once_a_day:
        gone.add("every")
    named = given.keys() & patterns
    weeks = "every" in named and not given["every"] % _WEEK
    if isinstance(old, Weekly) and named == {"days"}:
        pass  # Every other week stays every other week.
    elif isinstance(old, Weekly) and named == {"every"} and weeks:
        gone.add("rrule")
    elif named and named <= {"days_on", "days_off"}:
        gone |= patterns - {"days_on", "days_off"}
    elif named or cleared & patterns & (present.keys() | ({"rrule"} if old.rule() else set())):
        gone |= patterns
    if "duration" in given:
        gone |= {*_ON_THE_WALL, "offset", "days_off", "floating", "at"}
    if given.keys() & {"time", "at"} or "sun" in cleared:
        gone |= {"sun", "offset"}
    if "sun" in given:
        gone |= {"time", "at", "duration"}
    if "at" in given:
        gone |= {"time", "date", "floating", "duration"}
    return gone


def _from_instant(timing: Timing, old: FromInstant, given: Timing, now: Now) -> Timing:
    """An alarm that counted from an instant goes by the wall clock once its fields ask for it."""
    if "at" in given or (
        not timing.keys() & set(_ON_THE_WALL) and timing.keys() & {"at", "duration", "every"}
    ):
        return timing
    start = old.first_time(now.place)
    kept: Timing = {} if "sun" in timing else {"time": start.time()}
    if "at" in timing and old.at > now.instant + DAY:
        kept["date"] = start.date()
    return kept | without(timing, "at", "duration")


def _checked(timing: Timing, *, complete: bool = True) -> Timing:
    for first, second in _CONFLICTS:
        if first in timing and second in timing:
            raise invalid("conflicting_fields", first=first, second=second)
    needs = (
        ("offset", "sun"),
        ("end_time", "time"),
        ("end_time", "every"),
        ("days_on", "days_off"),
        ("days_off", "days_on"),
    )
    for name, needed in needs if complete else ():
        if timing.get(name) not in (None, 0) and needed not in timing:
            raise invalid("field_needs", field=name, needed=needed)
    if abs(timing.get("offset", 0)) > MAX_OFFSET:
        raise invalid("offset_too_large", limit=MAX_OFFSET // 3600)
    if "end_time" in timing and timing["end_time"] == timing.get("time"):
        raise invalid("end_time_is_time")
    return timing


def _one_pattern(timing: Timing) -> Timing:
    """The fields with their days said in one way, which one kind of recurrence will take."""
    every = None if "end_time" in timing else timing.get("every")
    rule = timing.get("rrule")
    if every and "days" in timing and not every % _WEEK and not rule:
        return without(timing, "every") | {"rrule": RRule("WEEKLY", every // _WEEK)}
    if every and "sun" in timing and every % DAY:
        raise invalid("conflicting_fields", first="sun", second="every")
    others = ("days", "day_of_month", "days_on", "rrule")
    if every and (other := next((name for name in others if name in timing), None)):
        raise invalid("conflicting_fields", first=other, second="every")
    if rule is None:
        daily = "end_time" in timing and not timing.keys() & set(others)
        return timing | {"days": WEEKDAYS} if daily else timing
    for name in others[:-1]:
        if name in timing and (name, rule.frequency) != ("days", "WEEKLY"):
            raise invalid("conflicting_fields", first=name, second="rrule")
    if (rule.frequency, rule.interval, rule.monthdays) == ("DAILY", 1, ()):
        weekdays = rule.weekdays or tuple((day, 0) for day in range(7))
        return timing | {"rrule": rule._replace(frequency="WEEKLY", weekdays=weekdays)}
    return timing


def _first_day(timing: Timing, now: Now) -> dt.date:
    """The day of the first ring that the fields allow: "every other Friday" begins on the next."""
    probe = without(timing, "days_on", "days_off", "until", "rrule")
    rule = timing.get("rrule")
    if rule and (rule.weekdays or rule.monthdays):
        probe["rrule"] = rule._replace(interval=1)
    elif not probe.keys() & {"days", "day_of_month"}:
        probe["days"] = WEEKDAYS
    runs = recurrence_from_timing(probe | {"date": now.today - ONE_DAY}).runs(
        now.instant, now.place
    )
    return next((day for _, day in runs), now.today)

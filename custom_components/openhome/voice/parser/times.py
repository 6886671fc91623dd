"""Collect the time expressions of a sentence into a `When`."""

from datetime import date, timedelta
from typing import Any

from .sentence import DETERMINERS, NOUNS, Sentence
from .when import (
    DAY,
    MONTH,
    Clock,
    When,
    later,
    named_date,
    named_span,
    next_weekday,
    whole_days,
)

DAY_TAGS = ("day", "date", "weekday", "weekdays", "days", "span", "tomorrow_or_morning")
TIME_TAGS = (*DAY_TAGS, "clock", "hour", "duration", "part", "interval", "every")
_SMALL = DETERMINERS | {"at", "for", "to", "in", "on_day", "from", "until", "every", "all", "next"}
_SMALL |= {"before", "after", "lasting", "by", "of", "only", "filler"}
# Elsewhere "one" is a pronoun: "the early one".
_BEFORE_ONE = ("at", "for", "to", "by", "from", "until", "edge", *DAY_TAGS)
_LIMITS = {"at", "from", "until", "to"}
_ALSO_NOUNS = {"ask", "set", "change", "stop", "delete", "rings", "postpone"}
_LONGEST = 120 * MONTH
_MOVES = ("postpone", "advance", "change", "snooze")
_LONGEST_SHIFT = 3 * 3600


def read_when(
    sentence: Sentence, today: date, start: int = 0, end: int | None = None, body: int | None = None
) -> When:
    """Read a stretch. From `body` on it is the user's own text, where only plain times count."""
    end = len(sentence) if end is None else end
    return _Reader(sentence, today, end if body is None else body).read(start, end)


class _Reader:
    def __init__(self, sentence: Sentence, today: date, body: int) -> None:
        self.s, self.today, self.body = sentence, today, body
        self.when = When()
        self.excepting = False
        self.head_has_time = self.head_has_day = False

    def read(self, start: int, end: int) -> When:
        when = self.when
        for index in range(start, end):
            if index == self.body:
                self.head_has_time = when.has_time or 0 < (when.interval or 0) < DAY
                self.head_has_day = when.has_day or when.duration is not None
            if index not in when.used and self.s[index].tags:
                self._phrase(index)
        return when

    def _phrase(self, index: int) -> None:
        phrase = self.s[index]
        own = index >= self.body
        if own and "weak" in phrase.tags:
            return
        if phrase.has("clock", "hour", "duration", "unit") and self._amount(index):
            return
        if phrase.has(*DAY_TAGS, "part", "interval") and self._calendar(index):
            return
        if phrase.has("except") and self.s[self._skip(index + 1)].has(*DAY_TAGS):
            self.excepting = True
            self._use(index)
        elif phrase.has("unsupported"):
            self.when.unsupported = True
        elif not own:
            self._leftover(index)

    def _leftover(self, index: int) -> None:
        """Note a number or time word that nothing explains."""
        phrase, when = self.s[index], self.when
        if phrase.has("repeating"):
            when.repeats = True
        elif phrase.has("article", "filler", "position", "one", "polite"):
            return
        elif phrase.has("number") and self.s[index + 1].has("alarms", "reminders"):
            when.several = True
        elif phrase.has("number", "hour", "clock", "vague", "unit", "span"):
            when.unclear = True

    def _skip(self, index: int) -> int:
        """Return the first phrase from here that is more than a small word."""
        while self.s[index].has(*_SMALL) and not self.s[index].has(*DAY_TAGS):
            index += 1
        return index

    def _leading(self, index: int) -> range:
        """Return the small words just before a phrase: "for every", "until next"."""
        first = index
        while (
            index - first < 3
            and first - 1 not in self.when.used
            and self.s[first - 1].has(*_SMALL)
            and not self.s[first].opens_clause
        ):
            first -= 1
        return range(first, index)

    def _lead(self, index: int) -> set[str]:
        return self.s.tags(self._leading(index).start, index)

    def _use(self, index: int, last: int | None = None) -> None:
        """Mark phrases as explained, with the prepositions that belong to them."""
        first = index
        for earlier in reversed(self._leading(index)):
            if self.s[earlier].tags.keys() == {"filler"}:
                break
            first = earlier
            if self.s[earlier].has("at", "on_day", "in") and not self.s[earlier - 1].has("at"):
                break
        if self.s[first - 1].has("and") and first - 2 in self.when.used:
            first -= 1
        self.when.used.update(range(first, (index if last is None else last) + 1))

    def _amount(self, index: int) -> bool:
        """Read a time of day or a length of time; "7 uur" and "sept heures" can be either."""
        phrase, lead = self.s[index], self._lead(index)
        if phrase.has("unit") and not phrase.has("duration"):
            if "every" not in lead:
                return False
            self.when.interval = phrase.tags["unit"]["unit"]
            self._use(index)
            return True
        measures = lead & {"in", "every", "lasting", "by", "next"} and "at" not in lead
        counted = self.s[index + 1].has("from_now", "earlier", "later", "more", "apart")
        counted = self.s[index - 1].has("more") or (counted and not self.s[index - 1].has("at"))
        if phrase.has("duration") and (
            measures or counted or not phrase.has("clock") or self._is_a_shift(index)
        ):
            return self._duration(index, lead)
        return self._clock(index, lead)

    def _is_a_shift(self, index: int) -> bool:
        """Tell "avance l'alarme d'une heure" from "avance l'alarme d'une heure à midi"."""
        s = self.s
        if not s[index - 1].has("of", "for") or self._length(index)[0] > _LONGEST_SHIFT:
            return False
        if s[index - 1].has("of") and s[index - 2].has(*_MOVES, "clock"):
            return s.find(*_MOVES) is not None and not s[index + 1].has("to")
        last = s.find("clock", "hour", "duration", "half", start=index + 1) is None
        moves = _MOVES if s[index - 1].has("of") else ("snooze", "pause")
        return last and s.find(*moves, end=index) is not None

    def _clock(self, index: int, lead: set[str]) -> bool:
        phrase, after, when = self.s[index], self.s[index + 1], self.when
        half = after.tags.get("half") or (None if after.gap else after.tags.get("joined_half"))
        if index >= self.body and self.head_has_time and not (when.interval and lead & _LIMITS):
            return False
        if not half and not self._stands_as_time(index):
            return False
        if index >= self.body and self._describes(index + bool(half), lead):
            # The 3 pm of "about the 3 pm meeting at 2:45" gives way to the later time.
            others = range(index + 2, len(self.s))
            if any(self.s[i].has("clock", "hour") and self.s[i - 1].has("at") for i in others):
                return False
        clock = _clock(phrase.tags.get("clock") or phrase.tags["hour"], index)
        clock.half = half["value"] if half else None
        when.clocks.append(clock)
        clock.after = next((tag for tag in ("until", "to", "of") if tag in lead), None)
        when.bounded |= _is_limit(lead) and when.shift is None
        self._use(index, index + bool(half))
        return True

    def _stands_as_time(self, index: int) -> bool:
        """Return whether a number with no "a.m." is a time of day all the same."""
        phrase, before, after = self.s[index], self.s[index - 1], self.s[index + 1]
        if phrase.has("article"):
            # "All'una" is a time, "a una riunione" is not.
            ends = after.has("edge", "polite", "half", "about", "to", *TIME_TAGS)
            return before.has("at", "of") and ends
        if phrase.has("one") and not before.has(*_BEFORE_ONE):
            return False
        if index >= self.body:
            if before.has("of") and self.when.shift:
                # "Dix minutes avant ma réunion de 15 heures."
                return bool(after.tags)
            if phrase.has("clock"):
                return before.has("at", "for", "by") or index - 1 in self.when.used
            # "At 5 Main Street" is no time, but German has "um 5 Mama anrufen".
            ends = bool(after.tags) or self.s.language.verb_final
            return before.has("at") and ends and not after.has("unit")
        if phrase.has("clock") or (before.has("at") and not after.has("unit", "number")):
            return True
        if not after.tags or after.has("alarms", "reminders", "unit", "times"):
            return False
        return (
            before.has("for", "to", "from", "by", "of", "until", "before", "after", "instead")
            or before.has("edge", *DAY_TAGS, *NOUNS, "part", "wake", "and", "polite", "no", "yes")
            or after.has(*DAY_TAGS, *NOUNS, "part", "one", "and")
        )

    def _length(self, index: int) -> tuple[int, int]:
        """Return the seconds and last phrase of "an hour and ten minutes"."""
        total = 0.0
        while True:
            found = self.s[index].tags["duration"]
            unit = found.get("unit", 60)
            total += (found.get("n", 0) + float(found["value"])) * unit
            total += found.get("h", 0) * 3600 + found.get("m", 0) * 60
            following = index + 1 + self.s[index + 1].has("and")
            if self.s[following].tags.get("duration", {}).get("unit", unit) >= unit:
                return round(total), index
            index = following

    def _duration(self, index: int, lead: set[str]) -> bool:
        when = self.when
        seconds, last = self._length(index)
        after = self.s[last + 1]
        calendar = whole_days(seconds) and self.s[index].tags["duration"].get("unit", 0) >= DAY
        shifts = after.has("earlier", "later", "before", "after")
        shifts &= not (after.has("for") and lead & {"in", "for", "from", "every", "by"})
        if index >= self.body:
            plain = bool(lead & {"in", "every"}) or after.has("from_now")
            follows = calendar and self._leading(index).start - 1 in when.used
            follows |= when.interval is not None and self._leading(index).start - 1 in when.used
            if not follows and (not (shifts or plain) or (self.head_has_time and not calendar)):
                return False
        marked = after.has("apart", "from_now") or shifts
        self._use(index, last + marked)
        if seconds > _LONGEST:
            when.unclear = True
        elif "every" in lead or after.has("apart"):
            when.interval = seconds
        elif shifts and not (after.has("later", "after") and "in" in lead):
            when.shift = -seconds if after.has("earlier", "before") else seconds
        elif calendar and ("in" in lead or after.has("from_now", "from")):
            when.ahead = seconds
        elif calendar:
            when.lasting = seconds
        elif when.interval and "in" not in lead:
            when.stop_after = seconds
        else:
            when.several |= when.duration is not None
            when.duration = seconds
        return True

    def _calendar(self, index: int) -> bool:
        """Read a day, a part of the day or a repeat."""
        phrase, lead, when = self.s[index], self._lead(index), self.when
        tags = dict(phrase.tags)
        if "tomorrow_or_morning" in tags:
            morning = "every" in lead or self.s[index - 1].has(*DAY_TAGS)
            tags |= {"part": {"value": "morning"}} if morning else {"day": {"value": "1"}}
        if not self._is_a_day(index, lead):
            return False
        after, describes = self.s[index + 1], self._describes(index, lead)
        if index >= self.body and not self._counts_in_body(index, tags, describes=describes):
            return False
        if "part" in tags:
            when.part = tags["part"]["value"]
            if "every" in lead:
                when.interval = DAY
        if found := tags.get("interval"):
            when.interval = int(found["value"]) + round(found.get("n", 0) * found.get("unit", 0))
        when.bounded |= _is_limit(lead) and when.shift is None
        self._weekdays(index, tags, lead)
        self._dates(tags, lead)
        if not (describes and index >= self.body):
            self._use(index, index + ("weekday" in tags and after.has("next")))
        return True

    def _describes(self, index: int, lead: set[str]) -> bool:
        """Return whether it is the user's text too: "my morning pills", "Friday's match"."""
        after = self.s[index + 1]
        noun = after.tags.keys() <= _ALSO_NOUNS
        return after.has("possessive") or (noun and bool(lead & DETERMINERS))

    def _is_a_day(self, index: int, lead: set[str]) -> bool:
        """Tell "on the 2nd" from "the 2nd alarm", and "in May" from "may I"."""
        phrase, before = self.s[index], self.s[index - 1]
        if phrase.has("position"):
            marked = lead & {"on_day", "for", "until", "to", "from", "every"}
            placed = marked or index - 1 in self.when.used or self.s[index + 1].has("interval")
            return placed and not self.s[index + 1].has(*NOUNS, "one")
        if "month" in phrase.tags.get("span", ()):
            return before.has("in", "for", "lasting", "until", "from", "about", "of")
        return True

    def _counts_in_body(self, index: int, tags: dict[str, Any], *, describes: bool) -> bool:
        """Tell "at 5 to call Ann tomorrow" from "at 5 to pack for tomorrow"."""
        if "interval" in tags or "every" in self._lead(index):
            return not describes
        if self.head_has_day and tags.keys() & DAY_TAGS:
            return self.excepting or "until" in self._lead(index)
        if self.head_has_day and self.when.part:
            return False
        if not self.head_has_time:
            # "Buy tickets for Saturday's game tonight."
            others = (i for i in range(self.body, len(self.s)) if self.s[i].has(*DAY_TAGS))
            return not describes or all(self._describes(i, self._lead(i)) for i in others)
        stated = self.s[self.body - 1].has("that")
        return not (describes or stated or self.s[index - 1].has("for"))

    def _weekdays(self, index: int, tags: dict[str, Any], lead: set[str]) -> None:
        when = self.when
        days: set[int] = set()
        if "days" in tags:
            days = {int(digit) - 1 for digit in tags["days"]["value"]}
        elif found := tags.get("weekdays"):
            days = _between(found["weekday"] - 1, found["weekday2"] - 1)
        elif found := tags.get("weekday"):
            day = int(found.get("weekday") or found["value"]) - 1
            dashed = [self.s[at].gap.strip() in ("-", "–") for at in (index - 1, index, index + 1)]
            if "until" in lead and not self.excepting:
                when.until = next_weekday(self.today + timedelta(1), day)
            elif "from" in lead and not when.weekdays:
                when.dates.append(next_weekday(self.today, day))
            elif dashed == [False, True, False] and when.weekdays:
                days = _between(when.weekdays.pop(), day)
            elif self.excepting:
                days = {day}
            else:
                when.weekdays.append(day)
                when.repeats |= "every" in lead or "repeating" in tags
                when.coming |= "this" in self.s[index - 1].tags
                when.not_today |= "next" in lead or self.s[index + 1].has("next")
        (when.excepted if self.excepting else when.days).update(days)

    def _dates(self, tags: dict[str, Any], lead: set[str]) -> None:
        when = self.when
        if found := tags.get("span"):
            span = named_span(found, self.today)
            if "until" in lead:
                when.until = span[0] if span[0] > self.today else span[1]
            else:
                when.span = (when.span[0], span[1]) if when.span else span
            when.unclear |= self.excepting
            return
        if found := tags.get("day"):
            day: date | None = later(self.today, int(found["value"]) * DAY)
            when.tomorrow |= found["value"] == "1"
        elif found := tags.get("date"):
            day = named_date(found, self.today)
            monthly = found.keys() <= {"value", "d", "nth"}
            if monthly and not lead & {"until", "from"}:
                when.day_of_month = found.get("d") or found["nth"]
            if "every" in lead:
                when.interval = MONTH if monthly else 12 * MONTH
        else:
            return
        if day is None or self.excepting:
            when.unclear = True
        elif "until" in lead:
            when.until = day
        elif day not in when.dates:
            when.dates.append(day)


def _is_limit(lead: set[str]) -> bool:
    """Return whether a time is only a limit. Dutch "voor 7 uur" is "for", not "before"."""
    return "after" in lead or ("before" in lead and "for" not in lead)


def _between(first: int, last: int) -> set[int]:
    return {(first + step) % 7 for step in range((last - first) % 7 + 1)}


def _clock(found: dict[str, Any], index: int) -> Clock:
    hour, minute, exact = found.get("time") or found.get("compact") or (0, 0, False)
    hour = found.get("named_hour", found.get("h", hour))
    minute += int(found["value"] or 0) + found.get("m", 0) + found.get("mm", 0)
    minute -= found.get("less", 0) + found.get("round", 0)
    return Clock(hour * 60 + minute, exact or "named_hour" in found or not 0 < hour <= 12, index)

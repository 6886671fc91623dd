"""Read days, parts of the day and repeats."""

from datetime import date, timedelta
from typing import Any

from .reader import DAY_TAGS, Reader, is_limit
from .sentence import NOUNS
from .when import DAY, MONTH, later, named_date, named_span, next_weekday

_ON_DAYS = {"on_day", "in", "at", "lasting", "from", "all"}


class DayReader(Reader):
    """Reads "next Friday", "in the morning" and "every weekday"."""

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
            late = {when.part, tags["part"]["value"]} == {"evening", "night"}
            self._fill("part", when.part if late else tags["part"]["value"])
            if "every" in lead:
                when.interval = DAY
        if found := tags.get("interval"):
            when.interval = int(found["value"]) + round(found.get("n", 0) * found.get("unit", 0))
        when.either |= self.s[self._leading(index).start - 1].has("or") and when.has_day
        when.bounded |= is_limit(lead) and when.shift is None
        when.starts |= "starting" in lead and "weekdays" not in tags and "part" not in tags
        if "date" in tags and self._follows_a_date(index) and lead & {"to", "until"}:
            self._last_date(tags["date"])
        else:
            self._weekdays(index, tags, lead)
            self._dates(tags, lead)
        if not (describes and index >= self.body):
            self._use(index, index + ("weekday" in tags and after.has("next")))
        return True

    def _follows_a_date(self, index: int) -> bool:
        earlier = self._leading(index).start - 1
        while self.s[earlier + 1].has("date") and earlier + 1 < index:
            earlier += 1
        return earlier in self.when.used and self.s[earlier].has("date") and bool(self.when.dates)

    def _last_date(self, found: dict[str, Any]) -> None:
        """End "from the 8th to the 12th of February", where one month serves for both."""
        when = self.when
        first = when.dates[-1]
        when.until = last = named_date(found, self.today if when.day_of_month else first)
        if last and when.day_of_month and first.day <= last.day:
            when.dates[-1] = max(last.replace(day=first.day), first)
        when.day_of_month = None
        when.unclear |= last is None or last < when.dates[-1]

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
        lead = self._lead(index)
        if "interval" in tags or "every" in lead:
            # "Book a room for 3 nights."
            counted = self.s[index - 1].has("number") and index - 1 not in self.when.used
            return not describes and not (counted and "part" in tags)
        if "days" in tags and "definite" in lead and ("for" in lead or not lead & _ON_DAYS):
            # "Plan the weekend", "shop for the weekend".
            return self.excepting or (index - 2 in self.when.used and index - 1 != self.body)
        if self.head_has_day and tags.keys() & DAY_TAGS:
            return self.excepting or ("until" in lead and self._repeats())
        if "until" in lead and self.head_has_time and not self._repeats():
            # "At 5 to say that the shop is closed until Friday."
            return False
        if self.head_has_day and self.when.part:
            return False
        if not self.head_has_time:
            # "Buy tickets for Saturday's game tonight."
            others = (i for i in range(self.body, len(self.s)) if self.s[i].has(*DAY_TAGS))
            return not describes or all(self._describes(i, self._lead(i)) for i in others)
        stated = self.s[self.body - 1].has("that")
        return not (describes or stated or self.s[index - 1].has("for"))

    def _repeats(self) -> bool:
        return bool(self.when.interval or self.when.days or self.when.repeats)

    def _weekdays(self, index: int, tags: dict[str, Any], lead: set[str]) -> None:
        when = self.when
        days: set[int] = set()
        if "days" in tags:
            days = {int(digit) - 1 for digit in tags["days"]["value"]}
        elif found := tags.get("weekdays"):
            days = _between(found["weekday"] - 1, found["weekday2"] - 1)
            names = self.s[index + 1].has(*NOUNS) or self.s[index - 1].has("of")
            when.ranged |= not (names or "every" in lead)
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
            elif "starting" in lead:
                when.dates.append(span[0])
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
            if monthly and "until" not in lead:
                when.day_of_month = found.get("d") or found["nth"]
            if "every" in lead:
                when.interval = MONTH if monthly else 12 * MONTH
        else:
            return
        if day is None or self.excepting:
            when.unclear = True
        elif "until" in lead:
            self._fill("until", day)
        elif day not in when.dates:
            when.dates.append(day)


def _between(first: int, last: int) -> set[int]:
    return {(first + step) % 7 for step in range((last - first) % 7 + 1)}

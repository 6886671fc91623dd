"""Read times of day and lengths of time."""

from typing import Any

from .reader import DAY_TAGS, SMALL, TIME_TAGS, Reader, is_limit
from .sentence import DETERMINERS, NOUNS
from .when import DAY, MONTH, Clock, whole_days

# Elsewhere "one" is a pronoun: "the early one".
_BEFORE_ONE = ("at", "for", "to", "by", "from", "until", "edge", *DAY_TAGS)
_LIMITS = {"at", "from", "until", "to"}
_LONGEST = 120 * MONTH
_MOVES = ("postpone", "advance", "change", "snooze")
_LONGEST_SHIFT = 3 * 3600


class AmountReader(Reader):
    """Reads "half past six" and "in ten minutes"."""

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
        if "as" in lead and self.s.find("change", end=index) is not None:
            # "Wijzig mijn wekker in 6 uur" changes it into that time.
            measures = False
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
        if self._length(index)[0] > _LONGEST_SHIFT:
            return False
        if not s[index - 1].has(*SMALL - {"filler"}):
            # With no preposition: "verzet de wekker een uur", "een uur voor de wedstrijd".
            moved = s.find(*_MOVES, end=index) is not None and s[index + 1].has("edge", "polite")
            return moved or (s[index + 1].has("before") and s[index + 2].has(*DETERMINERS))
        if not s[index - 1].has("of", "for"):
            return False
        if s[index - 1].has("of") and s[index - 2].has(*_MOVES, "clock"):
            return s.find(*_MOVES) is not None and not s[index + 1].has("to")
        last = s.find("clock", "hour", "duration", "half", "part", start=index + 1) is None
        if s[index - 1].has("of") and s[index - 3].has("article"):
            # "Une sieste d'une heure."
            return last
        moves = _MOVES if s[index - 1].has("of") else ("snooze", "pause")
        return last and s.find(*moves, end=index) is not None

    def _clock(self, index: int, lead: set[str]) -> bool:
        phrase, after, when = self.s[index], self.s[index + 1], self.when
        half = after.tags.get("half") or (None if after.gap else after.tags.get("joined_half"))
        if index >= self.body and self.head_has_time and not (when.interval and lead & _LIMITS):
            return False
        if not half and not self._stands_as_time(index):
            return False
        # "La alarma del gimnasio de las 7 a las 8" is a move.
        named = self.s[index - 4].has(*NOUNS) and self.s[index - 3].has("of")
        yields = not named and self.s.find(*NOUNS, start=index) is None
        if yields and self._describes(index + bool(half), lead):
            # The 7 am of "at 4:30 for my 7 am flight" gives way to the other time.
            timed = (i for i in range(index + 2, len(self.s)) if self.s[i].has("clock", "hour"))
            if when.has_time or any(self.s[i - 1].has("at") for i in timed):
                return True
        if index >= self.body and self._names_a_thing(index, index + bool(half)):
            return False
        clock = _clock(phrase.tags.get("clock") or phrase.tags["hour"], index)
        clock.half = half["value"] if half else None
        clock.nightfall = self.s.language.night_from * 60
        morning = not half and after.tags.get("part", {}).get("value") == "morning"
        habit = self.s.language.twelve_is_noon
        clock.exact |= phrase.has("exact")
        clock.exact |= clock.minutes // 60 == 12 and (
            habit == "true" or (morning and habit == "mornings")
        )
        when.clocks.append(clock)
        clock.after = next((tag for tag in ("until", "to", "of") if tag in lead), None)
        when.bounded |= is_limit(lead) and when.shift is None
        self._use(index, index + bool(half))
        return True

    def _names_a_thing(self, first: int, last: int) -> bool:
        """Return whether a time is the user's own text, as in "to book the 8 am train"."""
        before, after = self.s[first - 1], self.s[last + 1]
        determined = before.has(*DETERMINERS) and not before.has("at", "to", "of", "on_day")
        return determined and not after.tags and not self.s[first - 2].has("at", "to", "for")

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
            if before.has("from") and after.has("to"):
                return True
            if before.has("to") and self.s[index - 3].has("from") and index - 2 in self.when.used:
                return True
            digits = "compact" in phrase.tags.get("hour", ())
            if digits and self.s.find("set", start=self.body, end=index) is not None:
                # "To set the oven at 350."
                return False
            if phrase.has("clock"):
                return before.has("at", "for", "by") or index - 1 in self.when.used
            # "At 5 Main Street" is no time, but German has "um 5 Mama anrufen".
            ends = bool(after.tags) or self.s.language.verb_final
            return before.has("at") and ends and not after.has("unit")
        if phrase.has("clock") or (before.has("at") and not after.has("unit", "number")):
            return True
        # "Monday 21" may be a date.
        dated = before.has("weekday") and phrase.tags["hour"].get("h", 0) > 12
        if dated or not after.tags or after.has("alarms", "reminders", "unit", "times"):
            return False
        return (
            before.has("for", "to", "from", "by", "of", "until", "before", "after", "instead")
            or before.has("edge", *DAY_TAGS, *NOUNS, "part", "wake", "and", "polite", "no", "yes")
            or before.has("correct")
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
            # In "to leave 10 minutes early at 7" there is no time yet that it could move.
            shifts &= bool(when.clocks) or after.has("before", "after")
            plain = bool(lead & {"in", "every"}) or after.has("from_now")
            follows = calendar and self._leading(index).start - 1 in when.used
            follows |= when.interval is not None and self._leading(index).start - 1 in when.used
            if not follows and (not (shifts or plain) or (self.head_has_time and not calendar)):
                return False
        # "A week from Monday" is a day, and "for a week from Monday" a period.
        begins = after.has("from") and "for" not in lead
        marked = after.has("apart", "from_now") or shifts
        self._use(index, last + marked)
        # "À 25 heures" is a garbled time.
        garbled = self.s[index - 1].has("at") and seconds > DAY and not (calendar or marked)
        if garbled or seconds > _LONGEST:
            when.unclear = True
        elif "every" in lead or after.has("apart"):
            self._fill("interval", seconds)
        elif shifts and not (after.has("later", "after") and "in" in lead):
            self._fill("shift", -seconds if after.has("earlier", "before") else seconds)
        elif calendar and ("in" in lead or after.has("from_now") or begins):
            self._fill("ahead", seconds)
        elif calendar and not (when.interval and when.interval < DAY):
            self._fill("lasting", seconds)
            when.not_today |= "next" in lead
        elif when.interval and "in" not in lead:
            when.stop_after = seconds
        else:
            when.several |= when.duration is not None
            when.duration = seconds
        return True


def _clock(found: dict[str, Any], index: int) -> Clock:
    hour, minute, exact = found.get("time") or found.get("compact") or (0, 0, False)
    hour = found.get("named_hour", found.get("h", hour))
    minute += int(found["value"] or 0) + found.get("m", 0) + found.get("mm", 0)
    minute -= found.get("less", 0) + found.get("round", 0)
    return Clock(hour * 60 + minute, exact or "named_hour" in found or not 0 < hour <= 12, index)

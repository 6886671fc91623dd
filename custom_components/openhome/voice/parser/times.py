"""Collect the time expressions of a sentence into a `When`."""

from datetime import date

from .amounts import AmountReader
from .days import DayReader
from .reader import DAY_TAGS, SMALL
from .sentence import Sentence
from .when import DAY, When


def read_when(
    sentence: Sentence, today: date, start: int = 0, end: int | None = None, body: int | None = None
) -> When:
    """Read a stretch. From `body` on it is the user's own text, where only plain times count."""
    end = len(sentence) if end is None else end
    return _Reader(sentence, today, end if body is None else body).read(start, end)


class _Reader(AmountReader, DayReader):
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
        elif phrase.has("zone"):
            # In the user's text it must follow the time: "call the Pacific office at 5".
            follows = self._leading(index).start - 1 in self.when.used
            if not own or (follows and "for" not in self._lead(index)):
                self.when.unclear = self.when.other_zone = True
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
        elif phrase.has("position") and self.s[index - 1].has("and") and index - 2 in when.used:
            # "On the first and fifteenth."
            when.several = True
        elif phrase.has("position") and self.s[index + 1].has("until"):
            when.unclear = True
        elif phrase.has("article", "filler", "position", "one", "polite"):
            return
        elif phrase.has("number") and self.s[index + 1].has("alarms", "reminders"):
            when.several = True
        elif phrase.has("number", "hour", "clock", "vague", "unit", "span"):
            when.unclear = True

    def _skip(self, index: int) -> int:
        """Return the first phrase from here that is more than a small word."""
        while self.s[index].has(*SMALL) and not self.s[index].has(*DAY_TAGS):
            index += 1
        return index

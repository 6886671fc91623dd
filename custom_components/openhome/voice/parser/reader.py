"""What reading any time expression needs: the words that lead up to it, and those used so far."""

from datetime import date

from .sentence import DETERMINERS, Sentence
from .when import When

DAY_TAGS = ("day", "date", "weekday", "weekdays", "days", "span", "tomorrow_or_morning")
TIME_TAGS = (*DAY_TAGS, "clock", "hour", "duration", "part", "interval", "every")
SMALL = DETERMINERS | {"at", "for", "to", "in", "on_day", "from", "until", "every", "all", "next"}
SMALL |= {"before", "after", "lasting", "by", "of", "only", "filler"}
_ALSO_NOUNS = {"ask", "set", "change", "stop", "delete", "rings", "postpone"}


class Reader:
    """One pass over a sentence, which fills a `When`."""

    def __init__(self, sentence: Sentence, today: date, body: int) -> None:
        self.s, self.today, self.body = sentence, today, body
        self.when = When()
        self.excepting = False
        self.head_has_time = self.head_has_day = False

    def _leading(self, index: int) -> range:
        """Return the small words just before a phrase: "for every", "until next"."""
        first = index
        while (
            index - first < 3
            and first - 1 not in self.when.used
            and self.s[first - 1].has(*SMALL)
            and not self.s[first].opens_clause
        ):
            first -= 1
        return range(first, index)

    def _lead(self, index: int) -> set[str]:
        return self.s.tags(self._leading(index).start, index)

    def _fill(self, name: str, value: object) -> None:
        """Set a field of the `When`. Two values for one field leave it unclear."""
        self.when.unclear |= getattr(self.when, name) not in (None, value)
        setattr(self.when, name, value)

    def _use(self, index: int, last: int | None = None) -> None:
        """Mark phrases as explained, with the prepositions that belong to them."""
        first = index
        for earlier in reversed(self._leading(index)):
            if self.s[earlier].tags.keys() & SMALL == {"filler"}:
                break
            first = earlier
            phrase = self.s[earlier]
            # The "el" of "para el viernes" can have a preposition of its own.
            whole = phrase.has("at", "in") or (phrase.has("on_day") and not phrase.has("definite"))
            if whole and not self.s[earlier - 1].has("at"):
                break
        if self.s[first - 1].has("and") and first - 2 in self.when.used:
            first -= 1
        self.when.used.update(range(first, (index if last is None else last) + 1))

    def _describes(self, index: int, lead: set[str]) -> bool:
        """Return whether it is the user's text too: "my morning pills", "Friday's match"."""
        before, after = self.s[index - 1], self.s[index + 1]
        if before.has("of") and not self.s[index - 2].tags and "clock" not in after.tags:
            return True
        noun = after.tags.keys() <= _ALSO_NOUNS and not before.has("at")
        return after.has("possessive") or (noun and bool(lead & DETERMINERS))


def is_limit(lead: set[str]) -> bool:
    """Return whether a time is only a limit. Dutch "voor 7 uur" is "for", not "before"."""
    return "after" in lead or ("before" in lead and "for" not in lead)

"""A language's replies, and its way of saying numbers, lists, times and days. Pure once loaded."""

import datetime as dt
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import yaml

from .parser import language_for
from .parser.language import FOLDER

MOST_LISTED = 5
_SPOKEN = frozenset(path.parent.name for path in FOLDER.glob("*/replies.yaml"))
_UNITS = (("days", 86400), ("hours", 3600), ("minutes", 60), ("seconds", 1))
# From this many seconds on, a span is rounded to this many.
_ROUNDING = ((86400, 3600), (600, 60), (0, 1))


@lru_cache(maxsize=64)
def is_spoken(code: str) -> bool:
    """Whether we have both the words and the replies of a language."""
    return language_for(code) in _SPOKEN


def load_replies(code: str) -> Replies:
    """Read the replies of one of our languages, with the habits of the region in `code`. Blocks."""
    path = FOLDER / str(language_for(code)) / "replies.yaml"
    data = yaml.safe_load(path.read_text(encoding="utf-8"))
    region = data["regions"].get(re.split("[-_]", code)[-1].upper(), {})
    return Replies(data | region | {"texts": data["texts"] | region.get("texts", {})})


class Replies:
    """Only the language's own texts are format strings; what fills them is never read again."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._data = data
        self.small_words = frozenset(data["small_words"])

    def say(self, key: str, /, count: float | None = None, **values: object) -> str:
        """Fill in a text, in the plural form for `count`."""
        text = self._data["texts"][key]
        if count is not None:
            values["count"] = f"{count:.10g}".replace(".", self._data["decimal_mark"])
        if isinstance(text, dict):
            forms = (r["form"] for r in self._data["plurals"] if r["from"] <= count <= r["to"])
            text = text.get(next(forms, "other"), text["other"])
        return self._contracted(text, values).format_map(values)

    def _contracted(self, text: str, values: dict[str, object]) -> str:
        """Make "del lunes" of "de {day}" and "el lunes", taking the article off the value."""
        for pair, joined in self._data["contractions"].items():
            word, start = pair.split(" ", 1)
            for name, value in values.items():
                if (seam := f" {word} {{{name}}}") in text and str(value).startswith(start):
                    text = text.replace(seam, f" {joined}{{{name}}}")
                    values[name] = str(value).removeprefix(start)
        return text

    def join(self, items: Sequence[str], word: str = "and", total: int = 0) -> str:
        """Make one phrase of a list. `total` is its length, where `items` are only the first."""
        if total > len(items):
            items = [*items, self.say("list_more", total - len(items))]
        if len(items) == 1:
            return items[0]
        most = self.say("list_separator").join(items[:-1])
        return self.say(f"list_{word}", most=most, last=items[-1])

    def time(self, time: dt.time | dt.datetime) -> str:
        hour = (time.hour - 1) % 12 + 1 if self._data["hours"] == 12 else time.hour
        key = "time" if time.minute else "time_whole"
        half = self.say("am" if time.hour < 12 else "pm")
        return self.say(key, hour, hour=hour, minute=f"{time.minute:02}", half=half)

    def weekday(self, index: int) -> str:
        return str(self._data["weekdays"][index])

    def month(self, number: int) -> str:
        return str(self._data["months"][number - 1])

    def day(self, day: dt.date, today: dt.date) -> str:
        """The shortest name of a day that leaves no doubt."""
        ahead = (day - today).days
        key = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(ahead) or (
            "weekday" if 0 < ahead < 7 else "date" if abs(ahead) < 300 else "date_with_year"
        )
        month, weekday = self.month(day.month), self.weekday(day.weekday())
        return self.say(key, day.day, weekday=weekday, day=day.day, month=month, year=day.year)

    def moment(self, moment: dt.datetime, today: dt.date) -> str:
        return self.say("moment", day=self.day(moment.date(), today), time=self.time(moment))

    def span(self, seconds: float) -> str:
        """A length of time, in at most two units."""
        seconds = max(seconds, 0)
        step = next(step for least, step in _ROUNDING if seconds >= least)
        left, parts = round(seconds / step) * step, []
        for unit, size in _UNITS:
            count, left = divmod(left, size)
            if count:
                parts.append(self.say(unit, count))
        return self.join(parts or [self.say("seconds", 0)])

    def every(self, seconds: int) -> str:
        """An interval, exactly, in the largest unit that divides it."""
        unit, size = next((unit, size) for unit, size in _UNITS[1:] if not seconds % size)
        return self.say(f"every_{unit}", seconds // size)

"""Split text into words and numbers, keeping where each stood."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Any

_TOKEN = re.compile(
    r"\d{4}-\d\d-\d\d|\d+(?:[:./]\d+)+|\d+(?:,\d\d?(?![\d:]))?|(?:[^\W\d_][\u0300-\u036f]*)+|[@&]"
)
_CLOCK = re.compile(r"(\d\d?)[:.,](\d\d)(?::00)?")
_DATE = re.compile(r"(\d\d?)([./])(\d\d?)(?:\2(\d{4}|\d\d))?")
_AMOUNT = re.compile(r"\d{1,6}(?:[.,]\d\d?)?")


@dataclass(slots=True)
class Token:
    """A folded word, and the placeholders of a pattern that it can fill."""

    word: str
    start: int
    end: int
    fills: dict[str, Any] = field(default_factory=dict)


def fold(word: str) -> str:
    """Drop case and accents, which typists and speech-to-text both get wrong."""
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def split(text: str) -> list[Token]:
    """Split at all punctuation and between digits and letters: "l'alarme", "7h30", "p.m."."""
    return [Token(fold(found[0]), *found.span()) for found in _TOKEN.finditer(text)]


def cardinal(number: int) -> dict[str, Any]:
    """Return the placeholders that a whole number fills."""
    ranges = {"h": (0, 24), "m": (0, 59), "less": (1, 59), "mm": (10, 59), "d": (1, 31)}
    fills = {name: number for name, (low, high) in ranges.items() if low <= number <= high}
    if 1900 <= number <= 2100:
        fills["year"] = number
    return fills | {"n": number, "number": number}


def ordinal(number: int) -> dict[str, Any]:
    """Return the placeholders that an ordinal fills."""
    return {"nth": number, "d": number, "number": number}


def digits(word: str, *, day_first: bool) -> dict[str, Any]:
    """Return the placeholders that digits fill. Garbled ones are a `number` and nothing else."""
    fills: dict[str, Any] = {"number": None}
    if _AMOUNT.fullmatch(word):
        fills["n"] = float(word.replace(",", "."))
    if word.isdecimal() and len(word) <= 4:
        fills |= _whole(word)
    if (clock := _CLOCK.fullmatch(word)) and int(clock[1]) <= 24 and int(clock[2]) < 60:
        fills["time"] = _time(clock[1], clock[2])
    if "-" in word:
        fills["date"] = tuple(map(int, word.split("-")))
    elif date := _DATE.fullmatch(word):
        day, month = int(date[1]), int(date[3])
        if month > 12 or not (day_first or day > 12):
            day, month = month, day
        year = int(date[4]) % 2000 + 2000 if date[4] else None
        # "7.10" is a time unless a pattern says otherwise.
        fills["dotted" if date[2] == "." and not year else "date"] = (year, month, day)
    return fills


def _whole(word: str) -> dict[str, Any]:
    number = int(word)
    if len(word) > 2:
        fills: dict[str, Any] = cardinal(number) if number > 99 else {"n": number}
        if number // 100 <= 24 and number % 100 < 60:
            fills["compact"] = _time(word[:-2], word[-2:])
        return fills
    return cardinal(number) | ({"mm": number} if word[0] == "0" and len(word) == 2 else {})


def _time(hour: str, minute: str) -> tuple[int, int, bool]:
    """Return hour, minute, and whether a leading zero shows a 24-hour clock."""
    return int(hour), int(minute), hour[0] == "0"

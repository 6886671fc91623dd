"""Load a language's words.yaml, and read text as that language's words and numbers."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from unicode_rbnf import FormatPurpose, RbnfEngine

from .patterns import Tree, expand
from .tokens import Token, cardinal, digits, fold, ordinal, split

FOLDER = Path(__file__).parent.parent / "languages"
LANGUAGES = tuple(sorted(path.parent.name for path in FOLDER.glob("*/words.yaml")))

_PLACEHOLDER = re.compile(r"(\{\w+\})")
# Digits, and the words listed under `placeholders`, mean the same in every language.
_UNIVERSAL = {
    "number": "{number}",
    "clock": "{time}, {named_hour}",
    "hour": "{h}, {compact}",
    "date": "{date}",
    "weekday": "{weekday}",
    "unit": "{unit}",
    "position": "{nth}",
}


def language_for(code: str) -> str | None:
    """Return our language for a request's, such as "de" for "de-CH"."""
    base = re.split("[-_]", code)[0].lower()
    return base if base in LANGUAGES else None


def load_language(code: str) -> Language:
    """Read a language with the habits of the region in `code`. Blocks the first time."""
    if (base := language_for(code)) is None:
        raise KeyError(code)
    region = re.split("[-_]", code)[-1].upper()
    return _load(base, region if region in _read(base)["regions"] else "")


@cache
def _read(base: str) -> dict[str, Any]:
    # BaseLoader leaves "on", "no" and "7" as text.
    text = (FOLDER / base / "words.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, yaml.BaseLoader))


@cache
def _load(base: str, region: str) -> Language:
    data = _read(base)
    return Language(base, data | data["regions"].get(region, {}))


def _entries(section: Mapping[str, Any]) -> Iterator[tuple[str, str, str]]:
    """Yield the name, value and patterns of each entry, whether or not it has values."""
    for name, entry in section.items():
        for value, patterns in (entry if isinstance(entry, dict) else {"": entry}).items():
            yield name, value, patterns


def _shape(word: str) -> tuple[str, frozenset[str]]:
    """Return what survives doubled and swapped letters, the commonest slips in typing."""
    return word[0], frozenset(word)


class Language:
    """One language's words, ready for matching."""

    def __init__(self, code: str, data: Mapping[str, Any]) -> None:
        self.code = code
        self.keywords = tuple(expand(data["keywords"], {}))
        self.verb_final: bool = data["verb_final"] == "true"
        self.twelve_is_noon: str = data["twelve_is_noon"]
        self.night_from = int(data["night_from"])
        self.room_of = re.compile(data["room_of"])
        self.phrases = Tree()
        self._macros = data["macros"]
        self._spellings = data["spellings"]
        self._day_first = data["day_first"] == "true"
        self._suffixes = set(expand(data["ordinal_suffixes"], {}))
        self._endings = tuple(map(fold, expand(data["compound_endings"], {})))
        self._forgiven = {_shape(word): word for word in map(fold, expand(data["misspelt"], {}))}
        self._known: set[str] = set()
        self._fillers = Tree()
        self._learn_placeholders(data)
        for section in (_UNIVERSAL, data["time"], data["cues"]):
            for tag, value, patterns in _entries(section):
                for pattern in self._spell(patterns):
                    self.phrases.add(self._steps(pattern), tag, value)

    def mentions(self, text: str) -> bool:
        """Return whether the text holds a keyword."""
        lowered = text.lower()
        return any(keyword in lowered for keyword in self.keywords)

    def tokens(self, text: str) -> list[Token]:
        """Return the words of a text, with compounds split and number words joined."""
        return self._join([part for token in split(text) for part in self._repair(token)], text)

    def _spell(self, patterns: str) -> Iterator[str]:
        for pattern in expand(patterns, self._macros):
            yield pattern
            if (other := pattern.translate(str.maketrans(self._spellings))) != pattern:
                yield other

    def _learn_placeholders(self, data: Mapping[str, Any]) -> None:
        engine = RbnfEngine.for_language(self.code)
        spelled = [
            (kind, str(number), ",".join(forms.values()).replace("\xad", ""))
            for kind, purpose, numbers in (
                ("cardinal", FormatPurpose.CARDINAL, (*range(121), *range(2000, 2061))),
                ("ordinal", FormatPurpose.ORDINAL, range(1, 32)),
            )
            for number in numbers
            if (forms := engine.format_number(number, purpose).text_by_ruleset)
        ]
        for kind, value, patterns in (*spelled, *_entries(data["placeholders"])):
            make = {"cardinal": cardinal, "ordinal": ordinal}.get(kind)
            fills = make(int(value)) if make else {kind: int(value)}
            if kind == "cardinal" and value == "1":
                # The word is often the article too: "um sieben Uhr einen Wecker" is not 7:01.
                del fills["m"], fills["less"]
            for pattern in self._spell(patterns):
                words = [token.word for token in split(pattern)]
                self._known.update(words)
                for name, filled in fills.items():
                    self._fillers.add(words, name, filled)

    def _steps(self, pattern: str) -> list[str]:
        steps = []
        for piece in _PLACEHOLDER.split(pattern):
            if piece.startswith("{"):
                steps.append(piece)
            else:
                tokens = split(piece)
                self._known.update(token.word for token in tokens)
                steps += [token.word for token in self._join(tokens, piece)]
        return steps

    def _repair(self, token: Token) -> list[Token]:
        """Split or respell a word that no pattern holds."""
        word = token.word
        if len(word) < 5 or word in self._known:
            return [token]
        meant = self._forgiven.get(_shape(word))
        if meant and abs(len(meant) - len(word)) < 2:
            return [Token(meant, token.start, token.end)]
        for entry in self._endings:
            # "Half acht" splits "halfacht" alone, where "acht" would split "opdracht" too.
            start, _, ending = entry.rpartition(" ")
            if word.endswith(ending) and word.startswith(start) and len(word) > len(ending) + 2:
                cut = max(token.start, token.end - len(ending))
                head = Token(word.removesuffix(ending), token.start, cut)
                return [*self._repair(head), Token(ending, cut, token.end)]
        return [token]

    def _join(self, tokens: list[Token], text: str) -> list[Token]:
        """Make one token of "twenty five" or "25th", and note what each token can fill."""
        joined = []
        at = 0
        while at < len(tokens):
            token, end = tokens[at], at + 1
            if not token.word[:1].isdecimal():
                longest, tags = self._fillers.longest(tokens, at)
                token.fills = {name: found["value"] for name, found in tags.items()}
                end = max(end, longest)
            else:
                token.fills = digits(token.word, day_first=self._day_first)
                if listed := self._fillers.longest([token], 0)[1].get("round"):
                    token.fills["round"] = listed["value"]
                after = tokens[end] if end < len(tokens) else None
                if day := token.fills.get("d"):
                    if after and after.start == token.end and after.word in self._suffixes:
                        token.fills, end = ordinal(day), end + 1
                    elif text[token.end : token.end + 1] in self._suffixes:
                        token.fills["nth"] = day
            if end > at + 1:
                token.word = " ".join(part.word for part in tokens[at:end])
                token.end = tokens[end - 1].end
            joined.append(token)
            at = end
        return joined

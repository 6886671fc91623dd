"""A sentence as a row of tagged phrases, and the user's own words within it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from .command import Context
from .language import Language
from .patterns import Tags, Tree
from .tokens import Token

NOUNS = frozenset({"alarm", "alarms", "reminder", "reminders"})
SUBJECTS = NOUNS | {"wake", "remind", "rise", "alert"}
DETERMINERS = frozenset({"article", "definite", "mine"})
_MARKS = frozenset(",;!?")


@dataclass(slots=True)
class Phrase:
    """Words that belong together. One with no tags is a word that we do not know."""

    tags: Tags
    start: int
    end: int
    gap: str = " "
    """The text between the phrase before and this one."""

    def has(self, *tags: str) -> bool:
        return not self.tags.keys().isdisjoint(tags)

    @property
    def opens_clause(self) -> bool:
        return "clause" in self.tags or not _MARKS.isdisjoint(self.gap)


_EDGE = Phrase({"edge": {}}, 0, 0)


def _is_preposition(phrase: Phrase, following: Sequence[Phrase]) -> bool:
    """Tell "para el lunes" from the verb in "para la alarma"."""
    rest = [p for p in following if not p.has(*DETERMINERS, "all", "filler")]
    return phrase.has("for") and bool(rest) and not rest[0].has(*NOUNS, "rings")


@lru_cache(maxsize=16)
def _names(language: Language, *groups: tuple[str, tuple[str, ...]]) -> Tree:
    tree = Tree()
    for tag, names in groups:
        for name in names:
            if words := [token.word for token in language.tokens(name)]:
                tree.add(words, tag, name)
            # Speech recognition leaves the apostrophe out of "Emma's room".
            if words and "'s " in (plain := name.replace("’", "'")):
                tree.add([t.word for t in language.tokens(plain.replace("'s ", "s "))], tag, name)
    return tree


def _longest(phrases: Tree, tokens: list[Token], at: int, without: str) -> tuple[int, Tags]:
    """Return the longest phrase, less the end of a time that belongs to what follows it."""
    end, tags = phrases.longest(tokens, at, without)
    if end == len(tokens) or tags.keys().isdisjoint(("clock", "duration")):
        return end, tags
    if "clock" in tags and "unit" in tokens[end].fills:
        # "Um 17 Uhr | 30 Minuten zu lesen."
        return phrases.longest(tokens, at, "mm")
    # "Um 6 Uhr | 5 Kilometer zu laufen", "alle 6 | ora di Londra".
    measured = "measure" in tokens[end].fills and "n" in tokens[end - 1].fills
    if measured or "zone" in phrases.longest(tokens, end - 1)[1]:
        shorter = phrases.longest(tokens[: end - 1], at)
        if shorter[1].keys() & {"clock", "hour"}:
            return shorter
    return end, tags


class Sentence:
    """The phrases of a text, taken longest first from the left."""

    def __init__(self, text: str, language: Language, context: Context, without: str = "") -> None:
        """Tag the text, leaving out the patterns that hold the placeholder `without`."""
        self.text, self.language, self.context = text, language, context
        self.phrases: list[Phrase] = []
        names = _names(
            language,
            ("place", tuple(context.places)),
            ("devkit_name", tuple(context.devkits)),
            ("device", tuple(context.devices)),
        )
        tokens = language.tokens(text)
        at = reached = 0
        dictating = False
        while at < len(tokens):
            end, tags = _longest(language.phrases, tokens, at, without)
            if tokens[at].word in names.words:
                name_end, name_tags = names.longest(tokens, at)
                if name_end >= end:
                    end, tags = name_end, name_tags | (tags if name_end == end else {})
            if dictating and end > at + 1 and tags.keys().isdisjoint(("that", "recall")):
                # The "que" of "recuérdame que tengo cita" must not be lost in "que tengo".
                alone = language.phrases.longest(tokens[at : at + 1], 0)[1]
                end, tags = (at + 1, alone) if "that" in alone else (end, tags)
            dictating = "that" not in tags and (dictating or "remind" in tags or "add_note" in tags)
            end = max(end, at + 1)
            start = tokens[at].start
            self.phrases.append(Phrase(tags, start, tokens[end - 1].end, text[reached:start]))
            at, reached = end, tokens[end - 1].end
        self._tag_edges()
        self._tag_plurals()

    def __len__(self) -> int:
        return len(self.phrases)

    def __getitem__(self, index: int) -> Phrase:
        """Return a phrase, or one tagged `edge` past either end."""
        return self.phrases[index] if 0 <= index < len(self.phrases) else _EDGE

    def _tag_edges(self) -> None:
        """Apply what words mean only at an edge: "is ...", "stell den Wecker ab"."""
        spoken = [phrase for phrase in self.phrases if "polite" not in phrase.tags]
        for index, phrase in enumerate(spoken):
            # An unknown first word may be what the user calls the assistant.
            called = index == 1 and not spoken[0].tags and len(spoken) > 2
            first = index == 0 or (called and spoken[2].has(*DETERMINERS, "all"))
            opens = "at_start" in phrase.tags and (first or "," in phrase.gap)
            if opens and not _is_preposition(phrase, spoken[index + 1 : index + 4]):
                phrase.tags[phrase.tags["at_start"]["value"]] = {"value": ""}
            if "at_end" in phrase.tags and index == len(spoken) - 1:
                phrase.tags[phrase.tags["at_end"]["value"]] = {"value": ""}
                if (verb := self.find("separable")) is not None:
                    self.forget(("ask",), verb, verb + 1)
            if "no" in phrase.tags and index + 1 < len(spoken) and "," in spoken[index + 1].gap:
                # "No, a las siete" corrects; "no a las siete" negates.
                phrase.tags.pop("not", None)
        self.forget(("at_start", "at_end"))

    def _tag_plurals(self) -> None:
        """Tell "meine Wecker" from "meinen Wecker", where only the determiner shows the number."""
        for index, phrase in enumerate(self.phrases):
            if "same_in_plural" in phrase.tags:
                before = reversed(self.phrases[max(0, index - 4) : index])
                marker = next((p for p in before if p.has("plural", *DETERMINERS)), _EDGE)
                if marker.has("plural") and "alarm" in phrase.tags:
                    phrase.tags["alarms"] = phrase.tags.pop("alarm")

    def forget(self, tags: Collection[str], start: int = 0, end: int | None = None) -> None:
        """Take meanings away from a stretch; a phrase left with none is the user's own."""
        unwanted = set(tags)
        for phrase in self.phrases[start:end]:
            if not unwanted.isdisjoint(phrase.tags):
                phrase.tags = {tag: phrase.tags[tag] for tag in phrase.tags if tag not in unwanted}

    def drop(self, indices: Collection[int]) -> None:
        """Take phrases out, so that those around them become neighbours."""
        for index in indices:
            if index + 1 < len(self):
                self[index + 1].gap = " "
        self.phrases = [phrase for at, phrase in enumerate(self.phrases) if at not in indices]

    def find(self, *tags: str, start: int = 0, end: int | None = None) -> int | None:
        """Return the index of the first phrase with one of these tags."""
        wanted, phrases = set(tags), self.phrases
        for index in range(start, len(phrases) if end is None else end):
            if not wanted.isdisjoint(phrases[index].tags):
                return index
        return None

    def tags(self, start: int = 0, end: int | None = None) -> set[str]:
        """Return every tag in a stretch."""
        return {tag for phrase in self.phrases[start:end] for tag in phrase.tags}

    def value(self, tag: str, end: int | None = None) -> str | None:
        """Return the value of the first phrase with this tag."""
        index = self.find(tag, end=end)
        return None if index is None else str(self[index].tags[tag]["value"])

    def clause(self, index: int) -> int:
        """Return where the clause of a phrase begins."""
        return next((at for at in range(index, 0, -1) if self[at].opens_clause), 0)

    def unknown(self, start: int = 0, end: int | None = None) -> int:
        """Count the words in a stretch that we do not know."""
        return sum(not phrase.tags for phrase in self.phrases[start:end])

    def quote(self, indices: Iterable[int]) -> str:
        """Return these phrases as they were written."""
        pieces = []
        for _, run in groupby(enumerate(indices), lambda pair: pair[1] - pair[0]):
            span = [index for _, index in run]
            pieces.append(self._written(self[span[0]].start, self[span[-1]].end))
        return " ".join(pieces)

    def _written(self, start: int, end: int) -> str:
        """Widen a stretch to the signs that cling to it, as in "$20" and "(blue)"."""
        text = self.text
        while start and not text[start - 1].isalnum() and text[start - 1] not in " ,:;.-'’\n":
            start -= 1
        while end < len(text) and not text[end].isalnum() and text[end] not in " ,:;.?!-'’\n":
            end += 1
        piece = text[start:end]
        quoted = piece[0] in '"“„«' and piece[-1] in '"”“»'
        return piece[1:-1] if quoted else piece

    def trim(self, indices: Sequence[int], tags: Collection[str]) -> list[int]:
        """Drop the phrases with one of these tags from the end of a stretch."""
        kept = list(indices)
        while kept and self[kept[-1]].has(*tags):
            kept.pop()
        return kept

    def known_label(self) -> str | None:
        """Return the longest label of an existing alarm that the sentence holds."""
        if not self.context.labels:
            return None
        labels = _names(self.language, ("label", tuple(self.context.labels)))
        tokens = self.language.tokens(self.text)
        # A label such as "Alarm" or "Morning" must not narrow down every request.
        own = {phrase.start for phrase in self.phrases if not phrase.tags}
        found = [
            (end - at, tags["label"]["value"])
            for at in range(len(tokens))
            for end, tags in [labels.longest(tokens, at)]
            if any(token.start in own for token in tokens[at:end])
        ]
        return str(max(found)[1]) if found else None

"""Read the rooms, speakers and people that a request names."""

from .command import Slots
from .sentence import DETERMINERS, NOUNS, Sentence

PLACE_TAGS = ("place", "devkit_name", "everywhere")


def read_places(sentence: Sentence, body: int, used: set[int]) -> Slots:
    """Return the slots that say where, and mark their words as used.

    In "remind me to clean in the kitchen" the room is part of the message, which begins at `body`.
    """
    slots: Slots = {}
    names: list[str] = []
    for index, phrase in enumerate(sentence.phrases[:body]):
        if not (phrase.has(*PLACE_TAGS) or _means_everywhere(sentence, index)):
            continue
        first = index
        while sentence[first - 1].has(*DETERMINERS, "in_place"):
            first -= 1
        used.update(range(first, index + 1))
        if found := phrase.tags.get("place") or phrase.tags.get("devkit_name"):
            names.append(found["value"])
        else:
            slots["everywhere"] = True
    if names and sentence.find("and", end=body) and sentence.find("here", end=body) is not None:
        slots["here"] = True
    names = list(dict.fromkeys(names))
    if len(names) > 1:
        return slots | {"places": names}
    return slots | {"place": names[0]} if names else slots


def _means_everywhere(sentence: Sentence, index: int) -> bool:
    """Tell "wake everybody" from "wake me before everybody"."""
    if not sentence[index].has("household"):
        return False
    noun = sentence.find(*NOUNS, end=index)
    every = noun is not None and sentence.find("all", end=noun) is not None
    return every or sentence[index - 1].has("rouse")


def roused(sentence: Sentence, subject: int) -> int | None:
    """Return the index of the name in "wake Emma at 7"."""
    name, after = sentence[subject + 1], sentence[subject + 2]
    if not sentence[subject].has("rouse") or name.tags or name.opens_clause:
        return None
    return subject + 1 if after.tags and not after.has("possessive", *NOUNS) else None


def unknown_place(sentence: Sentence, subject: int, body: int, used: set[int]) -> int | None:
    """Return the index of the word in "in the garage", where the house has no such room."""
    for index in range(subject + 3, body):
        link, determiner = sentence[index - 2], sentence[index - 1]
        inside = link.has("in") and link.has("in_place") and not link.has("for", "to", "of")
        if inside and determiner.has("definite", "mine") and not sentence[index].tags:
            used.update(range(index - 2, index + 1))
            return index
    return None

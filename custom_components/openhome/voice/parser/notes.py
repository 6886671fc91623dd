"""Make commands of sentences about notes."""

from .command import Command, Intent, Problem, Slots
from .leftovers import left_over_command
from .reader import DAY_TAGS
from .sentence import NOUNS, SUBJECTS, Phrase, Sentence

_NOTES = ("note", "notes", "noted")


def parse_notes(sentence: Sentence) -> Command | None:
    """Return the command, if the sentence is about notes."""
    return _add(sentence) or _read_or_delete(sentence)


def _private(sentence: Sentence, end: int) -> Slots:
    return {"private": True} if sentence.find("private", end=end) is not None else {}


def _add(sentence: Sentence) -> Command | None:
    verb = sentence.find("add_note", "write")
    if verb is None or sentence.unknown(0, verb):
        return None
    if not sentence.tags(0, verb).isdisjoint((*SUBJECTS, "ask", "delete", "not", "other_domain")):
        return None
    text = sentence.text
    spoken = sentence.trim(range(verb, len(sentence)), ("polite",)) or [verb]
    if sentence[verb].has("write") and sentence[spoken[-1]].has("into_notes") and len(spoken) > 2:
        # "Add the gate code to my notes."
        note = text[sentence[verb].end : sentence[spoken[-1]].start]
        slots = _private(sentence, len(sentence)) if sentence[spoken[-1]].has("private") else {}
    elif sentence[verb].has("add_note"):
        last = verb
        while sentence[last + 1].has("note_lead") and ":" not in sentence[last + 1].gap:
            if sentence[last].has("that", "about"):
                break
            last += 1
        following = sentence[last + 1]
        # "Remember to play it" may be for the player, and "write down buy milk" cannot.
        doubtful = following.has("other_domain") and " " not in sentence.quote([verb])
        elsewhere = (following.has("foreign") or doubtful) and last == verb
        elsewhere &= not sentence[verb].has("that")
        elsewhere |= sentence.find("other_list", start=last) is not None
        # "Recuerda que esta es mi canción favorita" is for the music player.
        dictated = sentence[last].has("that") and not sentence[verb].has("weak")
        if elsewhere and not dictated and ":" not in following.gap:
            return None
        note = text[sentence[last].end :]
        slots = _private(sentence, last + 1)
        if not any(letter.isalnum() for letter in note):
            return Command(Intent.ADD_NOTE, slots, Problem.NO_TEXT)
    else:
        return None
    return Command(Intent.ADD_NOTE, slots | {"text": note.lstrip(":,;. ").strip()})


def _read_or_delete(sentence: Sentence) -> Command | None:
    noun = sentence.find(*_NOTES)
    if noun is None:
        return None
    verb_final = sentence.language.verb_final
    about = sentence.find("note_topic", start=0 if verb_final else noun)
    topic: list[int] = []
    if about is not None:
        ours = ("polite", "delete", "cancel", "noted") if verb_final else ("polite",)
        topic = sentence.trim(range(about + 1, len(sentence)), ours)
    if noun in topic:
        topic = []
    rest = [phrase for index, phrase in enumerate(sentence.phrases) if index not in topic]
    tags = {tag for phrase in rest for tag in phrase.tags}
    if not all(phrase.tags for phrase in rest) or tags & {*NOUNS, "remind", "foreign", "set"}:
        return None
    ours_too = {"mine", "last", "all", "noted", "notes", *(["definite"] if topic else [])}
    if tags & {"other_domain", "not"} or not tags & ours_too:
        return None
    slots = _private(sentence, len(sentence))
    while len(topic) > 1 and sentence[topic[0]].has("definite", "mine", "article"):
        del topic[0]
    meanings = [found for p in rest if not p.has("article") for found in p.tags.values()]
    counts = [found["number"] for found in meanings if "number" in found]
    if topic:
        slots["search"] = sentence.quote(topic)
    if counts and counts[0] and "position" not in tags:
        slots["count"] = counts[0]
    elif "last" in tags and not sentence[noun].has("notes"):
        slots["count"] = 1
    if not tags & {"delete", "cancel"}:
        return Command(Intent.GET_NOTES, slots)
    narrowing = (i for i, phrase in enumerate(sentence.phrases) if _narrows(phrase, tags))
    if (index := next((i for i in narrowing if i not in topic), None)) is not None:
        return left_over_command(Intent.DELETE_NOTES, sentence, index)
    if not slots.keys() & {"search", "count"}:
        if tags & {"position", "last", "day", "span", "weekday"} or "notes" not in tags:
            return None
        slots["all"] = True
    return Command(Intent.DELETE_NOTES, slots)


def _narrows(phrase: Phrase, tags: set[str]) -> bool:
    """Return whether a phrase picks notes in a way that no slot can: "except", "second last"."""
    second_last = (
        "last" in tags and phrase.has("position", "unit", "before") and not phrase.has("last")
    )
    return second_last or phrase.has("except", "unhandled", *DAY_TAGS)

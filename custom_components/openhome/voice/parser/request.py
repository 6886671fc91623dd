"""Split a sentence about alarms into its subject, its cue words, its times and the user's text."""

from dataclasses import dataclass
from datetime import datetime

from .sentence import DETERMINERS, NOUNS, SUBJECTS, Sentence
from .times import read_when
from .when import Clock, When
from .wording import find_body

QUESTIONS = ("ask", "count", "time_left", "missed")
ENDING = ("delete", "cancel", "off", "stop")
EDITS = ("change", "rename", "postpone", "advance", "resume")
ACTIONS = (*ENDING, *EDITS, "skip", "unskip", "snooze", "pause")
VERBS = (*ACTIONS, *QUESTIONS, "set", "on", "repeat", "add")
_NAMEABLE = tuple(set(VERBS) - {"set", "snooze", "repeat", "missed"})


@dataclass(slots=True)
class Request:
    """A sentence about alarms, split into our words and the user's own."""

    sentence: Sentence
    subject: int
    """The phrase that makes it ours: "alarm", "wake me"."""
    body: int
    """Where the user's own text begins. Cue words in it mean nothing."""
    tags: set[str]
    when: When

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def first(self, *tags: str) -> int:
        """Return the index of the first such cue, or one past the end."""
        index = self.sentence.find(*tags, end=self.body)
        return len(self.sentence) if index is None else index

    def names(self, clock: Clock) -> bool:
        """Whether a time says which alarm is meant: "my 7 am alarm", "l'alarme de 7 heures"."""
        return clock.index < self.subject or clock.after == "of"

    @property
    def determiners(self) -> set[str]:
        """Return the tags of the "a", "the" or "my" that belongs to the subject."""
        for index in range(self.subject, max(self.subject - 5, -1), -1):
            phrase = self.sentence[index]
            if found := phrase.tags.keys() & DETERMINERS:
                return found
            if phrase.has(*VERBS, "wake") or "," in phrase.gap:
                break
        return set()

    @property
    def existing(self) -> bool:
        """Whether the subject is spoken of as one that exists already."""
        every = self.has("all") and self.first("all") not in self.when.used
        return bool(self.determiners - {"article"}) or every


def read_request(sentence: Sentence, now: datetime) -> Request | None:
    """Return the request, or None if no word in the sentence speaks of alarms."""
    subject = sentence.find(*SUBJECTS)
    if subject is None:
        return None
    noun = sentence.find(*NOUNS, "remind", start=subject)
    if noun is not None and sentence[subject].has("rise", "alert"):
        subject = noun
    _free_names(sentence, subject)
    body = find_body(sentence, subject)
    tags = sentence.tags(0, body)
    if sentence.language.verb_final and tags.isdisjoint((*VERBS, "remind", "wake")):
        for last in sentence.trim(range(body, len(sentence)), ("polite",))[-1:]:
            tags |= sentence[last].tags.keys() & VERBS
    return Request(sentence, subject, body, tags, read_when(sentence, now.date(), body=body))


def _free_names(sentence: Sentence, subject: int) -> None:
    """Take the meaning from cue words that are part of a name: "my oil change reminder"."""
    sentence.forget(("other_domain",), subject)
    if sentence[subject + 1].has("of") and sentence[subject + 3].tags:
        # In "la sveglia di Mia" the word for "my" is a name.
        sentence.forget(("mine",), subject + 2, subject + 3)
    has_verb = sentence.find(*VERBS, "want", end=subject) is not None
    if has_verb:
        first = subject
        while sentence[first - 1].has(*_NAMEABLE) or not sentence[first - 1].tags:
            first -= 1
        if sentence[first - 1].has(*DETERMINERS) and sentence.find(*VERBS, end=first) is not None:
            sentence.forget((*_NAMEABLE, "other_domain"), first, subject)
    verb = sentence.find(*VERBS, end=subject)
    if sentence[subject].has("reminders") and verb is not None and sentence[verb].has("add", "set"):
        # "Add cancel the gym to my reminders."
        sentence.forget(_NAMEABLE, verb + 1, subject)
    clause = sentence.clause(subject)
    verb = sentence.find("set", "add", "wake", "remind", *ENDING, start=clause, end=subject + 1)
    if verb is not None and sentence.unknown(0, clause):
        # "I have to cancel the gym at 9, set a reminder."
        sentence.forget((*ACTIONS, "ask"), 0, clause)
    if sentence.language.verb_final:
        return
    for index in range(subject + 1, len(sentence)):
        before, phrase = sentence[index - 1], sentence[index]
        if not phrase.has(*_NAMEABLE):
            continue
        particle = phrase.has("off", "on", "resume") and index == len(sentence) - 1
        in_name = not before.tags or before.has(*DETERMINERS, "for", "of")
        kept = particle or phrase.opens_clause or phrase.has("clock_word")
        # "L'alarme du travail est-elle réglée" has no other verb.
        kept |= not has_verb and phrase.has("ask") and not sentence.quote([index]).isalpha()
        if in_name and not kept:
            sentence.forget(_NAMEABLE, index, index + 1)


def says_none(request: Request) -> bool:
    """Tell "no alarm tomorrow" from "No. Wake me up at 7"."""
    subject = request.sentence[request.subject]
    return request.sentence[request.subject - 1].has("none") and not subject.gap.strip(" '’-")


def is_negated(request: Request) -> bool:
    """Tell "don't set an alarm" from "wake me at 7, I don't want to be late"."""
    sentence = request.sentence
    for index, phrase in enumerate(sentence.phrases):
        if index == request.subject - 1 and says_none(request) and not phrase.has("cancel"):
            return True
        if "not" not in phrase.tags or index in request.when.used:
            continue
        if index < request.subject:
            if not any(p.opens_clause for p in sentence.phrases[index + 1 : request.subject + 1]):
                return True
        elif index < request.body and not sentence.unknown(index):
            return True
    return False

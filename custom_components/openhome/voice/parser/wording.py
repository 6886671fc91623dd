"""Find the user's own words in a request: its message and its label."""

from .reader import TIME_TAGS
from .sentence import DETERMINERS, NOUNS, SUBJECTS, Sentence

_INTRODUCERS = ("about", "that", "named", "because")
_TRAILING = ("polite", "and", "clause")
_VERBS = ("remind", "set", "on", "off", "delete", "cancel", "change", "wake")
_ORDERS = ("set", "add", "on", "off", "stop", "delete", "cancel", "change", "want")
_NO_NAME = (*SUBJECTS, *TIME_TAGS, *_INTRODUCERS, *_VERBS, "polite", "edge", "place", "devkit_name")


def find_body(sentence: Sentence, subject: int) -> int:
    """Return where the user's own text begins, or the sentence's length if there is none."""
    reminding = False
    last_own = max((i for i, p in enumerate(sentence.phrases) if not p.tags), default=-1)
    for index in range(subject, len(sentence)):
        phrase, after = sentence[index], sentence[index + 1]
        reminding |= phrase.has("remind")
        if sentence.language.verb_final and sentence[subject].has("reminder"):
            # In "Erinnerung, das Abo zu kündigen" the "zu" comes too late to introduce the text.
            reminding |= index > subject and "," in phrase.gap
        if reminding and (start := _unmarked_message(sentence, subject, index)) is not None:
            return start
        if phrase.has("reminder") and ":" in after.gap:
            return index + 1
        if not phrase.has(*_INTRODUCERS) or after.has("edge", "remind", "wake", "rings"):
            continue
        if phrase.has("named"):
            return index + 1
        describes = phrase.has("of") or (phrase.has("for") and after.has(*DETERMINERS))
        if describes and not reminding and sentence[subject].has("alarm", "alarms"):
            # Our words can follow such a name: "l'alarme du travail est-elle réglée".
            continue
        noun = sentence[index + 2] if after.has("definite") and not reminding else after
        timed = noun.has("clock", "duration", "every", "interval") or after.has("hour")
        timed |= noun.has(*TIME_TAGS) and not phrase.has("that") and not reminding
        # "On Tuesday of next week."
        timed |= after.has("span") and sentence[index - 1].has("weekday")
        own = reminding or sentence[subject].has("reminder") or index < last_own
        if own and not timed and not after.has("that"):
            return index + 1
    return len(sentence)


def _unmarked_message(sentence: Sentence, subject: int, index: int) -> int | None:
    """Return where a message begins that no word introduces, if this phrase shows one."""
    before, phrase, after = sentence[index - 1], sentence[index], sentence[index + 1]
    # "Recuérdame apagar el horno."
    ordered = phrase.has(*_ORDERS) and not (sentence.language.verb_final or phrase.opens_clause)
    ordered &= not (phrase.has(*_INTRODUCERS) or before.has("and", "filler"))
    # "Erinnere mich um 9, meinen Wecker zu stellen."
    ordered |= sentence.language.verb_final and index > subject and phrase.has(*NOUNS)
    if not phrase.tags or ordered:
        while sentence[index - 1].has(*DETERMINERS, "filler", "ask") and index - 1 > subject:
            index -= 1
        # "Um 20 Uhr 2 Tabletten."
        apart = sentence[index - 2].has("clock") or "," in sentence[index - 1].gap
        return index - (sentence[index - 1].has("number") and apart)
    if "," in phrase.gap and phrase.has("for") and phrase.has("definite") and after.has("days"):
        # "Um 17 Uhr, fürs Wochenende einzukaufen."
        return None if sentence[index + 2].tags else index
    negated = phrase.has("not") and (after.has("about", *_ORDERS) or not after.tags)
    # The "las tres" of "recuérdame las tres pastillas a las 9" is no time.
    counts = before.has("remind") and phrase.has("clock") and not after.tags
    counts = counts and sentence.find("clock", "hour", "duration", start=index + 1) is not None
    return index if negated or counts or (phrase.has("duration") and before.has("clock")) else None


def is_aside(sentence: Sentence, subject: int, body: int) -> bool:
    """Return whether the user's own text only gives a reason: "..., I need to catch the train"."""
    if body == len(sentence) or sentence[body - 1].has("named"):
        return False
    return (
        sentence[body - 1].has("because")
        or sentence.find("want", start=subject, end=body) is not None
    )


def body_text(sentence: Sentence, body: int, used: set[int]) -> str:
    """Return the text from `body` on, without the times and the place."""
    kept = sentence.trim([i for i in range(body, len(sentence)) if i not in used], _TRAILING)
    if sentence.language.verb_final and len(kept) > 1:
        # "Kannst du die Erinnerung an den Müll löschen" ends in a verb of ours.
        verbless = sentence.find(*_VERBS, end=body) is None
        kept = sentence.trim(kept, _VERBS if verbless else ("remind",))
    return sentence.quote(kept)


def loose_name(sentence: Sentence, subject: int, end: int, used: set[int]) -> str:
    """Return the name in "my gym alarm" or "an alarm for the dentist"."""

    def free(index: int) -> bool:
        return index < end and index not in used and not sentence[index].has(*_NO_NAME)

    if sentence[subject - 1].has("possessive") and not sentence[subject - 2].tags:
        return sentence.quote([subject - 2])
    first = subject
    while not sentence[first - 1].tags and not sentence[first].opens_clause:
        first -= 1
    # An unknown first word is more likely a name for the assistant, or a verb that we lack.
    if 0 < first < subject and sentence[subject].has(*NOUNS):
        return sentence.quote(range(first, subject))
    before = sentence[subject - 1]
    link = subject - 1 - (before.has(*DETERMINERS) and not before.has("to", "of"))
    if sentence[link].has("from", "of", "to", "on_day") and sentence[subject].has("reminders"):
        # "Remove milk from my reminders."
        own = [index for index in range(link) if not sentence[index].tags]
        if own and own[0]:
            return sentence.quote(index for index in range(own[0], link) if index not in used)
    for index in range(subject + 1, end):
        if sentence[index].tags or not free(index):
            continue
        first = index
        while sentence[first - 1].has(*DETERMINERS, "possessive", "next", *TIME_TAGS):
            if sentence[first - 1].has("of"):
                break
            first -= 1
        if sentence[first - 1].has("for", "of", "reminder"):
            last = index
            while free(last + 1) and not sentence[last + 1].opens_clause:
                last += 1
            while sentence[last].tags and sentence[last].gap != "-":
                last -= 1
            return sentence.quote(range(index, last + 1))
    return ""


def leading_text(sentence: Sentence, subject: int, used: set[int]) -> str:
    """Return a message that comes first: "an den Müll erinnern", "I must call Ann, remind me"."""
    links = (i for i in range(subject) if i not in used and sentence[i].has("about"))
    about = next(links, None) if sentence.language.verb_final else None
    clause = sentence.clause(subject)
    if about is None and sentence.unknown(0, clause):
        about, subject = sentence.find("want", end=clause), clause
        about = about and about + sentence[about + 1].has("about")
    if about is None:
        return ""
    kept = [index for index in range(about + 1, subject) if index not in used]
    return sentence.quote(sentence.trim(kept, _TRAILING))

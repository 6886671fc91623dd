"""Add, read and delete notes."""

import re
from collections.abc import Sequence

from ...notes import Note, Notebook, async_get_notebooks, searchable
from ..parser import Problem
from ..questions import Need, Question
from ..replies import MOST_LISTED
from .request import NotDoneError, Reply, Request
from .wording import MOST_DESCRIBED, shortened

_LONGEST_READ = 500
_LONGEST_ECHO = 100


async def async_add_note(request: Request) -> Reply:
    """Write it down. A private one is not said back."""
    notebook = _notebook(request)
    if not (text := request.slots.get("text")):
        raise request.ask(Problem.NO_TEXT)
    await async_get_notebooks(request.hass).async_write(request.caller, notebook, {"text": text})
    key = "noted_privately" if notebook.owner else "noted"
    return Reply(request.say(key, text=shortened(text, _LONGEST_ECHO)))


async def async_get_notes(request: Request) -> Reply:
    """Read out the latest of those that match."""
    if not (notes := await _async_matching(request)):
        return Reply(_none(request), {"notes": [], "count": 0})
    key = "last_notes" if request.has("count") and not request.has("search") else "notes"
    listed = request.replies.join(
        [_quoted(request, n, _LONGEST_READ) for n in notes[-MOST_LISTED:]]
    )
    speech = request.say(
        key if len(notes) <= MOST_LISTED else "many_notes", len(notes), notes=listed
    )
    described = [note.describe() for note in notes[-MOST_DESCRIBED:]]
    return Reply(speech, {"notes": described, "count": len(notes)})


async def async_delete_notes(request: Request) -> Reply:
    """Delete one note that is plainly meant; anything more takes a yes."""
    if not (notes := await _async_matching(request)):
        raise NotDoneError(_none(request))
    ids, first = tuple(note.id for note in notes), _quoted(request, notes[0], _LONGEST_ECHO)
    if not request.has("confirm") and not _is_plainly_meant(request, notes):
        speech = request.say("ask_delete_notes", len(notes), note=first)
        raise NotDoneError(speech, Question(Need.CONFIRMATION, ids=ids))
    await async_get_notebooks(request.hass).async_delete(request.caller, _notebook(request), ids)
    return Reply(request.say("deleted_notes", len(notes), note=first))


def _is_plainly_meant(request: Request, notes: Sequence[Note]) -> bool:
    """A search for "gate" also finds "navigate"."""
    if len(notes) > 1 or request.has("all") or not request.has("count", "search", "ids"):
        return False
    words = map(re.escape, _search(request).split())
    return all(re.search(rf"(?<!\w){word}(?!\w)", notes[0].folded) for word in words)


def _search(request: Request) -> str:
    """The words to look for, less those such as "the"."""
    words = searchable(request.slots.get("search", "")).split()
    return " ".join([word for word in words if word not in request.replies.small_words] or words)


def _notebook(request: Request) -> Notebook:
    name = request.slots.get("notebook")
    return Notebook.of(request.context, name, private=request.has("private"))


async def _async_matching(request: Request) -> Sequence[Note]:
    slots = request.slots
    notebooks = async_get_notebooks(request.hass)
    notes = (
        await notebooks.async_read(request.caller, _notebook(request), search=_search(request))
        or ()
    )
    if ids := set(slots.get("ids", ())):
        notes = tuple(note for note in notes if note.id in ids)
    return notes[-slots.get("count", 0) :]


def _none(request: Request) -> str:
    if search := request.slots.get("search"):
        return request.say("no_notes_about", search=shortened(search, _LONGEST_ECHO))
    return request.say("no_notes")


def _quoted(request: Request, note: Note, limit: int) -> str:
    return request.say("quoted", text=shortened(note.summary, limit))

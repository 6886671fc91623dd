"""The only writer of notes. Each notebook is a file of its own, read when it is first needed."""

import asyncio
import fnmatch
import hashlib
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.json import json_fragment
from homeassistant.util.signal_type import SignalType

from ..caller import Caller
from ..common.fields import field
from ..const import DOMAIN
from ..errors import failed, invalid
from ..store import DurableStore, UnreadableError
from ..text import fold
from ..undo import async_get_undo_log
from .note import MAX_NAME, MAX_TEXT, Note, checked_text, searchable

type Notes = tuple[Note, ...]

MAX_NOTEBOOKS = 100
"""Shared ones, and as many private ones for each user."""
MAX_NOTES = 10_000
MAX_BYTES = 10_000_000
DEFAULT_NAME = "notes"
SIGNAL_SHARED_NOTES: SignalType[Notes] = SignalType(f"{DOMAIN}_shared_notes")
"""The notes of the default shared notebook, when they change."""
_PREFIX = f"{DOMAIN}.notes."
_KEY_LENGTH = 32
_ANY_KEY = _PREFIX + "?" * _KEY_LENGTH
_IN_MEMORY = 8
# The owner is stored ahead of the notes. Within a text, these quotes would be escaped.
_OWNER = re.compile(rb'"owner": ?(?:null|"(\w+)")')
_HEAD = 4096


class Notebook(NamedTuple):
    """Which notebook: its name, and the user that it belongs to if it is private."""

    name: str = DEFAULT_NAME
    owner: str | None = None

    @classmethod
    def of(cls, context: Context, name: str | None = None, *, private: bool = False) -> Notebook:
        """The notebook that a request means."""
        if private and not context.user_id:
            raise invalid("private_needs_user")
        named = checked_text("notebook", name, MAX_NAME) if name and name.strip() else DEFAULT_NAME
        return cls(fold(named).replace(" ", ""), context.user_id if private else None)

    @property
    def key(self) -> str:
        """Of the file; it tells nothing of the name, which is never part of a path."""
        digest = hashlib.sha256(f"{self.owner or ''} {self.name}".encode()).hexdigest()
        return _PREFIX + digest[:_KEY_LENGTH]


SHARED = Notebook()


class Notebooks:
    """All notebooks. A change is on disk before it returns; one that raises has changed nothing."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._lock = asyncio.Lock()
        self._recent: dict[Notebook, Notes] = {}

    async def async_read(
        self,
        caller: Caller,
        notebook: Notebook,
        *,
        search: str | None = None,
        key: str | None = None,
        last: int | None = None,
    ) -> Notes | None:
        """The matching notes, oldest first; None if there is no such notebook."""
        self._check(caller, notebook, POLICY_READ)
        async with self._lock:
            notes = await self._async_load(notebook)
        if notes and (search or key is not None):
            notes = await self._hass.async_add_executor_job(_matching, notes, search, key)
        return notes[-last:] if notes and last else notes

    async def async_write(
        self,
        caller: Caller,
        notebook: Notebook,
        fields: Mapping[str, Any],
        *,
        replace_all: bool = False,
        keep_last: int | None = None,
    ) -> Note:
        """Add a note made of `text`, or of `key` and `value`, which replaces that key's."""
        note = Note.from_fields(fields)

        def add(notes: Notes) -> Notes:
            if note.key is not None:
                notes = tuple(other for other in notes if other.folded_key != note.folded_key)
            return (note,) if replace_all else (*notes, note)[-(keep_last or 0) :]

        await self._async_change(caller, notebook, add)
        return note

    async def async_edit(
        self, caller: Caller, notebook: Notebook, note_id: str, text: str, *, done: bool
    ) -> None:
        """Reword a note, or tick it off."""

        def edit(notes: Notes) -> Notes:
            (old,) = _find(notes, [note_id])
            new = replace(old, done=done)
            if text != old.summary:
                if old.key is not None:
                    raise invalid("note_has_key")
                new = replace(new, text=checked_text("text", text, MAX_TEXT))
            return tuple(new if note is old else note for note in notes)

        await self._async_change(caller, notebook, edit)

    async def async_delete(
        self, caller: Caller, notebook: Notebook, note_ids: Collection[str]
    ) -> None:
        """Delete those notes: all of them or, if one is unknown, none."""

        def delete(notes: Notes) -> Notes:
            doomed = {note.id for note in _find(notes, note_ids)}
            return tuple(note for note in notes if note.id not in doomed)

        await self._async_change(caller, notebook, delete)

    async def async_delete_all(self, caller: Caller, notebook: Notebook) -> int:
        """Delete the notebook itself, and return how many notes it had."""
        return len(await self._async_change(caller, notebook, lambda _: None) or ())

    async def async_remove_user(self, user_id: str) -> None:
        """Delete the private notebooks of a user who has been deleted, damaged copies too."""
        async with self._lock:
            self._recent = {book: n for book, n in self._recent.items() if book.owner != user_id}
            for key in await self._async_keys(f"{_ANY_KEY}*"):
                if await self._async_owner(key) == user_id:
                    await DurableStore(self._hass, key).async_remove()
                    ir.async_delete_issue(self._hass, DOMAIN, key)

    def _check(self, caller: Caller, notebook: Notebook, policy: str) -> None:
        if notebook.owner is None:
            caller.check_shared_notes(self._hass, policy)

    async def _async_change(
        self, caller: Caller, notebook: Notebook, change: Callable[[Notes], Notes | None]
    ) -> Notes | None:
        """Make a change that the caller can undo, and return the notes as they were."""
        old, new = await self._async_commit(caller, notebook, lambda notes: change(notes or ()))

        def put_back(notes: Notes | None) -> Notes | None:
            if notes != new:
                raise invalid("changed_since")
            return old

        async def take_back(undoer: Caller) -> dict[str, Any]:
            await self._async_commit(undoer, notebook, put_back)
            return {"notebook": notebook.name}

        if old != new:
            async_get_undo_log(self._hass).remember(caller, take_back)
        return old

    async def _async_commit(
        self, caller: Caller, notebook: Notebook, change: Callable[[Notes | None], Notes | None]
    ) -> tuple[Notes | None, Notes | None]:
        """The notes before and after; None where there is no such notebook."""
        self._check(caller, notebook, POLICY_CONTROL)

        async def commit() -> tuple[Notes | None, Notes | None]:
            async with self._lock:
                old, store = await self._async_load(notebook), self._store(notebook)
                notes, stored = await self._hass.async_add_executor_job(_apply, change, old)
                if notes is None:
                    await store.async_remove()
                    self._recent.pop(notebook, None)
                else:
                    if old is None:
                        await self._async_check_room(notebook)
                    await store.async_save({**notebook._asdict(), "notes": stored})
                    self._remember(notebook, notes)
                self._announce(notebook, notes or ())
                return old, notes

        # A caller that gives up must not leave the disk ahead of what we remember.
        return await asyncio.shield(self._hass.async_create_task(commit()))

    async def _async_check_room(self, notebook: Notebook) -> None:
        keys = await self._async_keys(_ANY_KEY)
        if len(keys) >= MAX_NOTEBOOKS:
            owners = [await self._async_owner(key) for key in keys]
            if owners.count(notebook.owner) >= MAX_NOTEBOOKS:
                raise invalid("too_many_notebooks", limit=MAX_NOTEBOOKS)

    async def _async_keys(self, pattern: str) -> list[str]:
        folder = self._store(SHARED).path.parent

        def find() -> list[str]:
            # `glob` would take a folder that cannot be read for an empty one.
            try:
                return fnmatch.filter((path.name for path in folder.iterdir()), pattern)
            except FileNotFoundError:
                return []
            except OSError as error:
                raise failed("read_failed", reason=error.strerror) from error

        return await self._hass.async_add_executor_job(find)

    async def _async_owner(self, key: str) -> str | None:
        """Whose a file is. Its head says so, even if the rest is huge, damaged or newer."""
        found = _OWNER.search(await DurableStore(self._hass, key).async_read_head(_HEAD))
        return found[1].decode() if found and found[1] else None

    def _store(self, notebook: Notebook) -> DurableStore:
        return DurableStore(self._hass, notebook.key)

    async def _async_load(self, notebook: Notebook) -> Notes | None:
        if (notes := self._recent.get(notebook)) is None:
            store = self._store(notebook)
            try:
                notes = await store.async_load(_decode)
            except UnreadableError as error:
                if error.newer:
                    raise failed("notebook_newer") from None
                await self._async_set_aside(store)
        if notes is not None:
            self._remember(notebook, notes)
        return notes

    async def _async_set_aside(self, store: DurableStore) -> None:
        """The issue names the file alone: every administrator sees it."""
        aside = await store.async_set_aside()
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            aside.name,
            is_fixable=True,
            is_persistent=True,
            severity=ir.IssueSeverity.ERROR,
            translation_key="notebook_damaged",
            translation_placeholders={"path": str(aside)},
        )

    def _remember(self, notebook: Notebook, notes: Notes) -> None:
        self._recent.pop(notebook, None)
        self._recent[notebook] = notes
        if len(self._recent) > _IN_MEMORY:
            del self._recent[next(other for other in self._recent if other != SHARED)]

    def _announce(self, notebook: Notebook, notes: Notes) -> None:
        if notebook == SHARED:
            async_dispatcher_send(self._hass, SIGNAL_SHARED_NOTES, notes)


def _decode(data: object) -> Notes:
    return tuple(map(Note.from_record, field(data, "notes", list)))


def _matching(notes: Notes, search: str | None, key: str | None) -> Notes:
    if key is not None:
        name = fold(key)
        notes = tuple(note for note in notes if note.folded_key == name)
    for word in sorted(set(searchable(search or "").split()), key=len, reverse=True):
        notes = tuple(note for note in notes if word in note.folded)
    return notes


def _find(notes: Notes, note_ids: Collection[str]) -> list[Note]:
    wanted = {note_id.strip().lower() for note_id in note_ids}
    if len(found := [note for note in notes if note.id in wanted]) < len(wanted):
        raise invalid("unknown_note")
    return found


def _apply(
    change: Callable[[Notes | None], Notes | None], old: Notes | None
) -> tuple[Notes | None, json_fragment | None]:
    """Make a change and check the limits, in the executor; return the notes and their records."""
    if (notes := change(old)) is None:
        return None, None
    if len(notes) > MAX_NOTES:
        raise invalid("too_many_notes", limit=MAX_NOTES)
    records = [note.stored for note in notes]
    if sum(map(len, records)) > MAX_BYTES:
        raise invalid("notebook_too_large", limit=MAX_BYTES // 1_000_000)
    # A large join lets other threads run, which the JSON library never does.
    return notes, json_fragment(b"".join([b"[", b",".join(records), b"]"]))

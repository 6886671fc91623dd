"""The default shared notebook as a to-do list."""

from functools import partial
from typing import Self

from homeassistant.components.todo import (
    TodoItem,
    TodoItemStatus,
    TodoListEntity,
    TodoListEntityFeature,
)
from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.event import async_call_later

from .caller import Caller
from .clock import ClockConfigEntry, ClockEntity
from .notes import Note, async_get_notebooks
from .notes.notebooks import SHARED, SIGNAL_SHARED_NOTES, Notes

PARALLEL_UPDATES = 0
_RETRY_AFTER = 30


async def async_setup_entry(
    hass: HomeAssistant, entry: ClockConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Set up the list."""
    async_add_entities([NotesList(entry.runtime_data, "notes")])


class _Item(TodoItem):
    """Never changed once made, which spares Home Assistant copying 10,000 on each write."""

    def __init__(self, note: Note) -> None:
        status = TodoItemStatus.COMPLETED if note.done else TodoItemStatus.NEEDS_ACTION
        super().__init__(note.summary, note.id, status)
        self.note = note

    def __copy__(self) -> Self:
        return self


class NotesList(ClockEntity, TodoListEntity):
    """Its state is a count; the notes' text is in no state and no attribute."""

    _attr_supported_features = (
        TodoListEntityFeature.CREATE_TODO_ITEM
        | TodoListEntityFeature.UPDATE_TODO_ITEM
        | TodoListEntityFeature.DELETE_TODO_ITEM
    )

    async def async_added_to_hass(self) -> None:
        self._items: dict[int, _Item] = {}
        self._stop_retrying: CALLBACK_TYPE = lambda: None
        self.async_on_remove(lambda: self._stop_retrying())
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_SHARED_NOTES, self._follow))
        await self._async_load()

    async def _async_load(self, retried_at: object = None) -> None:
        """Read the notebook, and again later if it cannot be read just now."""
        read = partial(async_get_notebooks(self.hass).async_read, Caller(Context()), SHARED)
        try:
            await self.hass.async_add_executor_job(self._take, await read() or ())
            # A write may have come in meanwhile.
            self._take(await read() or ())
        except HomeAssistantError:
            self._attr_available = False
            self._stop_retrying = async_call_later(self.hass, _RETRY_AFTER, self._async_load)
        if retried_at:
            self.async_write_ha_state()

    async def async_create_todo_item(self, item: TodoItem) -> None:
        await async_get_notebooks(self.hass).async_write(
            await self.async_caller(), SHARED, {"text": item.summary}
        )

    async def async_update_todo_item(self, item: TodoItem) -> None:
        await async_get_notebooks(self.hass).async_edit(
            await self.async_caller(),
            SHARED,
            item.uid or "",
            item.summary or "",
            done=item.status == TodoItemStatus.COMPLETED,
        )

    async def async_delete_todo_items(self, uids: list[str]) -> None:
        await async_get_notebooks(self.hass).async_delete(await self.async_caller(), SHARED, uids)

    @callback
    def _follow(self, notes: Notes) -> None:
        self._take(notes)
        self.async_write_ha_state()

    def _take(self, notes: Notes) -> None:
        known, self._attr_available = self._items, True
        self._items = {id(note): known.get(id(note)) or _Item(note) for note in notes}
        self._attr_todo_items = list(self._items.values())

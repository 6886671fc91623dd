"""A versioned JSON file, written off the event loop so that a slow disk delays no sound."""

import asyncio
import errno
import json
import logging
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from .common.fields import MalformedError, field
from .state import write_durably

T = TypeVar("T")
VERSION = 1
_RETRY = 30
_READ_AGAIN_AFTER = (0.2, 1, 2)
_PASSING = (errno.EMFILE, errno.ENFILE, errno.ENOMEM, errno.EAGAIN)
_LOGGER = logging.getLogger(__name__)


class Store:
    """Saves what `dump` returns: pieces of JSON, so that an owner can cache the large ones."""

    def __init__(self, path: Path, dump: Callable[[], Iterable[bytes]]) -> None:
        self._path = path
        self._dump = dump
        self._next: asyncio.Future[bool] | None = None
        self._writer: asyncio.Task[None] | None = None
        self._retry: asyncio.TimerHandle | None = None

    def load(self, parse: Callable[[object], T]) -> T | None:
        """What is stored, if anything. A file that cannot be used is kept aside.

        A shortage that will pass is raised instead, so that the daemon is started again.
        """
        try:
            stored = json.loads(self._read())
            if (version := field(stored, "version", int)) != VERSION:
                raise MalformedError(f"it has version {version}, where {VERSION} is needed")
            return parse(stored.get("data"))
        except FileNotFoundError:
            return None
        except (OSError, ValueError, RecursionError) as error:
            if isinstance(error, OSError) and error.errno in _PASSING:
                raise
            aside = self._path.with_suffix(".damaged")
            _LOGGER.error("Cannot use %s (%s); keeping it as %s", self._path, error, aside.name)
            with suppress(OSError):
                self._path.replace(aside)
            return None

    def save(self) -> asyncio.Future[bool]:
        """Start saving. The future, which callers share, tells whether it reached the disk."""
        if self._next is None:
            self._next = asyncio.get_running_loop().create_future()
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())
        return self._next

    async def saved(self, within: float) -> bool:
        """Save, and tell whether it reached the disk within so many seconds."""
        done, _ = await asyncio.wait([self.save()], timeout=within)
        return any(future.result() for future in done)

    async def flush(self) -> None:
        """Wait for the saves that were started."""
        if self._writer:
            await asyncio.wait([self._writer])

    def _read(self) -> bytes:
        """A card that has just been powered may fail a read, and not the next."""
        for pause in _READ_AGAIN_AFTER:
            try:
                return self._path.read_bytes()
            except FileNotFoundError:
                raise
            except OSError:
                time.sleep(pause)
        return self._path.read_bytes()

    async def _write(self) -> None:
        while result := self._next:
            self._next = None
            content = b"".join([b'{"version": %d, "data": ' % VERSION, *self._dump(), b"}\n"])
            if was_failing := self._retry:
                was_failing.cancel()
            try:
                await asyncio.to_thread(write_durably, self._path, content)
            except OSError as error:
                if not was_failing:
                    _LOGGER.error("Cannot save %s: %s", self._path, error)
                self._retry = asyncio.get_running_loop().call_later(_RETRY, self.save)
            else:
                self._retry = None
            result.set_result(self._retry is None)
        self._writer = None

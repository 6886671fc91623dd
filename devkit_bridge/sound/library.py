"""The audio that Home Assistant sends: speech, the user's own media and announcements."""

import asyncio
import hashlib
import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..common.fields import MalformedError
from ..common.protocol import MAX_AUDIO
from ..errors import BridgeError
from ..state import publish

MAX_TOTAL = 200_000_000
GRACE = 600
"""Seconds for which audio that no plan names is kept: it comes before its plan, or `play`."""
_KEY = re.compile("[0-9a-f]{64}")
# Even the smallest file takes a block, so this bounds the number of files too.
_SMALLEST = 32 * 1024


class Library:
    """Files named by their content. `named` gives the keys that plans need."""

    def __init__(self, folder: Path) -> None:
        self.named: Callable[[], set[str]] = set
        self._folder = folder / "audio"
        self._lock = asyncio.Lock()
        self._sweeper: asyncio.Task[None] | None = None
        # Bytes set aside and when last used, oldest first, by file name. Drafts count too.
        self._files: dict[str, tuple[int, float]] = {}
        for path in self._folder.glob("*"):
            self._note(path.name, path.stat().st_size)

    def path(self, key: str | None) -> Path | None:
        return self._folder / key if key and key in self._files else None

    async def receive(self, key: str, offset: int, size: int, data: bytes) -> None:
        """Take the next piece of a file. The last one is on disk when this returns."""
        if size > MAX_AUDIO:
            raise BridgeError("audio_too_large", f"Audio may have {MAX_AUDIO:,} bytes at most")
        if not _KEY.fullmatch(key) or not 0 <= offset < offset + len(data) <= size:
            raise MalformedError("key, offset, size and data do not fit together")
        draft = f"{key}.{size}.part"
        async with self._lock:
            if key in self._files:
                self._note(key, size)
                return
            if draft not in self._files:
                if offset:
                    raise MalformedError("audio should start at offset 0")
                await self._make_room(size)
            self._note(draft, size)
            try:
                whole = await asyncio.to_thread(self._write, draft, key, offset, size, data)
            except OSError as error:
                await self._delete(draft)
                raise BridgeError("not_saved", f"Cannot save audio: {error.strerror}") from error
            if whole:
                del self._files[draft]
                self._note(key, size)

    def tidy(self) -> None:
        """See to it that what no plan names is deleted in time."""
        if self._files and (self._sweeper is None or self._sweeper.done()):
            self._sweeper = asyncio.create_task(self._sweep())

    async def _sweep(self) -> None:
        while self._spare():
            await asyncio.sleep(GRACE)
            async with self._lock:
                for name in self._spare():
                    if time.monotonic() - self._files[name][1] >= GRACE:
                        await self._delete(name)

    def _note(self, name: str, size: int) -> None:
        self._files.pop(name, None)
        self._files[name] = max(size, _SMALLEST), time.monotonic()
        self.tidy()

    def _spare(self) -> list[str]:
        named = self.named()
        return [name for name in self._files if name not in named]

    async def _make_room(self, size: int) -> None:
        while sum(taken for taken, _ in self._files.values()) + size > MAX_TOTAL:
            if not (spare := self._spare()):
                raise BridgeError("audio_full", f"Alarms already hold {MAX_TOTAL:,} bytes of audio")
            await self._delete(spare[0])

    async def _delete(self, name: str) -> None:
        del self._files[name]
        with suppress(OSError):
            await asyncio.to_thread((self._folder / name).unlink)

    def _write(self, name: str, key: str, offset: int, size: int, data: bytes) -> bool:
        self._folder.mkdir(mode=0o700, exist_ok=True)
        draft = self._folder / name
        with os.fdopen(os.open(draft, os.O_RDWR | os.O_CREAT, 0o600), "r+b") as file:
            file.seek(offset)
            file.write(data)
            if offset + len(data) < size:
                return False
            file.seek(0)
            if hashlib.file_digest(file, "sha256").hexdigest() != key:
                raise MalformedError("the audio does not match its key")
        publish(draft, self._folder / key)
        return True

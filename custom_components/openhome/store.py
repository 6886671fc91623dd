"""A file in Home Assistant's storage folder whose saves can be trusted.

Home Assistant's own Store logs a failed write and carries on, and starts empty after a damaged
file. Either would lose an alarm or a note that we had confirmed.
"""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import json_bytes
from homeassistant.helpers.storage import STORAGE_DIR
from homeassistant.util import dt as dt_util
from homeassistant.util.file import WriteError, write_utf8_file_atomic
from homeassistant.util.json import json_loads

from .common.fields import field
from .errors import failed

type Migration = Callable[[dict[str, Any]], dict[str, Any]]


class UnreadableError(Exception):
    """The file is damaged or from a newer release. It has been left as it is."""

    def __init__(self, *, newer: bool) -> None:
        super().__init__("from a newer release" if newer else "damaged")
        self.newer = newer


class DurableStore:
    """One versioned JSON file, readable by its owner only."""

    def __init__(self, hass: HomeAssistant, key: str, migrations: Sequence[Migration] = ()) -> None:
        """The first migration makes version 2 of version 1, and so on up to the present one."""
        self._hass, self._key, self._migrations = hass, key, migrations
        self._version = len(migrations) + 1
        self._writing = threading.Lock()
        self.path = Path(hass.config.path(STORAGE_DIR, key))

    async def async_load[T](self, decode: Callable[[Any], T]) -> T | None:
        """Read the file, or return None if there is none. `decode` runs in the executor.

        A file that the system fails to read is not thereby damaged: that is a translated error.
        """
        return await self._hass.async_add_executor_job(self._load, decode)

    async def async_save(self, data: Any) -> None:
        """Return once the data is synced to disk; otherwise raise, and leave the old file whole.

        The data is serialised in the executor, so it must not change meanwhile.
        """
        await self._async_write(self._save, data)

    async def async_read_head(self, size: int) -> bytes:
        """The file's first bytes, which are there even if the rest is damaged."""
        return await self._hass.async_add_executor_job(self._read, size) or b""

    async def async_set_aside(self) -> Path:
        """Keep an unreadable file under another name, and return that."""
        aside = self.path.with_name(f"{self.path.name}.damaged.{dt_util.utcnow():%Y%m%dT%H%M%S}")
        await self._async_write(self.path.rename, aside)
        return aside

    async def async_remove(self) -> None:
        """Delete the file."""
        await self._async_write(self.path.unlink, True)

    async def _async_write[T](self, job: Callable[[T], object], argument: T) -> None:
        def write() -> None:
            # Held in the thread, which goes on writing when its caller is cancelled.
            with self._writing:
                job(argument)

        try:
            await self._hass.async_add_executor_job(write)
        except (OSError, WriteError) as error:
            cause = error.__cause__ or error
            raise failed("save_failed", reason=getattr(cause, "strerror", cause)) from error

    def _read(self, size: int | None = None) -> bytes | None:
        try:
            if size is None:
                return self.path.read_bytes()
            with self.path.open("rb") as file:
                return file.read(size)
        except FileNotFoundError:
            return None
        except OSError as error:
            raise failed("read_failed", reason=error.strerror) from error

    def _load[T](self, decode: Callable[[Any], T]) -> T | None:
        try:
            if (content := self._read()) is None:
                return None
            stored = json_loads(content)
            if not 1 <= (version := field(stored, "version", int)) <= self._version:
                raise UnreadableError(newer=version > self._version)
            data = field(stored, "data", dict)
            for migrate in self._migrations[version - 1 :]:
                data = migrate(data)
            return decode(data)
        except (ValueError, OverflowError) as error:
            raise UnreadableError(newer=False) from error

    def _save(self, data: Any) -> None:
        content = json_bytes({"version": self._version, "key": self._key, "data": data})
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_utf8_file_atomic(str(self.path), content, private=True, mode="wb")

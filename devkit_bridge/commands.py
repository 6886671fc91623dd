"""What the daemon does for commands from the device itself."""

import asyncio
import json
import logging
import os
import socket
import struct
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from . import control, keywords
from .common.envelope import envelope
from .common.fields import MalformedError, field, optional
from .common.protocol import Kind
from .device import Device
from .link import Link

MAX_SENTENCE = 500
_HOME_ASSISTANT_WAIT = 8
_SAVE_WAIT, _CLEAR_WAIT = 1, 5
_LOGGER = logging.getLogger(__name__)


class Reply(NamedTuple):
    """What to say, and how the conversation stands."""

    speech: str
    understood: bool = True
    follow_up: bool = False


_NOTHING_RINGS = Reply("No alarm is ringing.")


class Commands:
    """Serves the control socket, to its owner and root only."""

    def __init__(self, device: Device, link: Link, reload_token: Callable[[], None]) -> None:
        self._device, self._link, self._reload_token = device, link, reload_token
        self._ringer = device.ringer

    async def listen(self, folder: Path) -> None:
        try:
            with control.address(folder) as path:
                await asyncio.start_unix_server(self._serve, path)
            (folder / control.SOCKET).chmod(0o600)
        except OSError as error:
            # On a disk that has turned read-only, the stored alarms must still ring.
            _LOGGER.error("The commands stop, snooze and ask will not work: %s", error)

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        peer = writer.get_extra_info("socket").getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12)
        with closing(writer), suppress(OSError):
            if struct.unpack("iII", peer)[1] not in (0, os.geteuid()):
                return
            reply: dict[str, Any]
            try:
                request = json.loads(await asyncio.wait_for(reader.readline(), 5))
                reply = (await self._obey(request))._asdict()
            except (ValueError, RecursionError) as error:
                reply = {"error": f"The bridge cannot read that command: {error}"}
            writer.write(json.dumps(reply).encode() + b"\n")

    async def _obey(self, request: object) -> Reply:
        match field(request, "command", str):
            case "stop":
                return await self._stop()
            case "snooze":
                return await self._snooze()
            case "ask":
                return await self._ask(field(request, "text", str))
            case "snapshot":
                return await self._snapshot()
            case "clear":
                return await self._clear()
            case "reload":
                self._reload_token()
                return Reply("The token was read again.")
        raise MalformedError("command is unknown")

    async def _stop(self) -> Reply:
        """Dismiss what rings, or else what is snoozed."""
        queue = self._ringer.queue
        if not queue.live:
            return _NOTHING_RINGS
        self._ringer.dismiss(queue.ringing or queue.live.values())
        await self._ringer.store.saved(_SAVE_WAIT)
        return Reply("Stopped.")

    async def _clear(self) -> Reply:
        self._ringer.clear()
        # Home Assistant would go on believing that they are here. A new connection starts afresh.
        self._link.hang_up(reason="Its alarms were cleared")
        if not await self._ringer.store.saved(_CLEAR_WAIT):
            return Reply(
                "The alarms are gone, but that is not on disk: a restart brings them back."
            )
        return Reply("This DevKit holds no alarms now.")

    async def _snooze(self, minutes: int | None = None) -> Reply:
        if not self._ringer.queue.ringing:
            return _NOTHING_RINGS
        seconds = 60 * minutes if minutes else self._ringer.queue.rules.snooze
        self._ringer.snooze(seconds)
        await self._ringer.store.saved(_SAVE_WAIT)
        count, unit = (seconds, "second") if seconds % 60 else (seconds / 60, "minute")
        return Reply(f"Snoozed for {count:.0f} {unit}{'' if count == 1 else 's'}.")

    async def _reading(self, function: str) -> Reply:
        return Reply(envelope(function, await self._device.readings())["spoken_response"])

    async def _snapshot(self) -> Reply:
        if not self._link.connected:
            reply = await self._reading("get_all_stats")
            return Reply(f"Home Assistant is not connected. {reply.speech}")
        # Home Assistant knows the user's units, but may not be set to English.
        reply = await self._ask("give me the full DevKit snapshot")
        return reply if reply.understood else await self._reading("get_all_stats")

    async def _ask(self, text: str) -> Reply:
        if len(text) > MAX_SENTENCE:
            return Reply(f"A sentence may have {MAX_SENTENCE} characters at most.", False)
        # Home Assistant drops a connection whose JSON has a lone surrogate.
        text = text.encode(errors="replace").decode()
        words = keywords.plain(text)
        # Whoever wants quiet must not wait for a Home Assistant that may hang.
        if self._ringer.queue.ringing:
            if keywords.is_stop(words) or keywords.is_stop_alarm(words):
                return await self._stop()
            if keywords.is_snooze(words):
                return await self._snooze()
        try:
            reply = await asyncio.wait_for(
                self._link.ask(Kind.ASK, text=text), _HOME_ASSISTANT_WAIT
            )
            flags = (bool(optional(reply, name, bool)) for name in ("understood", "follow_up"))
            return Reply(field(reply, "speech", str), *flags)
        except ConnectionRefusedError:
            why = "I can't do that now, because Home Assistant is not connected."
        except (OSError, MalformedError):
            why = "Home Assistant did not answer, so I can't tell whether that was done."
        return await self._alone(words, why)

    async def _alone(self, words: str, why: str) -> Reply:
        if keywords.is_stop_alarm(words) and self._ringer.queue.live:
            return await self._stop()
        if keywords.is_stop(words):
            return _NOTHING_RINGS
        if (minutes := keywords.snooze_minutes(words)) or keywords.is_snooze(words):
            return await self._snooze(minutes)
        if keywords.needs_home_assistant(words):
            return Reply(why)
        if function := keywords.reading(words):
            return await self._reading(function)
        return Reply(why, understood=False)

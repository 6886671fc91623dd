"""The conversation with Home Assistant: one connection at a time."""

import asyncio
import itertools
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any

from .common.fields import MalformedError
from .common.protocol import CloseCode, Kind, Message, VersionError, decode, encode
from .errors import BridgeError
from .server import Connection

Fields = dict[str, Any]
Handler = Callable[[Fields], Awaitable[Fields | None]]

_ANSWER_WITHIN = 5
_MAX_UNANSWERED = 256
_LOGGER = logging.getLogger(__name__)


def _error(message_id: int | None, code: str, cause: object) -> str:
    return encode(Kind.REPLY, message_id, error={"code": code, "message": str(cause)})


class Link:
    """Requests start in the order of arrival, and a slow one holds up no other."""

    def __init__(self) -> None:
        self.handlers: Mapping[str, Handler] = {}
        self.held_up = 0.0
        """How many seconds the present connection's greeting had to wait."""
        self._connection: Connection | None = None
        self._ids = itertools.count(1)
        self._asked: dict[int | None, asyncio.Future[Fields]] = {}
        self._answering: set[asyncio.Task[None]] = set()

    @property
    def connected(self) -> bool:
        return self._connection is not None

    async def converse(self, connection: Connection) -> None:
        """Serve a connection, unless another Home Assistant holds the link and still answers."""
        began = asyncio.get_running_loop().time()
        while (holder := self._connection) and holder.instance not in (None, connection.instance):
            if await holder.answers(_ANSWER_WITHIN):
                # Closing ahead of its greeting would reset the connection, and hide the reason.
                with suppress(TimeoutError):
                    await asyncio.wait_for(anext(connection.messages(), None), 1)
                connection.close(CloseCode.IN_USE, "Another Home Assistant is connected")
                return
            if holder is self._connection:
                break
        self.hang_up(CloseCode.REPLACED, "Another Home Assistant connected")
        self._connection, self.held_up = connection, asyncio.get_running_loop().time() - began
        _LOGGER.info("Home Assistant connected")
        try:
            async for frame in connection.messages():
                if connection is not self._connection:
                    break
                self._receive(connection, frame)
                if len(self._answering) >= _MAX_UNANSWERED:
                    await asyncio.wait(self._answering, return_when=asyncio.FIRST_COMPLETED)
        finally:
            if connection is self._connection:
                self.hang_up()

    def hang_up(self, code: int = 1001, reason: str = "") -> None:
        if connection := self._connection:
            self._connection = None
            _LOGGER.info("Home Assistant disconnected%s", reason and f": {reason}")
            connection.close(code, reason)
            for reply in self._asked.values():
                if not reply.done():
                    reply.set_exception(ConnectionResetError())

    def tell(self, kind: Kind, **fields: Any) -> None:
        """Send news if Home Assistant is there. If not, it will ask for a report."""
        if self._connection:
            self._connection.send(encode(kind, **fields))

    async def ask(self, kind: Kind, **fields: Any) -> Fields:
        """Wait for a reply. ConnectionRefusedError means that the request was never sent."""
        if not self._connection:
            raise ConnectionRefusedError
        message_id = next(self._ids)
        reply = self._asked[message_id] = asyncio.Future[Fields]()
        try:
            self._connection.send(encode(kind, message_id, **fields))
            return await reply
        finally:
            del self._asked[message_id]

    def _receive(self, connection: Connection, frame: bytes) -> None:
        try:
            message = decode(frame)
        except VersionError as error:
            connection.send(_error(None, "version", error))
            self.hang_up(CloseCode.OTHER_VERSION, "It speaks another version of the protocol")
        except MalformedError as error:
            connection.send(_error(None, "malformed", error))
        else:
            if message.kind != Kind.REPLY:
                self._answering.add(task := asyncio.create_task(self._answer(connection, message)))
                task.add_done_callback(self._answering.discard)
            elif (reply := self._asked.get(message.id)) and not reply.done():
                reply.set_result(message.fields)

    async def _answer(self, connection: Connection, message: Message) -> None:
        try:
            if not (handler := self.handlers.get(message.kind)):
                raise BridgeError("unknown_type", "This bridge does not know that type of message")
            reply = encode(Kind.REPLY, message.id, **await handler(message.fields) or {})
        except BridgeError as error:
            reply = _error(message.id, error.code, error)
        except MalformedError as error:
            reply = _error(message.id, "malformed", error)
        if message.id is not None:
            connection.send(reply)

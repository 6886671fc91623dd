"""One pinned TLS WebSocket to a bridge."""

import asyncio
import itertools
import logging
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from http import HTTPStatus
from typing import Any, Self

import aiohttp
from aiohttp import WSMsgType
from yarl import URL

from ..common.fields import MalformedError, field, optional
from ..common.protocol import (
    INSTANCE_HEADER,
    MAX_MESSAGE,
    SOCKET_PATH,
    STATS_PATH,
    CloseCode,
    Kind,
    Message,
    Pairing,
    Player,
    VersionError,
    decode,
    encode,
)

_LOGGER = logging.getLogger(__name__)

TIMEOUT = 10.0
# A ping after this much silence and as long again for an answer: a dead link shows within 15 s.
HEARTBEAT = 7.0
_CLOSE_TIMEOUT = 1
_LONGEST_TEXT = 200
_CLOSE_CODES: dict[int, str] = {
    aiohttp.WSCloseCode.MESSAGE_TOO_BIG: "bad_reply",
    CloseCode.REPLACED: "replaced",
    CloseCode.ROTATED: "invalid_auth",
    CloseCode.OTHER_VERSION: "other_version",
    CloseCode.IN_USE: "in_use",
}


class LinkError(Exception):
    """What went wrong: one of this module's codes, or one from the bridge's reply."""

    def __init__(self, code: str, detail: str = "") -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail


@dataclass(frozen=True, repr=False)
class Endpoint:
    """Where a bridge is, and how the two ends know each other."""

    host: str
    port: int
    pairing: Pairing

    @cached_property
    def pin(self) -> aiohttp.Fingerprint:
        """It is checked before a request is written, so no other machine sees the token."""
        return aiohttp.Fingerprint(bytes.fromhex(self.pairing.fingerprint))

    def url(self, path: str) -> URL:
        return URL.build(scheme="https", host=self.host, port=self.port, path=path)


@dataclass(frozen=True, slots=True)
class Hello:
    """What a bridge says of itself."""

    bridge_id: str
    model: str | None
    software: str | None
    can_reboot: bool
    player: Player
    synchronized_time: float | None

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        if not (bridge_id := _text(data, "bridge_id")):
            raise MalformedError("bridge_id is missing")
        return cls(
            bridge_id,
            _text(data, "model"),
            _text(data, "software"),
            bool(optional(data, "can_reboot", bool)),
            Player.from_json(optional(data, "player", dict) or {}),
            optional(data, "synchronized_time", float),
        )


def _text(record: object, name: str) -> str | None:
    """Text that is fit for the registries: a lone surrogate would stop them from being saved."""
    text = optional(record, name, str) or ""
    return "".join(filter(str.isprintable, text[:_LONGEST_TEXT])) or None


def _result(reply: Message) -> dict[str, Any]:
    if (error := reply.fields.get("error")) is not None:
        raise LinkError(field(error, "code", str), _text(error, "message") or "")
    return reply.fields


@contextmanager
def _as_link_errors() -> Iterator[None]:
    """None of them is chained: aiohttp's errors hold the request, and with it the token."""
    try:
        yield
    except aiohttp.ServerFingerprintMismatch:
        raise LinkError("other_device") from None
    except aiohttp.WSServerHandshakeError as error:
        refused = error.status == HTTPStatus.UNAUTHORIZED
        raise LinkError("invalid_auth" if refused else "cannot_connect") from None
    except TimeoutError:
        raise LinkError("timeout") from None
    except aiohttp.ClientError, OSError, UnicodeError:
        raise LinkError("cannot_connect") from None
    except VersionError:
        raise LinkError("other_version") from None
    except MalformedError:
        raise LinkError("bad_reply") from None


class Connection:
    """Requests and their replies. `listen` must be running for replies to arrive."""

    hello: Hello
    greeted_within: float
    """How many seconds `hello` took to come."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket = socket
        self._ids = itertools.count(1)
        self._waiting: dict[int, asyncio.Future[Message | None]] = {}

    async def greet(self, fields: dict[str, Any]) -> None:
        """The first exchange, which needs no listener."""
        began = time.monotonic()
        self.hello = Hello.from_json(await self.exchange(Kind.HELLO, **fields))
        self.greeted_within = time.monotonic() - began

    async def exchange(self, kind: Kind, **fields: Any) -> dict[str, Any]:
        """One request on a connection that nobody listens to."""
        message_id = next(self._ids)
        with _as_link_errors():
            async with asyncio.timeout(TIMEOUT):
                await self.send(kind, message_id, fields)
                while (reply := decode(await self._receive()))[:2] != (Kind.REPLY, message_id):
                    pass
            return _result(reply)

    async def request(self, kind: Kind, seconds: float, fields: dict[str, Any]) -> dict[str, Any]:
        """Nothing is awaited before the frame is written, so frames go out in call order."""
        message_id = next(self._ids)
        waiting = self._waiting[message_id] = asyncio.get_running_loop().create_future()
        try:
            with _as_link_errors():
                async with asyncio.timeout(seconds):
                    await self.send(kind, message_id, fields)
                    if (reply := await waiting) is None:
                        raise LinkError("offline")
                return _result(reply)
        finally:
            del self._waiting[message_id]

    async def send(self, kind: Kind, message_id: int | None, fields: dict[str, Any]) -> None:
        """Write one frame. One that is too large would cost the whole connection."""
        if len(frame := encode(kind, message_id, **fields)) >= MAX_MESSAGE:
            raise LinkError("message_too_large")
        with _as_link_errors():
            await self._socket.send_str(frame)

    async def listen(self, handle: Callable[[Message], None]) -> None:
        """Pass on what the bridge says until the connection ends, which raises LinkError."""
        while True:
            frame = await self._receive()
            try:
                message = decode(frame)
                if message.kind != Kind.REPLY:
                    handle(message)
                elif (waiting := self._waiting.get(message.id or 0)) and not waiting.done():
                    waiting.set_result(message)
            except MalformedError as error:
                _LOGGER.debug("Ignoring a malformed message from a bridge: %s", error)

    async def close(self) -> None:
        """End the connection and every request that waits on it."""
        for waiting in self._waiting.values():
            if not waiting.done():
                waiting.set_result(None)
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSE_TIMEOUT):
                await self._socket.close()

    async def _receive(self) -> str | bytes:
        with _as_link_errors():
            while (frame := await self._next_frame()).type in (WSMsgType.PING, WSMsgType.PONG):
                if frame.type is WSMsgType.PING:
                    await self._socket.pong(frame.data)
        if frame.type in (WSMsgType.TEXT, WSMsgType.BINARY):
            content: str | bytes = frame.data
            return content
        code = frame.data.code if isinstance(frame.data, aiohttp.WebSocketError) else frame.data
        raise LinkError(_CLOSE_CODES.get(code, "offline"))

    async def _next_frame(self) -> aiohttp.WSMessage:
        """Ping after a silence. aiohttp's own heartbeat leaves a timer running after `close`."""
        with suppress(TimeoutError):
            return await self._socket.receive(HEARTBEAT)
        give_up = time.monotonic() + HEARTBEAT
        while time.monotonic() < give_up:
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT / 3):
                    await self._socket.ping()
                    return await self._socket.receive()
        raise LinkError("offline")


@asynccontextmanager
async def connect(
    session: aiohttp.ClientSession,
    endpoint: Endpoint,
    instance: str,
    greeting: Callable[[], dict[str, Any]],
) -> AsyncIterator[Connection]:
    """Open a greeted connection, or raise LinkError. It replaces one of the same instance."""
    with _as_link_errors():
        async with asyncio.timeout(TIMEOUT):
            socket = await session.ws_connect(
                endpoint.url(SOCKET_PATH),
                headers={
                    aiohttp.hdrs.AUTHORIZATION: f"Bearer {endpoint.pairing.token}",
                    INSTANCE_HEADER: instance,
                },
                ssl=endpoint.pin,
                autoping=False,
                max_msg_size=MAX_MESSAGE,
            )
    connection = Connection(socket)
    try:
        with _as_link_errors():
            await connection.greet(greeting())
        yield connection
    finally:
        await connection.close()


async def first_reachable(
    session: aiohttp.ClientSession, candidates: list[Endpoint]
) -> Endpoint | None:
    """The first one that shows the pinned certificate. No token is sent, and no link disturbed."""

    async def answers(endpoint: Endpoint) -> bool:
        with suppress(LinkError), _as_link_errors():
            async with (
                asyncio.timeout(TIMEOUT / 2),
                session.get(endpoint.url(STATS_PATH), ssl=endpoint.pin),
            ):
                return True
        return False

    found = await asyncio.gather(*map(answers, candidates))
    return next(itertools.compress(candidates, found), None)

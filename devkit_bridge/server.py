"""The TLS port: the readings for a plain request, and Home Assistant's WebSocket."""

import asyncio
import hmac
import json
import logging
import socket
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from typing import Any

from websockets.frames import DATA_OPCODES, CloseCode, Frame
from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.server import ServerProtocol

from .common.protocol import INSTANCE_HEADER, MAX_MESSAGE, SOCKET_PATH, STATS_PATH
from .errors import BridgeError
from .identity import Identity

_LOGGER = logging.getLogger(__name__)
# At its debug level the library logs the Authorization header.
_QUIET = logging.getLogger("websockets")
_QUIET.setLevel(logging.WARNING)
_IP_FREEBIND = 15
_GREETING_SECONDS = 10
_MAX_REQUEST = 16 * 1024
_MAX_UNSENT = 8 * MAX_MESSAGE
# A silent connection costs a descriptor, and one that speaks TLS a third of a megabyte too.
_MAX_SILENT, _MAX_GREETING = 256, 24
# The kernel notices a vanished Home Assistant within a minute, at no cost to the daemon.
_KEEPALIVE = {
    socket.TCP_KEEPIDLE: 35,
    socket.TCP_KEEPINTVL: 5,
    socket.TCP_USER_TIMEOUT: 50_000,
    socket.TCP_NODELAY: 1,
}


def listen(host: str | None, port: int) -> socket.socket:
    """Open the port; with no host, on every interface."""
    both = host is None and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if both or ":" in (host or "") else socket.AF_INET
    listener = socket.socket(family)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    # With the Wi-Fi down at boot the address does not exist yet, and the alarms must still ring.
    listener.setsockopt(socket.SOL_IP, _IP_FREEBIND, 1)
    if family is socket.AF_INET6:
        listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, not both)
    try:
        listener.bind((host or "", port))
    except OSError as error:
        listener.close()
        raise BridgeError("failed", f"Cannot listen on port {port}: {error.strerror}") from error
    listener.listen(512)
    listener.setblocking(False)
    return listener


class _Lobby:
    """Connections that have shown no token yet. When it is full the oldest has to go."""

    def __init__(self, seats: int) -> None:
        self._seats = seats
        self._waiting: dict[asyncio.Task[Any], None] = {}

    @contextmanager
    def seat(self) -> Iterator[None]:
        task = asyncio.current_task()
        assert task
        if len(self._waiting) >= self._seats:
            oldest = next(iter(self._waiting))
            del self._waiting[oldest]
            oldest.cancel()
        self._waiting[task] = None
        try:
            yield
        finally:
            self._waiting.pop(task, None)


class Connection:
    """One TLS connection, which starts as HTTP and may become a WebSocket."""

    def __init__(self, reader: asyncio.StreamReader, transport: asyncio.Transport) -> None:
        self.protocol = ServerProtocol(max_size=MAX_MESSAGE, logger=_QUIET)
        self.instance: str | None = None
        """The run of Home Assistant at the other end, if it says."""
        self._reader, self._transport = reader, transport
        self._stirred = asyncio.Event()

    async def request(self) -> Request | None:
        self.protocol.receive_data(await self._reader.readuntil(b"\r\n\r\n"))
        return next((e for e in self.protocol.events_received() if isinstance(e, Request)), None)

    def respond(self, response: Response) -> None:
        if response.status_code == HTTPStatus.SWITCHING_PROTOCOLS:
            self.protocol.send_response(response)
            self._flush()
        else:
            # The library would send nothing after a request that it could not read.
            self._transport.write(response.serialize())

    async def messages(self) -> AsyncIterator[bytes]:
        message = bytearray()
        while self.protocol.state is State.OPEN and (data := await self._reader.read(2**16)):
            self._stirred.set()
            self.protocol.receive_data(data)
            self._flush()
            for frame in self.protocol.events_received():
                if isinstance(frame, Frame) and frame.opcode in DATA_OPCODES:
                    message += frame.data
                    if frame.fin:
                        yield bytes(message)
                        message.clear()

    async def answers(self, within: float) -> bool:
        """Whether the other end is still there."""
        self._stirred.clear()
        if self.protocol.state is State.OPEN:
            self.protocol.send_ping(b"")
            self._flush()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stirred.wait(), within)
        return self._stirred.is_set() and self.protocol.state is State.OPEN

    def send(self, text: str) -> None:
        if self.protocol.state is State.OPEN:
            self.protocol.send_text(text.encode())
            self._flush()

    def close(self, code: int = CloseCode.GOING_AWAY, reason: str = "") -> None:
        if self.protocol.state is State.OPEN:
            self.protocol.send_close(code, reason)
            self._flush()
        self._stirred.set()
        if not self._transport.is_closing():
            self._transport.close()

    def _flush(self) -> None:
        for data in self.protocol.data_to_send():
            if data and not self._transport.is_closing():
                self._transport.write(data)
                if self._transport.get_write_buffer_size() > _MAX_UNSENT:
                    self._transport.abort()


class Server:
    """Lets in only those who have the token."""

    def __init__(
        self,
        identity: Identity,
        readings: Callable[[], Awaitable[dict[str, Any]]],
        converse: Callable[[Connection], Awaitable[None]],
    ) -> None:
        self.token = identity.pairing.token
        self._readings, self._converse = readings, converse
        self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._tls.load_cert_chain(identity.certificate)
        # No client resumes a session, and tickets can stall one that reads in a second thread.
        self._tls.num_tickets = 0
        self._silent, self._greeting = _Lobby(_MAX_SILENT), _Lobby(_MAX_GREETING)

    async def run(self, listener: socket.socket) -> None:
        visits: set[asyncio.Task[None]] = set()
        while True:
            try:
                client, _ = await asyncio.get_running_loop().sock_accept(listener)
            except OSError as error:
                _LOGGER.warning("Cannot accept a connection: %s", error)
                await asyncio.sleep(1)
                continue
            visits.add(visit := asyncio.create_task(self._visit(client)))
            visit.add_done_callback(visits.discard)
            # Accepting does not yield while more are queued, and the lobby must keep up.
            await asyncio.sleep(0)

    async def _visit(self, client: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        reader = asyncio.StreamReader(_MAX_REQUEST)
        try:
            with self._silent.seat():
                async with asyncio.timeout(_GREETING_SECONDS):
                    await _readable(client)
        except (TimeoutError, asyncio.CancelledError):
            client.close()
            return
        transport = None
        try:
            with self._greeting.seat():
                async with asyncio.timeout(_GREETING_SECONDS):
                    transport, _ = await loop.connect_accepted_socket(
                        lambda: asyncio.StreamReaderProtocol(reader), client, ssl=self._tls
                    )
                    connection = Connection(reader, transport)
                    if not await self._greet(connection):
                        return
            client.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
            for option, value in _KEEPALIVE.items():
                client.setsockopt(socket.IPPROTO_TCP, option, value)
            await self._converse(connection)
        except (OSError, EOFError, asyncio.LimitOverrunError) as error:
            _LOGGER.debug("A connection ended: %r", error)
        finally:
            if transport:
                transport.abort()

    async def _greet(self, connection: Connection) -> bool:
        """Answer the request, and tell whether a WebSocket is now open."""
        request, protocol = await connection.request(), connection.protocol
        if request is None or not self._has_token(request):
            response = protocol.reject(HTTPStatus.UNAUTHORIZED, "This needs the token.\n")
            response.headers["WWW-Authenticate"] = "Bearer"
        elif request.path == SOCKET_PATH:
            connection.instance = "".join(request.headers.get_all(INSTANCE_HEADER)) or None
            response = protocol.accept(request)
        elif request.path == STATS_PATH:
            response = protocol.reject(HTTPStatus.OK, json.dumps(await self._readings()))
            del response.headers["Content-Type"]
            response.headers["Content-Type"] = "application/json"
        else:
            response = protocol.reject(HTTPStatus.NOT_FOUND, "There is nothing here.\n")
        connection.respond(response)
        return protocol.state is State.OPEN

    def _has_token(self, request: Request) -> bool:
        given = "".join(request.headers.get_all("Authorization")).encode(errors="replace")
        return hmac.compare_digest(given, f"Bearer {self.token}".encode())


async def _readable(client: socket.socket) -> None:
    loop, ready = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(client, ready.set)
    try:
        await ready.wait()
    finally:
        loop.remove_reader(client)

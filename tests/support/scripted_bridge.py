"""A bridge that says what a test tells it to, for what a real one on this machine cannot show."""

import asyncio
import json
import ssl
from contextlib import suppress
from socket import create_server

from aiohttp import web

from custom_components.openhome.common.protocol import SOCKET_PATH, VERSION
from devkit_bridge.identity import load_identity

MIB = 2**20
PI_READINGS = {
    "cpu_percent": 12.3,
    "memory_total_bytes": 4096 * MIB,
    "memory_available_bytes": 3072 * MIB,
    "temperature_celsius": 50.0,
    "uptime_seconds": 7200,
    "booted_at": 1_798_761_600,
    "wifi_connected": True,
    "wifi_ssid": "Home network",
    "wifi_signal_dbm": -58,
    "disk_total_bytes": 32e9,
    "disk_used_bytes": 6e9,
    "disk_free_bytes": 24e9,
    "under_voltage": False,
    "throttled": False,
    "clock_synchronized": True,
    "audio_output": "bluez_output.AA_BB_CC_DD_EE_FF",
}


class ScriptedBridge:
    """Real TLS and a real WebSocket on loopback. `replies[kind] = None` leaves it unanswered."""

    host = "127.0.0.1"

    def __init__(self, folder):
        self.identity = load_identity(folder)
        self.port = 0
        self.version = VERSION
        self.readings = dict(PI_READINGS)
        self.hello = {
            "bridge_id": self.identity.id,
            "name": "openhome",
            "model": "Raspberry Pi 4 Model B",
            "software": "1.2.3",
            "can_reboot": False,
            "player": {"volume": 0.5},
        }
        self.replies = {"hello": self.hello, "stats": {"readings": self.readings}}
        self.received = []
        self.authorizations = []
        self.sockets = []
        self._server = self._accepting = None

    def pairing(self):
        return self.identity.pairing

    def requests(self, kind):
        return [message for message in self.received if message["type"] == kind]

    async def start(self):
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        await asyncio.to_thread(tls.load_cert_chain, self.identity.certificate)
        listener = create_server((self.host, self.port))
        listener.setblocking(False)
        self.port = listener.getsockname()[1]
        self._server = web.Server(self._serve, access_log=None)
        self._accepting = asyncio.create_task(self._accept(listener, tls))
        await asyncio.sleep(0)
        return self

    async def stop(self):
        if not self._accepting.done():
            self._accepting.cancel()
            await asyncio.wait([self._accepting])
            for socket in list(self.sockets):
                await socket.close()
            for handler in self._server.connections:
                handler.force_close()
            await self._server.shutdown(1)

    async def say(self, kind, **fields):
        await self.sockets[-1].send_json({"v": self.version, "type": kind, **fields})

    async def _accept(self, listener, tls):
        """By hand, because asyncio's server reports a client that leaves in mid-handshake."""
        loop = asyncio.get_running_loop()
        with listener:
            while True:
                client, _ = await loop.sock_accept(listener)
                with suppress(OSError):
                    await loop.connect_accepted_socket(self._server, client, ssl=tls)

    async def _serve(self, request):
        self.authorizations.append(given := request.headers.get("Authorization"))
        if request.path != SOCKET_PATH or given != f"Bearer {self.identity.pairing.token}":
            return web.Response(status=401)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self.sockets.append(socket)
        try:
            async for frame in socket:
                await self._answer(socket, json.loads(frame.data))
        except ConnectionError:
            pass
        finally:
            self.sockets.remove(socket)
        return socket

    async def _answer(self, socket, message):
        self.received.append(message)
        reply = self.replies.get(message["type"], {})
        if message["type"] != "reply" and reply is not None:
            await socket.send_json(
                {"v": self.version, "type": "reply", "id": message["id"]} | reply
            )

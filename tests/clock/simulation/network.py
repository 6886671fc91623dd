"""A WebSocket in memory, with the two faces that the client and the bridge's link expect."""

import asyncio

from aiohttp import WSMessage, WSMsgType

from custom_components.openhome.common.protocol import INSTANCE_HEADER


class Wire:
    """Frames arrive in order after a short while; once it is cut, none does."""

    def __init__(self, dice):
        self._loop, self._dice, self._arrives = asyncio.get_running_loop(), dice, 0
        self.to_home, self.to_bridge = asyncio.Queue(), asyncio.Queue()
        self.whole = True

    def send(self, queue, frame):
        def arrive():
            if self.whole:
                queue.put_nowait(frame)

        self._arrives = max(self._arrives + 1e-5, self._loop.time() + self._dice.uniform(0, 0.02))
        self._loop.call_at(self._arrives, arrive)

    def cut(self):
        """Home Assistant's heartbeat notices sooner than the bridge's kernel."""
        if self.whole:
            self.whole = False
            self._loop.call_later(14, self.to_home.put_nowait, 1006)
            self._loop.call_later(50, self.to_bridge.put_nowait, None)


class ClientSocket:
    def __init__(self, wire):
        self._wire = wire

    async def send_str(self, frame):
        self._wire.send(self._wire.to_bridge, frame.encode())

    async def receive(self, timeout=None):
        frame = await self._wire.to_home.get()
        return WSMessage(WSMsgType.TEXT if isinstance(frame, str) else WSMsgType.CLOSE, frame, None)

    async def close(self):
        self._wire.send(self._wire.to_bridge, None)
        self._wire.to_home.put_nowait(1000)


class BridgeConnection:
    def __init__(self, wire, headers):
        self._wire, self.instance, self._open = wire, headers[INSTANCE_HEADER], True

    async def messages(self):
        while self._open and (frame := await self._wire.to_bridge.get()) is not None:
            yield frame

    def send(self, text):
        if self._open:
            self._wire.send(self._wire.to_home, text)

    def close(self, code=1001, reason=""):
        self._open = False
        self._wire.send(self._wire.to_home, int(code))
        self._wire.to_bridge.put_nowait(None)

    async def answers(self, within):
        await asyncio.sleep(0.02 if self._wire.whole else within)
        return self._wire.whole and self._open

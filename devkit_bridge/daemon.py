"""Starts the parts of the daemon, and ends them on a signal."""

import asyncio
import fcntl
import logging
import os
import signal
from pathlib import Path
from typing import Any

from .commands import Commands
from .common.protocol import CloseCode
from .device import Device
from .errors import BridgeError
from .identity import load_identity
from .link import Link
from .requests import Requests
from .server import Server, listen
from .sound.programs import end_all

_LOGGER = logging.getLogger(__name__)


async def serve(
    folder: Path, host: str | None, port: int, *, allow_reboot: bool, zeroconf: bool
) -> None:
    """Run until told to end."""
    identity = load_identity(folder)
    try:
        # Held until the process ends. Two daemons on one queue would ring everything twice.
        fcntl.flock(os.open(folder / "id", os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError as error:
        raise BridgeError("failed", "The bridge is already running.") from error
    ending = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, ending.set)
    listener = listen(host, port)
    device, link = Device(folder, identity.id), Link()
    Requests(device, link, allow_reboot=allow_reboot)

    async def readings() -> dict[str, Any]:
        return (await device.readings()).to_json()

    def reload_token() -> None:
        server.token = load_identity(folder).pairing.token
        link.hang_up(CloseCode.ROTATED, "The pairing code was replaced")

    server = Server(identity, readings, link.converse)
    await Commands(device, link, reload_token).listen(folder)
    # A part that fails ends the daemon, so that systemd starts a whole one.
    async with asyncio.TaskGroup() as group:
        parts = [group.create_task(device.mixer.run())]
        await device.mixer.settled(1)
        parts.append(group.create_task(server.run(listener)))
        if zeroconf:
            from .discovery import announce

            parts.append(group.create_task(announce(identity.id, *listener.getsockname()[:2])))
        _LOGGER.info("Listening on port %d", listener.getsockname()[1])
        await ending.wait()
        link.hang_up()
        await device.shut_down()
        for part in parts:
            part.cancel()
    await end_all()

"""The Unix socket by which commands on the device reach the daemon: a JSON line each way."""

import json
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from .errors import BridgeError

SOCKET = "control.sock"
_WAIT = 15


@contextmanager
def address(folder: Path) -> Iterator[str]:
    """A short way to the socket, whose path may have no more than 107 bytes."""
    descriptor = os.open(folder, os.O_PATH)
    try:
        yield f"/proc/self/fd/{descriptor}/{SOCKET}"
    finally:
        os.close(descriptor)


def send(folder: Path, command: str, **fields: Any) -> dict[str, Any]:
    """Give the daemon a command, and return its reply."""
    try:
        with socket.socket(socket.AF_UNIX) as daemon, address(folder) as path:
            daemon.settimeout(_WAIT)
            daemon.connect(path)
            daemon.sendall(json.dumps({"command": command, **fields}).encode() + b"\n")
            reply: dict[str, Any] = json.loads(daemon.makefile("rb").readline())
    except (FileNotFoundError, ConnectionRefusedError) as error:
        raise BridgeError("not_running", "The bridge is not running.") from error
    except (OSError, ValueError) as error:
        raise BridgeError("failed", f"The bridge does not answer: {error}") from error
    if "error" in reply:
        raise BridgeError("failed", reply["error"])
    return reply

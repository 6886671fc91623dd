"""The half that runs on the DevKit, often as root: `openhome-bridge ask --json`, in few lines.

It cannot import the bridge, whose packages belong to another user's environment.
"""

import json
import os
import socket
import sys
from pathlib import Path

SOCKET = "openhome-bridge/control.sock"
WAIT = 15


def relay(command: str, text: str) -> str:
    """Give the bridge a command and return its reply, a line of JSON."""
    homes = (os.path.expanduser(home) for home in ("~openhome", "~"))  # noqa: PTH111
    folders = [os.environ.get("XDG_STATE_HOME"), *(f"{home}/.local/state" for home in homes)]
    for folder in filter(None, folders):
        with socket.socket(socket.AF_UNIX) as bridge:
            if bridge.connect_ex(str(Path(folder, SOCKET))) == 0:
                bridge.settimeout(WAIT)
                bridge.sendall(json.dumps({"command": command, "text": text}).encode() + b"\n")
                return bridge.makefile().readline()
    raise ConnectionRefusedError("the bridge is not running")


if __name__ == "__main__":
    # FUNCTION is `ask`, with the sentence in hexadecimal, or `snapshot`.
    function, *arguments = sys.argv[1:]
    sys.stdout.write(relay(function, bytes.fromhex("".join(arguments)).decode()))

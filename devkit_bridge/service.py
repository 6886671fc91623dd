"""The systemd user unit. It has to be the user's, because the audio server is."""

import os
import re
import subprocess
import sys
from pathlib import Path

from .errors import BridgeError
from .state import NAME

UNIT = f"{NAME}.service"
_TEMPLATE = """\
[Unit]
Description=OpenHome bridge for Home Assistant
After=pipewire-pulse.socket pulseaudio.socket
# An alarm clock never gives up.
StartLimitIntervalSec=0

[Service]
ExecStart={command}
Environment={state}
Restart=always
RestartSec=2
# The bridge needs its children to put the volume back as it ends.
KillMode=mixed
UMask=0077

[Install]
WantedBy=default.target
"""


def _unit_path() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "systemd/user", UNIT)


def _quoted(word: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", word).replace("%", "%%") + '"'


def _run(*command: str) -> None:
    # Under `su` and cron nothing says where the user's systemd is.
    env = {"XDG_RUNTIME_DIR": f"/run/user/{os.getuid()}"} | os.environ
    done = subprocess.run(command, capture_output=True, text=True, env=env, check=False)
    if done.returncode:
        raise BridgeError("failed", f"`{' '.join(command)}` failed: {done.stderr.strip()}")


def install(folder: Path, options: list[str]) -> None:
    """Start the bridge now and at every boot, with those options of `serve`."""
    if os.geteuid() == 0 and "SUDO_USER" in os.environ:
        raise BridgeError("failed", "Run this without sudo: root cannot reach the speaker.")
    # Without lingering, a user's units wait for a login.
    linger = "loginctl", "--no-ask-password", "enable-linger", str(os.getuid())
    try:
        _run(*linger)
    except BridgeError:
        _run("sudo", *linger)
    command = [sys.executable, "-P", "-m", "devkit_bridge", "serve", *options]
    unit = _TEMPLATE.format(
        command=" ".join(map(_quoted, command)), state=_quoted(f"XDG_STATE_HOME={folder.parent}")
    )
    _unit_path().parent.mkdir(parents=True, exist_ok=True)
    _unit_path().write_text(unit)
    for order in (["daemon-reload"], ["enable", UNIT], ["restart", UNIT]):
        _run("systemctl", "--user", *order)


def uninstall() -> None:
    """End the bridge and remove its unit. Its state stays."""
    if not _unit_path().exists():
        raise BridgeError("failed", "The bridge is not installed for this user.")
    _run("systemctl", "--user", "disable", "--now", UNIT)
    _unit_path().unlink()
    _run("systemctl", "--user", "daemon-reload")

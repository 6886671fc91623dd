"""A real bridge in a process of its own, with its own state, on a free loopback port."""

import json
import os
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import tempfile
import urllib.request
from contextlib import suppress
from pathlib import Path

from devkit_bridge.common.protocol import STATS_PATH, Pairing

from .wait import wait_for

HOST = "127.0.0.1"
_PROGRAM = (sys.executable, "-m", "devkit_bridge")


def free_port():
    """A loopback port that nothing listens on."""
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]


def any_certificate():
    """A client's TLS settings that do not check the bridge's certificate."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


class Bridge:
    """Use as a context manager, or call `start` and `close`. Port and state outlive a restart.

    `audio` is the Room that it plays in; with none it has no audio output. `options` go to `serve`.
    """

    host = HOST

    def __init__(self, audio=None, options=(), *, port=None, zeroconf=False):
        self.folder = Path(tempfile.mkdtemp(prefix="bridge-"))
        self.state = self.folder / "openhome-bridge"
        self.port = port or free_port()
        self.options = [*options, *(() if zeroconf else ["--no-zeroconf"])]
        self.env = os.environ | {
            "XDG_STATE_HOME": str(self.folder),
            "XDG_CONFIG_HOME": str(self.folder / "config"),
            "PULSE_SERVER": f"unix:{self.folder}/no-audio",
            "PATH": f"{self.folder / 'bin'}:{os.environ['PATH']}",
            **(audio.env if audio else {}),
        }
        self.process = None
        # No test may reboot the machine that it runs on. The log shows what was asked for.
        self.stand_in("sudo", f'echo "sudo $*" >>"{self.folder}/log"')

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.close()

    def start(self):
        """Start the daemon, and return once it serves."""
        started = self.log.count("Listening on")
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                [*_PROGRAM, "serve", f"--host={self.host}", f"--port={self.port}", *self.options],
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        wait_for(
            lambda: self.log.count("Listening on") > started or self.process.poll() is not None,
            "the bridge to start",
        )
        if self.process.poll() is not None:
            raise RuntimeError(f"the bridge ended: {self.log}")
        return self

    def kill(self):
        """End the daemon and its children as a power cut would."""
        if self.process:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None

    def stop(self):
        """End the daemon as systemd would."""
        if self.process:
            self.process.terminate()
            self.process.send_signal(signal.SIGCONT)
            try:
                self.process.wait(30)
            finally:
                self.kill()

    def close(self):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def command(self, *arguments):
        """Run `openhome-bridge` on this device."""
        return subprocess.run(
            [*_PROGRAM, *arguments], env=self.env, capture_output=True, text=True, timeout=60
        )

    def pairing(self):
        """The `code`, `token` and `fingerprint`."""
        return Pairing.from_code(self.command("pairing-code").stdout)

    def readings(self, token):
        """Ask for the readings by a plain HTTPS request."""
        request = urllib.request.Request(
            f"https://{self.host}:{self.port}{STATS_PATH}",
            headers={"Authorization": f"Bearer {token}"},
        )
        direct = urllib.request.ProxyHandler({})
        tls = urllib.request.HTTPSHandler(context=any_certificate())
        with urllib.request.build_opener(direct, tls).open(request, timeout=30) as response:
            return json.load(response)

    def stand_in(self, program, script):
        """Have the bridge find a shell script in place of a program. Returns its path."""
        path = self.folder / "bin" / program
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        return path

    @property
    def id(self):
        return (self.state / "id").read_text().strip()

    @property
    def queue(self):
        """What its queue's file holds."""
        return json.loads((self.state / "queue.json").read_text())["data"]

    @property
    def held(self):
        """The IDs of the alarms that it has stored."""
        return {plan["id"] for plan in self.queue["plans"]}

    def has_audio(self, alarm, kind):
        """Whether it has stored an alarm's `speech` or `media`."""
        key = next((p[kind] for p in self.queue["plans"] if p["id"] == alarm["id"]), None)
        return bool(key) and any(path.name.endswith(key) for path in self.state.rglob("*"))

    @property
    def log(self):
        path = self.folder / "log"
        return path.read_text() if path.exists() else ""

"""A real Home Assistant in a process of its own, with this checkout's integration installed."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import urllib.error
import urllib.parse
import urllib.request
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from .bridge import HOST, free_port
from .wait import wait_for

INTEGRATION = Path(__file__).resolve().parents[2] / "custom_components/openhome"
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class CommandError(Exception):
    """Home Assistant refused a command. `key` names the translated error, if it is one."""

    def __init__(self, error):
        super().__init__(error["message"])
        self.code, self.key = error["code"], error.get("translation_key")


class Connection:
    """A signed-in WebSocket."""

    def __init__(self, port, token):
        url = f"ws://{HOST}:{port}/api/websocket"
        self._closing = ExitStack()
        self._socket = self._closing.enter_context(
            connect(url, max_size=None, max_queue=None, proxy=None, compression=None)
        )
        self._ids, self._turn = count(1), threading.Lock()
        self.receive()
        self._socket.send(json.dumps({"type": "auth", "access_token": token}))
        if (reply := self.receive())["type"] != "auth_ok":
            raise PermissionError(reply)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def receive(self, seconds=60):
        """The next message: after a subscription, an event."""
        return json.loads(self._socket.recv(seconds))

    def send(self, command, /, **fields):
        """Run a command and return its result. Events that arrive before it are dropped."""
        with self._turn:
            number = next(self._ids)
            self._socket.send(json.dumps({"id": number, "type": command, **fields}))
            while ((reply := self.receive())["id"], reply["type"]) != (number, "result"):
                pass
        if not reply["success"]:
            raise CommandError(reply["error"])
        return reply["result"]

    def close(self):
        self._closing.close()


class HomeAssistant:
    """Use as a context manager, or call `start` and `close`. Port and folder outlive a restart.

    It runs on this interpreter and listens on loopback. Home Assistant calls out whatever its
    configuration says, so it starts only where there is no other network, unless `online`.
    """

    username = "demo"

    def __init__(self, yaml="", *, zone="Europe/Berlin", language="en", port=None, online=False):
        self.folder = Path(tempfile.mkdtemp(prefix="home-assistant-"))
        self.port = port or free_port()
        self.url = f"http://{HOST}:{self.port}"
        self.language, self.online = language, online
        self.password = os.urandom(6).hex()
        self.env = dict(os.environ)
        self.process = self.token = self._connection = None
        (self.folder / "custom_components").mkdir()
        (self.folder / "custom_components/openhome").symlink_to(INTEGRATION)
        (self.folder / "configuration.yaml").write_text(
            f"homeassistant:\n  time_zone: {zone}\n  language: {language}\n  country: DE\n{yaml}"
        )
        # An address given in YAML is taken back after five minutes.
        self.store("http", 1, {"server_host": [HOST], "server_port": self.port})
        # These steps would add a weather service and others that need the internet.
        self.store("onboarding", 4, {"done": ["core_config", "analytics", "integration"]})

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *_):
        self.close()

    def store(self, key, version, data):
        """Write a storage file, for the next start to read."""
        (storage := self.folder / ".storage").mkdir(exist_ok=True)
        (storage / key).write_text(json.dumps({"version": version, "key": key, "data": data}))

    def start(self):
        """Start, onboard the first time, and return once Home Assistant is running."""
        if not self.online and [name for _, name in socket.if_nameindex()] != ["lo"]:
            raise RuntimeError("Run this inside `offline` from scripts/env.sh.")
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "homeassistant", "-c", self.folder, "--skip-pip"],
                env=self.env,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        if not self.token:
            self._onboard()
        self._connection = self._once_up(self.connect, "the WebSocket")
        self._once_up(lambda: self.send("get_config")["state"] == "RUNNING", "the start")
        if self.send("get_config")["recovery_mode"]:
            raise RuntimeError(f"Home Assistant is in recovery mode: {self.log}")
        return self

    def kill(self):
        """End it and its children as a power cut would."""
        if self.process:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        if self._connection:
            self._connection.close()
        self.process = self._connection = None

    def stop(self):
        """Shut it down in good order."""
        try:
            if self.process:
                self.process.terminate()
                self.process.wait(60)
        finally:
            self.kill()

    def restart(self):
        """Kill it, and start it on the same folder."""
        self.kill()
        return self.start()

    def close(self):
        self.kill()
        shutil.rmtree(self.folder, ignore_errors=True)

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def connect(self):
        """Another connection, for a subscription or a thread."""
        return Connection(self.port, self.token)

    def send(self, command, /, **fields):
        """Run a WebSocket command."""
        return self._connection.send(command, **fields)

    def rest(self, path, data=None, method=None):
        """GET a path, or POST JSON or ready-made bytes to it."""
        request = urllib.request.Request(
            self.url + path,
            data if data is None or isinstance(data, bytes) else json.dumps(data).encode(),
            {"Authorization": f"Bearer {self.token}"} if self.token else {},
            method=method,
        )
        with _DIRECT.open(request, timeout=60) as response:
            return json.load(response)

    def call(self, action, /, **data):
        """Call one of our actions and return its response, or run any `domain.action`."""
        domain, _, name = action.rpartition(".")
        fields = {"domain": domain or "openhome", "service": name, "return_response": not domain}
        return self.send("call_service", service_data=data, **fields).get("response")

    def say(self, text, **fields):
        """Say a sentence to Assist, and return what it says back."""
        reply = self.send("conversation/process", text=text, **fields)
        return reply["response"]["speech"].get("plain", {}).get("speech", "")

    def state(self, entity_id):
        """An entity's `state`, `attributes` and so on, or None if there is none."""
        try:
            return self.rest(f"/api/states/{entity_id}")
        except urllib.error.HTTPError as error:
            error.close()
            if error.code != 404:
                raise
        return None

    def set_profile(self, language="en", time_format="language", first_weekday="language"):
        """Choose how the frontend shows things to the user."""
        value = {"language": language, "time_format": time_format, "first_weekday": first_weekday}
        self.send("frontend/set_user_data", key="language", value=value)

    def entities(self, entry_id):
        """The ids of a config entry's entities, by `platform.translation_key`."""
        return {
            f"{row['entity_id'].partition('.')[0]}.{row['translation_key']}": row["entity_id"]
            for row in self.send("config/entity_registry/list")
            if row["config_entry_id"] == entry_id
        }

    def entries(self):
        """Our config entries, oldest first."""
        return self.send("config_entries/get", domain="openhome")

    def pair(self, bridge):
        """Add a DevKit, and with the first one the clock. Returns the DevKit's entry id."""
        code = bridge.pairing().code
        entry_id = self._add("devkit", host=bridge.host, port=bridge.port, pairing_code=code)
        player = self.entities(entry_id)["media_player.player"]
        wait_for(lambda: self.state(player)["state"] != "unavailable", "the DevKit to connect")
        return entry_id

    def add_clock(self):
        """Add the alarm clock alone. Returns its entry id."""
        return self._add("alarm_clock")

    def _add(self, kind, **data):
        flows = "/api/config/config_entries/flow"
        step = self.rest(flows, {"handler": "openhome"})
        if step["type"] == "menu":
            step = self.rest(f"{flows}/{step['flow_id']}", {"next_step_id": kind})
        if step["type"] == "form":
            step = self.rest(f"{flows}/{step['flow_id']}", data)
        if step["type"] != "create_entry":
            raise RuntimeError(f"the {kind} dialog ended in {step}")
        wait_for(self._has_clock, "the alarm clock")
        for entry in self.entries():
            self.wait_until_saved("core.config_entries", entry["entry_id"])
        return step["result"]["entry_id"]

    def _has_clock(self):
        with suppress(CommandError):
            return self.call("get_alarms") and all(e["state"] == "loaded" for e in self.entries())

    def _onboard(self):
        self._once_up(lambda: self.rest("/api/onboarding"), "onboarding")
        client = {"client_id": f"{self.url}/"}
        user = {"name": "Demo", "username": self.username, "password": self.password}
        reply = self.rest("/api/onboarding/users", user | client | {"language": self.language})
        grant = client | {"grant_type": "authorization_code", "code": reply["auth_code"]}
        brief = self.rest("/auth/token", urllib.parse.urlencode(grant).encode())["access_token"]
        with self._once_up(lambda: Connection(self.port, brief), "the WebSocket") as first:
            self.token = first.send("auth/long_lived_access_token", client_name="live", lifespan=30)
        self.wait_until_saved("auth", "long_lived_access_token")

    def wait_until_saved(self, key, text):
        """Home Assistant saves seconds late, and a kill may come at once."""
        path = self.folder / ".storage" / key
        wait_for(lambda: path.exists() and text in path.read_text(), f"{key} to be saved")

    def _once_up(self, probe, what):
        def attempt():
            if self.process.poll() is not None:
                raise RuntimeError(f"Home Assistant ended: {self.log}")
            with suppress(OSError, WebSocketException, CommandError):
                return probe()

        return wait_for(attempt, what, 180)

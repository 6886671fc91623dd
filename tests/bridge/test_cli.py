"""The commands that need no daemon, and how the daemon starts."""

import hashlib
import json
import os
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import pytest

from devkit_bridge.common.envelope import FUNCTIONS
from devkit_bridge.common.protocol import Pairing
from devkit_bridge.server import listen
from devkit_bridge.state import state_folder
from tests.support.bridge import Bridge


@pytest.mark.parametrize("function", sorted(set(FUNCTIONS) - {"get_temperature"}))
def test_call(unstarted, function):
    answer = json.loads(unstarted.command("call", function).stdout)
    assert answer["success"]
    assert f"get_{answer['metric']}" == function


def test_call_of_an_unknown_function(unstarted):
    done = unstarted.command("call", "get_weather")
    assert (done.returncode, json.loads(done.stdout)["error"]["code"]) == (1, "unknown_function")


def test_the_pairing_code_pins_the_served_certificate(unstarted):
    shown = json.loads(unstarted.command("pairing-code", "--json").stdout)
    served = ssl.get_server_certificate((unstarted.start().host, unstarted.port))
    fingerprint = hashlib.sha256(ssl.PEM_cert_to_DER_cert(served)).hexdigest()
    assert Pairing.from_code(shown["code"]) == (shown["token"], fingerprint)
    dates = subprocess.check_output(
        ["openssl", "x509", "-noout", "-dates"], input=served, text=True
    )
    assert " 2000 GMT" in dates
    assert " 9999 GMT" in dates
    for path in (unstarted.state, *unstarted.state.iterdir()):
        assert not path.stat().st_mode & 0o077, path


def test_a_damaged_secret_is_replaced_and_the_rest_stays(unstarted):
    before, bridge_id = unstarted.pairing(), unstarted.id
    (unstarted.state / "token").write_bytes(b"\xff")
    unstarted.start()
    assert "pair with Home Assistant again" in unstarted.log
    after = unstarted.pairing()
    assert after.token != before.token
    assert (after.fingerprint, unstarted.id) == (before.fingerprint, bridge_id)


def test_rotating_needs_no_daemon(unstarted):
    before = unstarted.pairing()
    assert Pairing.from_code(unstarted.command("pairing-code", "--rotate").stdout) != before


def test_errors_name_their_cause(unstarted):
    def complaint(*arguments):
        done = unstarted.command(*arguments)
        assert done.returncode
        assert "Traceback" not in done.stderr
        return done.stderr

    openssl = unstarted.stand_in("openssl", "exit 1")
    assert "openssl" in complaint("pairing-code")
    openssl.unlink()
    assert "not running" in complaint("stop")
    assert "65535" in complaint("serve", "--port=65536")
    assert "not installed" in complaint("uninstall")
    serve = "serve", "--host=127.0.0.1", f"--port={unstarted.port}", "--no-zeroconf"
    with socket.create_server((unstarted.host, unstarted.port)):
        assert "Cannot listen on port" in complaint(*serve)
    unstarted.start()
    assert "already running" in complaint(*serve)


def test_the_address_need_not_exist_at_boot():
    with listen("127.0.0.1", 0) as listener:
        ip_freebind = 15
        assert listener.getsockopt(socket.SOL_IP, ip_freebind)


def test_a_state_folder_too_deep_for_a_socket_path():
    bridge = Bridge()
    bridge.env["XDG_STATE_HOME"] = str(bridge.folder / ("deep" * 30))
    with bridge:
        assert bridge.command("stop").stdout == "No alarm is ringing.\n"


@pytest.mark.parametrize(("uid", "owner"), [(0, "openhome"), (1001, "me")])
def test_only_root_looks_for_the_devkit_users_bridge(tmp_path, monkeypatch, uid, owner):
    (tmp_path / "openhome/.local/state/openhome-bridge").mkdir(parents=True)
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(os, "geteuid", lambda: uid)
    monkeypatch.setattr(os.path, "expanduser", lambda home: str(tmp_path / (home[1:] or "me")))
    assert state_folder() == tmp_path / owner / ".local/state/openhome-bridge"


@pytest.fixture
def systemd(unstarted):
    """Stand-ins that only log, and a user who may not linger without sudo."""
    unstarted.env.pop("SUDO_USER", None)
    unstarted.stand_in("systemctl", f'echo "systemctl $*" >>"{unstarted.folder}/log"')
    unstarted.stand_in("loginctl", "exit 1")
    return Path(unstarted.env["XDG_CONFIG_HOME"], "systemd/user/openhome-bridge.service")


def test_install_and_uninstall(unstarted, systemd):
    done = unstarted.command("install", "--port=9000", "--allow-reboot")
    assert unstarted.pairing().code in done.stdout
    assert '"serve" "--port=9000" "--allow-reboot"\n' in systemd.read_text()
    for order in (
        "enable-linger",
        "--user enable openhome-bridge",
        "--user restart openhome-bridge",
    ):
        assert order in unstarted.log
    assert unstarted.command("uninstall").returncode == 0
    assert "disable --now" in unstarted.log
    assert not systemd.exists()


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_systemd_accepts_the_unit(unstarted, systemd):
    unstarted.env["XDG_STATE_HOME"] = str(unstarted.folder / '100% "odd" state')
    assert unstarted.command("install").returncode == 0
    env = unstarted.env | {"XDG_RUNTIME_DIR": str(unstarted.folder)}
    command = ["systemd-analyze", "--user", "verify", systemd]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert systemd.name not in done.stderr


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root")
def test_install_refuses_sudo(unstarted, systemd):
    unstarted.env["SUDO_USER"] = "openhome"
    assert "without sudo" in unstarted.command("install").stderr
    assert not systemd.exists()

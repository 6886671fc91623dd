"""Scripted bridges, and quick retries."""

import pytest

from custom_components.openhome.const import DOMAIN
from custom_components.openhome.devkit import async_devkits, device
from tests.support.devkit_fixtures import pair
from tests.support.scripted_bridge import ScriptedBridge


@pytest.fixture(autouse=True)
def _quick_retries(monkeypatch):
    monkeypatch.setattr(device, "RETRY_SECONDS", 0.02)


@pytest.fixture
async def new_pi(hass, tmp_path, socket_enabled):
    """Starts another scripted bridge."""
    started = []

    async def start(port=0):
        started.append(pi := ScriptedBridge(tmp_path / f"pi{len(started)}"))
        pi.port = port
        return await pi.start()

    yield start
    for devkit in async_devkits(hass):
        await hass.config_entries.async_unload(devkit.entry.entry_id)
    for pi in started:
        await pi.stop()


@pytest.fixture
async def pi(new_pi):
    return await new_pi()


@pytest.fixture
async def paired(hass, pi):
    """The DevKit of the scripted bridge `pi`."""
    return await pair(hass, pi)


@pytest.fixture
def state(hass):
    return lambda entity_id: hass.states.get(entity_id).state


@pytest.fixture
def logged(caplog):
    """The DevKit code's log lines above debug level."""
    ours = f"custom_components.{DOMAIN}.devkit"
    return lambda: [
        r.getMessage() for r in caplog.records if r.name.startswith(ours) and r.levelname != "DEBUG"
    ]

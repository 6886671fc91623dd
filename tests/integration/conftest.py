"""Real config entries on a Home Assistant whose storage is a real, empty folder."""

import pytest
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.openhome.const import CONF_KIND, DOMAIN, EntryKind
from tests.support.devkit_fixtures import bridge, bridge_options, devkit, room  # noqa: F401


@pytest.fixture
def hass_config_dir(tmp_path):
    (folder := tmp_path / "config").mkdir()
    return str(folder)


@pytest.fixture(autouse=True)
def _custom_integrations(enable_custom_integrations):
    """Without it core's Linn integration would load in place of ours."""


@pytest.fixture(autouse=True)
async def _house(hass, _custom_integrations):
    await hass.config.async_set_time_zone("Europe/Berlin")
    assert await async_setup_component(hass, "homeassistant", {})


@pytest.fixture
def clock_options():
    return {}


@pytest.fixture
async def clock(hass, clock_options):
    """The alarm clock's config entry, loaded."""
    entries = hass.config_entries.async_entries(DOMAIN)
    if entry := next((e for e in entries if e.data.get(CONF_KIND) == EntryKind.CLOCK), None):
        return entry
    entry = MockConfigEntry(
        domain=DOMAIN, title="Alarm clock", data={CONF_KIND: EntryKind.CLOCK}, options=clock_options
    )
    entry.add_to_hass(hass)
    assert await hass.config_entries.async_setup(entry.entry_id)
    await hass.async_block_till_done()
    return entry


@pytest.fixture
def call(hass):
    """Call one of our actions, and return its response."""

    async def call_action(action, /, context=None, **data):
        return await hass.services.async_call(
            DOMAIN, action, data, blocking=True, context=context, return_response=True
        )

    return call_action

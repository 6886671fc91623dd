"""Core's Linn players keep working under our domain. Only their device library is mocked."""

from unittest.mock import create_autospec, patch

import pytest
from homeassistant.config_entries import ConfigEntryState
from homeassistant.exceptions import HomeAssistantError, ServiceNotSupported
from homeassistant.helpers.service_info.ssdp import SsdpServiceInfo
from homeassistant.requirements import RequirementsNotFound
from openhomedevice.device import Device
from openhomedevice.exceptions import OpenhomeError
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.openhome import linn
from custom_components.openhome.const import DOMAIN
from tests.support.bridge import free_port

LOCATION = "http://127.0.0.1:55178/device.xml"


@pytest.fixture
def streamer():
    device = create_autospec(Device, instance=True)
    answers = {
        "uuid": "uuid:linn",
        "manufacturer": "Linn",
        "model_name": "Majik",
        "friendly_name": "Lounge",
        "room": "Lounge",
        "track_info": {},
        "volume": 20,
        "is_muted": False,
        "sources": [{"name": "Radio", "index": 0}],
        "source": {"name": "Radio", "type": "Radio"},
        "is_in_standby": False,
        "transport_state": "Playing",
        "software_status": {"status": "on_latest", "current_software": {"version": "4.1"}},
    }
    for method, answer in answers.items():
        getattr(device, method).return_value = answer
    with patch("homeassistant.components.openhome.Device", return_value=device):
        yield device


async def discover(hass, location=LOCATION, udn="uuid:linn"):
    upnp = {"UDN": udn, "friendlyName": "Lounge"}
    info = SsdpServiceInfo(ssdp_usn="usn", ssdp_st="st", ssdp_location=location, upnp=upnp)
    return await hass.config_entries.flow.async_init(DOMAIN, context={"source": "ssdp"}, data=info)


@pytest.fixture
async def entry(hass, streamer):
    step = await discover(hass)
    assert step["description_placeholders"] == {"name": "Lounge"}
    step = await hass.config_entries.flow.async_configure(step["flow_id"], {})
    await hass.async_block_till_done()
    return step["result"]


async def invoke_pin(hass, entity_id):
    await hass.services.async_call(DOMAIN, "invoke_pin", {"entity_id": entity_id, "pin": 3}, True)


async def test_a_discovered_player_is_what_core_would_make(hass, entry):
    assert (entry.title, entry.unique_id, entry.data) == ("Lounge", "uuid:linn", {"host": LOCATION})
    assert hass.config_entries.async_entries(DOMAIN) == [entry]
    assert not entry.supports_options
    assert {state.domain for state in hass.states.async_all(("media_player", "update"))} == {
        "media_player",
        "update",
    }
    assert await hass.config_entries.async_unload(entry.entry_id)
    assert entry.state is ConfigEntryState.NOT_LOADED


async def test_rediscovery_follows_the_player(hass, entry):
    moved = LOCATION.replace("55178", "55179")
    assert (await discover(hass, moved, ["uuid:linn"]))["reason"] == "already_configured"
    await hass.async_block_till_done()
    assert entry.data == {"host": moved}
    for incomplete in ({"udn": []}, {"udn": None}, {"location": None}):
        assert (await discover(hass, **incomplete))["reason"] == "incomplete_discovery"


async def test_pins_reach_linn_players_only(hass, entry, streamer, paired):
    await invoke_pin(hass, "all")
    streamer.invoke_pin.assert_awaited_once_with(3)
    with pytest.raises(ServiceNotSupported):
        await invoke_pin(hass, paired.player_entity_id)
    streamer.invoke_pin.side_effect = OpenhomeError
    with pytest.raises(HomeAssistantError, match="did not play that pin"):
        await invoke_pin(hass, "all")


async def test_an_unreachable_player_is_retried(hass, socket_enabled):
    entry = MockConfigEntry(domain=DOMAIN, data={"host": f"http://127.0.0.1:{free_port()}/"})
    entry.add_to_hass(hass)
    await hass.config_entries.async_setup(entry.entry_id)
    assert entry.state is ConfigEntryState.SETUP_RETRY


async def test_a_library_that_cannot_be_installed_is_retried(hass):
    entry = MockConfigEntry(domain=DOMAIN, data={"host": LOCATION})
    entry.add_to_hass(hass)
    missing = RequirementsNotFound(DOMAIN, ["openhomedevice"])
    with patch.object(linn, "async_process_requirements", side_effect=missing):
        await hass.config_entries.async_setup(entry.entry_id)
    assert entry.state is ConfigEntryState.SETUP_RETRY
    assert "could not be installed" in entry.reason

"""Pairing, discovery, reauthentication, reconfiguration and options."""

from datetime import timedelta
from ipaddress import ip_address

import pytest
from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.service_info.zeroconf import ZeroconfServiceInfo
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.openhome.common.protocol import SERVICE_TYPE
from custom_components.openhome.const import DOMAIN, EntryKind, kind_of
from custom_components.openhome.devkit import async_devkits, client
from custom_components.openhome.devkit.address import parse_address
from tests.support.bridge import free_port
from tests.support.devkit_fixtures import pair, ready, start_pairing, until


def form(bridge, **changes):
    filled = {"host": bridge.host, "port": bridge.port, "pairing_code": bridge.pairing().code}
    return filled | changes


def kinds(hass):
    return [kind_of(entry) for entry in hass.config_entries.async_entries(DOMAIN)]


async def submit(hass, flow_id, values):
    return await hass.config_entries.flow.async_configure(flow_id, values)


async def announce(hass, bridge_id, port, *hosts):
    addresses = [ip_address(host) for host in hosts or ["127.0.0.1"]]
    info = ZeroconfServiceInfo(
        ip_address=addresses[0],
        ip_addresses=addresses,
        port=port,
        hostname="renamed.local.",
        type=SERVICE_TYPE,
        name=f"renamed.{SERVICE_TYPE}",
        properties={"id": bridge_id, "name": "renamed"},
    )
    flows = hass.config_entries.flow
    return await flows.async_init(DOMAIN, context={"source": "zeroconf"}, data=info)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (" OpenHome.local. \n", ("openhome.local", 8637)),
        ("https://192.0.2.7:9000/api/v1/stats", ("192.0.2.7", 9000)),
        ("http://openhome.local/", ("openhome.local", 8637)),
        ("openhome@dev_kit:9000", ("dev_kit", 9000)),
        ('"192.0.2.7"', ("192.0.2.7", 8637)),
        ("2001:DB8::7", ("2001:db8::7", 8637)),
        ("[2001:db8::7]:9000", ("2001:db8::7", 9000)),
    ],
)
def test_an_address_as_typed(typed, expected):
    assert parse_address(typed, 8637) == expected


@pytest.mark.parametrize("typed", ["", "my devkit", "https://", "a..b", "a:port", "a" * 3000])
def test_no_address(typed):
    with pytest.raises(ValueError):  # noqa: PT011 - some of the messages are yarl's
        parse_address(typed, 8637)


def test_any_text_is_refused_or_makes_a_url():
    # Nested, so that Home Assistant's fixtures are set up once and not for each example.
    @settings(derandomize=True, deadline=None, max_examples=300, database=None)
    @given(st.text() | st.text("ab1:/.[]%@ü_-"))
    def check(typed):
        try:
            host, port = parse_address(typed, 8637)
        except ValueError:
            return
        assert client.Endpoint(host, port, None).url("/x").port == port

    check()


async def test_a_real_bridge_is_paired_from_untidy_input(hass, bridge):
    code = bridge.pairing().code.lower().replace("-", " \n")
    typed = {"host": f" https://127.0.0.1:{bridge.port}/ ", "pairing_code": f" {code}\n"}
    step = await submit(hass, await start_pairing(hass), typed)
    devkit = await ready(hass, step["result"])
    assert (devkit.bridge_id, devkit.name) == (bridge.id, "DevKit")
    assert kinds(hass) == [EntryKind.CLOCK, EntryKind.DEVKIT]
    await hass.config_entries.async_unload(devkit.entry.entry_id)


async def test_each_mistake_has_its_message_and_can_be_corrected(hass, new_pi, monkeypatch):
    pi, other, newer, mute, garbled = [await new_pi() for _ in range(5)]
    newer.version, mute.replies["hello"], garbled.hello["bridge_id"] = 2, None, ""
    outdated = pi.pairing()._replace(token="0" * 32).code
    flow_id = await start_pairing(hass)
    for values, errors in (
        (form(pi, pairing_code=pi.pairing().code[:-9]), {"pairing_code": "invalid_code"}),
        (form(pi, pairing_code=outdated), {"pairing_code": "invalid_auth"}),
        (form(pi, host="my devkit"), {"host": "invalid_host"}),
        (form(pi, port=free_port()), {"base": "cannot_connect"}),
        (form(pi, port=other.port), {"base": "other_device"}),
        (form(newer), {"base": "other_version"}),
        (form(garbled), {"base": "cannot_connect"}),
    ):
        assert (await submit(hass, flow_id, values))["errors"] == errors
    with monkeypatch.context() as patch:
        patch.setattr(client, "TIMEOUT", 0.2)
        assert (await submit(hass, flow_id, form(mute)))["errors"] == {"base": "timeout"}
    assert not other.authorizations
    assert (await submit(hass, flow_id, form(pi)))["type"] == "create_entry"


async def test_there_is_one_clock(hass):
    flows = hass.config_entries.flow
    first, second = [await flows.async_init(DOMAIN, context={"source": "user"}) for _ in range(2)]
    assert first["menu_options"] == ["devkit", "alarm_clock"]
    step = await submit(hass, first["flow_id"], {"next_step_id": "alarm_clock"})
    assert (step["title"], step["data"]) == ("Alarm clock", {"kind": "alarm_clock"})
    refused = await submit(hass, second["flow_id"], {"next_step_id": "alarm_clock"})
    assert refused["reason"] == "one_clock"
    assert (await flows.async_init(DOMAIN, context={"source": "user"}))["step_id"] == "devkit"
    context = {"source": "reconfigure", "entry_id": step["result"].entry_id}
    assert (await flows.async_init(DOMAIN, context=context))["reason"] == "not_a_devkit"
    options = await hass.config_entries.options.async_init(step["result"].entry_id)
    assert options["step_id"] != "devkit"


async def test_several_devkits_but_none_twice(hass, paired, pi, new_pi):
    second = await pair(hass, await new_pi())
    assert (await submit(hass, await start_pairing(hass), form(pi)))["reason"] == (
        "already_configured"
    )
    first = await ready(hass, paired.entry)
    assert async_devkits(hass) == [first, second]
    assert [devkit.name for devkit in async_devkits(hass)] == ["DevKit", "DevKit 2"]
    assert kinds(hass) == [EntryKind.CLOCK, EntryKind.DEVKIT, EntryKind.DEVKIT]


async def test_discovery(hass, pi, new_pi):
    step = await announce(hass, pi.identity.id, pi.port, "fe80::1", "127.0.0.1")
    assert step["step_id"] == "zeroconf_confirm"
    assert (await announce(hass, pi.identity.id, pi.port))["reason"] == "already_in_progress"
    wrong = await submit(hass, step["flow_id"], {"pairing_code": (await new_pi()).pairing().code})
    assert wrong["errors"] == {"base": "other_device"}
    step = await submit(hass, step["flow_id"], {"pairing_code": pi.pairing().code})
    assert (await ready(hass, step["result"])).entry.data["host"] == "127.0.0.1"
    assert (await announce(hass, pi.identity.id, pi.port))["reason"] == "already_configured"
    assert (await announce(hass, None, pi.port))["reason"] == "incomplete_discovery"


async def test_an_ignored_devkit_stays_ignored_but_can_be_added(hass, pi):
    ignored = {"unique_id": pi.identity.id, "title": "openhome"}
    await hass.config_entries.flow.async_init(DOMAIN, context={"source": "ignore"}, data=ignored)
    assert (await announce(hass, pi.identity.id, pi.port))["reason"] == "already_configured"
    await pair(hass, pi)
    assert kinds(hass) == [EntryKind.CLOCK, EntryKind.DEVKIT]


async def test_a_new_address_keeps_the_entities(hass, paired, pi):
    before = set(er.async_get(hass).entities)
    await pi.stop()
    pi.port, pi.hello["name"] = 0, "renamed"
    await pi.start()
    await announce(hass, pi.identity.id, pi.port)
    await ready(hass, paired.entry)
    assert paired.entry.data["port"] == pi.port
    assert set(er.async_get(hass).entities) == before


async def test_an_address_that_works_stays(hass, paired, pi, new_pi):
    second_interface = await new_pi()
    await second_interface.stop()
    second_interface.identity = pi.identity
    await second_interface.start()
    await announce(hass, pi.identity.id, second_interface.port)
    await hass.async_block_till_done()
    assert second_interface.authorizations == [None]
    assert (paired.entry.data["port"], paired.connected, paired.connections) == (pi.port, True, 1)


async def test_an_announcement_from_another_machine_moves_nothing(hass, paired, pi, new_pi):
    other = await new_pi()
    await pi.stop()
    await announce(hass, pi.identity.id, other.port)
    assert paired.entry.data["port"] == pi.port
    assert not other.authorizations


@pytest.mark.parametrize("while_connected", [True, False])
async def test_a_rotated_code_starts_reauthentication(hass, devkit, bridge, while_connected):
    entry, old = devkit.entry, bridge.pairing().code
    if not while_connected:
        await hass.config_entries.async_unload(entry.entry_id)
    await hass.async_add_executor_job(bridge.command, "pairing-code", "--rotate")
    if not while_connected:
        await until(lambda: "disconnected" in bridge.log)
        await hass.config_entries.async_setup(entry.entry_id)
    (flow,) = await until(hass.config_entries.flow.async_progress, "reauthentication")
    assert (flow["step_id"], entry.runtime_data.connected) == ("reauth_confirm", False)
    assert entry.state is ConfigEntryState.LOADED
    step = await submit(hass, flow["flow_id"], {"pairing_code": old})
    assert step["errors"] == {"pairing_code": "invalid_auth"}
    step = await submit(hass, flow["flow_id"], {"pairing_code": bridge.pairing().code})
    assert step["reason"] == "reauth_successful"
    await ready(hass, entry)


async def test_reconfiguration(hass, paired, pi, new_pi):
    flows = hass.config_entries.flow
    context = {"source": "reconfigure", "entry_id": paired.entry.entry_id}
    step = await flows.async_init(DOMAIN, context=context)
    assert (await submit(hass, step["flow_id"], form(await new_pi())))["reason"] == (
        "unique_id_mismatch"
    )
    await pi.stop()
    pi.port = free_port()
    flow_id = (await flows.async_init(DOMAIN, context=context))["flow_id"]
    moved = {"host": pi.host, "port": pi.port}
    assert (await submit(hass, flow_id, moved))["errors"] == {"base": "cannot_connect"}
    await pi.start()
    assert (await submit(hass, flow_id, moved))["reason"] == "reconfigure_successful"
    assert (await ready(hass, paired.entry)).entry.data["port"] == pi.port


async def test_options(hass, paired, state):
    options = hass.config_entries.options
    step = await options.async_init(paired.entry.entry_id)
    await options.async_configure(step["flow_id"], {"scan_interval": 5, "temperature_celsius": 45})
    devkit = await ready(hass, paired.entry)
    assert devkit.coordinator.update_interval == timedelta(seconds=5)
    assert (devkit.thresholds.disk_used_percent, devkit.entry.options["full_assist"]) == (90, False)
    assert state("binary_sensor.devkit_health") == "on"

"""Nothing confirmed is lost, and an unreadable store is left as it is."""

import asyncio
import json
from pathlib import Path
from unittest.mock import patch

import pytest
from homeassistant.config_entries import ConfigEntryState
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component

SAMPLES = Path(__file__).parent / "samples"
SAMPLE = (SAMPLES / "alarms-1.json").read_text()


def full_disk():
    return patch("tempfile.mkstemp", side_effect=OSError(28, "No space left on device"))


async def load(house, text):
    await house.hass.config_entries.async_unload(house.entry.entry_id)
    house.store.parent.mkdir(exist_ok=True)
    house.store.write_text(text)
    await house.hass.config_entries.async_setup(house.entry.entry_id)
    await house.settle()


async def test_the_stored_sample_opens_whole(speakers, house):
    await load(house, SAMPLE)
    assert [(a["id"], a["status"], a["next"]) for a in await house.alarms()] == [
        ("tea", "snoozed", "2027-01-04T20:05:00+01:00"),
        ("water", "scheduled", "2027-01-04T23:00:00+01:00"),
        ("work", "scheduled", "2027-01-07T05:30:00+01:00"),
        ("rent", "disabled", None),
    ]
    assert (await house.history())[0]["speakers"] == ["media_player.bedroom"]
    await house.wait(11)
    assert (speakers["bedroom"].volume_level, speakers["bedroom"].is_volume_muted) == (0.1, True)
    alarms = await house.alarms()
    assert json.loads(house.store.read_text())["version"] == 2
    await house.restart()
    assert await house.alarms() == alarms
    work = next(alarm for alarm in alarms if alarm["id"] == "work")
    stored = json.loads(SAMPLE)["data"]["alarms"][0]
    kept = ("label", "time", "days", "until", "speakers", "volume", "tone", "skip_holidays")
    assert {name: work[name] for name in kept} == {name: stored[name] for name in kept}
    assert [exception["id"] for exception in work["exceptions"]] == [
        "skipped 2027-01-06",
        "paused ..2027-01-05",
        "moved 2027-01-07",
    ]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (SAMPLE[:-40], "alarms_damaged"),
        ("", "alarms_damaged"),
        ("[]", "alarms_damaged"),
        (SAMPLE.replace('"mon"', '"someday"'), "alarms_damaged"),
        (SAMPLE.replace("Europe/Berlin", "Europe/Nowhere"), "alarms_damaged"),
        (SAMPLE.replace('"id": "gone"', '"id": "other"'), "alarms_damaged"),
        (SAMPLE.replace('"version": 1', '"version": 3'), "alarms_newer"),
    ],
    ids=range(7),
)
async def test_an_unreadable_store_is_kept(hass, house, text, key):
    await load(house, text)
    assert house.entry.state is ConfigEntryState.SETUP_ERROR
    assert (
        ir.async_get(hass).async_get_issue("openhome", "alarms_unreadable").translation_key == key
    )
    with pytest.raises(HomeAssistantError, match="Repairs"):
        await house.set(time="07:00")
    assert house.store.read_text() == text
    assert (await house.call("write_note", text="still works"))["note"]["text"] == "still works"


@pytest.mark.parametrize(("restored", "alarms", "aside"), [(False, 0, 1), (True, 4, 0)])
async def test_the_repair(hass, house, restored, alarms, aside):
    assert await async_setup_component(hass, "repairs", {})
    await load(house, "{")
    flows = hass.data["repairs"]["flow_manager"]
    step = await flows.async_init(
        "openhome",
        context={"issue_id": "alarms_unreadable"},
        data={"issue_id": "alarms_unreadable"},
    )
    if restored:
        house.store.write_text(SAMPLE)
    assert (await flows.async_configure(step["flow_id"], {}))["type"] == "create_entry"
    assert len(await house.alarms()) == alarms
    assert [path.read_text() for path in house.store.parent.glob("*.damaged.*")] == ["{"] * aside


async def test_a_failed_save_changes_nothing(house):
    alarm = await house.set(time="07:00")
    for action, fields in (
        ("set_alarm", {"time": "06:00"}),
        ("update_alarm", {"alarm_id": alarm["id"], "time": "06:00"}),
        ("cancel_alarm", {"all": True}),
    ):
        with full_disk(), pytest.raises(HomeAssistantError, match="No space left"):
            await house.call(action, **fields)
        assert await house.alarms() == [alarm]
    await house.restart()
    assert await house.alarms() == [alarm]


async def test_a_full_disk_stops_no_ring_and_no_dismissal(hass, speakers, house):
    await house.set(time="07:00", days="daily", speakers="media_player.bedroom")
    with full_disk():
        await house.go_to("2027-01-05T07:00")
        assert house.ringing
        with pytest.raises(HomeAssistantError, match="silent"):
            await house.call("dismiss")
        assert not house.ringing
        risk = hass.states.get("binary_sensor.alarm_clock_next_alarm_at_risk")
        assert risk.attributes["reason"] == "not_saved"
    await house.go_to("2027-01-05T07:01")
    await house.restart()
    assert not house.ringing


async def test_a_cancelled_request_leaves_disk_and_memory_alike(house):
    request = asyncio.ensure_future(house.set(time="07:00"))
    await asyncio.sleep(0)
    request.cancel()
    await house.settle()
    before = await house.alarms()
    await house.restart()
    assert await house.alarms() == before


async def test_requests_at_once_are_all_kept(house):
    await asyncio.gather(*(house.set(duration=60 + n) for n in range(30)))
    await house.restart()
    assert len(await house.alarms()) == 30


async def test_removing_the_clock_deletes_its_store(hass, house):
    await house.set(time="07:00")
    assert house.store.stat().st_mode & 0o077 == 0
    await hass.config_entries.async_remove(house.entry.entry_id)
    assert not house.store.exists()


async def test_the_sample_of_version_2_opens_whole(speakers, house):
    """It was written by the actions, and `alarms-2.shown.json` is what `get_alarms` then gave."""
    await house.wait(5)
    await load(house, (SAMPLES / "alarms-2.json").read_text())
    shown = json.loads((SAMPLES / "alarms-2.shown.json").read_text())
    for _ in range(2):
        found = await house.call("get_alarms")
        for part, rows in shown.items():
            # A later release may say more of each.
            assert [{name: row[name] for name in rows[0]} for row in found[part]] == rows
        await house.restart()

"""A wrong clock or zone destroys nothing, and repeats nothing."""

import datetime as dt
from unittest.mock import patch

import pytest
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from custom_components.openhome import timekeeper
from tests.support.devkit_fixtures import pair, until
from tests.support.scripted_bridge import ScriptedBridge

YEAR = 365 * 86_400


@pytest.fixture
def set_clock(house):
    """Put the wall clock off by so many seconds, while real time goes on as it did."""
    error, true_time = 0, dt_util.utcnow

    async def put_off(seconds):
        nonlocal error
        error = seconds
        await house.wait(6)
        await house.settle()

    with patch.object(timekeeper, "dt_util") as clock:
        clock.utcnow = lambda: true_time() + dt.timedelta(seconds=error)
        yield put_off


async def by_id(house):
    return {alarm["id"]: alarm for alarm in await house.alarms()} | {"": await house.history()}


async def lived_in(house):
    await house.set(time="08:00", days="daily", until="2027-02-03")
    await house.set(time="05:00", date="2027-01-07")
    await house.set(time="06:00", keep=True)
    await house.set(duration="8h")
    await house.skip(await house.set(time="06:15"))
    await house.update(await house.set(time="06:20"), enabled=False)
    for minute in range(12):
        await house.skip(await house.set(time=f"07:{minute:02}", days="daily"), date="2027-01-08")
    await house.set(duration=0)
    await house.call("dismiss")
    await house.set(duration=0)
    await house.call("snooze", duration="1h")
    await house.settle()


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("error", [3 * 3600, 11 * 3600 + 300, YEAR, -3600, -3 * 86_400, -9 * YEAR])
async def test_all_is_as_before_once_the_clock_is_right(hass, house, set_clock, error, restart):
    await lived_in(house)
    before, entities = await by_id(house), set(er.async_get(hass).entities)
    await set_clock(error)
    if restart:
        await house.restart()
    await set_clock(0)
    assert await by_id(house) == before
    assert set(er.async_get(hass).entities) == entities


async def test_a_ring_that_fell_due_under_the_wrong_clock_comes_late(house, set_clock):
    await house.set(time="20:01")
    await set_clock(YEAR)
    await house.wait(70)
    await set_clock(0)
    assert (house.ringing, await house.history()) == (True, [])


async def test_a_ring_outlasts_a_jump(house, set_clock):
    await house.set(duration=0)
    await set_clock(YEAR)
    await set_clock(0)
    assert house.ringing


@pytest.mark.parametrize(("ahead", "again"), [(600, False), (2 * 3600, True)])
async def test_an_early_ring_that_was_answered(house, set_clock, ahead, again):
    await house.set(time=f"{dt_util.now() + dt.timedelta(seconds=ahead):%H:%M}")
    await set_clock(ahead)
    await house.call("dismiss")
    await set_clock(0)
    assert bool(await house.alarms()) == again


async def test_a_stale_clock_rings_nothing_again(house, set_clock):
    await house.set(time="07:00", days="daily")
    for day in (5, 6, 7):
        await house.go_to(f"2027-01-0{day}T07:00")
        await house.call("dismiss")
    history = await house.history()
    await set_clock(-2 * 86_400 - 30)
    await house.restart()
    await house.wait(40)
    await set_clock(0)
    assert (house.happened.count("ringing"), await house.history()) == (3, history)


async def test_a_clock_that_stays_back_is_believed(house, set_clock):
    await house.set(time="07:00", days="daily")
    for day in (5, 6, 7, 8):
        await house.go_to(f"2027-01-0{day}T07:00")
        await house.call("dismiss")
    await set_clock(-3 * 86_400)
    await house.go_to("2027-01-08T20:00")
    assert house.next == "2027-01-07T06:00Z"


@pytest.mark.parametrize("error", [600, YEAR, -3 * 86_400])
@pytest.mark.parametrize("snooze", [False, True])
async def test_what_begins_under_a_wrong_clock_lasts_its_length(house, set_clock, error, snooze):
    await set_clock(error)
    await house.set(duration=0 if snooze else 30)
    if snooze:
        await house.call("snooze", duration=30)
    await set_clock(0)
    await house.wait(22)
    assert not house.ringing
    await house.wait(3)
    assert house.ringing


async def test_what_is_set_under_a_clock_far_ahead_rings_tomorrow(house, set_clock):
    await set_clock(YEAR)
    await house.set(time="07:00")
    await house.set(time="07:00", days="daily")
    await set_clock(0)
    assert [alarm["next"][:16] for alarm in await house.alarms()] == ["2027-01-05T07:00"] * 2


@pytest.mark.parametrize("fields", [{}, {"days": "daily"}, {"keep": True}])
async def test_a_zone_further_west_repeats_no_ring(hass, house, fields):
    await house.set(time="07:00", **fields)
    await house.go_to("2027-01-05T07:00")
    await house.call("dismiss")
    for zone in ("Europe/London", "America/New_York", "Europe/Lisbon"):
        await hass.config.async_update(time_zone=zone)
        await house.restart()
    await house.go_to("2027-01-05T07:00Z")
    assert house.happened == ["ringing", "dismissed"]


@pytest.mark.parametrize("time", ["23:00", "03:50"])
async def test_a_zone_chosen_by_mistake_uses_up_no_alarm(hass, house, time):
    await house.set(time=time)
    before = await house.call("get_alarms")
    for zone in ("Asia/Tokyo", "Europe/Berlin"):
        await hass.config.async_update(time_zone=zone)
        await house.settle()
    assert await house.call("get_alarms") == before


@pytest.mark.parametrize("says_its_time", [True, False])
async def test_a_synchronised_devkit_is_believed(
    hass, call, tmp_path, socket_enabled, says_its_time
):
    theirs = dt_util.utcnow().timestamp() + 600
    bridge = await ScriptedBridge(tmp_path).start()
    bridge.readings["booted_at"] = theirs - bridge.readings["uptime_seconds"]
    if says_its_time:
        bridge.replies["stats"]["synchronized_time"] = theirs
    devkit = await pair(hass, bridge)
    await call("set_alarm", duration=300)
    (plan,) = await until(lambda: bridge.requests("queue")[-1].get("plans"))
    assert 0 < plan["runs"][0][0] - theirs - 300 < 60
    risk = hass.states.get("binary_sensor.alarm_clock_next_alarm_at_risk")
    assert risk.attributes["reason"] == "clock_differs"
    await hass.config_entries.async_unload(devkit.entry.entry_id)
    await bridge.stop()

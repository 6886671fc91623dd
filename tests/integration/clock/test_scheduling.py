"""When alarms ring, through restarts and changes of the clock."""

import asyncio

import pytest
from homeassistant.core import CoreState
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

DAILY = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
WEEKDAYS = DAILY[:5]


async def test_a_confirmed_alarm_rings_once_after_a_crash(house):
    await house.set(time="07:00", label="Flight")
    await house.restart()
    await house.go_to("2027-01-05T06:59:59")
    assert not house.ringing
    await house.wait(1)
    await house.restart()
    assert house.ringing
    assert house.happened == ["ringing"]
    await house.call("dismiss")
    await house.restart()
    assert not house.ringing
    assert await house.alarms() == []
    assert [(row["label"], row["outcome"]) for row in await house.history()] == [
        ("Flight", "dismissed")
    ]


async def test_a_snooze_survives_a_restart(house):
    await house.set(time="07:00")
    await house.go_to("2027-01-05T07:01")
    await house.call("snooze")
    await house.restart(at="2027-01-05T07:05")
    assert (house.ringing, house.next) == (False, "2027-01-05T06:10Z")
    assert (await house.alarms())[0]["status"] == "snoozed"
    await house.go_to("2027-01-05T07:10")
    assert house.happened == ["ringing", "snoozed", "ringing"]


async def test_dismiss_spares_a_snoozed_alarm_while_another_rings(house):
    partner = await house.set(duration=0)
    await house.call("snooze", alarm_id=partner["id"], duration="5 min")
    await house.set(duration=0)
    await house.call("dismiss")
    assert [alarm["id"] for alarm in await house.alarms()] == [partner["id"]]
    await house.call("dismiss")
    assert await house.alarms() == []


async def test_an_unanswered_ring_is_missed(house):
    await house.set(duration=0)
    await house.go_to("2027-01-04T20:14:59")
    assert house.ringing
    await house.go_to("2027-01-04T20:15")
    assert house.happened == ["ringing", "missed"]


async def test_late_rings_and_too_late_is_missed(house):
    await house.set(time="05:00")
    await house.set(time="07:00")
    await house.restart(at="2027-01-05T07:20")
    assert sorted(house.happened) == ["missed", "ringing"]


@pytest.mark.parametrize(
    ("now", "fields", "rings"),
    [
        ("2027-03-27T22:00", {"time": "07:00", "days": DAILY}, ["03-28T05:00"]),
        ("2027-03-27T22:00", {"time": "02:30", "days": DAILY}, ["03-28T01:00", "03-29T00:30"]),
        ("2027-10-30T22:00", {"time": "02:30", "days": DAILY}, ["10-31T00:30", "11-01T01:30"]),
        ("2027-01-04T20:00", {"time": "07:00", "day_of_month": 31}, ["01-31T06:00", "02-28T06:00"]),
        ("2027-01-04T20:00", {"time": "00:00"}, ["01-04T23:00", None]),
        ("2027-01-04T20:00", {"time": "07:00", "date": "2027-06-01"}, ["06-01T05:00", None]),
        ("2027-03-28T01:30", {"duration": "01:00"}, ["03-28T01:30", None]),
        ("2027-01-04T20:00", {"every": "45 min"}, ["01-04T19:45", "01-04T20:30"]),
        ("2027-01-04T20:00", {"every": 3600, "time": "21:30"}, ["01-04T20:30", "01-04T21:30"]),
        (
            "2027-03-26T22:00",
            {"every": {"days": 2}, "time": "08:00"},
            ["03-27T07:00", "03-29T06:00"],
        ),
        (
            "2027-01-04T20:00",
            {"time": "07:00", "days": DAILY, "until": "2027-01-06"},
            ["01-05T06:00", "01-06T06:00", None],
        ),
        (
            "2027-01-04T20:00",
            {"every": 1800, "until": "2027-01-04 21:00"},
            ["01-04T19:30", "01-04T20:00", None],
        ),
    ],
)
async def test_rings_in_turn(house, now, fields, rings):
    await house.go_to(now)
    await house.set(**fields)
    for ring in filter(None, rings):
        assert house.next == f"2027-{ring}Z"
        await house.go_to(house.next)
        assert house.ringing
        await house.call("dismiss")
    assert bool(await house.alarms()) == (rings[-1] is not None)


async def test_times_follow_the_zone_and_a_nap_keeps_its_instant(hass, house):
    await house.set(time="07:00", days=DAILY)
    await house.set(duration={"minutes": 20})
    await hass.config.async_update(time_zone="Europe/London")
    assert [alarm["next"][:19] for alarm in await house.alarms()] == [
        "2027-01-04T19:20:00",
        "2027-01-05T07:00:00",
    ]


async def test_a_new_zone_neither_loses_nor_invents_a_ring(hass, house):
    await house.set(time="20:40")
    await house.set(time="19:30", days=DAILY)
    await hass.config.async_update(time_zone="Europe/Helsinki")
    assert house.happened == ["ringing"]
    await house.call("snooze")
    await hass.config.async_update(time_zone="Europe/Lisbon")
    await house.call("dismiss")
    assert [alarm["days"] for alarm in await house.alarms()] == [DAILY]


async def test_a_clock_far_ahead_uses_up_no_alarm(house):
    for fields in ({}, {"keep": True}, {"days": DAILY}):
        await house.set(time="07:00", **fields)
    await house.go_to("2037-01-01T12:00")
    await house.restart(at="2027-01-04T21:00")
    assert [alarm["next"] for alarm in await house.alarms()] == ["2027-01-05T07:00:00+01:00"] * 3
    assert await house.history() == []


async def test_a_clock_set_back_does_not_repeat_a_ring(house):
    await house.set(time="07:00", days=DAILY)
    await house.go_to("2027-01-05T07:00")
    await house.call("dismiss")
    await house.go_to("2027-01-05T06:00")
    assert house.next == "2027-01-06T06:00Z"


async def test_skipping(house):
    alarm = await house.set(time="07:00", days=WEEKDAYS)
    for _ in range(2):
        assert (await house.skip(alarm))["skip_next"]
        assert house.next == "2027-01-06T06:00Z"
    assert house.happened == ["skipped"]
    await house.skip(alarm, undo=True)
    assert house.next == "2027-01-05T06:00Z"
    await house.skip(alarm, until="2027-01-08")
    await house.skip(alarm, date="2027-01-08")
    await house.restart(at="2027-01-08T07:05")
    await house.skip(alarm, undo=True)
    assert (house.ringing, house.next) == (False, "2027-01-11T06:00Z")


async def test_a_skipped_one_off_goes_when_its_time_has_passed(house):
    alarm = await house.set(time="07:00")
    assert (await house.skip(alarm))["status"] == "skipped"
    await house.go_to("2027-01-05T07:00:01")
    assert (await house.alarms(), house.happened) == ([], ["skipped"])


async def test_skipping_one_ring_of_an_interval(house):
    await house.skip(await house.set(every=600))
    assert house.next == "2027-01-04T19:20Z"


@pytest.mark.parametrize(
    ("move", "first", "second"),
    [
        ({"time": "05:30"}, "01-05T04:30", "01-06T06:00"),
        ({"shift": {"minutes": 10}}, "01-05T06:10", "01-06T06:00"),
        ({"duration": "2h"}, "01-04T21:00", "01-06T06:00"),
        ({"time": "09:00", "date": "2027-01-06"}, "01-05T06:00", "01-06T08:00"),
    ],
)
async def test_moving_once(house, move, first, second):
    alarm = await house.set(time="07:00", days=WEEKDAYS)
    await house.update(alarm, next_only=True, **move)
    await house.restart()
    assert house.next == f"2027-{first}Z"
    await house.go_to(house.next)
    await house.call("dismiss")
    await house.update(alarm, label="Work", time="07:00", days=WEEKDAYS)
    assert house.next == f"2027-{second}Z"


@pytest.mark.parametrize(
    ("fields", "change", "ring", "days"),
    [
        ({"time": "07:00"}, {"time": "22:00"}, "01-04T21:00", []),
        ({"time": "07:00", "date": "2027-01-08"}, {"time": "22:00"}, "01-08T21:00", []),
        ({"time": "07:00"}, {"date": "2027-01-08"}, "01-08T06:00", []),
        ({"time": "07:00"}, {"days": "sat"}, "01-09T06:00", ["sat"]),
        ({"time": "07:00"}, {"duration": 600}, "01-04T19:10", []),
        ({"time": "23:50"}, {"shift": 1200}, "01-04T23:10", []),
        ({"time": "07:00", "days": "sat"}, {"days": []}, "01-05T06:00", []),
        ({"time": "07:00", "days": "sat"}, {"day_of_month": 20}, "01-20T06:00", []),
        ({"time": "07:00", "days": "tue"}, {"shift": -600}, "01-05T05:50", ["tue"]),
        ({"time": "07:00", "days": "tue"}, {"time": "7:30"}, "01-05T06:30", ["tue"]),
        ({"duration": 600}, {"shift": 600}, "01-04T19:20", []),
        ({"duration": 600}, {"time": "06:00"}, "01-05T05:00", []),
        ({"duration": 600}, {"days": "wed"}, "01-06T19:10", ["wed"]),
        ({"duration": 600}, {"label": "Tea"}, "01-04T19:10", []),
        ({"every": 600}, {"until": "2027-01-06"}, "01-04T19:10", []),
    ],
)
async def test_updating(house, fields, change, ring, days):
    alarm = await house.update(await house.set(**fields), **change)
    assert (house.next, alarm["days"]) == (f"2027-{ring}Z", days)


async def test_a_move_outlasts_a_new_last_day(house):
    alarm = await house.set(time="07:00", days=DAILY)
    await house.update(alarm, time="05:30", next_only=True)
    await house.update(alarm, until="2027-02-01")
    assert house.next == "2027-01-05T04:30Z"


async def test_switching_on_what_is_on_spares_its_snooze(house):
    alarm = await house.set(duration=0, keep=True)
    await house.call("snooze")
    assert (await house.update(alarm, enabled=True))["status"] == "snoozed"


async def test_a_request_that_waits_for_the_start_is_told_of_an_unload(hass, house):
    hass.set_state(CoreState.starting)
    await house.restart()
    request = asyncio.ensure_future(house.set(time="07:00"))
    await house.wait(1)
    await hass.config_entries.async_unload(house.entry.entry_id)
    with pytest.raises(HomeAssistantError, match="not set up"):
        await request


async def test_a_slow_start_holds_up_no_alarm_for_long(hass, house):
    await house.set(duration=1)
    hass.set_state(CoreState.starting)
    await house.restart()
    await house.wait(31)
    assert house.ringing


async def test_a_new_time_ends_a_one_offs_snooze_but_not_a_daily_ones(house):
    once, daily = await house.set(time="07:00"), await house.set(time="07:00", days=DAILY)
    await house.go_to("2027-01-05T07:00")
    await house.call("snooze")
    assert (await house.update(once, time="08:00"))["status"] == "scheduled"
    assert (await house.update(daily, time="06:00"))["status"] == "snoozed"
    assert (await house.update(daily, enabled=False))["status"] == "disabled"


@pytest.mark.parametrize(
    ("fields", "again"), [({"time": "20:30"}, "01-05T19:30"), ({"duration": 1800}, "01-04T20:00")]
)
async def test_a_kept_one_off_switches_off_and_can_be_used_again(house, fields, again):
    alarm = await house.set(keep=True, **fields)
    await house.go_to("2027-01-04T20:30")
    await house.call("dismiss")
    assert (await house.alarms())[0]["status"] == "disabled"
    await house.update(alarm, enabled=True)
    assert house.next == f"2027-{again}Z"


async def test_two_alarms_at_one_instant_are_stopped_one_by_one(house):
    first, _ = await house.set(time="07:00"), await house.set(time="07:00")
    await house.go_to("2027-01-05T07:00")
    assert house.happened == ["ringing", "ringing"]
    await house.call("dismiss", alarm_id=first["id"].upper())
    assert house.ringing
    await house.call("cancel_alarm", all=True)
    assert house.happened[2:] == ["dismissed", "dismissed"]


async def test_one_offs_leave_the_registries_as_they_were(hass, house):
    def sizes():
        entities, devices = er.async_get(hass), dr.async_get(hass)
        children = dr.async_child_entries_for_config_entry(devices, house.entry.entry_id)
        return len(entities.entities), len(entities.deleted_entities), len(children)

    before = sizes()
    for _ in range(100):
        await house.set(duration=0)
        await house.call("dismiss")
    assert sizes() == before
    assert len(await house.history()) == 100

"""Skips, moves, pauses and changes to some rings: what is not named stays as it was."""

import datetime as dt

import pytest

from tests.integration.clock.schedules import (
    PILLS,
    WATER,
    WORK,
    at,
    coming,
    each_repeat,
    in_berlin,  # noqa: F401
    refused,
    rung,
)

USUAL = "01-05 07:00, 01-06, 01-07, 01-08, 01-11, 01-12"


def later(ring, minutes):
    return ring + dt.timedelta(minutes=minutes)


@each_repeat
async def test_skipping_and_moving_single_rings(house, kind):
    _, second, third, fourth = kind.rings
    alarm = await house.set(**kind.fields)
    await house.skip(alarm)
    await house.skip(alarm)
    await house.update(alarm, next_only=True, date=str(third), shift="00:20")
    await house.restart()
    assert await rung(house, 3) == [second, later(third, 20), fourth]
    assert (await house.alarms())[0]["exceptions"] == []


@each_repeat
async def test_exceptions_stay_with_their_rings_through_a_shift(house, kind):
    first, second, third, fourth = kind.rings
    alarm = await house.set(**kind.fields)
    await house.skip(alarm, date=str(second))
    await house.update(alarm, next_only=True, date=str(third), shift="00:20")
    response = await house.call("update_alarm", alarm_id=alarm["id"], shift="-00:30")
    assert response["dropped"] == []
    assert await coming(house, 3) == [later(first, -30), later(third, 20), later(fourth, -30)]


@each_repeat
async def test_a_shift_from_a_date_on(house, kind):
    day = kind.rings[3].date()
    await house.update(await house.set(**kind.fields), from_date=str(day), shift="00:10")
    assert await rung(house) == [later(ring, 10 * (ring.date() >= day)) for ring in kind.rings]


@each_repeat
async def test_other_words_in_a_period_change_no_time(house, kind):
    alarm, day = await house.set(**kind.fields), str(kind.rings[3].date())
    await house.update(alarm, from_date=day, to_date=day, label="Other")
    assert await coming(house) == kind.rings


@pytest.mark.parametrize(
    ("fields", "rings"),
    [
        ({"date": ["2027-01-06", "2027-01-08"]}, "01-05 07:00, 01-07, 01-11, 01-12"),
        ({"date": "2027-01-06, 2027-01-08"}, "01-05 07:00, 01-07, 01-11, 01-12"),
        ({"until": "2027-01-08"}, "01-08 07:00, 01-11, 01-12, 01-13"),
        ({"to_date": "2027-01-08"}, "01-11 07:00, 01-12, 01-13, 01-14"),
        ({"from_date": "2027-01-06", "to_date": "2027-01-08"}, "01-05 07:00, 01-11, 01-12, 01-13"),
        ({"from_date": "2027-01-06", "until": "2027-01-08"}, "01-05 07:00, 01-08, 01-11, 01-12"),
        ({"to_date": "2027-01-10", "on_days": "tue thu"}, "01-06 07:00, 01-08, 01-11, 01-12"),
        ({"from_date": "2027-01-07"}, "01-05 07:00, 01-06"),
        ({"on_days": "mon tue wed"}, "01-07 07:00, 01-08, 01-14, 01-15"),
    ],
)
async def test_skips_and_pauses(house, fields, rings):
    await house.skip(await house.set(**WORK), **fields)
    await house.restart()
    assert await rung(house) == at(rings)


@pytest.mark.parametrize(
    ("fields", "rings", "alarms"),
    [
        ({"next_only": True, "time": "08:15"}, "01-05 08:15, 01-06 07:00", 1),
        ({"next_only": True, "duration": "1 h"}, "01-04 21:00, 01-06 07:00", 1),
        ({"next_only": True, "shift": "-8:00"}, "01-04 23:00, 01-06 07:00", 1),
        (
            {"next_only": True, "date": ["2027-01-06", "2027-01-07"], "time": "05:00"},
            "01-05 07:00, 01-06 05:00, 01-07, 01-08 07:00",
            1,
        ),
        (
            {"next_only": True, "date": "2027-01-06", "time": "2027-01-09 09:00"},
            "01-05 07:00, 01-07, 01-08, 01-09 09:00, 01-11 07:00",
            1,
        ),
        (
            {"on_days": "wed", "time": "08:00"},
            "01-05 07:00, 01-06 08:00, 01-07 07:00, 01-08, 01-11, 01-12, 01-13 08:00",
            1,
        ),
        (
            {"from_date": "2027-01-06", "to_date": "2027-01-07", "time": "06:00"},
            "01-05 07:00, 01-06 06:00, 01-07, 01-08 07:00",
            1,
        ),
        (
            {"to_date": "2027-01-10", "on_days": "tue thu", "shift": "-01:00"},
            "01-05 06:00, 01-06 07:00, 01-07 06:00, 01-08 07:00, 01-11, 01-12",
            1,
        ),
        ({"from_date": "2027-01-07", "time": "06:00"}, "01-05 07:00, 01-06, 01-07 06:00, 01-08", 1),
        ({"from_date": "2027-01-07", "days": "sat"}, "01-05 07:00, 01-06, 01-09, 01-16", 2),
        (
            {"from_date": "2027-01-06", "to_date": "2027-01-10", "days": "sat"},
            "01-05 07:00, 01-09, 01-11, 01-12",
            2,
        ),
        ({"on_days": "wed", "label": "Gym"}, USUAL, 2),
        ({"on_days": "weekdays", "time": "06:00"}, "01-05 06:00, 01-06", 1),
    ],
)
async def test_changing_some_rings(house, fields, rings, alarms):
    await house.update(await house.set(**WORK), **fields)
    await house.restart()
    assert len(await house.alarms()) == alarms
    assert await rung(house, len(at(rings))) == at(rings)


async def test_a_time_from_a_date_on_becomes_the_usual_one(house):
    alarm = await house.set(**WORK)
    await house.update(alarm, from_date="2027-01-06", time="06:00")
    await rung(house, 2)
    (alarm,) = await house.alarms()
    assert (alarm["time"], alarm["exceptions"]) == ("06:00:00", [])
    await house.update(alarm, time="08:00")
    assert await coming(house, 1) == at("01-06 08:00")


@pytest.mark.parametrize(
    ("which", "lasting"),
    [
        ({"from_date": "2027-01-07"}, "New"),
        ({"from_date": "2027-01-07", "to_date": "2027-01-08"}, "Work"),
        ({"on_days": "fri"}, "Work"),
    ],
)
async def test_the_part_that_lasts_keeps_the_id_and_key(house, which, lasting):
    alarm = await house.set(**WORK, key="work")
    await house.skip(alarm, date=["2027-01-06", "2027-01-08"])
    response = await house.call("update_alarm", key="work", label="New", **which)
    parts = [response["alarm"], *response["others"]]
    assert [part["label"] for part in parts] == ["New", "Work"]
    assert [(part["label"], part["id"]) for part in parts if part["key"]] == [
        (lasting, alarm["id"])
    ]
    assert await coming(house) == at("01-05 07:00, 01-07, 01-11, 01-12")
    await house.call("undo")
    assert [alarm["label"] for alarm in await house.alarms()] == ["Work"]


async def test_each_exception_is_taken_back_alone(house):
    changes = {
        "skipped": ("skip_alarm", {"date": "2027-01-05"}),
        "moved": ("update_alarm", {"date": "2027-01-06", "next_only": True, "time": "05:00"}),
        "paused": ("skip_alarm", {"from_date": "2027-01-07", "to_date": "2027-01-08"}),
        "retimed": (
            "update_alarm",
            {"from_date": "2027-01-11", "to_date": "2027-01-12", "time": "09:00"},
        ),
    }

    async def alarm_with(types):
        await house.call("cancel_alarm", all=True)
        alarm = await house.set(**WORK)
        for action, fields in map(changes.get, types):
            alarm = (await house.call(action, alarm_id=alarm["id"], **fields))["alarm"]
        return alarm

    for gone in changes:
        await alarm_with(name for name in changes if name != gone)
        expected = await coming(house, 8)
        alarm = await alarm_with(changes)
        ids = {exception["type"]: exception["id"] for exception in alarm["exceptions"]}
        await house.restart()
        left = (await house.skip(alarm, undo=True, exception=ids.pop(gone)))["exceptions"]
        assert {exception["type"]: exception["id"] for exception in left} == ids
        assert await coming(house, 8) == expected


@pytest.mark.parametrize(
    ("fields", "rings"),
    [
        ({"date": "2027-01-05"}, "01-05 07:00, 01-06 05:00, 01-07 07:00, 01-14"),
        ({"next_only": True}, "01-05 07:00, 01-06 05:00, 01-07 07:00, 01-14"),
        ({"date": "2027-01-06"}, "01-06 07:00, 01-07, 01-14"),
        ({"date": "2027-01-12"}, "01-06 05:00, 01-07 07:00, 01-12, 01-14"),
        ({"from_date": "2027-01-12"}, "01-06 05:00, 01-07 07:00, 01-12, 01-13"),
        ({"to_date": "2027-01-11"}, "01-05 07:00, 01-06 05:00, 01-07 07:00, 01-08, 01-11, 01-14"),
        ({}, "01-05 07:00, 01-06 05:00, 01-07 07:00, 01-08, 01-11, 01-12"),
    ],
)
async def test_taking_back(house, fields, rings):
    alarm = await house.set(**WORK)
    await house.skip(alarm, date=["2027-01-05", "2027-01-08"])
    await house.update(alarm, date="2027-01-06", next_only=True, time="05:00")
    await house.skip(alarm, from_date="2027-01-11", to_date="2027-01-13")
    await house.skip(alarm, undo=True, **fields)
    assert await coming(house, len(at(rings))) == at(rings)


@pytest.mark.parametrize(
    ("fields", "undo", "rings"),
    [
        (PILLS, None, "01-06 06:00, 01-06 14:00"),
        (PILLS, "2027-01-05 14:00", "01-05 14:00, 01-06 06:00"),
        (WATER, None, "01-07 09:00, 01-07 11:00"),
        (WATER, "2027-01-05 11:00", "01-05 11:00, 01-07 09:00"),
    ],
)
async def test_a_day_with_several_rings(house, fields, undo, rings):
    alarm = await house.set(**fields)
    await house.skip(alarm, date="2027-01-05")
    if undo:
        await house.skip(alarm, date=undo, undo=True)
    assert await rung(house, 2) == at(rings)


async def test_exceptions_outlast_a_new_time_and_the_same_alarm_again(house):
    alarm = await house.set(**WORK, key="work")
    await house.skip(alarm, date=["2027-01-05", "2027-01-08"])
    await house.update(alarm, date="2027-01-07", next_only=True, time="05:00")
    await house.set(**WORK, key="work")
    await house.update(alarm, time="06:30")
    assert await rung(house, 3) == at("01-06 06:30, 01-07 05:00, 01-11 06:30")


async def test_an_exception_whose_ring_is_gone_is_reported(house):
    alarm = await house.set(**WORK)
    (move,) = (await house.update(alarm, date="2027-01-07", next_only=True, time="5:00"))[
        "exceptions"
    ]
    assert (move["due"][:16], move["to"][:16]) == ("2027-01-07T07:00", "2027-01-07T05:00")
    await house.skip(alarm, date="2027-01-08")
    response = await house.call("update_alarm", alarm_id=alarm["id"], days="mon")
    assert [(each["type"], each["date"]) for each in response["dropped"]] == [
        ("moved", "2027-01-07"),
        ("skipped", "2027-01-08"),
    ]
    assert await coming(house, 1) == at("01-11 07:00")


async def test_a_moved_ring_is_moved_again_skipped_and_moved_home(house):
    alarm = await house.set(**WORK)
    for _ in range(2):
        await house.update(alarm, next_only=True, shift="00:30")
    await house.skip(alarm)
    assert await coming(house, 1) == at("01-06 07:00")
    await house.skip(alarm, undo=True, next_only=True)
    assert await coming(house, 1) == at("01-05 08:00")
    assert (await house.update(alarm, next_only=True, time="07:00"))["exceptions"] == []


async def test_a_ring_moved_to_another_day_goes_by_that_day(house):
    alarm = await house.set(**WORK)
    await house.update(alarm, next_only=True, date="2027-01-05", time="2027-01-09 09:00")
    await house.go_to("2027-01-05T12:00")
    await house.skip(alarm, from_date="2027-01-06", to_date="2027-01-08")
    assert await coming(house, 2) == at("01-09 09:00, 01-11 07:00")
    await house.skip(alarm, date="2027-01-09")
    assert await coming(house, 1) == at("01-11 07:00")


@pytest.mark.parametrize("change", [{"label": "New"}, {"volume": 1}])
async def test_a_ring_moved_earlier_does_not_ring_again(house, change):
    alarm = await house.set(**WORK)
    await house.update(alarm, next_only=True, duration="2 h")
    await rung(house, 1)
    await house.update(alarm, **change)
    await house.restart()
    assert await rung(house, 1) == at("01-06 07:00")


async def test_a_new_time_on_all_its_weekdays_is_the_usual_one(house):
    alarm = await house.set(**WORK)
    await house.update(alarm, on_days="daily", time="06:00")
    await house.update(alarm, time="08:00")
    assert await coming(house, 1) == at("01-05 08:00")


async def test_shifts_of_a_period_add_up_and_cancel_out(house):
    alarm = await house.set(**WORK)
    await house.update(alarm, on_days="tue", shift="00:30")
    await house.update(alarm, on_days="tue", shift="00:30")
    assert await coming(house, 2) == at("01-05 08:00, 01-06 07:00")
    assert (await house.update(alarm, on_days="tue", shift="-01:00"))["exceptions"] == []


@pytest.mark.parametrize(
    ("shift", "rings"),
    [
        ("01:00", "01-05 08:00, 01-06 05:00, 01-07 07:00"),
        ("18:00", "01-05 01:00, 01-06 01:00, 01-06 05:00, 01-08 00:00"),
    ],
)
async def test_a_shift_moves_a_lasting_time_but_not_that_of_a_period(house, shift, rings):
    alarm = await house.set(**WORK)
    await house.update(alarm, from_date="2027-01-06", to_date="2027-01-06", time="05:00")
    await house.update(alarm, from_date="2027-01-07", time="06:00")
    await house.update(alarm, shift=shift)
    assert await rung(house, len(at(rings))) == at(rings)


async def test_an_alarm_that_is_off_has_no_ring_to_skip(house):
    alarm = await house.update(await house.set(**WORK), enabled=False)
    with refused("no_next_ring"):
        await house.skip(alarm)
    assert await house.alarms() == [alarm]


async def test_skipping_a_snoozed_alarm_names_the_ring_that_is_skipped(house):
    alarm = await house.set(**WORK)
    await house.go_to("2027-01-05T07:00")
    await house.call("snooze")
    assert [each["date"] for each in (await house.skip(alarm))["exceptions"]] == ["2027-01-06"]
    assert await rung(house, 2) == at("01-05 07:09, 01-07 07:00")


async def test_a_pause_gets_a_new_end_and_takes_no_moved_ring(house):
    alarm = await house.set(**WORK)
    await house.skip(alarm, until="2027-01-20")
    await house.skip(alarm, until="2027-01-07")
    with refused("no_ring_on_day"):
        await house.update(alarm, next_only=True, shift="-24:00")
    assert await coming(house, 1) == at("01-07 07:00")


@pytest.mark.parametrize(
    "ring",
    [
        "5.1.2027 14:00",
        "2027/1/5 14:00",
        "Jan 5, 2027, 2 pm",
        "2027-01-05 2:00 PM",
        "2027-01-05T13:00Z",
    ],
)
async def test_a_time_beside_any_date_names_one_ring(house, ring):
    await house.skip(await house.set(**PILLS), date=ring)
    assert await coming(house, 2) == at("01-05 06:00, 01-05 22:00")


async def test_a_move_of_one_of_a_days_rings_is_taken_back(house):
    alarm = await house.set(**PILLS)
    await house.update(alarm, next_only=True, date="2027-01-05 14:00", time="15:00")
    assert await coming(house, 2) == at("01-05 06:00, 01-05 15:00")
    await house.skip(alarm, undo=True, date="2027-01-05 15:00")
    assert await coming(house, 2) == at("01-05 06:00, 01-05 14:00")


async def test_exceptions_have_a_limit_that_past_ones_do_not_use_up(house):
    alarm = await house.set(time="07:00", days="daily")
    days = [str(dt.date(2027, 1, 5) + dt.timedelta(n)) for n in range(401)]
    await house.skip(alarm, date=days[:400])
    with refused("too_many_exceptions"):
        await house.skip(alarm, date=days[400])
    await house.go_to("2027-03-01T12:00")
    assert len((await house.skip(alarm, date=days[400]))["exceptions"]) == 345


async def test_a_snoozed_alarm_says_what_changed(house):
    alarm = await house.set(**WORK)
    await house.go_to("2027-01-05T07:00")
    await house.call("snooze")
    changed = await house.update(alarm, next_only=True, time="08:15")
    assert [(each["date"], each["to"][11:16]) for each in changed["exceptions"]] == [
        ("2027-01-06", "08:15")
    ]
    assert await rung(house, 2) == at("01-05 07:09, 01-06 08:15")


async def test_the_skip_switch_leaves_other_skips(hass, house):
    await house.skip(await house.set(**WORK), date="2027-01-07")
    await house.settle()
    for action, rings in (
        ("turn_on", "01-06 07:00, 01-08"),
        ("turn_off", "01-05 07:00, 01-06, 01-08"),
    ):
        data = {"entity_id": "switch.alarm_clock_work_skip_next"}
        await hass.services.async_call("switch", action, data, blocking=True)
        assert await coming(house, len(at(rings))) == at(rings)


@pytest.mark.parametrize(
    ("alarm", "action", "fields", "key"),
    [
        (WORK, "skip", {"date": ["2027-01-06", "2027-01-09"]}, "no_ring_on_day"),
        (WORK, "skip", {"from_date": "2027-01-09", "on_days": "mon"}, "field_needs"),
        (WORK, "skip", {"date": [""]}, "bad_date"),
        (WORK, "skip", {"date": ["2027-01-05"] * 401}, "too_many_exceptions"),
        (WORK, "update", {"next_only": True, "time": "2027-01-09 09:00"}, "no_ring_on_day"),
        (WORK, "update", {"next_only": True, "time": "09:00", "shift": 60}, "conflicting_fields"),
        (WORK, "update", {"on_days": "mon", "shift": "25 h"}, "shift_changes_day"),
        (WORK, "skip", {"from_date": "2027-01-08", "to_date": "2027-01-06"}, "no_ring_in_period"),
        (WORK, "skip", {"on_days": "sun"}, "no_ring_in_period"),
        (WORK, "skip", {"undo": True, "exception": "other"}, "unknown_exception"),
        (WORK, "skip", {"exception": "other"}, "exception_needs_undo"),
        (WORK, "skip", {"date": "2027-01-06", "to_date": "2027-01-08"}, "conflicting_fields"),
        (PILLS, "skip", {"date": "2027-01-05 15:00"}, "no_ring_on_day"),
        (WORK, "update", {"on_days": "sun", "time": "09:00"}, "no_ring_in_period"),
        (WORK, "update", {"on_days": "mon", "next_only": True, "shift": 60}, "conflicting_fields"),
        (WORK, "update", {"time": "08:00", "shift": 60}, "conflicting_fields"),
        (PILLS, "update", {"date": "2027-01-05", "next_only": True, "time": "9:00"}, "which_ring"),
        (PILLS, "update", {"on_days": "mon", "label": "New"}, "needs_weekdays"),
    ],
)
async def test_what_is_refused_changes_nothing(house, alarm, action, fields, key):
    alarm = await house.set(**alarm)
    with refused(key):
        await getattr(house, action)(alarm, **fields)
    assert await house.alarms() == [alarm]

"""Taking back each kind of change. It is Monday, 20:00."""

import pytest
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import intent

from tests.integration.clock.test_storage import full_disk
from tests.support.users import add_user

TODO = "todo.alarm_clock_notes"
WORK = {"key": "work"}


@pytest.fixture
async def work(house):
    alarm = await house.set(time="07:00", days="weekdays", label="Work", **WORK)
    await house.skip(alarm, date="2027-01-08")
    await house.set(duration=3600, label="Oven")
    await house.settle()
    return alarm


async def refusal(call, context=None):
    with pytest.raises(ServiceValidationError) as error:
        await call("undo", context)
    return error.value.translation_key


async def notes(call, context=None, **query):
    return await call("read_notes", context, **query)


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("openhome.set_alarm", {"time": "06:00", "days": "daily"}),
        ("openhome.set_alarm", {"time": "06:00", **WORK}),
        ("openhome.update_alarm", {"time": "06:00", "label": "Gym", **WORK}),
        ("openhome.update_alarm", {"enabled": False, **WORK}),
        ("openhome.update_alarm", {"time": "06:00", "next_only": True, **WORK}),
        ("openhome.update_alarm", {"label": "Gym", "on_days": "tue", **WORK}),
        ("openhome.update_alarm", {"shift": -8 * 3600, **WORK}),
        ("openhome.skip_alarm", WORK),
        ("openhome.skip_alarm", {"until": "2027-02-01", **WORK}),
        ("openhome.skip_alarm", {"from_date": "2027-01-05", **WORK}),
        ("openhome.skip_alarm", {"undo": True, **WORK}),
        ("openhome.cancel_alarm", WORK),
        ("openhome.cancel_alarm", {"all": True}),
        ("openhome.import_alarms", {"alarms": [{"time": "05:00"}, {"time": "06:00"}]}),
        ("switch.turn_off", {"entity_id": "switch.alarm_clock_work_enabled"}),
        ("switch.turn_on", {"entity_id": "switch.alarm_clock_work_skip_next"}),
        ("time.set_value", {"entity_id": "time.alarm_clock_work_time", "time": "06:00"}),
    ],
    ids=range(17),
)
async def test_a_change_to_alarms(hass, house, work, call, action, fields):
    before, user = await house.alarms(), add_user(hass)
    await hass.services.async_call(*action.split("."), fields, blocking=True, context=user)
    assert await house.alarms() != before
    await house.go_to("2027-01-04T20:09:59")
    assert (await call("undo", user))["alarm_ids"]
    assert await house.alarms() == before
    assert await refusal(call, user) == "nothing_to_undo"
    await house.restart()
    assert await house.alarms() == before
    assert hass.states.get("switch.alarm_clock_work_enabled").state == "on"


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("openhome.write_note", {"text": "new"}),
        ("openhome.write_note", {"text": "new", "replace": True}),
        ("openhome.write_note", {"text": "new", "keep_last": 2}),
        ("openhome.write_note", {"key": "pin", "value": 8}),
        ("openhome.delete_notes", {"key": "pin"}),
        ("openhome.delete_notes", {"all": True}),
        ("todo.add_item", {"entity_id": TODO, "item": "eggs"}),
        ("todo.update_item", {"entity_id": TODO, "item": "milk", "status": "completed"}),
        ("todo.remove_item", {"entity_id": TODO, "item": ["milk", "tea"]}),
    ],
    ids=range(9),
)
async def test_a_change_to_notes(hass, house, call, action, fields):
    for note in ({"text": "milk"}, {"key": "pin", "value": 7}, {"text": "tea"}):
        await call("write_note", **note)
    before, user = await notes(call), add_user(hass)
    await hass.services.async_call(*action.split("."), fields, blocking=True, context=user)
    assert await notes(call) != before
    assert await call("undo", user) == {"notebook": "notes"}
    assert (await notes(call), hass.states.get(TODO).state) == (before, "3")


async def test_a_first_note_takes_its_notebook_with_it(hass, house, call):
    user, diary = add_user(hass), {"notebook": "Diary", "private": True}
    await call("write_note", user, text="a", **diary)
    await call("undo", user)
    assert await notes(call, user, **diary) == {"exists": False, "notes": []}


async def test_each_caller_has_their_own_last_change(hass, house, call):
    anna, ben = add_user(hass), add_user(hass)
    for caller, label in ((anna, "A1"), (anna, "A2"), (ben, "B"), (None, "Automation")):
        await call("set_alarm", caller, time="07:00", label=label)
    await call("write_note", ben, text="later")
    assert await refusal(call, add_user(hass)) == "nothing_to_undo"
    for caller in (anna, ben, None):
        await call("undo", caller)
    assert {alarm["label"] for alarm in await house.alarms()} == {"A1", "B"}
    assert (await notes(call))["notes"] == []


async def test_a_device_that_was_spoken_to_is_a_caller(hass, house, call):
    slots = {"time": {"value": "07:00"}}
    await intent.async_handle(hass, "test", "OpenHomeSetAlarm", slots, device_id="kitchen")
    assert (await refusal(call), len(await house.alarms())) == ("nothing_to_undo", 1)


@pytest.mark.parametrize(
    ("action", "fields"), [("cancel_alarm", WORK), ("write_note", {"text": "a"})]
)
async def test_ten_minutes(house, work, call, action, fields):
    await call(action, **fields)
    await house.go_to("2027-01-04T20:10:01")
    assert await refusal(call) == "nothing_to_undo"


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        (("update_alarm", {"label": "A", **WORK}), ("update_alarm", {"time": "6:00", **WORK})),
        (("update_alarm", {"label": "A", **WORK}), ("cancel_alarm", WORK)),
        (("cancel_alarm", WORK), ("set_alarm", {"time": "6:00", **WORK})),
        (("write_note", {"text": "a"}), ("write_note", {"text": "b"})),
        (("write_note", {"text": "a"}), ("delete_notes", {"all": True})),
    ],
    ids=range(5),
)
async def test_what_has_changed_since_stays(hass, house, work, call, mine, theirs):
    await call(mine[0], user := add_user(hass), **mine[1])
    await call(theirs[0], **theirs[1])
    before = await house.alarms(), await notes(call)
    assert await refusal(call, user) in ("changed_since", "key_in_use")
    assert (await house.alarms(), await notes(call)) == before


async def test_what_changes_nothing_is_not_the_last_change(house, work, call):
    await call("update_alarm", label="Gym", **WORK)
    await call("update_alarm", label="Gym", **WORK)
    await call("delete_notes", key="none")
    await call("cancel_alarm", key="none")
    with pytest.raises(ServiceValidationError):
        await call("set_alarm", time="never")
    assert (await call("undo"))["alarm_ids"] == [work["id"]]
    assert (await house.alarms())[1]["label"] == "Work"


@pytest.mark.parametrize(
    ("action", "fields"), [("cancel_alarm", WORK), ("write_note", {"text": "a"})]
)
async def test_an_undo_that_cannot_be_saved_can_be_tried_again(house, work, call, action, fields):
    await call("write_note", text="first")
    before = await house.alarms(), await notes(call)
    await call(action, **fields)
    with full_disk(), pytest.raises(HomeAssistantError, match="No space"):
        await call("undo")
    await call("undo")
    assert (await house.alarms(), await notes(call)) == before


async def test_a_dismissal_is_final_and_hides_the_change_before_it(house, call):
    await house.set(duration=0)
    await call("dismiss")
    assert await refusal(call) == "nothing_to_undo"


async def test_undoing_a_ringing_alarm_silences_it(house, call):
    await house.set(duration=0)
    await call("undo")
    assert (house.ringing, await house.alarms()) == (False, [])


async def test_what_has_rung_does_not_ring_again(hass, house, call):
    alarm = await house.set(time="20:01", days="daily")
    await house.update(alarm, label="Tea")
    await house.go_to("2027-01-04T20:01")
    await call("dismiss", add_user(hass))
    await call("undo")
    await house.go_to("2027-01-04T20:02")
    assert (house.happened, house.next) == (["ringing", "dismissed"], "2027-01-05T19:01Z")


async def test_a_one_off_whose_ring_was_ended_cannot_be_brought_back(house, call):
    await house.set(duration=0)
    await call("cancel_alarm", all=True)
    assert await refusal(call) == "nothing_to_undo"

"""Home Assistant's permissions, by every way in."""

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.support.users import CONTROL, READ, access_token, add_reader, add_user

BEDROOM, KITCHEN = "media_player.bedroom", "media_player.kitchen"
CALENDAR, TODO = "calendar.alarm_clock_alarms", "todo.alarm_clock_notes"
WORK = {"key": "work"}
EVENT = {
    "summary": "New",
    "start_date_time": "2027-01-09 08:00",
    "end_date_time": "2027-01-09 08:05",
}
ALARM_ACTIONS = [
    ("openhome.set_alarm", {"time": "06:00"}),
    ("openhome.set_alarm", {"time": "06:00", "speakers": KITCHEN, **WORK}),
    ("openhome.update_alarm", {"time": "06:00", **WORK}),
    ("openhome.update_alarm", {"speakers": KITCHEN, **WORK}),
    ("openhome.skip_alarm", WORK),
    ("openhome.cancel_alarm", WORK),
    ("openhome.cancel_alarm", {"all": True}),
    ("openhome.snooze", {}),
    ("openhome.dismiss", {}),
    ("openhome.import_alarms", {"alarms": [{"time": "05:00"}]}),
]
ENTITY_ACTIONS = [
    ("button.press", {"entity_id": "button.alarm_clock_snooze"}),
    ("button.press", {"entity_id": "button.alarm_clock_dismiss"}),
    ("switch.turn_off", {"entity_id": "switch.alarm_clock_work_enabled"}),
    ("switch.turn_on", {"entity_id": "switch.alarm_clock_work_skip_next"}),
    ("time.set_value", {"entity_id": "time.alarm_clock_work_time", "time": "06:00"}),
    ("calendar.create_event", {"entity_id": CALENDAR, **EVENT}),
]
ALARM_INTENTS = [
    ("SetAlarm", {"time": "06:00"}),
    ("ChangeAlarm", {"label": "Work", "new_time": "06:00"}),
    ("SkipAlarm", {"label": "Work"}),
    ("CancelAlarm", {"label": "Work", "confirm": True}),
    ("SnoozeAlarm", {}),
    ("StopAlarm", {}),
]
NOTE_INTENTS = [("AddNote", {"text": "a"}), ("DeleteNotes", {"all": True, "confirm": True})]
SPAN = {"summary": "Work", "dtstart": "2027-01-05T06:00:00", "dtend": "2027-01-05T06:05:00"}


def each(rows):
    return pytest.mark.parametrize(("name", "fields"), rows, ids=[row[0] for row in rows])


@pytest.fixture
def clock_options():
    return {"speakers": [BEDROOM], "phone": "mobile_app_phone"}


@pytest.fixture
async def everything(speakers, house):
    """With an alarm, one that rings, and a note, this reads all that there is."""
    await house.set(time="07:00", days="daily", label="Work", **WORK)
    await house.set(duration=0, label="Tea")
    await house.call("write_note", text="milk")
    await house.wait(1)

    async def read():
        return await house.alarms(), await house.call("read_notes")

    return read


async def act(hass, user, name, fields):
    await hass.services.async_call(*name.split("."), fields, blocking=True, context=user)


async def ask(hass, user, name, fields):
    """An intent's speech and data, or its error."""
    slots = {slot: {"value": value} for slot, value in fields.items()}
    try:
        return str(
            (
                await intent.async_handle(hass, "test", f"OpenHome{name}", slots, context=user)
            ).as_dict()
        )
    except intent.IntentError as error:
        return f"{error} {error.__cause__}"


async def refused(request):
    with pytest.raises(HomeAssistantError) as error:
        await request
    return error.value.translation_key


@each(ALARM_ACTIONS)
async def test_an_action_needs_the_calendar_and_the_speakers(hass, everything, name, fields):
    before = await everything()
    for controls in ((), (BEDROOM, KITCHEN), (CALENDAR, KITCHEN)):
        assert await refused(act(hass, add_reader(hass, *controls), name, fields)) == "not_allowed"
        assert await everything() == before
    await act(hass, add_reader(hass, CALENDAR, BEDROOM, KITCHEN), name, fields)
    assert await everything() != before


@each(ENTITY_ACTIONS)
async def test_an_entity_needs_itself_and_the_speakers(hass, everything, name, fields):
    before, entity = await everything(), fields["entity_id"]
    with pytest.raises(Unauthorized):
        await act(hass, add_reader(hass, BEDROOM), name, fields)
    assert await refused(act(hass, add_reader(hass, entity), name, fields)) == "not_allowed"
    assert await everything() == before
    await act(hass, add_reader(hass, entity, BEDROOM), name, fields)
    assert await everything() != before


@each(ALARM_INTENTS + NOTE_INTENTS)
async def test_an_intent(hass, everything, name, fields):
    before = await everything()
    for controls in ((), (BEDROOM,), (CALENDAR,)):
        assert "permission" in await ask(hass, add_reader(hass, *controls), name, fields)
        assert await everything() == before
    await ask(hass, add_reader(hass, CALENDAR, BEDROOM, TODO), name, fields)
    assert await everything() != before


@pytest.mark.parametrize("command", ["create", "update", "delete"])
async def test_the_calendars_own_commands(hass, hass_ws_client, house, everything, command):
    """Home Assistant hands these to the entity without saying who asks."""
    before = await everything()
    # An automation reads the calendar, and must not lend the next command its rights.
    span = {"entity_id": CALENDAR, "duration": {"days": 1}}
    await hass.async_create_task(
        hass.services.async_call("calendar", "get_events", span, True, return_response=True)
    )
    work = {"uid": before[0][0]["id"]}
    fields = {"create": {"event": SPAN}, "update": {"event": SPAN, **work}, "delete": work}[command]
    for controls, allowed in (
        ((CALENDAR,), False),
        ((BEDROOM,), False),
        ((CALENDAR, BEDROOM), True),
    ):
        token = await access_token(hass, user := add_reader(hass, *controls))
        client = await hass_ws_client(hass, token)
        await client.send_json_auto_id(
            {"type": f"calendar/event/{command}", "entity_id": CALENDAR, **fields}
        )
        assert (await client.receive_json())["success"] == allowed
        assert (await everything() != before) == allowed
    await house.call("undo", user)
    assert await everything() == before


@pytest.mark.parametrize("way", ["WebSocket", "HTTP"])
async def test_the_built_in_list_intents(hass, hass_ws_client, hass_client, everything, way):
    """These too reach the entity without saying who asks."""
    assert await async_setup_component(hass, "conversation", {})
    er.async_get(hass).async_update_entity(TODO, aliases=["errands"])
    async_expose_entity(hass, "conversation", TODO, True)
    before, sentence = await everything(), {"text": "add eggs to my errands list"}
    for user, allowed in ((add_reader(hass), False), (add_reader(hass, TODO), True)):
        token = await access_token(hass, user)
        if way == "HTTP":
            await (await hass_client(token)).post("/api/conversation/process", json=sentence)
        else:
            client = await hass_ws_client(hass, token)
            await client.send_json_auto_id({"type": "conversation/process", **sentence})
            await client.receive_json()
        assert (await everything() != before) == allowed


async def test_a_speaker_that_is_added_counts_too(hass, everything, call):
    user = add_reader(hass, CALENDAR, BEDROOM)
    for action in ("set_alarm", "update_alarm"):
        request = call(action, user, time="06:00", speakers=[BEDROOM, KITCHEN], **WORK)
        assert await refused(request) == "not_allowed"


async def test_stopping_all_stops_none_of_another_room(hass, house, everything, call):
    await house.set(duration=0, speakers=KITCHEN, key="mine")
    user = add_reader(hass, CALENDAR, KITCHEN)
    await call("dismiss", user, key="mine")
    assert await refused(call("dismiss", user)) == "not_allowed"
    assert house.ringing


async def test_seeing_needs_reading(hass, everything, call):
    blind, reader = add_user(hass, {"entity_ids": {BEDROOM: CONTROL}}), add_reader(hass)
    for action, name, word in (
        ("get_alarms", "GetAlarms", "Work"),
        ("read_notes", "GetNotes", "milk"),
    ):
        assert await refused(call(action, blind)) == "not_allowed"
        assert word not in await ask(hass, blind, name, {})
        assert word in str(await call(action, reader))
        assert word in await ask(hass, reader, name, {})


@each([("CancelAlarm", {"all": True}), ("SkipAlarm", {}), ("DeleteNotes", {"search": "m"})])
async def test_a_question_back_shows_nothing_either(hass, house, everything, name, fields):
    await house.set(time="08:00", days="daily", label="Gym")
    reply = await ask(hass, add_user(hass, {}), name, fields)
    assert "permission" in reply
    assert not any(word in reply for word in ("Work", "Gym", "milk"))


@pytest.mark.parametrize(
    "fields", [{"only_if": "input_boolean.secret"}, {"skip_calendars": "calendar.secret"}]
)
async def test_a_condition_must_be_readable(hass, everything, call, fields):
    (entity,) = fields.values()
    hass.states.async_set(entity, "on")
    policy = {CALENDAR: CONTROL, BEDROOM: CONTROL}
    user = add_user(hass, {"entity_ids": policy})
    for request in (
        call("set_alarm", user, time="06:00", **fields),
        call("update_alarm", user, **WORK, **fields),
        call("import_alarms", user, alarms=[{"time": "06:00", **fields}]),
    ):
        assert await refused(request) == "not_allowed"
    await call(
        "update_alarm", add_user(hass, {"entity_ids": policy | {entity: READ}}), **WORK, **fields
    )
    assert (await call("update_alarm", user, label="Gym", **WORK))["alarm"]["label"] == "Gym"


async def test_shared_notes_need_the_list_and_private_ones_nothing(hass, everything, call):
    reader, before = add_reader(hass), await everything()
    for notebook in ("notes", "other"):
        assert (
            await refused(call("write_note", reader, text="a", notebook=notebook)) == "not_allowed"
        )
        assert (
            await refused(call("delete_notes", reader, all=True, notebook=notebook))
            == "not_allowed"
        )
    await call("write_note", nobody := add_user(hass, {}), text="a", private=True)
    assert len((await call("read_notes", nobody, private=True))["notes"]) == 1
    assert await everything() == before


@each([("cancel_alarm", WORK), ("delete_notes", {"all": True})])
async def test_undo_needs_the_permission_still(hass, everything, call, name, fields):
    await call(name, user := add_user(hass), **fields)
    before = await everything()
    await hass.auth.async_update_user(
        await hass.auth.async_get_user(user.user_id), group_ids=["system-read-only"]
    )
    assert await refused(call("undo", user)) == "not_allowed"
    assert await everything() == before


async def test_a_user_who_is_gone(hass, everything, call):
    inactive = add_user(hass)
    await hass.auth.async_deactivate_user(await hass.auth.async_get_user(inactive.user_id))
    for user in (Context("gone"), inactive):
        assert await refused(call("cancel_alarm", user, all=True)) == "unknown_user"
        assert await refused(call("write_note", user, text="a", private=True)) == "unknown_user"


async def test_a_script_passes_on_its_user(hass, everything):
    step = {"action": "openhome.cancel_alarm", "data": {"all": True}}
    assert await async_setup_component(hass, "script", {"script": {"wipe": {"sequence": [step]}}})
    assert await refused(act(hass, add_reader(hass), "script.wipe", {})) == "not_allowed"


async def test_the_card(hass, hass_ws_client, everything):
    client = await hass_ws_client(hass, await access_token(hass, add_user(hass, {})))
    await client.send_json_auto_id({"type": "openhome/subscribe_alarms"})
    assert (await client.receive_json())["error"]["translation_key"] == "not_allowed"


async def test_a_card_that_is_open_stops_with_the_permission(
    hass, hass_ws_client, house, everything
):
    user = add_reader(hass)
    client = await hass_ws_client(hass, await access_token(hass, user))
    await client.send_json_auto_id({"type": "openhome/subscribe_alarms"})
    await client.receive_json()
    assert "Work" in str(await client.receive_json())
    await hass.auth.async_update_user(await hass.auth.async_get_user(user.user_id), group_ids=[])
    await house.set(time="09:00", label="Secret")
    for _ in range(2):
        await client.send_json_auto_id({"type": "ping"})
        while (message := await client.receive_json())["type"] != "pong":
            assert "Secret" not in str(message)


async def test_the_phones_buttons(hass, speakers, house):
    phone = async_mock_service(hass, "notify", "mobile_app_phone")
    speakers["bedroom"].show(available=False)
    await house.set(duration=0)
    await house.wait(25)
    for user in (add_reader(hass), add_reader(hass, CALENDAR), add_user(hass)):
        assert house.happened == ["ringing"]
        for button in phone[0].data["data"]["actions"]:
            hass.bus.async_fire("mobile_app_notification_action", button, context=user)
            await house.wait(1)
    assert house.happened == ["ringing", "snoozed", "dismissed"]


async def test_a_devkits_readings(hass, devkit, call):
    blind = add_user(hass, {"entity_ids": {CALENDAR: CONTROL}})
    allowed = add_user(hass, {"entity_ids": {"binary_sensor.devkit_health": READ}})
    assert await refused(call("get_stats", blind)) == "not_allowed"
    assert "permission" in await ask(hass, blind, "GetStats", {"metric": "disk"})
    assert (await call("get_stats", allowed, metric="disk"))["success"]


async def test_the_test_button_needs_the_speaker_too(hass, devkit):
    press = {"entity_id": (button := "button.devkit_test_alarm")}
    pressing = hass.services.async_call("button", "press", press, True, add_reader(hass, button))
    assert await refused(pressing) == "not_allowed"

"""What is not ours gets exactly what it would get without us."""

import inspect
from pathlib import Path

import pytest
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import chat_session
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_mock_service

from custom_components.openhome.const import CONF_KIND, DOMAIN, EntryKind
from custom_components.openhome.voice import router
from custom_components.openhome.voice.agent import PRIVATE_METHODS

DOORS = ("_async_handle_message", "async_handle_sentence_triggers")
OTHERS = (
    "turn on the burglar alarm",
    "turn off the burglar alarm",
    "turn on the alarm clock lamp",
    "alarm clock lamp off please, would you",
    "turn on the fire alarm",
    "is the smoke alarm on",
    "set the alarm",
    "set the alarm to away mode",
    "how hot is it",
    "set a timer for 5 minutes",
    "add an alarm clock to my shopping list",
    "stop",
    "yes",
    "7 am",
    "",
    "wake me at 7 " + "please " * 80,
)


async def add_clock(hass):
    entry = MockConfigEntry(domain=DOMAIN, data={CONF_KIND: EntryKind.CLOCK})
    entry.add_to_hass(hass)
    assert await hass.config_entries.async_setup(entry.entry_id)
    await hass.async_block_till_done()
    return entry


async def test_the_agent_has_what_we_reach_for(hass):
    assert await async_setup_component(hass, "conversation", {})
    agent = conversation.async_get_agent(hass)
    for name, parameters in {
        **dict.fromkeys(DOORS, ("user_input", "chat_log")),
        "async_recognize_sentence_trigger": ("user_input",),
        "async_get_or_load_intents": ("language",),
    }.items():
        assert tuple(inspect.signature(getattr(agent, name)).parameters) == parameters


async def test_other_sentences_get_the_same_reply_and_chat_log(hass, say):
    names = {"burglar": {"name": "Burglar alarm"}, "lamp": {"name": "Alarm clock lamp"}}
    assert await async_setup_component(hass, "conversation", {})
    assert await async_setup_component(hass, "input_boolean", {"input_boolean": names})
    hass.states.async_set("alarm_control_panel.house", "disarmed")
    for name in names:
        async_expose_entity(hass, "conversation", f"input_boolean.{name}", True)

    async def outcome(text):
        say.id = None
        await say(text)
        with (
            chat_session.async_get_chat_session(hass, say.id) as session,
            conversation.async_get_chat_log(hass, session) as log,
        ):
            turns = [(turn.role, getattr(turn, "content", None)) for turn in log.content]
        return text, say.intent, say.result.response.as_dict(), turns

    before = [await outcome(text) for text in OTHERS]
    assert {intent for _, intent, *_ in before} >= {"HassTurnOn", "HassTurnOff", None}
    await add_clock(hass)
    assert [await outcome(text) for text in OTHERS] == before
    _, intent, response, turns = await outcome("set the alarm for 7 am")
    assert intent == "OpenHomeSetAlarm"
    assert turns[1:] == [
        ("user", "set the alarm for 7 am"),
        ("assistant", response["speech"]["plain"]["speech"]),
    ]


@pytest.mark.parametrize("ours_first", [True, False])
async def test_the_users_automation_wins_and_runs_once(hass, say, call, ours_first):
    runs = async_mock_service(hass, "test", "ran")
    sentences = ["wake the alarm", "cancel the alarm", "wake me at {time}"]
    automation = {
        "triggers": {"trigger": "conversation", "command": sentences},
        "actions": [{"action": "test.ran"}, {"set_conversation_response": "Mine"}],
    }
    if ours_first:
        await add_clock(hass)
    assert await async_setup_component(hass, "conversation", {})
    assert await async_setup_component(hass, "automation", {"automation": automation})
    if not ours_first:
        await add_clock(hass)
    alarms = [(await call("set_alarm", time="06:00"))["alarm"]]
    for count, said in enumerate(("wake the alarm", "cancel the alarm", "wake me at 7"), 1):
        assert (await say(said), len(runs)) == ("Mine", count)
    assert (await call("get_alarms"))["alarms"] == alarms


async def test_a_custom_sentence_wins_and_can_name_our_intents(hass, house, say):
    assert await say("cancel the alarm") == "You have no alarms."
    Path(hass.config.path("configuration.yaml")).touch()
    (folder := Path(hass.config.path("custom_sentences/en"))).mkdir(parents=True)
    (folder / "mine.yaml").write_text("""
        intents:
          Mine: {data: [{sentences: [cancel the alarm]}]}
          OpenHomeSetAlarm: {data: [{sentences: [early shift], slots: {time: "04:30"}}]}
    """)
    script = {"intent_script": {"Mine": {"speech": {"text": "Mine"}}}}
    assert await async_setup_component(hass, "intent_script", script)
    await hass.services.async_call("conversation", "reload", blocking=True)
    await house.chat("kitchen")("early shift")
    assert await say("cancel the alarm") == "Mine"
    await say("wake me at 7")
    assert await house.alarms() == ["01-05T04:30", "01-05T07:00"]


async def test_an_intent_script_can_replace_one_of_ours(hass, clock, say):
    script = {"intent_script": {"OpenHomeGetAlarms": {"speech": {"text": "Mine"}}}}
    assert await async_setup_component(hass, "intent_script", script)
    assert await say("what alarms do I have") == "Mine"


async def test_a_device_is_known_once_it_is_exposed(hass, house, say):
    await house.set(time="07:00")
    hass.states.async_set("automation.morning", "on", {"friendly_name": "Morning alarm"})
    await say("turn off the morning alarm")
    assert say.intent == "OpenHomeCancelAlarm"
    async_expose_entity(hass, "conversation", "automation.morning", True)
    await say("turn off the morning alarm")
    assert say.intent != "OpenHomeCancelAlarm"


@pytest.mark.parametrize(
    ("entity_id", "name"),
    [("alarm_control_panel.house", "Alarm"), ("siren.hall", "Alarm"), ("scene.dawn", "Wake up")],
)
async def test_a_device_with_a_plain_name_costs_no_alarm(hass, house, say, entity_id, name):
    hass.states.async_set(entity_id, "off", {"friendly_name": name})
    for said in ("set an alarm for 6 am", "wake up at 7 am", "set an alarm in 20 minutes"):
        await say(said)
    assert await house.alarms() == ["01-04T20:20", "01-05T06:00", "01-05T07:00"]


@pytest.mark.parametrize(("language", "taken"), [("en-GB", True), ("*", True), ("fi", False)])
async def test_only_our_languages_are_taken(house, say, language, taken):
    await say("wake me at 7", language=language)
    assert bool(await house.alarms()) == taken


async def test_a_house_with_only_linn_players_is_left_alone(hass, linn, say):
    await say("make a note that it rains")
    assert say.intent is None
    assert not vars(conversation.async_get_agent(hass)).keys() & set(DOORS)


async def test_nothing_is_taken_once_the_last_entry_is_gone(hass, clock, say):
    await hass.config_entries.async_remove(clock.entry_id)
    await say("what alarms do I have")
    assert say.intent is None
    await add_clock(hass)
    assert await say("what alarms do I have") == "You have no alarms."


async def test_a_fault_in_the_parser_leaves_assist_working(house, say, monkeypatch, caplog):
    await house.ring("bedroom")
    monkeypatch.setattr(router, "parse", lambda *_: 1 / 0)
    assert await say("what time is it") == "8:00 PM"
    assert "Could not read a sentence" in caplog.text


def own_methods(hass):
    return vars(conversation.async_get_agent(hass)).keys() & set(DOORS)


@pytest.mark.parametrize("name", PRIVATE_METHODS)
@pytest.mark.parametrize("how", ["gone", "other parameters"])
async def test_a_moved_method_raises_an_issue_and_nothing_is_wrapped(
    hass, call, monkeypatch, name, how
):
    async def changed(self, request):
        pass

    assert await async_setup_component(hass, "conversation", {})
    await hass.async_block_till_done()
    kind = type(conversation.async_get_agent(hass))
    monkeypatch.setattr(kind, name, None if how == "gone" else changed)
    await add_clock(hass)
    assert (await call("set_alarm", time="07:00"))["alarm"]["status"] == "scheduled"
    issue = ir.async_get(hass).async_get_issue("openhome", "agent_changed")
    assert (issue.translation_placeholders, own_methods(hass)) == ({"methods": name}, set())


async def test_the_agent_is_wrapped_once_and_left_as_it_was(hass, clock):
    agent = conversation.async_get_agent(hass)
    wrappers = [getattr(agent, name) for name in DOORS]
    await hass.config_entries.async_reload(clock.entry_id)
    assert [getattr(agent, name) for name in DOORS] == wrappers
    assert ir.async_get(hass).async_get_issue("openhome", "agent_changed") is None
    await hass.config_entries.async_remove(clock.entry_id)
    assert not own_methods(hass)


async def test_another_integrations_wrapper_outlasts_ours(hass, clock, say):
    agent, seen = conversation.async_get_agent(hass), []
    ours = getattr(agent, DOORS[0])

    async def theirs(user_input, chat_log):
        seen.append(user_input.text)
        return await ours(user_input, chat_log)

    setattr(agent, DOORS[0], theirs)
    await hass.config_entries.async_remove(clock.entry_id)
    await say("what alarms do I have")
    assert (say.intent, len(seen)) == (None, 1)
    await add_clock(hass)
    assert await say("what alarms do I have") == "You have no alarms."
    assert (getattr(agent, DOORS[0]), len(seen)) == (theirs, 2)

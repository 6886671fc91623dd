"""The intents through Home Assistant's MCP server."""

import pytest
from homeassistant.core import Context
from homeassistant.helpers import llm

from custom_components.openhome import llm as our_tools
from custom_components.openhome.const import DOMAIN
from custom_components.openhome.voice.parser import Intent


@pytest.fixture
def clock_options():
    return {}


async def listed(mcp):
    tools = (await mcp("tools/list"))["tools"]
    return {tool["name"]: tool for tool in tools if tool["name"].startswith(DOMAIN)}


async def test_each_intent_is_a_tool_with_honest_marks(clock, mcp):
    tools = await listed(mcp)
    assert tools.keys() == {f"openhome__{intent}" for intent in Intent}

    def marked(hint):
        return {name[18:] for name, tool in tools.items() if tool["annotations"][hint]}

    assert marked("readOnlyHint") == {"GetAlarms", "GetStats", "GetNotes"}
    assert marked("destructiveHint") == {
        *(f"{verb}Alarm" for verb in ("Change", "Skip", "Cancel", "Stop")),
        "DeleteNotes",
        "Undo",
    }
    for tool in tools.values():
        assert all(slot["description"] for slot in tool["inputSchema"]["properties"].values())


async def test_a_house_with_only_linn_players_gets_no_tools(linn, mcp):
    assert await listed(mcp) == {}


async def test_only_the_assist_api_gets_them(hass, clock):
    context = llm.LLMContext("test", Context(), "en", "conversation", None)
    assert our_tools.async_get_tools(hass, context, "another_api") is None


async def test_an_alarm_from_set_to_cancelled(tool):
    unused = {"duration": 0, "date": "", "label": " ", "every": 0}
    (alarm,) = (await tool("SetAlarm", time="7:00 AM", days=["sat"], **unused))["alarms"]
    await tool("SetAlarm", duration=600, message="Tea")
    changed = await tool("ChangeAlarm", ids=[alarm["id"]], new_time="08:15", enabled=False)
    assert changed["speech"].startswith("Changed to every Saturday at 8:15 AM.")
    assert changed["alarms"][0]["enabled"]
    assert (await tool("SkipAlarm", time="08:15"))["alarms"][0]["skip_next"]
    assert (await tool("CancelAlarm"))["needs"] == "choice"
    assert (await tool("CancelAlarm", confirm=True))["needs"] == "choice"
    assert (await tool("CancelAlarm", all=True, confirm=False))["needs"] == "confirmation"
    assert (await tool("GetAlarms"))["count"] == 2
    assert await tool("CancelAlarm", all=True, confirm=True) == {
        "speech": "Cancelled 1 alarm and 1 reminder.",
        "error": False,
    }
    assert (await tool("GetAlarms"))["alarms"] == []


async def test_several_ids_take_one_yes(tool):
    ids = [(await tool("SetAlarm", time=time))["alarms"][0]["id"] for time in ("06:00", "07:00")]
    assert (await tool("CancelAlarm", ids=ids))["needs"] == "confirmation"
    await tool("CancelAlarm", ids=ids, confirm=True)
    assert (await tool("GetAlarms"))["count"] == 0


@pytest.mark.parametrize(
    ("name", "arguments", "speech"),
    [
        ("SetAlarm", {"time": "7"}, '"7" is not a time of day.'),
        ("SetAlarm", {"time": "07:00", "duration": 60}, "cannot be used together"),
        ("SetAlarm", {"time": "07:00", "place": "Moon"}, "room or speaker called Moon."),
        ("CancelAlarm", {"hour": 9}, "There is no slot hour. Use ids, time, "),
        ("CancelAlarm", {"ids": [" "]}, "The slot ids cannot have that value."),
        ("CancelAlarm", {"label": "?"}, "You have no such alarm."),
        ("DeleteNotes", {"count": -1}, "The slot count cannot have that value."),
        ("AddNote", {"text": "x" * 10_001}, "can be at most 10000 characters"),
    ],
)
async def test_a_bad_call_is_an_error_and_changes_nothing(tool, name, arguments, speech):
    alarms = (await tool("SetAlarm", time="06:00"))["alarms"]
    result = await tool(name, **arguments)
    assert speech in result["speech"]
    assert result["error"]
    assert (await tool("GetAlarms"))["alarms"] == alarms


async def test_a_missing_time_is_asked_for(tool):
    result = await tool("SetAlarm", label="Flight")
    assert result == {"speech": "For what time?", "needs": "detail", "error": False}


async def test_notes_belong_to_the_clients_user(tool, call, hass_admin_user):
    for text in ("one", "two"):
        await tool("AddNote", text=text, private=True, notebook="Diary")
    assert (await tool("DeleteNotes", private=True, notebook="diary"))["needs"] == "confirmation"
    mine = await call("read_notes", Context(hass_admin_user.id), private=True, notebook="diary")
    assert (await tool("GetNotes", private=True, notebook="diary"))["notes"] == mine["notes"] != []
    await tool("DeleteNotes", private=True, notebook="diary", all=True, confirm=True)
    assert (await tool("GetNotes", private=True, notebook="diary"))["count"] == 0


async def test_in_a_language_that_we_lack_tools_reply_in_english(hass, tool):
    hass.config.language = "fi"
    assert (await tool("GetAlarms"))["speech"] == "You have no alarms."


async def test_a_devkit_that_is_not_there(tool, new_pi):
    await new_pi()
    assert (await tool("GetStats", metric="cpu"))["data"]["used_percent"] == 12.3
    assert (await tool("GetStats", device="Attic"))["speech"] == (
        "I don't know a DevKit called Attic."
    )

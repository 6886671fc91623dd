"""Every kind of repeat and exception, through the LLM tools and by voice."""

import pytest
from homeassistant.helpers import intent
from homeassistant.util import dt as dt_util

from custom_components.openhome.voice.parser import Intent

KINDS = [
    (
        {"time": "07:00", "rrule": "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU"},
        "every 2 weeks on Tuesday at 7:00 AM",
        ["01-05T07:00", "01-19T07:00", "02-02T07:00"],
    ),
    (
        {"time": "07:00", "rrule": "FREQ=DAILY;INTERVAL=3", "date": "2027-01-10"},
        "every 3 days at 7:00 AM",
        ["01-10T07:00", "01-13T07:00", "01-16T07:00"],
    ),
    (
        {"time": "05:00", "days_on": 2, "days_off": 3, "date": "2027-01-06"},
        "2 days on and 3 days off at 5:00 AM",
        ["01-06T05:00", "01-07T05:00", "01-11T05:00"],
    ),
    (
        {"time": "09:00", "rrule": "FREQ=MONTHLY;BYMONTHDAY=15,-1"},
        "day 15 and the last day of every month",
        ["01-15T09:00", "01-31T09:00", "02-15T09:00"],
    ),
    (
        {"time": "09:00", "rrule": "FREQ=MONTHLY;INTERVAL=2;BYDAY=-1FR"},
        "the last Friday every 2 months",
        ["01-29T09:00", "03-26T09:00", "05-28T09:00"],
    ),
    (
        {"time": "09:00", "rrule": "FREQ=MONTHLY;BYDAY=MO;BYSETPOS=2;BYMONTH=3,6"},
        "the second Monday of every month in March and June",
        ["03-08T09:00", "06-14T09:00"],
    ),
    (
        {"time": "09:00", "rrule": "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1"},
        "a schedule of its own at 9:00 AM",
        ["01-29T09:00", "02-26T09:00", "03-31T09:00"],
    ),
    (
        {"time": "09:00", "date": "2027-03-03", "rrule": "FREQ=YEARLY"},
        "day 3 of March every year",
        ["03-03T09:00"],
    ),
    (
        {"time": "09:00", "every": 7200, "end_time": "12:00", "days": ["wed"]},
        "every 2 hours from 9:00 AM to 12:00 PM",
        ["01-06T09:00", "01-06T11:00", "01-13T09:00"],
    ),
    (
        {"sun": "sunrise", "offset": -1200, "days": ["sat"], "until": "2027-01-10"},
        "20 minutes before sunrise until Sunday",
        ["01-09T07:54"],
    ),
    ({"sun": "sunset"}, "tomorrow at sunset", ["01-05T16:06"]),
    (
        {"time": "07:00", "days": ["tue", "thu"], "count": 2},
        "Tuesday and Thursday at 7:00 AM until Thursday",
        ["01-05T07:00", "01-07T07:00"],
    ),
]
WEEK = ["01-05T06:30", "01-06T06:30", "01-07T06:30", "01-08T06:30", "01-11T06:30"]


@pytest.fixture
async def rings(hass, house):
    """The first rings of this year, as the calendar lists them."""
    await hass.config.async_update(latitude=52.52, longitude=13.4, elevation=0)

    async def read(count):
        (calendar,) = hass.states.async_entity_ids("calendar")
        span = {"entity_id": calendar, "end_date_time": "2027-12-31 00:00"}
        found = await hass.services.async_call(
            "calendar", "get_events", span, blocking=True, return_response=True
        )
        starts = (dt_util.parse_datetime(e["start"]) for e in found[calendar]["events"][:count])
        return [f"{dt_util.as_local(start):%m-%dT%H:%M}" for start in starts]

    return read


@pytest.fixture
async def work(house):
    return await house.set(time="06:30", days="weekdays", label="Work")


@pytest.mark.parametrize(("slots", "words", "expected"), KINDS)
async def test_a_tool_sets_each_kind(rings, tool, slots, words, expected):
    reply = await tool("SetAlarm", **slots)
    assert words in reply["speech"]
    assert await rings(3) == expected


@pytest.mark.parametrize("language", ["de", "es", "fr", "it", "nl"])
async def test_each_kind_has_words_of_its_own(hass, rings, language):
    spoken = set()
    for slots, words, _ in KINDS:
        values = {name: {"value": value} for name, value in slots.items()}
        reply = await intent.async_handle(hass, "test", Intent.SET_ALARM, values, language=language)
        speech = reply.speech["plain"]["speech"]
        assert reply.error_code is None
        assert words not in speech
        spoken.add(speech)
    assert len(spoken) == len(KINDS)


@pytest.mark.parametrize(
    ("name", "slots", "expected"),
    [
        ("ChangeAlarm", {"new_time": "08:00", "on_days": ["fri"]}, {3: "01-08T08:00"}),
        (
            "ChangeAlarm",
            {"new_time": "07:00", "from_date": "2027-01-08"},
            {3: "01-08T07:00", 4: "01-11T07:00"},
        ),
        (
            "ChangeAlarm",
            {"shift": -1800, "from_date": "2027-01-06", "to_date": "2027-01-07"},
            {1: "01-06T06:00", 2: "01-07T06:00"},
        ),
        (
            "ChangeAlarm",
            {"new_time": "05:00", "rings": ["2027-01-06", "2027-01-11"]},
            {1: "01-06T05:00", 4: "01-11T05:00"},
        ),
        ("SkipAlarm", {"rings": ["2027-01-05", "2027-01-08"]}, {0: None, 3: None}),
        ("SkipAlarm", {"date": "2027-01-06", "end_date": "2027-01-07"}, {1: None, 2: None}),
        ("SkipAlarm", {"until": "2027-01-07"}, {0: None, 1: None}),
    ],
)
async def test_a_tool_changes_only_what_it_names_and_can_take_it_back(
    rings, work, tool, name, slots, expected
):
    reply = await tool(name, ids=[work["id"]], **slots)
    changed = list(filter(None, (expected.get(n, ring) for n, ring in enumerate(WEEK))))
    assert await rings(len(changed)) == changed
    for exception in reply["alarms"][0]["exceptions"]:
        await tool("SkipAlarm", ids=[work["id"]], undo=True, exception=exception["id"])
    assert await rings(5) == WEEK


async def test_a_tool_gives_an_alarm_another_kind_of_repeat(rings, work, tool):
    await tool("ChangeAlarm", ids=[work["id"]], new_rrule="FREQ=MONTHLY;BYDAY=1TH")
    assert await rings(2) == ["01-07T06:30", "02-04T06:30"]


async def test_an_impossible_rule_sets_nothing(house, tool):
    reply = await tool("SetAlarm", time="07:00", rrule="FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30")
    assert reply["error"]
    assert reply["speech"].startswith("No day ever fits the rule")
    assert await house.alarms() == []


async def test_a_skip_outlasts_the_undoing_of_another_and_the_same_alarm_said_again(
    rings, work, say
):
    await say("skip my alarm on Tuesday")
    await say("skip my alarm on Friday")
    await say("don't skip my alarm on Tuesday")
    assert await rings(4) == WEEK[:3] + WEEK[4:]
    await say("wake me at 6:30 on weekdays")
    assert await rings(4) == WEEK[:3] + WEEK[4:]


async def test_a_moved_ring_outlasts_a_new_usual_time(rings, work, say):
    await say("move Thursday's alarm to 5 am")
    await say("change my work alarm to 7 am")
    assert await rings(4) == ["01-05T07:00", "01-06T07:00", "01-07T05:00", "01-08T07:00"]


@pytest.mark.parametrize(
    ("said", "words"),
    [
        ("skip my next alarm", "tomorrow at 8:01"),
        ("move my next alarm to 9 pm just once", "tomorrow at 9:00"),
    ],
)
async def test_the_reply_names_the_ring_that_changed_and_not_the_snooze(house, say, said, words):
    await house.set(time="20:01", days="daily")
    await house.go_to("2027-01-04T20:01")
    await house.call("snooze", duration=540)
    reply = await say(said)
    assert words in reply
    assert "8:10" not in reply
    assert await house.alarms("status", "next") == [("snoozed", "01-04T20:10")]


async def test_all_alarms_move_also_past_midnight(house, rings, work, say):
    await house.set(time="23:30", days=["mon"])
    await say("move all my alarms an hour later")
    assert await rings(2) == ["01-05T00:30", "01-05T07:30"]

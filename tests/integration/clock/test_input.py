"""Fields as people write them, and errors that name the cause."""

import json

import pytest
from homeassistant.exceptions import ServiceValidationError

SEVEN = {"time": "07:00"}


@pytest.mark.parametrize(
    ("field", "spellings", "expected"),
    [
        ("time", ["7:30", " 07:30:00 ", "7.30", "0730", "7h30", "7:30 AM", "730 a.m."], "07:30:00"),
        ("time", ["7 pm", "7PM", "19h", "2027-01-05 19:00", "2027-01-05T18:00Z"], "19:00:00"),
        ("time", ["12 am", "00:00"], "00:00:00"),
        ("date", ["2027-02-01", "2027/2/1", "1.2.2027", "Feb 1, 2027", "20270201"], "2027-02-01"),
        ("date", ["13/02/2027", "02/13/2027", "2027-02-13 00:00:00"], "2027-02-13"),
        (
            "days",
            [["Tuesday", "MON", ""], "mon, tues", "Mondays Tu.", ["tue", "mon"]],
            ["mon", "tue"],
        ),
        ("days", ["weekends"], ["sat", "sun"]),
        ("day_of_month", [3, 3.0, "3rd", " 3 "], 3),
        ("every", [5400, "01:30", "1h 30min", "1.5 hours", {"minutes": 90}], 5400),
        ("volume", [0.5, "0,5", 50, "50 %"], 0.5),
        ("tone", ["Bells", " bells "], "bells"),
        ("tone", [{"media_content_id": "media-source://x/y"}], "media-source://x/y"),
        ("label", [" {{ 1 + 1 }} "], "{{ 1 + 1 }}"),
        ("keep", ["yes", 1], True),
    ],
)
async def test_spellings(house, field, spellings, expected):
    for spelling in spellings:
        assert (await house.set(**SEVEN | {field: spelling}))[field] == expected, spelling


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        ({}, "time_missing"),
        ({"days": "mon"}, "time_missing"),
        ({"time": "25:00"}, "bad_time"),
        ({"time": "13 pm"}, "bad_time"),
        ({"time": "7"}, "bad_time"),
        ({"time": 450}, "bad_time"),
        ({"time": "2027-13-01 07:00"}, "bad_time"),
        ({"time": "2027-01-05 07:00", "date": "2027-01-06"}, "conflicting_fields"),
        (SEVEN | {"date": "2026-12-01"}, "in_the_past"),
        (SEVEN | {"date": "1900-12-01"}, "in_the_past"),
        (SEVEN | {"date": "01/02/2027"}, "ambiguous_date"),
        (SEVEN | {"date": "February 2027"}, "bad_date"),
        (SEVEN | {"date": "soon"}, "bad_date"),
        (SEVEN | {"date": "2038-01-01"}, "too_far"),
        (SEVEN | {"duration": 5}, "conflicting_fields"),
        (SEVEN | {"days": "mon", "every": 600}, "conflicting_fields"),
        (SEVEN | {"days": "someday"}, "bad_day"),
        (SEVEN | {"day_of_month": 32}, "bad_day_of_month"),
        (SEVEN | {"until": "2027-02-01"}, "until_needs_repeat"),
        (SEVEN | {"days": "sun", "until": "2027-01-06"}, "in_the_past"),
        ({"duration": -5}, "bad_duration"),
        ({"duration": "a while"}, "bad_duration"),
        ({"duration": 1e30}, "bad_duration"),
        ({"duration": {"days": 367}}, "span_too_long"),
        ({"every": 59}, "repeats_too_often"),
        (SEVEN | {"label": "x" * 101}, "text_too_long"),
        (SEVEN | {"message": "x" * 501}, "text_too_long"),
        (SEVEN | {"speakers": ["light.lamp"]}, "not_a_speaker"),
        (SEVEN | {"speakers": "media_player.nowhere"}, "unknown_speaker"),
        (SEVEN | {"speakers": [f"media_player.s{n}" for n in range(51)]}, "too_many_speakers"),
        (SEVEN | {"volume": 0}, "bad_volume"),
        (SEVEN | {"tone": "kazoo"}, "bad_tone"),
        (SEVEN | {"keep": "perhaps"}, "bad_flag"),
    ],
)
async def test_set_refuses(house, fields, key):
    with pytest.raises(ServiceValidationError) as error:
        await house.set(**fields)
    assert error.value.translation_key == key
    assert "{" not in str(error.value)
    assert await house.alarms() == []


@pytest.mark.parametrize(
    ("action", "fields", "key"),
    [
        ("update_alarm", {"alarm_id": "other"}, "unknown_alarm"),
        ("update_alarm", {"next_only": True}, "time_missing"),
        ("update_alarm", {"next_only": True, "label": "x"}, "conflicting_fields"),
        ("update_alarm", {"next_only": True, "shift": "-12:00"}, "in_the_past"),
        ("skip_alarm", {"date": "2027-01-06"}, "no_ring_on_day"),
        ("skip_alarm", {"until": "2027-01-04"}, "in_the_past"),
        ("skip_alarm", {"until": "2027-01-09", "date": "2027-01-05"}, "conflicting_fields"),
        ("skip_alarm", {"until": "2027-01-09", "undo": True}, "conflicting_fields"),
        ("cancel_alarm", {"all": True}, "cancel_which"),
        ("snooze", {}, "nothing_ringing"),
        ("snooze", {"duration": 0}, "bad_snooze"),
    ],
)
async def test_other_actions_refuse(house, action, fields, key):
    alarm = await house.set(time="07:00", days="tue")
    with pytest.raises(ServiceValidationError) as error:
        await house.call(action, **{"alarm_id": alarm["id"]} | fields)
    assert error.value.translation_key == key
    assert await house.alarms() == [alarm]


async def test_the_limits_can_be_reached(house):
    await house.set(every=60, label="x" * 100, message="x" * 500)
    rows = [{"id": n, "target_iso": "2027-02-01T07:00"} for n in range(999)]
    assert len((await house.call("import_alarms", alarms=rows))["added"]) == 999
    with pytest.raises(ServiceValidationError, match="1000"):
        await house.set(**SEVEN)


async def test_actions_say_when_there_is_no_clock(hass, house):
    await hass.config_entries.async_unload(house.entry.entry_id)
    with pytest.raises(ServiceValidationError, match="not set up"):
        await house.set(**SEVEN)


ROWS = [
    {"id": "a", "status": "scheduled", "target_iso": "2027-01-05T08:00:00-05:00"},
    {"id": "b", "Status": " Scheduled", "target_iso": "2027-01-06 08:00", "timezone": "asia/tokyo"},
    {"id": "c", "target_iso": "2027-01-07T08:00", "source_text": "wake me at 8"},
    {},
    {"id": "d", "status": "triggered", "target_iso": "2027-01-08T08:00"},
    {"id": "e", "status": "scheduled", "target_iso": "2026-01-08T08:00"},
    {"id": "f", "status": "scheduled", "target_iso": "2027-01-08"},
    {"id": "g", "target_iso": "2027-01-08T08:00", "timezone": "../Mars"},
    {"id": "h", "status": "paused"},
    {"id": "i", "target_iso": "2027-13-08T08:00"},
    "words",
    {"id": "a", "status": "scheduled", "target_iso": "2027-01-05T13:00Z"},
]


@pytest.mark.parametrize("source", [ROWS, "\ufeff" + json.dumps(ROWS, indent=1) + "\r\n"])
async def test_import(house, source):
    result = await house.call("import_alarms", alarms=source)
    assert [(alarm["next"][8:16], alarm["label"]) for alarm in result["added"]] == [
        ("05T14:00", ""),
        ("06T00:00", ""),
        ("07T08:00", "wake me at 8"),
    ]
    assert {row["row"]: row["reason"] for row in result["passed_over"]} == {
        5: "triggered",
        6: "past",
        7: "bad_time",
        8: "unknown_time_zone",
        9: "unknown_status",
        10: "bad_time",
        11: "not_an_alarm",
        12: "duplicate",
    }
    assert (await house.call("import_alarms", alarms=source))["added"] == []
    assert len(await house.alarms()) == 3


@pytest.mark.parametrize(
    ("source", "key"),
    [
        ("[{", "import_not_json"),
        ({"a": 1}, "import_not_a_list"),
        ([{}] * 10_001, "import_too_many_rows"),
        (" " * 5_000_001, "text_too_long"),
    ],
    ids=range(4),
)
async def test_import_refuses(house, source, key):
    with pytest.raises(ServiceValidationError) as error:
        await house.call("import_alarms", alarms=source)
    assert error.value.translation_key == key

"""What `get_alarms` gave comes back whole, however it was saved or edited."""

import json
import re

import pytest
import yaml

from tests.integration.clock.schedules import (
    KINDS,
    REPEATS,
    WORK,
    at,
    coming,
    each_repeat,
    in_berlin,  # noqa: F401
    refused,
    rung,
)


async def export(house):
    response = await house.call("get_alarms")
    await house.call("cancel_alarm", all=True)
    return json.loads(json.dumps(response))


async def fill(house):
    """Every kind, with exceptions, and every other field."""
    house.hass.states.async_set("person.sam", "home")
    house.hass.states.async_set("calendar.school", "off")
    house.hass.states.async_set("media_player.bedroom", "unavailable")
    for name, kind in REPEATS.items():
        alarm = await house.set(**kind.fields, label=name, count=5)
        await house.skip(alarm, date=str(kind.rings[1]))
        await house.update(alarm, next_only=True, date=str(kind.rings[2]), shift="00:20")
    alarm = await house.set(
        **WORK | {"time": "17:30", "label": "Büro: no"},
        key="0730",
        message="Take {{ two }}",
        description="One\nTwo",
        speakers="media_player.bedroom",
        volume=0.4,
        tone="bells",
        only_if="person.sam",
        skip_calendars="calendar.school",
    )
    await house.skip(alarm, from_date="2027-01-11", to_date="2027-01-20", on_days="tue")
    await house.update(alarm, from_date="2027-01-25", to_date="2027-01-27", time="18:15")
    await house.update(alarm, from_date="2027-02-01", shift="-00:10")
    await house.update(await house.set(**KINDS["once"].fields, keep=True), enabled=False)
    await house.set(duration="20 min", label="12:30")
    await house.set(time="2027-10-31T01:30:00Z", label="No")
    await house.set(sun="sunrise", skip_holidays=True)


def as_yaml(data):
    return yaml.safe_dump(data, allow_unicode=True)


SAVED = {
    "data": lambda data: data,
    "list": lambda data: data["alarms"],
    "json": json.dumps,
    "notepad": lambda data: "\ufeff" + json.dumps(data, indent="\t").replace("\n", "\r\n"),
    "yaml": as_yaml,
    "windows yaml": lambda data: "\ufeff---\r\n" + as_yaml(data).replace("\n", "\r\n"),
    "yaml with tabs": lambda data: re.sub(r"(?m)^  ", "\t", as_yaml(data)),
    "unquoted": lambda data: re.sub(r"'([\d:T+-]+)'", r"\1", as_yaml(data)),
    "fenced": lambda data: f"```yaml\n{as_yaml(data)}```\n",
    "other dates": lambda data: re.sub(
        r"(\d{4})-(\d\d)-(\d\d)(?:T|\b)", r"\3.\2.\1 ", json.dumps(data)
    ),
    "capitals": lambda data: re.sub(r'"\w+":', lambda key: key[0].upper(), json.dumps(data)),
    "empty rows": lambda data: [None, {}, *data["alarms"], ""],
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
async def test_every_kind_comes_back_whole(house, save):
    await fill(house)
    rings, data = await coming(house, 100), await export(house)
    assert (await house.call("import_alarms", alarms=save(data)))["passed_over"] == []
    assert (await house.call("import_alarms", alarms=save(data)))["added"] == []
    await house.restart()
    assert {alarm["id"]: alarm for alarm in await house.alarms()} == {
        alarm["id"]: alarm for alarm in data["alarms"]
    }
    assert await coming(house, 100) == rings


@each_repeat
async def test_a_later_import_goes_on_in_step(house, kind):
    await house.skip(await house.set(**kind.fields), date=str(kind.rings[2]))
    data = await export(house)
    await house.go_to(f"{kind.rings[0]:%F %R}:59")
    await house.call("import_alarms", alarms=data["alarms"][0])
    assert house.happened == ["skipped"]
    assert await rung(house, 2) == [kind.rings[1], kind.rings[3]]


async def test_a_ring_that_came_early_does_not_come_again(house):
    await house.update(await house.set(**WORK), next_only=True, duration="1 h")
    await rung(house, 1)
    await house.call("import_alarms", alarms=await export(house))
    assert await coming(house, 1) == at("01-06 07:00")


async def test_missing_entities_stay_named(hass, house):
    await fill(house)
    data = await export(house)
    for entity_id in ("person.sam", "calendar.school", "media_player.bedroom"):
        hass.states.async_remove(entity_id)
    added = (await house.call("import_alarms", alarms=data))["added"]
    assert [(a["only_if"], a["skip_calendars"], a["speakers"]) for a in added if a["key"]] == [
        ("person.sam", ["calendar.school"], ["media_player.bedroom"])
    ]


@pytest.mark.parametrize(
    ("name", "edit", "rings"),
    [
        ("once", {"time": "6:15 pm"}, "01-09 18:15"),
        ("once", {"date": "10.1.2027"}, "01-10 07:00"),
        ("once", {"days": "Sun"}, "01-10 07:00, 01-17"),
        ("weekdays", {"days": "Saturday, Sun"}, "01-09 07:00, 01-10"),
        ("weekdays", {"date": "2027-01-11"}, "01-12 07:00, 01-15"),
        ("weekdays", {"days": [], "rrule": "freq=monthly;bymonthday=9"}, "01-09 07:00, 02-09"),
        ("weekdays", {"exceptions": [{"type": "Skipped", "date": "2027-01-05"}]}, "01-08 07:00"),
        ("the 31st", {"day_of_month": "9th"}, "01-09 07:00, 02-09"),
        ("third day", {"every": "2 days"}, "01-05 07:00, 01-07"),
        ("shifts", {"days_on": "1"}, "01-05 04:45, 01-09"),
        ("interval", {"time": "07:00"}, "01-05 07:00, 01-05 15:00"),
        ("hours", {"end_time": "11:00"}, "01-05 09:00, 01-05 11:00, 01-07 09:00"),
        ("sun", {"offset": "0"}, "01-09 16:12"),
    ],
)
async def test_a_hand_edit_counts(house, name, edit, rings):
    await house.set(**KINDS[name].fields)
    (row,) = (await export(house))["alarms"]
    assert (await house.call("import_alarms", alarms=[row | edit]))["passed_over"] == []
    assert await coming(house, len(at(rings))) == at(rings)


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        ({"time": "25:00"}, "bad_time"),
        ({"days": 5}, "bad_day"),
        ({"key": "TAKEN"}, "duplicate"),
        ({"until": "2027-01-01"}, "past"),
        ({"days": [], "rrule": "FREQ=HOURLY"}, "unsupported_rule"),
        ({"exceptions": [{"type": "skipped", "ring": "soon"}]}, "bad_date"),
        ({"exceptions": [{"type": "postponed"}]}, "unknown_exception"),
        ({"exceptions": "none"}, "unknown_exception"),
        ({"exceptions": [{"type": "moved", "ring": "2027-01-05"}]}, "unknown_exception"),
        (
            {"exceptions": [{"type": "retimed", "from_date": "2027-01-05", "shift": 1e6}]},
            "unknown_exception",
        ),
        ({"speakers": "light.lamp"}, "not_a_speaker"),
    ],
)
async def test_a_bad_row_is_passed_over_alone(house, edit, reason):
    await house.set(**WORK)
    (row,) = (await export(house))["alarms"]
    await house.set(**WORK, key="taken")
    response = await house.call("import_alarms", alarms=[row | edit | {"id": "bad"}, row])
    assert response["passed_over"] == [{"row": 1, "id": "bad", "reason": reason}]
    assert [alarm["id"] for alarm in response["added"]] == [row["id"]]


@pytest.mark.parametrize("edit", [{"until": "2027-01-07"}, {"until": None, "count": 3}])
async def test_an_edited_end_counts_over_the_rules(house, edit):
    await house.set(**WORK, until="2027-01-05")
    (row,) = (await export(house))["alarms"]
    await house.call("import_alarms", alarms={"alarm": row | edit})
    assert await coming(house) == at("01-05 07:00, 01-06, 01-07")


@pytest.mark.parametrize("text", ["- &a [1]\n- *a", "- " * 20 + "x"])
async def test_yaml_that_could_take_any_time_is_refused(house, text):
    with refused("import_not_a_list"):
        await house.call("import_alarms", alarms=text)
    assert await house.alarms() == []


async def test_rows_written_by_hand(house):
    text = "- time: 6:30\n  days: weekend\n-\n- Time: 0730\n  Date: 2027-01-06\n"
    await house.call("import_alarms", alarms=text)
    assert await rung(house, 2) == at("01-06 07:30, 01-09 06:30")
    assert (await house.call("import_alarms", alarms=text))["added"] == []

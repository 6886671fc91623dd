"""Every example in docs/voice.md gets the reply that stands beside it."""

import json
import re
from pathlib import Path

import pytest

from custom_components.openhome.voice.intents.table import INTENTS

PAGE = (Path(__file__).parents[3] / "docs/voice.md").read_text()
SECTIONS = dict(section.split("\n", 1) for section in PAGE.split("\n## "))


def examples(title):
    table = SECTIONS[title].split("---|\n")[1].split("\n\n")[0]
    return [tuple(row.strip("| ").split(" | ")) for row in table.splitlines()]


def each_example(title):
    return pytest.mark.parametrize(("said", "reply"), examples(title))


def test_no_table_of_examples_is_left_out():
    assert PAGE.count("| Say | Reply |") == 6


@each_example("Set an alarm or a reminder")
async def test_setting(house, say, said, reply):
    assert await say(said) == reply


@each_example("Ask, change, skip and cancel")
async def test_existing_alarms(house, say, said, reply):
    await house.set(time="06:30", days="weekdays")
    await house.set(time="04:45", date="2027-01-08", label="Flight")
    assert await say(said) == reply


@each_example("While it rings")
async def test_ringing(house, say, said, reply):
    await house.ring("bedroom")
    assert await say(said) == reply
    assert await house.alarms("status") != ["ringing"]


async def test_readings(new_pi, say):
    await new_pi()
    assert [(said, await say(said)) for said, _ in examples("Readings")] == examples("Readings")


@each_example("Notes")
async def test_notes(clock, call, say, hass_admin_user, said, reply):
    for text in ("the gate code is 1234", "the car is on level 3"):
        await call("write_note", text=text)
    assert await say(said, hass_admin_user.id) == reply


@pytest.mark.parametrize(("language", "said", "reply"), examples("Other languages"))
async def test_other_languages(house, say, language, said, reply):
    assert await say(said, language=language) == reply


async def test_the_request_to_the_api(house, hass_client):
    body = json.loads(PAGE.split("```json")[1].split("```")[0])
    response = await (await hass_client()).post("/api/intent/handle", json=body)
    assert (await response.json())["speech_slots"]["alarms"][0]["days"] == ["sat", "sun"]
    assert await house.alarms() == ["01-09T07:00"]


@pytest.mark.parametrize("spec", INTENTS, ids=lambda spec: spec.intent)
def test_the_table_of_intents(spec):
    mark, slots = re.search(rf"\| `{spec.intent}` \| (.*) \| (.*) \|", PAGE).groups()
    assert set(re.findall(r"`(\w+)`", slots)) <= spec.slots.keys()
    marks = spec.annotations
    assert (marks.read_only, marks.destructive) == (mark == "read-only", mark == "destructive")

"""Each language against its own table of sentences and ways of telling the time."""

import json
from dataclasses import replace
from datetime import datetime
from itertools import product
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
import yaml
from unicode_rbnf import RbnfEngine

from custom_components.openhome.voice.parser import (
    LANGUAGES,
    Answer,
    Command,
    Context,
    Intent,
    language_for,
    load_language,
    parse,
    parse_answer,
)
from custom_components.openhome.voice.parser.language import FOLDER

NOW = datetime(2027, 1, 4, 20, tzinfo=ZoneInfo("Europe/Berlin"))
HOUSE = Context(
    devkits=["Nightstand"],
    places=["Bedroom"],
    labels=["Gym", "Alarm"],
    devices=["Big alarm bell"],
    can_undo=lambda: True,
)
FLAGS = {"ringing": "ringing", "direct": "direct", "panel": "security_panel"}
TABLES = {
    path.stem: yaml.safe_load(path.read_text(encoding="utf-8"))
    for path in sorted(Path(__file__).with_name("languages").glob("*.yaml"))
}


def rows(section):
    return [(code, text) for code, table in TABLES.items() for text in table[section]]


def converse(code, row):
    flag, _, rest = row.partition(": ")
    context = replace(HOUSE, **{FLAGS[flag]: True}) if flag in FLAGS else HOUSE
    text, *answers = (rest if flag in FLAGS else row).split(" | ")
    command = parse(text, load_language(code), NOW, context)
    for answer in answers:
        assert command.problem
        command = parse_answer(answer, command, load_language(code), NOW, context).command
    return command


@pytest.mark.parametrize(("code", "row"), rows("sentences"))
def test_sentence(code, row):
    intent, *problem, slots = TABLES[code]["sentences"][row]
    slots = json.loads(json.dumps(slots, default=str))
    assert converse(code, row) == Command(Intent[intent], slots, *problem)


@pytest.mark.parametrize(("code", "row"), rows("not_ours"))
def test_not_ours(code, row):
    assert converse(code, row) is None


@pytest.mark.parametrize(("code", "text"), rows("answers"))
def test_answer(code, text):
    expected = TABLES[code]["answers"][text]
    answer = parse_answer(text, Command(Intent.CANCEL_ALARM), load_language(code), NOW, HOUSE)
    assert answer == (expected and Answer(**expected))


def spoken_times(code, times, hours):
    """Yield each phrase, in digits and in words, with the minutes of the day that it names."""
    engine = RbnfEngine.for_language(code)
    for (offset, phrases), hour in product(times.items(), hours):
        for phrase, word in product(phrases, (hour, engine.format_number(hour).text)):
            yield phrase.format(h=word, digits=hour), hour * 60 + offset


def heard_time(code, text):
    command = converse(code, text)
    return command and (command.problem or command.slots.get("time"))


@pytest.mark.parametrize("code", LANGUAGES)
def test_ways_of_telling_the_time(code):
    table = TABLES[code]
    expected = dict(spoken_times(code, table["late_times"], range(13, 24)))
    for section, last in ((table, 12), (table.get("day_times", {"times": {}}), 11)):
        for phrase, minutes in spoken_times(code, section["times"], range(1, last + 1)):
            for half, start in (("am", 0), ("pm", 720)):
                for word in section["halves"][half]:
                    text = table["request"].format(time=phrase, half=word)
                    expected[text] = minutes % 720 + start
    assert not {
        text: heard
        for text, minutes in expected.items()
        if (heard := heard_time(code, text)) != f"{minutes // 60:02}:{minutes % 60:02}"
    }


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_has_every_key(code):
    def keys(language):
        text = (FOLDER / language / "words.yaml").read_text(encoding="utf-8")
        words = yaml.load(text, yaml.BaseLoader)
        sections = {name: words[name] for name in ("placeholders", "time", "cues")}
        sections |= {name: words["time"][name] for name in ("part", "span")}
        sections |= {name: words["placeholders"][name] for name in ("weekday", "month")}
        sections["metric"] = words["cues"]["metric"]
        return {*words, *(f"{name}.{key}" for name in sections for key in sections[name])}

    assert keys(code) == keys("en")


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_is_tried_on_every_intent(code):
    assert {row[0] for row in TABLES[code]["sentences"].values()} == set(Intent.__members__)


@pytest.mark.parametrize(
    ("code", "ours"), [("de-CH", "de"), ("en_GB", "en"), ("EN", "en"), ("ja", None), ("*", None)]
)
def test_regions_use_their_language(code, ours):
    assert language_for(code) == ours


def test_a_language_that_we_lack_does_not_load():
    with pytest.raises(KeyError):
        load_language("ja")


@pytest.mark.parametrize(
    ("code", "written", "meant"),
    [
        ("en-US", "3/4", "2027-03-04"),
        ("en-GB", "3/4", "2027-04-03"),
        ("en-GB", "3/24/28", "2028-03-24"),
    ],
)
def test_date_order_follows_the_region(code, written, meant):
    assert converse(code, f"set an alarm for {written} at 7 am").slots["date"] == meant

"""Replies are data: another language's habits need no code."""

import datetime as dt
import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.openhome.voice.parser.language import FOLDER
from custom_components.openhome.voice.replies import Replies, load_replies

TODAY = dt.date(2027, 1, 4)
ENGLISH = load_replies("en")


@pytest.fixture(autouse=True)
def _custom_integrations():
    """These tests need no Home Assistant."""


@pytest.fixture(autouse=True)
def _house():
    """Nor a house."""


@pytest.mark.parametrize(
    ("seconds", "said"),
    [
        (-1, "0 seconds"),
        (3.99, "4 seconds"),
        (61, "1 minute and 1 second"),
        (1199.9, "20 minutes"),
        (3599, "1 hour"),
        (86399, "1 day"),
        (2 * 86400 + 3700, "2 days and 1 hour"),
    ],
)
def test_spans(seconds, said):
    assert ENGLISH.span(seconds) == said


@settings(derandomize=True, database=None)
@given(st.floats(0, 1e9))
def test_a_span_has_at_most_two_units_and_is_near_the_truth(seconds):
    sizes = {"second": 1, "minute": 60, "hour": 3600, "day": 86400}
    parts = re.findall(r"(\d+) (second|minute|hour|day)", ENGLISH.span(seconds))
    assert 1 <= len(parts) <= 2
    assert abs(sum(int(n) * sizes[unit] for n, unit in parts) - seconds) <= max(0.5, seconds / 20)


@settings(derandomize=True, database=None)
@given(st.times())
def test_a_time_reads_back_as_itself(time):
    heard = dt.datetime.strptime(ENGLISH.time(time), "%I:%M %p")
    assert (heard.hour, heard.minute) == (time.hour, time.minute)


@pytest.mark.parametrize(
    ("code", "ahead", "said"),
    [
        ("en", 6, "Sunday"),
        ("en", 7, "Monday, January 11"),
        ("en_gb", 7, "Monday 11 January"),
        ("en-US", 365, "Tuesday, January 4, 2028"),
    ],
)
def test_days(code, ahead, said):
    assert load_replies(code).day(TODAY + dt.timedelta(ahead), TODAY) == said


def placeholders(text):
    forms = text.values() if isinstance(text, dict) else [text]
    return {name for form in forms for name in re.findall(r"\{(\w+)\}", form)}


@pytest.mark.parametrize("path", FOLDER.glob("*/replies.yaml"), ids=lambda path: path.parent.name)
def test_each_language_has_every_text_and_no_placeholder_that_is_not_filled(path):
    english, data = (yaml.safe_load(p.read_text()) for p in (FOLDER / "en/replies.yaml", path))
    assert (data.keys(), data["texts"].keys()) == (english.keys(), english["texts"].keys())
    for texts in (data["texts"], *(r.get("texts", {}) for r in data["regions"].values())):
        for key, text in texts.items():
            assert placeholders(text) <= placeholders(english["texts"][key]) | {"count"}, key


def test_other_habits():
    data = yaml.safe_load((FOLDER / "en/replies.yaml").read_text())
    data |= {"hours": 24, "decimal_mark": ",", "plurals": [{"form": "one", "from": 0, "to": 1.99}]}
    data["texts"] |= {
        "time": "{hour} h {minute}",
        "time_whole": {"one": "{hour} heure", "other": "{hour} heures"},
        "gigabytes": {"one": "{count} gigaoctet", "other": "{count} gigaoctets"},
        "list_and": "{most} et {last}",
        "date": {"one": "le 1er", "other": "le {day}"},
        "until": "{rule} à {day}",
    }
    other = Replies(data | {"contractions": {"à le ": "au "}})
    days = [other.day(day, TODAY) for day in (TODAY, dt.date(2027, 2, 1), dt.date(2027, 2, 2))]
    assert [other.say("until", rule="…", day=day) for day in days] == [
        "… à today",
        "… au 1er",
        "… au 2",
    ]
    times = [other.time(time) for time in (dt.time(1), dt.time(19), dt.time(19, 5))]
    assert other.join(times) == "1 heure, 19 heures et 19 h 05"
    assert [other.say("gigabytes", n) for n in (1.5, 2.0)] == ["1,5 gigaoctet", "2 gigaoctets"]

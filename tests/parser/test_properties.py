"""What holds for any text at all."""

import json
import re
import sys
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.openhome.voice.parser import (
    LANGUAGES,
    MAX_LENGTH,
    Context,
    Intent,
    Topic,
    load_language,
    parse,
    parse_answer,
    parse_follow_up,
)
from custom_components.openhome.voice.parser.language import FOLDER

ZONE = ZoneInfo("Europe/Berlin")
NUMBERS = r"[0-9]{1,7}([:./,-][0-9]{1,4}){0,2}(th|\.)?"
QUICK = settings(derandomize=True, deadline=None, max_examples=250, database=None)


@cache
def vocabulary(code):
    lines = (FOLDER / code / "words.yaml").read_text(encoding="utf-8").splitlines()
    text = " ".join(line.split(": ")[-1] for line in lines if "#" not in line)
    return sorted(set(re.findall(r"[^\W\d_]+", text)))


def sentences(code):
    word = st.one_of(
        st.sampled_from(vocabulary(code)),
        st.sampled_from(load_language(code).keywords),
        st.from_regex(NUMBERS, fullmatch=True),
        st.text(max_size=4),
    )
    return st.lists(word, max_size=12).map(" ".join)


@pytest.mark.parametrize("code", LANGUAGES)
@QUICK
@given(
    data=st.data(),
    now=st.datetimes(datetime(2026, 1, 1), datetime(2040, 1, 1), timezones=st.just(ZONE)),
    flags=st.tuples(st.booleans(), st.booleans(), st.booleans()),
)
def test_no_text_raises_or_sets_an_alarm_in_the_past(code, data, now, flags):
    language = load_language(code)
    context = Context(*flags, devkits=["Pi"], places=["7"], labels=["", "a b"])
    command = parse(data.draw(sentences(code)), language, now, context)
    if command and not command.problem and data.draw(st.booleans()):
        topic = Topic(command, flags[0], "id", flags[1])
        command = parse_follow_up(data.draw(sentences(code)), topic, language, now, Context())
    if command and command.problem:
        answer = parse_answer(data.draw(sentences(code)), command, language, now, context)
        command = answer and answer.command
    if not command:
        return
    slots = json.loads(json.dumps(command.slots))
    assert slots == command.slots
    if command.intent is Intent.SET_ALARM and not command.problem:
        assert slots.keys() & {"time", "duration", "every"}
        if "date" in slots:
            assert f"{slots['date']}T{slots['time']}" > now.strftime("%Y-%m-%dT%H:%M")


def calls(text, code):
    """Count the function calls of one parse, which unlike its time is the same on any machine."""
    count = 0
    language, now = load_language(code), datetime(2027, 1, 4, tzinfo=ZONE)

    def tick(*_):
        nonlocal count
        count += 1

    sys.setprofile(tick)
    try:
        parse(text, language, now, Context(ringing=True))
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize("code", LANGUAGES)
@settings(QUICK, max_examples=40)
@given(data=st.data())
def test_work_is_bounded(code, data):
    start, piece = data.draw(sentences(code)), data.draw(sentences(code))
    text = (start + f" {piece}" * MAX_LENGTH)[:MAX_LENGTH]
    assert calls(text, code) < 400 * MAX_LENGTH

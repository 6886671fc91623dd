"""The rules that depend on the moment, or on the house."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from custom_components.openhome.voice.parser import (
    MAX_LENGTH,
    Context,
    Intent,
    Problem,
    load_language,
    parse,
    parse_answer,
)


def monday(clock):
    return datetime.fromisoformat(f"2027-01-04T{clock}").replace(tzinfo=ZoneInfo("Europe/Berlin"))


def say(text, clock="10:00", **context):
    return parse(text, load_language("en"), monday(clock), Context(**context))


@pytest.mark.parametrize(
    ("clock", "text", "ring"),
    [
        ("22:00", "set an alarm at 7", "05 07:00"),
        ("10:00", "set an alarm at 7", "04 19:00"),
        ("10:00", "wake me at 7", "05 07:00"),
        ("10:00", "set my morning alarm for 7", "05 07:00"),
        ("08:00", "set an alarm for 9 tonight", "04 21:00"),
        ("10:00", "set an alarm for 7 today", "04 19:00"),
        ("10:00", "set an alarm for 12 pm", "04 12:00"),
        ("10:00", "set an alarm for 12:30 am", "05 00:30"),
        ("10:00", "set an alarm for 836pm", "04 20:36"),
        ("10:00", "set an alarm for 7.30 a.m.", "05 07:30"),
        ("10:00", "set an alarm for 730 am", "05 07:30"),
        ("10:00", "set an alarm for 4 pm tomorrow", "05 16:00"),
        ("10:00", "set an alarm for 10 am", "05 10:00"),
        ("10:00", "set an alarm for Friday at 3", "08 15:00"),
        ("10:00", "set an alarm for Friday at 4", "08 04:00"),
        ("10:00", "set an alarm for Friday at 11", "08 11:00"),
        ("10:00", "set an alarm for Friday at 12", "08 12:00"),
        ("10:00", "set an alarm for next Friday at 11", "08 11:00"),
        ("03:59", "wake me tomorrow at 7", "04 07:00"),
        ("04:00", "wake me tomorrow at 7", "05 07:00"),
        ("02:00", "wake me tomorrow at 1 am", "05 01:00"),
        ("02:00", "set an alarm for 4 pm tomorrow", "05 16:00"),
        ("01:00", "wake me at 3 tonight", "04 03:00"),
    ],
)
def test_when_it_rings(clock, text, ring):
    command = say(text, clock)
    assert command.problem is None
    assert f"{command.slots['date']} {command.slots['time']}" == f"2027-01-{ring}"


def test_a_garbled_time_sets_nothing():
    command = say("set an alarm for 8:6:30 p.m.")
    assert (command.slots, command.problem) == ({}, Problem.UNCLEAR_TIME)


@pytest.mark.parametrize("panel", [False, True])
@pytest.mark.parametrize("word", ["the", "an", "my"])
def test_a_time_makes_it_our_alarm(word, panel):
    command = say(f"set {word} alarm for 7 am", security_panel=panel)
    assert command.slots == {"time": "07:00", "date": "2027-01-05"}


def test_set_the_alarm_belongs_to_a_security_panel():
    assert say("set the alarm", security_panel=True) is None
    assert say("set the alarm").problem is Problem.NO_TIME
    assert say("set an alarm", security_panel=True).problem is Problem.NO_TIME


def test_stop_is_ours_only_during_a_ring():
    assert say("stop", ringing=True).intent is Intent.STOP_ALARM
    assert say("stop") is None


def test_a_devkit_named_after_its_room_leaves_the_thermostat_alone():
    house = {"devkits": ["Bedroom"], "places": ["Bedroom"]}
    assert say("how warm is the bedroom", **house) is None
    assert say("how warm is the bedroom DevKit", **house).slots["device"] == "Bedroom"


def test_a_scene_named_in_our_words_keeps_only_sentences_without_a_time():
    assert say("wake me up", devices=["Wake me up"]) is None
    assert say("wake me up at 7 am", devices=["Wake me up"]).slots["time"] == "07:00"


def test_the_length_limit():
    longest = "make a note that ".ljust(MAX_LENGTH, "x")
    assert say(longest).intent is Intent.ADD_NOTE
    assert say(longest + "x") is None
    pending, english = say("take a note"), load_language("en")
    assert parse_answer(longest + "x", pending, english, monday("10:00"), Context()) is None


@pytest.mark.parametrize("text", ["turn on the lights", "set the heating to 20", "hello", ""])
def test_a_new_request_is_no_answer(text):
    pending = say("set an alarm")
    assert parse_answer(text, pending, load_language("en"), monday("10:00"), Context()) is None

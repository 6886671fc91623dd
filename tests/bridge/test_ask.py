"""Commands on the device: with Home Assistant there, hanging and away."""

import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from devkit_bridge import control, keywords
from devkit_bridge.common.protocol import Kind, encode
from devkit_bridge.common.rings import Phase
from devkit_bridge.errors import BridgeError
from tests.bridge.peer import plan
from tests.support.wait import wait_for

AWAY = "I can't do that now, because Home Assistant is not connected."


def ask(bridge, text):
    return control.send(bridge.state, "ask", text=text)


def answer(peer, **fields):
    question = peer.receive(lambda message: message["type"] == Kind.ASK)
    peer.socket.send(encode(Kind.REPLY, question["id"], **fields))
    return question["text"]


def hang_up(bridge, peer):
    peer.socket.close()
    wait_for(lambda: "disconnected" in bridge.log)


@pytest.fixture
def later():
    with ThreadPoolExecutor() as pool:
        yield pool.submit


def test_a_sentence_is_relayed(bridge, peer, later):
    reply = {"speech": "Für wann?", "understood": True, "follow_up": True}
    asking = later(bridge.command, "ask", "--json", "weck", "mich $(früh) \udce9")
    assert answer(peer, **reply) == "weck mich $(früh) ?"
    assert json.loads(asking.result().stdout) == reply


def test_the_snapshot_is_home_assistants_if_it_understands(bridge, peer, later):
    for understood, start in ((True, "In Fahrenheit"), (False, "DevKit snapshot")):
        asking = later(control.send, bridge.state, "snapshot")
        answer(peer, speech="In Fahrenheit", understood=understood)
        assert asking.result()["speech"].startswith(start)


@pytest.mark.parametrize(
    ("text", "phase"),
    [
        ("Stop!", Phase.DISMISSED),
        ("turn off the alarm", Phase.DISMISSED),
        ("Snooze, please.", Phase.SNOOZED),
    ],
)
def test_quiet_does_not_wait_for_home_assistant(bridge, peer, text, phase):
    peer.queue(plan())
    assert ask(bridge, text)["understood"]
    assert peer.rings()["wake"].phase is phase
    assert Kind.ASK not in [message["type"] for message in peer.unread]


def test_with_home_assistant_away(bridge, peer, connect):
    peer.queue(plan())
    hang_up(bridge, peer)
    for text, start, understood in (
        ("don't stop", AWAY, False),
        ("stop the music", AWAY, False),
        ("remind me to check the temperature", AWAY, True),
        ("How much RAM is left?", "Memory in use", True),
        ("x" * 500, AWAY, False),
        ("x" * 501, "A sentence may have 500", False),
        ("one more minute", "Snoozed for 1 minute.", True),
        ("snooze", "No alarm is ringing.", True),
        ("stop", "No alarm is ringing.", True),
        ("stop the alarm", "Stopped.", True),
    ):
        reply = ask(bridge, text)
        assert (reply["speech"][: len(start)], reply["understood"]) == (start, understood), text
    ring = connect(bridge).rings()["wake"]
    assert (ring.phase, ring.snoozes) == (Phase.DISMISSED, 1)


def test_an_unanswered_sentence_is_not_called_done_or_undone(bridge, peer, later):
    hanging = later(ask, bridge, "wake me at 7")
    peer.receive(lambda message: message["type"] == Kind.ASK)
    garbled = later(ask, bridge, "wake me at 8")
    answer(peer, speech=8)
    speeches = {hanging.result()["speech"], garbled.result()["speech"]}
    cut_off = later(ask, bridge, "wake me at 9")
    peer.receive(lambda message: message["type"] == Kind.ASK)
    hang_up(bridge, peer)
    assert speeches == {cut_off.result()["speech"]}
    assert "did not answer" in speeches.pop()


def test_bad_commands(bridge):
    for command, text in (("dance", ""), ("ask", 7), ("ask", "x" * 70_000)):
        with pytest.raises(BridgeError, match="cannot read that command"):
            control.send(bridge.state, command, text=text)


def test_another_user_is_refused_even_if_the_files_are_open(bridge, peer):
    peer.queue(plan())
    for path in (bridge.folder, bridge.state, bridge.state / control.SOCKET):
        path.chmod(0o777)
    try:
        os.seteuid(65534)
    except OSError:
        pytest.skip("needs root")
    try:
        with pytest.raises(BridgeError, match="does not answer"):
            control.send(bridge.state, "stop")
    finally:
        os.seteuid(0)
    assert peer.rings()["wake"].phase is Phase.RINGING


@pytest.mark.parametrize(
    ("text", "function"),
    [
        ("What's my CPU at?", "get_cpu"),
        ("what is the CPU temperature", "get_temperature"),
        ("How long has it been running?", "get_uptime"),
        ("Am I on Wi-Fi?", "get_wifi"),
        ("how much space is left", "get_disk"),
        ("Is anything wrong?", "get_health"),
        ("give me everything", "get_all_stats"),
        ("turn off everything", None),
        ("play a program", None),
    ],
)
def test_reading_keywords(text, function):
    assert keywords.reading(keywords.plain(text)) == function


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("Snooze for 10 minutes", 10),
        ("snooze the alarm for another five minutes please", 5),
        ("Five more minutes.", 5),
        ("snooze for 0 minutes", None),
        ("snooze for twenty five minutes", None),
        ("don't snooze for 5 minutes", None),
    ],
)
def test_snooze_keywords(text, minutes):
    assert keywords.snooze_minutes(keywords.plain(text)) == minutes

"""The ability, on a stand-in for OpenHome's SDK, with its device half and the bridge real."""

import ast
import asyncio
import re
import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from devkit_bridge.common.protocol import Kind, encode
from devkit_bridge.common.rings import Phase
from tests.bridge.peer import plan

ABILITY = Path(__file__).parents[2] / "ability/home-assistant"


class Sdk:
    """The documented part of CapabilityWorker that the ability uses."""

    def __init__(self, bridge, sentences):
        self.bridge, self.sentences = bridge, list(sentences)
        self.spoken, self.resumed = [], 0

    async def user_response(self):
        if isinstance(sentence := self.sentences.pop(0), BaseException):
            raise sentence
        return sentence

    wait_for_complete_transcription = user_response

    async def speak(self, text):
        self.spoken.append(text)

    def resume_normal_flow(self):
        self.resumed += 1

    async def send_devkit_capability_action(self, function_name, args, timeout):
        command = [sys.executable, ABILITY / "devkit_functions.py", function_name, *args]
        done = await asyncio.to_thread(
            subprocess.run,
            command,
            env=self.bridge.env,
            capture_output=True,
            text=True,
            timeout=timeout,
        )
        return {"success": not done.returncode, "output": done.stdout, "error": done.stderr}


@pytest.fixture
def converse(monkeypatch, unstarted):
    async def converse(*sentences):
        sdk, tasks = Sdk(unstarted, sentences), []
        for name, contents in {
            "src.agent.capability": {"MatchingCapability": object},
            "src.agent.capability_worker": {"CapabilityWorker": lambda _: sdk},
            "src.main": {"AgentWorker": object},
        }.items():
            monkeypatch.setitem(sys.modules, name, SimpleNamespace(**contents))
        worker = SimpleNamespace(
            session_tasks=SimpleNamespace(
                create=lambda run: tasks.append(asyncio.create_task(run))
            ),
            editor_logging_handler=SimpleNamespace(error=lambda _: None),
        )
        runpy.run_path(str(ABILITY / "main.py"))["HomeAssistantCapability"]().call(worker)
        await asyncio.wait(tasks)
        assert (sdk.resumed, sdk.sentences) == (1, [])
        return sdk.spoken

    return converse


async def test_a_conversation_with_a_question(converse, peer):
    def home_assistant():
        heard = []
        for speech, follow_up in (("Delete all 3?", True), ("Kept.", False)):
            question = peer.receive(lambda message: message["type"] == Kind.ASK)
            heard.append(question["text"])
            fields = {"speech": speech, "understood": True, "follow_up": follow_up}
            peer.socket.send(encode(Kind.REPLY, question["id"], **fields))
        return heard

    heard, spoken = await asyncio.gather(
        asyncio.to_thread(home_assistant),
        converse("Ask Home Assistant to delete 'Café'; $all", "No.", "", "That’s all, thanks!"),
    )
    assert heard == ["delete 'Café'; $all", "No."]
    assert spoken == ["Delete all 3?", "Kept. Anything else?", "Okay."]


@pytest.mark.usefixtures("bridge")
@pytest.mark.parametrize("first", ["Home Assistant", "blue elephants", None])
async def test_only_an_unclear_first_request_gets_the_snapshot(converse, first):
    snapshot, refusal = await converse(first, "blue elephants", "", None)
    assert snapshot.startswith("Home Assistant is not connected. DevKit snapshot")
    assert refusal.startswith("I can't do that now")


@pytest.mark.usefixtures("bridge")
async def test_an_alarm_with_home_assistant_away_gets_the_reason(converse):
    assert "Home Assistant is not connected" in (await converse("wake me at 7", "no"))[0]


async def test_stop_ends_the_ring_and_the_conversation(converse, peer):
    peer.queue(plan())
    assert await converse("Stop.") == ["Okay."]
    assert peer.rings()["wake"].phase is Phase.DISMISSED


async def test_control_goes_back_whatever_happens(converse):
    assert "can't reach" in (await converse("how hot is it"))[0]
    assert await converse(asyncio.CancelledError()) == []


def test_the_device_half_needs_no_package():
    source = (ABILITY / "devkit_functions.py").read_text()
    assert set(re.findall(r"(?m)^\s*(?:from|import) (\w+)", source)) <= sys.stdlib_module_names


def test_the_vendors_rules_for_main():
    source = (ABILITY / "main.py").read_text()
    assert "\n    #{{register capability}}\n" in source
    assert not any(isinstance(node, ast.Assert) for node in ast.walk(ast.parse(source)))
    assert not [word for word in ("print(", "open(", "asyncio.sleep") if word in source]
    assert {"README.md", "__init__.py"} < {path.name for path in ABILITY.iterdir()}

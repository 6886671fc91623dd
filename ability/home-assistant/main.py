"""The half that runs in OpenHome's cloud: the conversation, and nothing else."""

import json
import re

from src.agent.capability import MatchingCapability
from src.agent.capability_worker import CapabilityWorker
from src.main import AgentWorker

# Longer than the bridge waits for Home Assistant, so that its own answer gets through.
DEVICE_TIMEOUT = 20
MOST_SILENCES = 2
FILLER = re.compile(r"\b(?:ok|okay|please|now|all right|alright|very much|for now)\b")
EXIT = re.compile(
    r"(?: ?(?:stop|exit|quit|cancel|(?:i'm |all )?done|(?:good ?)?bye|good night|thanks|thank you"
    r"|no|nope|nothing(?: else)?|that's (?:all|it)|that is all|never ?mind)\b)+"
)
# While Home Assistant waits for an answer, these are answers.
ANSWER = re.compile(r"no|nope|cancel|nothing|never ?mind|no thanks|no thank you")
TRIGGER = re.compile(r"^\W*(?:(?:ask|tell|open) )?home ?assistant\b\W*(?:to\b\s*)?", re.IGNORECASE)
UNREACHABLE = "I can't reach the Home Assistant bridge on this DevKit."


def plain(text: str) -> str:
    """Lower case, with no punctuation or filler."""
    words = re.sub(r"[^\w']+", " ", text.lower().replace("’", "'"))
    return " ".join(FILLER.sub("", words).split())


class HomeAssistantCapability(MatchingCapability):
    """Relays each sentence and speaks the reply, until an exit word."""

    worker: AgentWorker = None
    capability_worker: CapabilityWorker = None

    # The platform looks for this tag, letter for letter.
    # fmt: off
    #{{register capability}}
    # fmt: on

    def call(self, worker: AgentWorker) -> None:
        self.worker = worker
        self.capability_worker = CapabilityWorker(self)
        self.worker.session_tasks.create(self.run())

    async def run(self) -> None:
        try:
            await self.converse()
        except Exception as error:  # noqa: BLE001 - the user must hear that it failed.
            self.worker.editor_logging_handler.error(f"Home Assistant ability: {error!r}")
            await self.capability_worker.speak(UNREACHABLE)
        finally:
            self.capability_worker.resume_normal_flow()

    async def converse(self) -> None:
        sdk = self.capability_worker
        text = TRIGGER.sub("", await sdk.wait_for_complete_transcription() or "")
        first, awaits_answer = True, False
        while True:
            words = plain(text)
            if EXIT.fullmatch(words) and not (awaits_answer and ANSWER.fullmatch(words)):
                # "Stop" may be meant for an alarm as well.
                if "stop" in words.split():
                    await self.on_device("ask", "stop")
                await sdk.speak("Okay.")
                return
            reply = await self.on_device("ask", text) if text.strip() else None
            if first and not (reply and reply["understood"]):
                reply = await self.on_device("snapshot")
            first, awaits_answer = False, reply["follow_up"]
            await sdk.speak(reply["speech"] + ("" if awaits_answer else " Anything else?"))
            if not (text := await self.listen()):
                return

    async def listen(self) -> str:
        for _ in range(MOST_SILENCES):
            if text := (await self.capability_worker.user_response() or "").strip():
                return text
        return ""

    async def on_device(self, function: str, text: str = "") -> dict:
        # How the platform quotes arguments is not documented, and hexadecimal needs no quoting.
        arguments = [text.encode(errors="replace").hex()] if text else []
        result = await self.capability_worker.send_devkit_capability_action(
            function_name=function, args=arguments, timeout=DEVICE_TIMEOUT
        )
        if not result["success"]:
            raise ConnectionError(result["error"])
        return json.loads(result["output"])

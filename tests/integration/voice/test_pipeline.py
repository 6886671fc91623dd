"""Real Assist pipelines and a satellite, beside a stand-in for an LLM agent."""

import asyncio

import pytest
from homeassistant.components import assist_pipeline, conversation, stt, tts
from homeassistant.components.assist_pipeline import PipelineEventType, PipelineStage
from homeassistant.components.assist_satellite import AssistSatelliteEntityFeature as Feature
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockEntityPlatform

from tests.support.devkit_fixtures import until
from tests.support.speakers import add_speakers


class Model(conversation.ConversationEntity):
    """Calls one of our tools for "plan my morning", and otherwise only chats."""

    entity_id = "conversation.model"
    supported_languages = "*"

    def __init__(self):
        self.seen = []

    async def _async_handle_message(self, user_input, chat_log):
        await chat_log.async_provide_llm_data(user_input.as_llm_context("test"), llm.LLM_API_ASSIST)
        self.seen.append([(turn.role, turn.content) for turn in chat_log.content[1:]])
        speech = "From the model"
        if user_input.text == "plan my morning":
            call = llm.ToolInput("openhome__OpenHomeSetAlarm", {"time": "06:45"})
            content = conversation.AssistantContent(self.entity_id, tool_calls=[call])
            async for result in chat_log.async_add_assistant_content(content):
                speech = result.result.data["speech"]
        chat_log.async_add_assistant_content_without_tools(
            conversation.AssistantContent(self.entity_id, speech)
        )
        return conversation.async_get_result_from_chat_log(user_input, chat_log)


class Ears(stt.SpeechToTextEntity):
    """The audio is the text."""

    entity_id = "stt.ears"
    supported_languages = ("en",)
    supported_formats = (stt.AudioFormats.WAV,)
    supported_codecs = (stt.AudioCodecs.PCM,)
    supported_bit_rates = (stt.AudioBitRates.BITRATE_16,)
    supported_sample_rates = (stt.AudioSampleRates.SAMPLERATE_16000,)
    supported_channels = (stt.AudioChannels.CHANNEL_MONO,)
    heard = ""

    async def async_process_audio_stream(self, metadata, stream):
        return stt.SpeechResult(self.heard, stt.SpeechResultState.SUCCESS)


class Mouth(tts.TextToSpeechEntity):
    entity_id = "tts.mouth"
    _attr_name = "Mouth"
    _attr_default_language = "en"
    _attr_supported_languages = ("en",)

    async def async_get_tts_audio(self, message, language, options):
        return "mp3", b"speech"


class Assist:
    def __init__(self, hass, satellite):
        self.hass, self.satellite, self.model, self.ears = hass, satellite, Model(), Ears()
        self.events, self.asked = [], []
        satellite.on_pipeline_event = self.events.append
        satellite.async_start_conversation = self.start_conversation
        satellite.supported_features |= Feature.START_CONVERSATION
        satellite.async_write_ha_state()

    async def start_conversation(self, announcement):
        self.asked.append(announcement.message)

    async def use(self, agent):
        await assist_pipeline.async_update_pipeline(
            self.hass,
            assist_pipeline.async_get_pipeline(self.hass),
            conversation_engine=agent,
            stt_engine=Ears.entity_id,
            stt_language="en",
            tts_engine=Mouth.entity_id,
            tts_language="en",
        )

    async def __call__(self, text):
        """Say it to the satellite; return the reply, and whether it is told to listen again."""

        async def audio():
            yield b""

        self.ears.heard = text
        await self.satellite.async_accept_pipeline_from_satellite(
            audio(), end_stage=PipelineStage.INTENT
        )
        assert [e.data for e in self.events if e.type is PipelineEventType.ERROR] == []
        ends = [event for event in self.events if event.type is PipelineEventType.INTENT_END]
        output = ends[-1].data["intent_output"]
        return output["response"]["speech"]["plain"]["speech"], output["continue_conversation"]


@pytest.fixture
async def assist(hass, clock):
    assist = Assist(hass, (await add_speakers(hass))["satellite"])
    for entity in (assist.model, assist.ears, Mouth()):
        domain = entity.entity_id.split(".")[0]
        await MockEntityPlatform(hass, domain=domain).async_add_entities([entity])
        hass.data["entity_components"][domain]._entities[entity.entity_id] = entity  # noqa: SLF001
    await assist.use(Model.entity_id)
    return assist


async def test_ours_are_answered_here_and_the_rest_by_the_model(assist):
    reply, _ = await assist("wake me at 7")
    assert reply.startswith("Alarm set for ")
    assert await assist("is the smoke alarm loud enough") == ("From the model", False)
    assert assist.model.seen == [
        [("user", "wake me at 7"), ("assistant", reply), ("user", "is the smoke alarm loud enough")]
    ]


async def test_the_users_automation_wins_before_a_model_too(hass, assist, call):
    automation = {
        "triggers": {"trigger": "conversation", "command": "wake me at 7"},
        "actions": {"set_conversation_response": "Mine"},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    assert await assist("wake me at 7") == ("Mine", False)
    assert (await call("get_alarms"))["alarms"] == []


async def test_the_models_alarm_rings_on_the_satellite_that_was_spoken_to(assist, call):
    assert "6:45 AM" in (await assist("plan my morning"))[0]
    (alarm,) = (await call("get_alarms"))["alarms"]
    assert (alarm["time"], alarm["speakers"]) == ("06:45:00", ["media_player.hall"])


async def test_the_built_in_agent_has_the_satellite_listen_again(assist):
    await assist.use(conversation.HOME_ASSISTANT_AGENT)
    assert await assist("set an alarm") == ("For what time?", True)
    reply, listens = await assist("7 am")
    assert ("7:00 AM" in reply, listens, assist.asked) == (True, False, [])


async def test_beside_a_model_the_satellite_asks_and_listens(assist):
    assert await assist("set an alarm") == ("", False)
    assert await until(lambda: assist.asked) == ["For what time?"]
    assert "7:00 AM" in (await assist("7 am"))[0]
    assert assist.model.seen == []


async def test_a_satellite_that_cannot_start_a_conversation_just_asks(assist):
    assist.satellite.supported_features = Feature.ANNOUNCE
    assist.satellite.async_write_ha_state()
    assert await assist("set an alarm") == ("For what time?", False)
    assert "7:00 AM" in (await assist("7 am"))[0]


async def test_a_question_that_cannot_be_asked_is_logged(assist, caplog):
    async def fail(_):
        await asyncio.sleep(0)
        raise HomeAssistantError("unplugged")

    assist.satellite.async_start_conversation = fail
    await assist("set an alarm")
    await until(lambda: "could not ask a question: unplugged" in caplog.text)

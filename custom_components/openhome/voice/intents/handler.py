"""What all the intents share: the language, the slots, errors and the response."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NamedTuple, Self

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import intent
from homeassistant.helpers.llm import ToolAnnotations
from homeassistant.helpers.translation import async_get_translations

from ...caller import async_get_caller
from ...const import DOMAIN
from ..parser import Intent, Problem
from ..questions import DECLINED, Question
from ..tongues import Tongue, async_tongue
from .request import NotDoneError, Reply, Request
from .slots import Slot, read_slots, schema_of


class Spec(NamedTuple):
    """One intent."""

    intent: Intent
    run: Callable[[Request], Awaitable[Reply]]
    title: str
    description: str
    annotations: ToolAnnotations
    slots: Mapping[str, Slot]


class Response(intent.IntentResponse):
    """A response that may be a question."""

    question: Question | None = None

    @classmethod
    def of(cls, response: intent.IntentResponse) -> Self:
        """Any response as one of ours: an `intent_script` can replace our handler."""
        if isinstance(response, cls):
            return response
        ours = cls(response.language)
        vars(ours).update(vars(response))
        return ours

    @property
    def text(self) -> str:
        return str(self.speech.get("plain", {}).get("speech", ""))


class Handler(intent.IntentHandler):
    """Never raises for a bad request: Home Assistant would log it, with a private note in it."""

    def __init__(self, spec: Spec) -> None:
        self.intent_type, self.description, self._spec = spec.intent.value, spec.description, spec

    @property
    def slot_schema(self) -> dict[Any, Any]:
        return schema_of(self._spec.slots)

    async def async_handle(self, intent_obj: intent.Intent) -> Response:
        tongue = await async_tongue(intent_obj.hass, intent_obj.language)
        try:
            reply = await self._async_run(intent_obj, tongue)
        except NotDoneError as error:
            reply = error.reply
        except HomeAssistantError as error:
            texts = await async_get_translations(
                intent_obj.hass, tongue.language.code, "exceptions", [DOMAIN]
            )
            text = texts.get(f"component.{DOMAIN}.exceptions.{error.translation_key}.message")
            speech = text.format_map(error.translation_placeholders or {}) if text else str(error)
            reply = Reply(speech, refused=True)
        response = Response(intent_obj.language, intent_obj)
        response.async_set_speech(reply.speech)
        response.question = reply.question
        needs = {"needs": reply.question.need.value} if reply.question else {}
        response.async_set_speech_slots({**reply.data, **needs})
        if reply.refused:
            response.async_set_error(intent.IntentResponseErrorCode.FAILED_TO_HANDLE, reply.speech)
        elif reply.question or reply.idle or self._spec.annotations.read_only:
            response.response_type = intent.IntentResponseType.QUERY_ANSWER
        return response

    async def _async_run(self, call: intent.Intent, tongue: Tongue) -> Reply:
        slots = read_slots(call.slots, self._spec.slots, tongue.replies)
        problem = slots.get("problem")
        setting = self._spec.intent is Intent.SET_ALARM
        if problem == DECLINED or (problem == Problem.NEGATED and not setting):
            return Reply(tongue.replies.say("unchanged"), idle=True)
        caller = await async_get_caller(call.hass, call.context, device_id=call.device_id)
        request = Request(call, caller, slots, tongue)
        if problem == Problem.LEFT_OVER:
            raise request.ask(Problem.LEFT_OVER)
        try:
            return await self._spec.run(request)
        except HomeAssistantError as error:
            if error.translation_key == "in_the_past":
                raise request.ask(Problem.PAST) from None
            raise

"""Decide whether a sentence is ours, and run the intent that it names."""

import logging
from dataclasses import replace

from homeassistant.components import conversation
from homeassistant.components.conversation import ChatLog, ConversationInput, ConversationResult
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import intent

from ..caller import Caller
from ..clock import async_loaded_manager, moment
from ..const import DOMAIN
from ..timekeeper import async_get_timekeeper
from .agent import BuiltInAgent
from .house import House
from .intents import Response
from .parser import Command, Intent, Problem, Topic, parse, parse_answer, parse_follow_up
from .questions import Asker, LastTurns, Waiting
from .replies import is_spoken
from .rooms import async_spot
from .satellite import async_ask_aloud
from .tongues import async_tongue

_LOGGER = logging.getLogger(__name__)

_SILENCING = (Intent.STOP_ALARM, Intent.SNOOZE_ALARM)
_TOPICS = set(Intent) - {*_SILENCING, Intent.UNDO, Intent.GET_STATS, Intent.GET_NOTES}


class Router:
    """Stands in front of the built-in agent, and takes the sentences that are ours."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass, self._house, self._turns = hass, House(hass), LastTurns()
        self._agent = BuiltInAgent(hass)

    @callback
    def async_set_active(self, *, active: bool) -> None:
        """Begin to take sentences, or leave the agent as we found it."""
        if active:
            self._agent.async_wrap(self._async_as_agent, self._async_before_llm)
        else:
            self._agent.async_unwrap()

    async def async_take(
        self,
        user_input: ConversationInput,
        chat_log: ChatLog,
        *,
        direct: bool = False,
        users_own_first: bool = True,
        llm_follows: bool = False,
    ) -> Response | None:
        """Carry out a sentence, or return None and leave everything as it was."""
        if not self._agent.wrapped:
            return None
        try:
            command = await self._async_understand(user_input, chat_log, direct=direct)
        except Exception:
            # A fault of ours must not take the lights with it.
            _LOGGER.exception("Could not read a sentence, which is left to Assist")
            return None
        # An LLM has our tools, and may follow all of it.
        if command is None or (llm_follows and command.problem is Problem.LEFT_OVER):
            return None
        if users_own_first and await self._agent.async_is_users_own(user_input, chat_log):
            return None
        return await self.async_run(command, user_input, chat_log)

    async def async_run(
        self, command: Command, user_input: ConversationInput, chat_log: ChatLog
    ) -> Response:
        """Run a command's intent, and remember what it asks."""
        slots = command.slots | ({"problem": command.problem.value} if command.problem else {})
        response = await intent.async_handle(
            self._hass,
            DOMAIN,
            command.intent.value,
            {name: {"value": value} for name, value in slots.items()},
            user_input.text,
            user_input.context,
            user_input.language,
            assistant=conversation.DOMAIN,
            device_id=user_input.device_id,
            satellite_id=user_input.satellite_id,
            conversation_agent_id=user_input.agent_id,
        )
        ours, asker = Response.of(response), _asker(user_input, chat_log)
        if question := ours.question:
            self._turns.add(asker, Waiting(replace(command, problem=question.problem), question))
        elif ours.error_code is None and command.intent in _TOPICS:
            self._turns.add(asker, self._topic(command, ours))
        return ours

    def _topic(self, command: Command, response: Response) -> Topic:
        changed = response.response_type is intent.IntentResponseType.ACTION_DONE
        rows, manager = response.speech_slots.get("alarms", ()), async_loaded_manager(self._hass)
        # "No, 7:30" is not to move an alarm that was there before it was asked for.
        if len(rows) != 1 or not manager or (command.intent is Intent.SET_ALARM and not changed):
            return Topic(command, changed)
        alarm = manager.state.alarms.get(alarm_id := rows[0]["id"])
        return Topic(command, changed, alarm_id, alarm is not None and alarm.repeats)

    async def _async_understand(
        self, user_input: ConversationInput, chat_log: ChatLog, *, direct: bool
    ) -> Command | None:
        code = user_input.language
        if not is_spoken(code := self._hass.config.language if code == MATCH_ALL else code):
            return None
        language = (await async_tongue(self._hass, code)).language
        waiting = self._turns.take(_asker(user_input, chat_log)) if self._turns else None
        if not (waiting or direct or self._house.may_be_ours(user_input.text, language)):
            return None
        spot = async_spot(self._hass, user_input.satellite_id, user_input.device_id)
        caller = Caller(user_input.context, device_id=user_input.device_id)
        context = self._house.context(language, spot, caller, direct=direct)
        now = moment(async_get_timekeeper(self._hass).now())
        command = parse(user_input.text, language, now, context)
        if waiting is None:
            return command
        if isinstance(waiting, Topic):
            return command or parse_follow_up(user_input.text, waiting, language, now, context)
        # While it rings, "stop" is for the ring and not for a question about something else.
        silences = context.ringing and command and command.intent in _SILENCING
        if silences and waiting.command.intent not in _SILENCING:
            return command
        answer = parse_answer(user_input.text, waiting.command, language, now, context)
        return waiting.answered(answer) if answer else command

    async def _async_as_agent(
        self, user_input: ConversationInput, chat_log: ChatLog
    ) -> ConversationResult | None:
        if (ours := await self.async_take(user_input, chat_log)) is None:
            return None
        chat_log.async_add_assistant_content_without_tools(
            conversation.AssistantContent(agent_id=user_input.agent_id, content=ours.text)
        )
        return ConversationResult(ours, chat_log.conversation_id, ours.question is not None)

    async def _async_before_llm(
        self, user_input: ConversationInput, chat_log: ChatLog
    ) -> str | None:
        """The pipeline takes only a text from here, and so cannot be told to listen again."""
        if (ours := await self.async_take(user_input, chat_log, llm_follows=True)) is None:
            return None
        asked = ours.question and async_ask_aloud(self._hass, user_input, ours.text)
        return "" if asked else ours.text


def _asker(user_input: ConversationInput, chat_log: ChatLog) -> Asker:
    device = user_input.satellite_id or user_input.device_id
    return Asker(user_input.context.user_id, device, None if device else chat_log.conversation_id)

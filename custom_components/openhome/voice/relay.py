"""Sentences that a DevKit relays with `ask`."""

from typing import Any

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.components.conversation import ChatLog, ConversationInput
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import chat_session, intent

from ..clock import async_loaded_manager
from ..devkit import DevKit
from ..devkit.settings import CONF_FULL_ASSIST
from .agent import async_matches
from .intents import Response
from .parser import MAX_LENGTH, Command, Intent
from .router import Router
from .timers import Timers
from .tongues import async_tongue

_CANCELS = {intent.INTENT_CANCEL_TIMER, intent.INTENT_CANCEL_ALL_TIMERS}
_TIMER_INTENTS = _CANCELS | {
    intent.INTENT_START_TIMER,
    intent.INTENT_INCREASE_TIMER,
    intent.INTENT_DECREASE_TIMER,
    intent.INTENT_PAUSE_TIMER,
    intent.INTENT_UNPAUSE_TIMER,
    intent.INTENT_TIMER_STATUS,
}


class Relay:
    """A DevKit speaks for no user, and reaches the rest of the house only where that is allowed."""

    def __init__(self, hass: HomeAssistant, router: Router) -> None:
        self._hass, self._router, self._timers = hass, router, Timers(hass)

    async def async_ask(self, devkit: DevKit, text: str) -> dict[str, Any]:
        """Return the fields of the reply."""
        hass, response = self._hass, None
        if len(text) <= MAX_LENGTH:
            with chat_session.async_get_chat_session(hass) as session:
                user_input = ConversationInput(
                    text=text,
                    context=Context(),
                    conversation_id=session.conversation_id,
                    device_id=devkit.device_id,
                    satellite_id=None,
                    language=hass.config.language,
                    agent_id=conversation.HOME_ASSISTANT_AGENT,
                )
                with conversation.async_get_chat_log(hass, session, user_input) as chat_log:
                    response = await self._async_respond(devkit, user_input, chat_log)
        if response is None:
            replies = (await async_tongue(hass, hass.config.language)).replies
            return {
                "speech": replies.say("not_understood"),
                "understood": False,
                "follow_up": False,
            }
        reply = Response.of(response)
        return {
            "speech": reply.text,
            "understood": reply.error_code is not intent.IntentResponseErrorCode.NO_INTENT_MATCH,
            "follow_up": reply.question is not None,
        }

    async def _async_respond(
        self, devkit: DevKit, user_input: ConversationInput, chat_log: ChatLog
    ) -> intent.IntentResponse | None:
        full = bool(devkit.entry.options.get(CONF_FULL_ASSIST))
        response = await self._router.async_take(
            user_input, chat_log, direct=True, users_own_first=full
        ) or await self._async_stop_timer(devkit, user_input, chat_log)
        if response:
            return response
        if full:
            result = await conversation.async_converse(
                self._hass,
                user_input.text,
                user_input.conversation_id,
                user_input.context,
                device_id=user_input.device_id,
            )
            return result.response
        if async_loaded_manager(self._hass) is None:
            return None  # No timer could ring.
        return await conversation.async_handle_intents(
            self._hass, user_input, chat_log, intent_filter=_is_no_timer
        )

    async def _async_stop_timer(
        self, devkit: DevKit, user_input: ConversationInput, chat_log: ChatLog
    ) -> Response | None:
        """Home Assistant forgets a timer once it rings, and would cancel another in its place."""
        if not (ids := await self._timers.async_ringing_on(devkit)):
            return None
        matches = await async_matches(self._hass, user_input, chat_log)
        if not any(match.intent.name in _CANCELS for match in matches):
            return None
        stop = Command(Intent.STOP_ALARM, {"ids": ids})
        return await self._router.async_run(stop, user_input, chat_log)


def _is_no_timer(result: RecognizeResult) -> bool:
    """To Home Assistant "unlock the door in one second" is a timer too."""
    return result.intent.name not in _TIMER_INTENTS or "conversation_command" in result.entities

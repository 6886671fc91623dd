"""Every reach into the private parts of Home Assistant's built-in conversation agent.

A sentence trigger counts as matched before its action can look at the sentence, and nothing gives
the sentence back whole. So we stand in front of the agent's two doors instead: what we do not take
goes through them untouched.
"""

from collections.abc import Awaitable, Callable
from typing import Any

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.components.conversation import ChatLog, ConversationInput, ConversationResult
from homeassistant.components.conversation.const import METADATA_CUSTOM_SENTENCE
from homeassistant.core import HomeAssistant, callback

type Door[T] = Callable[[ConversationInput, ChatLog], Awaitable[T | None]]


async def async_matches(
    hass: HomeAssistant, user_input: ConversationInput, chat_log: ChatLog
) -> list[RecognizeResult]:
    """What the agent's strict match makes of a sentence. Nothing is run."""
    matches: list[RecognizeResult] = []

    def note_and_refuse(result: RecognizeResult) -> bool:
        matches.append(result)
        return True

    await conversation.async_handle_intents(
        hass, user_input, chat_log, intent_filter=note_and_refuse
    )
    return matches


class BuiltInAgent:
    """The agent that Assist asks for local sentences, whichever agent a pipeline has."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._agent: Any = conversation.async_get_agent(hass)
        self._has_custom: dict[str, tuple[object, bool]] = {}

    @callback
    def async_go_first(self, as_agent: Door[ConversationResult], before_llm: Door[str]) -> None:
        """Be asked first, for the agent's own sentences and for those of an LLM's pipeline."""
        self._precede("_async_handle_message", as_agent)
        self._precede("async_handle_sentence_triggers", before_llm)

    async def async_is_users_own(self, user_input: ConversationInput, chat_log: ChatLog) -> bool:
        """Whether a sentence automation or a custom sentence matches. Neither is run."""
        if await self._agent.async_recognize_sentence_trigger(user_input):
            return True
        if not await self._async_has_custom_sentences(user_input.language):
            return False
        matches = await async_matches(self._hass, user_input, chat_log)
        return any(_is_custom(match.intent_metadata) for match in matches)

    async def _async_has_custom_sentences(self, language: str) -> bool:
        """Most houses have none, and are spared the built-in match. A reload makes new intents."""
        if (loaded := await self._agent.async_get_or_load_intents(language)) is None:
            return False
        seen, found = self._has_custom.get(loaded.language_variant, (None, False))
        if seen is not loaded:
            intents = loaded.intents.intents.values()
            found = any(_is_custom(data.metadata) for intent in intents for data in intent.data)
            self._has_custom[loaded.language_variant] = loaded, found
        return found

    def _precede[T](self, name: str, first: Door[T]) -> None:
        original: Callable[..., Awaitable[T | None]] = getattr(self._agent, name)

        # An argument that a later release adds must not break every sentence in the house.
        async def door(
            user_input: ConversationInput, chat_log: ChatLog, *more: Any, **named: Any
        ) -> T | None:
            if (result := await first(user_input, chat_log)) is None:
                return await original(user_input, chat_log, *more, **named)
            return result

        setattr(self._agent, name, door)


def _is_custom(metadata: dict[str, Any] | None) -> bool:
    return bool(metadata and metadata.get(METADATA_CUSTOM_SENTENCE))

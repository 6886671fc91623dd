"""Every reach into the private parts of Home Assistant's built-in conversation agent.

A sentence trigger counts as matched before its action can look at the sentence, and nothing gives
the sentence back whole. So we stand in front of the agent's two ways in instead: what we do not
take goes through them untouched.
"""

import inspect
from annotationlib import Format
from collections.abc import Awaitable, Callable
from typing import Any

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.components.conversation import ChatLog, ConversationInput, ConversationResult
from homeassistant.components.conversation.const import METADATA_CUSTOM_SENTENCE
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN

type Hook[T] = Callable[[ConversationInput, ChatLog], Awaitable[T | None]]

MOVED_ISSUE = "agent_changed"
AS_AGENT, BEFORE_LLM = "_async_handle_message", "async_handle_sentence_triggers"
PRIVATE_METHODS = {
    AS_AGENT: ("user_input", "chat_log"),
    BEFORE_LLM: ("user_input", "chat_log"),
    "async_recognize_sentence_trigger": ("user_input",),
    "async_get_or_load_intents": ("language",),
}
"""The agent's coroutines that we wrap or call, and their first parameters."""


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
        self._hooks: dict[str, Hook[Any]] = {}
        self._wrappers: dict[str, tuple[object, object | None]] = {}

    @property
    def wrapped(self) -> bool:
        return bool(self._hooks)

    @callback
    def async_wrap(self, as_agent: Hook[ConversationResult], before_llm: Hook[str]) -> None:
        """Be asked first, for the agent's own sentences and for those of an LLM's pipeline.

        If any method has moved nothing is wrapped, and a repair issue says so.
        """
        if self.wrapped:
            return
        if moved := [name for name in PRIVATE_METHODS if not self._has(name)]:
            ir.async_create_issue(
                self._hass,
                DOMAIN,
                MOVED_ISSUE,
                is_fixable=False,
                severity=ir.IssueSeverity.ERROR,
                translation_key=MOVED_ISSUE,
                translation_placeholders={"methods": ", ".join(moved)},
            )
            return
        self._hooks = {AS_AGENT: as_agent, BEFORE_LLM: before_llm}
        for name in self._hooks.keys() - self._wrappers.keys():
            self._wrap(name)

    @callback
    def async_unwrap(self) -> None:
        """Put the methods back. A wrapper under someone else's stays, and only passes on."""
        self._hooks = {}
        ir.async_delete_issue(self._hass, DOMAIN, MOVED_ISSUE)
        own = vars(self._agent)
        for name, (wrapper, before) in list(self._wrappers.items()):
            if own.get(name) is wrapper:
                del own[name], self._wrappers[name]
                if before:
                    own[name] = before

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

    def _has(self, name: str) -> bool:
        """It goes by the class, because another integration may have wrapped the method too."""
        method = getattr(type(self._agent), name, None)
        if not inspect.iscoroutinefunction(method):
            return False
        # Its annotations may name types that are only imported for type checking.
        signature = inspect.signature(method, annotation_format=Format.FORWARDREF)
        wanted = PRIVATE_METHODS[name]
        return tuple(signature.parameters)[1 : 1 + len(wanted)] == wanted

    def _wrap(self, name: str) -> None:
        original: Callable[..., Awaitable[object]] = getattr(self._agent, name)

        # An argument that a later release adds must not break every sentence in the house.
        async def wrapper(
            user_input: ConversationInput, chat_log: ChatLog, *more: Any, **named: Any
        ) -> object:
            hook = self._hooks.get(name)
            if hook is None or (result := await hook(user_input, chat_log)) is None:
                return await original(user_input, chat_log, *more, **named)
            return result

        self._wrappers[name] = wrapper, vars(self._agent).get(name)
        setattr(self._agent, name, wrapper)


def _is_custom(metadata: dict[str, Any] | None) -> bool:
    return bool(metadata and metadata.get(METADATA_CUSTOM_SENTENCE))

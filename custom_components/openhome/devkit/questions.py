"""The requests that a DevKit makes of Home Assistant: sentences that were said to it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from homeassistant.util.hass_dict import HassKey

from ..common.protocol import Kind, Message
from ..const import DOMAIN
from .client import Connection, LinkError

if TYPE_CHECKING:
    from .device import DevKit

_LOGGER = logging.getLogger(__name__)

type AskHandler = Callable[[DevKit, str], Awaitable[dict[str, Any]]]

ASK_HANDLER: HassKey[AskHandler] = HassKey(f"{DOMAIN}_ask")
_MOST_QUESTIONS = 8


class Questions:
    """One DevKit's requests, each of which gets an answer or an error."""

    def __init__(self, devkit: DevKit) -> None:
        self._devkit = devkit
        self._open = asyncio.Semaphore(_MOST_QUESTIONS)

    async def async_reply(self, connection: Connection, message: Message) -> None:
        try:
            fields = await self._async_answer(message)
        except LinkError as error:
            fields = {"error": {"code": error.code, "message": error.detail}}
        with suppress(LinkError):
            await connection.send(Kind.REPLY, message.id, fields)

    async def _async_answer(self, message: Message) -> dict[str, Any]:
        if message.kind != Kind.ASK:
            raise LinkError("unknown_type", "Home Assistant does not know this request.")
        if not isinstance(text := message.fields.get("text"), str):
            raise LinkError("malformed", "The text is missing.")
        if (handler := self._devkit.hass.data.get(ASK_HANDLER)) is None or self._open.locked():
            raise LinkError("failed", "Home Assistant cannot take a sentence just now.")
        try:
            async with self._open:
                return await handler(self._devkit, text)
        except Exception:
            # Someone stands beside the DevKit and waits for an answer.
            _LOGGER.exception("Could not answer a sentence from %s", self._devkit.name)
            raise LinkError("failed", "Home Assistant could not answer.") from None

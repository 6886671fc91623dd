"""Have a satellite ask a question and listen, where its pipeline cannot be told to."""

import asyncio
import logging
from contextlib import suppress

from homeassistant.components.conversation import ConversationInput
from homeassistant.const import ATTR_ENTITY_ID, ATTR_SUPPORTED_FEATURES, STATE_IDLE, Platform
from homeassistant.core import Context, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.event import async_track_state_change_event

from ..const import DOMAIN

_LOGGER = logging.getLogger(__name__)

# AssistSatelliteEntityFeature.START_CONVERSATION; importing it would load the voice pipeline.
_START_CONVERSATION = 2
_IDLE_WITHIN = 3


@callback
def async_ask_aloud(hass: HomeAssistant, user_input: ConversationInput, question: str) -> bool:
    """Return whether the satellite will say the question, so that the reply need not."""
    state = hass.states.get(user_input.satellite_id or "")
    if not state or not state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & _START_CONVERSATION:
        return False
    asking = _async_ask(hass, state.entity_id, question, user_input.context)
    hass.async_create_background_task(asking, f"{DOMAIN} question")
    return True


async def _async_ask(hass: HomeAssistant, satellite: str, question: str, context: Context) -> None:
    """Wait first: a new conversation would cancel the run that we are still answering."""
    idle = asyncio.Event()

    @callback
    def changed(_: Event[EventStateChangedData]) -> None:
        if hass.states.is_state(satellite, STATE_IDLE):
            idle.set()

    stop = async_track_state_change_event(hass, satellite, changed)
    try:
        with suppress(TimeoutError):
            await asyncio.wait_for(idle.wait(), _IDLE_WITHIN)
    finally:
        stop()
    data = {ATTR_ENTITY_ID: satellite, "start_message": question, "preannounce": False}
    try:
        await hass.services.async_call(
            Platform.ASSIST_SATELLITE, "start_conversation", data, blocking=True, context=context
        )
    except HomeAssistantError as error:
        _LOGGER.warning("%s could not ask a question: %s", satellite, error)

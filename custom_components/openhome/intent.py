"""The intents, for sentences, LLM tools and `/api/intent/handle`."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from .voice.intents import Handler
from .voice.intents.table import INTENTS


async def async_setup_intents(hass: HomeAssistant) -> None:
    """Register them."""
    for spec in INTENTS:
        intent.async_register(hass, Handler(spec))

"""A text-to-speech engine that fails or stalls as a test says."""

import asyncio

from homeassistant.components import tts
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry, MockEntityPlatform

from custom_components.openhome.common.tones import render


class Voice(tts.TextToSpeechEntity):
    """`once` has, by message, an exception to raise or an event to wait for."""

    _attr_name = "Voice"
    _attr_default_language = "en"
    _attr_supported_languages = ("en",)
    broken = False

    def __init__(self):
        self.asked, self.said, self.once = [], [], {}

    async def async_get_tts_audio(self, message, language, options):
        self.asked.append(message)
        match self.once.pop(message, None):
            case BaseException() as error:
                raise error
            case asyncio.Event() as released:
                await released.wait()
        if self.broken:
            raise HomeAssistantError("no voice")
        self.said.append(message)
        return "wav", render("bells")


async def add_voice(hass):
    assert await async_setup_component(hass, "tts", {})
    platform = MockEntityPlatform(hass, domain="tts", platform_name="test")
    platform.config_entry = MockConfigEntry(domain="test")
    platform.config_entry.add_to_hass(hass)
    await platform.async_add_entities([voice := Voice()])
    return voice

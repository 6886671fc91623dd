"""The languages in use, each read from disk when a request first needs it."""

from typing import NamedTuple

from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from .parser import Language, load_language
from .replies import Replies, is_spoken, load_replies

_TONGUES: HassKey[dict[str, Tongue]] = HassKey(f"{DOMAIN}_tongues")
# A request can make up any number of regions.
_MOST_CODES = 64


class Tongue(NamedTuple):
    """What we understand of a language, and what we say in it."""

    language: Language
    replies: Replies


async def async_tongue(hass: HomeAssistant, code: str) -> Tongue:
    """The language of that code; if we lack it, Home Assistant's; failing that, English."""
    loaded = hass.data.setdefault(_TONGUES, {})
    if code not in loaded:
        code = next(filter(is_spoken, (code, hass.config.language)), "en")
    if (tongue := loaded.get(code)) is None:
        tongue = await hass.async_add_executor_job(_load, code)
        if len(loaded) >= _MOST_CODES:
            loaded.clear()
        loaded[code] = tongue
    return tongue


def _load(code: str) -> Tongue:
    return Tongue(load_language(code), load_replies(code))

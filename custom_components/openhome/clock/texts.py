"""Words of the clock's own, in Home Assistant's language."""

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.translation import async_get_cached_translations

from ..alarm import Alarm
from ..const import DOMAIN


@callback
def async_text(hass: HomeAssistant, key: str) -> str:
    """A text from the `common` part of the translations."""
    texts = async_get_cached_translations(hass, hass.config.language, "common", DOMAIN)
    return texts.get(f"component.{DOMAIN}.common.{key}", key)


@callback
def async_title(hass: HomeAssistant, alarm: Alarm) -> str:
    """What to call an alarm where a name is needed."""
    return alarm.label or alarm.message or async_text(hass, "alarm")

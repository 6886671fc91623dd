"""Put our blueprints among the user's, so that nobody has to import them."""

import logging
import shutil
from contextlib import suppress
from pathlib import Path

from homeassistant.core import HomeAssistant

_LOGGER = logging.getLogger(__name__)

_FOLDER = "blueprints/automation/openhome"


async def async_offer_blueprints(hass: HomeAssistant) -> None:
    """Only while their folder is missing, so that what the user edits or deletes stays so."""
    source, target = Path(__file__).parent.parent / _FOLDER, hass.config.path(_FOLDER)
    try:
        with suppress(FileExistsError):
            await hass.async_add_executor_job(shutil.copytree, source, target)
    except OSError as error:
        _LOGGER.warning("Could not add the blueprints: %s", error)

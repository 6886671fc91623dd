"""Put our blueprints among the user's, so that nobody has to import them."""

import logging
from pathlib import Path

from homeassistant.core import HomeAssistant
from homeassistant.util.file import WriteError, write_utf8_file_atomic

_LOGGER = logging.getLogger(__name__)

_FOLDER = "blueprints/automation/openhome"
# The names of those that were added. It lies among them, so that it goes with their folder.
_RECORD = ".offered"
# Release 0.1.0 added these, and kept no record.
_FIRST_RELEASE = (
    "bedside_button.yaml",
    "bedtime_warning.yaml",
    "speak_on_change.yaml",
    "speak_when.yaml",
    "sunrise.yaml",
)


async def async_offer_blueprints(hass: HomeAssistant) -> None:
    """Each of them once, so that what the user edits or deletes stays so."""
    source, target = Path(__file__).parent.parent / _FOLDER, Path(hass.config.path(_FOLDER))
    try:
        await hass.async_add_executor_job(_offer, source, target)
    except (OSError, WriteError) as error:
        _LOGGER.warning("Could not add the blueprints: %s", error)


def _offer(source: Path, target: Path) -> None:
    record = target / _RECORD
    if not target.exists():
        target.mkdir(parents=True)
        # If the copying fails, the folder must not pass for one of the first release.
        record.touch()
    try:
        offered = record.read_text(encoding="utf-8", errors="replace").split()
    except FileNotFoundError:
        offered = list(_FIRST_RELEASE)
    for blueprint in sorted(source.glob("*.yaml")):
        if blueprint.name in offered:
            continue
        if not (copy := target / blueprint.name).exists():
            write_utf8_file_atomic(str(copy), blueprint.read_bytes(), mode="wb")
        offered.append(blueprint.name)
        write_utf8_file_atomic(str(record), "\n".join(offered) + "\n")

"""Names that the whole integration shares."""

from enum import StrEnum
from typing import Final

from homeassistant.config_entries import ConfigEntry

DOMAIN: Final = "openhome"
CONF_KIND: Final = "kind"


class EntryKind(StrEnum):
    """What a config entry stands for."""

    CLOCK = "alarm_clock"
    DEVKIT = "devkit"
    LINN = "linn"


def kind_of(entry: ConfigEntry) -> EntryKind:
    """Ours carry their kind; an entry without one is core's."""
    return EntryKind(entry.data.get(CONF_KIND, EntryKind.LINN))

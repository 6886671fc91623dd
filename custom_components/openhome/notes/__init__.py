"""Notebooks in Home Assistant's storage. They need no config entry, and so no working clock."""

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.singleton import singleton
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from .note import Note, searchable
from .notebooks import Notebook, Notebooks

__all__ = ["Note", "Notebook", "Notebooks", "async_get_notebooks", "searchable"]

_NOTEBOOKS: HassKey[Notebooks] = HassKey(f"{DOMAIN}_notebooks")


@callback
@singleton(_NOTEBOOKS)
def async_get_notebooks(hass: HomeAssistant) -> Notebooks:
    """The notebooks of this Home Assistant."""
    return Notebooks(hass)

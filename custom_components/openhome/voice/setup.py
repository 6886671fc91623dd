"""Switch voice on while there is an alarm clock or a DevKit. Linn players share our domain."""

from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry, ConfigEntryChange
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.start import async_at_started

from ..const import DOMAIN, EntryKind, kind_of
from ..devkit import ASK_HANDLER
from .relay import Relay
from .router import Router
from .tongues import async_tongue


@callback
def async_is_wanted(hass: HomeAssistant) -> bool:
    """Also while the clock fails to load: "wake me at 7" must then hear why."""
    entries = hass.config_entries.async_entries(DOMAIN, False, False)
    return any(kind_of(entry) is not EntryKind.LINN for entry in entries)


@callback
def _load_ahead(hass: HomeAssistant) -> None:
    """Spare the first sentence the wait, without slowing Home Assistant's start."""
    loading = async_tongue(hass, hass.config.language)
    hass.async_create_background_task(loading, f"{DOMAIN} language")


@callback
def async_setup(hass: HomeAssistant) -> None:
    """Follow the config entries; each changes its state as it is set up."""
    router: Router | None = None

    # The dispatcher logs what this raises, so a change in Assist cannot stop the alarms.
    @callback
    def follow(_: ConfigEntryChange, entry: ConfigEntry) -> None:
        nonlocal router
        if entry.domain != DOMAIN:
            return
        wanted = async_is_wanted(hass)
        if wanted and router is None:
            router = Router(hass)
            hass.data[ASK_HANDLER] = Relay(hass, router).async_ask
            async_at_started(hass, _load_ahead)
        if router:
            router.async_set_active(active=wanted)

    async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, follow)

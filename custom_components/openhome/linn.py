"""Hands Linn players back to core, whose integration of the same name this one replaces."""

from pathlib import Path
from types import ModuleType
from typing import Any

import probatio
from homeassistant import components
from homeassistant.components.media_player.const import MediaPlayerEntityFeature
from homeassistant.config_entries import ConfigEntry, ConfigFlow, ConfigFlowResult
from homeassistant.const import CONF_HOST, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ConfigEntryNotReady
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.importlib import async_import_module
from homeassistant.helpers.service import async_register_platform_entity_service
from homeassistant.helpers.service_info.ssdp import (
    ATTR_UPNP_FRIENDLY_NAME,
    ATTR_UPNP_UDN,
    SsdpServiceInfo,
)
from homeassistant.requirements import RequirementsNotFound, async_process_requirements
from homeassistant.util.json import load_json_object

from .const import DOMAIN

_CORE = f"{components.__name__}.{DOMAIN}"
_MANIFEST = Path(components.__file__).parent / DOMAIN / "manifest.json"


async def _async_core(hass: HomeAssistant) -> ModuleType:
    """Core's integration. Only a house with a Linn player installs its library."""
    manifest: dict[str, Any] = await hass.async_add_executor_job(load_json_object, _MANIFEST)
    try:
        await async_process_requirements(hass, DOMAIN, manifest["requirements"])
    except RequirementsNotFound as error:
        raise ConfigEntryNotReady(
            translation_domain=DOMAIN, translation_key="linn_library"
        ) from error
    return await async_import_module(hass, _CORE)


# From 2026.12 core's two functions return None for success.
async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Set up a Linn player."""
    core = await _async_core(hass)
    return await core.async_setup_entry(hass, entry) is not False


async def async_unload_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Unload a Linn player."""
    core = await async_import_module(hass, _CORE)
    return await core.async_unload_entry(hass, entry) is not False


async def async_setup_platform(
    hass: HomeAssistant,
    entry: ConfigEntry,
    platform: Platform,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Let core make a Linn player's entities."""
    module = await async_import_module(hass, f"{_CORE}.{platform}")
    await module.async_setup_entry(hass, entry, async_add_entities)


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register `invoke_pin`. Core's own registration cannot be imported without its library."""
    async_register_platform_entity_service(
        hass,
        DOMAIN,
        "invoke_pin",
        entity_domain=Platform.MEDIA_PLAYER,
        schema={probatio.Required("pin"): cv.positive_int},
        func="async_invoke_pin",
        # Every Linn player has sources and no DevKit has, so a call on a room passes DevKits by.
        required_features=[MediaPlayerEntityFeature.SELECT_SOURCE],
    )


class LinnSteps(ConfigFlow):
    """Discovery of a Linn player. Importing core's flow would register it in place of ours."""

    _location: str

    async def async_step_ssdp(self, discovery_info: SsdpServiceInfo) -> ConfigFlowResult:
        udn = next(iter(cv.ensure_list(discovery_info.upnp.get(ATTR_UPNP_UDN))), None)
        if not udn or not discovery_info.ssdp_location:
            return self.async_abort(reason="incomplete_discovery")
        self._location = discovery_info.ssdp_location
        await self.async_set_unique_id(udn)
        self._abort_if_unique_id_configured({CONF_HOST: self._location})
        name = discovery_info.upnp.get(ATTR_UPNP_FRIENDLY_NAME) or "Linn"
        self.context["title_placeholders"] = {"name": name}
        return await self.async_step_confirm()

    async def async_step_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        player = self.context["title_placeholders"]
        if user_input is None:
            self._set_confirm_only()
            return self.async_show_form(step_id="confirm", description_placeholders=player)
        return self.async_create_entry(title=player["name"], data={CONF_HOST: self._location})

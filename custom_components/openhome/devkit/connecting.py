"""Opens a connection to a bridge in the name of this run of Home Assistant."""

from contextlib import AbstractAsyncContextManager
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.ulid import ulid_now

from ..const import DOMAIN
from ..timekeeper import async_get_timekeeper
from . import client

# It is not stored: a copy of Home Assistant would have the same.
_INSTANCE: HassKey[str] = HassKey(f"{DOMAIN}_instance")


@callback
def async_time_fields(hass: HomeAssistant, bridge_id: str | None) -> dict[str, Any]:
    """The time as a bridge is told it."""
    timekeeper = async_get_timekeeper(hass)
    return {"time": timekeeper.now(), "insist": timekeeper.overrules(bridge_id or "")}


@callback
def async_connect(
    hass: HomeAssistant, endpoint: client.Endpoint, bridge_id: str | None = None
) -> AbstractAsyncContextManager[client.Connection]:
    """A greeted connection, or LinkError."""
    instance = hass.data.setdefault(_INSTANCE, ulid_now())
    return client.connect(
        async_get_clientsession(hass),
        endpoint,
        instance,
        lambda: async_time_fields(hass, bridge_id),
    )

"""The action `get_stats`."""

import probatio
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.const import ATTR_DEVICE_ID, Platform
from homeassistant.core import (
    Context,
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers import config_validation as cv

from ..caller import async_get_caller
from ..common.envelope import METRICS, envelope
from ..const import DOMAIN
from ..errors import invalid
from .device import DevKit, async_devkits

_SCHEMA = probatio.Schema(
    {
        probatio.Optional("metric", default="all_stats"): cv.string,
        probatio.Optional(ATTR_DEVICE_ID): cv.string,
    }
)


def _bare(name: str) -> str:
    """Makes one of "Wi-Fi", "wifi" and the vendor's "get_wifi"."""
    return "".join(filter(str.isalnum, name.casefold())).removeprefix("get")


_METRICS = {_bare(metric): metric for metric in METRICS}


def _chosen(hass: HomeAssistant, device_id: str | None) -> DevKit:
    devkits = [devkit for devkit in async_devkits(hass) if device_id in (None, devkit.device_id)]
    if len(devkits) > 1:
        raise invalid("devkit_ambiguous", names=", ".join(devkit.name for devkit in devkits))
    if not devkits:
        raise invalid("devkit_unknown" if device_id else "devkit_none")
    return devkits[0]


async def async_check_may_read(devkit: DevKit, context: Context) -> None:
    """Refuse a user who may not see a DevKit's entities, for which its health stands."""
    health = devkit.entity_id(Platform.BINARY_SENSOR, "health")
    caller = await async_get_caller(devkit.hass, context)
    caller.check(devkit.hass, filter(None, [health]), POLICY_READ)


async def _async_get_stats(call: ServiceCall) -> ServiceResponse:
    if (metric := _METRICS.get(_bare(call.data["metric"]))) is None:
        raise invalid("metric_unknown", metrics=", ".join(METRICS))
    devkit = _chosen(call.hass, call.data.get(ATTR_DEVICE_ID) or None)
    await async_check_may_read(devkit, call.context)
    return envelope(f"get_{metric}", await devkit.async_read(), devkit.thresholds)


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register the action."""
    hass.services.async_register(
        DOMAIN, "get_stats", _async_get_stats, _SCHEMA, SupportsResponse.ONLY
    )

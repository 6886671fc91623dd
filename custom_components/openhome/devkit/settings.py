"""What a DevKit's config entry holds."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, Final

from homeassistant.const import CONF_HOST, CONF_PORT, CONF_SCAN_INTERVAL, CONF_TOKEN

from ..common.health import DEFAULT_THRESHOLDS, Thresholds
from ..common.protocol import Pairing
from ..const import CONF_KIND, EntryKind
from .client import Endpoint

CONF_FINGERPRINT: Final = "fingerprint"
CONF_FULL_ASSIST: Final = "full_assist"
DEFAULT_OPTIONS: Final[dict[str, Any]] = {
    CONF_SCAN_INTERVAL: 30,
    **asdict(DEFAULT_THRESHOLDS),
    CONF_FULL_ASSIST: False,
}


def entry_data(endpoint: Endpoint) -> dict[str, Any]:
    """The data of an entry for that bridge."""
    return {
        CONF_KIND: EntryKind.DEVKIT.value,
        CONF_HOST: endpoint.host,
        CONF_PORT: endpoint.port,
        CONF_TOKEN: endpoint.pairing.token,
        CONF_FINGERPRINT: endpoint.pairing.fingerprint,
    }


def endpoint_of(data: Mapping[str, Any]) -> Endpoint:
    """The reverse of `entry_data`."""
    pairing = Pairing(data[CONF_TOKEN], data[CONF_FINGERPRINT])
    return Endpoint(data[CONF_HOST], data[CONF_PORT], pairing)


def thresholds_of(options: Mapping[str, Any]) -> Thresholds:
    """The user's health thresholds."""
    names = asdict(DEFAULT_THRESHOLDS)
    return Thresholds(**{name: options[name] for name in names if name in options})

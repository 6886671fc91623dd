"""Say a DevKit's readings, in the user's units."""

from typing import Any

from homeassistant.const import UnitOfTemperature

from ...common.envelope import envelope
from ...common.health import issues
from ...common.readings import Readings
from ...devkit import BridgeError, DevKit, async_devkits
from ...devkit.stats import async_check_may_read
from ...text import fold
from ..questions import Need, Question
from ..replies import MOST_LISTED
from ..rooms import async_speakers_at, async_spot
from .request import NotDoneError, Reply, Request

# The first one's name until the user changes it, and also what anyone calls the one beside them.
_ANY_DEVKIT = "devkit"


async def async_get_stats(request: Request) -> Reply:
    """Read the DevKit afresh."""
    devkit, metric = _meant(request), request.slots.get("metric", "all_stats")
    await async_check_may_read(devkit, request.context)
    try:
        readings = await devkit.async_read()
    except BridgeError:
        raise NotDoneError(request.say("devkit_offline", name=devkit.name)) from None
    found = envelope(f"get_{metric}", readings, devkit.thresholds)
    if not found["success"]:
        raise NotDoneError(request.say("no_reading", name=devkit.name))
    key, values = _words(request, metric, found["data"], devkit, readings)
    speech = request.say(key, None, name=devkit.name, **values)
    return Reply(speech, {"device": devkit.name, "metric": metric, "data": found["data"]})


def _meant(request: Request) -> DevKit:
    """The one that was named, else spoken to, else in the room, else the only one."""
    hass, slots = request.hass, request.slots
    if not (devkits := async_devkits(hass)):
        raise NotDoneError(request.say("no_devkit"))
    devkits = [kit for kit in devkits if kit.device_id in slots.get("ids", ())] or devkits
    spot = request.spot
    near = [kit for kit in devkits if kit.device_id == spot.device_id] or [
        kit for kit in devkits if spot.is_near(async_spot(hass, None, kit.device_id))
    ]
    name = slots.get("place") or slots.get("label") or slots.get("device")
    if name and not (near and fold(name) == _ANY_DEVKIT):
        there = async_speakers_at(hass, name) or ()
        named = [kit for kit in devkits if fold(kit.name) == fold(name)]
        if not (devkits := named or [kit for kit in devkits if kit.player_entity_id in there]):
            raise NotDoneError(request.say("unknown_devkit", name=name[:100]))
    devkits = [kit for kit in devkits if kit in near] or devkits
    if len(devkits) > 1:
        names = [kit.name for kit in devkits[:MOST_LISTED]]
        speech = request.say("ask_which", options=request.replies.join(names, "or", len(devkits)))
        ids = tuple(kit.device_id for kit in devkits)
        raise NotDoneError(speech, Question(Need.CHOICE, ids=ids, read_out=len(names)))
    return devkits[0]


def _words(
    request: Request, metric: str, data: dict[str, Any], devkit: DevKit, readings: Readings
) -> tuple[str, dict[str, str]]:
    """The reply's key, and what fills it."""
    say = request.say
    match metric:
        case "cpu":
            return metric, {"percent": _percent(request, data["used_percent"])}
        case "memory":
            return metric, {n: _gigabytes(request, data[f"{n}_gb"]) for n in ("used", "total")}
        case "temperature":
            status = say(f"status_{data['status'].replace(' ', '_')}")
            return metric, {"status": status, "degrees": _degrees(request, data["celsius"])}
        case "uptime":
            return metric, {"span": request.replies.span(data["seconds"])}
        case "wifi":
            return metric, {"state": _wifi(request, readings)}
        case "disk":
            percent = _percent(request, data["used_percent"])
            return metric, {"percent": percent, "free": _gigabytes(request, data["free_gb"])}
        case "health":
            found = [say(f"issue_{issue}") for issue in issues(readings, devkit.thresholds) or ()]
            return (
                ("unhealthy", {"issues": request.replies.join(found)}) if found else ("healthy", {})
            )
    return "snapshot", {"parts": _snapshot(request, data, readings)}


def _snapshot(request: Request, data: dict[str, Any], readings: Readings) -> str:
    say, parts = request.say, []
    if (celsius := data["temperature_celsius"]) is not None:
        parts.append(_degrees(request, celsius))
    if (cpu := data["cpu_used_percent"]) is not None:
        parts.append(say("snapshot_cpu", percent=_percent(request, cpu)))
    if (memory := data["memory_available_gb"]) is not None:
        parts.append(say("snapshot_memory", available=_gigabytes(request, memory)))
    if (disk := data["disk_used_percent"]) is not None:
        parts.append(say("snapshot_disk", percent=_percent(request, disk)))
    return request.replies.join([*parts, _wifi(request, readings)])


def _percent(request: Request, value: float) -> str:
    return request.say("percent", round(value))


def _gigabytes(request: Request, value: float) -> str:
    return request.say("gigabytes", round(value, 1))


def _degrees(request: Request, celsius: float) -> str:
    units = request.hass.config.units
    key = "celsius" if units.temperature_unit == UnitOfTemperature.CELSIUS else "fahrenheit"
    return request.say(key, round(units.temperature(celsius, UnitOfTemperature.CELSIUS)))


def _wifi(request: Request, readings: Readings) -> str:
    if not readings.wifi_connected:
        return request.say("wifi_off")
    return request.say("wifi_named" if readings.wifi_ssid else "wifi_on", ssid=readings.wifi_ssid)

"""Serves the dashboard card, and keeps each open card up to date."""

import asyncio
import math
import zlib
from itertools import islice
from pathlib import Path
from typing import Any

import probatio
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components import websocket_api
from homeassistant.components.http import StaticPathConfig
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.loader import async_get_loaded_integration

from .alarm import Alarm
from .caller import Caller
from .clock import (
    SIGNAL_CHANGED,
    SIGNAL_RISKS,
    AlarmManager,
    ClockState,
    async_loaded_manager,
    describe_alarm,
    describe_rings,
    tone_path,
)
from .common.rings import Phase
from .common.tones import TONES
from .const import DOMAIN
from .timekeeper import async_get_timekeeper

FOLDER = Path(__file__).parent / "www"
ALARMS_A_MESSAGE = 100
_MOST_MISSED = 3


async def async_setup(hass: HomeAssistant) -> None:
    """Offer the subscription and, where there is a frontend, have every page load the card."""
    websocket_api.async_register_command(hass, _subscribe)
    if "frontend" not in hass.config.components:
        return
    from homeassistant.components.frontend import add_extra_js_url

    checksum, languages = await hass.async_add_executor_job(_survey)
    # Browsers keep these files for a month, and a branch can change without a new version.
    path = f"/{DOMAIN}/{async_get_loaded_integration(hass, DOMAIN).version}-{checksum:08x}"
    await hass.http.async_register_static_paths([StaticPathConfig(path, str(FOLDER))])
    add_extra_js_url(hass, f"{path}/openhome-card.js?languages={','.join(languages)}")


def _survey() -> tuple[int, list[str]]:
    files = sorted(FOLDER.rglob("*.*"))
    checksum = zlib.crc32(b"".join(file.read_bytes() for file in files))
    return checksum, [file.stem for file in files if file.suffix == ".json"]


@websocket_api.websocket_command(
    {
        probatio.Required("type"): f"{DOMAIN}/subscribe_alarms",
        probatio.Optional("speakers", default=[]): cv.entity_ids,
    }
)
@callback
def _subscribe(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, message: dict[str, Any]
) -> None:
    if error := _refusal(hass, connection):
        # If it were raised, Home Assistant would leave out its text.
        connection.send_error(
            message["id"],
            websocket_api.ERR_UNAUTHORIZED,
            str(error),
            error.translation_key,
            error.translation_domain,
            error.translation_placeholders,
        )
        return
    connection.send_result(message["id"])
    subscription = _Subscription(hass, connection, message["id"], set(message["speakers"]))
    connection.subscriptions[message["id"]] = subscription.close


def _refusal(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection
) -> Unauthorized | None:
    """Why that user may not see the alarms, if so."""
    try:
        Caller(Context(connection.user.id), connection.user).check_alarms(hass, POLICY_READ)
    except Unauthorized as error:
        return error
    return None


class _Subscription:
    """Sends events with any of `alarms` (new or changed), `removed` (ids) and `summary`.

    The first summary follows the last of the alarms, and comes with the server's time, `now`.
    """

    def __init__(
        self,
        hass: HomeAssistant,
        connection: websocket_api.ActiveConnection,
        message_id: int,
        speakers: set[str],
    ) -> None:
        self._hass, self._connection, self._id = hass, connection, message_id
        self._speakers = speakers
        self._sent: dict[str, dict[str, Any]] = {}
        self._coming: dict[str, float] = {}
        self._summary: dict[str, Any] | None = None
        self._pending: set[str] = set()
        self._turn: asyncio.Handle | None = None
        self._stops = (
            async_dispatcher_connect(hass, SIGNAL_CHANGED, self._note),
            async_dispatcher_connect(hass, SIGNAL_RISKS, callback(lambda: self._note(set()))),
        )
        manager = async_loaded_manager(hass)
        self._note(set(manager.state.alarms if manager else ()))

    @callback
    def close(self) -> None:
        for stop in self._stops:
            stop()
        if self._turn:
            self._turn.cancel()

    @callback
    def _note(self, alarm_ids: set[str]) -> None:
        self._pending |= alarm_ids
        self._turn = self._turn or self._hass.loop.call_soon(self._send)

    def _send(self) -> None:
        """One message a turn of the loop, so that a thousand alarms hold nothing up."""
        self._turn = None
        manager = async_loaded_manager(self._hass)
        # The user may have lost the permission since subscribing.
        if _refusal(self._hass, self._connection):
            manager = None
            self._pending.update(self._sent)
        state = manager.state if manager else None
        event: dict[str, Any] = {}
        for alarm_id in list(islice(self._pending, ALARMS_A_MESSAGE)):
            self._pending.remove(alarm_id)
            if state and (alarm := state.alarms.get(alarm_id)) and self._shows(state, alarm):
                self._coming[alarm_id] = state.next_of(alarm) or math.inf
                if (described := describe_alarm(state, alarm)) != self._sent.get(alarm_id):
                    self._sent[alarm_id] = described
                    event.setdefault("alarms", []).append(described)
            elif self._sent.pop(alarm_id, None):
                del self._coming[alarm_id]
                event.setdefault("removed", []).append(alarm_id)
        if self._pending:
            self._note(set())
        elif (
            summary := self._summarise(manager) if manager else {"loaded": False}
        ) != self._summary:
            self._summary = summary
            event |= {"summary": summary, "now": async_get_timekeeper(self._hass).now()}
        if event:
            self._connection.send_event(self._id, event)

    def _shows(self, state: ClockState, alarm: Alarm) -> bool:
        return not self._speakers or not self._speakers.isdisjoint(state.speakers_of(alarm))

    def _summarise(self, manager: AlarmManager) -> dict[str, Any]:
        state = manager.state
        first = min(self._coming, key=self._coming.__getitem__, default="")
        upcoming = state.alarms.get(first) if first and self._coming[first] < math.inf else None
        at_risk = manager.risks.first(self._sent)
        missed = (
            ring
            for ring in state.history
            if ring.phase is Phase.MISSED and self._shows(state, state.alarm_of(ring))
        )
        return {
            "loaded": True,
            "next": upcoming.id if upcoming else None,
            "risk": at_risk and {"alarm_id": at_risk[0], **at_risk[1]._asdict()},
            "missed": describe_rings(self._hass, state, islice(missed, _MOST_MISSED)),
            "tones": {tone: tone_path(tone, long=False) for tone in TONES},
            "defaults": {
                "speakers": state.default_speakers,
                "tone": state.settings.tone,
                "volume": state.settings.volume,
            },
            "has_holidays": bool(state.settings.holidays),
        }

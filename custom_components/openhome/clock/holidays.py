"""Holidays, read from the calendars that the user picked."""

import asyncio
import datetime as dt
import logging
from typing import Any

from homeassistant.core import callback
from homeassistant.helpers.event import async_track_state_change_event, async_track_time_interval
from homeassistant.util import dt as dt_util

from .engine import Engine, now

_LOGGER = logging.getLogger(__name__)

_DAYS_AHEAD = 60
_READ_EVERY = dt.timedelta(minutes=15)
_READ_WITHIN = 10


class Holidays:
    """A day with an all-day event is a holiday. A calendar that cannot be read has none."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self._hass = engine, engine.hass
        self._reading = asyncio.Lock()

    @callback
    def async_start(self) -> None:
        entry, hass = self._engine.entry, self._hass
        if calendars := self._engine.settings.holidays:
            entry.async_on_unload(async_track_state_change_event(hass, calendars, self._refresh))
            entry.async_on_unload(
                async_track_time_interval(hass, self._refresh, _READ_EVERY, cancel_on_shutdown=True)
            )
        self._refresh()

    @callback
    def _refresh(self, _cause: object = None) -> None:
        self._engine.entry.async_create_background_task(self._hass, self._async_read(), "holidays")

    async def _async_read(self) -> None:
        engine = self._engine
        async with self._reading:
            found = await asyncio.gather(*map(self._async_days, engine.settings.holidays))
            if (days := frozenset[dt.date]().union(*found)) != engine.book.holidays:
                async with engine.editing:
                    engine.async_tick()
                    engine.book.set_holidays(days, now())
                    engine.async_tick(save=True)

    async def _async_days(self, calendar: str) -> set[dt.date]:
        start = dt_util.start_of_local_day()
        window = [start.date() + dt.timedelta(days=offset) for offset in range(_DAYS_AHEAD)]
        data = {"entity_id": calendar, "start_date_time": start, "duration": {"days": _DAYS_AHEAD}}
        try:
            async with asyncio.timeout(_READ_WITHIN):
                response: Any = await self._hass.services.async_call(
                    "calendar", "get_events", data, blocking=True, return_response=True
                )
            # An appointment has a time, and is no reason to sleep through the day.
            spans = [
                (dt.date.fromisoformat(event["start"]), dt.date.fromisoformat(event["end"]))
                for event in response[calendar]["events"]
                if "T" not in event["start"]
            ]
        except Exception as error:  # noqa: BLE001 - any integration's, of any kind
            _LOGGER.info("Alarms ring on the holidays of %s, which failed: %r", calendar, error)
            return set()
        return {day for day in window if any(first <= day < end for first, end in spans)}

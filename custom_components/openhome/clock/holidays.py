"""Holidays, read from the calendars that the user picked."""

import asyncio
import datetime as dt
import logging
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_interval

from ..alarm import Alarm
from ..common.clock_steps import SKEW
from ..localtime import local, midnight
from .house import EntityWatch
from .scheduler import Changes
from .state import CLOCK_CALENDARS

if TYPE_CHECKING:
    from .manager import AlarmManager

_LOGGER = logging.getLogger(__name__)

_DAYS_AHEAD = 120
_READ_EVERY = dt.timedelta(minutes=15)
_READ_WITHIN = 10


class Holidays:
    """A day with an all-day event is a holiday. A calendar that cannot be read has none."""

    def __init__(self, manager: AlarmManager) -> None:
        self._manager, self._hass, self._state = manager, manager.hass, manager.state
        self._reading = asyncio.Lock()
        self._watch = EntityWatch(self._hass, self._refresh)

    @callback
    def async_start(self) -> None:
        """Read the calendars now, when they change, and every so often."""
        on_unload, hass = self._manager.entry.async_on_unload, self._hass
        on_unload(self._watch.async_watch)
        on_unload(self._manager.async_listen(self._follow))
        on_unload(
            async_track_time_interval(hass, self._refresh, _READ_EVERY, cancel_on_shutdown=True)
        )
        self._refresh()

    async def async_learn(self, alarms: Iterable[Alarm]) -> None:
        """Read the calendars now if those alarms name a new one."""
        if any(key not in self._state.holidays for a in alarms for key in a.skip_calendars):
            await self._async_read()

    def _follow(self, changes: Changes) -> None:
        if changes.step and abs(changes.step.seconds) > SKEW:
            self._refresh()

    @callback
    def _refresh(self, _cause: object = None) -> None:
        self._manager.entry.async_create_background_task(self._hass, self._async_read(), "holidays")

    async def _async_read(self) -> None:
        state = self._state
        async with self._reading:
            own = {key for alarm in state.alarms.values() for key in alarm.skip_calendars}
            calendars = [*own.union(state.settings.holidays)]
            self._watch.async_watch(calendars)
            found = await asyncio.gather(*map(self._async_days, calendars))
            days = dict(zip(calendars, found, strict=True))
            holidays = {key: days[key] for key in own}
            if common := frozenset().union(*(days[key] for key in state.settings.holidays)):
                holidays[CLOCK_CALENDARS] = common
            if holidays != state.holidays:
                self._manager.async_set_holidays(holidays)

    async def _async_days(self, calendar: str) -> frozenset[dt.date]:
        zone = self._state.place.zone
        today = local(self._manager.now(), zone).date()
        window = [today + dt.timedelta(days=offset) for offset in range(_DAYS_AHEAD)]
        start = local(midnight(today, zone), zone)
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
            return frozenset()
        return frozenset(day for day in window if any(first <= day < end for first, end in spans))

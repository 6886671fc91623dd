"""The home's wall clock and sun. Pure: instants are Unix times."""

import datetime as dt
import math
from bisect import bisect_left
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from astral import Observer, sun  # type: ignore[import-untyped]

DAY = 24 * 60 * 60
ONE_DAY = dt.timedelta(days=1)
END_OF_DAY = dt.time(23, 59, 59)
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


class Place(NamedTuple):
    """Where the home is, which decides the instant of a time of day."""

    zone: dt.tzinfo
    latitude: float = 0
    longitude: float = 0
    elevation: float = 0


class SunEvent(StrEnum):
    """What the sun does."""

    SUNRISE = "sunrise"
    SUNSET = "sunset"


def local(instant: float, zone: dt.tzinfo) -> dt.datetime:
    """What the wall clock shows at that instant."""
    return dt.datetime.fromtimestamp(instant, zone)


def wall(instant: float, zone: dt.tzinfo) -> dt.datetime:
    """The same, without its zone."""
    return local(instant, zone).replace(tzinfo=None, fold=0)


def instant_of(day: dt.date, time: dt.time, zone: dt.tzinfo) -> float:
    """When the wall clock first shows that time or, where it jumps over it, when it jumps."""
    shown = dt.datetime.combine(day, time, zone).replace(fold=0)
    first, second = shown.timestamp(), shown.replace(fold=1).timestamp()
    if first <= second:
        return first
    seconds = range(math.floor(second), math.ceil(first) + 1)
    offset = local(first, zone).utcoffset()
    return seconds[bisect_left(seconds, True, key=lambda s: local(s, zone).utcoffset() == offset)]


def midnight(day: dt.date, zone: dt.tzinfo) -> float:
    """When that day begins."""
    return instant_of(day, dt.time.min, zone)


def resolve(moment: dt.datetime, zone: dt.tzinfo) -> float:
    """The instant of a moment: its own if it has an offset, else the wall clock's."""
    return moment.timestamp() if moment.tzinfo else instant_of(moment.date(), moment.time(), zone)


def moment_of(instant: float, zone: dt.tzinfo) -> dt.datetime:
    """The reverse of `resolve`: a wall-clock time, or UTC in the second pass of a repeated hour."""
    return local(instant, dt.UTC) if local(instant, zone).fold else wall(instant, zone)


@lru_cache(maxsize=2048)
def sun_instant(event: SunEvent, day: dt.date, place: Place) -> float | None:
    """When the sun rises or sets on that day, to the second; None in a polar day or night."""
    observer = Observer(place.latitude, place.longitude, place.elevation)
    # The library counts days by longitude, which beside the date line are not the zone's.
    noon = instant_of(day, dt.time(12), place.zone)
    solar_day = local(noon + place.longitude * DAY / 360, dt.UTC).date()
    find = sun.sunrise if event is SunEvent.SUNRISE else sun.sunset
    try:
        found: dt.datetime = find(observer, solar_day)
    except ValueError:
        return None
    return math.floor(found.timestamp())

"""Reads single fields as people write them. Each error names the field and the cause."""

import datetime as dt
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import probatio
from dateutil import parser as date_parser
from homeassistant.core import valid_entity_id
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ..common.tones import TONES
from ..errors import invalid
from ..localtime import DAY, END_OF_DAY, WEEKDAYS, SunEvent, moment_of
from ..recurrence import RingId
from ..rrule import RRule, parts_of
from .editing.rings import MAX_EXCEPTIONS
from .editing.timing import MAX_YEARS

MAX_LABEL = 100
MAX_MESSAGE = 500
MAX_SPEAKERS = 50
MAX_MEDIA_ID = 2000
MAX_SPAN_DAYS = 366
MAX_DESCRIPTION = 2000
MAX_CALENDARS = 20
MAX_COUNT = 100_000
MAX_RULE = 500
MIN_INTERVAL = 60

_CLOCK = re.compile(r"(\d{1,2})(?:[:.,h]?(\d\d)(?::(\d\d)(?:\.\d+)?)?|h)?(?:([ap])\.?m?\.?)?")
_DATE_AND_TIME = re.compile(r"(.{5,}?\d),?[T ]+(\d\d?(?::\d\d| ?[AP]\.?M).*)")
_SPAN = re.compile(
    r"(\d+(?:\.\d+)?)(w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)"
)
_UNITS = {"w": 7 * DAY, "d": DAY, "h": 3600, "m": 60, "s": 1}
_DAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY_GROUPS = {"weekday": WEEKDAYS[:5], "weekend": WEEKDAYS[5:], "daily": WEEKDAYS}
_LONGEST_VALUE = 60
# A yearly rule may count from a date of birth.
_EARLIEST_YEAR = 1900
_UNLIKE_DEFAULTS = tuple(map(dt.datetime.fromisoformat, ("2000-01-01", "2004-03-02")))


class RuleText(NamedTuple):
    """What the text of an RRULE says."""

    rule: RRule
    until: dt.datetime | None
    times: int | None


def read_field(name: str, value: Any) -> Any:
    """One field in its own type; None if it is empty."""
    if isinstance(value, str):
        value = value.strip()
    if value is None or value in ("", [], ()):
        return None
    return READERS[name](name, value)


def _short(value: Any) -> str:
    return str(value)[:_LONGEST_VALUE]


def _compact(value: Any) -> str:
    return "".join(_short(value).lower().split())


def _clock(value: Any) -> dt.time | None:
    # YAML reads an unquoted 7:30 as the number 450, and a bare "7" has no half of the day.
    if isinstance(value, str | dt.time) and (match := _CLOCK.fullmatch(text := _compact(value))):
        hour, minute, second = (int(part or 0) for part in match.groups()[:3])
        if half := match[4]:
            hour = hour % 12 + 12 * (half == "p") if 1 <= hour <= 12 else 24
        if hour < 24 and minute < 60 and second < 60 and not (text.isdigit() and len(text) < 3):
            return dt.time(hour, minute, second)
    return None


def _time(name: str, value: Any) -> dt.time | dt.datetime:
    if (found := _moment(value) or _clock(value)) is None:
        raise invalid("bad_time", field=name, value=_short(value))
    return found


def _time_of_day(name: str, value: Any) -> dt.time:
    if isinstance(time := _time(name, value), dt.datetime):
        raise invalid("bad_time", field=name, value=_short(value))
    return time


def _exact_moment(value: Any) -> dt.datetime | None:
    """A date with a time: in UTC if it has an offset, else on the wall clock."""
    text = _short(value).upper()
    if match := _DATE_AND_TIME.fullmatch(text):
        day, time = match.groups()
        day = day if re.match(r"\d{4}-\d", day) else _date("date", day)
        text = f"{day} {_clock(time) if 'M' in time else time}"
    elif not re.match(r"\d{4}-\d\d?-\d\d?[T ]\d|\d{8}T\d", text):
        return None
    try:
        moment = dt_util.parse_datetime(text, raise_on_error=True)
        _not_far(moment.date())
        return moment.astimezone(dt.UTC) if moment.tzinfo else moment
    except ValueError, OverflowError:
        return None


def _moment(value: Any) -> dt.datetime | None:
    """The same on Home Assistant's wall clock, unless that would be ambiguous."""
    if (moment := _exact_moment(value)) and moment.tzinfo:
        moment = moment_of(moment.timestamp(), dt_util.get_default_time_zone())
    return moment and moment.replace(microsecond=0)


def _date(name: str, value: Any) -> dt.date:
    if moment := _moment(value):
        return (dt_util.as_local(moment) if moment.tzinfo else moment).date()
    text = _short(value)
    year_first = bool(re.match(r"\d{4}", text))
    orders = [False] if year_first else [True] if "." in text else [False, True]
    try:
        # Two defaults show up a missing day, month or year; two orders show up 01/02/2027.
        found = [
            {
                date_parser.parse(text, default=default, dayfirst=order, ignoretz=True).date()
                for default in _UNLIKE_DEFAULTS
            }
            for order in orders
        ]
    except ValueError, OverflowError:
        found = []
    if not found or len(found[0]) > 1:
        raise invalid("bad_date", field=name, value=text)
    if found[0] != found[-1]:
        raise invalid("ambiguous_date", field=name, value=text)
    return _not_far(found[0].pop())


def _not_far(day: dt.date) -> dt.date:
    if day.year - dt_util.now().year > MAX_YEARS:
        raise invalid("too_far", limit=MAX_YEARS)
    if day.year < _EARLIEST_YEAR:
        raise invalid("in_the_past", when=day)
    return day


def _until(name: str, value: Any) -> dt.datetime:
    return _moment(value) or dt.datetime.combine(_date(name, value), END_OF_DAY)


def _rings(_name: str, value: Any) -> tuple[RingId, ...]:
    """Days, and dates with a time, which each name one ring of a day."""
    if isinstance(value, str) and re.fullmatch(r"\d{4}-[^,;]+([,;]\s*\d{4}-[^,;]+)+[,;]?", value):
        value = re.split("[,;]", value)
    rows = value if isinstance(value, list | tuple) else [value]
    if len(rows) > MAX_EXCEPTIONS:
        raise invalid("too_many_exceptions", limit=MAX_EXCEPTIONS)
    texts = [text for row in rows if row and (text := _short(row).strip())]
    if not texts:
        raise invalid("bad_date", field="date", value=_short(value))
    return tuple(dict.fromkeys(_exact_moment(text) or _date("date", text) for text in texts))


def _rule(name: str, value: Any) -> RuleText:
    try:
        parts = parts_of(_text(MAX_RULE)(name, value))
        until, count = parts.pop("UNTIL", None), parts.pop("COUNT", None)
        rule = RRule.from_parts(parts)
    except ValueError as error:
        raise invalid("unsupported_rule", rule=_short(error)) from None
    return RuleText(rule, read_field("until", until), read_field("count", count))


def _sun(_name: str, value: Any) -> SunEvent:
    try:
        return SunEvent(_compact(value))
    except ValueError:
        raise invalid("bad_sun", value=_short(value)) from None


def _whole(most: int) -> Callable[[str, Any], int]:
    def read_whole(name: str, value: Any) -> int:
        match = re.fullmatch(r"([0-9]{1,6})(?:\.0)?", _compact(value))
        if not match or not 1 <= int(match[1]) <= most:
            raise invalid("bad_number", field=name, value=_short(value), limit=most)
        return int(match[1])

    return read_whole


def _calendars(_name: str, value: Any) -> tuple[str, ...]:
    if len(calendars := tuple(dict.fromkeys(_words(value)))) > MAX_CALENDARS:
        raise invalid("too_many_calendars", limit=MAX_CALENDARS)
    return calendars


def _entity(_name: str, value: Any) -> str:
    if len(words := _words(value)) != 1 or not valid_entity_id(words[0]):
        raise invalid("unknown_entity", entity=_short(value))
    return words[0]


def _shift(name: str, value: Any) -> float:
    if isinstance(value, str):
        value = value.replace("\N{MINUS SIGN}", "-")
    text = _compact(value)
    unsigned = re.sub("^[+-]", "", text)
    if isinstance(value, str) and (parts := _SPAN.findall(text)) and not _SPAN.sub("", unsigned):
        value = (-1 if text.startswith("-") else 1) * sum(
            float(amount) * _UNITS[unit[0]] for amount, unit in parts
        )
    try:
        seconds: float = cv.time_period(value).total_seconds()
    except probatio.Invalid, ValueError, OverflowError:
        raise invalid("bad_duration", field=name, value=_short(value)) from None
    if abs(seconds) > MAX_SPAN_DAYS * DAY:
        raise invalid("span_too_long", field=name, limit=MAX_SPAN_DAYS)
    return seconds


def _duration(name: str, value: Any) -> float:
    if (seconds := _shift(name, value)) < 0:
        raise invalid("bad_duration", field=name, value=_short(value))
    return seconds


def _every(name: str, value: Any) -> int:
    if (seconds := round(_duration(name, value))) < MIN_INTERVAL:
        raise invalid("repeats_too_often")
    return seconds


def _words(value: Any) -> list[str]:
    rows = value if isinstance(value, list | tuple | set | frozenset) else [value]
    return [word for row in rows if row for word in re.findall(r"[^\s,;]+", str(row).lower())]


def _days(_name: str, value: Any) -> tuple[str, ...]:
    chosen: set[str] = set()
    for word in _words(value):
        stem = word.rstrip(".").removesuffix("s")
        named = [day[:3] for day in _DAY_NAMES if len(stem) > 1 and day.startswith(stem)]
        if not (found := named or _DAY_GROUPS.get(stem)):
            raise invalid("bad_day", value=_short(word))
        chosen.update(found)
    return tuple(day for day in WEEKDAYS if day in chosen)


def _day_of_month(_name: str, value: Any) -> int:
    match = re.fullmatch(r"(\d\d?)(?:\.0?|st|nd|rd|th)?", _compact(value))
    if not match or not 1 <= int(match[1]) <= 31:
        raise invalid("bad_day_of_month", value=_short(value))
    return int(match[1])


def _text(limit: int) -> Callable[[str, Any], str]:
    def read_text(name: str, value: Any) -> str:
        if len(text := str(value)) > limit:
            raise invalid("text_too_long", field=name, limit=limit)
        # A lone surrogate would make the whole store unwritable.
        return text.encode(errors="replace").decode()

    return read_text


def _speakers(_name: str, value: Any) -> tuple[str, ...]:
    if len(speakers := tuple(dict.fromkeys(_words(value)))) > MAX_SPEAKERS:
        raise invalid("too_many_speakers", limit=MAX_SPEAKERS)
    return speakers


def _volume(_name: str, value: Any) -> float:
    match = re.fullmatch(r"(\d*[.,]?\d+)(%?)", _compact(value))
    level = float(match[1].replace(",", ".")) if match else 0
    if match and (match[2] or level > 1):
        level /= 100
    if not 0.05 <= level <= 1:
        raise invalid("bad_volume", value=_short(value))
    return level


def _tone(name: str, value: Any) -> str:
    if isinstance(value, Mapping):
        value = value.get("media_content_id")
    if (tone := _text(MAX_MEDIA_ID)(name, value)).lower() in TONES:
        return tone.lower()
    if not tone.startswith(("media-source://", "http://", "https://", "/")):
        raise invalid("bad_tone", value=_short(tone), tones=", ".join(TONES))
    return tone


def _flag(name: str, value: Any) -> bool:
    try:
        return cv.boolean(value)
    except probatio.Invalid:
        raise invalid("bad_flag", field=name, value=_short(value)) from None


READERS: dict[str, Callable[[str, Any], Any]] = {
    "time": _time,
    "sun": _sun,
    "offset": _shift,
    "end_time": _time_of_day,
    "duration": _duration,
    "shift": _shift,
    "date": _date,
    "days": _days,
    "day_of_month": _day_of_month,
    "every": _every,
    "days_on": _whole(MAX_SPAN_DAYS),
    "days_off": _whole(MAX_SPAN_DAYS),
    "rrule": _rule,
    "until": _until,
    "count": _whole(MAX_COUNT),
    "key": _text(MAX_LABEL),
    "description": _text(MAX_DESCRIPTION),
    "skip_calendars": _calendars,
    "only_if": _entity,
    "label": _text(MAX_LABEL),
    "message": _text(MAX_MESSAGE),
    "speakers": _speakers,
    "volume": _volume,
    "tone": _tone,
    "skip_holidays": _flag,
    "keep": _flag,
    "enabled": _flag,
    "next_only": _flag,
    "rings": _rings,
    "from_date": _date,
    "to_date": _date,
    "on_days": _days,
}

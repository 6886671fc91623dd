"""The little English that the bridge understands without Home Assistant."""

import re

_POLITE = re.compile(r"\b(?:please|ok|okay|hey|now|just|(?:can|could|would) you)\b")
_ALARM = r"(?:(?:the|my|that|this) )?(?:alarms?|timers?|reminders?|ringing)"
_STOP = re.compile(r"(?:stop ?)+(?:it|that)?|dismiss|enough|(?:be )?quiet|i'm (?:up|awake)")
_STOP_ALARM = re.compile(
    rf"(?:stop|dismiss|silence|(?:turn|switch|shut) off) {_ALARM}"
    rf"|(?:(?:turn|switch|shut) )?{_ALARM} off"
)
_SNOOZE = re.compile(rf"snooze(?: it| {_ALARM})?")
_SNOOZE_FOR = re.compile(
    rf"{_SNOOZE.pattern}(?: for)?(?: another)? (.+?)(?: more)? min(?:ute)?s?|(.+) more minutes?"
)
_ONES = "one two three four five six seven eight nine ten"
_NUMBERS = (
    {word: number for number, word in enumerate(_ONES.split(), 1)}
    | {"a": 1, "fifteen": 15, "twenty": 20, "thirty": 30}
    | {str(number): number for number in range(1, 121)}
)
_NEEDS_HOME_ASSISTANT = re.compile(r"\b(?:alarms?|wake|remind\w*|timers?|notes?|remember|snooze)\b")
# The first that matches counts, so that "CPU temperature" is a temperature.
_READINGS = {
    "get_temperature": "temperature|temp|hot|warm|heat|overheating",
    "get_memory": "memory|ram",
    "get_disk": "disk|disc|storage|space|sd card",
    "get_wifi": "wi ?fi|network|ssid|wireless",
    "get_uptime": "uptime|up time|been (?:up|running|on)|booted|last (?:re)?boot",
    "get_cpu": "cpu|processor|load|busy",
    "get_health": "health|healthy|anything wrong|problems?|issues?",
    "get_all_stats": "snapshot|(?:me|us) everything|stats|status|summary",
}


def plain(text: str) -> str:
    """Lower case, with no punctuation or politeness."""
    words = re.sub(r"[^\w']+", " ", text.casefold().replace("’", "'"))
    return " ".join(_POLITE.sub("", words).split())


def is_stop(words: str) -> bool:
    """Whether it only says to stop, and not what."""
    return bool(_STOP.fullmatch(words))


def is_stop_alarm(words: str) -> bool:
    """Whether it only says to stop the alarm."""
    return bool(_STOP_ALARM.fullmatch(words))


def is_snooze(words: str) -> bool:
    """Whether it only says to snooze."""
    return bool(_SNOOZE.fullmatch(words))


def snooze_minutes(words: str) -> int | None:
    """The minutes of a snooze that names them."""
    found = _SNOOZE_FOR.fullmatch(words)
    return _NUMBERS.get(found[1] or found[2]) if found else None


def needs_home_assistant(words: str) -> bool:
    """Whether it is about alarms or notes, even if it also names a reading."""
    return bool(_NEEDS_HOME_ASSISTANT.search(words))


def reading(words: str) -> str | None:
    """The function that answers a question about a reading."""
    matches = (name for name, keys in _READINGS.items() if re.search(rf"\b(?:{keys})\b", words))
    return next(matches, None)

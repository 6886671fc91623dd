"""The intents and their slots. The descriptions are for language models, and so in English."""

from homeassistant.helpers.llm import ToolAnnotations

from ...localtime import SunEvent
from ..parser import METRICS, PARTS, Intent
from .asking import async_get_alarms
from .cancelling import async_cancel_alarm
from .changing import async_change_alarm
from .handler import Spec
from .notes import async_add_note, async_delete_notes, async_get_notes
from .readings import async_get_stats
from .ringing import async_snooze_alarm, async_stop_alarm
from .setting import async_set_alarm
from .skipping import async_skip_alarm
from .slots import (
    COUNT,
    DATE,
    DAYS,
    FLAG,
    IDS,
    RINGS,
    SECONDS,
    TEXT,
    TEXTS,
    TIME,
    TIMES,
    Slot,
    checked,
    field,
    one_of,
)
from .undoing import async_undo

_READS = ToolAnnotations(read_only=True, destructive=False, idempotent=True, open_world=False)
_ADDS = ToolAnnotations(destructive=False, open_world=False)
_TAKES_AWAY = ToolAnnotations(open_world=False)

_CONFIRM = Slot(FLAG, "True only once the user has said yes to this tool's question.")
_CHOICE = {
    "ids": Slot(IDS, "Only the alarms with these ids."),
    "among": Slot(IDS),
    "time": Slot(TIME, "Only alarms that ring at this time, as 24-hour HH:MM."),
    "times": Slot(TIMES),
    "part": Slot(one_of(*PARTS), "Only alarms in this part of the day."),
    "date": Slot(DATE, "Only the rings of this day, as YYYY-MM-DD."),
    "end_date": Slot(DATE, "With `date`: the last day of a range."),
    "days": Slot(DAYS, "Only alarms that repeat on these weekdays."),
    "label": Slot(TEXT, "Only alarms whose name or message has these words."),
    "place": Slot(TEXT, "Only alarms in this room or person's room, or on this speaker."),
    "places": Slot(TEXTS, "The same for several."),
    "here": Slot(FLAG),
    "everywhere": Slot(FLAG, "The whole house. Otherwise a room's speaker takes its own alarms."),
    "placed": Slot(FLAG),
    "kind": Slot(one_of("alarm", "reminder"), "Only alarms, or only reminders."),
    "all": Slot(FLAG, "Every match, rather than one."),
    "next": Slot(FLAG, "Only the next ring."),
    "last": Slot(FLAG, "Only the alarm that was set last."),
}
# What the answer to a question can add, whatever the intent.
_ANSWER = {name: Slot(slot.type) for name, slot in _CHOICE.items()}
_RING = {
    **_ANSWER,
    **{name: _CHOICE[name] for name in ("ids", "label", "place", "all")},
    "ringing": Slot(FLAG),
}
_REPEAT = {
    "sun": Slot(one_of(*map(str, SunEvent)), "Ring with the sun, instead of at `time`."),
    "offset": Slot(field("offset", int), "With `sun`: seconds after it; negative is before."),
    "day_of_month": Slot(field("day_of_month", int), "1 to 31, to repeat monthly."),
    "end_time": Slot(TIME, "With `time` and `every`: repeat each day only up to this HH:MM."),
    "days_on": Slot(field("days_on", int), "A shift cycle from `date`: days in a row that ring."),
    "days_off": Slot(field("days_off", int), "With `days_on`: the days off that follow."),
    "rrule": Slot(
        checked("rrule"),
        "An RFC 5545 rule for any other repeat, such as FREQ=WEEKLY;INTERVAL=2;BYDAY=TU, "
        "FREQ=MONTHLY;BYDAY=-1FR, FREQ=MONTHLY;BYMONTHDAY=1,15 or FREQ=YEARLY.",
    ),
    "until": Slot(field("until"), "The last day of a repeat, as YYYY-MM-DD."),
}
_RINGS = Slot(RINGS, "Only these rings: each a day as YYYY-MM-DD, or YYYY-MM-DD HH:MM for one.")
_ON_DAYS = Slot(DAYS, "Only the rings of these weekdays.")
_NOTEBOOK = {
    "notebook": Slot(TEXT, "Leave out unless the user names a notebook."),
    "private": Slot(FLAG, "The user's own notebook, rather than the household's."),
}
_NOTES = {
    "count": Slot(COUNT, "Only the last so many."),
    "search": Slot(TEXT, "Only notes that hold these words, in any order."),
    **_NOTEBOOK,
}

INTENTS = (
    Spec(
        Intent.SET_ALARM,
        async_set_alarm,
        "Set an alarm or reminder",
        "Sets a wake-up alarm or, with a message, a spoken reminder. Give a time or a duration.",
        _ADDS,
        {
            "time": Slot(field("time"), "24-hour HH:MM, in the home's time zone."),
            "date": Slot(DATE, "YYYY-MM-DD: the day, or a repeat's first. Leave out for the next."),
            "duration": Slot(SECONDS, "Seconds from now, instead of `time`."),
            "days": Slot(DAYS, "Weekdays on which it repeats."),
            "every": Slot(SECONDS, "Seconds between rings, at least 60, to repeat at an interval."),
            **_REPEAT,
            "count": Slot(field("count", int), "End a repeat after so many rings."),
            "label": Slot(TEXT, "A short name."),
            "message": Slot(TEXT, "What a reminder says aloud."),
            "reminder": Slot(FLAG),
            "place": Slot(TEXT, "A room, person or speaker. Leave out unless the user names one."),
            "places": Slot(TEXTS, "The same for several."),
            "here": Slot(FLAG),
            "everywhere": Slot(FLAG, "Ring in every room."),
        },
    ),
    Spec(
        Intent.GET_ALARMS,
        async_get_alarms,
        "Get alarms and reminders",
        "Lists alarms and reminders with their ids, or tells which is next or what was missed.",
        _READS,
        {
            "query": Slot(one_of("list", "count", "next", "time_left", "missed"), "What to tell."),
            **_CHOICE,
        },
    ),
    Spec(
        Intent.CHANGE_ALARM,
        async_change_alarm,
        "Change an alarm or reminder",
        "Moves, renames or switches on an alarm. With `date`, only that day's ring is moved.",
        _TAKES_AWAY,
        {
            **_CHOICE,
            "new_time": Slot(TIME, "The new time, as 24-hour HH:MM."),
            "new_times": Slot(TIMES),
            "new_date": Slot(DATE, "The new day of an alarm that does not repeat."),
            "new_days": Slot(DAYS, "The new weekdays."),
            "new_every": Slot(SECONDS, "The new seconds between rings."),
            "new_duration": Slot(SECONDS, "Ring this many seconds from now instead."),
            **{f"new_{name}": slot for name, slot in _REPEAT.items()},
            "new_place": Slot(TEXT, "The room, person or speaker to move it to."),
            "new_label": Slot(TEXT, "The new name."),
            "shift": Slot(field("shift", int), "Seconds to move it by; negative is earlier."),
            "enabled": Slot(FLAG, "True switches it back on."),
            "next_only": Slot(FLAG, "Move only the next ring of a repeating alarm."),
            "rings": _RINGS,
            "from_date": Slot(DATE, "Change only the rings from this day on."),
            "to_date": Slot(DATE, "Change only the rings up to and including this day."),
            "on_days": _ON_DAYS,
        },
    ),
    Spec(
        Intent.SKIP_ALARM,
        async_skip_alarm,
        "Skip an alarm",
        "Skips an alarm's next ring, or its rings on some days, and keeps the alarm.",
        _TAKES_AWAY,
        {
            **_CHOICE,
            "until": Slot(DATE, "The first day on which it rings again, as YYYY-MM-DD."),
            "on_days": _ON_DAYS,
            "confirm": _CONFIRM,
            "undo": Slot(FLAG, "Take the skips back instead: all, or those that are named."),
            "rings": _RINGS,
            "exception": Slot(TEXT, "With `undo`: the id of one of the alarm's `exceptions`."),
        },
    ),
    Spec(
        Intent.CANCEL_ALARM,
        async_cancel_alarm,
        "Cancel an alarm or reminder",
        "Deletes alarms or switches them off. With `date` or `next`, a repeating alarm only skips "
        "that ring. An alarm that is ringing is only stopped.",
        _TAKES_AWAY,
        {
            **_CHOICE,
            "on_days": _ON_DAYS,
            "next_only": Slot(FLAG, "Of a repeating alarm, only the next ring."),
            "off": Slot(FLAG, "Switch off rather than delete."),
            "doubtful": Slot(FLAG),
            "confirm": _CONFIRM,
            "ringing": Slot(FLAG),
        },
    ),
    Spec(
        Intent.SNOOZE_ALARM,
        async_snooze_alarm,
        "Snooze an alarm",
        "Snoozes the alarm or reminder that is ringing.",
        _ADDS,
        {**_RING, "duration": Slot(SECONDS, "Seconds. Leave out for the usual snooze.")},
    ),
    Spec(
        Intent.STOP_ALARM,
        async_stop_alarm,
        "Stop an alarm",
        "Stops the alarm or reminder that is ringing or snoozed. A repeating one stays set.",
        _TAKES_AWAY,
        {**_RING, "confirm": _CONFIRM},
    ),
    Spec(
        Intent.UNDO,
        async_undo,
        "Undo the last change",
        "Takes back this user's last change to an alarm, reminder or note, within ten minutes.",
        _TAKES_AWAY,
        {},
    ),
    Spec(
        Intent.GET_STATS,
        async_get_stats,
        "Get a DevKit's readings",
        "Reads an OpenHome DevKit's own CPU, memory, temperature, uptime, Wi-Fi, disk or health. "
        "Its temperature is the processor's, not the room's.",
        _READS,
        {
            **_ANSWER,
            "metric": Slot(one_of(*METRICS), "Which reading."),
            "device": Slot(TEXT, "The DevKit's name or room, where there are several."),
        },
    ),
    Spec(
        Intent.ADD_NOTE,
        async_add_note,
        "Add a note",
        "Writes down something that the user wants remembered.",
        _ADDS,
        {"text": Slot(TEXT, "The note, in the user's words."), **_NOTEBOOK},
    ),
    Spec(
        Intent.GET_NOTES,
        async_get_notes,
        "Get notes",
        "Reads or searches the notes, oldest first.",
        _READS,
        _NOTES,
    ),
    Spec(
        Intent.DELETE_NOTES,
        async_delete_notes,
        "Delete notes",
        "Deletes notes.",
        _TAKES_AWAY,
        {
            **_NOTES,
            "ids": Slot(IDS, "Only the notes with these ids."),
            "all": Slot(FLAG, "Every note."),
            "confirm": _CONFIRM,
        },
    ),
)

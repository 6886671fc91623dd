"""What goes into the parser and what comes out.

Slots are flat JSON, so that an LLM can fill them too. A slot that does not apply is absent.
Times are "HH:MM" and dates "YYYY-MM-DD", both on the wall clock of `now`.

A schedule (SET_ALARM):
    time          When it rings. A one-off always has a `date` too.
    date          The day of a one-off, or the day from which a repeat starts.
    duration      Seconds from now, instead of `time`.
    days          Weekdays of a repeat, "mon" to "sun", in that order.
    day_of_month  1 to 31, for a monthly repeat.
    every         Seconds between rings. Without `time` the first is one interval from now.
    until         The last day of a repeat or, as "YYYY-MM-DDTHH:MM:SS", its last moment.
    label         A name, as the user wrote it.
    message       What a reminder says, as the user wrote it.
    reminder      True if the user asked for a reminder, which may lack a message.
    place         A room, speaker or person; `places` for several, and `here` for this one too.
    everywhere    True for every room.

A choice among existing alarms (GET_ALARMS, CHANGE_ALARM, SKIP_ALARM, CANCEL_ALARM, and loosely
STOP_ALARM and SNOOZE_ALARM). With none of these the user said just "my alarm":
    times         It rings at one of these: "my 7 o'clock alarm" gives 07:00 and 19:00.
    part          "morning", "afternoon", "evening" or "night"; see `PARTS`.
    date          It rings on this day or, with `end_date`, from this day to that one.
    days          It repeats on these weekdays: "my weekday alarm".
    label         Words to look for in its label or message.
    on_days       Only the rings of these weekdays.
    place         It rings there; `places`, `here` and `everywhere` as above.
    kind          "alarm" or "reminder", whichever word was used.
    all           True for every match: "all my alarms", or a plain plural.
    next          True for the match that rings soonest.
    last          True for the match that was set last.

Besides the choice:
    GET_ALARMS    `query`: "list", "count", "next", "time_left" or "missed".
    CHANGE_ALARM  Any of `new_time`, `new_date`, `new_days`, `new_every`, `new_label`,
                  `new_duration` (seconds from now),
                 `shift` (seconds; negative is earlier) and `enabled` (True, for "turn
                  my alarm back on") and `new_place`; `next_only` for "just this once" and
                  `from_date` for "starting Monday". Where the half of the day
                  was not said, `new_times` holds both readings instead of `new_time`: take the one
                  nearer to the alarm's present time.
    SKIP_ALARM    `until`: the first day on which it rings again. `undo`: True to take a skip back.
                  `date` and `end_date` are the days to skip.
    CANCEL_ALARM  `off`: True for "turn off" and "disable", which stop a ring if there is one and
                  otherwise switch off rather than delete. With a `date`, the user means only that
                  day of a repeating alarm, and with `next_only` its next ring. `doubtful` where
                  some words were not understood.
    SNOOZE_ALARM  `duration` in seconds.
    STOP_ALARM    `all` for every ring, whatever its room.

Readings and notes:
    GET_STATS     `metric`, one of `METRICS`; `device`, one of `Context.devkits`.
    ADD_NOTE      `text`, exactly as written; `private`.
    GET_NOTES     `count` (the last so many), `search`, `private`; none of the first two for all.
    DELETE_NOTES  `count`, `search` or `all`; `private`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

MAX_LENGTH = 500
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
METRICS = ("cpu", "memory", "temperature", "uptime", "wifi", "disk", "health", "all_stats")
# The hours that each part of the day covers, when it picks out existing alarms.
PARTS = {
    "morning": tuple(range(12)),
    "afternoon": tuple(range(12, 18)),
    "evening": tuple(range(17, 24)),
    "night": (*range(17, 24), *range(5)),
}

type Slots = dict[str, Any]


class Intent(StrEnum):
    """The intents, by their names in Home Assistant."""

    SET_ALARM = "OpenHomeSetAlarm"
    GET_ALARMS = "OpenHomeGetAlarms"
    CHANGE_ALARM = "OpenHomeChangeAlarm"
    SKIP_ALARM = "OpenHomeSkipAlarm"
    CANCEL_ALARM = "OpenHomeCancelAlarm"
    SNOOZE_ALARM = "OpenHomeSnoozeAlarm"
    STOP_ALARM = "OpenHomeStopAlarm"
    UNDO = "OpenHomeUndo"
    GET_STATS = "OpenHomeGetStats"
    ADD_NOTE = "OpenHomeAddNote"
    GET_NOTES = "OpenHomeGetNotes"
    DELETE_NOTES = "OpenHomeDeleteNotes"


class Problem(StrEnum):
    """Why a command must not be carried out. The handler asks, and changes nothing."""

    NO_TIME = "no_time"  # Also a change that does not say to what.
    UNCLEAR_TIME = "unclear_time"  # Garbled, contradictory, or with a number left unexplained.
    OTHER_ZONE = "other_zone"  # "6 am New York time".
    SEVERAL_TIMES = "several_times"  # "7 and 7:30": ask for one at a time.
    PAST = "past"
    NEGATED = "negated"  # "Don't set an alarm for 7", "don't delete my alarm".
    UNSUPPORTED_REPEAT = "unsupported_repeat"  # "Twice a day", "every year".
    LEFT_OVER = "left_over"  # The slot `words` holds what no other slot accounts for.
    NO_TEXT = "no_text"  # "Take a note", and no more.


@dataclass(frozen=True, slots=True)
class Context:
    """What the parser must know about the house."""

    ringing: bool = False
    """An alarm rings for this speaker, so bare "stop", "five more minutes" and "I'm up" count."""
    direct: bool = False
    """The sentence came through a DevKit's `ask`, so bare questions about readings count."""
    security_panel: bool = False
    """The house has one, so "set the alarm" with no time is not ours."""
    devkits: Sequence[str] = ()
    """The user's names for the DevKits."""
    places: Sequence[str] = ()
    """Names of areas and speakers."""
    labels: Sequence[str] = ()
    """Labels of existing alarms."""
    devices: Sequence[str] = ()
    """Names of other things in the house. A sentence that names "Alarm clock lamp" is not ours.

    Only names that hold one of the language's keywords matter, so pass just those.
    """
    can_undo: Callable[[], bool] = bool
    """Whether the speaker has a change to take back."""
    usual_days: Callable[[], Sequence[str]] = tuple
    """The weekdays of the room's wake-up alarm, if it has just one that repeats."""


@dataclass(frozen=True, slots=True)
class Command:
    """A sentence that is ours. With a `problem`, the slots hold only what was understood."""

    intent: Intent
    slots: Slots = field(default_factory=dict)
    problem: Problem | None = None
    heard: object = field(default=None, compare=False, repr=False)
    """What `parse_answer` needs to complete this command; opaque to callers."""


@dataclass(frozen=True, slots=True)
class Topic:
    """The request before, which "it", "no, ..." and "and another" refer to."""

    command: Command
    changed: bool
    alarm_id: str | None = None
    """The alarm that it was about, if just one."""
    repeats: bool = False


@dataclass(frozen=True, slots=True)
class Answer:
    """A reply to one of our questions. Exactly one field is set."""

    command: Command | None = None
    """The pending command with the answer worked in. It may have a problem again."""
    confirmed: bool | None = None
    """True for "yes"; False for "no" and "never mind"."""
    index: int | None = None
    """A position in the list that was read out: 0 for "the first one", -1 for "the last one"."""
    choice: Slots | None = None
    """Slots that choose among alarms: `times` for "the 7 o'clock one", `all` for "both"."""

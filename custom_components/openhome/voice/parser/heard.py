"""What was heard of a request, kept so that an answer or a follow-up can complete it."""

from dataclasses import dataclass
from datetime import datetime

from .choice import change_to
from .command import Command, Intent, Problem, Slots
from .schedule import schedule
from .when import When


@dataclass(frozen=True, slots=True)
class Heard:
    """What an answer is worked into."""

    when: When
    kept: Slots
    """The slots that do not depend on the time."""
    waking: bool = False
    sign: int = 0


def set_command(heard: Heard, now: datetime) -> Command:
    """Return the command for a new alarm."""
    slots, problem = schedule(
        heard.when, now, waking=heard.waking, reminder="reminder" in heard.kept
    )
    return Command(Intent.SET_ALARM, slots | heard.kept, problem, heard)


def change_command(heard: Heard, now: datetime) -> Command:
    """Return the command for a change."""
    slots, problem = change_to(heard.when, now, sign=heard.sign)
    if problem is Problem.NO_TIME and heard.kept.keys() & {"enabled", "new_label", "new_place"}:
        problem = None
    return Command(Intent.CHANGE_ALARM, heard.kept | slots, problem, heard)

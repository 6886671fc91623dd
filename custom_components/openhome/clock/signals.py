"""What the clock tells entities, triggers and the card. Listeners outlive a reload."""

from enum import StrEnum
from typing import NamedTuple

from homeassistant.util.signal_type import SignalType

from ..alarm import Alarm
from ..const import DOMAIN


class EventType(StrEnum):
    """What can happen to a ring."""

    RINGING = "ringing"
    SNOOZED = "snoozed"
    DISMISSED = "dismissed"
    MISSED = "missed"
    SKIPPED = "skipped"


class AlarmEvent(NamedTuple):
    """One such happening. `due` is the ring's Unix time, None where several were skipped."""

    type: EventType
    alarm: Alarm
    speakers: tuple[str, ...]
    due: float | None


SIGNAL_EVENT: SignalType[AlarmEvent] = SignalType(f"{DOMAIN}_alarm_event")
SIGNAL_CHANGED: SignalType[set[str]] = SignalType(f"{DOMAIN}_alarms_changed")
"""The ids of the alarms that changed or went; the clock is loaded or unloaded with all of them."""
SIGNAL_RISKS: SignalType[()] = SignalType(f"{DOMAIN}_risks_changed")

"""The alarm clock. Code outside this package uses only what is named here.

`AlarmManager` owns the state and carries out typed requests; `ClockState` answers questions.
"""

from .alarm_devices import KeptAlarmEntity, async_setup_kept
from .describe import describe_alarm, describe_event, describe_exception, describe_rings, moment
from .diagnostics import async_get_diagnostics
from .editing.changes import AlarmFields, Details
from .editing.requests import (
    CancelAlarm,
    FromRing,
    NextRing,
    RemoveException,
    Request,
    RestoreRings,
    Scope,
    SetAlarm,
    SkipRings,
    UpdateAlarm,
)
from .editing.rings import rings_named
from .editing.timing import Now
from .entities import ClockEntity, FollowingEntity, binary_sensors, buttons, sensors
from .fields import async_read_fields
from .filters import AlarmFilter, filter_schema
from .house import async_is_off
from .manager import LOOK_EVERY, AlarmManager, ClockConfigEntry, Outcome
from .options import ClockOptionsFlow
from .ringing.tone_files import ToneView, tone_path
from .risk import Reason
from .services import async_setup_services
from .setup import (
    UNREADABLE_ISSUE,
    async_get_manager,
    async_loaded_manager,
    async_remove_entry,
    async_setup_entry,
    async_unload_entry,
)
from .signals import SIGNAL_CHANGED, SIGNAL_EVENT, SIGNAL_RISKS, AlarmEvent, EventType
from .speakers import SPEAKER_DOMAINS, async_speaker_name
from .state import ClockState, Status
from .storage import alarm_store
from .texts import async_title
from .values import MAX_LABEL, read_field

__all__ = [
    "LOOK_EVERY",
    "MAX_LABEL",
    "SIGNAL_CHANGED",
    "SIGNAL_EVENT",
    "SIGNAL_RISKS",
    "SPEAKER_DOMAINS",
    "UNREADABLE_ISSUE",
    "AlarmEvent",
    "AlarmFields",
    "AlarmFilter",
    "AlarmManager",
    "CancelAlarm",
    "ClockConfigEntry",
    "ClockEntity",
    "ClockOptionsFlow",
    "ClockState",
    "Details",
    "EventType",
    "FollowingEntity",
    "FromRing",
    "KeptAlarmEntity",
    "NextRing",
    "Now",
    "Outcome",
    "Reason",
    "RemoveException",
    "Request",
    "RestoreRings",
    "Scope",
    "SetAlarm",
    "SkipRings",
    "Status",
    "ToneView",
    "UpdateAlarm",
    "alarm_store",
    "async_get_diagnostics",
    "async_get_manager",
    "async_is_off",
    "async_loaded_manager",
    "async_read_fields",
    "async_remove_entry",
    "async_setup_entry",
    "async_setup_kept",
    "async_setup_services",
    "async_speaker_name",
    "async_title",
    "async_unload_entry",
    "binary_sensors",
    "buttons",
    "describe_alarm",
    "describe_event",
    "describe_exception",
    "describe_rings",
    "filter_schema",
    "moment",
    "read_field",
    "rings_named",
    "sensors",
    "tone_path",
]

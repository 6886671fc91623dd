"""The alarms as a transaction would leave them, before anything is saved."""

from collections.abc import Iterator

from ...alarm import Alarm, Occurrence
from ...alarm_exceptions import AlarmException
from ...errors import invalid
from ...text import fold
from ..state import ClockState
from .rings import tidied
from .timing import Now

MAX_ALARMS = 1000


class Draft:
    """Requests write to it in turn, and each sees what the earlier ones wrote."""

    def __init__(self, state: ClockState) -> None:
        self.state = state
        self.now = Now(state.now, state.place)
        self.put: dict[str, Alarm] = {}
        self.cancelled: dict[str, Alarm] = {}
        self.dropped: list[AlarmException] = []
        """The exceptions to come that no longer fitted their alarm."""
        self.skipped: set[str] = set()
        """The alarms that have had rings skipped."""
        self.ringing_on: set[str] = set()
        """The alarms whose ring under way is to outlast their new time."""

    def __iter__(self) -> Iterator[Alarm]:
        alarms = self.state.alarms | self.put
        return (alarm for key, alarm in alarms.items() if key not in self.cancelled)

    def find(self, alarm_id: str) -> Alarm | None:
        if alarm_id in self.cancelled:
            return None
        alarm = self.put.get(alarm_id) or self.state.alarms.get(alarm_id)
        return alarm and alarm.as_of(self.now.today)

    def get(self, alarm_id: str) -> Alarm:
        if (alarm := self.find(alarm_id)) is None:
            raise invalid("unknown_alarm", alarm_id=alarm_id[:100])
        return alarm

    def with_key(self, key: str) -> Alarm | None:
        key = fold(key)
        return next((alarm for alarm in self if alarm.folded_key == key), None)

    def save(self, alarm: Alarm) -> None:
        old = self.find(alarm.id)
        other = alarm.key and (old and old.key) != alarm.key and self.with_key(alarm.key)
        if other and other.id != alarm.id:
            raise invalid("key_in_use", key=alarm.key)
        self.cancelled.pop(alarm.id, None)
        self.put[alarm.id] = tidied(alarm, self.now)

    def cancel(self, alarm_id: str) -> None:
        alarm = self.get(alarm_id)
        self.put.pop(alarm_id, None)
        if alarm_id in self.state.alarms:
            self.cancelled[alarm_id] = alarm

    def next_ring(self, alarm: Alarm) -> Occurrence:
        """The next ring of that version of an alarm, snoozes aside."""
        if ring := next(self.state.occurrences(alarm, self.now.instant), None):
            return ring
        raise invalid("no_next_ring")

    def entities_named(self) -> Iterator[str]:
        """The conditions and calendars that the draft adds to alarms."""
        for alarm in self.put.values():
            old = self.state.alarms.get(alarm.id)
            known = {old.only_if, *old.skip_calendars} if old else set()
            yield from filter(None, {alarm.only_if, *alarm.skip_calendars} - known)

    def check_limit(self) -> None:
        added = len(self.put.keys() - self.state.alarms.keys()) - len(self.cancelled)
        if added > 0 and len(self.state.alarms) + added > MAX_ALARMS:
            raise invalid("too_many_alarms", limit=MAX_ALARMS)

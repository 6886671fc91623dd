"""The action `import_alarms`: what `get_alarms` gave, or the vendor's alarms.json.

A bad row spoils no other.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ...alarm import Alarm
from ...caller import Caller
from ...errors import invalid
from ..describe import async_describe_alarms
from ..editing.requests import AddAlarms
from ..editing.timing import Now
from ..manager import AlarmManager
from .documents import parse_document
from .own import own_alarm
from .vendor import vendor_alarm

MAX_ROWS = 10_000
_VENDOR_FIELDS = {"target_iso", "human_time", "created_at_epoch", "source_text", "timezone"}
_OWN_FIELDS = {"time", "sun", "start", "duration", "every"}


class _Row(NamedTuple):
    """A row of the file, and its alarm or the reason why it has none."""

    number: int
    id: str | None
    result: Alarm | str


async def async_import(manager: AlarmManager, caller: Caller, source: Any) -> dict[str, Any]:
    """Add what is still to ring, and say why each other row was passed over."""
    now = Now(manager.now(), manager.state.place)
    rows = await manager.hass.async_add_executor_job(_read, source, now)
    alarms = tuple(row.result for row in rows if isinstance(row.result, Alarm))
    outcome = await manager.async_apply(caller, AddAlarms(alarms))
    new = {alarm.id for alarm in outcome.alarms}
    passed_over = []
    for number, name, result in rows:
        if isinstance(result, Alarm) and result.id in new:
            new.remove(result.id)
        else:
            reason = "duplicate" if isinstance(result, Alarm) else result
            passed_over.append({"row": number, "id": name, "reason": reason})
    return {
        "added": await async_describe_alarms(manager.state, outcome.alarms),
        "passed_over": passed_over,
        "offline": outcome.offline,
    }


def _read(source: Any, now: Now) -> list[_Row]:
    if isinstance(source, str):
        source = parse_document(source)
    if isinstance(source, Mapping):
        whole = _by_name(source)
        one_row = whole.keys() & {"target_iso", *_OWN_FIELDS}
        source = (
            [source] if one_row else [whole["alarm"]] if "alarm" in whole else whole.get("alarms")
        )
    if not isinstance(source, list):
        raise invalid("import_not_a_list")
    if len(source) > MAX_ROWS:
        raise invalid("import_too_many_rows", limit=MAX_ROWS)
    rows = []
    for number, row in enumerate(source, 1):
        if not isinstance(row, Mapping):
            rows += [_Row(number, None, "not_an_alarm")] * bool(row)
        elif values := _by_name(row):
            ours = values.keys() & _OWN_FIELDS and not values.keys() & _VENDOR_FIELDS
            result = (own_alarm if ours else vendor_alarm)(values, now)
            rows.append(_Row(number, str(values["id"])[:100] if "id" in values else None, result))
    return rows


def _by_name(row: Mapping[Any, Any]) -> dict[str, Any]:
    """The values that are not empty, under names in any letter case."""
    values = {name: v.strip() if isinstance(v, str) else v for name, v in row.items()}
    return {str(name).strip().lower(): v for name, v in values.items() if v not in (None, "")}

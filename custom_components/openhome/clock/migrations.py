"""The steps that bring an older alarm store up to date. Each raises ValueError on damage."""

import datetime as dt
from typing import Any

from homeassistant.util.ulid import ulid_now

from ..common.fields import checked, field, items, optional
from ..common.plans import Run

_TIMING = ("time", "date", "floating", "at", "duration", "days", "day_of_month", "every", "until")
_EXCEPTIONS = ("skipped_days", "skipped_to", "resumes", "moved")
_MOST_SKIPS = 400


def from_version_1(data: dict[str, Any]) -> dict[str, Any]:
    """Version 2 has a kind for each repeat, a list of exceptions, and generations."""
    revision = {"owner": ulid_now().lower(), "number": 1}
    marks = field(data, "after", dict)
    after = {key: field(marks, key, float) for key in marks}
    alarms = [
        {name: value for name, value in old.items() if name not in _TIMING + _EXCEPTIONS}
        | {
            "recurrence": {"kind": _kind(old)} | {n: old[n] for n in _TIMING if n in old},
            "exceptions": _exceptions(old, after.get(field(old, "id", str), 0)),
            "revision": revision,
        }
        for old in items(data, "alarms", dict)
    ]
    return data | {
        "place": {"zone": field(data, "zone", str)},
        "alarms": alarms,
        "steps": {"seen": max(after.values(), default=None)},
        "lineage": {revision["owner"]: revision["number"]},
        "holidays": {"": items(data, "holidays", str)},
        "ended": {},
        "rung": {},
        "adopted": {},
    }


def _kind(old: dict[str, Any]) -> str:
    if "at" in old:
        return "interval" if "every" in old else "countdown"
    kinds = {"days": "weekly", "day_of_month": "day_of_month", "every": "daily"}
    return next((kind for name, kind in kinds.items() if name in old), "once")


def _exceptions(old: dict[str, Any], after: float) -> list[dict[str, Any]]:
    skipped = items(old, "skipped_days", str)
    if (last := optional(old, "skipped_to", float)) and "at" in old:
        # It stood for every ring up to that instant.
        every = max(optional(old, "every", int) or 0, 0)
        series = Run(field(old, "at", float), every or 1, 2**40 if every else 1)
        indexes = range(series.passed(after), series.passed(last + 0.0005))[-_MOST_SKIPS:]
        instants = (round(series.instant(index), 3) for index in indexes)
        skipped += [dt.datetime.fromtimestamp(at, dt.UTC).isoformat() for at in instants]
    exceptions = [{"type": "skipped", "ring": ring} for ring in skipped]
    if resumes := optional(old, "resumes", str):
        last_day = dt.date.fromisoformat(resumes) - dt.timedelta(days=1)
        exceptions.append({"type": "paused", "to_date": last_day.isoformat()})
    for day, to in (optional(old, "moved", dict) or {}).items():
        exceptions.append({"type": "moved", "ring": day, "to": checked(to, "moved", str)})
    return exceptions

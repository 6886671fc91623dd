"""The clock's state and its alarms as they are stored."""

import datetime as dt
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import json_bytes, json_fragment

from ..alarm import Alarm
from ..alarm_exceptions import exception_from_record, ring_id_from_text
from ..common.clock_steps import ClockSteps
from ..common.fields import MalformedError, checked, field, items, optional
from ..common.plans import Plan
from ..common.protocol import Generation
from ..common.ring_queue import RingQueue
from ..common.rings import Ring
from ..const import DOMAIN
from ..localtime import Place
from ..recurrence import recurrence_from_record
from ..store import DurableStore
from .migrations import from_version_1
from .settings import Settings
from .state import ClockState, Ended, Rung, Volume


class Revision(NamedTuple):
    """One version of an alarm."""

    alarm: Alarm
    generation: Generation
    record: bytes

    @classmethod
    def of(cls, alarm: Alarm, generation: Generation) -> Revision:
        record = alarm_to_record(alarm) | {"revision": generation._asdict()}
        return cls(alarm, generation, json_bytes(record))

    @classmethod
    def from_record(cls, record: object) -> Revision:
        """Raises ValueError on damage."""
        generation = Generation.from_json(field(record, "revision", dict))
        return cls(alarm_from_record(record), generation, json_bytes(record))


class Commit(NamedTuple):
    """What one transaction changes. It is saved before it is applied."""

    put: Mapping[str, tuple[Revision, float]] = {}
    """Each alarm, and the instant after which it rings."""
    cancelled: Collection[Revision] = ()
    rings: Collection[Ring] = ()
    """Those that it ends, or takes over."""
    lineage: Mapping[str, float] | None = None
    adopted: Mapping[str, Generation] = {}


def alarm_store(hass: HomeAssistant) -> DurableStore:
    """Where the alarms are kept."""
    return DurableStore(hass, f"{DOMAIN}.alarms", [from_version_1])


def alarm_to_record(alarm: Alarm) -> dict[str, Any]:
    """An alarm as JSON, without its empty fields."""
    record = {
        "id": alarm.id,
        "recurrence": alarm.recurrence.record(),
        "exceptions": [exception.record() for exception in alarm.exceptions],
        "key": alarm.key,
        "label": alarm.label,
        "message": alarm.message,
        "description": alarm.description,
        "speakers": list(alarm.speakers),
        "volume": alarm.volume,
        "tone": alarm.tone,
        "skip_holidays": alarm.skip_holidays,
        "skip_calendars": list(alarm.skip_calendars),
        "only_if": alarm.only_if,
        "keep": alarm.keep,
        "disabled": not alarm.enabled,
    }
    return {name: value for name, value in record.items() if value}


def alarm_from_record(record: object) -> Alarm:
    """The reverse. Raises ValueError on damage."""
    return Alarm(
        id=field(record, "id", str),
        recurrence=recurrence_from_record(field(record, "recurrence", dict)),
        exceptions=tuple(map(exception_from_record, items(record, "exceptions", dict))),
        key=optional(record, "key", str),
        label=optional(record, "label", str) or "",
        message=optional(record, "message", str),
        description=optional(record, "description", str),
        speakers=tuple(items(record, "speakers", str)),
        volume=optional(record, "volume", float),
        tone=optional(record, "tone", str),
        skip_holidays=bool(optional(record, "skip_holidays", bool)),
        skip_calendars=tuple(items(record, "skip_calendars", str)),
        only_if=optional(record, "only_if", str),
        keep=bool(optional(record, "keep", bool)),
        enabled=not optional(record, "disabled", bool),
    )


def state_to_record(state: ClockState, commit: Commit) -> dict[str, Any]:
    """The state as it will be once that commit is applied. Nothing in it changes afterwards."""
    records = state.records | {key: new.record for key, (new, _) in commit.put.items()}
    after = {key: plan.after for key, plan in state.queue.plans.items()}
    after.update((key, instant) for key, (_, instant) in commit.put.items())
    for revision in commit.cancelled:
        records[revision.alarm.id] = revision.record
        after.pop(revision.alarm.id, None)
    touched = commit.put.keys() | {revision.alarm.id for revision in commit.cancelled}
    rings = state.queue.rings | {ring.id: ring for ring in commit.rings}
    return {
        "place": _place_to_record(state.place),
        "former_place": state.former_place and _place_to_record(state.former_place),
        "alarms": json_fragment(b"[%b]" % b",".join(records.values())),
        "after": after,
        "ended": _named({key: at for key, at in state.ended.items() if key not in touched}),
        "rung": {
            key: {"due": rung.due, "ring": rung.ring.isoformat()}
            for key, rung in state.rung.items()
            if key not in commit.put or keeps_rings(state, commit.put[key][0].alarm)
        },
        "rings": [ring.to_json() for ring in rings.values()],
        "steps": state.queue.steps.to_json(),
        "lineage": dict(commit.lineage or state.lineage),
        "adopted": _named({**state.adopted, **commit.adopted}),
        "cancelled": state.cancelled | {r.alarm.id: r.generation.number for r in commit.cancelled},
        "holidays": {key: sorted(map(str, days)) for key, days in state.holidays.items()},
        "widened": sorted(state.widened),
        "volumes": _named(state.volumes),
        "audio": {bridge: dict(keys) for bridge, keys in state.audio.items() if keys},
    }


def keeps_rings(state: ClockState, alarm: Alarm) -> bool:
    """Whether a new version of an alarm has the recurrence of the present one."""
    return (old := state.alarms.get(alarm.id)) is not None and old.recurrence == alarm.recurrence


def state_from_record(data: object, settings: Settings, home: Place, now: float) -> ClockState:
    """The reverse, with plans that are yet to be made. Raises ValueError on damage.

    An alarm without an entry in `after` is a former one.
    """
    former_place = optional(data, "former_place", dict)
    rings = map(Ring.from_json, items(data, "rings", dict))
    steps = ClockSteps.from_json(field(data, "steps", dict))
    lineage, holidays = field(data, "lineage", dict), field(data, "holidays", dict)
    cancelled = optional(data, "cancelled", dict) or {}
    state = ClockState(
        settings=settings,
        place=_place_from_record(field(data, "place", dict), home),
        former_place=_place_from_record(former_place, home) if former_place else None,
        queue=RingQueue(settings.rules, rings=rings, steps=steps),
        now=now,
        ended={
            key: Ended(
                field(ended, "when", float),
                field(ended, "after", float),
                field(ended, "sounded", bool),
            )
            for key, ended in _entries(data, "ended")
        },
        rung={
            key: Rung(field(rung, "due", float), ring_id_from_text(field(rung, "ring", str)))
            for key, rung in _entries(data, "rung")
        },
        lineage={owner: field(lineage, owner, float) for owner in lineage},
        adopted={key: Generation.from_json(value) for key, value in _entries(data, "adopted")},
        holidays={
            key: frozenset(map(dt.date.fromisoformat, items(holidays, key, str)))
            for key in holidays
        },
        cancelled={key: field(cancelled, key, float) for key in cancelled},
        widened=set(items(data, "widened", str)),
        volumes={
            key: Volume(optional(saved, "volume", float), field(saved, "muted", bool))
            for key, saved in _entries(data, "volumes")
        },
        audio={
            bridge: {name: field(keys, name, str) for name in keys}
            for bridge, keys in _entries(data, "audio")
        },
    )
    marks = field(data, "after", dict)
    for alarm, generation, record in map(Revision.from_record, field(data, "alarms", list)):
        state.revisions[alarm.id], state.records[alarm.id] = generation, record
        if (after := optional(marks, alarm.id, float)) is None:
            state.former[alarm.id] = alarm
        else:
            state.alarms[alarm.id] = alarm
            state.queue.plans[alarm.id] = Plan(alarm.id, after=after)
    if (state.queue.alarm_ids() | state.ended.keys()) - state.records.keys():
        raise MalformedError("a ring has no alarm")
    return state


def _named(table: Mapping[str, Ended | Generation | Volume]) -> dict[str, dict[str, Any]]:
    return {key: value._asdict() for key, value in table.items()}


def _entries(data: object, name: str) -> Iterable[tuple[str, dict[str, Any]]]:
    return ((key, checked(value, key, dict)) for key, value in field(data, name, dict).items())


def _place_to_record(place: Place) -> dict[str, Any]:
    return place._asdict() | {"zone": str(place.zone)}


def _place_from_record(record: object, home: Place) -> Place:
    try:
        zone = ZoneInfo(field(record, "zone", str))
    except ZoneInfoNotFoundError:
        raise MalformedError("the zone is unknown") from None
    if optional(record, "latitude", float) is None:
        return home._replace(zone=zone)
    return Place(zone, *(field(record, name, float) for name in Place._fields[1:]))

"""One ring of an alarm, from due to over. Instants are Unix times."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from .fields import MalformedError, field, items, optional

# Volumes are cubic: 0.35 is 27 dB below full, and much less would not be heard.
_FADE_FROM, _QUIETEST = 0.35, 0.15


@dataclass(frozen=True, slots=True)
class Rules:
    """How rings behave, in seconds."""

    snooze: float = 9 * 60
    ring: float = 15 * 60
    late: float = 30 * 60
    fade: float = 30
    restore_volume: bool = True

    @classmethod
    def from_json(cls, data: object) -> Rules:
        spans = (field(data, name, float) for name in ("snooze", "ring", "late", "fade"))
        snooze, ring, late, fade = (max(span, 0) for span in spans)
        return cls(snooze, ring, late, fade, field(data, "restore_volume", bool))

    def faded(self, volume: float, elapsed: float) -> float:
        """The volume of a ring that has sounded for so many seconds."""
        volume, elapsed = max(volume, _QUIETEST), max(elapsed, 0)
        if elapsed >= self.fade:
            return volume
        start = min(volume, max(_FADE_FROM, 0.6 * volume))
        return round(start + (volume - start) * elapsed / self.fade, 2)


class Phase(StrEnum):
    """Where a ring stands."""

    SNOOZED = "snoozed"
    RINGING = "ringing"
    MISSED = "missed"
    DISMISSED = "dismissed"


_ORDER = {phase: rank for rank, phase in enumerate(Phase)}
# A timer is never exact, so even with no lateness allowed this much counts as on time.
_ON_TIME = 60


def ring_id(alarm_id: str, due: float) -> str:
    """Name a ring, so that both ends arrive at the same name by themselves."""
    return f"{alarm_id}@{due:.3f}"


@dataclass(frozen=True, slots=True)
class Ring:
    """One occurrence of an alarm. Both ends change their own copy and `merge` the other's."""

    alarm_id: str
    due: float
    at: float
    """When it sounds: `due`, or the end of the latest snooze."""
    phase: Phase = Phase.SNOOZED
    snoozes: int = 0
    started: float | None = None
    """When it began to ring after the latest snooze."""
    heard: frozenset[str] = frozenset()
    """The speakers that proved sound: entity ids, and the ids of bridges."""

    @property
    def id(self) -> str:
        return ring_id(self.alarm_id, self.due)

    @property
    def live(self) -> bool:
        return self.phase in (Phase.SNOOZED, Phase.RINGING)

    @property
    def unsounded(self) -> bool:
        """Given up on without ever ringing."""
        return self.phase is Phase.MISSED and self.started is None and not self.snoozes

    def changes_at(self, rules: Rules) -> float:
        """When a live ring next changes by itself."""
        return self.at if self.started is None else self.started + rules.ring

    def advanced(self, now: float, rules: Rules) -> Ring:
        """The ring as time alone leaves it."""
        if not self.live or now < self.changes_at(rules):
            return self
        if self.phase is Phase.SNOOZED and now - self.at <= max(rules.late, _ON_TIME):
            return replace(self, phase=Phase.RINGING, started=now)
        return replace(self, phase=Phase.MISSED)

    def snoozed(self, until: float) -> Ring:
        return replace(self, phase=Phase.SNOOZED, at=until, snoozes=self.snoozes + 1, started=None)

    def dismissed(self) -> Ring:
        return replace(self, phase=Phase.DISMISSED)

    def heard_on(self, speaker: str) -> Ring:
        return replace(self, heard=self.heard | {speaker})

    def merge(self, other: Ring) -> Ring:
        """Settle two copies, with the same result in any order and however often.

        A dismissal is final. Otherwise the latest snooze counts, and then the latest start: an
        end that gave up must not silence a DevKit that has only just come back and begun to ring.
        """
        return replace(max(self, other, key=_precedence), heard=self.heard | other.heard)

    def to_json(self) -> dict[str, Any]:
        return {
            "alarm_id": self.alarm_id,
            "due": self.due,
            "at": self.at,
            "phase": self.phase.value,
            "snoozes": self.snoozes,
            "started": self.started,
            "heard": sorted(self.heard),
        }

    @classmethod
    def from_json(cls, data: object) -> Ring:
        phase, started = field(data, "phase", str), optional(data, "started", float)
        if phase not in _ORDER:
            raise MalformedError("phase is unknown")
        if phase == (Phase.RINGING if started is None else Phase.SNOOZED):
            raise MalformedError("started does not fit the phase")
        return cls(
            field(data, "alarm_id", str),
            field(data, "due", float),
            field(data, "at", float),
            Phase(phase),
            field(data, "snoozes", int),
            started,
            frozenset(items(data, "heard", str)),
        )


def _precedence(ring: Ring) -> tuple[bool, int, float, int, float]:
    started = float("-inf") if ring.started is None else ring.started
    return ring.phase is Phase.DISMISSED, ring.snoozes, started, _ORDER[ring.phase], -ring.at

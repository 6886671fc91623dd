"""The clock's options, and their defaults."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..common.plans import DEFAULT_TONE, DEFAULT_VOLUME
from ..common.rings import Rules

_RULES = Rules()
DEFAULTS: Mapping[str, Any] = {
    "speakers": [],
    "tone": DEFAULT_TONE,
    "volume": round(DEFAULT_VOLUME * 100),
    "fade": _RULES.fade,
    "restore_volume": _RULES.restore_volume,
    "snooze": _RULES.snooze / 60,
    "ring": _RULES.ring / 60,
    "late": _RULES.late / 60,
    "fallback_speakers": [],
    "holidays": [],
}


@dataclass(frozen=True, slots=True)
class Settings:
    """The options in the units that the clock works in."""

    rules: Rules
    speakers: tuple[str, ...]
    fallback_speakers: tuple[str, ...]
    tone: str
    volume: float
    phone: str | None
    """The name of a notify action."""
    holidays: tuple[str, ...]
    tts: str | None

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> Settings:
        values = {**DEFAULTS, **options}
        snooze, ring, late = (values[name] * 60 for name in ("snooze", "ring", "late"))
        return cls(
            Rules(snooze, ring, late, values["fade"], values["restore_volume"]),
            tuple(values["speakers"]),
            tuple(values["fallback_speakers"]),
            values["tone"],
            values["volume"] / 100,
            values.get("phone"),
            tuple(values["holidays"]),
            values.get("tts"),
        )

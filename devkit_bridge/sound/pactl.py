"""Questions and orders to the audio server."""

import json
from contextlib import suppress
from typing import Any, NamedTuple

from .programs import CLIENT, SoundError, output

FULL = 65536
# What both servers offer when there is no sound card. It takes any stream, and nobody hears it.
_DUMMY = "auto_null"


class Level(NamedTuple):
    """The volume of each channel of an output, and its mute."""

    channels: tuple[int, ...]
    muted: bool

    @property
    def volume(self) -> float:
        return max(self.channels, default=0) / FULL

    @classmethod
    def of(cls, volume: float, muted: bool = False) -> "Level":
        return cls((round(volume * FULL),), muted)


async def pactl(*arguments: object) -> str:
    """Run pactl."""
    printed = await output("pactl", *map(str, arguments), within=3)
    return printed.decode(errors="replace").strip()


async def outputs() -> dict[str, Level]:
    """Every real output, by name."""
    found = {}
    for sink in await _list("sinks"):
        # A sink with no valid volume has an error in its place, and must spoil no other.
        with suppress(LookupError, TypeError):
            channels = tuple(channel["value"] for channel in sink["volume"].values())
            found[sink["name"]] = Level(channels, sink["mute"])
    found.pop(_DUMMY, None)
    return found


async def muted_streams() -> list[int]:
    """Our streams that are muted by themselves, which a server remembers from day to day."""
    return [
        stream["index"]
        for stream in await _list("sink-inputs")
        if stream.get("mute") and stream.get("properties", {}).get("application.name") == CLIENT
    ]


async def set_level(sink: str, level: Level, present: Level) -> Level:
    """Change an output, in the order that is never louder than either level."""
    if len(level.channels) != len(present.channels):
        level = Level((max(level.channels),) * len(present.channels), level.muted)
    orders: list[tuple[object, ...]] = [("set-sink-volume", sink, *level.channels)]
    if level.muted != present.muted:
        orders.insert(0 if level.muted else 1, ("set-sink-mute", sink, int(level.muted)))
    for order in orders:
        await pactl(*order)
    return level


async def _list(kind: str) -> Any:
    try:
        return json.loads(await pactl("--format=json", "list", kind), strict=False)
    except ValueError as error:
        raise SoundError(f"pactl gave no JSON for its {kind}") from error

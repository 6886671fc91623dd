"""What Home Assistant and a bridge say to each other; docs/protocol.md has each message."""

from __future__ import annotations

import base64
import hashlib
import json
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Any, NamedTuple

from .fields import MalformedError, field, optional

VERSION = 1
PORT = 8637
SERVICE_TYPE = "_openhome-bridge._tcp.local."
STATS_PATH = "/api/v1/stats"
SOCKET_PATH = "/api/ws"
MAX_MESSAGE = 1024 * 1024
MAX_AUDIO = 10_000_000
AUDIO_CHUNK = 192 * 1024
TOKEN_BYTES = 16
INSTANCE_HEADER = "OpenHome-Instance"
"""Names one run of one Home Assistant, so that a bridge can tell it from a copy."""


class Kind(StrEnum):
    """The type of a message. One with an `id` is a request, and gets a reply with that id.

    `time` may come with `insist`, and the reply to `hello` or `stats` has `synchronized_time`.
    """

    REPLY = "reply"
    """The fields named below, or `error`: {code, message}."""
    HELLO = "hello"
    """From HA, first: `time`. Reply: `bridge_id`, `name`, `model`, `software`, `can_reboot`,
    `player`."""
    STATS = "stats"
    """From HA: `time`. Reply: `readings`."""
    REPORT = "report"
    """From HA. Reply: `rings`, all that the bridge knows, and the queue's `generation`."""
    PLANS = "plans"
    """From HA: `offset`. Reply: as many `plans` from there on as fit a message."""
    QUEUE = "queue"
    """From HA: `time`, `rules`, and any of `generation`, `plans` to put, `rings` to merge,
    `forget` (ring ids), `drop` (alarm ids) and `keep` (alarm ids: drop all others). The reply comes
    once it is on disk: `missing_audio`, the keys that plans name and the bridge lacks."""
    AUDIO = "audio"
    """From HA: `key`, `offset`, `size` (of the whole) and `data` (base64)."""
    PLAY = "play"
    """From HA: `audio` (a key) or `tone`, and maybe `volume`. Plays once; the reply comes when
    sound has started."""
    STOP = "stop"
    """From HA: ends what `play` began, and dismisses what rings."""
    VOLUME = "volume"
    """From HA: `volume`, `muted` or both."""
    REBOOT = "reboot"
    """From HA."""
    RINGS = "rings"
    """From the bridge, no reply: `rings` that changed, or that differ from those just sent."""
    PLAYER = "player"
    """From the bridge, no reply: `player`, when it changes."""
    STEPPED = "stepped"
    """From the bridge, no reply: its clock has stepped."""
    ASK = "ask"
    """From the bridge: `text`. Reply: `speech`, `understood`, `follow_up`."""


class CloseCode(IntEnum):
    """Why a bridge ends a connection."""

    REPLACED = 4000
    ROTATED = 4001
    OTHER_VERSION = 4002
    IN_USE = 4003


class Generation(NamedTuple):
    """A version of Home Assistant's alarms: the run that saved it, and a number that only grows."""

    owner: str
    number: float

    @classmethod
    def from_json(cls, data: object) -> Generation:
        return cls(field(data, "owner", str), field(data, "number", float))


class VersionError(MalformedError):
    """The other end speaks another version of the protocol."""

    def __init__(self, version: int) -> None:
        super().__init__(f"protocol version {version}, where {VERSION} is needed")
        self.version = version


class Message(NamedTuple):
    """A decoded message. `kind` may be one that this end does not know."""

    kind: str
    id: int | None
    fields: dict[str, Any]


def encode(kind: Kind, message_id: int | None = None, /, **fields: Any) -> str:
    """Make a text frame."""
    return json.dumps({"v": VERSION, "type": kind, "id": message_id, **fields})


def decode(frame: str | bytes) -> Message:
    """Read a frame, or raise MalformedError."""
    try:
        data = json.loads(frame)
    except (ValueError, RecursionError) as error:
        raise MalformedError("not JSON") from error
    if (version := field(data, "v", int)) != VERSION:
        raise VersionError(version)
    return Message(field(data, "type", str), optional(data, "id", int), data)


@dataclass(frozen=True, slots=True)
class Player:
    """The state of a DevKit's speaker."""

    volume: float | None = None
    """None where there is no audio output."""
    muted: bool = False
    playing: bool = False
    """Something that `play` began is under way."""
    sounding: bool = False
    """A ring is proved to reach an audible output at this moment."""

    @classmethod
    def from_json(cls, data: object) -> Player:
        flags = (bool(optional(data, name, bool)) for name in ("muted", "playing", "sounding"))
        return cls(optional(data, "volume", float), *flags)


def audio_key(audio: bytes) -> str:
    """Name audio by its content."""
    return hashlib.sha256(audio).hexdigest()


class Pairing(NamedTuple):
    """What a pairing code carries, both in hexadecimal."""

    token: str
    fingerprint: str
    """The SHA-256 of the bridge's certificate."""

    @property
    def code(self) -> str:
        secret = bytes.fromhex(self.token + self.fingerprint)
        text = base64.b32encode(secret + _check(secret)).decode()
        return "-".join(text[start : start + 8] for start in range(0, len(text), 8))

    @classmethod
    def from_code(cls, code: str) -> Pairing:
        """Read a code in any letter case, with any spaces, breaks or quotes that came along."""
        try:
            raw = base64.b32decode("".join(filter(str.isalnum, code)), casefold=True, map01="I")
        except ValueError as error:
            raise MalformedError("not a pairing code") from error
        secret, check = raw[:-2], raw[-2:]
        if len(secret) != TOKEN_BYTES + 32 or check != _check(secret):
            raise MalformedError("the pairing code is mistyped or cut short")
        return cls(secret[:TOKEN_BYTES].hex(), secret[TOKEN_BYTES:].hex())


def _check(secret: bytes) -> bytes:
    """Tell a mistyped code from the code of another device."""
    return hashlib.sha256(secret).digest()[:2]

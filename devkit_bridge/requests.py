"""What the bridge does for each request of Home Assistant, and what it tells unasked."""

import base64
import json
import socket
from dataclasses import asdict
from importlib.metadata import version
from itertools import islice

from .common.fields import MalformedError, field, optional
from .common.protocol import MAX_MESSAGE, Kind, Player
from .common.rings import Ring
from .common.tones import TONES
from .device import Device
from .errors import BridgeError
from .link import Fields, Link
from .sound.programs import SoundError, output
from .state import NAME

_SAVE_WAIT = 5
_RINGS_A_MESSAGE = 1000


def _volume(message: Fields) -> float | None:
    volume = optional(message, "volume", float)
    if volume is not None and not 0 <= volume <= 1:
        raise MalformedError("volume should be from 0 to 1")
    return volume


class Requests:
    """Each method takes the fields of a request and returns those of the reply."""

    def __init__(self, device: Device, link: Link, *, allow_reboot: bool) -> None:
        self._device, self._link, self._allow_reboot = device, link, allow_reboot
        self._player = Player()
        self._about = {
            "bridge_id": device.id,
            "name": socket.gethostname(),
            "model": device.machine.model,
            "software": version(NAME),
            "can_reboot": allow_reboot,
        }
        device.ringer.on_rings = self._tell_rings
        device.ringer.on_step = lambda: link.tell(Kind.STEPPED)
        device.on_player = self._tell_player
        link.handlers = {
            Kind.HELLO: self._hello,
            Kind.STATS: self._stats,
            Kind.REPORT: self._report,
            Kind.PLANS: self._plans,
            Kind.QUEUE: self._queue,
            Kind.AUDIO: self._audio,
            Kind.PLAY: self._play,
            Kind.STOP: self._stop,
            Kind.VOLUME: self._set_volume,
            Kind.REBOOT: self._reboot,
        }

    def _tell_rings(self, rings: list[Ring]) -> None:
        for start in range(0, len(rings), _RINGS_A_MESSAGE):
            some = rings[start : start + _RINGS_A_MESSAGE]
            self._link.tell(Kind.RINGS, rings=[ring.to_json() for ring in some])

    def _tell_player(self, player: Player) -> None:
        if player != self._player:
            self._player = player
            self._link.tell(Kind.PLAYER, player=asdict(player))

    def _follow_time(self, message: Fields, age: float = 0) -> bool:
        insist = bool(optional(message, "insist", bool))
        return self._device.clock.follow(field(message, "time", float) + age, insist=insist)

    def _own_time(self) -> Fields:
        return {"synchronized_time": self._device.clock.synchronized_time}

    async def _hello(self, message: Fields) -> Fields:
        if self._follow_time(message, self._link.held_up):
            self._device.ringer.tick()
        return {**self._about, **self._own_time(), "player": asdict(self._device.speaker.player)}

    async def _stats(self, message: Fields) -> Fields:
        if self._follow_time(message):
            self._device.ringer.tick()
        return {"readings": (await self._device.readings()).to_json(), **self._own_time()}

    async def _report(self, _: Fields) -> Fields:
        ringer = self._device.ringer
        ringer.tick()
        return {
            "rings": [ring.to_json() for ring in ringer.queue.rings.values()],
            "generation": ringer.generation and ringer.generation._asdict(),
        }

    async def _plans(self, message: Fields) -> Fields:
        plans, room = [], MAX_MESSAGE // 2
        offset = max(field(message, "offset", int), 0)
        for plan in islice(self._device.ringer.queue.plans.values(), offset, None):
            plans.append(plan.to_json())
            if (room := room - len(json.dumps(plans[-1]))) < 0:
                break
        return {"plans": plans}

    async def _queue(self, message: Fields) -> Fields:
        ringer, library = self._device.ringer, self._device.library
        self._follow_time(message)
        ringer.update(message)
        library.tidy()
        if not await ringer.store.saved(_SAVE_WAIT):
            raise BridgeError("not_saved", "The queue is not on disk, and a restart would lose it")
        return {"missing_audio": [key for key in ringer.named_audio() if not library.path(key)]}

    async def _audio(self, message: Fields) -> None:
        try:
            data = base64.b64decode(field(message, "data", str), validate=True)
        except ValueError as error:
            raise MalformedError("data should be base64") from error
        offset, size = field(message, "offset", int), field(message, "size", int)
        await self._device.library.receive(field(message, "key", str), offset, size, data)

    async def _play(self, message: Fields) -> None:
        speaker, volume = self._device.speaker, _volume(message)
        if (key := optional(message, "audio", str)) is not None:
            if not (file := self._device.library.path(key)):
                raise BridgeError("unknown_audio", "This bridge does not hold that audio")
            await speaker.announce(file, volume)
        elif (tone := field(message, "tone", str)) in TONES:
            await speaker.announce(tone, volume)
        else:
            raise BridgeError("unknown_tone", f"The tones are {', '.join(TONES)}")

    async def _stop(self, _: Fields) -> None:
        self._device.speaker.stop_announcing()
        self._device.ringer.dismiss(self._device.ringer.queue.ringing)

    async def _set_volume(self, message: Fields) -> None:
        await self._device.mixer.set(_volume(message), optional(message, "muted", bool))

    async def _reboot(self, _: Fields) -> None:
        if not self._allow_reboot:
            raise BridgeError("not_allowed", "The bridge was started without --allow-reboot")
        try:
            await output("sudo", "-n", "systemctl", "reboot", within=10)
        except SoundError as error:
            raise BridgeError("failed", f"Cannot reboot: {error}") from error

"""Home Assistant's end of the protocol, with none of its logic."""

import base64
import itertools
import json
import time
from dataclasses import asdict

from websockets.sync.client import connect

from devkit_bridge.common.plans import Plan, Run
from devkit_bridge.common.protocol import AUDIO_CHUNK, SOCKET_PATH, Kind, audio_key, encode
from devkit_bridge.common.rings import Ring, Rules
from tests.support.bridge import any_certificate


def plan(name="wake", *, due=None, **settings):
    return Plan(name, (Run(time.time() if due is None else due),), **settings)


def token(bridge):
    return (bridge.state / "token").read_text().strip()


class Peer:
    def __init__(self, bridge, bearer=None, instance=None):
        headers = {"Authorization": f"Bearer {bearer or token(bridge)}"}
        self.socket = connect(
            f"wss://{bridge.host}:{bridge.port}{SOCKET_PATH}",
            ssl=any_certificate(),
            additional_headers=headers | ({"OpenHome-Instance": instance} if instance else {}),
            proxy=None,
            close_timeout=1,
            ping_interval=None,
        ).__enter__()
        self.ids = itertools.count(1)
        self.unread = []
        self.rules = Rules(fade=0)

    def send(self, kind, **fields):
        self.socket.send(encode(kind, message_id := next(self.ids), **fields))
        return message_id

    def receive(self, is_wanted):
        """The first message, not taken before, that is wanted."""
        while not (found := next(filter(is_wanted, self.unread), None)):
            self.unread.append(json.loads(self.socket.recv(30)))
        self.unread.remove(found)
        return found

    def reply_to(self, message_id):
        return self.receive(lambda m: m["type"] == Kind.REPLY and m["id"] == message_id)

    def attempt(self, kind, **fields):
        return self.reply_to(self.send(kind, **fields))

    def request(self, kind, **fields):
        reply = self.attempt(kind, **fields)
        assert "error" not in reply, reply
        return reply

    def refusal(self, kind, **fields):
        return self.attempt(kind, **fields)["error"]["code"]

    def queue_fields(self, *plans, rings=(), **fields):
        return {
            "time": time.time(),
            "rules": asdict(self.rules),
            "plans": [plan.to_json() for plan in plans],
            "rings": [ring.to_json() for ring in rings],
            **fields,
        }

    def queue(self, *plans, **fields):
        return self.request(Kind.QUEUE, **self.queue_fields(*plans, **fields))

    def upload(self, audio):
        for offset in range(0, len(audio), AUDIO_CHUNK):
            data = base64.b64encode(audio[offset : offset + AUDIO_CHUNK]).decode()
            self.request(
                Kind.AUDIO, key=audio_key(audio), offset=offset, size=len(audio), data=data
            )
        return audio_key(audio)

    def rings(self):
        return {r["alarm_id"]: Ring.from_json(r) for r in self.request(Kind.REPORT)["rings"]}

    def told_ring(self, is_wanted):
        def wanted(message):
            return next(filter(is_wanted, map(Ring.from_json, message.get("rings", ()))), None)

        return wanted(self.receive(lambda m: m["type"] == Kind.RINGS and wanted(m)))

    def heard(self, name="wake"):
        return self.told_ring(lambda ring: ring.alarm_id == name and ring.heard)

    def told_player(self, **expected):
        """Wait for that state of the speaker, and forget the states before it."""
        while True:
            player = self.receive(lambda message: message["type"] == Kind.PLAYER)["player"]
            if expected.items() <= player.items():
                return player

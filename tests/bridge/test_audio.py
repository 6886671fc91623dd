"""Audio from Home Assistant: kept, played, spoken and cleaned up."""

import asyncio
import base64
import shutil
import subprocess
import time

import pytest

from devkit_bridge.common.fields import MalformedError
from devkit_bridge.common.protocol import MAX_AUDIO, Kind, audio_key
from devkit_bridge.errors import BridgeError
from devkit_bridge.sound import library
from devkit_bridge.sound.library import Library
from tests.bridge.peer import plan
from tests.support.wait import wait_for


def clip(kind="wav", seconds=0.4):
    command = f"ffmpeg -v error -f lavfi -i sine=440:d={seconds} -f {kind} -"
    return subprocess.check_output(command.split(), stdin=subprocess.DEVNULL)


@pytest.fixture
def played(bridge):
    """What paplay was started on, in order: a key, or `tone`."""
    record = bridge.folder / "played"
    record.touch()
    bridge.stand_in("paplay", f'echo "$*" >>{record}; exec {shutil.which("paplay")} "$@"')
    return lambda: [
        "tone" if "--raw" in row else row[-64:] for row in record.read_text().splitlines()
    ]


@pytest.mark.parametrize("kind", ["wav", "mp3", "flac", "ogg", "opus"])
def test_play(room, peer, kind):
    peer.request(Kind.PLAY, audio=peer.upload(clip(kind)), volume=0.8)
    room.first_sound()
    peer.told_player(playing=True, volume=0.8)
    peer.told_player(playing=False, volume=1)


def test_play_is_stopped_replaced_and_gives_way_to_a_ring(room, peer):
    long = peer.upload(clip("ogg", 100))
    peer.request(Kind.PLAY, audio=long)
    peer.request(Kind.PLAY, tone="bells")
    peer.request(Kind.PLAY, audio=long)
    peer.request(Kind.STOP)
    peer.told_player(playing=False)
    room.wait_for_silence(0.5)
    peer.request(Kind.PLAY, audio=long)
    peer.queue(plan())
    peer.told_player(playing=False, sounding=True)
    assert peer.refusal(Kind.PLAY, tone="bells") == "ringing"


@pytest.mark.usefixtures("room")
def test_play_refusals(bridge, peer):
    assert peer.refusal(Kind.PLAY, tone="../token") == "unknown_tone"
    assert peer.refusal(Kind.PLAY, audio="../token") == "unknown_audio"
    assert peer.refusal(Kind.PLAY, audio=peer.upload(b"not audio")) == "no_sound"
    bridge.stand_in("paplay", "exec sleep 600")
    waiting = peer.send(Kind.PLAY, tone="beeps")
    peer.request(Kind.STOP)
    assert "stopped" in peer.reply_to(waiting)["error"]["message"]


def test_volume(room, peer):
    peer.request(Kind.VOLUME, volume=0.25)
    peer.request(Kind.VOLUME, muted=True)
    assert (room.volume, room.muted) == (0.25, True)
    room.volume = 0.5
    peer.told_player(volume=0.5, muted=True)
    assert peer.request(Kind.STATS, time=time.time())["readings"]["audio_output"] == "room"


@pytest.mark.usefixtures("room")
def test_a_reminder_chimes_and_speaks_again_after_a_restart(bridge, peer, played):
    speech = peer.upload(clip("mp3"))
    assert peer.queue(plan(due=time.time() + 3, speech=speech))["missing_audio"] == []
    bridge.stop()
    bridge.start()
    wait_for(lambda: played().count(speech) == 2, "the message twice")
    assert played()[-3:] == [speech, "tone", speech]


@pytest.mark.usefixtures("room")
def test_media_repeats(peer, played):
    media = peer.upload(clip())
    peer.queue(plan(media=media))
    peer.heard()
    wait_for(lambda: played()[-2:] == [media, media], "the media twice")


@pytest.mark.parametrize("use", ["media", "speech"])
@pytest.mark.parametrize("sent", [True, False])
def test_missing_or_unplayable_audio_plays_the_tone(room, peer, use, sent):
    key = peer.upload(b"not audio") if sent else audio_key(b"")
    assert peer.queue(plan(**{use: key}))["missing_audio"] == ([] if sent else [key])
    peer.heard()
    room.first_sound(room.first_sound() + 1.5)


def test_uploads(peer):
    largest = bytes(MAX_AUDIO)
    key = peer.upload(largest)
    assert peer.upload(largest) == key
    good = {
        "key": audio_key(b"abc"),
        "offset": 0,
        "size": 3,
        "data": base64.b64encode(b"abc").decode(),
    }
    assert peer.refusal(Kind.AUDIO, **good | {"size": MAX_AUDIO + 1}) == "audio_too_large"
    for fault in (
        {"key": "../token"},
        {"data": "é"},
        {"size": 2},
        {"offset": -1},
        {"offset": 1, "size": 4},
        {"key": audio_key(b"other")},
    ):
        assert peer.refusal(Kind.AUDIO, **good | fault) == "malformed"
    later = plan(due=time.time() + 3600, media=key, speech=good["key"])
    assert peer.queue(later)["missing_audio"] == [good["key"]]


async def put(shelf, content):
    await shelf.receive(audio_key(content), 0, len(content), content)
    return audio_key(content)


async def test_the_total_is_bounded_and_named_audio_stays(tmp_path, monkeypatch):
    monkeypatch.setattr(library, "MAX_TOTAL", 100_000)
    shelf = Library(tmp_path)
    named = {await put(shelf, b"a" * 40_000)}
    shelf.named = lambda: named
    await put(shelf, b"b" * 40_000)
    named.add(await put(shelf, b"c" * 40_000))
    with pytest.raises(BridgeError, match="100,000 bytes"):
        await put(shelf, b"d" * 40_000)
    assert {path.name for path in tmp_path.glob("audio/*")} == named


async def test_what_no_plan_names_goes_in_time(tmp_path, monkeypatch):
    monkeypatch.setattr(library, "GRACE", 0.01)
    shelf, kept = Library(tmp_path), audio_key(b"kept")
    shelf.named = lambda: {kept}
    await put(shelf, b"kept")
    await put(shelf, b"spare")
    with pytest.raises(MalformedError):
        await shelf.receive(audio_key(b"spoilt"), 0, 1, b"x")
    await asyncio.to_thread(wait_for, lambda: [p.name for p in tmp_path.glob("audio/*")] == [kept])


async def test_audio_that_cannot_be_saved(tmp_path):
    (tmp_path / "audio").touch()
    with pytest.raises(BridgeError, match="Cannot save audio"):
        await put(Library(tmp_path), b"audio")

"""Real sound from a real audio server, and what gets in its way."""

import asyncio
import os
import shutil
import signal
import threading
import time
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from devkit_bridge import store
from devkit_bridge.common.protocol import Kind
from devkit_bridge.common.rings import Phase, Rules
from devkit_bridge.device import Device
from devkit_bridge.sound.programs import end_all
from tests.bridge.peer import plan
from tests.support.audio import SINK
from tests.support.wait import wait_for


def restored(room, volume, muted):
    wait_for(lambda: (room.volume, room.muted) == (volume, muted), "the volume to come back")


def test_it_rings_through_mute_and_restores_it(room, bridge, peer):
    room.volume, room.muted = 0.03, True
    due = time.time() + 1.3
    peer.queue(plan(due=due, volume=0.8))
    assert room.first_sound() > due - 0.05
    ring = peer.heard()
    assert ring.heard == {bridge.id}
    peer.told_player(sounding=True, volume=0.8, muted=False)
    peer.queue(rings=[snoozed := ring.snoozed(time.time() + 3600)])
    peer.told_player(sounding=False, volume=0.03, muted=True)
    peer.queue(rings=[snoozed.snoozed(time.time() + 0.5)])
    peer.told_player(sounding=True, volume=0.8)
    peer.request(Kind.STOP)
    restored(room, 0.03, True)
    room.muted, room.volume = False, 1
    room.wait_for_silence(0.5)
    assert peer.rings()["wake"].phase is Phase.DISMISSED


def test_it_fades_in_from_audible_and_may_stay_loud(room, peer):
    room.volume = 0.2
    peer.rules = replace(peer.rules, fade=2, restore_volume=False)
    peer.queue(plan(due=time.time() + 0.5, volume=1))
    peer.told_player(volume=0.6)
    peer.told_player(volume=1, sounding=True)
    peer.request(Kind.STOP)
    room.wait_for_silence(0.5)
    assert room.volume == 1


def test_it_rings_alone_after_a_power_cut_and_is_stopped_there(room, bridge, peer, connect):
    room.volume = 0.3
    peer.queue(plan(tone="from a newer release"))
    peer.heard()
    peer.queue()
    wait_for(lambda: (bridge.state / "volume.json").exists())
    bridge.kill()
    silent = room.wait_for_silence(0.3)
    bridge.start()
    room.first_sound(silent)
    assert bridge.command("snooze").stdout == "Snoozed for 9 minutes.\n"
    restored(room, 0.3, False)
    bridge.kill()
    assert connect(bridge.start()).rings()["wake"].phase is Phase.SNOOZED


def test_the_stored_volume_comes_back_channel_by_channel(room, unstarted):
    unstarted.state.mkdir()
    shutil.copy(Path(__file__).parent / "samples/volume.json", unstarted.state)
    unstarted.start()
    restored(room, 0.3, True)
    assert " 20%" in room.pactl("get-sink-volume", SINK)


def test_ending_the_daemon_restores_the_volume_and_keeps_the_ring(room, bridge, peer, connect):
    peer.queue(plan())
    peer.heard()
    bridge.stop()
    assert room.volume == 1
    assert connect(bridge.start()).rings()["wake"].phase is Phase.RINGING


def test_two_rings_stop_separately(room, peer):
    peer.queue(plan("a", tone="beeps"), plan("b", tone="marimba"))
    peer.queue(rings=[peer.heard("a").dismissed()])
    room.first_sound(time.time() + 1)
    assert peer.rings()["b"].phase is Phase.RINGING
    peer.queue(drop=["b"])
    room.wait_for_silence()


def test_muting_does_not_last_and_is_not_called_sound(room, peer):
    peer.queue(plan())
    peer.told_player(sounding=True)
    stream = room.pactl("list", "short", "sink-inputs").split()[0]
    for order in (
        ("set-sink-mute", SINK, "1"),
        ("set-sink-volume", SINK, "0"),
        ("set-sink-input-mute", stream, "1"),
    ):
        room.pactl(*order)
        peer.told_player(sounding=False)
        peer.told_player(sounding=True)


def test_a_volume_set_during_a_ring_is_what_comes_back(room, peer):
    peer.queue(plan())
    peer.told_player(sounding=True, volume=0.7)
    peer.request(Kind.VOLUME, volume=0.4)
    peer.request(Kind.STOP)
    room.wait_for_silence(0.5)
    assert room.volume == 0.4


def test_it_outlasts_the_audio_server(room, peer):
    peer.queue(plan())
    peer.told_player(sounding=True)
    room.kill()
    peer.told_player(sounding=False, volume=None)
    room.start()
    peer.told_player(sounding=True, volume=0.7)
    room.server.send_signal(signal.SIGSTOP)
    peer.told_player(sounding=False)
    room.server.send_signal(signal.SIGCONT)
    peer.told_player(sounding=True)


def test_a_dummy_output_is_no_proof_and_a_real_one_is_taken(room, peer):
    room.pactl("load-module", "module-null-sink", "sink_name=auto_null")
    room.pactl("set-default-sink", "auto_null")
    peer.told_player(volume=None)
    assert peer.refusal(Kind.PLAY, tone="beeps") == "no_sound"
    assert peer.refusal(Kind.VOLUME, muted=True) == "no_sound"
    peer.queue(plan())
    wait_for(lambda: room.pactl("list", "short", "sink-inputs"))
    time.sleep(0.5)
    assert not peer.rings()["wake"].heard
    room.pactl("set-default-sink", SINK)
    peer.heard()
    room.first_sound()


@pytest.mark.parametrize(
    ("script", "complaint"),
    [("exec sleep 600", "hangs"), ("echo broken >&2; exit 1", "broken"), ("exit 0", "no sound")],
)
def test_it_keeps_trying_a_bad_paplay(room, bridge, peer, script, complaint):
    paplay = bridge.stand_in("paplay", script)
    peer.queue(plan())
    wait_for(lambda: complaint in bridge.log, "a complaint")
    assert not peer.rings()["wake"].heard
    paplay.unlink()
    peer.heard()
    room.first_sound()


def test_odd_outputs_spoil_no_other(room, unstarted, connect):
    room.pactl("load-module", "module-null-sink", "sink_properties=device.description=Küche")
    invalid = '[{"name": "new", "volume": {"error": "(invalid)"}},'
    unstarted.stand_in(
        "pactl",
        f"""case "$*" in
        *sinks) echo '{invalid}'; {shutil.which("pactl")} "$@" | cut -c2-;;
        *) exec {shutil.which("pactl")} "$@";;
        esac""",
    )
    peer = connect(unstarted.start())
    peer.queue(plan())
    peer.heard()


def test_it_outlasts_a_hanging_pactl(room, unstarted, connect):
    room.muted = True
    pactl = unstarted.stand_in(
        "pactl", f'[ "$1" = subscribe ] && exec {shutil.which("pactl")} "$@"; exec sleep 600'
    )
    peer = connect(unstarted.start())
    wait_for(lambda: "pactl does not answer" in unstarted.log, "a complaint")
    pactl.unlink()
    peer.told_player(muted=True)


def test_it_keeps_trying_missing_programs(room, unstarted, connect):
    programs = unstarted.folder / "bin"
    unstarted.pairing()
    unstarted.env["PATH"] = str(programs)
    peer = connect(unstarted.start())
    peer.queue(plan())
    wait_for(lambda: "Cannot run paplay" in unstarted.log, "a complaint")
    (programs / "paplay").symlink_to(shutil.which("paplay"))
    room.first_sound()
    (programs / "pactl").symlink_to(shutil.which("pactl"))
    peer.heard()


async def test_a_disk_that_hangs_delays_no_sound(room, tmp_path, monkeypatch):
    room.muted, disk = True, threading.Event()
    monkeypatch.setattr(store, "write_durably", lambda *_: disk.wait())
    monkeypatch.setattr(os, "environ", os.environ | room.env)
    device = Device(tmp_path, "bridge")
    mixing = asyncio.create_task(device.mixer.run())
    try:
        device.ringer.update({"rules": asdict(Rules()), "plans": [plan().to_json()]})
        assert not await device.ringer.store.saved(0.1)
        await asyncio.to_thread(room.first_sound)
        device.ringer.dismiss(device.ringer.queue.ringing)
        await asyncio.to_thread(restored, room, 1, True)
    finally:
        disk.set()
        await device.shut_down()
        mixing.cancel()
        await end_all()

"""The media player, the buttons, and the fetching of audio."""

import asyncio
import io
import subprocess
import time
import wave
from pathlib import Path

import pytest
from aiohttp import web
from homeassistant.components import tts
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import mock_platform

from custom_components.openhome.common.protocol import MAX_AUDIO
from custom_components.openhome.common.tones import render
from custom_components.openhome.devkit import BridgeError, media
from custom_components.openhome.devkit.media import async_fetch_audio
from tests.support.devkit_fixtures import pair, ready, until

PLAYER, REBOOT = "media_player.devkit", "button.devkit_reboot"
BEEPS = render("beeps")


async def player(hass, action, **data):
    await hass.services.async_call("media_player", action, {"entity_id": PLAYER} | data, True)


async def play(hass, media_id, **data):
    await player(hass, "play_media", media_content_type="music", media_content_id=media_id, **data)


async def press(hass, entity_id, user=None):
    context = Context(user_id=user and user.id)
    await hass.services.async_call("button", "press", {"entity_id": entity_id}, True, context)


def repeated(times):
    file = io.BytesIO()
    with wave.open(io.BytesIO(BEEPS)) as reader, wave.open(file, "wb") as writer:
        writer.setparams(reader.getparams())
        writer.writeframes(reader.readframes(reader.getnframes()) * times)
    return file.getvalue()


@pytest.fixture
async def library(hass, tmp_path):
    """The local media folder, which holds beeps.wav."""
    (folder := tmp_path / "media").mkdir()
    (folder / "beeps.wav").write_bytes(BEEPS)
    hass.config.media_dirs["local"] = str(folder)
    assert await async_setup_component(hass, "media_source", {})
    return folder


@pytest.fixture
async def speech(hass, library):
    """The media-source id of a spoken message, from an engine that beeps."""

    class Engine(tts.Provider):
        default_language, supported_languages = "en", ("en",)

        async def async_get_tts_audio(self, message, language, options=None):
            return "wav", BEEPS

    class Platform:
        async def async_get_engine(self, *_):
            return Engine()

    mock_platform(hass, "beeper.tts", Platform())
    assert await async_setup_component(hass, "tts", {"tts": {"platform": "beeper"}})
    await hass.async_block_till_done()
    return tts.generate_media_source_id(hass, "Hello", "beeper", cache=False)


@pytest.fixture
async def site(aiohttp_server, socket_enabled):
    """A web server on loopback. `/slow` answers once `site.release` is set."""

    async def serve(request):
        if request.path == "/slow":
            server.asked.set()
            await server.release.wait()
        if request.path in ("/slow", "/beeps"):
            return web.Response(body=BEEPS)
        if request.path == "/missing":
            raise web.HTTPNotFound
        headers = {"/large": {"Content-Length": str(MAX_AUDIO + 1)}, "/radio": {"icy-name": "FM"}}
        response = web.StreamResponse(headers=headers.get(request.path))
        await response.prepare(request)
        while request.path == "/endless":
            await response.write(bytes(2**16))
        await server.release.wait()
        return response

    app = web.Application()
    app.router.add_get("/{name}", serve)
    server = await aiohttp_server(app)
    server.asked, server.release = asyncio.Event(), asyncio.Event()
    yield server
    server.release.set()


async def test_volume_and_mute_both_ways(hass, devkit, room):
    def shown():
        attributes = hass.states.get(PLAYER).attributes
        return attributes.get("volume_level"), attributes["is_volume_muted"]

    await until(lambda: shown() == (1, False))
    await player(hass, "volume_set", volume_level=0.3)
    await player(hass, "volume_mute", is_volume_muted=True)
    assert (room.volume, room.muted) == (0.3, True)
    await until(lambda: shown() == (pytest.approx(0.3, abs=0.01), True))
    room.volume, room.muted = 1.2, False
    await until(lambda: shown() == (1, False))


async def test_a_long_clip_plays_and_stops(hass, devkit, room, library, state):
    (library / "long.wav").write_bytes(repeated(190))
    await play(hass, "media-source://media_source/local/long.wav")
    await until(lambda: room.sounds and state(PLAYER) == "playing")
    await player(hass, "media_stop")
    await until(lambda: state(PLAYER) == "idle" and time.time() - room.sounds[-1] > 1)


async def test_an_announcement_is_heard(hass, devkit, room, speech, state):
    await play(hass, speech, announce=True)
    await until(lambda: room.sounds and state(PLAYER) == "idle")


async def test_a_stop_overtakes_a_download(hass, paired, pi, site):
    playing = asyncio.create_task(play(hass, str(site.make_url("/slow"))))
    await site.asked.wait()
    await player(hass, "media_stop")
    site.release.set()
    await playing
    assert not pi.requests("play")


async def test_browsing_shows_audio(hass, paired, library, hass_ws_client):
    (library / "cat.png").touch()
    socket = await hass_ws_client(hass)
    await socket.send_json_auto_id({"type": "media_player/browse_media", "entity_id": PLAYER})
    found = (await socket.receive_json())["result"]
    assert [child["title"] for child in found["children"]] == ["beeps.wav"]


async def test_the_test_button_sounds_or_says_that_it_cannot(hass, devkit, room):
    room.muted = True
    await press(hass, "button.devkit_test_alarm")
    await until(lambda: room.sounds)
    room.kill()
    with pytest.raises(BridgeError, match="could not make a sound"):
        await press(hass, "button.devkit_test_alarm")


@pytest.mark.parametrize("bridge_options", [["--allow-reboot"]])
async def test_only_an_administrator_reboots(hass, devkit, bridge, hass_admin_user):
    guest = await hass.auth.async_create_user("Guest", group_ids=["system-users"])
    await until(lambda: hass.states.get(REBOOT))
    with pytest.raises(Unauthorized):
        await press(hass, REBOOT, guest)
    assert "systemctl reboot" not in bridge.log
    await press(hass, REBOOT, hass_admin_user)
    await press(hass, REBOOT)
    assert bridge.log.count("systemctl reboot") == 2


async def test_the_reboot_button_follows_the_bridge(hass, pi, state):
    entry = (await pair(hass, pi)).entry
    assert not hass.states.get(REBOOT)
    for allowed in (True, False, True):
        pi.hello["can_reboot"] = allowed
        await pi.sockets[-1].close()
        await until(lambda allowed=allowed: bool(hass.states.get(REBOOT)) is allowed)
    await pi.stop()
    await hass.config_entries.async_reload(entry.entry_id)
    assert state(REBOOT) == "unavailable"
    await pi.start()
    await ready(hass, entry)
    assert state(REBOOT) == "unknown"


async def test_local_audio_needs_no_request_to_home_assistant(hass, library):
    hass.config.internal_url = "http://127.0.0.1:8123"
    (www := Path(hass.config.path("www"))).mkdir()
    (www / "my bell.wav").write_bytes(BEEPS)
    for media_id in (
        " media-source://media_source/local/beeps.wav\n",
        "/media/local/beeps.wav",
        "/local/my bell.wav",
        "http://127.0.0.1:8123/local/my%20bell.wav?v=2",
    ):
        assert await async_fetch_audio(hass, media_id) == BEEPS


async def test_the_limit_on_a_file(hass, clock, library):
    (library / "big.wav").write_bytes(BEEPS.ljust(MAX_AUDIO))
    assert len(await async_fetch_audio(hass, "/media/local/big.wav")) == MAX_AUDIO
    (library / "big.wav").write_bytes(BEEPS.ljust(MAX_AUDIO + 1))
    with pytest.raises(HomeAssistantError, match="limit of 10 MB"):
        await async_fetch_audio(hass, "/media/local/big.wav")


@pytest.mark.parametrize(
    "suffix", ["mp3", "flac", "ogg", "opus", "m4a", "aac", "webm", "wma", "aiff"]
)
async def test_each_format_is_heard(hass, devkit, room, library, suffix):
    command = ["ffmpeg", "-i", library / "beeps.wav", library / f"beeps.{suffix}"]
    await asyncio.to_thread(subprocess.run, command, capture_output=True, check=True)
    await play(hass, f"/media/local/beeps.{suffix}")
    await until(lambda: room.sounds)


async def test_bad_audio_is_refused_with_the_cause(hass, clock, speech, library, site, monkeypatch):
    (library / "page.mp3").write_text("<html>")
    (library / "list.m3u8").write_text(f"#EXTM3U\n#EXTINF:1,\n{library}/beeps.wav\n")
    for media_id, message in (
        ("", "no address"),
        ("media-source://media_source/local/beeps", "no address"),
        ("bell.mp3", "no address"),
        (f"file://{library}/beeps.wav", "no address"),
        ("/local/../../media/beeps.wav", "no address"),
        ("/api/tts_proxy/expired.mp3", "no address"),
        ("/local/nothing.wav", "No such file"),
        ("/media/local/page.mp3", "not WAV, MP3"),
        ("/media/local/list.m3u8", "not WAV, MP3"),
        (site.make_url("/missing?key=secret"), "read: HTTP 404$"),
        (site.make_url("/large"), "limit of 10 MB"),
        (site.make_url("/endless"), "limit of 10 MB"),
        (site.make_url("/radio"), "live stream"),
    ):
        with pytest.raises(HomeAssistantError, match=message):
            await async_fetch_audio(hass, str(media_id))
    assert await async_fetch_audio(hass, str(site.make_url("/beeps"))) == BEEPS
    monkeypatch.setattr(media, "TIMEOUT", 0.1)
    with pytest.raises(HomeAssistantError, match="did not arrive"):
        await async_fetch_audio(hass, str(site.make_url("/slow")))

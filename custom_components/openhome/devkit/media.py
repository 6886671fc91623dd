"""Turns what a user can name as media into audio that a bridge can play."""

import asyncio
import re
import subprocess
import tempfile
from collections.abc import AsyncIterable
from pathlib import Path

import aiohttp
from homeassistant.components import ffmpeg, media_source, tts
from homeassistant.components.media_player.browse_media import async_process_play_media_url
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.network import is_hass_url
from homeassistant.setup import async_setup_component
from homeassistant.util import raise_if_invalid_path
from yarl import URL

from ..common.protocol import MAX_AUDIO
from ..errors import failed, invalid

TIMEOUT = 60.0
_SPEECH_PATH = "/api/tts_proxy/"
# WAV, FLAC, Ogg, and MP3 with or without a tag.
_PLAYABLE = re.compile(rb"RIFF....WAVE|fLaC|OggS|ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]", re.DOTALL)
# What a failed download, or a server that wants a login, leaves in place of audio.
_NO_AUDIO = re.compile(rb"\s*(\Z|<!doctype html|<html)", re.IGNORECASE)
_HEAD = 64
# No playlists: ffmpeg would open whatever they name.
_CONVERTIBLE = "aac,ac3,aiff,amr,asf,au,caf,matroska,mov,mp3"


async def async_fetch_audio(hass: HomeAssistant, media_id: str) -> bytes:
    """Fetch a media-source id, a URL or a path on Home Assistant, as WAV, MP3, FLAC or Ogg."""
    audio = await _async_try_load(hass, media_id, whole=True)
    if _PLAYABLE.match(audio):
        return audio
    await async_setup_component(hass, "ffmpeg", {})
    return await hass.async_add_executor_job(
        _convert, ffmpeg.get_ffmpeg_manager(hass).binary, audio
    )


async def async_check_audio(hass: HomeAssistant, media_id: str) -> None:
    """Raise if a media player would find no audio there. It may know formats that we do not."""
    if _NO_AUDIO.match(await _async_try_load(hass, media_id, whole=False)):
        raise invalid("audio_format")


async def _async_try_load(hass: HomeAssistant, media_id: str, *, whole: bool) -> bytes:
    try:
        async with asyncio.timeout(TIMEOUT):
            return await _async_load(hass, media_id.strip(), whole=whole)
    except TimeoutError:
        raise failed("audio_timeout", seconds=f"{TIMEOUT:g}") from None
    # The local media source asserts that a file's name tells its type.
    except ValueError, AssertionError:
        raise invalid("audio_address") from None
    # These errors' own texts hold the URL, which may be signed or carry a password.
    except aiohttp.ClientResponseError as error:
        raise failed("audio_unreadable", reason=f"HTTP {error.status}") from None
    except (aiohttp.ClientError, OSError) as error:
        reason = getattr(error, "strerror", None) or type(error).__name__
        raise failed("audio_unreadable", reason=reason) from None


async def _async_load(hass: HomeAssistant, media_id: str, *, whole: bool) -> bytes:
    read = _read if whole else _read_head
    if media_source.is_media_source_id(media_id):
        media = await media_source.async_resolve_media(hass, media_id, None)
        if media.path:
            return await hass.async_add_executor_job(read, media.path)
        media_id = media.url
    url = URL(media_id)
    # Home Assistant often cannot reach its own URL, as behind a proxy or with a public certificate.
    if media_id.startswith("/") or is_hass_url(hass, media_id):
        if file := _own_file(hass, url.path):
            return await hass.async_add_executor_job(read, file)
        if url.path.startswith(_SPEECH_PATH) and "tts" in hass.config.components:
            if (stream := tts.async_get_stream(hass, url.name)) is None:
                raise ValueError
            return await _async_collect(stream.async_stream_result())
    elif url.scheme not in ("http", "https"):
        raise ValueError
    address = async_process_play_media_url(hass, media_id)
    async with async_get_clientsession(hass).get(address, raise_for_status=True) as response:
        if not whole:
            return await response.content.read(_HEAD)
        _check_size(response.content_length or 0)
        if "icy-name" in response.headers or "icy-br" in response.headers:
            raise invalid("audio_endless")
        return await _async_collect(response.content.iter_any())


def _own_file(hass: HomeAssistant, path: str) -> Path | None:
    folders = {f"/media/{name}/": folder for name, folder in hass.config.media_dirs.items()}
    for prefix, folder in (folders | {"/local/": hass.config.path("www")}).items():
        if path.startswith(prefix):
            raise_if_invalid_path(path)
            return Path(folder, path.removeprefix(prefix).lstrip("/"))
    return None


def _check_size(size: int) -> None:
    if size > MAX_AUDIO:
        raise invalid("audio_too_large", limit=MAX_AUDIO // 1_000_000)


def _read(path: Path) -> bytes:
    _check_size(path.stat().st_size)
    return path.read_bytes()


def _read_head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_HEAD)


async def _async_collect(chunks: AsyncIterable[bytes]) -> bytes:
    parts, size = [], 0
    async for chunk in chunks:
        size += len(chunk)
        _check_size(size)
        parts.append(chunk)
    return b"".join(parts)


def _convert(program: str, audio: bytes) -> bytes:
    # From a file, because an M4A may keep its index at the end, where a pipe cannot seek.
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "source"), Path(folder, "target.mp3")
        reading = ["-nostdin", "-format_whitelist", _CONVERTIBLE, "-i", str(source)]
        writing = ["-vn", "-q:a", "5", "-fs", str(MAX_AUDIO + 1), str(target)]
        try:
            source.write_bytes(audio)
            subprocess.run(
                [program, *reading, *writing], capture_output=True, check=True, timeout=TIMEOUT
            )
        except OSError, subprocess.SubprocessError:
            raise invalid("audio_format") from None
        return _read(target)

"""The built-in tones over HTTP, for media players, satellites and the card's preview."""

import io
import wave
from functools import cache

from aiohttp import web
from homeassistant.components.http import HomeAssistantView
from homeassistant.helpers.http import KEY_HASS

from ...common.tones import TONES, render

TONES_PATH = "/api/openhome/tones"
# A media player leaves a gap each time that it starts over.
_LONG_SECONDS = 30


def tone_path(tone: str, *, long: bool) -> str:
    """Where a tone is served: once through, or repeated for half a minute."""
    return f"{TONES_PATH}/{'long' if long else 'short'}/{tone}.wav"


class ToneView(HomeAssistantView):
    """Open to all: a speaker cannot log in, and the tones are no secret."""

    url = TONES_PATH + "/{length:long|short}/{tone}.wav"
    name = "api:openhome:tones"
    requires_auth = False

    async def get(self, request: web.Request, length: str, tone: str) -> web.Response:
        if tone not in TONES:
            raise web.HTTPNotFound
        audio = await request.app[KEY_HASS].async_add_executor_job(_wav, tone, length == "long")
        return web.Response(body=audio, content_type="audio/wav")

    head = get


_render = cache(render)


def _wav(tone: str, long: bool) -> bytes:
    if not long:
        return _render(tone)
    repeated = io.BytesIO()
    with wave.open(io.BytesIO(_render(tone))) as source, wave.open(repeated, "wb") as target:
        target.setparams(source.getparams())
        times = _LONG_SECONDS * source.getframerate() // source.getnframes() + 1
        target.writeframes(source.readframes(source.getnframes()) * times)
    return repeated.getvalue()

"""An integration that lets a benchmark see inside Home Assistant."""

import asyncio
import gc
import time

from homeassistant.helpers import config_validation as cv

CONFIG_SCHEMA = cv.empty_config_schema("meter")
_BEAT = 0.001


class Meter:
    """Measures how late the event loop runs a timer, less what the garbage collector took."""

    def __init__(self, hass):
        self.hass, self.timer = hass, None
        self.worst = self.collecting = self.began = self.last = 0.0

    def on_collection(self, phase, _info):
        if phase == "start":
            self.began = time.perf_counter()
        else:
            self.collecting += time.perf_counter() - self.began

    def beat(self):
        now = time.perf_counter()
        self.worst = max(self.worst, now - self.last - _BEAT - self.collecting)
        self.last, self.collecting = now, 0
        self.timer = self.hass.loop.call_later(_BEAT, self.beat)

    async def start(self, _call):
        self.worst, self.collecting, self.last = 0, 0, time.perf_counter()
        gc.callbacks.append(self.on_collection)
        self.beat()

    async def stop(self, _call):
        self.timer.cancel()
        gc.callbacks.remove(self.on_collection)
        return {"stall_ms": self.worst * 1000}

    async def count(self, _call):
        gc.collect()
        return {"tasks": len(asyncio.all_tasks()), "objects": len(gc.get_objects())}


async def async_setup(hass, _config):
    """Offer meter.start, meter.stop and meter.count."""
    meter = Meter(hass)
    for action in (meter.start, meter.stop, meter.count):
        responds = "none" if action == meter.start else "only"
        hass.services.async_register("meter", action.__name__, action, supports_response=responds)
    return True

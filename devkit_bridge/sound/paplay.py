"""One stream of sound, and the proof that the audio server takes it."""

import asyncio
import re
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from ..common.tones import RATE
from .programs import CLIENT, SoundError, end, spawn

_STALL = 3
_POSITION = re.compile(rb"Time: (\d+\.\d+) sec")
# PipeWire underruns on a much shorter buffer. A stream volume that the server remembers from
# another day must not apply.
_OPTIONS = ("--verbose", "--latency-msec=200", "--volume=65536", f"--client-name={CLIENT}")
_RAW = ("--raw", "--format=s16le", f"--rate={RATE}", "--channels=1")


async def open_stream(sink: str | None, file: Path | None = None) -> Process:
    """Start to play a file. With none, connect and wait for the samples of a tone."""
    device = [f"--device={sink}"] if sink else []
    source = [str(file)] if file else _RAW
    return await spawn("paplay", *_OPTIONS, *device, *source, stdin=PIPE, stderr=PIPE)


async def play(process: Process, samples: Iterable[bytes], on_progress: Callable[[], None]) -> None:
    """See a stream to its end, or raise SoundError. Cancelling silences it at once."""
    feeder = asyncio.create_task(_feed(process, samples))
    try:
        async with asyncio.timeout(_STALL) as stall:
            position, last_words = await _follow(process, stall, on_progress)
            if await process.wait():
                raise SoundError(f"paplay failed: {last_words}")
            if not position:
                raise SoundError("paplay made no sound")
    except TimeoutError as error:
        raise SoundError("paplay hangs") from error
    finally:
        end(process)
        feeder.cancel()


async def _feed(process: Process, samples: Iterable[bytes]) -> None:
    assert process.stdin
    with suppress(ConnectionError):
        for piece in samples:
            process.stdin.write(piece)
            await process.stdin.drain()
    process.stdin.close()


async def _follow(
    process: Process, stall: asyncio.Timeout, on_progress: Callable[[], None]
) -> tuple[float, str]:
    """Watch the position that the server reports, for paplay's exit status proves nothing."""
    assert process.stderr
    position, last = 0.0, b""
    while printed := await process.stderr.read(4096):
        last = printed.strip() or last
        if (latest := max(map(float, _POSITION.findall(printed)), default=0)) > position:
            position = latest
            stall.reschedule(asyncio.get_running_loop().time() + _STALL)
            on_progress()
    return position, b"".join(last.splitlines()[-1:]).decode(errors="replace")

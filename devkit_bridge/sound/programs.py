"""Child processes, any of which may be missing or may hang."""

import asyncio
import os
import signal
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress
from typing import Any

from ..errors import BridgeError

CLIENT = "openhome-bridge"
"""The name of our streams at the audio server."""
_CHILDREN: set[Process] = set()


class SoundError(BridgeError):
    """Sound cannot be made or controlled at the moment."""

    def __init__(self, message: str) -> None:
        super().__init__("no_sound", message)


class HangError(SoundError):
    """A program neither succeeds nor fails."""


async def spawn(*command: str, **streams: Any) -> Process:
    """Start a program, in the C locale because its output is parsed."""
    streams = {"stdin": DEVNULL, "stdout": DEVNULL, "stderr": DEVNULL} | streams
    try:
        process = await asyncio.create_subprocess_exec(
            *command, env=os.environ | {"LC_ALL": "C"}, **streams
        )
    except OSError as error:
        raise SoundError(f"Cannot run {command[0]}: {error.strerror}") from error
    _CHILDREN.difference_update([child for child in _CHILDREN if child.returncode is not None])
    _CHILDREN.add(process)
    return process


def end(process: Process) -> None:
    """Kill a program if it still runs."""
    # Process.kill may reap the child behind the back of asyncio, which then logs a warning.
    if process.returncode is None:
        with suppress(ProcessLookupError):
            os.kill(process.pid, signal.SIGKILL)


async def end_all() -> None:
    """Leave no child behind when the event loop closes."""
    # One that is just being started needs a few turns of the loop to show up.
    await asyncio.sleep(0.02)
    for child in _CHILDREN:
        end(child)
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*(child.wait() for child in _CHILDREN)), 5)
    _CHILDREN.clear()


async def output(*command: str, within: float) -> bytes:
    """Run a program to its end and return what it printed."""
    process = await spawn(*command, stdout=PIPE, stderr=PIPE)
    try:
        async with asyncio.timeout(within):
            printed, complaint = await process.communicate()
    except TimeoutError as error:
        raise HangError(f"{command[0]} does not answer") from error
    finally:
        end(process)
    if process.returncode:
        raise SoundError(f"{command[0]} failed: {complaint.decode(errors='replace').strip()}")
    return printed

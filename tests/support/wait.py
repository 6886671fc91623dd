"""Waiting for a condition, in synchronous code."""

import time


def wait_for(probe, what="a condition", seconds=30):
    """Return the first true result of the probe."""
    deadline = time.monotonic() + seconds
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(0.01)
    return value

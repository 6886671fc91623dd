"""No ring is lost or rings anew, whatever fails and when."""

import os
import subprocess
import sys
from ast import literal_eval

from tests.clock.simulation.histories import FAULTS


def test_random_histories():
    """In a process of its own, because it needs an event loop and a clock of its own."""
    command = [sys.executable, "-m", "tests.clock.simulation", "300"]
    done = subprocess.run(
        command,
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONHASHSEED": "0"},
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    tally = literal_eval(done.stdout.splitlines()[-2])
    assert min(tally[fault] for fault in FAULTS) > 5
    assert tally["rings recorded without sound"] > 10
    assert tally["rings checked to be on time"] > 500

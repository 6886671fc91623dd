"""A private PulseAudio server with a null sink, and an ear on that sink."""

import array
import os
import re
import shutil
import subprocess
import tempfile
import threading
import time
from pathlib import Path

from .wait import wait_for

SINK = "room"
_RATE = 48_000
_NOISE = 30


class Room:
    """Use as a context manager, or call `start` and `close`. Times are Unix times."""

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="room-"))
        self.env = {"PULSE_SERVER": f"unix:{self.folder}/pulse/native"}
        """What a program needs in its environment to play here."""
        self.sounds = []
        """When sound was heard, about every 10 ms while there is some."""
        self.peaks = []
        """The loudest sample, up to 32,767, at each of those times."""
        self.server = self._ear = self._listener = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.close()

    def start(self):
        """Start the server, at full volume and unmuted, and return once the ear listens."""
        options = (
            "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --realtime=no"
            " --high-priority=no --disable-shm -L module-native-protocol-unix -L"
        )
        # norewinds keeps the sink's latency at 50 ms. Without it, it starts at two seconds.
        sink = f"module-null-sink sink_name={SINK} rate={_RATE} norewinds=1"
        self.server = self._spawn("pulseaudio", *options.split(), sink)
        wait_for(lambda: self._pactl("info").returncode == 0, "the audio server")
        options = f"-d {SINK}.monitor --format=s16le --rate={_RATE} --channels=1 --latency-msec=10"
        self._ear = self._spawn("parec", *options.split(), stdout=subprocess.PIPE)
        self._ear.stdout.read(2)
        self._listener = threading.Thread(target=self._hear, args=[self._ear.stdout], daemon=True)
        self._listener.start()
        return self

    def kill(self):
        """End the server as a crash would."""
        for process in filter(None, (self._ear, self.server)):
            process.kill()
            process.wait()
        if self._listener:
            self._listener.join()
        self.server = self._ear = self._listener = None

    def restart(self):
        self.kill()
        self.start()

    def close(self):
        self.kill()
        shutil.rmtree(self.folder, ignore_errors=True)

    def pactl(self, *arguments):
        done = self._pactl(*arguments)
        done.check_returncode()
        return done.stdout

    @property
    def volume(self):
        """From 0 to 1, in whole percent."""
        return int(re.search(r"(\d+)%", self.pactl("get-sink-volume", SINK))[1]) / 100

    @volume.setter
    def volume(self, volume):
        self.pactl("set-sink-volume", SINK, f"{round(volume * 100)}%")

    @property
    def muted(self):
        return "yes" in self.pactl("get-sink-mute", SINK)

    @muted.setter
    def muted(self, muted):
        self.pactl("set-sink-mute", SINK, str(int(muted)))

    def first_sound(self, since=0, seconds=30):
        """Wait for sound after that time, and return when it was first heard."""
        return wait_for(lambda: next((t for t in self.sounds if t > since), None), "sound", seconds)

    def wait_for_silence(self, length=1.5, seconds=30):
        """Wait for a silence longer than a tone's rests, and return when sound was last heard."""
        wait_for(
            lambda: not self.sounds or time.time() - self.sounds[-1] > length, "silence", seconds
        )
        return self.sounds[-1] if self.sounds else None

    def _environment(self):
        own = {"HOME": str(self.folder), "XDG_RUNTIME_DIR": str(self.folder), "LC_ALL": "C"}
        return {"PATH": os.environ["PATH"]} | own | self.env

    def _spawn(self, *command, stdout=subprocess.DEVNULL):
        return subprocess.Popen(
            command, env=self._environment(), stdout=stdout, stderr=subprocess.DEVNULL, bufsize=0
        )

    def _pactl(self, *arguments):
        command = ["pactl", *arguments]
        return subprocess.run(
            command, env=self._environment(), capture_output=True, text=True, timeout=30
        )

    def _hear(self, stream):
        with stream:
            while chunk := stream.read(_RATE):
                peak = max(array.array("h", chunk[: len(chunk) // 2 * 2]), default=0)
                if peak > _NOISE:
                    self.peaks.append(peak)
                    self.sounds.append(time.time())

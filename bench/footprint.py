"""The bridge's CPU time and memory beside Glances and prometheus-node-exporter.

Each is polled in turn the way Home Assistant would poll it, over a connection that stays open where
the server allows that. CPU time includes the idle time between polls and all child processes. The
bridge holds an alarm, watches a real audio server and announces itself by zeroconf.
"""

import argparse
import configparser
import http.client
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import psutil

from devkit_bridge.common.protocol import Kind
from tests.bridge.peer import Peer, plan
from tests.support.audio import Room
from tests.support.bridge import HOST, Bridge, free_port
from tests.support.wait import wait_for

_WARM_UP = 2
_HEARTBEAT = 8
_GLANCES_TRIMMED = (
    "--disable-webui --disable-history --disable-plugin all"
    " --enable-plugin cpu,quicklook,mem,sensors,uptime,wifi,fs"
)
_GLANCES_OUTBOUND = ("ip", "ports", "cloud", "hddtemp", "containers", "vms")
# The collectors for the readings that the bridge gives.
_COLLECTORS = ("cpu", "meminfo", "filesystem", "hwmon", "thermal_zone", "stat", "timex", "wifi")


def _family(pid):
    process = psutil.Process(pid)
    return [process, *process.children(recursive=True)]


def _cpu_ms(pid):
    """From each process's CPU clock, which is far finer than the ticks in /proc."""
    return 1000 * sum(
        time.clock_gettime(~process.pid << 3 | 2) + sum(process.cpu_times()[2:4])
        for process in _family(pid)
    )


def _memory_mib(pid):
    """The main process's resident set, and that plus the pages that only its children have."""
    main, *children = _family(pid)
    own = main.memory_info().rss
    shared = {mapping.path for mapping in main.memory_maps() if mapping.path.startswith("/")}
    more = sum(
        m.rss if m.path not in shared else m.anonymous for c in children for m in c.memory_maps()
    )
    return own / 2**20, (own + more) / 2**20


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


def _http_server(stack, command, port, path, env):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = stack.enter_context(subprocess.Popen(command, env=env, **quiet))
    stack.callback(process.kill)
    wait_for(lambda: _listens(port), command[0], 90)
    connection = stack.enter_context(closing(http.client.HTTPConnection(HOST, port, timeout=30)))

    def get():
        connection.request("GET", path)
        response = connection.getresponse()
        if response.status != http.client.OK or not response.read():
            raise RuntimeError(f"{command[0]} answered {response.status}")

    def poll():
        with suppress(ConnectionError):
            return get()
        connection.close()
        return get()

    return process.pid, poll


def _glances(stack, bridge, program, options=""):
    settings = configparser.ConfigParser(interpolation=None)
    settings.read(program.resolve().parents[1] / "share/doc/glances/glances.conf")
    settings.read_dict({plugin: {"disable": "True"} for plugin in _GLANCES_OUTBOUND})
    port = free_port()
    with (path := bridge.folder / f"glances-{port}.conf").open("w") as file:
        settings.write(file)
    options += f" -w -B {HOST} -p {port} --disable-check-update --disable-autodiscover"
    env = {"HOME": str(bridge.folder), "PATH": bridge.env["PATH"]}
    return _http_server(stack, [program, "-C", path, *options.split()], port, "/api/4/all", env)


def _node_exporter(stack, program):
    port = free_port()
    options = [f"--web.listen-address={HOST}:{port}", "--web.disable-exporter-metrics"]
    options += ["--collector.disable-defaults", *(f"--collector.{name}" for name in _COLLECTORS)]
    return _http_server(stack, [program, *options], port, "/metrics", {})


def _measure(servers, peer, polls, gap):
    for turn in range(_WARM_UP + polls):
        if turn == _WARM_UP:
            before = {name: _cpu_ms(pid) for name, (pid, _) in servers.items()}
        for _, poll in servers.values():
            poll()
        # Home Assistant pings a bridge that has been quiet, and the bridge pays for that too.
        beats, rest = divmod(gap, _HEARTBEAT)
        for _ in range(int(beats)):
            time.sleep(_HEARTBEAT)
            peer.socket.ping()
        time.sleep(rest)
    return {
        name: ((_cpu_ms(pid) - before[name]) / polls, *_memory_mib(pid))
        for name, (pid, _) in servers.items()
    }


def main(argv=None):
    """Measure, and print a table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--polls", type=int, default=20)
    # Glances answers from a cache when it is asked within two seconds.
    parser.add_argument("--gap", type=float, default=2.1, help="seconds between polls")
    parser.add_argument("--glances", type=Path, default=Path(".cache/glances/bin/glances"))
    options = parser.parse_args(argv)
    exporter = shutil.which("prometheus-node-exporter")
    if not exporter or not options.glances.exists():
        parser.error("this needs Glances and prometheus-node-exporter: use scripts/bench")
    if [name for _, name in socket.if_nameindex() if psutil.net_if_stats()[name].isup] != ["lo"]:
        parser.error("this announces a bridge, so it needs a loopback-only network")
    with ExitStack() as stack:
        bridge = stack.enter_context(Bridge(stack.enter_context(Room()), zeroconf=True))
        peer = Peer(bridge)
        stack.callback(peer.socket.close)
        peer.queue(plan(due=time.time() + 86400))
        servers = {
            "Bridge": (bridge.process.pid, lambda: peer.request(Kind.STATS, time=time.time())),
            "Glances": _glances(stack, bridge, options.glances),
            "Glances, trimmed": _glances(stack, bridge, options.glances, _GLANCES_TRIMMED),
            "node-exporter, trimmed": _node_exporter(stack, exporter),
        }
        figures = _measure(servers, peer, options.polls, options.gap)
    print(f"{options.polls} polls, {options.gap:g} s apart. In brackets: times the bridge's.\n")
    print("| Server | CPU a poll, ms | Memory, MiB | With child processes, MiB |")
    print("|---|--:|--:|--:|")
    for name, row in figures.items():
        pairs = zip(row, figures["Bridge"], strict=True)
        print(f"| {name} |", *(f"{value:.2f} ({value / ours:.2f}) |" for value, ours in pairs))


if __name__ == "__main__":
    main()

"""The command `openhome-bridge`. Each command imports its own needs, so `stop` starts quickly."""

import argparse
import json
import sys
from collections.abc import Callable, Sequence

from . import control
from .common.protocol import PORT
from .errors import BridgeError
from .state import NAME, state_folder


def _say(text: str) -> None:
    print(text)  # noqa: T201


def _serve(options: argparse.Namespace) -> None:
    import asyncio
    import logging

    from .daemon import serve

    logging.basicConfig(level=logging.INFO, format="%(levelname)s %(message)s")
    switches = {"allow_reboot": options.allow_reboot, "zeroconf": not options.no_zeroconf}
    asyncio.run(serve(state_folder(), options.host, options.port, **switches))


def _install(options: argparse.Namespace) -> None:
    from .identity import load_identity
    from .service import install

    given = {
        f"--host={options.host}": options.host,
        f"--port={options.port}": options.port != PORT,
        "--allow-reboot": options.allow_reboot,
        "--no-zeroconf": options.no_zeroconf,
    }
    install(state_folder(), [option for option, is_set in given.items() if is_set])
    _say("The bridge runs, and will start at boot. Give Home Assistant this pairing code:\n")
    _say(load_identity(state_folder()).pairing.code)


def _uninstall(_: argparse.Namespace) -> None:
    from .service import uninstall

    uninstall()
    _say(f"The bridge is removed. Its identity and alarms are still in {state_folder()}.")


def _pairing_code(options: argparse.Namespace) -> None:
    from .identity import load_identity

    pairing = load_identity(state_folder(), rotate=options.rotate).pairing
    if options.rotate:
        try:
            control.send(state_folder(), "reload")
        except BridgeError as error:
            if error.code != "not_running":
                raise BridgeError("failed", f"{error} Restart it to end the old code.") from error
    both = {"code": pairing.code, "token": pairing.token}
    _say(json.dumps(both) if options.json else pairing.code)


def _call(options: argparse.Namespace) -> int:
    import time

    from .common.envelope import envelope
    from .machine import CPU_WINDOW, Machine

    machine = Machine()
    if options.function in ("get_cpu", "get_all_stats"):
        time.sleep(CPU_WINDOW)
    answer = envelope(options.function, machine.read())
    _say(json.dumps(answer))
    return int(not answer["success"] and answer["error"]["code"] == "unknown_function")


def _relay(options: argparse.Namespace) -> None:
    reply = control.send(state_folder(), options.command, text=" ".join(options.text))
    _say(json.dumps(reply) if options.json else reply["speech"])


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number up to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(NAME, description="Joins a DevKit to Home Assistant.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def add(
        name: str, run: Callable[[argparse.Namespace], int | None], does: str
    ) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=does, description=does)
        command.set_defaults(run=run, text=(), json=False)
        return command

    for command in (
        add("serve", _serve, "run the daemon"),
        add("install", _install, "run the daemon now and at every boot"),
    ):
        command.add_argument("--host", help="the address to listen on (default: all)")
        command.add_argument("--port", type=_port, default=PORT, help=f"default: {PORT}")
        command.add_argument("--allow-reboot", action="store_true", help="offer a reboot button")
        command.add_argument("--no-zeroconf", action="store_true", help="do not announce it")
    add("uninstall", _uninstall, "undo install")
    command = add("pairing-code", _pairing_code, "print the code that Home Assistant asks for")
    command.add_argument("--json", action="store_true", help="print the code and the token")
    command.add_argument("--rotate", action="store_true", help="end the old code first")
    command = add("call", _call, "print a reading in the vendor's envelope")
    command.add_argument("function", help="such as get_cpu or get_all_stats")
    add("stop", _relay, "dismiss the alarm that rings or is snoozed")
    add("snooze", _relay, "snooze the alarm that rings")
    add("clear", _relay, "drop the alarms of a Home Assistant that is gone")
    command = add("ask", _relay, "say a sentence to Home Assistant as this DevKit")
    command.add_argument("text", nargs="+")
    command.add_argument("--json", action="store_true", help="add understood and follow_up")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return the exit status."""
    options = _parser().parse_args(argv)
    try:
        return options.run(options) or 0
    except (BridgeError, OSError) as error:
        sys.stderr.write(f"{NAME}: {error}\n")
        return 1

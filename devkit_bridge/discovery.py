"""Announces the bridge by zeroconf, again whenever its addresses change."""

import asyncio
import logging
import socket
from contextlib import AsyncExitStack
from ipaddress import ip_address

import psutil
from zeroconf import IPVersion, ServiceInfo
from zeroconf.asyncio import AsyncZeroconf

from .common.protocol import SERVICE_TYPE, VERSION

_LOGGER = logging.getLogger(__name__)
_RTMGRP_IPV4_IFADDR = 0x10
_RETRY = 60


def addresses_of(host: str) -> list[str]:
    """The IPv4 addresses at which a listener on that host is reached."""
    if not (listening := ip_address(host)).is_unspecified:
        return [host] if listening.version == 4 else []
    found = sorted(
        entry.address
        for entries in psutil.net_if_addrs().values()
        for entry in entries
        if entry.family == socket.AF_INET
    )
    return [address for address in found if not ip_address(address).is_loopback]


async def announce(bridge_id: str, host: str, port: int) -> None:
    """Run until cancelled. At boot there is often no address yet, and Wi-Fi comes and goes."""
    while True:
        try:
            await _announce_until_changed(bridge_id, host, port)
        except Exception as error:  # noqa: BLE001 - no fault here is worth ending the alarm clock.
            _LOGGER.warning("Cannot announce the bridge: %r", error)
            await asyncio.sleep(_RETRY)


async def _announce_until_changed(bridge_id: str, host: str, port: int) -> None:
    async with AsyncExitStack() as stack:
        changes = stack.enter_context(socket.socket(socket.AF_NETLINK, socket.SOCK_RAW))
        changes.bind((0, _RTMGRP_IPV4_IFADDR))
        changes.setblocking(False)
        if addresses := addresses_of(host):
            zeroconf = AsyncZeroconf(addresses, ip_version=IPVersion.V4Only)
            stack.push_async_callback(zeroconf.async_close)
            await zeroconf.async_register_service(_service(bridge_id, addresses, port))
        while addresses_of(host) == addresses:
            await asyncio.get_running_loop().sock_recv(changes, 4096)


def _service(bridge_id: str, addresses: list[str], port: int) -> ServiceInfo:
    # The machine's own name belongs to Avahi, and two DevKits share it out of the box.
    name = f"openhome-{bridge_id[:8]}"
    return ServiceInfo(
        SERVICE_TYPE,
        f"{name}.{SERVICE_TYPE}",
        port=port,
        properties={"id": bridge_id, "name": socket.gethostname(), "protocol": str(VERSION)},
        server=f"{name}.local.",
        parsed_addresses=addresses,
    )

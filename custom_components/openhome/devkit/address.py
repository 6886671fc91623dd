"""An address as people type it."""

import re
from ipaddress import ip_address

from homeassistant.util.network import is_ip_address
from yarl import URL

_HOST_NAME = re.compile(r"([\w-]{1,63}\.)*[\w-]{1,63}")
_LONGEST = 2000


def parse_address(text: str, port: int) -> tuple[str, int]:
    """Read a host, `host:port` or a URL, or raise ValueError. A port in the text wins."""
    if len(text := text.strip().strip("\"'<>")) > _LONGEST:
        raise ValueError("too long")
    if is_ip_address(text):
        return str(ip_address(text)), port
    url = URL(text if "://" in text else f"//{text}")
    host = (url.host or "").removesuffix(".")
    if not (is_ip_address(host) or _HOST_NAME.fullmatch(host)):
        raise ValueError("not a host")
    return host, url.explicit_port or port

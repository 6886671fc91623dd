"""Print the packages that the installed Home Assistant needs to run this integration."""

import json
from pathlib import Path

from homeassistant import bootstrap

COMPONENTS = Path(bootstrap.__file__).parent / "components"
OURS = Path(__file__).parent.parent / "custom_components/openhome/manifest.json"
# Core's openhome serves Linn players; the tests use the others.
ALSO = ("openhome", "zeroconf", "ssdp", "mcp_server", "local_calendar", "recorder")


def requirements() -> set[str]:
    """Follow the manifests' dependencies and collect their requirements."""
    todo = [OURS] + [
        COMPONENTS / domain / "manifest.json"
        for domain in (*bootstrap.DEFAULT_INTEGRATIONS, *bootstrap.CORE_INTEGRATIONS, *ALSO)
    ]
    seen, found = set(), set()
    while todo:
        if (path := todo.pop()) in seen:
            continue
        seen.add(path)
        manifest = json.loads(path.read_text())
        found.update(manifest.get("requirements", []))
        domains = manifest.get("dependencies", []) + manifest.get("after_dependencies", [])
        todo += [COMPONENTS / domain / "manifest.json" for domain in domains]
    # A package mirror may lack the newest frontend, and an older one serves as well.
    return {pin.replace("frontend==", "frontend<=") for pin in found}


if __name__ == "__main__":
    print(*sorted(requirements()), sep="\n")

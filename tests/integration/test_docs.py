"""The manual's YAML runs, its links lead somewhere and its entities exist."""

import re
from pathlib import Path

import pytest
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from homeassistant.util.yaml import parse_yaml

ROOT = Path(__file__).parents[2]
PAGES = {path: path.read_text() for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}
BLOCKS = [
    parse_yaml(block)
    for text in PAGES.values()
    for block in re.findall(r"(?s)```yaml\n(.*?)```", text)
]


def anchors(path):
    headings = re.findall(r"(?m)^#+ (.*)", path.read_text())
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), (name, anchor)


def test_the_readme_lists_every_page():
    assert all(
        f"(docs/{path.name})" in PAGES[ROOT / "README.md"] for path in ROOT.glob("docs/*.md")
    )


async def test_actions(devkit, call):
    steps = [cv.SERVICE_SCHEMA(block) and block for block in BLOCKS if "action" in block]
    ours = [step for step in steps if step["action"].startswith("openhome.")]
    assert len(ours) >= 5
    for step in ours:
        assert await call(step["action"].removeprefix("openhome."), **step["data"])


async def test_automations(hass, clock):
    automations = [block for block in BLOCKS if "triggers" in block]
    assert await async_setup_component(hass, "automation", {"automation": automations})
    await hass.async_block_till_done()
    assert [state.state for state in hass.states.async_all("automation")] == ["on", "on"]


@pytest.mark.parametrize("bridge_options", [["--allow-reboot"]])
async def test_entities(hass, devkit):
    named = set(re.findall(r"\b[a-z_]+\.(?:devkit|alarm_clock)\w*", " ".join(PAGES.values())))
    assert len(named) > 20
    assert named - er.async_get(hass).entities.keys() == set()

"""Translations, icons and the descriptions of actions, triggers and conditions match the code."""

import ast
import json
import re
from pathlib import Path

import pytest
from homeassistant.helpers import condition, service, trigger
from homeassistant.helpers import entity_registry as er
from homeassistant.util.yaml import load_yaml

import custom_components.openhome
from custom_components.openhome.clock import EventType, Reason
from custom_components.openhome.common.tones import TONES
from custom_components.openhome.condition import async_get_conditions
from custom_components.openhome.trigger import async_get_triggers

FOLDER = Path(custom_components.openhome.__file__).parent
TEXTS = json.loads((FOLDER / "translations/en.json").read_text())
ICONS = json.loads((FOLDER / "icons.json").read_text())
SOURCES = [ast.parse(path.read_text()) for path in FOLDER.rglob("*.py")]
LANGUAGES = sorted(path.parent.name for path in FOLDER.glob("voice/languages/*/words.yaml"))


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def flat(tree, prefix=""):
    if not isinstance(tree, dict):
        return {prefix: tree}
    return {k: v for key, part in tree.items() for k, v in flat(part, f"{prefix}.{key}").items()}


def fields_of(description):
    fields = (description or {}).get("fields", {})
    return {name for key, field in fields.items() for name in field.get("fields", [key])}


def test_every_error_has_its_text_and_placeholders():
    raised = [
        (node.args[0].value, {keyword.arg for keyword in node.keywords})
        for source in SOURCES
        for node in ast.walk(source)
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("invalid", "failed")
        and isinstance(node.args[0], ast.Constant)
    ]
    assert len(raised) > 50
    for key, given in raised:
        assert placeholders(TEXTS["exceptions"][key]["message"]) == given, key


def test_no_error_text_is_unused():
    constants = {
        n.value for source in SOURCES for n in ast.walk(source) if isinstance(n, ast.Constant)
    }
    # Core's Linn player raises these, under our domain.
    linn = Path(er.__file__).parents[1] / "components/openhome/strings.json"
    unused = TEXTS["exceptions"].keys() - json.loads(linn.read_text())["exceptions"].keys()
    assert {key for key in unused if not constants & {key, key.removeprefix("bridge_")}} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_every_key_and_placeholder(language):
    texts = flat(json.loads((FOLDER / f"translations/{language}.json").read_text()))
    assert {key: placeholders(text) for key, text in texts.items()} == {
        key: placeholders(text) for key, text in flat(TEXTS).items()
    }
    assert all(text == text.strip() and "'{" not in text for text in texts.values())


async def test_actions_triggers_and_conditions(hass, clock):
    actions = hass.services.async_services_for_domain("openhome")
    triggers, conditions = await async_get_triggers(hass), await async_get_conditions(hass)
    for kind, names in (("services", actions), ("triggers", triggers), ("conditions", conditions)):
        described = load_yaml(FOLDER / f"{kind}.yaml")
        assert set(names) == set(described) == set(TEXTS[kind]) == set(ICONS[kind])
        for name in names:
            assert fields_of(described[name]) == set(TEXTS[kind][name].get("fields", ())), name
    described = load_yaml(FOLDER / "services.yaml")
    for name in actions.keys() - {"invoke_pin"}:
        assert fields_of(described[name]) == set(map(str, actions[name].schema.schema)), name
    assert len((await service.async_get_all_descriptions(hass))["openhome"]) == len(actions)
    assert (await trigger.async_get_all_descriptions(hass))["openhome.upcoming"]["fields"]["before"]
    assert (await condition.async_get_all_descriptions(hass))["openhome.ringing"]["fields"]["label"]


@pytest.mark.parametrize("bridge_options", [["--allow-reboot"]])
async def test_entities(hass, devkit, call):
    await call("set_alarm", time="07:00", keep=True)
    await hass.async_block_till_done()
    entries = [e for e in er.async_get(hass).entities.values() if e.platform == "openhome"]
    keys = {(entry.domain, entry.translation_key) for entry in entries}
    for table in (TEXTS, ICONS):
        assert {(domain, key) for domain, rows in table["entity"].items() for key in rows} <= keys
    for entry in entries:
        assert entry.original_name or entry.domain == "media_player", entry.entity_id


def test_choices():
    entities = TEXTS["entity"]
    assert set(entities["binary_sensor"]["at_risk"]["state_attributes"]["reason"]["state"]) == set(
        Reason
    )
    assert set(entities["event"]["alarm"]["state_attributes"]["event_type"]["state"]) == set(
        EventType
    )
    tone = load_yaml(FOLDER / "services.yaml")["set_alarm"]["fields"]["sound"]["fields"]["tone"]
    assert (
        set(TEXTS["selector"]["tone"]["options"])
        == set(tone["selector"]["select"]["options"])
        == set(TONES)
    )

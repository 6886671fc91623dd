"""Reads a pasted file: JSON, or the YAML in which Home Assistant shows an action's response."""

import re
from typing import Any

import yaml
from homeassistant.util.json import json_loads

from ...errors import invalid

MAX_TEXT = 5_000_000
_DEEPEST = 10


class _TextLoader(yaml.CSafeLoader):
    """Leaves numbers and dates as text: to YAML an unquoted 19:30:00 is the number 70200."""

    yaml_implicit_resolvers = {  # noqa: RUF012 - the library's own attribute
        start: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(":null")]
        for start, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }


def parse_document(text: str) -> Any:
    """The data that a text holds; an empty list for an empty one."""
    if len(text) > MAX_TEXT:
        raise invalid("text_too_long", field="alarms", limit=MAX_TEXT)
    text = text.lstrip().removeprefix("\ufeff") if "\ufeff" in text[:100] else text
    # A chat or a forum puts a fence around it.
    text = re.sub(r"(?m)^```\w*\r?$", "", text)
    try:
        if text.lstrip().startswith(("[", "{")):
            return json_loads(text)
        # An editor may indent with tabs, which YAML forbids.
        text = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(2), text)
        _check_shape(text)
        return yaml.load(text, _TextLoader) or []
    except (ValueError, yaml.YAMLError) as error:
        raise invalid("import_not_json", reason=" ".join(str(error).split())[:200]) from None


def _check_shape(text: str) -> None:
    """Refuse aliases and deep nesting, by which a short text can take any time or memory."""
    depth = 0
    for event in yaml.parse(text, _TextLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > _DEEPEST or isinstance(event, yaml.AliasEvent):
            raise invalid("import_not_a_list")

"""The pattern notation of the language files, and the tree that matches it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from .tokens import Token

_GROUP = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_MACRO = re.compile(r"<(\w+)>")

type Tags = dict[str, dict[str, Any]]
"""For each meaning of a phrase, its `value` in the language file and its filled placeholders."""


def expand(patterns: str, macros: Mapping[str, str]) -> list[str]:
    """Spell out comma-separated patterns with (this|that), [optional] and <macro> parts."""
    while _MACRO.search(patterns):
        patterns = _MACRO.sub(lambda found: f"({macros[found[1]].replace(',', '|')})", patterns)
    done: dict[str, None] = {}
    todo = patterns.split(",")[::-1]
    seen = set()
    while todo:
        pattern = todo.pop()
        if pattern in seen:
            continue
        seen.add(pattern)
        if group := _GROUP.search(pattern):
            options = group[1].split("|") if group[2] is None else [*group[2].split("|"), ""]
            head, tail = pattern[: group.start()], pattern[group.end() :]
            todo += [head + option.strip() + tail for option in reversed(options)]
        elif pattern.strip():
            done[" ".join(pattern.split())] = None
    return list(done)


@dataclass(slots=True)
class Tree:
    """Patterns that share their beginnings, so that matching costs the same however many exist."""

    words: dict[str, Tree] = field(default_factory=dict)
    placeholders: dict[str, Tree] = field(default_factory=dict)
    meanings: dict[str, Any] = field(default_factory=dict)

    def add(self, steps: Sequence[str], tag: str, value: Any) -> None:
        """Add one pattern, given as words and {placeholders}."""
        node = self
        for step in steps:
            edges = node.placeholders if step.startswith("{") else node.words
            key = step.strip("{}")
            node = edges.get(key) or edges.setdefault(key, Tree())
        node.meanings.setdefault(tag, value)

    def longest(self, tokens: Sequence[Token], start: int, without: str = "") -> tuple[int, Tags]:
        """Return the end and all meanings of the longest pattern that begins at `start`."""
        best = start
        tags: Tags = {}
        todo: list[tuple[int, Tree, dict[str, Any]]] = [(start, self, {})]
        while todo:
            at, node, filled = todo.pop()
            if node.meanings and at >= best:
                if at > best:
                    best, tags = at, {}
                for tag, value in node.meanings.items():
                    if tag not in tags:
                        tags[tag] = {"value": value, **filled}
            if at == len(tokens):
                continue
            token = tokens[at]
            if token.fills:
                for name, child in node.placeholders.items():
                    if (kind := name.rstrip("2")) in token.fills and name != without:
                        todo.append((at + 1, child, {**filled, name: token.fills[kind]}))
            if following := node.words.get(token.word):
                todo.append((at + 1, following, filled))
        return best, tags

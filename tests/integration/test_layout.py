"""The clock has one front door, and its state one owner."""

import ast
from importlib.util import resolve_name
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "custom_components/openhome"
CLOCK = "custom_components.openhome.clock"
MODULES = {
    path.relative_to(PACKAGE).as_posix(): list(ast.walk(ast.parse(path.read_text())))
    for path in PACKAGE.rglob("*.py")
}


def imports(module):
    """The full name of everything that a module imports."""
    package = ".".join((PACKAGE / module).parent.relative_to(ROOT).parts)
    for node in MODULES[module]:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{source}.{alias.name}" for alias in node.names)


def test_code_outside_the_clock_imports_only_its_front_door():
    inner = {path.stem for path in (PACKAGE / "clock").iterdir()}
    used = {
        (module, name.removeprefix(f"{CLOCK}.").partition(".")[0])
        for module in MODULES
        for name in imports(module)
        if name.startswith(f"{CLOCK}.") and not module.startswith("clock/")
    }
    assert ("card.py", "AlarmManager") in used
    assert not {(module, name) for module, name in used if name in inner}


def test_only_the_manager_and_the_setup_have_the_scheduler():
    def names(node):
        return {getattr(node, field, None) for field in ("id", "attr", "name")}

    holders = {
        module
        for module, nodes in MODULES.items()
        if any(names(node) & {"Scheduler", "_scheduler", "_changing"} for node in nodes)
    }
    assert holders == {"clock/scheduler.py", "clock/manager.py", "clock/setup.py"}

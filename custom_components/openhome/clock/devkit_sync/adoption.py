"""Takes over the alarms that a DevKit holds and that the store is too old to know."""

import logging
from dataclasses import replace
from typing import TYPE_CHECKING

from homeassistant.helpers import issue_registry as ir
from homeassistant.util.json import json_loads

from ...common.fields import items
from ...common.plans import Plan
from ...common.protocol import Generation, Kind
from ...const import DOMAIN
from ...devkit import DevKit
from ..house import async_exists
from ..storage import Revision

if TYPE_CHECKING:
    from ..manager import AlarmManager

_LOGGER = logging.getLogger(__name__)

_MOST_PLANS = 2000


async def async_adopt_newer(
    manager: AlarmManager, devkit: DevKit, speaker: str, theirs: Generation
) -> None:
    """Do so if the DevKit's queue is of a generation that the store has not been through."""
    state = manager.state
    if state.has_seen(theirs) or state.adopted.get(devkit.bridge_id) == theirs:
        return
    held, offset = [], 0
    while offset < _MOST_PLANS and (
        page := items(await devkit.async_request(Kind.PLANS, offset=offset), "plans", dict)
    ):
        offset += len(page)
        held += await manager.hass.async_add_executor_job(_read, page)
    held = [(_ringing_on(manager, revision, speaker), after) for revision, after in held]
    if adopted := await manager.async_adopt(devkit.bridge_id, theirs, held):
        ir.async_create_issue(
            manager.hass,
            DOMAIN,
            f"alarms_adopted_{devkit.bridge_id}",
            is_fixable=True,
            is_persistent=True,
            severity=ir.IssueSeverity.WARNING,
            translation_key="alarms_adopted",
            translation_placeholders={"name": devkit.name, "count": str(len(adopted))},
        )
        await manager.holidays.async_learn(adopted)


def _read(page: list[dict[str, object]]) -> list[tuple[Revision, float]]:
    held = []
    for plan in map(Plan.from_json, page):
        try:
            if plan.alarm:
                held.append((Revision.from_record(json_loads(plan.alarm)), plan.after))
        except ValueError as error:
            _LOGGER.warning("The alarm %s on a DevKit cannot be read: %s", plan.id, error)
    return held


def _ringing_on(manager: AlarmManager, revision: Revision, speaker: str) -> Revision:
    """The alarm must stay on this DevKit, though speakers may have other names by now."""
    alarm = revision.alarm
    if speaker in manager.state.speakers_of(alarm):
        return revision
    others = (other for other in alarm.speakers if async_exists(manager.hass, other))
    return Revision.of(replace(alarm, speakers=(speaker, *others)), revision.generation)

"""Takes over the alarms that a DevKit holds and that the store is too old to know."""

import logging
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir
from homeassistant.util.json import json_loads

from ...common.fields import items
from ...common.plans import Plan
from ...common.protocol import Generation, Kind
from ...common.rings import Ring
from ...const import DOMAIN
from ...devkit import DevKit
from ..house import async_exists
from ..sounds import sound_of
from ..state import ClockState
from ..storage import Revision

if TYPE_CHECKING:
    from ..manager import AlarmManager

_LOGGER = logging.getLogger(__name__)

type _Offers = dict[str, tuple[Revision, float]]
"""By id, each alarm and the instant after which it rings."""

_MOST_PLANS = 2000


class _Held(NamedTuple):
    """An alarm on a DevKit, and its plan there."""

    revision: Revision
    plan: Plan


async def async_adopt_newer(
    manager: AlarmManager, devkit: DevKit, speaker: str, theirs: Generation, rings: list[Ring]
) -> None:
    """Do so if the DevKit's queue is of a generation that the store has not been through."""
    state = manager.state
    if state.has_seen(theirs) or state.adopted.get(devkit.bridge_id) == theirs:
        return
    held = await _async_fetch(manager.hass, devkit)
    offered = {
        plan.id: (_ringing_on(manager, revision, speaker), plan.after) for revision, plan in held
    }
    offered |= _losing_their_keys(state, offered)
    taken = await manager.async_adopt(devkit.bridge_id, theirs, offered.values(), rings)
    ids = {alarm.id for alarm in taken}
    if adopted := [each for each in held if each.plan.id in ids]:
        _note_audio(manager, devkit, adopted)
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
        await manager.holidays.async_learn(taken)


async def _async_fetch(hass: HomeAssistant, devkit: DevKit) -> list[_Held]:
    held, offset = [], 0
    while offset < _MOST_PLANS and (
        page := items(await devkit.async_request(Kind.PLANS, offset=offset), "plans", dict)
    ):
        offset += len(page)
        held += await hass.async_add_executor_job(_read, page)
    return held


def _read(page: list[dict[str, object]]) -> list[_Held]:
    held = []
    for plan in map(Plan.from_json, page):
        try:
            if plan.alarm:
                held.append(_Held(Revision.from_record(json_loads(plan.alarm)), plan))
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


def _losing_their_keys(state: ClockState, offered: _Offers) -> _Offers:
    """Where one of theirs and another of ours have the same key, the older without it."""
    ours = {alarm.folded_key: alarm for alarm in state.alarms.values() if alarm.key}
    losers: _Offers = {}
    for (alarm, generation, _), after in offered.values():
        other = ours.get(alarm.folded_key)
        if not other or other.id == alarm.id or state.has_seen(generation):
            continue
        if other.id in offered and not state.has_seen(offered[other.id][0].generation):
            continue  # The DevKit has a newer version of that one too, and so without this key.
        if generation.number > state.revisions[other.id].number:
            alarm, after = other, state.queue.plans[other.id].after
        losers[alarm.id] = Revision.of(replace(alarm, key=None), generation), after
    return losers


def _note_audio(manager: AlarmManager, devkit: DevKit, adopted: list[_Held]) -> None:
    """The DevKit already has their audio, which we might not be able to make again."""
    keys = dict(manager.state.audio.get(devkit.bridge_id, {}))
    for revision, plan in adopted:
        sound = sound_of(manager.state.settings, revision.alarm)
        pairs = (sound.media, plan.media), (sound.speech, plan.speech)
        keys.update((source, key) for source, key in pairs if source and key)
    manager.async_set_audio(devkit.bridge_id, keys, ())

"""A device of its own for each kept alarm, and the base of its entities."""

import asyncio
from collections.abc import Callable, Iterable
from itertools import batched

from homeassistant.const import EntityCategory
from homeassistant.core import callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.helpers.entity_platform import async_get_current_platform, async_get_platforms
from homeassistant.util.signal_type import SignalTypeFormat

from ..alarm import Alarm
from ..const import DOMAIN
from .entities import ManagedEntity, async_clock_device
from .manager import AlarmManager
from .signals import SIGNAL_CHANGED
from .texts import async_title

_SIGNAL_KEPT: SignalTypeFormat[()] = SignalTypeFormat(f"{DOMAIN}_alarm_{{}}_changed")
# Entities take a while to add, write or remove, and a thousand at once would stall the event loop.
_ALARMS_A_TURN = 4


class KeptAlarmEntity(ManagedEntity):
    """An entity of one alarm. The category keeps it from "turn off everything in the bedroom"."""

    _attr_entity_category = EntityCategory.CONFIG

    def __init__(self, manager: AlarmManager, alarm: Alarm, parent_id: str) -> None:
        self.manager, self.alarm = manager, alarm
        self._attr_unique_id = f"{alarm.id}_{self.translation_key}"
        self._attr_extra_state_attributes = {"alarm_id": alarm.id}
        self._attr_device_info = dr.ChildDeviceInfo(
            identifiers={(DOMAIN, alarm.id)}, name=_name(manager, alarm), parent_device_id=parent_id
        )

    async def async_added_to_hass(self) -> None:
        self.alarm = self.manager.state.alarms.get(self.alarm.id, self.alarm)
        signal = _SIGNAL_KEPT.format(self.alarm.id)
        self.async_on_remove(async_dispatcher_connect(self.hass, signal, self._refresh))

    @callback
    def _refresh(self) -> None:
        if alarm := self.manager.state.alarms.get(self.alarm.id):
            self.alarm = alarm
            self.async_write_ha_state()


async def async_setup_kept(
    manager: AlarmManager, *kinds: Callable[[AlarmManager, Alarm, str], KeptAlarmEntity]
) -> None:
    """Give each kept alarm these entities, from now on. They go with its device."""
    hass, entry, platform = manager.hass, manager.entry, async_get_current_platform()
    parent_id = async_clock_device(manager).id
    known: set[str] = set()

    def take_new(alarm_ids: Iterable[str]) -> list[str]:
        kept = {key for key in alarm_ids if _kept(manager, key)}
        new = kept - known
        known.difference_update(alarm_ids)
        known.update(kept)
        return sorted(new)

    async def add(alarm_ids: list[str]) -> None:
        for batch in batched(alarm_ids, _ALARMS_A_TURN, strict=False):
            alarms = filter(None, (_kept(manager, key) for key in batch))
            await platform.async_add_entities(
                [kind(manager, alarm, parent_id) for alarm in alarms for kind in kinds]
            )
            await asyncio.sleep(0)

    @callback
    def follow(alarm_ids: set[str]) -> None:
        if new := take_new(alarm_ids):
            entry.async_create_task(hass, add(new))

    # The platforms begin in one turn of the event loop, which the clock's own entities fill.
    await asyncio.sleep(0)
    entry.async_on_unload(async_dispatcher_connect(hass, SIGNAL_CHANGED, follow))
    await add(take_new(manager.state.alarms))


@callback
def async_setup_devices(manager: AlarmManager) -> None:
    """Refresh, rename and remove the kept alarms' devices as the alarms change."""
    registry, entry_id = dr.async_get(manager.hass), manager.entry.entry_id
    pending: set[str] = set()

    async def work() -> None:
        while pending:
            for _ in range(min(len(pending), _ALARMS_A_TURN)):
                alarm_id = pending.pop()
                if not (device := find(alarm_id)):
                    continue
                if not (alarm := _kept(manager, alarm_id)):
                    registry.async_remove_device(device.id)
                    continue
                if device.name != (name := _name(manager, alarm)):
                    registry.async_update_child_device(device.id, name=name)
                async_dispatcher_send(manager.hass, _SIGNAL_KEPT.format(alarm_id))
            if pending:
                await asyncio.sleep(0)

    def find(alarm_id: str) -> dr.ChildDeviceEntry | None:
        return registry.async_get_child_device_by_identifier((DOMAIN, alarm_id), entry_id)

    @callback
    def follow(alarm_ids: Iterable[str]) -> None:
        idle = not pending
        pending.update(filter(find, alarm_ids))
        if idle and pending:
            manager.entry.async_create_task(manager.hass, work())

    manager.entry.async_on_unload(async_dispatcher_connect(manager.hass, SIGNAL_CHANGED, follow))
    # A crash may have come between saving the alarms and saving the registry.
    devices = dr.async_child_entries_for_config_entry(registry, entry_id)
    follow([alarm_id for device in devices for _, alarm_id in device.identifiers])


async def async_unload_kept(manager: AlarmManager) -> None:
    """Remove the entities a few at a time, ahead of their platforms."""
    for platform in list(async_get_platforms(manager.hass, DOMAIN)):
        kept = [e for e in platform.entities.values() if isinstance(e, KeptAlarmEntity)]
        for batch in batched(kept, _ALARMS_A_TURN * 4, strict=False):
            for entity in batch:
                await entity.async_remove()
            await asyncio.sleep(0)


def _kept(manager: AlarmManager, alarm_id: str) -> Alarm | None:
    alarm = manager.state.alarms.get(alarm_id)
    return alarm if alarm and alarm.kept else None


def _name(manager: AlarmManager, alarm: Alarm) -> str:
    title = async_title(manager.hass, alarm)[:100]
    time = alarm.as_of(manager.state.today).recurrence.clock_time
    return title if alarm.label or time is None else f"{title} {time:%H:%M}"

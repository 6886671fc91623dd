"""The alarm clock's config entry, and how its parts are put together."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from homeassistant.const import EVENT_CORE_CONFIG_UPDATE, Platform
from homeassistant.core import Context, Event, HomeAssistant, callback
from homeassistant.exceptions import ConfigEntryError, ConfigEntryNotReady, HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.start import async_at_started
from homeassistant.util.hass_dict import HassKey

from ..caller import Caller
from ..common.ring_queue import RingQueue
from ..const import DOMAIN
from ..devkit import async_orphan_queues
from ..errors import invalid
from ..store import UnreadableError
from ..timekeeper import async_get_timekeeper
from .alarm_devices import async_setup_devices, async_unload_kept
from .blueprints import async_offer_blueprints
from .editing.requests import ReplaceSpeakers
from .house import async_place
from .manager import AlarmManager, ClockConfigEntry
from .ringing import Ringer
from .scheduler import Scheduler
from .settings import Settings
from .signals import SIGNAL_CHANGED
from .speakers import SPEAKER_DOMAINS, async_deleted_speakers
from .state import ClockState
from .storage import alarm_store, state_from_record

PLATFORMS = [
    Platform.BINARY_SENSOR,
    Platform.BUTTON,
    Platform.CALENDAR,
    Platform.EVENT,
    Platform.SENSOR,
    Platform.SWITCH,
    Platform.TIME,
    Platform.TODO,
]
UNREADABLE_ISSUE = "alarms_unreadable"
_SPEAKER_OPTIONS = ("speakers", "fallback_speakers")
_START_WITHIN = 30
_REPORT_WITHIN = 5


class _Loaded(NamedTuple):
    """The clock while it is loaded."""

    manager: AlarmManager
    ringer: Ringer


_LOADED: HassKey[_Loaded] = HassKey(f"{DOMAIN}_clock")


@callback
def async_loaded_manager(hass: HomeAssistant) -> AlarmManager | None:
    """The clock's manager, if there is a clock and it is loaded."""
    return loaded.manager if (loaded := hass.data.get(_LOADED)) else None


@callback
def async_get_manager(hass: HomeAssistant) -> AlarmManager:
    """The clock's manager, or an error that says why there is none."""
    if manager := async_loaded_manager(hass):
        return manager
    unreadable = ir.async_get(hass).async_get_issue(DOMAIN, UNREADABLE_ISSUE)
    raise invalid(UNREADABLE_ISSUE if unreadable and unreadable.active else "clock_not_loaded")


async def async_setup_entry(hass: HomeAssistant, entry: ClockConfigEntry) -> bool:
    """Load the alarms. They begin to ring once Home Assistant has started."""
    manager = await async_load_manager(hass, entry)
    ringer = Ringer(manager)
    hass.data[_LOADED] = _Loaded(manager, ringer)
    _follow_the_house(manager)
    # For open cards and triggers. Entities come later, and are spared writing their states twice.
    async_dispatcher_send(hass, SIGNAL_CHANGED, set(manager.state.alarms))
    await asyncio.sleep(0)
    async_setup_devices(manager)
    await asyncio.sleep(0)
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    entry.async_create_background_task(hass, _async_begin(manager, ringer), "start the clock")
    return True


async def async_unload_entry(hass: HomeAssistant, entry: ClockConfigEntry) -> bool:
    """Stop the clock. DevKits ring on, unless it has been disabled."""
    manager, ringer = hass.data.pop(_LOADED)
    await ringer.async_stop()
    await manager.async_stop()
    await async_unload_kept(manager)
    async_dispatcher_send(hass, SIGNAL_CHANGED, set(manager.state.alarms))
    await asyncio.sleep(0)
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: ClockConfigEntry) -> None:
    """Delete the alarms, also from the DevKits, where nobody could change them any more."""
    await async_orphan_queues(hass)
    await alarm_store(hass).async_remove()
    ir.async_delete_issue(hass, DOMAIN, UNREADABLE_ISSUE)


async def async_load_manager(hass: HomeAssistant, entry: ClockConfigEntry) -> AlarmManager:
    """Read the store. If it is damaged the clock stays off, until the user says what to do."""
    store, settings, place = (
        alarm_store(hass),
        Settings.from_options(entry.options),
        async_place(hass),
    )
    now = async_get_timekeeper(hass).now()
    try:
        scheduler = await store.async_load(
            lambda data: Scheduler(state_from_record(data, settings, place, now))
        )
    except UnreadableError as error:
        ir.async_create_issue(
            hass,
            DOMAIN,
            UNREADABLE_ISSUE,
            data={"entry_id": entry.entry_id},
            is_fixable=True,
            severity=ir.IssueSeverity.CRITICAL,
            translation_key="alarms_newer" if error.newer else "alarms_damaged",
            translation_placeholders={"path": str(store.path)},
        )
        raise ConfigEntryError(
            translation_domain=DOMAIN, translation_key=UNREADABLE_ISSUE
        ) from error
    except HomeAssistantError as error:
        raise ConfigEntryNotReady(
            translation_domain=DOMAIN,
            translation_key=error.translation_key,
            translation_placeholders=error.translation_placeholders,
        ) from error
    ir.async_delete_issue(hass, DOMAIN, UNREADABLE_ISSUE)
    empty = ClockState(settings=settings, place=place, queue=RingQueue(settings.rules), now=now)
    entry.runtime_data = AlarmManager(hass, entry, store, scheduler or Scheduler(empty))
    return entry.runtime_data


async def async_start_manager(manager: AlarmManager) -> None:
    """Start once the DevKits have told of the rings that we slept through, or soon without."""
    state, now = manager.state, manager.now()
    due = {plan.id for plan in state.queue.plans.values() if plan.next <= now}
    due.update(ring.alarm_id for ring in state.queue.live.values())
    speakers = {speaker for key in due for speaker in state.speakers_of(state.alarms[key])}
    with suppress(TimeoutError):
        async with asyncio.timeout(_REPORT_WITHIN):
            await manager.devkits.async_wait_for_reports(speakers)
    manager.async_start()
    # In a turn of its own, as with many alarms each takes a while.
    manager.entry.async_on_unload(manager.hass.loop.call_soon(manager.risks.async_start).cancel)


async def _async_begin(manager: AlarmManager, ringer: Ringer) -> None:
    """Wait for automations and speakers to load, but hold up no alarm for long."""
    hass, started = manager.hass, asyncio.Event()
    manager.entry.async_on_unload(async_at_started(hass, callback(lambda _: started.set())))
    with suppress(TimeoutError):
        async with asyncio.timeout(_START_WITHIN):
            await started.wait()
    await async_start_manager(manager)
    ringer.async_follow()
    await started.wait()
    manager.holidays.async_start()
    await _async_replace_speakers(manager, dict.fromkeys(async_deleted_speakers(hass)))
    await async_offer_blueprints(hass)


def _follow_the_house(manager: AlarmManager) -> None:
    """Keep up with the time zone, and with speakers that come, go or are renamed."""
    hass, entry = manager.hass, manager.entry

    @callback
    def is_speaker(data: er.EventEntityRegistryUpdatedData) -> bool:
        return data["entity_id"].startswith(SPEAKER_DOMAINS)

    async def speaker_changed(event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        data = event.data
        if data["action"] == "update" and (old := data.get("old_entity_id")):
            await _async_replace_speakers(manager, {old: data["entity_id"]})
        elif data["action"] == "remove" and data["entity_id"] in async_deleted_speakers(hass):
            await _async_replace_speakers(manager, {data["entity_id"]: None})
        manager.async_reload_settings()
        manager.devkits.async_follow_all()

    listen, reload = hass.bus.async_listen, callback(lambda _: manager.async_reload_settings())
    entry.async_on_unload(listen(er.EVENT_ENTITY_REGISTRY_UPDATED, speaker_changed, is_speaker))
    entry.async_on_unload(listen(EVENT_CORE_CONFIG_UPDATE, reload))


async def _async_replace_speakers(manager: AlarmManager, renamed: Mapping[str, str | None]) -> None:
    """Follow new entity ids in the options and the alarms, and take deleted speakers out."""
    entry, request = manager.entry, ReplaceSpeakers(renamed)
    options = {
        name: list(request.replaced(entry.options[name]))
        for name in _SPEAKER_OPTIONS
        if name in entry.options
    }
    if manager.hass.config_entries.async_update_entry(entry, options=entry.options | options):
        manager.async_reload_settings()
    if any(renamed.keys() & set(alarm.speakers) for alarm in manager.state.alarms.values()):
        # A caller of its own, so that no automation's undo takes this back. A failed save
        # leaves the alarms at risk, which says so.
        with suppress(HomeAssistantError):
            await manager.async_apply(Caller(Context(), device_id=entry.entry_id), request)

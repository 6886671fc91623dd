"""The alarm clock: its config entry, and how its parts are put together."""

import asyncio
from contextlib import suppress
from dataclasses import asdict

from homeassistant.const import EVENT_CORE_CONFIG_UPDATE, Platform
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.exceptions import ConfigEntryError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ..common.protocol import Kind
from ..common.rings import Rules
from ..const import DOMAIN
from ..devkit import BridgeError, async_devkits
from ..errors import invalid
from ..store import DurableStore, UnreadableError
from .blueprints import async_offer_blueprints
from .book import Book
from .clock import AlarmClock, ClockConfigEntry, Outcome
from .engine import Engine, now
from .feeds import Feeds
from .holidays import Holidays
from .kept import async_setup_devices, async_unload_kept
from .phone import Phone
from .ringer import Ringer
from .settings import Settings
from .signals import SIGNAL_CHANGED
from .speakers import SPEAKER_DOMAINS

__all__ = ["AlarmClock", "ClockConfigEntry", "Outcome", "async_get_clock", "async_loaded_clock"]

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
STORE_VERSION = 1
_CLOCK: HassKey[tuple[AlarmClock, Engine, Ringer]] = HassKey(f"{DOMAIN}_clock")
_START_WITHIN = 30
_REPORT_WITHIN = 5


@callback
def async_loaded_clock(hass: HomeAssistant) -> AlarmClock | None:
    """The clock, if there is one and it is loaded."""
    return parts[0] if (parts := hass.data.get(_CLOCK)) else None


@callback
def async_get_clock(hass: HomeAssistant) -> AlarmClock:
    """The clock, or an error that says why there is none."""
    if clock := async_loaded_clock(hass):
        return clock
    unreadable = ir.async_get(hass).async_get_issue(DOMAIN, UNREADABLE_ISSUE)
    raise invalid(UNREADABLE_ISSUE if unreadable and unreadable.active else "clock_not_loaded")


def alarm_store(hass: HomeAssistant) -> DurableStore:
    """Where the alarms are kept."""
    return DurableStore(hass, f"{DOMAIN}.alarms", STORE_VERSION)


async def async_setup_entry(hass: HomeAssistant, entry: ClockConfigEntry) -> bool:
    """Load the alarms. They begin to ring once Home Assistant has started."""
    store = alarm_store(hass)
    book = await _async_load(hass, entry, store)
    engine = Engine(hass, entry, store, book)
    feeds = Feeds(engine)
    clock = entry.runtime_data = AlarmClock(engine, feeds)
    ringer = Ringer(engine, feeds, Phone(clock))
    hass.data[_CLOCK] = clock, engine, ringer
    feeds.async_start()
    _follow_the_house(clock, engine, feeds)
    # For open cards and triggers. Entities come later, and are spared writing their states twice.
    async_dispatcher_send(hass, SIGNAL_CHANGED, set(book.alarms))
    await asyncio.sleep(0)
    async_setup_devices(clock)
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    entry.async_create_background_task(hass, _async_begin(engine, feeds, ringer), "start the clock")
    return True


async def async_unload_entry(hass: HomeAssistant, entry: ClockConfigEntry) -> bool:
    """Stop the clock. DevKits keep their queues, and ring on."""
    clock, engine, ringer = hass.data.pop(_CLOCK)
    await ringer.async_stop()
    await engine.async_stop()
    await async_unload_kept(clock)
    async_dispatcher_send(hass, SIGNAL_CHANGED, set(engine.book.alarms))
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: ClockConfigEntry) -> None:
    """Delete the alarms, also from the DevKits, where nobody could change them any more."""
    await alarm_store(hass).async_remove()
    ir.async_delete_issue(hass, DOMAIN, UNREADABLE_ISSUE)
    for devkit in async_devkits(hass):
        with suppress(BridgeError):
            await devkit.async_request(Kind.QUEUE, time=now(), rules=asdict(Rules()), keep=[])


async def _async_load(hass: HomeAssistant, entry: ClockConfigEntry, store: DurableStore) -> Book:
    """With an unreadable store the clock stays off: an empty one would empty the DevKits."""
    zone, rules = dt_util.get_default_time_zone(), Settings.from_options(entry.options).rules
    try:
        book = await store.async_load(lambda data: Book.from_json(data, zone, rules, now()))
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
    ir.async_delete_issue(hass, DOMAIN, UNREADABLE_ISSUE)
    return book or Book(zone, rules)


async def _async_begin(engine: Engine, feeds: Feeds, ringer: Ringer) -> None:
    """Wait for automations and speakers to load, and for word of rings that we slept through."""
    started = asyncio.Event()
    engine.entry.async_on_unload(async_at_started(engine.hass, callback(lambda _: started.set())))
    with suppress(TimeoutError):
        async with asyncio.timeout(_START_WITHIN):
            await started.wait()
    book = engine.book
    due = {plan.id for plan in book.queue.plans.values() if plan.next <= now()}
    due.update(ring.alarm_id for ring in book.queue.live.values())
    speakers = {speaker for key in due for speaker in engine.speakers_of(book.alarms[key])}
    with suppress(TimeoutError):
        async with asyncio.timeout(_REPORT_WITHIN):
            while not feeds.have_reported(speakers):  # noqa: ASYNC110 - feeds come and go
                await asyncio.sleep(0.05)
    engine.async_start()
    ringer.async_follow()
    await started.wait()
    Holidays(engine).async_start()
    await async_offer_blueprints(engine.hass)


def _follow_the_house(clock: AlarmClock, engine: Engine, feeds: Feeds) -> None:
    """Keep up with the time zone, and with speakers that come, go or are renamed."""
    hass, entry = clock.hass, clock.entry

    @callback
    def is_speaker(data: er.EventEntityRegistryUpdatedData) -> bool:
        return data["entity_id"].startswith(SPEAKER_DOMAINS)

    async def speaker_changed(event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        if event.data["action"] == "update" and (old := event.data.get("old_entity_id")):
            new = event.data["entity_id"]
            options = {
                name: [new if item == old else item for item in value]
                for name, value in entry.options.items()
                if isinstance(value, list)
            }
            hass.config_entries.async_update_entry(entry, options={**entry.options, **options})
            engine.settings = Settings.from_options(entry.options)
            await clock.async_rename_speaker(old, new)
        feeds.async_speakers_changed()

    listen = hass.bus.async_listen
    entry.async_on_unload(listen(er.EVENT_ENTITY_REGISTRY_UPDATED, speaker_changed, is_speaker))
    entry.async_on_unload(listen(EVENT_CORE_CONFIG_UPDATE, callback(lambda _: engine.async_tick())))

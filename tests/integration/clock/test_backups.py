"""An older backup, or no store at all, beside real bridges that hold newer alarms."""

import time

import pytest
from homeassistant.core import callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from custom_components.openhome.clock import SIGNAL_EVENT, alarm_store
from tests.support.bridge import Bridge
from tests.support.devkit_fixtures import pair, ready, until
from tests.support.voice import add_voice

FIRST, SECOND = "media_player.devkit", "media_player.devkit_2"


class Home:
    """The clock and its DevKits, which can be put back to a backup."""

    def __init__(self, hass, call):
        self.hass, self.call, self.path = hass, call, alarm_store(hass).path

    async def set(self, **fields):
        return (await self.call("set_alarm", **fields))["alarm"]

    async def alarms(self):
        return {alarm["id"]: alarm for alarm in (await self.call("get_alarms"))["alarms"]}

    def backup(self):
        return self.path.read_bytes()

    async def restore(self, backup, away=()):
        """Restart on that store, or on none, and wait for the DevKits that are not away."""
        entries = self.hass.config_entries.async_entries("openhome")
        for entry in entries:
            await self.hass.config_entries.async_unload(entry.entry_id)
        self.path.write_bytes(backup) if backup else self.path.unlink()
        for entry in entries:
            await self.hass.config_entries.async_setup(entry.entry_id)
        for entry in entries:
            if "host" in entry.data and entry not in away:
                await self.in_step(entry)

    async def in_step(self, entry):
        """A request is confirmed only by a DevKit that has been brought up to date."""
        await ready(self.hass, entry)
        speaker = FIRST if entry.title == "DevKit" else SECOND
        probe = await self.set(time="03:33", speakers=speaker)
        while (await self.call("update_alarm", alarm_id=probe["id"], shift=60))["offline"]:
            pass
        await self.call("cancel_alarm", alarm_id=probe["id"])

    @property
    def adopted(self):
        """How many alarms each repair issue counts, by DevKit."""
        issues = [i.translation_placeholders for i in ir.async_get(self.hass).issues.values()]
        return {issue["name"]: int(issue["count"]) for issue in issues if "count" in issue}


@pytest.fixture
def home(hass, devkit, call):
    return Home(hass, call)


@pytest.fixture
async def second(hass, devkit):
    with Bridge() as other:
        other.entry = (await pair(hass, other)).entry
        yield other
        await hass.config_entries.async_unload(other.entry.entry_id)


@pytest.mark.parametrize("missing", [False, True])
async def test_newer_alarms_come_back_whole(home, bridge, call, missing):
    await home.set(time="05:00", days="daily", label="Old")
    backup = home.backup()
    work = await home.set(time="06:45", days="weekdays", label="Work", key="work", volume=0.4)
    await call("skip_alarm", alarm_id=work["id"])
    await home.set(time="09:00", rrule="FREQ=MONTHLY;BYDAY=-1FR", tone="bells")
    await home.set(time="04:45", days_on=4, days_off=4)
    await home.set(duration=3600, label="Oven")
    await home.set(time="10:00", date=time.strftime("%F", time.gmtime(time.time() + 90 * 86_400)))
    before = await home.alarms()
    await home.restore(None if missing else backup)
    assert await home.alarms() == before
    assert bridge.held == before.keys()
    assert home.adopted == {"DevKit": 5 + missing}
    assert home.hass.states.get("switch.alarm_clock_work_skip_next").state == "on"


async def test_a_changed_alarm_is_the_newer_and_a_deleted_one_is_back(home, bridge, call):
    changed, deleted = [await home.set(time=t, days="daily") for t in ("05:00", "06:00")]
    backup = home.backup()
    changed = (await call("update_alarm", alarm_id=changed["id"], time="05:30"))["alarm"]
    await call("cancel_alarm", alarm_id=deleted["id"])
    await home.restore(backup)
    assert await home.alarms() == {changed["id"]: changed, deleted["id"]: deleted}
    assert (bridge.held, home.adopted) == ({changed["id"], deleted["id"]}, {"DevKit": 1})


async def test_the_same_backup_twice(home):
    await home.set(time="05:00")
    backup = home.backup()
    await home.set(time="06:00")
    await home.restore(backup)
    await home.set(time="07:00")
    before = await home.alarms()
    await home.restore(backup)
    assert (len(before), await home.alarms()) == (3, before)


async def test_a_key_is_not_given_to_two_alarms(home, call):
    await home.set(time="05:00", key="work")
    backup = home.backup()
    await call("cancel_alarm", key="work")
    newer = await home.set(time="06:00", key="work")
    await home.restore(backup)
    assert [a for a in (await home.alarms()).values() if a["key"] == "work"] == [newer]


async def test_a_key_that_was_handed_on(home, call):
    first = await home.set(time="05:00", key="work")
    backup = home.backup()
    await call("update_alarm", alarm_id=first["id"], key="gym")
    await home.set(time="06:00", key="work")
    before = await home.alarms()
    await home.restore(backup)
    assert await home.alarms() == before


async def test_a_key_that_was_set_after_the_restore_stays(hass, home, devkit, bridge):
    await home.set(time="05:00", key="work")
    await hass.async_add_executor_job(bridge.kill)
    await home.restore(None, away=[devkit.entry])
    await home.set(time="06:00", key="work")
    await hass.async_add_executor_job(bridge.start)
    await home.in_step(devkit.entry)
    assert [alarm["key"] for alarm in (await home.alarms()).values()] == [None, "work"]


async def test_an_alarm_that_cannot_be_read_costs_no_other(hass, home, bridge, caplog):
    _, sound = [await home.set(time="05:00", label=label) for label in ("Damaged", "Sound")]
    await hass.async_add_executor_job(bridge.kill)
    queue = bridge.state / "queue.json"
    queue.write_text(queue.read_text().replace(r"\"Damaged\"", "7"))
    await hass.async_add_executor_job(bridge.start)
    await home.restore(None)
    assert (await home.alarms(), "cannot be read" in caplog.text) == ({sound["id"]: sound}, True)


async def test_a_plain_restart_adopts_nothing(home):
    alarm = await home.set(time="05:00")
    await home.restore(home.backup())
    assert (await home.alarms(), home.adopted) == ({alarm["id"]: alarm}, {})


@pytest.mark.parametrize("repeat", [{}, {"every": 7200}])
async def test_a_ringing_alarm_rings_on_and_can_be_dismissed(hass, home, room, call, repeat):
    await home.set(time="05:00")
    backup = home.backup()
    alarm = await home.set(duration=0, label="Flight", **repeat)
    await hass.async_add_executor_job(room.first_sound)
    await home.restore(backup)
    assert (await home.alarms())[alarm["id"]]["status"] == "ringing"
    await hass.async_add_executor_job(room.first_sound, time.time())
    assert (await call("dismiss"))["alarm_ids"] == [alarm["id"]]
    await hass.async_add_executor_job(room.wait_for_silence)


async def test_a_snoozed_alarm_stays_snoozed(home, call):
    await home.set(time="05:00")
    backup = home.backup()
    await home.set(duration=0)
    await call("snooze")
    before, events = await home.alarms(), []
    async_dispatcher_connect(home.hass, SIGNAL_EVENT, callback(lambda e: events.append(e.type)))
    await home.restore(backup)
    assert await home.alarms() == before
    assert "ringing" not in events


async def test_what_is_cancelled_after_a_restore_is_not_adopted_back(
    hass, home, devkit, bridge, call
):
    alarm = await home.set(time="05:00")
    backup = home.backup()
    await call("update_alarm", alarm_id=alarm["id"], label="Newer")
    await hass.async_add_executor_job(bridge.kill)
    await home.restore(backup, away=[devkit.entry])
    await call("cancel_alarm", alarm_id=alarm["id"])
    await hass.async_add_executor_job(bridge.start)
    await home.in_step(devkit.entry)
    assert (await home.alarms(), home.adopted) == ({}, {})


async def test_what_has_rung_since_does_not_ring_again(hass, home, room, call):
    alarm = await home.set(duration=2, every={"hours": 5})
    backup = home.backup()
    await until(lambda: hass.states.get("binary_sensor.alarm_clock_ringing").state == "on")
    await call("dismiss")
    await home.restore(backup)
    assert (await home.alarms())[alarm["id"]]["status"] == "scheduled"


@pytest.mark.parametrize("restart", [False, True])
async def test_what_was_cancelled_while_it_was_away_stays_so(
    hass, home, devkit, bridge, call, restart
):
    gone, changed = [await home.set(time=t) for t in ("05:00", "06:00")]
    await hass.async_add_executor_job(bridge.kill)
    await call("cancel_alarm", alarm_id=gone["id"])
    changed = (await call("update_alarm", alarm_id=changed["id"], time="06:30"))["alarm"]
    for _ in range(3 * restart):
        await home.restore(home.backup(), away=[devkit.entry])
    await hass.async_add_executor_job(bridge.start)
    await home.in_step(devkit.entry)
    assert await home.alarms() == {changed["id"]: changed}
    assert (bridge.held, home.adopted) == ({changed["id"]}, {})


async def test_changes_made_before_it_returns_hide_none_of_its_own(hass, home, devkit, bridge):
    await home.set(time="05:00")
    backup = home.backup()
    newer = await home.set(time="06:00")
    await hass.async_add_executor_job(bridge.kill)
    await home.restore(backup, away=[devkit.entry])
    for minute in range(5):
        await home.set(time=f"07:0{minute}")
    await home.restore(home.backup(), away=[devkit.entry])
    await hass.async_add_executor_job(bridge.start)
    await home.in_step(devkit.entry)
    assert (len(alarms := await home.alarms()), alarms[newer["id"]]) == (7, newer)


async def test_a_change_made_after_the_restore_is_the_newest(hass, home, devkit, bridge, call):
    changed = await home.set(time="05:00", days="daily")
    backup = home.backup()
    await call("update_alarm", alarm_id=changed["id"], label="Lost")
    await hass.async_add_executor_job(bridge.kill)
    await home.restore(backup, away=[devkit.entry])
    changed = (await call("update_alarm", alarm_id=changed["id"], time="04:00"))["alarm"]
    await hass.async_add_executor_job(bridge.start)
    await home.in_step(devkit.entry)
    assert await home.alarms() == {changed["id"]: changed}


@pytest.mark.parametrize("late", [False, True])
async def test_two_devkits(hass, home, bridge, second, late):
    await home.set(time="05:00")
    backup = home.backup()
    await home.set(time="06:00", speakers=FIRST)
    theirs = [await home.set(time="07:00", speakers=s) for s in (SECOND, [FIRST, SECOND])]
    before = await home.alarms()
    if late:
        await hass.async_add_executor_job(second.kill)
    await home.restore(backup, away=[second.entry] * late)
    if late:
        await hass.async_add_executor_job(second.start)
        await home.in_step(second.entry)
    assert await home.alarms() == before
    assert second.held == {alarm["id"] for alarm in theirs}
    assert home.adopted.keys() == {"DevKit", "DevKit 2"}


async def test_a_devkit_that_missed_a_change_does_not_take_it_back(hass, home, second, call):
    await home.set(time="05:00")
    backup = home.backup()
    changed = await home.set(time="07:00", speakers=[FIRST, SECOND])
    await hass.async_add_executor_job(second.kill)
    await call("update_alarm", alarm_id=changed["id"], time="07:30")
    await home.restore(backup, away=[second.entry])
    before = await home.alarms()
    await hass.async_add_executor_job(second.start)
    await home.in_step(second.entry)
    assert (before[changed["id"]]["time"], await home.alarms()) == ("07:30:00", before)


async def test_an_adopted_alarm_stays_on_the_devkit_that_held_it(hass, home, clock, second):
    """The default speaker was another at the time of the backup."""
    await home.set(time="05:00", speakers=FIRST)
    backup, options = home.backup(), clock.options
    hass.config_entries.async_update_entry(clock, options={"speakers": [SECOND]})
    await hass.config_entries.async_reload(clock.entry_id)
    alarm = await home.set(time="06:00")
    await until(lambda: second.held == {alarm["id"]})
    await hass.config_entries.async_unload(clock.entry_id)
    hass.config_entries.async_update_entry(clock, options=options)
    await home.restore(backup)
    assert (await home.alarms())[alarm["id"]]["rings_on"] == [SECOND]


async def test_an_adopted_reminder_keeps_its_speech(hass, home, bridge):
    voice = await add_voice(hass)
    alarm = await home.set(time="06:00", message="Drink")
    await until(lambda: bridge.has_audio(alarm, "speech"))
    voice.broken = True
    await hass.services.async_call("tts", "clear_cache", blocking=True)
    await home.restore(None)
    assert bridge.has_audio(alarm, "speech")

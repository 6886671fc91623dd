"""Each blueprint, run from where the clock has put it."""

import asyncio
import datetime as dt
import json
import shutil
from pathlib import Path

import pytest
from homeassistant.components import calendar, tts
from homeassistant.components.tts.media_source import parse_media_source_id
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.openhome.clock import blueprints

SPEECH = {"devkit": "media_player.devkit", "voice": "tts.voice"}
BEDROOM, KITCHEN = "media_player.bedroom", "media_player.kitchen"
ADDED_SINCE_0_1 = {"briefing", "first_event", "phone_alarm"}
IN_0_1 = {"bedside_button", "bedtime_warning", "speak_on_change", "speak_when", "sunrise"}


@pytest.fixture
async def use(hass, house, caplog):
    """Make an automation from a blueprint, and one more for each of `others`."""
    await hass.async_block_till_done(wait_background_tasks=True)

    async def use_blueprint(name, *others, **inputs):
        config = [
            {"use_blueprint": {"path": f"openhome/{name}.yaml", "input": each}}
            for each in (inputs, *others)
        ]
        assert await async_setup_component(hass, "automation", {"automation": config})
        await hass.async_block_till_done()
        assert [state.state for state in hass.states.async_all("automation")] == ["on"] * len(
            config
        )

    yield use_blueprint
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)
    # An automation that fails also leaves the alarm as it is, which must not pass for care.
    problems = [
        record.getMessage()
        for record in caplog.get_records("call")
        if record.levelname in ("WARNING", "ERROR")
        and ("automation" in record.name or "template" in record.name)
    ]
    assert [text for text in problems if "The server is down" not in text] == []


@pytest.fixture
async def folder(hass, house):
    await hass.async_block_till_done(wait_background_tasks=True)
    return Path(hass.config.path("blueprints/automation/openhome"))


def names_in(folder):
    return {path.stem for path in folder.glob("*.yaml")}


async def restart(house):
    await house.restart()
    await house.hass.async_block_till_done(wait_background_tasks=True)


async def test_what_the_user_deletes_or_edits_stays_so(house, folder):
    assert names_in(folder) == IN_0_1 | ADDED_SINCE_0_1
    for name in ("sunrise", "briefing"):
        (folder / f"{name}.yaml").unlink()
    (folder / "first_event.yaml").write_text("mine")
    await restart(house)
    assert names_in(folder) == (IN_0_1 | ADDED_SINCE_0_1) - {"sunrise", "briefing"}
    assert (folder / "first_event.yaml").read_text() == "mine"

    shutil.rmtree(folder)
    await restart(house)
    assert names_in(folder) == IN_0_1 | ADDED_SINCE_0_1


async def test_an_upgrade_adds_only_the_new_blueprints_and_only_once(house, folder):
    shutil.rmtree(folder)
    folder.mkdir()
    for name in ("sunrise", "briefing"):
        (folder / f"{name}.yaml").write_text("mine")
    await restart(house)
    assert names_in(folder) == {"sunrise"} | ADDED_SINCE_0_1
    assert {(folder / f"{name}.yaml").read_text() for name in ("sunrise", "briefing")} == {"mine"}

    for path in list(folder.glob("*.yaml")):
        path.unlink()
    await restart(house)
    assert names_in(folder) == set()


async def test_blueprints_that_could_not_be_written_come_next_time(
    house, folder, monkeypatch, caplog
):
    def fail(*args, **kwargs):
        raise blueprints.WriteError("No space left on device")

    shutil.rmtree(folder)
    with monkeypatch.context() as patch:
        patch.setattr(blueprints, "write_utf8_file_atomic", fail)
        await restart(house)
    assert "Could not add the blueprints: No space left" in caplog.text
    await restart(house)
    assert names_in(folder) == IN_0_1 | ADDED_SINCE_0_1


@pytest.mark.parametrize(
    ("fields", "interruption", "steps"),
    [
        ({}, None, 20),
        ({}, "light", 3),
        ({}, "cancel", 3),
        ({"message": "Pills"}, None, 0),
        ({"time": "15:00"}, None, 0),
    ],
)
async def test_sunrise(hass, house, use, fields, interruption, steps):
    calls = async_mock_service(hass, "light", "turn_on")
    await use("sunrise", light="light.bed", length={"seconds": 40})
    alarm = await house.set(**{"time": "07:00"} | fields)
    hour = int(alarm["time"][:2]) - 1
    await house.go_to(f"2027-01-05T{hour:02}:59:19")
    await house.wait(6)
    if interruption == "light":
        hass.states.async_set("light.bed", "off")
    elif interruption == "cancel":
        await house.call("cancel_alarm", all=True)
    await house.wait(40)
    levels = [call.data["brightness_pct"] for call in calls]
    assert (len(levels), levels) == (steps, sorted(levels))
    assert steps < 20 or (levels[0], levels[-1]) == (1, 100)


async def test_bedtime_warning(hass, house, use):
    calls = async_mock_service(hass, "persistent_notification", "create")
    await use("bedtime_warning")
    await house.go_to("2027-01-04T22:00:01")
    assert calls == []
    await house.set(time="07:00")
    await house.go_to("2027-01-04T22:06")
    assert [call.data["message"] for call in calls] == ["It has no speaker"]


async def test_bedside_button(hass, speakers, house, use):
    async def press(event):
        await house.wait(1)
        hass.states.async_set("event.button", house.freezer().isoformat(), {"event_type": event})
        await house.settle()
        return sorted(alarm["status"] for alarm in await house.alarms())

    hass.states.async_set("event.button", "unknown")
    await use("bedside_button", button="event.button", speaker="media_player.bedroom")
    for speaker in ("media_player.bedroom", "media_player.kitchen"):
        await house.set(duration=0, speakers=speaker)
    assert await press("initial_press") == ["ringing", "ringing"]
    assert await press("press") == ["ringing", "snoozed"]
    assert await press("long_press") == ["ringing"]


async def test_speak_when(hass, house, use):
    calls = async_mock_service(hass, "tts", "speak")
    condition = [{"condition": "state", "entity_id": "binary_sensor.door", "state": "on"}]
    await use("speak_when", condition=condition, message="The door is open", **SPEECH)
    for state in ("off", "on", "on"):
        hass.states.async_set("binary_sensor.door", state)
        await house.wait(61)
        assert [call.data["message"] for call in calls] == ["The door is open"] * (state == "on")


async def test_speak_on_change(hass, house, use):
    calls = async_mock_service(hass, "tts", "speak")
    await use("speak_on_change", watched="sensor.price", **SPEECH)
    for state in ("unavailable", "20", "{{ 1 + 1 }}", "22"):
        hass.states.async_set("sensor.price", state, {"unit_of_measurement": "ct"})
        await house.wait(1)
    assert [call.data["message"] for call in calls] == ["price: {{ 1 + 1 }} ct"]


def at(text):
    """A day of January 2027 and a time, as in "05 07:00". The 5th is tomorrow."""
    return dt.datetime.fromisoformat(f"2027-01-{text}+01:00")


async def go(house, text):
    await house.go_to(at(text).isoformat())


async def look(house):
    """Let the automations have their regular look."""
    await house.go_to((dt_util.now() + dt.timedelta(minutes=5)).isoformat())


async def coming(house):
    """When each alarm next rings, or else its status."""
    return [
        alarm["next"][8:16].replace("T", " ") if alarm["status"] == "scheduled" else alarm["status"]
        for alarm in await house.alarms()
    ]


async def sleep_in(house, how):
    [alarm] = await house.alarms()
    await (house.skip(alarm) if how == "skipped" else house.update(alarm, enabled=False))


class Diary(calendar.CalendarEntity):
    _attr_should_poll = False
    event = None
    fails = False

    def __init__(self, name):
        self.entity_id, self.events = f"calendar.{name}", []

    def hold(self, *starts, title="Meeting"):
        """Events of an hour, given in UTC as many calendars do, or of a whole day for a number."""
        self.events = [
            calendar.CalendarEvent(dt.date(2027, 1, start), dt.date(2027, 1, start + 1), "All day")
            if isinstance(start, int)
            else calendar.CalendarEvent(
                dt_util.as_utc(at(start)), dt_util.as_utc(at(start)) + dt.timedelta(hours=1), title
            )
            for start in starts
        ]

    async def async_get_events(self, hass, start_date, end_date):
        if self.fails:
            raise HomeAssistantError("The server is down")
        return [
            event
            for event in self.events
            if event.end_datetime_local > start_date and event.start_datetime_local < end_date
        ]


async def add_diary(hass, name):
    await hass.data[calendar.DATA_COMPONENT].async_add_entities([diary := Diary(name)])
    return diary


@pytest.fixture
async def work(hass, house):
    return await add_diary(hass, "work")


@pytest.fixture
async def home(hass, house):
    return await add_diary(hass, "home")


@pytest.fixture
async def first_event(house, use, work, home):
    """Its alarm is set for 8:00 tomorrow."""
    work.hold("05 09:00", "05 11:30", "06 10:00")
    await use("first_event", calendars=["calendar.work", "calendar.home"])
    await look(house)
    assert await coming(house) == ["05 08:00"]


async def test_first_event_follows_the_calendars(house, first_event, work, home):
    for starts, expected in [
        ((5, "05 04:59"), "05 08:00"),
        (("05 05:00",), "05 04:00"),
        (("05 08:30",), "05 07:30"),
        ((), "05 08:00"),
    ]:
        home.hold(*starts)
        await look(house)
        assert await coming(house) == [expected]
    for starts, expected in [
        (("05 12:00", "06 10:00"), ["05 11:00"]),
        (("05 12:01", "08 10:00"), ["08 09:00"]),
        ((), []),
    ]:
        work.hold(*starts)
        await look(house)
        assert await coming(house) == expected


@pytest.mark.parametrize("starts", [("05 09:00", "05 11:30"), ("05 11:30",), ("05 10:00",), ()])
async def test_first_event_rings_once_a_day(house, first_event, work, starts):
    await go(house, "05 08:00")
    await house.call("dismiss")
    work.hold(*starts, "06 10:00")
    await look(house)
    await house.restart()
    for time in ("08:30", "09:00", "10:05", "10:30", "11:05"):
        await go(house, f"05 {time}")
    assert house.happened == ["ringing", "dismissed"]
    assert await coming(house) == ["06 09:00"]


@pytest.mark.parametrize("starts", [(), ("05 11:30",)])
async def test_first_event_leaves_a_ring_alone(house, first_event, work, starts):
    await go(house, "05 07:59:50")
    work.hold(*starts)
    await go(house, "05 07:59:58")
    await go(house, "05 08:00")
    await look(house)
    assert await coming(house) == ["ringing"]
    await house.call("snooze", duration={"hours": 4})
    await go(house, "05 11:30")
    assert await coming(house) == ["snoozed"]


@pytest.mark.parametrize("how", ["skipped", "disabled"])
async def test_first_event_lets_the_user_sleep_in(house, first_event, work, how):
    await sleep_in(house, how)
    work.hold("05 09:00", "05 11:30", "06 10:00", title="Renamed")
    await look(house)
    assert await coming(house) == [how]
    for time in ("08:00", "08:05", "10:30", "11:05"):
        await go(house, f"05 {time}")
    assert "ringing" not in house.happened
    assert await coming(house) == ["06 09:00"]


async def test_first_event_keeps_a_time_that_the_user_gave(house, first_event):
    await house.update((await house.alarms())[0], time="08:20")
    await go(house, "05 08:10")
    assert await coming(house) == ["05 08:20"]


async def test_first_event_rings_at_once_if_it_moves_too_close(house, first_event, work):
    await go(house, "05 07:25")
    work.hold("05 08:15")
    await look(house)
    await house.wait(6)
    assert house.ringing
    await house.call("dismiss")
    await look(house)
    assert await coming(house) == ["disabled"]


async def test_first_event_does_not_ring_for_a_day_that_has_begun(house, use, work):
    await go(house, "05 08:30")
    work.hold("05 09:00", "05 11:30", "06 10:00")
    await use("first_event", calendars=["calendar.work"])
    await look(house)
    assert await coming(house) == ["06 09:00"]


@pytest.mark.parametrize("fault", ["fails", "unavailable", "gone"])
async def test_first_event_keeps_its_alarm_without_a_calendar(house, first_event, work, fault):
    work.hold()
    if fault == "fails":
        work.fails = True
    elif fault == "unavailable":
        work.available = False
        work.async_write_ha_state()
    else:
        await work.async_remove()
    await look(house)
    assert await coming(house) == ["05 08:00"]


async def test_first_event_has_an_alarm_for_each_automation(house, speakers, use, work, home):
    work.hold("05 09:00")
    home.hold("05 12:00", "06 01:00")
    nights = {"earliest": "22:00:00", "latest": "02:00:00", "before": "01:30:00"}
    await use(
        "first_event",
        {"calendars": ["calendar.home"], "speakers": [KITCHEN], **nights},
        calendars=["calendar.work", "calendar.alarm_clock_alarms"],
    )
    for _ in range(2):
        await look(house)
        assert await coming(house) == ["05 08:00", "05 23:30"]
    assert [alarm["speakers"] for alarm in await house.alarms()] == [[], [KITCHEN]]


@pytest.fixture
def phone(hass, house):
    async def show(text, **attributes):
        state = dt_util.as_utc(at(text)).isoformat() if text[0].isdigit() else text
        hass.states.async_set("sensor.phone", state, attributes)
        await house.settle()

    return show


async def test_phone_alarm_follows_the_phone(house, speakers, use, phone):
    early = {"sensor": "sensor.phone", "offset": {"minutes": -10}, "speakers": [KITCHEN]}
    await use("phone_alarm", early, sensor="sensor.phone")
    await phone("05 07:00")
    assert await coming(house) == ["05 06:50", "05 07:00"]
    assert [alarm["speakers"] for alarm in await house.alarms()] == [[KITCHEN], []]
    await phone("05 08:00")
    assert await coming(house) == ["05 07:50", "05 08:00"]
    await phone("unavailable")
    await house.wait(122)
    await house.settle()
    assert await coming(house) == []


@pytest.mark.parametrize("then", ["06 07:00", "unavailable"])
@pytest.mark.parametrize(
    ("minutes", "moves_on"), [(0, "06:59:55"), (0, "07:00:01"), (10, "06:59:55"), (-5, "07:00:00")]
)
async def test_phone_alarm_outlasts_the_phone_ringing(house, use, phone, minutes, moves_on, then):
    await use("phone_alarm", sensor="sensor.phone", offset={"minutes": minutes})
    await phone("05 07:00")
    due = at("05 07:00") + dt.timedelta(minutes=minutes)
    await go(house, f"05 {moves_on}")
    await phone(then)
    if minutes > 0:
        await look(house)
    await house.go_to(max(due, dt_util.now()).isoformat())
    await look(house)
    assert await coming(house) == ["ringing"]
    await house.call("snooze")
    await look(house)
    assert await coming(house) == ["snoozed"]
    await house.call("dismiss")
    await house.settle()
    following = f"{due + dt.timedelta(days=1):%d %H:%M}"
    assert await coming(house) == ([] if then == "unavailable" else [following])
    assert house.happened == ["ringing", "snoozed", "dismissed"]


async def test_phone_alarm_rings_once_ahead_of_the_phone(house, use, phone):
    await use("phone_alarm", sensor="sensor.phone", offset="-00:10:00")
    await phone("05 07:00")
    await go(house, "05 06:50")
    await house.call("dismiss")
    await look(house)
    assert (house.happened, await coming(house)) == (["ringing", "dismissed"], [])


async def test_phone_alarm_stays_when_in_doubt(hass, house, use, phone):
    await use("phone_alarm", sensor="sensor.phone")
    await phone("05 07:00")
    for state, attributes in [("unknown", {}), ("unavailable", {"restored": True})]:
        await phone(state, **attributes)
        await look(house)
    hass.states.async_remove("sensor.phone")
    await look(house)
    await phone("unavailable")
    await house.wait(100)
    assert await coming(house) == ["05 07:00"]


@pytest.mark.parametrize("how", ["skipped", "disabled"])
async def test_phone_alarm_lets_the_user_sleep_in(house, use, phone, how):
    await use("phone_alarm", sensor="sensor.phone")
    await phone("05 07:00")
    await sleep_in(house, how)
    await phone("unavailable")
    await phone("05 07:00")
    await look(house)
    assert await coming(house) == [how]
    await go(house, "05 06:59:58")
    await phone("06 07:00")
    assert await coming(house) == ["06 07:00"]


async def test_an_edited_automation_changes_its_alarm(hass, house, speakers, use, work, phone):
    work.hold("05 09:00")
    await phone("05 07:00")
    await use("bedtime_warning")

    async def save(before, **inputs):
        config = [
            {"id": name, "use_blueprint": {"path": f"openhome/{name}.yaml", "input": own | inputs}}
            for name, own in [
                ("first_event", {"calendars": ["calendar.work"], "before": {"minutes": before}}),
                ("phone_alarm", {"sensor": "sensor.phone", "offset": {"minutes": -before}}),
            ]
        ]
        Path(hass.config.path("configuration.yaml")).write_text(json.dumps({"automation": config}))
        await hass.services.async_call("automation", "reload", blocking=True)
        await house.settle()

    await save(10)
    assert await coming(house) == ["05 06:50", "05 08:50"]
    await save(20)
    assert await coming(house) == ["05 06:40", "05 08:40"]
    for alarm in await house.alarms():
        await house.skip(alarm)
    for chosen in ([KITCHEN], []):
        await save(20, speakers=chosen)
        alarms = await house.alarms()
        assert [(a["status"], a["speakers"]) for a in alarms] == [("skipped", chosen)] * 2


class Voice(tts.TextToSpeechEntity):
    entity_id = "tts.voice"
    _attr_name = "Voice"
    _attr_default_language = "en"
    _attr_supported_languages = ("en",)

    async def async_get_tts_audio(self, message, language, options):
        return "mp3", b"speech"


@pytest.fixture
async def briefed(hass, speakers, house):
    """Ring an alarm at 7:00 and dismiss it. Return what the media players then say."""
    assert await async_setup_component(hass, "tts", {})
    await hass.data[tts.DATA_COMPONENT].async_add_entities([Voice()])

    async def ring_and_dismiss(time="07:00", **fields):
        alarm = await house.set(time=time, **{"speakers": BEDROOM} | fields)
        await house.go_to(alarm["next"])
        await house.wait(5)
        for name in ("bedroom", "kitchen"):
            speakers[name].played.clear()
        await house.call("dismiss", alarm_id=alarm["id"])
        await house.wait(25)
        return {
            name: spoken(media)
            for name in ("bedroom", "kitchen")
            for media in speakers[name].played
            if media.startswith("media-source://tts/")
        }

    return ring_and_dismiss


def spoken(media_id):
    request = parse_media_source_id(media_id.removeprefix("media-source://tts/"))
    assert request["options"]["engine"] == "tts.voice"
    return " ".join(request["message"].split())


async def test_briefing_tells_of_the_day(hass, use, briefed, work, home):
    hass.states.async_set("weather.home", "rainy", {"temperature": 3.6})
    work.hold(5, "05 06:30", "05 14:00", "05 16:00", "05 18:00", "06 09:00")
    home.hold("05 09:00", title="{{ 1 + 1 }}")
    sources = {"weather": "weather.home", "calendars": ["calendar.work", "calendar.home"]}
    await use("briefing", voice="tts.voice", **sources)
    assert await briefed() == {
        "bedroom": "Good morning. It is 7:00. The weather: rainy, 4 degrees. "
        "At 9:00: {{ 1 + 1 }}. At 14:00: Meeting. At 16:00: Meeting."
    }
    hass.states.async_set("weather.home", "unavailable")
    work.fails = True
    assert await briefed() == {"bedroom": "Good morning. It is 7:00."}


@pytest.mark.parametrize(
    ("inputs", "fields", "rooms"),
    [
        ({}, {"speakers": [BEDROOM, KITCHEN]}, ["bedroom", "kitchen"]),
        ({"speaker": KITCHEN}, {}, ["kitchen"]),
        ({}, {"message": "Pills"}, []),
        ({}, {"time": "15:00"}, []),
        ({"labels": ["work"]}, {"label": "Work"}, ["bedroom"]),
        ({"labels": ["work"]}, {"label": "Eggs"}, []),
    ],
)
async def test_briefing_chooses_alarms_and_speakers(use, briefed, inputs, fields, rooms):
    await use("briefing", voice="tts.voice", **inputs)
    assert await briefed(**fields) == dict.fromkeys(rooms, "Good morning. It is 7:00.")


@pytest.mark.parametrize("label", ["{{ 1 + 1 }}", "{% if", "[1, 2]"])
async def test_briefing_says_a_label_as_it_is(use, briefed, label):
    await use("briefing", voice="tts.voice", message="{{ label }}")
    assert await briefed(label=label) == {"bedroom": label}


async def test_briefing_waits_for_a_slow_speaker_and_its_volume(speakers, use, briefed):
    player, volumes = speakers["bedroom"], []
    stop, play = player.async_media_stop, player.async_play_media

    async def stop_slowly():
        await asyncio.sleep(8)
        await stop()

    async def note_volume(media_type, media_id, **kwargs):
        volumes.append(player.volume_level)
        await play(media_type, media_id)

    player.async_media_stop, player.async_play_media = stop_slowly, note_volume
    await use("briefing", voice="tts.voice")
    assert list(await briefed()) == ["bedroom"]
    assert volumes[0] != volumes[-1] == 0.3
    assert player.state == "playing"


async def test_briefing_does_not_talk_over_another_alarm(house, use, briefed):
    await use("briefing", voice="tts.voice")
    await house.set(time="07:00", speakers=KITCHEN)
    assert list(await briefed(speakers=[BEDROOM, KITCHEN])) == ["bedroom"]


async def test_briefing_on_a_satellite(speakers, use, briefed):
    satellite, asked = speakers["satellite"], []

    async def announce(announcement):
        asked.append(announcement.original_media_id)

    satellite.async_announce = announce
    await use("briefing", voice="tts.voice", message="Tea & 100% {{ label }}?")
    assert await briefed(speakers="assist_satellite.hall", label="café") == {}
    assert spoken(asked[-1]) == "Tea & 100% café?"

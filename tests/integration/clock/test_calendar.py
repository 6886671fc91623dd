"""The calendar, through the WebSocket commands that its panel sends."""

import datetime as dt

import pytest
from dateutil.rrule import rrulestr

from tests.integration.clock.schedules import (
    CALENDAR,
    PILLS,
    REPEATS,
    WORK,
    at,
    coming,
    each_repeat,
    in_berlin,  # noqa: F401
    minute,
    rung,
)

ONE, LATER, SERIES = "", "THISANDFUTURE", None
HOUR = dt.timedelta(hours=1)


class Panel:
    def __init__(self, socket):
        self.socket = socket

    async def send(self, command, **data):
        message = {"type": f"calendar/event/{command}", "entity_id": CALENDAR, **data}
        await self.socket.send_json_auto_id(message)
        reply = await self.socket.receive_json()
        assert reply["success"], reply["error"]["message"]
        return reply["id"]

    async def events(self):
        """At least four, if there are as many."""
        for end in ("2027-01-16", "2027-05-01", "2031-01-01"):
            if len(events := await self._events_until(end)) >= 4:
                break
        return events

    async def _events_until(self, end):
        number = await self.send("subscribe", start="2027-01-04T00:00", end=f"{end}T00:00")
        events = (await self.socket.receive_json())["event"]["events"]
        await self.socket.send_json_auto_id({"type": "unsubscribe_events", "subscription": number})
        await self.socket.receive_json()
        return events

    async def create(self, start, **fields):
        await self.send("create", event=self._event(start, summary="Gym", **fields))

    async def delete(self, event, which):
        await self.send("delete", **self._named(event, which))

    async def edit(self, event, which, start=None, **changes):
        """The form sends back all that it showed."""
        shown = {name: event.get(name) for name in ("summary", "description", "rrule")}
        edited = self._event(start or minute(event["start"]), **shown | changes)
        await self.send("update", **self._named(event, which), event=edited)

    def _event(self, start, **fields):
        given = {name: value for name, value in fields.items() if value is not None}
        return {"dtstart": start.isoformat(), "dtend": (start + HOUR).isoformat(), **given}

    def _named(self, event, which):
        ring = {"recurrence_id": event.get("recurrence_id"), "recurrence_range": which}
        return {"uid": event["uid"], **({} if which is SERIES else ring)}


@pytest.fixture
async def panel(hass, house, hass_ws_client, hass_access_token):
    return Panel(await hass_ws_client(hass))


@each_repeat
async def test_deleting_one_ring_all_later_and_the_series(house, panel, kind):
    alarm = await house.set(**kind.fields)
    events = await panel.events()
    assert events[0]["uid"] == alarm["id"]
    await panel.delete(events[1], ONE)
    assert await coming(house, 3) == [kind.rings[0], *kind.rings[2:]]
    await panel.delete(events[3], LATER)
    assert await coming(house) == [kind.rings[0], kind.rings[2]]
    await panel.delete(events[2], SERIES)
    assert await house.alarms() == []


@each_repeat
@pytest.mark.parametrize(("which", "moved"), [(ONE, {2}), (LATER, {2, 3})])
async def test_a_new_start(house, panel, kind, which, moved):
    await house.set(**kind.fields)
    step = dt.timedelta(minutes=20)
    await panel.edit((await panel.events())[2], which, kind.rings[2] + step)
    assert await coming(house) == [ring + step * (n in moved) for n, ring in enumerate(kind.rings)]


@each_repeat
@pytest.mark.parametrize(("which", "renamed"), [(ONE, {2}), (LATER, {2, 3}), (SERIES, range(4))])
async def test_new_words(house, panel, kind, which, renamed):
    await house.set(**kind.fields, label="Old")
    await panel.edit((await panel.events())[2], which, summary="New")
    assert [(minute(event["start"]), event["summary"]) for event in (await panel.events())[:4]] == [
        (ring, "New" if n in renamed else "Old") for n, ring in enumerate(kind.rings)
    ]


@each_repeat
@pytest.mark.parametrize("which", [ONE, LATER, SERIES])
async def test_saving_without_a_change_changes_nothing(house, panel, kind, which):
    alarm = await house.set(**kind.fields, count=9 - 5 * ("YEARLY" in str(kind.fields)))
    await panel.edit((await panel.events())[1], which)
    assert await house.alarms() == [alarm]


@pytest.mark.parametrize(
    ("which", "start", "rrule", "rings"),
    [
        (SERIES, "01-05 06:00", None, "01-05 06:00"),
        (SERIES, "01-05 06:00", "FREQ=WEEKLY;BYDAY=TU,SA", "01-05 06:00, 01-09, 01-12, 01-16"),
        (
            SERIES,
            "01-07 06:00",
            "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR",
            "01-05 06:00, 01-06, 01-07, 01-08",
        ),
        (LATER, "01-07 07:00", "FREQ=WEEKLY;BYDAY=TH", "01-05 07:00, 01-06, 01-07, 01-14"),
        (LATER, "01-07 07:00", "FREQ=DAILY;COUNT=1", "01-05 07:00, 01-06, 01-07"),
        (LATER, "01-07 08:00", None, "01-05 07:00, 01-06, 01-07 08:00"),
        (
            ONE,
            "01-09 10:00",
            "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR",
            "01-05 07:00, 01-06, 01-08, 01-09 10:00",
        ),
    ],
)
async def test_editing_thursday(house, panel, which, start, rrule, rings):
    await house.set(**WORK)
    await panel.edit((await panel.events())[2], which, *at(start), rrule=rrule)
    assert await rung(house) == at(rings)


async def test_a_weekly_ring_moves_to_another_day_from_there_on(house, panel):
    await house.set(time="07:00", days="tue")
    await panel.edit(
        (await panel.events())[1], LATER, *at("01-11 07:00"), rrule="FREQ=WEEKLY;BYDAY=MO"
    )
    assert await coming(house, 3) == at("01-05 07:00, 01-11, 01-18")


async def test_renaming_the_series_from_a_moved_ring_moves_nothing(house, panel):
    await house.update(await house.set(**WORK), next_only=True, time="09:00")
    await panel.edit((await panel.events())[0], SERIES, summary="Office")
    assert await coming(house, 2) == at("01-05 09:00, 01-06 07:00")


async def test_a_moved_ring_follows_its_series_to_a_new_start(house, panel):
    await house.update(await house.set(**WORK), next_only=True, date="2027-01-06", time="09:00")
    await panel.edit((await panel.events())[1], LATER, *at("01-06 08:00"))
    assert await coming(house, 3) == at("01-05 07:00, 01-06 08:00, 01-07")


async def test_a_moved_ring_is_deleted_where_it_is_shown(house, panel):
    await house.update(await house.set(**WORK), next_only=True, shift="26 h")
    await panel.delete((await panel.events())[1], ONE)
    assert await coming(house, 2) == at("01-06 07:00, 01-07")


async def test_an_event_with_a_description_is_an_alarm(house, panel):
    await panel.create(*at("01-05 06:00"), description="Bring shoes")
    (alarm,) = await house.alarms()
    assert (alarm["label"], alarm["message"], alarm["description"]) == ("Gym", None, "Bring shoes")
    await panel.edit(*await panel.events(), ONE, *at("01-06 06:30"), description="Bring a towel")
    (event,) = await panel.events()
    assert (event["uid"], event["description"]) == (alarm["id"], "Bring a towel")
    assert await coming(house) == at("01-06 06:30")
    await panel.delete(event, ONE)
    assert await house.alarms() == []


async def test_a_reminders_description_is_its_message(house, panel):
    await house.set(**PILLS)
    event = (await panel.events())[0]
    assert event["description"] == PILLS["message"]
    await panel.edit(event, SERIES, description="Take two.")
    assert [alarm["message"] for alarm in await house.alarms()] == ["Take two."]


@pytest.mark.parametrize(("which", "rings"), [(ONE, "01-05 20:01"), (LATER, "")])
async def test_deleting_a_ring_under_way_dismisses_it(house, panel, which, rings):
    await house.set(time="20:01", days="daily")
    await house.go_to("2027-01-04T20:01")
    await house.call("snooze")
    await panel.delete((await panel.events())[0], which)
    assert house.happened[-1] == "dismissed"
    assert await coming(house, 1) == at(rings)


@pytest.mark.parametrize(
    "name", sorted(REPEATS.keys() - {"shifts", "interval", "hours", "night hours", "sun"})
)
@pytest.mark.parametrize("count", [None, 3])
async def test_an_events_rule_says_what_rings_and_makes_it_anew(house, panel, name, count):
    rings = REPEATS[name].rings[:count]
    await house.set(**REPEATS[name].fields, count=count)
    event = (await panel.events())[0]
    assert list(rrulestr(event["rrule"], dtstart=rings[0], ignoretz=True)[:4]) == rings
    await panel.delete(event, SERIES)
    await panel.create(rings[0], rrule=event["rrule"])
    assert await coming(house) == rings

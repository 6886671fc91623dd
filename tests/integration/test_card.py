"""The card's files and its subscription."""

import datetime as dt
import json
import re

import pytest
from homeassistant.components.frontend import DATA_EXTRA_MODULE_URL
from homeassistant.setup import async_setup_component

from custom_components.openhome import card
from custom_components.openhome.clock import Reason
from custom_components.openhome.const import DOMAIN

ENGLISH = json.loads((card.FOLDER / "words/en.json").read_text())
KITCHEN = "media_player.kitchen"
PLAYS = {"supported_features": 512}


@pytest.fixture(autouse=True)
def _monday_evening(freezer):
    freezer.move_to("2027-01-04T20:00+01:00")


class Card:
    """What an open card has been sent."""

    def __init__(self, client):
        self.client = client

    async def news(self):
        """All events up to the answer to a ping."""
        events = []
        for _ in range(2):
            await self.client.send_json_auto_id({"type": "ping"})
            while (message := await self.client.receive_json())["type"] != "pong":
                events.append(message["event"])
        return events

    async def summary(self):
        return [event["summary"] for event in await self.news() if "summary" in event][-1]


@pytest.fixture
def subscribe(hass, hass_ws_client, hass_read_only_access_token):
    """Subscribes as a user who is no administrator."""

    async def subscribe(**fields):
        client = await hass_ws_client(hass, hass_read_only_access_token)
        await client.send_json_auto_id({"type": "openhome/subscribe_alarms", **fields})
        assert (await client.receive_json())["success"]
        return Card(client)

    return subscribe


async def test_every_page_is_told_where_the_card_is(hass, hass_client_no_auth):
    assert await async_setup_component(hass, "frontend", {})
    assert await async_setup_component(hass, DOMAIN, {})
    (url,) = hass.data[DATA_EXTRA_MODULE_URL].urls
    version = json.loads((card.FOLDER.parent / "manifest.json").read_text())["version"]
    folder, _, languages = url.partition("/openhome-card.js?languages=")
    assert folder.startswith(f"/openhome/{version}-")
    assert "en" in languages.split(",")
    client = await hass_client_no_auth()
    for path in (url, *(f"{folder}/words/{name}.json" for name in languages.split(","))):
        response = await client.get(path)
        assert response.status == 200
        assert "max-age" in response.headers["Cache-Control"]


async def test_alarms_come_once_and_then_only_changes(hass, clock, call, subscribe):
    assert "frontend" not in hass.config.components
    late = (await call("set_alarm", time="08:00"))["alarm"]
    shown = await subscribe()
    (first,) = await shown.news()
    assert (first["alarms"], first["summary"]["next"]) == ([late], late["id"])
    assert first["now"] == dt.datetime.fromisoformat("2027-01-04T20:00+01:00").timestamp()

    early = (await call("set_alarm", time="06:00"))["alarm"]
    (added,) = await shown.news()
    assert (added["alarms"], added["summary"]["next"]) == ([early], early["id"])
    renamed = (await call("update_alarm", alarm_id=late["id"], label="Gym"))["alarm"]
    assert await shown.news() == [{"alarms": [renamed]}]
    await call("update_alarm", alarm_id=late["id"], label="Gym")
    assert await shown.news() == []
    await call("cancel_alarm", alarm_id=late["id"])
    assert await shown.news() == [{"removed": [late["id"]]}]
    await call("update_alarm", alarm_id=early["id"], enabled=False)
    assert (await shown.summary())["next"] is None

    await shown.client.send_json_auto_id({"type": "unsubscribe_events", "subscription": 1})
    assert (await shown.client.receive_json())["success"]
    await call("cancel_alarm", all=True)
    assert await shown.news() == []


async def test_a_thousand_alarms_come_in_parts_and_the_summary_last(clock, call, subscribe):
    await call("import_alarms", alarms=[{"duration": 60 + n} for n in range(1000)])
    client, parts = (await subscribe()).client, []
    while not parts or "summary" not in parts[-1]:
        parts.append((await client.receive_json())["event"])
    assert max(len(part["alarms"]) for part in parts) == card.ALARMS_A_MESSAGE
    alarms = {alarm["id"]: alarm for part in parts for alarm in part["alarms"]}
    assert len(alarms) == 1000
    assert alarms[parts[-1]["summary"]["next"]]["duration"] == 60


async def test_the_risk_follows_the_speaker(hass, clock, call, subscribe):
    hass.states.async_set(KITCHEN, "idle", PLAYS)
    alarm = (await call("set_alarm", time="07:00"))["alarm"]
    shown = await subscribe()
    assert (await shown.summary())["risk"] == {
        "alarm_id": alarm["id"],
        "reason": "no_speaker",
        "speaker": None,
    }
    await call("update_alarm", alarm_id=alarm["id"], speakers=KITCHEN)
    assert (await shown.summary())["risk"] is None
    hass.states.async_set(KITCHEN, "unavailable")
    assert (await shown.summary())["risk"] == {
        "alarm_id": alarm["id"],
        "reason": "speaker_offline",
        "speaker": KITCHEN,
    }


async def test_a_card_for_one_speaker(hass, freezer, clock, call, subscribe):
    hass.states.async_set(KITCHEN, "idle", PLAYS)
    await call("set_alarm", time="21:00", label="Elsewhere")
    await call("set_alarm", time="21:30", label="Oven", speakers=KITCHEN)
    bread = (await call("set_alarm", time="07:00", speakers=KITCHEN))["alarm"]
    shown = await subscribe(speakers=[KITCHEN])
    (first,) = await shown.news()
    assert {alarm["label"] for alarm in first["alarms"]} == {"Oven", ""}
    freezer.move_to("2027-01-04T23:00+01:00")
    await call("update_alarm", alarm_id=bread["id"], label="Bread")
    assert [ring["label"] for ring in (await shown.summary())["missed"]] == ["Oven"]
    await call("update_alarm", alarm_id=bread["id"], speakers=[])
    assert (await shown.news())[0]["removed"] == [bread["id"]]


async def test_a_card_outlives_the_clock(hass, clock, call, subscribe):
    alarm = (await call("set_alarm", time="07:00"))["alarm"]
    shown = await subscribe()
    await shown.news()
    await hass.config_entries.async_unload(clock.entry_id)
    (gone,) = await shown.news()
    assert (gone["removed"], gone["summary"]) == ([alarm["id"]], {"loaded": False})
    later = await subscribe()
    assert await later.summary() == {"loaded": False}
    await hass.config_entries.async_setup(clock.entry_id)
    for one in (shown, later):
        assert [each for event in await one.news() for each in event.get("alarms", ())] == [alarm]


def test_the_words_are_those_that_the_card_uses():
    source = "".join(path.read_text() for path in card.FOLDER.glob("*.js"))
    options = re.findall(r'name: "(\w+)", selector', source)
    built = {f"risk_{reason}" for reason in Reason}
    built |= {"exception_skipped", "exception_moved"}
    built |= {f"{side}_sun{it}" for side in ("before", "with", "after") for it in ("rise", "set")}
    built |= {f"option_{name}{end}" for name in options for end in ("", "_help")}
    assert built | set(re.findall(r'(?:say|text)\("(\w+)"', source)) <= ENGLISH.keys()
    assert ENGLISH.keys() <= built | set(re.findall(r'(?:"|words\.)(\w+)', source))


@pytest.mark.parametrize("path", sorted(card.FOLDER.glob("words/*")), ids=lambda path: path.stem)
def test_a_language_has_every_word_and_placeholder(path):
    """A regional variant such as de-CH holds only the words in which it differs."""
    base = path.with_stem(path.stem.partition("-")[0])
    words = json.loads(base.read_text()) | json.loads(path.read_text())

    def placeholders(texts):
        return {key: set(re.findall(r"\{(\w+)\}", text)) for key, text in texts.items()}

    assert placeholders(words) == placeholders(ENGLISH)

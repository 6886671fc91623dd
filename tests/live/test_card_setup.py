"""The card in Chromium: finding it, its options, and the user's language and habits."""

import json
import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from devkit_bridge.common.rings import Phase, Ring
from tests.support.bridge import Bridge
from tests.support.browser import CARD, DASHBOARD, show_card
from tests.support.live import INTEGRATION, HomeAssistant
from tests.support.wait import wait_for

WORDS = INTEGRATION / "www/words"


def fetched(page):
    names = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    return {found[1] for name in names if (found := re.search(r"/openhome/\d[^/]*/([^?]*)", name))}


def test_pair_through_the_dialog_and_add_the_card(open_page):
    with HomeAssistant() as ha, Bridge() as bridge:
        path = show_card(ha)
        ha.send("lovelace/config/save", url_path=DASHBOARD, config={"views": [{"cards": []}]})
        page = open_page(ha, "/config/integrations/dashboard/add?domain=openhome")
        page.get_by_role("button", name="OK", exact=True).click()
        page.get_by_text("A DevKit", exact=True).click()
        page.get_by_role("textbox", name="Host").fill(bridge.host)
        page.locator("input[type=number]").fill(str(bridge.port))
        code = page.locator("input[name=pairing_code]")
        code.fill("nonsense")
        page.get_by_role("button", name="Submit").click()
        expect(page.locator("ha-alert").first).to_contain_text("pairing code")
        code.fill(f" {bridge.pairing().code} ")
        page.get_by_role("button", name="Submit").click()
        wait_for(lambda: ha.state("sensor.alarm_clock_next_alarm"), "the alarm clock")
        sensor = "sensor.devkit_memory_usage"
        wait_for(lambda: (got := ha.state(sensor)) and got["state"][0].isdigit(), "a reading")
        for name in ("icon.png", "icon@2x.png"):
            headers = {"Authorization": f"Bearer {ha.token}"}
            icon = page.request.get(f"/api/brands/integration/openhome/{name}", headers=headers)
            assert icon.body() == (INTEGRATION / "brand" / name).read_bytes()

        page.goto(f"{path}?edit=1")
        page.get_by_role("button", name="Add card").click()
        page.get_by_role("tab", name="By card").click()
        page.get_by_placeholder("Search cards").fill("alarm")
        page.locator(".card", has_text="OpenHome alarm clock").click()
        page.get_by_role("textbox", name="Title").fill("Bedroom")
        page.locator("hui-form-editor input[type=number]").fill("3")
        expect(page.get_by_text("Alarms to list")).to_be_visible()
        expect(page.locator(CARD).get_by_role("heading", name="Bedroom")).to_be_visible()
        page.get_by_role("button", name="Save", exact=True).click()
        cards = wait_for(
            lambda: ha.send("lovelace/config", url_path=DASHBOARD)["views"][0]["cards"], "the card"
        )
        assert cards == [{"type": f"custom:{CARD}", "title": "Bedroom", "rows": 3}]


def test_other_pages_load_next_to_nothing(ha, open_page):
    page = open_page(ha, "/profile")
    page.wait_for_function("window.customCards?.[0].description")
    assert fetched(page) == {"openhome-card.js", "words/en.json"}


@pytest.mark.parametrize(
    ("language", "profile", "words", "time", "first_day"),
    [
        ("en", {}, "en", r"7:05\sPM", "Sunday"),
        ("en-GB", {}, "en", "19:05", "Monday"),
        ("de", {"time_format": "12", "first_weekday": "saturday"}, "de", r"7:05\sPM", "Samstag"),
        ("sv", {}, "en", "19:05", "måndag"),
    ],
)
def test_language_and_habits(ha, open_card, language, profile, words, time, first_day):
    ha.set_profile(language, **profile)
    ha.call("set_alarm", time="19:05")
    card = open_card(locale=language)
    expect(card.locator("header .time")).to_have_text(re.compile(f"^{time}$"))
    add = json.loads((WORDS / f"{words}.json").read_text())["add"]
    card.get_by_role("button", name=add).click()
    expect(card.get_by_role("checkbox").first).to_have_accessible_name(first_day)
    assert {name for name in fetched(card.page) if ".json" in name} == {f"words/{words}.json"}


def test_a_card_for_one_speaker_and_a_long_list(ha, open_card):
    ha.rest("/api/states/media_player.kitchen", {"state": "idle"})
    ha.call("set_alarm", time="03:00", speakers="media_player.kitchen")
    for minute in range(60):
        ha.call("set_alarm", time=f"06:{minute:02}")
    card = open_card({"speakers": "media_player.devkit", "rows": 2})
    expect(card.locator(".time")).to_have_text(["06:00", "06:00", "06:01"])
    card.get_by_role("button", name="Show more (58)").click()
    expect(card.get_by_role("listitem")).to_have_count(52)
    expect(card.locator(".open", has_text="06:02")).to_be_focused()
    card.get_by_role("button", name="Add alarm").click()
    expect(card.get_by_role("checkbox", name="DevKit")).to_be_checked()


def test_on_a_phone_while_the_clock_is_off_and_after_a_miss(ha, open_card):
    clock = next(entry["entry_id"] for entry in ha.entries() if entry["title"] == "Alarm clock")
    alarm = ha.call("set_alarm", time="07:00", days="daily", label="W" * 100)["alarm"]
    card = open_card(viewport={"width": 320, "height": 568}, has_touch=True)
    ha.send("config_entries/disable", entry_id=clock, disabled_by="user")
    try:
        expect(card).to_contain_text("The alarm clock is not running")
        expect(card.get_by_role("button")).to_have_count(0)
        path = ha.folder / ".storage/openhome.alarms"
        stored = json.loads(path.read_text())
        due = datetime.fromisoformat(alarm["next"]).timestamp() - 24 * 60 * 60
        stored["data"]["rings"].append(Ring(alarm["id"], due, due, Phase.MISSED).to_json())
        path.write_text(json.dumps(stored))
    finally:
        ha.send("config_entries/disable", entry_id=clock, disabled_by=None)
    missed = card.get_by_text(re.compile("Missed “W+” today at 07:00"))
    expect(missed).to_be_visible()
    fits = "node => node.scrollWidth <= node.clientWidth && node.clientWidth <= 320"
    assert card.locator("ha-card").evaluate(fits)
    card.locator(".open").tap()
    assert card.locator(".fields").evaluate(fits)
    card.get_by_role("button", name="Cancel").tap()
    card.get_by_role("button", name="Close").tap()
    expect(missed).to_be_hidden()
    card.page.reload()
    expect(card.get_by_role("listitem")).to_be_visible()
    expect(missed).to_be_hidden()

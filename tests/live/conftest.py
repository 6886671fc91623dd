"""One real Home Assistant, bridge, audio server and Chromium, shared because each is slow to start.

Run these inside `offline` from scripts/env.sh. A test that kills something starts it again.
"""

import datetime as dt
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.support.audio import Room
from tests.support.bridge import Bridge
from tests.support.browser import CARD, chromium, show_card, signed_in
from tests.support.live import HomeAssistant

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def zone():
    """One where it is just past noon, so that a morning alarm is tomorrow's and never rings."""
    return ZoneInfo(f"Etc/GMT{dt.datetime.now(dt.UTC).hour - 12:+d}")


@pytest.fixture(scope="session")
def room():
    with Room() as room:
        yield room


@pytest.fixture(scope="session")
def bridge(room):
    with Bridge(room) as bridge:
        yield bridge


@pytest.fixture(scope="session")
def shared_ha(zone, bridge):
    with HomeAssistant(zone=zone.key) as ha:
        ha.pair(bridge)
        yield ha


@pytest.fixture
def ha(shared_ha):
    """Paired, with no alarms, for a user who reads English and a 24-hour clock."""
    shared_ha.call("cancel_alarm", all=True)
    shared_ha.set_profile(time_format="24", first_weekday="monday")
    return shared_ha


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_page(browser):
    """Opens a signed-in page, and fails the test on any error that comes from our files."""
    contexts, errors = [], []

    def note(message):
        if message.type == "error":
            errors.append(f"{message.text} at {message.location['url']}")

    def open_page(ha, path, **options):
        # No whole-hour zone agrees with this one, so a time in the browser's zone would show.
        contexts.append(signed_in(browser, ha, timezone_id="Pacific/Chatham", **options))
        page = contexts[-1].new_page()
        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(error.stack or ""))
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not [error for error in errors if "/openhome/" in error]


@pytest.fixture
def open_card(ha, open_page):
    """Opens a dashboard with the card, and returns the card once it has painted."""

    def open_card(config=None, **options):
        card = open_page(ha, show_card(ha, **config or {}), **options).locator(CARD)
        expect(card.locator("header")).to_be_visible()
        return card

    return open_card

"""Chromium, signed in to a real Home Assistant."""

import json
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

CARD = "openhome-alarm-card"
DASHBOARD = "alarm-card"


@contextmanager
def chromium():
    """The machine's own Chromium, so that Playwright has nothing to download."""
    if not (program := shutil.which("chromium")):
        raise RuntimeError("Install chromium.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


def signed_in(browser, ha, **options):
    """A browser context. The options are Playwright's."""
    context = browser.new_context(base_url=ha.url, service_workers="block", **options)
    tokens = {"hassUrl": ha.url, "access_token": ha.token, "expires": 2**53}
    context.add_init_script(f"localStorage.hassTokens = {json.dumps(json.dumps(tokens))}")
    return context


def show_card(ha, **options):
    """Put the card alone on a dashboard, and return that dashboard's path."""
    if all(row["url_path"] != DASHBOARD for row in ha.send("lovelace/dashboards/list")):
        ha.send("lovelace/dashboards/create", url_path=DASHBOARD, title="Alarms")
    view = {"title": "Alarms", "cards": [{"type": f"custom:{CARD}", **options}]}
    ha.send("lovelace/config/save", url_path=DASHBOARD, config={"views": [view]})
    return f"/{DASHBOARD}/0"

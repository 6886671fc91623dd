"""The demo, as its user meets it."""

import os
import re
import signal
import subprocess
import sys
import time

import psutil
from playwright.sync_api import expect

from tests.support.live import INTEGRATION


def test_log_in_hear_the_devkit_and_leave_nothing_behind(browser, room, tmp_path):
    with subprocess.Popen(
        [sys.executable, "-m", "scripts.demo"],
        cwd=INTEGRATION.parents[1],
        env=os.environ | room.env | {"TMPDIR": str(tmp_path)},
        stdout=subprocess.PIPE,
        text=True,
    ) as demo:
        try:
            told = {}
            for line in demo.stdout:
                told.update(re.findall(r"^  (\w+) +(\S+)$", line))
                if "Ctrl-C" in line:
                    break
            children = psutil.Process(demo.pid).children()
            with browser.new_context(service_workers="block") as context:
                look_around(context.new_page(), told, room)
        finally:
            demo.send_signal(signal.SIGINT)
    assert demo.returncode == 0
    assert children
    assert not [child for child in children if child.is_running()]
    assert not list(tmp_path.iterdir())


def look_around(page, told, room):
    page.goto(told["Address"])
    page.locator("input[name=username]").fill(told["Username"])
    page.locator("input[name=password]").fill(told["Password"])
    page.get_by_role("button", name="Log in").click()
    expect(page.get_by_role("switch", name="Work")).to_be_visible()
    expect(page.get_by_text("The spare key")).to_be_visible()
    page.get_by_role("tab", name="DevKit").click()
    expect(page.locator("ha-gauge").nth(2)).to_be_visible()
    expect(page.locator("hui-history-graph-card")).to_be_visible()
    expect(page.locator("hui-error-card, hui-warning").filter(visible=True)).to_have_count(0)
    pressed = time.time()
    page.locator("hui-tile-card", has_text="Test alarm").locator("ha-tile-icon").click()
    assert room.first_sound(pressed)

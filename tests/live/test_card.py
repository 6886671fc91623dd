"""The card in Chromium: setting, changing, ringing and deleting alarms."""

import datetime as dt
import re
import time

from playwright.sync_api import expect

from tests.support.browser import DASHBOARD
from tests.support.wait import wait_for

MARKUP = '<img src=x onerror="document.title=1">{moment}$&'
# How many switches a finger can hit, in the first frame with no ring on the card.
OPEN_TO_TAPS = """new Promise(function look(found) {
    const root = card.shadowRoot;
    if (root.querySelector(".ring")) return requestAnimationFrame(() => look(found));
    found([...root.querySelectorAll(".switch")].filter((node) => {
        const { x, y } = node.getBoundingClientRect();
        return root.elementFromPoint(x + 20, y + 20) === node;
    }).length);
})"""


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def edit(card, text):
    card.locator(".open", has_text=text).click()
    return card.get_by_role("dialog", name="Edit alarm")


def save(form):
    press(form, "Save")
    expect(form).to_be_hidden()


def set_time(form, hour, minute):
    form.get_by_role("spinbutton", name="Hour").fill(hour)
    form.get_by_role("spinbutton", name="Minute").fill(minute)


def alarms(ha):
    return ha.call("get_alarms")["alarms"]


def has(alarm, **fields):
    return {name: alarm[name] for name in fields} == fields


def test_create_edit_skip_switch_and_delete(ha, open_card):
    card = open_card()
    expect(card).to_contain_text("No alarm is set")
    press(card, "Add alarm")
    form = card.get_by_role("dialog", name="New alarm")
    set_time(form, "6", "45")
    for day in ("Monday", "Thursday"):
        form.get_by_role("checkbox", name=day).check()
    form.get_by_label("Label").fill("Gym")
    form.get_by_role("checkbox", name="DevKit").check()
    form.get_by_label("Tone").select_option(label="Marimba")
    form.get_by_label("Volume").fill("40")
    with card.page.expect_response("**/marimba.wav"):
        press(form, "Preview on this device")
    wait_for(lambda: form.locator("audio").evaluate("audio => audio.currentTime > 0"), "a preview")
    save(form)
    (alarm,) = alarms(ha)
    assert has(alarm, time="06:45:00", days=["mon", "thu"], label="Gym", tone="marimba")
    assert has(alarm, volume=0.4, speakers=["media_player.devkit"])
    expect(card.get_by_role("listitem")).to_have_text("06:45 Gym Mon, Thu · DevKit")

    skip = card.get_by_role("button", name="Skip next: 06:45 Gym")
    skip.click()
    expect(skip).to_have_attribute("aria-pressed", "true")
    assert alarms(ha)[0]["next"] > alarm["next"]
    skip.click()
    expect(skip).to_have_attribute("aria-pressed", "false")
    assert alarms(ha) == [alarm]

    form = edit(card, "Gym")
    set_time(form, "5", "30")
    form.get_by_label("Change only the next ring").check()
    save(form)
    assert has(alarms(ha)[0], time="06:45:00", next=alarm["next"].replace("06:45", "05:30"))
    expect(card.get_by_role("listitem")).to_contain_text(re.compile("Next: .* at 05:30"))

    form = edit(card, "Gym")
    for day in ("Monday", "Thursday"):
        form.get_by_role("checkbox", name=day).uncheck()
    press(form, "Use default")
    save(form)
    assert has(alarms(ha)[0], days=[], keep=True, volume=None)
    expect(card.locator("header")).to_contain_text(re.compile(r"06:45 Tomorrow\s*In 1[78] hours"))

    switch = card.get_by_role("switch", name="06:45 Gym")
    switch.click()
    expect(switch).not_to_be_checked()
    assert has(alarms(ha)[0], enabled=False)

    form = edit(card, "Gym")
    form.get_by_role("button", name="Delete").dblclick()
    press(form, "Keep")
    assert len(alarms(ha)) == 1
    press(form, "Delete")
    press(form.get_by_role("group", name="Delete 06:45 Gym?"), "Delete")
    expect(card.get_by_role("listitem")).to_have_count(0)
    assert alarms(ha) == []


def test_ring_snooze_and_dismiss(ha, room, open_card):
    for hour in range(4, 8):
        ha.call("set_alarm", time=f"{hour}:00", days="daily")
    before = alarms(ha)
    card = open_card()
    press(card, "Add alarm")
    form = card.get_by_role("dialog")
    form.get_by_label("Label").fill("Half typed")
    started = time.time()
    ha.call("set_alarm", duration=0, label="Flight")
    room.first_sound(started)
    expect(form.get_by_role("group", name="Flight")).to_contain_text("Ringing")
    form.get_by_role("button", name="Snooze").dblclick()
    expect(form.get_by_role("group", name="Flight")).to_contain_text("Snoozed until 1")
    room.wait_for_silence()
    assert has(alarms(ha)[0], status="snoozed")
    expect(form.get_by_label("Label")).to_have_value("Half typed")
    press(form, "Cancel")

    # The list moves up as the banner goes, and a second tap must find no switch there.
    card.get_by_role("button", name="Dismiss").hover()
    dismiss = "card.shadowRoot.querySelector('.ring .filled').click()"
    assert card.evaluate(f"card => ({dismiss}, {OPEN_TO_TAPS})") == 0
    wait_for(lambda: card.evaluate(f"card => {OPEN_TO_TAPS}") == 4, "the switches to take taps")
    assert alarms(ha) == before


def test_a_double_tap_on_an_alarm_reaches_no_field(ha, open_card):
    ha.call("set_alarm", time="07:00")
    card = open_card()
    reached = """({ shadowRoot: root }) => {
        root.querySelector("dialog") ?? root.querySelector(".open").click();
        const { x, y } = root.querySelector(".dial").getBoundingClientRect();
        return Boolean(root.elementFromPoint(x + 40, y + 15).closest(".dial"));
    }"""
    assert not card.evaluate(reached)
    wait_for(lambda: card.evaluate(reached), "the form to take taps")


def test_by_keyboard_alone(ha, open_card):
    ha.set_profile(time_format="12", first_weekday="sunday")
    card = open_card()
    keys, add = card.page.keyboard, card.get_by_role("button", name="Add alarm")
    add.press("Enter")
    expect(card.get_by_role("spinbutton", name="Hour")).to_be_focused()
    keys.type("11:58")
    for key in ("ArrowUp", "Tab", "ArrowDown", "Tab", "Space", "e"):
        keys.press(key)
    expect(card.get_by_role("checkbox", name="Sunday")).to_be_focused()
    for control in card.locator("dialog :is(input, select, button):visible").all():
        if not control.get_attribute("aria-hidden"):
            expect(control).to_have_accessible_name(re.compile(r"\w"))
    keys.press("Enter")
    expect(add).to_be_focused()
    assert has(alarms(ha)[0], time="23:59:00", days=["sun"])

    for _ in range(3):
        keys.press("Tab")
    switch = card.get_by_role("switch", name=re.compile(r"11:59\sPM"))
    expect(switch).to_be_focused()
    other = ha.call("set_alarm", time="06:00")["alarm"]
    expect(card.get_by_role("listitem")).to_have_count(2)
    ha.call("update_alarm", alarm_id=other["id"], time="23:59:30", label="Last")
    expect(card.get_by_role("listitem").last).to_contain_text("Last")
    expect(switch.first).to_be_focused()
    keys.press("Space")
    expect(switch.first).not_to_be_checked()

    for key in ("Shift+Tab", "Enter"):
        keys.press(key)
    keys.type("0030")
    expect(card.get_by_role("radio", name="AM")).to_be_checked()
    expect(card.get_by_role("spinbutton", name="Hour")).to_have_value("12")
    keys.press("Escape")
    expect(card.locator(".open").first).to_be_focused()
    assert {alarm["time"] for alarm in alarms(ha)} == {"23:59:00", "23:59:30"}


def test_an_edit_keeps_what_the_form_does_not_cover(ha, zone, open_card):
    soon = (dt.datetime.now(zone) + dt.timedelta(days=40)).date().isoformat()
    kinds = {
        "Monthly on day 31": {"time": "08:00:30", "day_of_month": 31},
        "Every 1 hour 30 minutes, until": {"every": "01:30:00", "until": soon},
        "Every 2 days": {"time": "09:00", "every": {"days": 2}},
        "Countdown: 2 hours": {"duration": "02:00:00", "message": "Tea"},
        "Saturday and Sunday": {"time": "10:00", "days": "weekend", "date": soon},
        "Tomorrow": {"time": "11:00", "tone": "/local/own.mp3", "volume": 0.333},
    }
    before = {text: ha.call("set_alarm", **fields)["alarm"] for text, fields in kinds.items()}
    card = open_card()
    for index, (text, alarm) in enumerate(before.items()):
        form = edit(card, re.compile(text))
        form.get_by_label("Label").fill(f"Kind {index}")
        ha.call("update_alarm", alarm_id=alarm["id"], skip_holidays=True)
        save(form)
        assert alarm | {"label": f"Kind {index}", "skip_holidays": True} in alarms(ha)


def test_a_pause_and_a_spoken_message(ha, zone, open_card):
    ha.call("set_alarm", time="07:00", days="daily")
    back = (dt.datetime.now(zone) + dt.timedelta(days=10)).date().isoformat()
    card = open_card()
    form = edit(card, "Every day")
    form.get_by_text("More options").click()
    form.get_by_label("Spoken message").fill("Bins out")
    form.get_by_label("Skip all rings before").fill(back)
    save(form)
    (alarm,) = alarms(ha)
    assert (alarm["message"], alarm["next"][:16]) == ("Bins out", f"{back}T07:00")
    expect(card.get_by_role("listitem")).to_contain_text("Bins out Every day Skipped. Next: ")


def test_errors_are_shown_and_nothing_typed_is_lost(ha, zone, open_card):
    card = open_card()
    press(card, "Add alarm")
    form = card.get_by_role("dialog")
    form.get_by_label("Label").fill(MARKUP)
    set_time(form, "7", "75")
    press(form, "Save")
    expect(form.get_by_role("alert")).to_contain_text("not a time of day")
    set_time(form, "7", "15")
    today = dt.datetime.now(zone).date()
    form.get_by_label("Date").fill(today.isoformat())
    press(form, "Save")
    expect(form.get_by_role("alert")).to_have_text(re.compile(f"^{today} 07:15 is not in the fut"))
    assert alarms(ha) == []
    form.get_by_label("Date").fill(later := (today + dt.timedelta(days=3)).isoformat())
    save(form)
    assert has(alarms(ha)[0], label=MARKUP, date=later, keep=True)

    ha.call("set_alarm", duration=0, label=MARKUP)
    for place in ("header", ".row", ".ring"):
        expect(card.locator(place)).to_contain_text(MARKUP)
    form = edit(card, "07:15")
    press(form, "Delete")
    expect(form).to_contain_text(f"Delete 07:15 {MARKUP}?")
    expect(card.page.locator("img[src=x]")).to_have_count(0)


def test_outages(ha, bridge, open_card):
    ha.call("set_alarm", time="07:00", days="daily")
    card = open_card()
    ha.wait_until_saved("lovelace_dashboards", DASHBOARD)
    bridge.kill()
    try:
        expect(card.get_by_role("alert")).to_have_text(
            re.compile("at risk: 07:00. DevKit is offline")
        )
        card.get_by_role("switch").click()
        expect(card.get_by_role("alert")).to_have_text(re.compile("DevKit could not be reached"))
        press(card, "Add alarm")
        form = card.get_by_role("dialog")
        ha.kill()
        press(form, "Save")
        expect(form).to_contain_text("Home Assistant did not answer")
    finally:
        bridge.start()
        if not ha.process:
            ha.start()
    ha.call("cancel_alarm", all=True)
    ha.call("set_alarm", time="05:05")
    expect(card.locator(".row .time")).to_have_text(["05:05"])

"""The card in Chromium: every kind of repeat, and the rings that differ from it."""

import datetime as dt
import re

import pytest
from playwright.sync_api import expect

from tests.live.test_card import alarms, edit, press, save, set_time


@pytest.fixture
def day(zone):
    return lambda ahead: dt.datetime.now(zone).date() + dt.timedelta(days=ahead)


def overflows(form):
    return form.evaluate(
        "node => [node, ...node.querySelectorAll('ul')].some(n => n.scrollWidth > n.clientWidth)"
    )


@pytest.mark.parametrize("width", [1100, 320])
def test_each_exception_is_listed_and_taken_back(ha, open_card, day, width):
    plain = ha.call("set_alarm", time="07:00", days="daily", label="Work", key="work")["alarm"]

    def change(action, first, last=None, **fields):
        days = {"from_date": day(first), "to_date": day(last)} if last else {"date": day(first)}
        ha.call(action, key="work", **{name: str(it) for name, it in days.items()}, **fields)

    def date(ahead):
        return rf"{day(ahead):%a, %b} {day(ahead).day}(, \d+)?"

    change("skip_alarm", 1)
    change("update_alarm", 2, time="08:15", next_only=True)
    change("skip_alarm", 10, 12)
    change("update_alarm", 20, 22, time="05:30")
    change("update_alarm", 30, 40, shift=-1800, on_days=["sat", "sun"])
    texts = {
        "skipped": "Skipped: tomorrow",
        "moved": f"Moved: {day(2):%A}, to {day(2):%A} at 08:15",
        "paused": f"Paused: from {date(10)} until {date(12)}",
        "retimed": f"At 05:30: from {date(20)} until {date(22)}",
        "shifted": f"30 minutes earlier: Saturday and Sunday from {date(30)} until {date(40)}",
    }
    form = edit(open_card(viewport={"width": width, "height": 900}), "Work")
    expect(form.get_by_role("listitem")).to_have_count(5)
    assert not overflows(form)
    for left, text in zip(range(4, -1, -1), texts.values(), strict=True):
        form.get_by_role("button", name=re.compile(f"^Take back: {text}$")).click()
        expect(form.get_by_role("listitem")).to_have_count(left)
        assert len(alarms(ha)[0]["exceptions"]) == left
    save(form)
    assert alarms(ha) == [plain]


def test_a_double_tap_takes_back_only_one(ha, open_card, day):
    ha.call("set_alarm", time="07:00", days="daily", key="work")
    ha.call("skip_alarm", key="work", date=[str(day(n)) for n in (1, 2, 3)])
    form = edit(open_card(), "Every day")
    form.get_by_role("button", name="Take back").first.dblclick(delay=120)
    expect(form.get_by_role("alert")).to_have_count(0)
    save(form)
    assert len(alarms(ha)[0]["exceptions"]) == 2


def test_each_kind_is_shown_truly_and_outlasts_a_new_label(ha, open_card):
    hours = {"time": "09:00", "end_time": "17:00", "every": {"hours": 2}}
    rules = {
        "FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,FR": "Mon, Fri, every 2 weeks",
        "FREQ=MONTHLY;BYDAY=-1FR": "Repeats",
        "FREQ=MONTHLY;INTERVAL=3;BYMONTHDAY=5": "Repeats",
        "FREQ=MONTHLY;BYMONTHDAY=1,15": "Repeats",
        "FREQ=WEEKLY;BYDAY=MO;BYMONTH=6": "Repeats",
        "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=3": "Repeats",
        "FREQ=DAILY": "Every day",
    }
    kinds = [({"time": "08:00", "rrule": rule}, text) for rule, text in rules.items()] + [
        ({"time": "04:45", "days_on": 4, "days_off": 3}, "4 days on, 3 days off"),
        ({"time": "04:45", "days_on": 4, "days_off": 4}, "4 days on, 4 days off"),
        ({"sun": "sunrise", "days": "weekend"}, "Saturday and Sunday, with the sunrise"),
        (
            {"sun": "sunset", "offset": -1800, "days": "daily"},
            "Every day, 30 minutes before sunset",
        ),
        ({"sun": "sunrise", "offset": 3600, "days": "daily"}, "Every day, 1 hour after sunrise"),
        (hours, "Every day, every 2 hours until 17:00"),
        (hours | {"days": "weekdays"}, "Monday to Friday, every 2 hours until 17:00"),
        (hours | {"rrule": "FREQ=DAILY;INTERVAL=3"}, "Repeats, every 2 hours until 17:00"),
    ]
    card = open_card()
    for fields, text in kinds:
        alarm = ha.call("set_alarm", label="Old", **fields)["alarm"]
        row = card.get_by_role("listitem").filter(has_text="Old")
        expect(row.locator(".detail")).to_have_text(text)
        expect(row).to_contain_text(alarm["next"][11:16])
        if text.startswith("Repeats") or "days_on" in fields:
            expect(row).to_contain_text(re.compile(f"Next: .* at {alarm['next'][11:16]}"))
        form = edit(card, "Old")
        form.get_by_label("Label").fill("New")
        save(form)
        assert alarms(ha) == [alarm | {"label": "New"}]
        ha.call("cancel_alarm", all=True)


def test_the_notice_names_the_alarm_at_risk(ha, open_card):
    ha.call("set_alarm", time="05:30", label="Sound")
    ha.call("set_alarm", time="07:00", label="Flight", tone="/local/missing.mp3")
    text = "An alarm is at risk: 07:00 Flight. Its audio is missing on DevKit"
    expect(open_card().get_by_role("alert")).to_contain_text(text)


def test_changing_the_next_ring_of_a_snoozed_alarm_names_that_ring(ha, zone, open_card):
    card = open_card()
    soon = (dt.datetime.now(zone) + dt.timedelta(seconds=3)).time().isoformat("seconds")
    ha.call("set_alarm", time=soon, days="daily", label="Work")
    press(card, "Snooze")
    expect(card).to_contain_text("Snoozed until")
    form = edit(card, "Work")
    set_time(form, "5", "30")
    form.get_by_label("Change only the next ring").check()
    save(form)
    expect(card.page.get_by_text("It rings tomorrow at 05:30").first).to_be_visible()
    assert alarms(ha)[0]["status"] == "snoozed"

"""Each alarm action and intent, a reload and the loop's stalls, by alarms and by bridges."""

import datetime as dt
import random
import statistics
import sys
from contextlib import ExitStack

from bench.harness import Metered, median_ms, print_table, timed
from tests.support.bridge import Bridge
from tests.support.wait import wait_for

DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
ROUNDS = 15


def repeat(number, time, dice):
    """The fields of a repeating alarm. The kinds take turns."""
    hours = {"every": 1800, "end_time": f"{time + dt.timedelta(hours=1):%H:%M}"}
    kinds = (
        {"days": dice.sample(DAYS, 5)},
        {"days": dice.sample(DAYS, 5), "every": {"days": 14}},
        {"every": {"days": dice.randrange(1, 4)}, "count": 50},
        {"days_on": 4, "days_off": dice.randrange(2, 5)},
        {"day_of_month": dice.randrange(1, 32)},
        {"rrule": f"FREQ=MONTHLY;BYDAY={dice.choice([1, 2, -1])}{dice.choice(DAYS)[:2]}"},
        {"rrule": "FREQ=YEARLY"},
        {"every": {"hours": 12}},
        {"days": dice.sample(DAYS, 5), **hours},
        {"time": None, "sun": "sunrise", "date": f"{time + dt.timedelta(days=2):%F}", "days": DAYS},
    )
    return kinds[number % len(kinds)]


def fill(ha, count, speakers, dice):
    """Add alarms up to that many: half one-off, and the rest repeating or kept, with entities.

    The repeats are of every kind, and a third of them have a ring skipped.
    """
    for number in range(len(ha.call("get_alarms")["alarms"]), count):
        # At least three hours from now, so that none rings during the run.
        time = dt.datetime.now(dt.UTC) + dt.timedelta(minutes=dice.randrange(180, 1300))
        kind = [{}, {}, repeat(number // 4, time, dice), {"keep": True}][number % 4]
        where = {"speakers": dice.choice(speakers)} if speakers else {}
        fields = {"time": f"{time:%H:%M}", "label": f"Chore {number}"} | kind | where
        alarm_id = ha.call("set_alarm", **fields)["alarm"]["id"]
        if number % 12 == 2:
            ha.call("skip_alarm", alarm_id=alarm_id)


def one_round(ha, clock, took):
    """Each operation once. It needs room for one more alarm, and leaves none behind."""

    def step(name, work):
        result = []
        took.setdefault(name, []).append(timed(lambda: result.append(work())))
        return result[0]

    def act(action, name=None, **data):
        return step(name or action, lambda: ha.call(action, **data))

    def say(text):
        step(f'"{text}"', lambda: ha.say(text))

    alarm_id = act("set_alarm", duration=7200)["alarm"]["id"]
    act("update_alarm", alarm_id=alarm_id, label="Changed")
    act("skip_alarm", alarm_id=alarm_id)
    act("cancel_alarm", alarm_id=alarm_id)
    weekly = act("set_alarm", "set_alarm, repeating", time="03:03", day_of_month=29)["alarm"]
    act("cancel_alarm", "cancel_alarm, repeating", alarm_id=weekly["id"])
    row = {"target_iso": (dt.datetime.now(dt.UTC) + dt.timedelta(days=9)).isoformat()}
    ha.call("cancel_alarm", alarm_id=act("import_alarms", alarms=[row])["added"][0]["id"])
    ha.call("set_alarm", duration=0)
    act("snooze")
    act("dismiss")
    act("get_alarms")
    act("get_stats", metric="all_stats", device_id=clock["devkit"])
    say("set an alarm called pasta in 90 minutes")
    say("when is my next alarm")
    say("move my pasta alarm ten minutes later")
    say("skip my pasta alarm")
    say("cancel my pasta alarm")
    ha.call("set_alarm", duration=0)
    say("snooze")
    say("stop the alarm")


def measure(ha, entry_id, clock):
    """One column of the table."""
    took, before = {}, len(ha.call("get_alarms")["alarms"])
    for _ in range(ROUNDS):
        one_round(ha, clock, took)
    assert len(ha.call("get_alarms")["alarms"]) == before, "a sentence was misunderstood"

    def reload():
        ha.reload(entry_id)
        wait_for(lambda: not ha.call("cancel_alarm", **probe_alarm(ha))["offline"], "the DevKit")

    def read_calendar():
        week = {"entity_id": clock["calendar.alarms"], "duration": {"days": 7}}
        get_events = {"domain": "calendar", "service": "get_events", "return_response": True}
        ha.send("call_service", service_data=week, **get_events)

    def stall(work):
        return statistics.median(ha.stall(work) for _ in range(3))

    return {name: statistics.median(values) for name, values in took.items()} | {
        "A week of the calendar": median_ms(read_calendar, ROUNDS),
        "Reload": median_ms(lambda: ha.reload(entry_id), 3),
        "Longest stall in actions and sentences": stall(lambda: one_round(ha, clock, {})),
        "Longest stall in a week of the calendar": stall(read_calendar),
        "Longest stall in a reload": stall(reload),
    }


def probe_alarm(ha):
    """An alarm to cancel."""
    return {"alarm_id": ha.call("set_alarm", duration=7200)["alarm"]["id"]}


def main(argv):
    """Takes the numbers of bridges."""
    for bridges in map(int, argv or (1, 25)):
        with ExitStack() as stack:
            ha = stack.enter_context(Metered(zone="UTC"))
            entries = [ha.pair(stack.enter_context(Bridge())) for _ in range(bridges)]
            speakers = [ha.entities(entry)["media_player.player"] for entry in entries]
            (entry_id,) = {entry["entry_id"] for entry in ha.entries()} - set(entries)
            devkit = ha.send("config/entity_registry/get", entity_id=speakers[0])["device_id"]
            clock, columns, dice = ha.entities(entry_id) | {"devkit": devkit}, {}, random.Random(1)
            for count in (10, 100, 1000):
                fill(ha, count - 1, speakers, dice)
                columns[f"{count:,} alarms"] = measure(ha, entry_id, clock)
            print_table(f"{bridges} bridge{'s' * (bridges > 1)}, median ms", columns)


if __name__ == "__main__":
    main(sys.argv[1:])

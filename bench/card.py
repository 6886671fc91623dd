"""Time the alarm card's first paint in Chromium, on a real Home Assistant.

The time runs from the moment that the card is put on a loaded page until the frame that shows its
alarms has been painted. It covers fetching the card's files, the subscription and the drawing.
Run it with the newest Home Assistant's Python, inside `offline` from scripts/env.sh.
"""

import argparse
from statistics import median

from tests.support.browser import CARD, chromium, show_card, signed_in
from tests.support.live import HomeAssistant
from tests.support.wait import wait_for

FIRST_PAINT = """(tag) => new Promise((done) => {
    const card = document.createElement(tag);
    card.setConfig({});
    card.hass = document.querySelector("home-assistant").hass;
    card.style = "position: fixed; top: 0; width: 400px; z-index: 9";
    const started = performance.now();
    document.body.append(card);
    requestAnimationFrame(function look() {
        if (!card.shadowRoot?.querySelector(".row")) return requestAnimationFrame(look);
        setTimeout(() => {
            done(performance.now() - started);
            card.remove();
        });
    });
})"""


def _time_entities(ha: HomeAssistant) -> int:
    return sum(state["entity_id"].startswith("time.") for state in ha.send("get_states"))


def main(argv: list[str] | None = None) -> None:
    """Print a row for each number of alarms."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10, 100, 1000])
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args(argv)
    with HomeAssistant() as ha, chromium() as browser:
        ha.add_clock()
        # Another card makes the frontend load what any dashboard has, and ours stays unfetched.
        path = show_card(ha, type="markdown", content="Ready")
        print(f"The card's first paint, median of {options.runs} runs, with repeating alarms")
        print("| Alarms | Empty browser cache | Card already loaded |\n|---|---|---|")
        made = 0
        for size in sorted(options.sizes):
            for index in range(made, size):
                time = f"{index % 24}:{index % 60:02}"
                ha.call("set_alarm", time=time, days="weekdays", label=f"Alarm {index}")
            made = size
            wait_for(lambda size=size: _time_entities(ha) == size, "the alarms' entities", 120)
            runs = []
            for _ in range(options.runs):
                with signed_in(browser, ha) as context:
                    page = context.new_page()
                    page.goto(path, wait_until="networkidle")
                    page.get_by_text("Ready").wait_for()
                    runs.append([page.evaluate(FIRST_PAINT, CARD) for _ in range(2)])
            cold, warm = map(median, zip(*runs, strict=True))
            print(f"| {size:,} | {cold:.0f} ms | {warm:.0f} ms |", flush=True)


if __name__ == "__main__":
    main()

"""Which rings the at-risk sensor covers. It is Monday, 20:00."""

import pytest

BEDROOM, KITCHEN = "media_player.bedroom", "media_player.kitchen"


@pytest.fixture
async def risk(hass, speakers, house):
    """The kitchen's player is offline."""
    speakers["kitchen"].show(available=False)

    async def read():
        await house.settle()
        state = hass.states.get("binary_sensor.alarm_clock_next_alarm_at_risk")
        return state.attributes["alarm_id"] if state.state == "on" else None

    return read


@pytest.mark.parametrize(
    ("healthy", "weak", "at_risk"),
    [
        ({"time": "05:30"}, {"time": "07:00"}, True),
        ({"time": "06:45"}, {"time": "06:45"}, True),
        ({"every": 600}, {"time": "19:59"}, True),
        ({"time": "05:30"}, {"time": "2027-01-05 20:01"}, False),
        ({"time": "2027-06-01 07:00"}, {"time": "2027-06-01 07:00"}, True),
        ({"time": "2027-06-01 07:01"}, {"time": "2027-06-01 07:00"}, True),
        ({"time": "2027-06-01 07:00"}, {"time": "2027-06-02 07:00"}, False),
    ],
    ids=range(7),
)
async def test_every_ring_of_a_day_and_the_next_one(house, risk, healthy, weak, at_risk):
    await house.set(**healthy, speakers=BEDROOM)
    alarm = await house.set(**weak, speakers=[BEDROOM, KITCHEN])
    assert await risk() == (alarm["id"] if at_risk else None)


async def test_a_ring_comes_within_the_day(house, risk):
    await house.set(time="19:00", days="daily", speakers=BEDROOM)
    alarm = await house.set(time="2027-01-05 21:00", speakers=KITCHEN)
    assert await risk() is None
    await house.go_to("2027-01-04T21:00:30")
    assert await risk() == alarm["id"]


async def test_the_soonest_is_named_and_silent_alarms_are_not(speakers, house, risk):
    await house.set(time="05:00", speakers=BEDROOM)
    late, early = [
        await house.set(time=t, days="daily", speakers=KITCHEN) for t in ("8:00", "7:00")
    ]
    assert await risk() == early["id"]
    await house.skip(early)
    assert await risk() == late["id"]
    await house.update(late, enabled=False)
    assert await risk() is None
    await house.skip(early, undo=True)
    speakers["kitchen"].show(available=True)
    assert await risk() is None


async def test_a_snooze_is_a_ring_to_come(speakers, house, risk):
    alarm = await house.set(duration=0, speakers=BEDROOM)
    await house.call("snooze")
    await house.set(duration=60, speakers="media_player.hall")
    speakers["bedroom"].show(available=False)
    await house.wait(1)
    assert await risk() == alarm["id"]

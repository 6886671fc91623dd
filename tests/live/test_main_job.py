"""End to end: pair a DevKit, see its sensors, say an alarm, hear it, and stop it."""

import time

from tests.support.audio import Room
from tests.support.bridge import Bridge
from tests.support.live import HomeAssistant
from tests.support.wait import wait_for


def test_the_main_job_and_a_ring_with_home_assistant_dead():
    with Room() as room, Bridge(room) as bridge, HomeAssistant() as ha:
        memory = ha.entities(ha.pair(bridge))["sensor.memory_usage"]
        wait_for(lambda: ha.state(memory)["state"] != "unavailable", "the first readings")
        assert 0 < float(ha.state(memory)["state"]) < 100
        assert any(map(str.isdigit, ha.say("how much memory is the DevKit using")))

        asked = time.time()
        ha.say("set an alarm in 4 seconds")
        assert room.first_sound(asked) > asked + 3.9
        wait_for(lambda: ha.state("binary_sensor.alarm_clock_ringing")["state"] == "on", "the ring")
        ha.say("stop the alarm")
        room.wait_for_silence()

        asked = time.time()
        ha.say("wake me in 3 seconds")
        ha.kill()
        room.first_sound(asked)
        assert bridge.command("stop").returncode == 0
        last = room.wait_for_silence()
        ha.start()
        wait_for(lambda: len(ha.call("get_alarms")["history"]) == 2, "word from the DevKit")
        assert ha.call("get_alarms")["alarms"] == []
        assert room.sounds[-1] == last
        assert "custom_components/openhome" not in ha.log

"""What an intent is given, and what it gives back."""

import datetime as dt
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.helpers import intent
from homeassistant.util import dt as dt_util

from ... import clock
from ...alarm import Alarm
from ...caller import Caller
from ...clock import AlarmManager, ClockState, Now, Outcome, async_get_manager, moment
from ...timekeeper import async_get_timekeeper
from ..parser import Problem, Slots
from ..questions import Need, Question
from ..rooms import Spot, async_any_near, async_other_rooms, async_spot
from ..tongues import Tongue


@dataclass(frozen=True, slots=True)
class Reply:
    """What to say, and the same as data for a program."""

    speech: str
    data: Mapping[str, Any] = field(default_factory=dict)
    question: Question | None = None
    refused: bool = False
    idle: bool = False
    """All went well, and nothing has changed."""


class NotDoneError(Exception):
    """Ends an intent that has changed nothing, with a question or a refusal."""

    def __init__(
        self, speech: str, question: Question | None = None, /, **data: list[dict[str, Any]]
    ) -> None:
        super().__init__()
        self.reply = Reply(speech, data, question, refused=question is None)


class Request:
    """One call of an intent."""

    def __init__(self, call: intent.Intent, caller: Caller, slots: Slots, tongue: Tongue) -> None:
        self.caller = caller
        self.language, self.replies = tongue
        self.hass, self.context, self.satellite_id = call.hass, call.context, call.satellite_id
        self.slots, self.say = slots, self.replies.say
        self.zone = dt_util.get_default_time_zone()
        self._device_id = call.device_id
        self._near: dict[tuple[str, ...], bool] = {}

    @property
    def now(self) -> dt.datetime:
        return moment(async_get_timekeeper(self.hass).now())

    @cached_property
    def spot(self) -> Spot:
        """Where it was said."""
        return async_spot(self.hass, self.satellite_id, self._device_id)

    @cached_property
    def manager(self) -> AlarmManager:
        """For a user who may see the alarms."""
        self.caller.check_alarms(self.hass, POLICY_READ)
        return async_get_manager(self.hass)

    @property
    def state(self) -> ClockState:
        return self.manager.state

    @property
    def here(self) -> Now:
        return Now(self.manager.now(), self.state.place)

    def is_here(self, alarm: Alarm) -> bool:
        """Whether it rings on the device that was spoken to, or in its room."""
        if (speakers := self.state.speakers_of(alarm)) not in self._near:
            self._near[speakers] = async_any_near(self.hass, self.spot, speakers)
        return self._near[speakers]

    def other_rooms(self, alarms: Iterable[Alarm]) -> list[str]:
        """The names of the rooms, other than this one, in which they ring."""
        speakers = {speaker for alarm in alarms for speaker in self.state.speakers_of(alarm)}
        return async_other_rooms(self.hass, self.spot, speakers)

    async def async_apply(self, *requests: clock.Request) -> Outcome:
        """Change alarms. One sentence is one transaction, so call it once."""
        return await self.manager.async_apply(self.caller, *requests)

    def has(self, *names: str) -> bool:
        return not self.slots.keys().isdisjoint(names)

    def without(self, *names: str) -> Request:
        """The same request, less those slots."""
        other = copy(self)
        other.slots = {name: value for name, value in self.slots.items() if name not in names}
        return other

    def ask(self, problem: Problem, key: str | None = None) -> NotDoneError:
        """The question that clears up a problem."""
        speech = self.say(key or f"ask_{problem}", words=self.slots.get("words"))
        return NotDoneError(speech, Question(Need.DETAIL, problem))

    def check_problem(self) -> None:
        """Ask about whatever the parser could not settle."""
        if problem := self.slots.get("problem"):
            raise self.ask(Problem(problem))

"""What the next sentence can refer to, and what an answer makes of a request."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from .parser import Answer, Command, Problem, Slots, Topic

DECLINED = "declined"
"""The `problem` slot of a request to which the user said no."""
MOST_WAITING = 100
# Whoever speaks to a device later may be someone else, and "yes" may answer something else.
DEVICE_SECONDS = 60
CHAT_SECONDS = 300


class Need(StrEnum):
    """What a question asks for."""

    DETAIL = "detail"
    CHOICE = "choice"
    CONFIRMATION = "confirmation"


@dataclass(frozen=True, slots=True)
class Question:
    """What an intent needs before it can act."""

    need: Need
    problem: Problem | None = None
    ids: tuple[str, ...] = ()
    """What the question is about, in the order read out. A yes covers these and no later ones."""
    read_out: int = 0
    slots: Mapping[str, object] = field(default_factory=dict)
    """To add to the request when it runs again."""


class Asker(NamedTuple):
    """Who can answer. A satellite may start a new conversation for the answer."""

    user_id: str | None
    device: str | None
    conversation_id: str | None


class Waiting(NamedTuple):
    """A question, and the command that led to it."""

    command: Command
    question: Question

    def answered(self, answer: Answer) -> Command:
        """The command to run now. An answer that does not fit makes it ask again."""
        command, question = self.command, self.question
        if answer.command:
            return answer.command
        if answer.confirmed is False:
            return Command(command.intent, {"problem": DECLINED})
        slots: Slots
        if answer.confirmed and question.need is Need.CONFIRMATION:
            slots = {"ids": question.ids, "confirm": True}
        elif answer.index is not None and question.read_out > max(answer.index, 0):
            slots = {"ids": [question.ids[: question.read_out][answer.index]]}
        elif answer.choice and question.read_out:
            slots = {"among": question.ids, **answer.choice}
        else:
            return command
        return replace(command, slots={**command.slots, **question.slots, **slots})


class LastTurns:
    """For each asker, the question that waits or the topic that was left."""

    def __init__(self) -> None:
        self._turns: dict[Asker, tuple[Waiting | Topic, float]] = {}

    def __bool__(self) -> bool:
        return bool(self._turns)

    def add(self, asker: Asker, turn: Waiting | Topic) -> None:
        now = time.monotonic()
        self._turns = {key: old for key, old in self._turns.items() if old[1] > now}
        if len(self._turns) >= MOST_WAITING:
            del self._turns[next(iter(self._turns))]
        self._turns[asker] = turn, now + (DEVICE_SECONDS if asker.device else CHAT_SECONDS)

    def take(self, asker: Asker) -> Waiting | Topic | None:
        """Only the very next sentence can refer to it."""
        turn, expires = self._turns.pop(asker, (None, 0))
        return turn if expires > time.monotonic() else None

"""An event loop whose time jumps to its next timer, and whose threads take a random while."""

import asyncio
import random
import selectors


class _Selector(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "everything waits for something else"
        self.now += timeout
        return []


class SimulatedLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._clock = _Selector()
        self.dice = random.Random(0)
        self.errors = []
        super().__init__(self._clock)
        self._clock_resolution = 1e-6
        self.set_exception_handler(lambda _, context: self.errors.append(context))

    def time(self):
        return self._clock.now

    def rewind(self):
        """Begin anew at zero, so that a history is the same whichever came before it."""
        for timer in self._scheduled:
            timer.cancel()
        self._scheduled.clear()
        self._timer_cancelled_count, self._clock.now = 0, 0.0

    def call_later(self, delay, callback, *args, context=None):
        """A real timer is never early, and real time passes while one fires."""
        return super().call_later(max(delay, 0) + 1e-4, callback, *args, context=context)

    def run_in_executor(self, executor, func, *args):
        """The job is done half-way, so that a kill can come before or after a write."""
        future = self.create_future()

        def finish(settle, value):
            if not future.done():
                settle(value)

        def work():
            try:
                outcome = future.set_result, func(*args)
            except Exception as error:  # noqa: BLE001 - it is the caller's
                outcome = future.set_exception, error
            self.call_later(self.dice.uniform(0, 0.02), finish, *outcome)

        self.call_later(self.dice.uniform(0, 0.02), work)
        return future

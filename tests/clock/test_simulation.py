"""No ring is lost or rings anew, whatever fails and when."""

from tests.clock.simulation import run


async def test_random_histories():
    tally = await run(range(300))
    assert min(tally[name] for name in ("sounded", "recorded without sound")) > 20
    assert tally["rung with the clock away"] > 100

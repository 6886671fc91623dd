"""Random histories of Home Assistant and a DevKit, in simulated time.

The manager, the synchronisation and the DevKit client are the real ones, on a real Home Assistant
core, and so are the bridge's link, requests, ringer, timekeeper and both stores. The disks, the
sockets, the clocks and the speaker are simulated. Run many with
`python -m tests.clock.simulation 10000 [FIRST_SEED]`; with `PYTHONHASHSEED=0` a seed always gives
the same history, and a count of 1 prints its steps if it fails.
"""

"""What Home Assistant and the bridge share: standard library only, Python 3.11."""

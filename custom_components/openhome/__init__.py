"""OpenHome for Home Assistant."""

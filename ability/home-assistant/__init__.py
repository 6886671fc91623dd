# ruff: noqa: N999 - the platform wants a hyphen in the folder's name.
"""An OpenHome Local Ability that passes what is said to Home Assistant."""

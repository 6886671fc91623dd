"""The intents: each turns slots into one operation of the clock, a DevKit or the notebooks."""

from .handler import Handler, Response, Spec

__all__ = ["Handler", "Response", "Spec"]

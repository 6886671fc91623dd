"""The one error that the bridge shows to people and to Home Assistant."""


class BridgeError(Exception):
    """Something cannot be done. The code is for programs, and the message names the cause."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code

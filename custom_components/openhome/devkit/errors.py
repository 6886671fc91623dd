"""A bridge's failures, in the user's words."""

from homeassistant.exceptions import HomeAssistantError

from ..const import DOMAIN
from .client import LinkError

# Each has a text, `bridge_<code>`. Any other code is reported with the bridge's own message.
EXPLAINED = frozenset(
    {
        "audio_full",
        "bad_reply",
        "cannot_connect",
        "in_use",
        "invalid_auth",
        "message_too_large",
        "no_sound",
        "not_allowed",
        "not_saved",
        "offline",
        "other_device",
        "other_version",
        "replaced",
        "ringing",
        "timeout",
    }
)


class BridgeError(HomeAssistantError):
    """A DevKit could not be reached, or refused. `code` says why."""

    def __init__(self, name: str, cause: LinkError) -> None:
        self.code = cause.code
        super().__init__(
            translation_domain=DOMAIN,
            translation_key=f"bridge_{self.code if self.code in EXPLAINED else 'failed'}",
            translation_placeholders={"name": name, "detail": cause.detail or cause.code},
        )

"""Errors whose text is in the translations."""

from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized

from .const import DOMAIN


def invalid(key: str, /, **placeholders: object) -> ServiceValidationError:
    """The request is at fault."""
    return _translated(ServiceValidationError, key, placeholders)


def failed(key: str, /, **placeholders: object) -> HomeAssistantError:
    """The request is sound, but could not be carried out."""
    return _translated(HomeAssistantError, key, placeholders)


def not_allowed(key: str, context: Context, /, **placeholders: object) -> Unauthorized:
    """The user lacks a permission. Home Assistant's own error takes no text."""
    error = Unauthorized(context)
    vars(error).update(vars(failed(key, **placeholders)))
    return error


def _translated[E: HomeAssistantError](kind: type[E], key: str, values: dict[str, object]) -> E:
    return kind(
        translation_domain=DOMAIN,
        translation_key=key,
        translation_placeholders={name: str(value) for name, value in values.items()},
    )

"""Who asks for something, and whether Home Assistant's permissions allow it."""

from collections.abc import Iterable
from typing import NamedTuple

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.const import Platform
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from .const import DOMAIN, EntryKind, kind_of
from .errors import not_allowed


class Caller(NamedTuple):
    """A user, a device that was spoken to, or neither, as with an automation."""

    context: Context
    user: User | None = None
    device_id: str | None = None
    entity_id: str | None = None
    """The entity of ours that was used, for which the permission has been checked."""

    @property
    def identity(self) -> tuple[str | None, str | None]:
        """What makes two requests the same caller's."""
        return self.context.user_id, self.device_id

    def may(self, entity_id: str, policy: str = POLICY_CONTROL) -> bool:
        return self.user is None or self.user.permissions.check_entity(entity_id, policy)

    def check(
        self, hass: HomeAssistant, entity_ids: Iterable[str], policy: str = POLICY_CONTROL
    ) -> None:
        """Refuse a caller who may not control, or read, all of those entities."""
        if self.user is None or self.user.permissions.access_all_entities(policy):
            return
        for entity_id in entity_ids:
            if not self.may(entity_id, policy):
                state = hass.states.get(entity_id) if self.may(entity_id, POLICY_READ) else None
                name = state.name if state else entity_id
                raise not_allowed("not_allowed", self.context, name=name)

    def check_alarms(self, hass: HomeAssistant, policy: str = POLICY_CONTROL) -> None:
        """The alarms as a whole go by the permission for the clock's calendar."""
        if self.user and not self.entity_id:
            self.check(hass, _clock_entity(hass, Platform.CALENDAR, "alarms"), policy)

    def check_shared_notes(self, hass: HomeAssistant, policy: str = POLICY_CONTROL) -> None:
        """The shared notebooks go by the permission for the clock's to-do list."""
        if self.user and not self.entity_id:
            self.check(hass, _clock_entity(hass, Platform.TODO, "notes"), policy)


async def async_get_caller(
    hass: HomeAssistant,
    context: Context | None,
    *,
    device_id: str | None = None,
    entity_id: str | None = None,
) -> Caller:
    """The caller behind a context. A user who is deleted or deactivated is refused."""
    context, user = context or Context(), None
    if context.user_id:
        user = await hass.auth.async_get_user(context.user_id)
        if user is None or not user.is_active:
            raise not_allowed("unknown_user", context)
    return Caller(context, user, device_id, entity_id)


@callback
def _clock_entity(hass: HomeAssistant, platform: Platform, key: str) -> Iterable[str]:
    """One entity id, which is only looked up if it is needed."""
    entries = hass.config_entries.async_entries(DOMAIN)
    clock = next((entry.entry_id for entry in entries if kind_of(entry) is EntryKind.CLOCK), None)
    found = er.async_get(hass).async_get_entity_id(platform, DOMAIN, f"{clock}_{key}")
    yield found or f"{platform}.alarm_clock_{key}"

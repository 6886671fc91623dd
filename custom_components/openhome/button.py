"""Buttons: a DevKit's test and reboot, and the alarm clock's."""

from homeassistant.components.button import ButtonEntity, ButtonEntityDescription
from homeassistant.components.button.const import ButtonDeviceClass
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EntityCategory, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .caller import async_get_caller
from .clock import buttons
from .common.plans import DEFAULT_TONE, DEFAULT_VOLUME
from .common.protocol import Kind
from .const import EntryKind, kind_of
from .devkit import DevKit
from .devkit.entity import DevKitEntity

PARALLEL_UPDATES = 0

TEST = ButtonEntityDescription(key="test_alarm", entity_category=EntityCategory.DIAGNOSTIC)
REBOOT = ButtonEntityDescription(
    key="reboot", device_class=ButtonDeviceClass.RESTART, entity_category=EntityCategory.CONFIG
)


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the entry's buttons."""
    if kind_of(entry) is EntryKind.CLOCK:
        async_add_entities(buttons(entry.runtime_data))
        return
    devkit: DevKit = entry.runtime_data
    async_add_entities([TestButton(devkit, TEST)])
    added = False

    @callback
    def follow_permission() -> None:
        """The reboot button exists while the bridge allows it; until it says, as last time."""
        nonlocal added
        registered = devkit.entity_id(Platform.BUTTON, REBOOT.key)
        allowed = devkit.hello.can_reboot if devkit.hello else registered is not None
        add, added = allowed and not added, allowed
        if add:
            async_add_entities([RebootButton(devkit, REBOOT)])
        elif registered and not allowed:
            er.async_get(hass).async_remove(registered)

    follow_permission()
    entry.async_on_unload(devkit.coordinator.async_add_listener(follow_permission))


class TestButton(DevKitEntity, ButtonEntity):
    """Plays the default tone once, and fails if no sound started."""

    async def async_press(self) -> None:
        caller = await async_get_caller(self.hass, self._context)
        caller.check(self.hass, filter(None, [self.devkit.player_entity_id]))
        await self.devkit.async_request(Kind.PLAY, tone=DEFAULT_TONE, volume=DEFAULT_VOLUME)


class RebootButton(DevKitEntity, ButtonEntity):
    """For administrators and automations: Home Assistant lets every user press any button."""

    async def async_press(self) -> None:
        if (context := self._context) and context.user_id:
            user = await self.hass.auth.async_get_user(context.user_id)
            if user is None or not user.is_admin:
                raise Unauthorized(context=context)
        await self.devkit.async_request(Kind.REBOOT)

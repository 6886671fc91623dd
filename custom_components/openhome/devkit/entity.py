"""What a DevKit's entities share."""

from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.update_coordinator import CoordinatorEntity, DataUpdateCoordinator

from ..common.readings import Readings
from .device import DevKit


class DevKitEntity(CoordinatorEntity[DataUpdateCoordinator[Readings | None]]):
    """Available while the bridge is connected."""

    _attr_has_entity_name = True

    def __init__(self, devkit: DevKit, description: EntityDescription) -> None:
        super().__init__(devkit.coordinator)
        self.devkit = devkit
        self.entity_description = description
        self._attr_unique_id = devkit.unique_id(description.key)
        self._attr_translation_key = description.key
        self._attr_device_info = devkit.device_info

    @property
    def available(self) -> bool:
        return self.devkit.connected


class ReadingEntity(DevKitEntity):
    """Available while the latest poll succeeded. A reading that it lacked is unknown."""

    @property
    def available(self) -> bool:
        return self.coordinator.last_update_success and self.devkit.readings is not None

    @property
    def readings(self) -> Readings:
        return self.devkit.readings or Readings()

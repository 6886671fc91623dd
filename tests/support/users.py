"""Users with Home Assistant's own kinds of permission."""

from homeassistant.core import Context
from pytest_homeassistant_custom_component.common import CLIENT_ID, MockGroup, MockUser

READ = {"read": True}
CONTROL = {"read": True, "control": True}


def add_user(hass, entities=True):
    """A user who is no administrator, with that policy for entities. Returns their context."""
    group = MockGroup().add_to_hass(hass)
    group.policy = {"entities": entities}
    return Context(MockUser(groups=[group]).add_to_hass(hass).id)


def add_reader(hass, *controls):
    """A user who may read everything, and control only those entities."""
    return add_user(hass, {"all": READ, "entity_ids": dict.fromkeys(controls, CONTROL)})


async def access_token(hass, context):
    user = await hass.auth.async_get_user(context.user_id)
    token = await hass.auth.async_create_refresh_token(user, CLIENT_ID)
    return hass.auth.async_create_access_token(token)

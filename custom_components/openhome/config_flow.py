"""Adding a DevKit, the alarm clock or a Linn player."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, count
from typing import Any

import probatio
from homeassistant.config_entries import (
    SOURCE_IGNORE,
    SOURCE_SYSTEM,
    ConfigEntry,
    ConfigFlowResult,
    OptionsFlow,
)
from homeassistant.const import CONF_HOST, CONF_NAME, CONF_PORT
from homeassistant.core import callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.service_info.zeroconf import ZeroconfServiceInfo

from .clock import ClockOptionsFlow
from .common.fields import MalformedError
from .common.protocol import PORT, Pairing
from .const import CONF_KIND, DOMAIN, EntryKind, kind_of
from .devkit.address import parse_address
from .devkit.client import Endpoint, Hello, LinkError, first_reachable
from .devkit.connecting import async_connect
from .devkit.options import DevKitOptionsFlow
from .devkit.settings import endpoint_of, entry_data
from .linn import LinnSteps

CONF_PAIRING_CODE = "pairing_code"
CLOCK_TITLE = "Alarm clock"
DEVKIT_TITLE = "DevKit"

_ADDRESS: dict[Any, Any] = {
    probatio.Required(CONF_HOST): str,
    probatio.Required(CONF_PORT, default=PORT): cv.port,
}
_CODE: dict[Any, Any] = {probatio.Required(CONF_PAIRING_CODE): str}
_FORMS = {
    "devkit": probatio.Schema(_ADDRESS | _CODE),
    "zeroconf_confirm": probatio.Schema(_CODE),
    "reauth_confirm": probatio.Schema(_CODE),
    "reconfigure": probatio.Schema(_ADDRESS | {probatio.Optional(CONF_PAIRING_CODE): str}),
}
# Under which field an error is shown. Any other failure is `cannot_connect`.
_BLAME = {
    "invalid_host": CONF_HOST,
    "invalid_code": CONF_PAIRING_CODE,
    "invalid_auth": CONF_PAIRING_CODE,
    "in_use": "base",
    "other_device": "base",
    "other_version": "base",
    "timeout": "base",
}
_MOST_ADDRESSES = 8


class OpenHomeConfigFlow(LinnSteps, domain=DOMAIN):
    """All three kinds of entry. A DevKit's unique id is its bridge's id."""

    def __init__(self) -> None:
        self._announced: list[tuple[str, int]] = []
        self._errors: dict[str, str] = {}

    @classmethod
    @callback
    def async_supports_options_flow(cls, config_entry: ConfigEntry) -> bool:
        return kind_of(config_entry) is not EntryKind.LINN

    @staticmethod
    @callback
    def async_get_options_flow(config_entry: ConfigEntry) -> OptionsFlow:
        if kind_of(config_entry) is EntryKind.CLOCK:
            return ClockOptionsFlow()
        return DevKitOptionsFlow()

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        if self._has_clock():
            return await self.async_step_devkit()
        return self.async_show_menu(step_id="user", menu_options=["devkit", "alarm_clock"])

    async def async_step_alarm_clock(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        await self.async_set_unique_id(EntryKind.CLOCK.value)
        if self._has_clock():
            return self.async_abort(reason="one_clock")
        return self.async_create_entry(title=CLOCK_TITLE, data={CONF_KIND: EntryKind.CLOCK.value})

    async_step_system = async_step_alarm_clock

    async def async_step_devkit(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        if user_input is not None and (found := await self._async_pair(user_input)):
            return await self._async_add(*found)
        return self._form("devkit", user_input)

    async def async_step_zeroconf(self, discovery_info: ZeroconfServiceInfo) -> ConfigFlowResult:
        # Without its interface, a link-local IPv6 address leads nowhere.
        usable = [a for a in discovery_info.ip_addresses if a.version == 4 or not a.is_link_local]
        usable.sort(key=lambda address: (address.version, address.is_link_local))
        self._announced = [(str(a), discovery_info.port or PORT) for a in usable[:_MOST_ADDRESSES]]
        if not (bridge_id := discovery_info.properties.get("id")) or not self._announced:
            return self.async_abort(reason="incomplete_discovery")
        entry = self.hass.config_entries.async_entry_for_domain_unique_id(DOMAIN, bridge_id)
        if entry:
            if entry.source != SOURCE_IGNORE and kind_of(entry) is EntryKind.DEVKIT:
                await self._async_follow(entry)
            return self.async_abort(reason="already_configured")
        await self.async_set_unique_id(bridge_id)
        name = discovery_info.properties.get(CONF_NAME) or DEVKIT_TITLE
        self.context["title_placeholders"] = {CONF_NAME: name}
        return await self.async_step_zeroconf_confirm()

    async def async_step_zeroconf_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        if user_input is not None and (found := await self._async_pair(user_input)):
            return await self._async_add(*found)
        return self._form("zeroconf_confirm", user_input)

    async def async_step_reauth(self, entry_data: Mapping[str, Any]) -> ConfigFlowResult:
        return await self.async_step_reauth_confirm()

    async def async_step_reauth_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        entry = self._get_reauth_entry()
        if user_input is not None and (found := await self._async_pair(entry.data | user_input)):
            return await self._async_update(entry, *found)
        return self._form("reauth_confirm", user_input)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        entry = self._get_reconfigure_entry()
        if kind_of(entry) is not EntryKind.DEVKIT:
            return self.async_abort(reason="not_a_devkit")
        if user_input is not None:
            code = user_input.get(CONF_PAIRING_CODE, "").strip()
            given = user_input | {CONF_PAIRING_CODE: code or endpoint_of(entry.data).pairing.code}
            if found := await self._async_pair(given):
                return await self._async_update(entry, *found)
        return self._form("reconfigure", user_input or entry.data)

    def _has_clock(self) -> bool:
        return any(kind_of(entry) is EntryKind.CLOCK for entry in self._async_current_entries())

    def _form(self, step: str, values: Mapping[str, Any] | None) -> ConfigFlowResult:
        return self.async_show_form(
            step_id=step,
            data_schema=self.add_suggested_values_to_schema(_FORMS[step], values),
            errors=self._errors,
        )

    async def _async_pair(self, given: Mapping[str, Any]) -> tuple[Endpoint, Hello] | None:
        """Try what the user gave. If it fails, the next form says why."""
        try:
            endpoint = await self._async_endpoint(given)
            async with async_connect(self.hass, endpoint) as connection:
                return endpoint, connection.hello
        except LinkError as error:
            code = error.code if error.code in _BLAME else "cannot_connect"
            self._errors = {_BLAME.get(code, "base"): code}
            return None

    async def _async_endpoint(self, given: Mapping[str, Any]) -> Endpoint:
        try:
            pairing = Pairing.from_code(given[CONF_PAIRING_CODE])
        except MalformedError:
            raise LinkError("invalid_code") from None
        if self._announced:
            candidates = [Endpoint(*address, pairing) for address in self._announced]
            session = async_get_clientsession(self.hass)
            return await first_reachable(session, candidates) or candidates[0]
        try:
            return Endpoint(*parse_address(given[CONF_HOST], given[CONF_PORT]), pairing)
        except ValueError:
            raise LinkError("invalid_host") from None

    async def _async_add(self, endpoint: Endpoint, hello: Hello) -> ConfigFlowResult:
        entry = await self.async_set_unique_id(hello.bridge_id, raise_on_progress=False)
        if entry and entry.source != SOURCE_IGNORE:
            return self.async_update_reload_and_abort(
                entry, data_updates=entry_data(endpoint), reason="already_configured"
            )
        if not self._has_clock():
            await self.hass.config_entries.flow.async_init(
                DOMAIN, context={"source": SOURCE_SYSTEM}
            )
        # Not the host name, which is the same on every DevKit out of the box.
        taken = {entry.title for entry in self._async_current_entries()}
        titles = chain([DEVKIT_TITLE], (f"{DEVKIT_TITLE} {number}" for number in count(2)))
        title = next(title for title in titles if title not in taken)
        return self.async_create_entry(title=title, data=entry_data(endpoint))

    async def _async_update(
        self, entry: ConfigEntry, endpoint: Endpoint, hello: Hello
    ) -> ConfigFlowResult:
        await self.async_set_unique_id(hello.bridge_id, raise_on_progress=False)
        self._abort_if_unique_id_mismatch()
        return self.async_update_reload_and_abort(entry, data_updates=entry_data(endpoint))

    async def _async_follow(self, entry: ConfigEntry) -> None:
        """Anyone can announce: move only if the present address fails and a new one is proved."""
        present = endpoint_of(entry.data)
        others = [replace(present, host=host, port=port) for host, port in self._announced]
        if others == [present]:
            return
        found = await first_reachable(async_get_clientsession(self.hass), [present, *others])
        # The user may have changed or removed the entry in the meantime.
        kept = entry in self._async_current_entries() and endpoint_of(entry.data) == present
        if kept and found and found != present:
            self.hass.config_entries.async_update_entry(entry, data=entry.data | entry_data(found))
            self.hass.config_entries.async_schedule_reload(entry.entry_id)

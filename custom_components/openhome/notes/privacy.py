"""Keeps a private notebook's words out of the `call_service` event, and so out of the recorder."""

from typing import Any

import probatio
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.redact import REDACTED

_WORDS = ("notebook", "text", "key", "value", "search")


class _Hidden(str):
    """Shows as redacted, and still gives its value to a caller that uses its data again."""

    __slots__ = ("value",)
    value: Any


class PrivateFieldsSchema(probatio.Schema):
    """The schema of a note action.

    Home Assistant gives the action the schema's result, and then puts the caller's own data in
    the event. So this is the last moment at which that data can be changed.
    """

    def __call__(self, data: Any, **options: Any) -> Any:
        given = {name: v.value if isinstance(v, _Hidden) else v for name, v in data.items()}
        result = super().__call__(given, **options)
        if cv.boolean(given.get("private", False)):
            for name in (name for name in _WORDS if name in data):
                hidden = _Hidden(REDACTED)
                hidden.value = given[name]
                # The data may be the read-only dictionary of another call.
                dict.__setitem__(data, name, hidden)
        return result

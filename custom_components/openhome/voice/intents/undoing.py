"""Take the caller's last change back."""

from ...clock import Outcome, async_loaded_manager
from ...undo import async_get_undo_log
from . import wording
from .request import Reply, Request


async def async_undo(request: Request) -> Reply:
    """Say what has become of the alarm, as the change may be minutes old."""
    manager = async_loaded_manager(request.hass)
    before = dict(manager.state.alarms) if manager else {}
    undone = await async_get_undo_log(request.hass).async_undo(request.caller)
    if "alarm_ids" not in undone:
        return Reply(request.say("undone_note"))
    now = request.state.alarms
    back = [now[key] for key in undone["alarm_ids"] if key in now]
    gone = [before[key] for key in undone["alarm_ids"] if key not in now and key in before]
    said = [request.say("undone")]
    if gone:
        said.append(request.say("cancelled", alarms=wording.these(request, gone)))
    if back:
        said.append(request.say("count", some=wording.these(request, back)))
    if len(back) == 1:
        said.append(wording.next_ring(request, back[0]))
    outcome = Outcome([*back, *gone], undone["offline"])
    return wording.confirmed(request, outcome, *said, to_ring=bool(back))

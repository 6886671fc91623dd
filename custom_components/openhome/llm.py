"""The intents as tools for LLM agents and MCP."""

from homeassistant.components.llm import LLMTools
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import llm

from .const import DOMAIN
from .voice.intents import Handler, Response, Spec
from .voice.intents.table import INTENTS
from .voice.setup import async_is_wanted

_PROMPT = (
    f"Use the {DOMAIN} tools for wake-up alarms, reminders and notes, and never for a security or "
    "smoke alarm. Never guess a time. Pass a tool's `speech` on to the user, warnings included. "
    "Where its result has `needs`, nothing was done: ask the user, then call the tool again."
)


class _Tool(llm.IntentTool):
    def __init__(self, spec: Spec) -> None:
        super().__init__(
            f"{DOMAIN}__{spec.intent}",
            Handler(spec),
            title=spec.title,
            integration=DOMAIN,
            annotations=spec.annotations,
        )

    async def async_call(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        """Mark a refusal as an error, so that no model takes it for an alarm that is set."""
        result = await super().async_call(hass, tool_input, llm_context)
        assert isinstance(result.data, llm.IntentResponseDict)
        response = Response.of(result.data.original)
        data = {"speech": response.text, **response.speech_slots}
        return llm.ToolResult(data=data, error=response.error_code is not None)


@callback
def async_get_tools(
    hass: HomeAssistant, llm_context: llm.LLMContext, api_id: str
) -> LLMTools | None:
    """Return the tools, for the Assist API alone."""
    if api_id != llm.LLM_API_ASSIST or not async_is_wanted(hass):
        return None
    return LLMTools(tools=[_Tool(spec) for spec in INTENTS], prompt=_PROMPT)

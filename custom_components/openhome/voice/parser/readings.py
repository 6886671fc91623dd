"""Make commands of questions about a DevKit's readings."""

from .command import Command, Intent
from .reader import DAY_TAGS
from .sentence import SUBJECTS, Sentence

_NOT_A_READING = {*SUBJECTS, *DAY_TAGS, "foreign", "other_domain", "delete", "cancel", "change"}
_NOT_A_READING |= {"control", "stop", "off", "weather"}
# The most particular reading wins: "CPU temperature", "Wi-Fi status".
_ORDER = ("temperature", "wifi", "disk", "memory", "cpu", "uptime", "health", "all_stats")


def parse_readings(sentence: Sentence) -> Command | None:
    """Return the command, if the sentence asks about a DevKit."""
    metrics = {p.tags["metric"]["value"] for p in sentence.phrases if p.has("metric")}
    tags = sentence.tags()
    if not metrics and not ("devkit" in tags and "how_is" in tags and not sentence.unknown()):
        return None
    if all(phrase.has("polite") for phrase in sentence.phrases):
        return None
    first_cue = sentence.find("ask", "count", "set", "on")
    if tags & _NOT_A_READING or (first_cue is not None and sentence[first_cue].has("set", "on")):
        return None
    metric = next((name for name in _ORDER if name in metrics), "all_stats")
    name = sentence.find("devkit_name")
    # A DevKit named after its room leaves "how warm is the bedroom" to the thermostat.
    named = name is not None and not (
        sentence[name].has("place") and metric in ("temperature", "health", "all_stats")
    )
    if "devkit" in tags or named:
        allowed = 2
    elif "place" in tags and name is None:
        return None
    elif "processor" in tags:
        allowed = -1 if sentence[(sentence.find("processor") or 0) - 1].has("article") else 0
    elif sentence.context.direct and name is None:
        allowed = int(metric in ("memory", "disk", "uptime"))
    else:
        return None
    if sentence.unknown() > allowed:
        return None
    device = {} if name is None else {"device": sentence.value("devkit_name")}
    return Command(Intent.GET_STATS, {"metric": metric} | device)

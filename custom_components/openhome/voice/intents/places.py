"""The rooms that a request names, and the speakers that they stand for."""

from ..rooms import (
    async_best_speaker,
    async_own_speaker,
    async_room_of,
    async_speakers_at,
    async_speakers_by_room,
)
from . import wording
from .request import NotDoneError, Request

PLACING = ("place", "places", "everywhere")
"""The slots with which a request says where."""


def room_of(request: Request, first_name: str) -> str | None:
    """The name of that person's room."""
    return async_room_of(request.hass, first_name, request.language.room_of)


def speakers_at(request: Request, place: str) -> list[str]:
    """The speakers of a room, of a person's room, or of that name."""
    speakers = async_speakers_at(request.hass, place)
    if speakers is None and (room := room_of(request, place)):
        speakers = async_speakers_at(request.hass, room)
    if speakers is None:
        raise NotDoneError(request.say("unknown_place", place=wording.shortened(place, 100)))
    return speakers


def named_places(request: Request) -> list[str]:
    """The rooms, people and speakers that the request names."""
    return [*filter(None, [request.slots.get("place")]), *request.slots.get("places", ())]


def speaker_for(request: Request, place: str) -> str:
    """The one speaker on which an alarm for that place rings."""
    if speaker := async_best_speaker(request.hass, speakers_at(request, place), request.spot):
        return speaker
    raise NotDoneError(request.say("no_speaker_there", place=place))


def speakers_to_ring(request: Request) -> list[str]:
    """One speaker in each place that is named, else the one that was spoken to."""
    hass, spot = request.hass, request.spot
    speakers: list[str | None] = [speaker_for(request, place) for place in named_places(request)]
    if request.has("everywhere"):
        rooms = async_speakers_by_room(hass)
        speakers += (async_best_speaker(hass, rooms[room], spot) for room in rooms if room)
        speakers += request.state.devkit_speakers
    if request.has("here", "everywhere") or not speakers:
        speakers.append(async_own_speaker(hass, spot, request.satellite_id))
    return list(dict.fromkeys(filter(None, speakers)))

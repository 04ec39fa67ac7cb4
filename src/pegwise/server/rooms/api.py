from django.http import HttpRequest, HttpResponse
from ninja import Router, Status

from pegwise.server.games import schemas as games
from pegwise.server.games.models import columns_of
from pegwise.server.infra.http.links import QR_CODE, qr_code, shared_link
from pegwise.server.infra.http.problems import may_answer
from pegwise.server.infra.http.routes import Cursor, Limit, anyone, lane, page
from pegwise.server.infra.http.spreadsheets import (
    ANSWERS_CSV,
    ANSWERS_WORKBOOK,
    Language,
    csv_response,
    workbook_response,
)
from pegwise.server.infra.limits.services import spend
from pegwise.server.players.auth import PlayerRequest, token_of
from pegwise.server.players.codes import TypedCode
from pegwise.server.players.guessing import trying_a_code
from pegwise.server.players.models import Player
from pegwise.server.players.pupils import open_in_lessons, open_to_pupils
from pegwise.server.players.services import player_of
from pegwise.server.races import playing as races
from pegwise.server.rate_limits import ROOM_CHANGES, ROOMS
from pegwise.server.rooms import access, models, playing, queries, services, sheet
from pegwise.server.rooms.access import takes_a_room_code
from pegwise.server.rooms.presenting import present, present_listed, present_preview, present_race
from pegwise.server.rooms.schemas import (
    Handover,
    NewRoom,
    NewRound,
    Room,
    RoomChanges,
    RoomPreview,
    Rooms,
    RoundGame,
    RoundGames,
    SeatName,
)

router = Router(tags=["rooms"])


@router.post("/rooms", response={201: Room})
def create_room(request: PlayerRequest, body: NewRoom) -> Status[Room]:
    """Host a room. An empty object gives the standard rules, and 3 rounds of 4 minutes."""
    spend(ROOMS, request.auth.pk)
    room = services.create(request.auth, body.rules.checked(), **body.model_dump(exclude={"rules"}))
    return Status(201, _shown(request, room))


@router.get("/rooms", response=Rooms)
@open_to_pupils
def list_rooms(request: PlayerRequest, cursor: Cursor = "", limit: Limit = 50) -> Rooms:
    """Those that the player hosts or is in, newest first."""
    rooms, following = page(services.rooms_of(request.auth), "created_at", cursor, limit)
    return Rooms(
        items=[present_listed(playing.settled(room), request.auth) for room in rooms], next=following
    )


@router.get("/rooms/{code}", response=Room)
@lane("crowd")
@open_in_lessons
def get_room(request: PlayerRequest, code: TypedCode) -> Room:
    """For its host and its players. A race is read here too."""
    room, seat = access.look_up(request.auth, code)
    if (
        seat is None
        and (room is None or room.host_id != request.auth.pk)
        and (race := races.find(request.auth, code))
    ):
        return present_race(race, request.auth, shared_link(request, f"/room/{race.code}"))
    room = _found(request, request.auth, room, seat)
    access.require_inside(request.auth, room, seat)
    return present(room, request.auth, seat, _join_url(request, room))


@router.get("/rooms/{code}/door", auth=anyone, response=RoomPreview)
def get_room_door(request: HttpRequest, code: TypedCode) -> RoomPreview:
    """What a room looks like from outside. It needs no token, and takes no seat."""
    viewer = player_of(token_of(request))
    room, seat = access.look_up(viewer, code)
    room = _found(request, viewer, room, seat)
    return present_preview(room, viewer, seat, inside=access.is_inside(viewer, room, seat))


@router.get("/rooms/{code}/qr.svg", openapi_extra={"responses": {200: QR_CODE}})
def get_room_qr_code(request: PlayerRequest, code: TypedCode) -> HttpResponse:
    """The room's `join_url`, as a QR code."""
    room, seat = access.look_up(request.auth, code)
    room = _found(request, request.auth, room, seat)
    access.require_inside(request.auth, room, seat)
    return qr_code(_join_url(request, room))


@router.patch("/rooms/{code}", response=Room, openapi_extra=may_answer(409))
@takes_a_room_code
def change_room(request: PlayerRequest, code: TypedCode, body: RoomChanges) -> Room:
    spend(ROOM_CHANGES, request.auth.pk)
    settings = body.model_dump(exclude={"rules", "name"}, exclude_none=True)
    settings |= body.model_dump(include={"seconds", "title"}, exclude_unset=True)
    if body.rules:
        settings |= columns_of(body.rules.checked())
    return _shown(request, services.change(request.auth, code, body.name, **settings))


@router.delete("/rooms/{code}", response={204: None})
@takes_a_room_code
def delete_room(request: PlayerRequest, code: TypedCode) -> None:
    """For the host: delete the room, with its names and its sheet. Players keep their own games."""
    services.delete(request.auth, code)


@router.post("/rooms/{code}/players", response={200: Room, 201: Room}, openapi_extra=may_answer(409))
@takes_a_room_code
@open_in_lessons
def join_room(request: PlayerRequest, code: TypedCode, body: SeatName) -> Status[Room]:
    """Take a seat (201), also during a round. A player who is already in (200) keeps their name."""
    spend(ROOM_CHANGES, request.auth.pk)
    room, new = services.join(request.auth, code, body.name)
    return Status(201 if new else 200, _shown(request, room))


@router.patch("/rooms/{code}/players/{id}", response=Room, openapi_extra=may_answer(409))
@takes_a_room_code
def rename_room_player(request: PlayerRequest, code: TypedCode, id: int, body: SeatName) -> Room:
    """For the host."""
    spend(ROOM_CHANGES, request.auth.pk)
    return _shown(request, services.rename(request.auth, code, id, body.name))


@router.delete("/rooms/{code}/players/{id}", response={204: None}, openapi_extra=may_answer(409))
@takes_a_room_code
@open_in_lessons
def remove_room_player(request: PlayerRequest, code: TypedCode, id: int, bar: bool = False) -> None:
    """Leave, or as the host remove someone. They can come back, unless the host sends `bar`.

    To leave a race is to give it up.
    """
    if race := races.find(request.auth, code):
        races.leave(request.auth, race)
    else:
        services.remove(request.auth, code, id, bar=bar)


@router.delete("/rooms/{code}/players/{id}/bar", response={204: None}, openapi_extra=may_answer(409))
@takes_a_room_code
def lift_room_bar(request: PlayerRequest, code: TypedCode, id: int) -> None:
    """For the host: let a barred player join again. A moderator's bar stays."""
    services.lift_bar(request.auth, code, id)


@router.post("/rooms/{code}/rounds", response={200: Room, 201: Room}, openapi_extra=may_answer(409))
@takes_a_room_code
def start_round(request: PlayerRequest, code: TypedCode, body: NewRound) -> Status[Room]:
    """For the host. The same number again (200) changes nothing. From `starts_at`, guesses go to `game`."""
    room, new = services.start_round(request.auth, code, body.number, body.secret)
    return Status(201 if new else 200, _shown(request, room))


@router.post("/rooms/{code}/rounds/{number}/end", response=Room)
@takes_a_room_code
def end_round(request: PlayerRequest, code: TypedCode, number: int) -> Room:
    """For the host. Ending a round that has ended changes nothing."""
    return _shown(request, services.end_round(request.auth, code, number))


@router.put("/rooms/{code}/rounds/{number}/pause", response=Room)
@takes_a_room_code
def pause_round(request: PlayerRequest, code: TypedCode, number: int) -> Room:
    """For the host: stop the clock, and all guesses. A round that stays paused ends after a day."""
    return _shown(request, services.pause_round(request.auth, code, number, paused=True))


@router.delete("/rooms/{code}/rounds/{number}/pause", response=Room)
@takes_a_room_code
def resume_round(request: PlayerRequest, code: TypedCode, number: int) -> Room:
    """For the host: go on with the time that was left."""
    return _shown(request, services.pause_round(request.auth, code, number, paused=False))


@router.post("/rooms/{code}/players/{id}/handover", response=Room, openapi_extra=may_answer(409))
@takes_a_room_code
def hand_seat_over(request: PlayerRequest, code: TypedCode, id: int, body: Handover) -> Room:
    """For the host: give this seat, with its games, to someone who has come back on another device."""
    return _shown(request, services.hand_over(request.auth, code, id, body.to))


@router.get("/rooms/{code}/players/{id}/games", response=RoundGames)
@takes_a_room_code
def list_room_games(request: PlayerRequest, code: TypedCode, id: int) -> RoundGames:
    """For the host: this player's games, in the rounds that have ended."""
    ended = services.ended_games(request.auth, code, id)
    return RoundGames(items=[RoundGame(round=number, game=games.present(stored)) for number, stored in ended])


@router.post("/rooms/{code}/finish", response=Room, openapi_extra=may_answer(409))
@takes_a_room_code
def finish_room(request: PlayerRequest, code: TypedCode) -> Room:
    """For the host, between two rounds: play no more of them. After the last: show the podium."""
    return _shown(request, services.finish(request.auth, code))


@router.post("/rooms/{code}/successor", response={200: Room, 201: Room}, openapi_extra=may_answer(409))
@takes_a_room_code
def play_again(request: PlayerRequest, code: TypedCode) -> Status[Room]:
    """For the host: finish this room, and move everyone to a new one (201). Asking again gives it (200)."""
    spend(ROOMS, request.auth.pk)
    room, new = services.play_again(request.auth, code)
    return Status(201 if new else 200, _shown(request, room))


@router.get("/rooms/{code}/results.xlsx", openapi_extra=ANSWERS_WORKBOOK)
@takes_a_room_code
@lane("bulk data")
def download_workbook(request: PlayerRequest, code: str, lang: Language | None = None) -> HttpResponse:
    """For the host: a line for every player in each round that has ended. Names and codes are text cells."""
    room = access.hosted(request.auth, code)
    return workbook_response(f"{sheet.file_name(room)}.xlsx", sheet.lines(room), lang)


@router.get("/rooms/{code}/results.csv", openapi_extra=ANSWERS_CSV)
@takes_a_room_code
@lane("bulk data")
def download_sheet(request: PlayerRequest, code: str, lang: Language | None = None) -> HttpResponse:
    """The same lines as the workbook.

    With `lang`, such as `fr`, it has the words and the separator of that language's spreadsheets, and any
    text that they would take for a number starts with an invisible U+200E. A language that the server lacks
    gives English. Without `lang` it is plain CSV.
    """
    room = access.hosted(request.auth, code)
    return csv_response(f"{sheet.file_name(room)}.csv", sheet.lines(room), lang)


def _found(
    request: HttpRequest, viewer: Player | None, room: models.Room | None, seat: models.Seat | None
) -> models.Room:
    # Those who are inside are not guessing codes, and they all read at once: they skip the limits' reads.
    if room and access.is_inside(viewer, room, seat):
        return access.existing(room)
    with trying_a_code(request, viewer, unless=lambda: seat is not None):
        return access.existing(room)


def _shown(request: PlayerRequest, room: models.Room) -> Room:
    seat = queries.room_and_seat(room.code, request.auth)[1]
    return present(room, request.auth, seat, _join_url(request, room))


def _join_url(request: HttpRequest, room: models.Room) -> str:
    return shared_link(request, f"/room/{room.code}")

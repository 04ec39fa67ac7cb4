from typing import Annotated, Literal
from uuid import UUID

from ninja import Router, Status
from pydantic import Field

from pegwise import rules
from pegwise.server.games import models, offline, queries, services
from pegwise.server.games.hooks import is_withheld
from pegwise.server.games.models import StoredGame
from pegwise.server.games.schemas import CodeText, Game, Rules, ServerMode, one_of, present
from pegwise.server.infra.http.problems import ProblemError, may_answer
from pegwise.server.infra.http.routes import Cursor, Input, InstantText, Limit, Output, UuidText, lane, page
from pegwise.server.infra.limits.services import spend
from pegwise.server.players.auth import Bearer, PlayerRequest, even_suspended
from pegwise.server.players.models import Player
from pegwise.server.players.pupils import open_in_lessons, open_to_pupils
from pegwise.server.players.receipts.services import handles_own_retries
from pegwise.server.players.services import digest
from pegwise.server.rate_limits import GAMES, OFFLINE_GAMES

router = Router(tags=["games"])


class NewGame(Input):
    mode: Annotated[str, one_of(models.MODES_ON_REQUEST)]
    rules: Rules | None = None


class Guess(Input):
    number: int
    code: CodeText


class Games(Output):
    items: list[Game]
    next: str | None


class OfflineGame(Input):
    """A finished Solo game. One that is neither won nor out of attempts was given up."""

    id: UuidText
    secret: CodeText
    guesses: list[CodeText] = Field(max_length=12)
    finished_at: InstantText


class OfflineGames(Input):
    games: list[OfflineGame] = Field(max_length=100)


class Synced(Output):
    added: list[UUID] = Field(description="The server already had the others.")


@router.post("/games", response={200: Game, 201: Game}, openapi_extra=may_answer(409))
@lane("grouped")
@open_to_pupils
def start_game(request: PlayerRequest, body: NewGame) -> Status[Game]:
    """Start a game (201), or come back to the open one or to today's daily (200). Custom takes `rules`."""
    player, chosen = request.auth, _rules_of(body)
    spend(GAMES, player.pk, unless=lambda: services.has_started(player, body.mode, chosen))
    stored, new = services.start(player, body.mode, chosen)
    return Status(201 if new else 200, present(stored))


@router.get("/games", auth=even_suspended, response=Games)
@open_to_pupils
def list_games(
    request: PlayerRequest,
    status: Literal["playing", "finished"] = "finished",
    mode: ServerMode | None = None,
    cursor: Cursor = "",
    limit: Limit = 20,
) -> Games:
    """The player's open games, or their history; newest first."""
    games = StoredGame.objects.filter(player=request.auth, finished_at__isnull=status == "playing")
    if mode:
        games = games.filter(mode=mode)
    items, following = page(games, "started_at" if status == "playing" else "finished_at", cursor, limit)
    return Games(items=[present(stored) for stored in items if not is_withheld(stored)], next=following)


@router.get("/games/{id}", auth=even_suspended, response=Game)
@open_in_lessons
def get_game(request: PlayerRequest, id: UUID) -> Game:
    return present(services.find(request.auth, id))


class GuessRequest(PlayerRequest):
    game: StoredGame | None


def _sender_and_game(request: GuessRequest, token: str) -> Player | None:
    """The guess's one read. It looks for no other overdue game, as the answer shows none."""
    assert request.resolver_match
    try:
        game_id = UUID(request.resolver_match.kwargs["id"])
    except ValueError:
        # The route refuses the id, once it knows who asks.
        game_id = UUID(int=0)
    player, request.game = queries.player_and_game(digest(token), game_id)
    return player


@router.post(
    "/games/{id}/guesses", auth=Bearer(_sender_and_game), response=Game, openapi_extra=may_answer(409)
)
@lane("grouped")
@handles_own_retries
@open_in_lessons
def send_guess(request: GuessRequest, id: UUID, body: Guess) -> Game:
    """Play guess `number`, counted from 1. The same number and code again changes nothing."""
    return present(services.guess(request.auth, id, body.number, body.code, request.game))


@router.post("/games/{id}/resignation", response=Game, openapi_extra=may_answer(409))
@open_in_lessons
def resign_game(request: PlayerRequest, id: UUID) -> Game:
    """Give up, which is a loss. Giving up again changes nothing."""
    return present(services.resign(request.auth, id))


@router.post("/me/offline-games", response=Synced)
@lane("bulk data")
@open_to_pupils
def sync_offline_games(request: PlayerRequest, body: OfflineGames) -> Synced:
    """Each id counts once, however often it is sent. If one game breaks the rules, none is stored."""
    spend(OFFLINE_GAMES, request.auth.pk, len(body.games))
    games = []
    for position, sent in enumerate(body.games):
        try:
            games.append((sent.id, offline.replay(sent.secret, sent.guesses), sent.finished_at))
        except rules.RuleError as error:
            field = f"games.{position}"
            raise ProblemError(422, error.code, f"{field}: {error}", field=field, game=str(sent.id)) from None
    return Synced(added=offline.store(request.auth, games))


def _rules_of(body: NewGame) -> rules.Rules:
    mode = rules.MODES[body.mode]
    if body.rules is None:
        if mode.choice == "custom":
            raise ProblemError(422, "invalid_rules", "a Custom game needs its rules", field="rules")
        return mode.rules
    chosen = body.rules.checked()
    if mode.choice != "custom" and chosen != mode.rules:
        raise ProblemError(422, "invalid_rules", f"the rules of {mode.name} are fixed", field="rules")
    return chosen

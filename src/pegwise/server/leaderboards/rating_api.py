from typing import Literal

from ninja import Router
from pydantic import Field

from pegwise.server.infra.database.transactions import optional_write
from pegwise.server.infra.http.bodies import Output
from pegwise.server.infra.http.paging import Limit
from pegwise.server.infra.http.problems import may_answer
from pegwise.server.leaderboards.scopes import Scope, table_for
from pegwise.server.players.auth import PlayerRequest
from pegwise.server.players.codes import TypedCode
from pegwise.server.players.handles import Handle, handle_of
from pegwise.server.players.models import Player
from pegwise.server.players.schemas import Face, own_face_of
from pegwise.server.ratings.formula import Strength
from pegwise.server.ratings.listing import drop_lapsed
from pegwise.server.ratings.services import stored_rating
from pegwise.server.results.scores import RATING
from pegwise.server.results.tables import Place

router = Router(tags=["leaderboards"])

WhyUnranked = Literal["off_boards", "provisional", "inactive"]


class RatingEntry(Face):
    handle: Handle
    rank: int
    rating: int
    is_me: bool


class RatingLeaderboard(Output):
    items: list[RatingEntry]
    me: RatingEntry | None = Field(
        description="The viewer's rank, or the one that a nickname would give them."
    )
    unranked: WhyUnranked | None = Field(description="Why `me` is null.")
    provisional_for: int = Field(description="How many more races the viewer's rating is provisional for.")
    players: int = Field(description="How many the whole board lists.")


@router.get("/leaderboards/rating", response=RatingLeaderboard, openapi_extra=may_answer(404))
def get_rating_leaderboard(
    request: PlayerRequest, scope: Scope = "world", group: TypedCode = "", limit: Limit = 50
) -> RatingLeaderboard:
    """Those whose rating is past provisional, and who have had a rated race in the last 30 days."""
    # Only those since the last sweep are left.
    with optional_write():
        drop_lapsed()
    viewer, table = request.auth, table_for(request, RATING, scope, group, limit)
    own = stored_rating(viewer)
    provisional_for = (own.strength if own else Strength()).provisional_for
    unranked: WhyUnranked | None = None
    if viewer.off_boards:
        unranked = "off_boards"
    elif not (own and own.ranked_until):
        unranked = "provisional" if provisional_for else "inactive"
    return RatingLeaderboard(
        items=[_entry(place, viewer) for place in table.top],
        me=None if unranked else _entry(table.viewer, viewer),
        unranked=unranked,
        provisional_for=provisional_for,
        players=table.players,
    )


def _entry(place: Place, viewer: Player) -> RatingEntry:
    return RatingEntry(
        **own_face_of(place),
        handle=handle_of(place.player_id),
        rank=place.rank,
        rating=place.score,
        is_me=place.player_id == viewer.pk,
    )

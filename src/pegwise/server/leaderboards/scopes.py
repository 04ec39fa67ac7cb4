"""Among whom a leaderboard is read: the world, the viewer's region or one of their groups."""

from typing import Literal

from pegwise.server.groups import services as groups
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.passes.services import require_pass
from pegwise.server.players.auth import PlayerRequest
from pegwise.server.players.guessing import trying_a_code
from pegwise.server.players.sanctions import refuse_restricted
from pegwise.server.results import histogram
from pegwise.server.results.tables import Table, group_table, open_table

Scope = Literal["world", "region", "group"]


def table_for(request: PlayerRequest, leaderboard: str, scope: Scope, group: str, limit: int) -> Table:
    viewer = request.auth
    refuse_restricted(viewer, "leaderboards")
    require_pass(viewer)
    if scope == "group":
        if not group:
            raise ProblemError(422, "invalid_input", "group: this scope needs a group's code", field="group")
        with trying_a_code(request, viewer, unless=lambda: groups.is_member(viewer, group)):
            return group_table(leaderboard, groups.joined(viewer, group), viewer, limit)
    if scope == "region" and not viewer.region:
        raise ProblemError(422, "no_region", "choose a region first, with PATCH /me", field="scope")
    return open_table(leaderboard, viewer.region if scope == "region" else histogram.WORLD, viewer, limit)

"""Version 1 of the HTTP API. A route needs a token unless it says otherwise."""

from pegwise.rules import RuleError
from pegwise.server.classes.guard import guard_pupils
from pegwise.server.games.services import answer_broken_rule
from pegwise.server.infra.http.description import DescribedAPI
from pegwise.server.infra.http.failures import answer_failure
from pegwise.server.infra.http.routes import Renderer, StrictParser
from pegwise.server.players.auth import signed_in
from pegwise.server.players.receipts.services import with_receipt

ROUTERS = (
    "progress.solver_api",
    "games.api",
    "progress.api",
    "dailies.api",
    "duels.api",
    "duels.player_api",
    "notifications.api",
    "notifications.push.api",
    "rooms.api",
    "races.api",
    "sets.api",
    "classes.api",
    "classes.work_api",
    "classes.session_api",
    "rankings.ratings.api",
    "rankings.api",
    "groups.api",
    "moderation.api",
    "passes.api",
    "accounts.api",
    "accounts.device_api",
    "accounts.profile_api",
    "accounts.today_api",
    "players.profiles",
    "pages.api",
)


api = DescribedAPI(
    title="Pegwise",
    version="1",
    description="Play Pegwise over HTTP. Every failure is an RFC 9457 problem with a stable `code`.",
    # The interactive page would load its scripts from another host.
    docs_url=None,
    openapi_url=None,
    auth=signed_in,
    parser=StrictParser(),
    renderer=Renderer(),
)
for kind in list(api._exception_handlers):
    api.add_exception_handler(kind, answer_failure)
api.add_exception_handler(RuleError, answer_broken_rule)
api.add_decorator(lambda route: guard_pupils(with_receipt(route)))
for module in ROUTERS:
    api.add_router("", f"pegwise.server.{module}.router")

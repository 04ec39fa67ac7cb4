"""Version 1 of the HTTP API. A route needs a token unless it says otherwise."""

from pegwise.rules import RuleError
from pegwise.server.games.auth import signed_in
from pegwise.server.games.problems import answer_broken_rule
from pegwise.server.infra.http.bodies import Renderer, StrictParser
from pegwise.server.infra.http.description import DescribedAPI
from pegwise.server.infra.http.failures import answer_failure
from pegwise.server.receipts.routes import with_receipts

ROUTERS = (
    "coaching.api",
    "games.api",
    "progress.api",
    "dailies.api",
    "duels.api",
    "duels.invite_api",
    "duels.block_api",
    "duels.player_api",
    "duels.alert_api",
    "push.api",
    "rooms.api",
    "rooms.sheet_api",
    "races.api",
    "ratings.api",
    # Its route would otherwise be taken for one of the next module's.
    "leaderboards.rating_api",
    "leaderboards.api",
    "live.api",
    "groups.api",
    "moderation.api",
    "passes.api",
    "accounts.api",
    "accounts.profile_api",
    "players.api",
    "game_page.api",
)

# Any other change that comes with an `Idempotency-Key` shares one transaction with its receipt.
SAFE_TO_REPEAT = (
    "send_guess",
    "ask_for_a_race",
    "leave_the_queue",
    "race_the_computer",
    "race_again",
    "get_advice",
    "review_game",
    "summarise_game",
    "answer_missed_win",
    "mark_alerts_seen",
    "subscribe_to_push",
    "move_push_subscription",
    "unsubscribe_from_push",
    "replace_recovery_code",
    "merge_waiting_guest",
    "leave_ended_session",
)
# These hand out or end tokens, and do their slow work outside any transaction.
FILE_THEIR_OWN = (
    "create_guest",
    "create_account",
    "sign_in",
    "change_password",
    "recover_account",
    "sign_out",
    "sign_out_everywhere",
    "delete_me",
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
api.add_decorator(with_receipts(exempt=SAFE_TO_REPEAT + FILE_THEIR_OWN))
for module in ROUTERS:
    api.add_router("", f"pegwise.server.{module}.router")

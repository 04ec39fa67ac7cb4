from ninja import Router

from pegwise.server import rate_limits
from pegwise.server.groups.services import is_member
from pegwise.server.infra.database.transactions import optional_write
from pegwise.server.infra.http.problems import may_answer
from pegwise.server.infra.limits.clients import address_of
from pegwise.server.infra.limits.services import counting_successes
from pegwise.server.moderation import reports
from pegwise.server.moderation.actions import notify_new_owners_of_hidden_groups
from pegwise.server.moderation.schemas import NewAppeal, NewReport, Notice, Notices, SentReport, present
from pegwise.server.players.auth import PlayerRequest, even_suspended
from pegwise.server.players.guessing import trying_a_code
from pegwise.server.rooms.access import knows

router = Router(tags=["fair play"])


@router.post("/reports", response={201: SentReport}, openapi_extra=may_answer(404))
def send_report(request: PlayerRequest, body: NewReport) -> SentReport:
    """Tell the moderators. Whoever is reported never learns who did it. An answer comes as a notice."""
    target, game = body.target or "", body.game.model_dump() if body.game else None

    def guesses_no_code() -> bool:
        if body.kind in reports.ABOUT_A_ROOM:
            return knows(request.auth, target)
        return body.kind != "group" or is_member(request.auth, target)

    with (
        trying_a_code(request, request.auth, unless=guesses_no_code),
        counting_successes(rate_limits.PLAYER_REPORTS, request.auth.pk),
        counting_successes(rate_limits.REPORTS, address_of(request)),
    ):
        sent = reports.send(request.auth, body.kind, target, body.text, game, body.player_id, body.handle)
        return SentReport(id=sent.pk)


@router.get("/me/notices", auth=even_suspended, response=Notices)
def list_notices(request: PlayerRequest) -> Notices:
    """What moderators have decided about the player, newest first."""
    with optional_write():
        notify_new_owners_of_hidden_groups()
    return Notices(items=[present(action, request.auth) for action in reports.notices_of(request.auth)])


@router.post("/me/notices/{id}/reading", auth=even_suspended, response={204: None})
def mark_notices_read(request: PlayerRequest, id: int) -> None:
    """Mark this notice as read, with all older ones."""
    reports.mark_read(request.auth, id)


@router.post(
    "/me/notices/{id}/appeal", auth=even_suspended, response={201: Notice}, openapi_extra=may_answer(409)
)
def appeal_notice(request: PlayerRequest, id: int, body: NewAppeal) -> Notice:
    """Ask for a decision to be looked at again, once. The answer comes as a new notice."""
    return present(reports.appeal(request.auth, id, body.text), request.auth)

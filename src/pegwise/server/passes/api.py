from datetime import datetime

from ninja import Router
from pydantic import Field

from pegwise.server.infra.http.problems import may_answer
from pegwise.server.infra.http.routes import Input, Output
from pegwise.server.passes import services
from pegwise.server.players.auth import PlayerRequest
from pegwise.server.players.codes import TypedCode
from pegwise.server.players.guessing import takes_a_code
from pegwise.server.players.models import Player

router = Router(tags=["pass"])


class Redemption(Input):
    code: TypedCode


class PassState(Output):
    has_pass: bool = Field(description="Always true where the host does not require the Pass.")
    pass_until: datetime | None = Field(description="Null with no Pass, and with one for good.")


def present_pass(player: Player) -> PassState:
    held = services.pass_of(player)
    return PassState(
        has_pass=services.has_pass(player),
        pass_until=held.until if held else None,
    )


@router.post("/me/vouchers", response=PassState, openapi_extra=may_answer(404, 409))
@takes_a_code
def redeem_voucher(request: PlayerRequest, body: Redemption) -> PassState:
    """Use a voucher. Its days add to those left."""
    services.redeem(request.auth, body.code)
    return present_pass(request.auth)

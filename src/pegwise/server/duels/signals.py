"""Sent inside the transaction that causes them, with both players locked. `notifications` listens."""

from django.dispatch import Signal

# With `side`: that of the player to whom a challenge or a rematch is offered.
offer_made = Signal()
# With `duel_ids`: invites that were withdrawn or declined.
invites_called_off = Signal()
# With `side`: that of the player who has taken the second seat.
duel_started = Signal()
# With `side`, that of the player who moved, and `game_ids`, those whose outcome the move has fixed.
outcomes_fixed = Signal()

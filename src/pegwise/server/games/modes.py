"""The lists of modes that stored games need, all derived from the rules' table."""

from pegwise.rules.modes import modes_with

STORED = modes_with(referee="server")
# A player starts these by asking. Any other comes with something larger, such as a duel.
ON_REQUEST = modes_with(referee="server", kind="single") + modes_with(referee="server", kind="daily")
MANY_OPEN = modes_with(referee="server", many_open=True)
BETWEEN_TWO = modes_with(referee="server", kind="duel", secret_from="player")

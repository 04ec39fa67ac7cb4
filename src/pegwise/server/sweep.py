"""Settles what has expired while nobody was looking. Every worker sweeps; each job is safe to run twice."""

import logging

from django.db import Error as DatabaseError

from pegwise.server.accounts.departures import finish_departures
from pegwise.server.duels.invites import forget_expired
from pegwise.server.games.deadlines import settle_all
from pegwise.server.infra.database.locks import serving
from pegwise.server.infra.http.logs import first_line
from pegwise.server.infra.limits.services import forget_old_counters
from pegwise.server.infra.live.events import forget_old_events
from pegwise.server.moderation.doubts import queue_doubtful_names
from pegwise.server.moderation.flags import weigh_new_results
from pegwise.server.receipts.services import forget_old_receipts

logger = logging.getLogger(__name__)

INTERVAL_SECONDS = 30.0
_BATCH = 200


def sweep() -> None:
    forget_old_counters()
    forget_old_receipts()
    forget_old_events()
    settle_all()
    finish_departures()
    forget_expired(_BATCH)
    queue_doubtful_names()
    weigh_new_results(batches=50)


def sweep_for_ever() -> None:
    with serving() as rest:
        while True:
            try:
                sweep()
            except DatabaseError as error:
                logger.error("The sweep could not use the database: %s", first_line(error))
            except Exception:
                logger.exception("The sweep failed")
            rest(INTERVAL_SECONDS)

"""A receipt is looked for before each change that the page sends, so this goes without the ORM."""

from pegwise.server.infra.database import statements
from pegwise.server.receipts.models import Receipt


def receipt(digest: str) -> Receipt | None:
    return next(iter(statements.select(Receipt, "WHERE digest = %s", digest)), None)

"""The counters' SQL. Times are in seconds since 1970."""

from pegwise.server.infra.database import statements

_COUNT = """
    INSERT INTO limits_counter AS counter (key, used, resets_at) VALUES (%s, %s, %s)
    ON CONFLICT (key) DO UPDATE SET
        used = excluded.used + CASE WHEN counter.resets_at > %s THEN counter.used ELSE 0 END,
        resets_at = CASE WHEN counter.resets_at > %s THEN counter.resets_at ELSE excluded.resets_at END
    WHERE counter.resets_at <= %s OR counter.used < %s
"""


def count(key: str, amount: int, *, most: int, now: int, window: int) -> bool:
    """Adds the amount, or opens a new window with it. False if `most` was already used."""
    return statements.write(_COUNT, [key, amount, now + window, now, now, now, most]) == 1


def give_one_back(key: str) -> None:
    statements.write("UPDATE limits_counter SET used = used - 1 WHERE key = %s AND used > 0", [key])


def used_up_until(key: str, most: int) -> int | None:
    found = statements.rows("SELECT resets_at FROM limits_counter WHERE key = %s AND used >= %s", [key, most])
    return int(found[0][0]) if found else None


def delete_ended(now: int) -> None:
    statements.write("DELETE FROM limits_counter WHERE resets_at <= %s", [now])

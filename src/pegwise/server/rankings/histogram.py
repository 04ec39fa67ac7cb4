"""A counted index, which gives a rank without counting players.

Each leaderboard and region has a histogram of scores at four widths: 1, 32, 1,024 and 32,768. The players
above a score are the sum of at most 31 buckets of each width but the widest, however many players there are.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import count_at_commit
from pegwise.server.rankings.models import Bucket, Standing

WORLD = ""

_BITS = 5
_WIDEST = 3
# A node is a width's number, and below it in these bits the bucket's.
_BUCKET_BITS = 48
_SUM = (
    "SELECT SUM(count) AS part FROM standings_bucket "
    "WHERE board = %s AND region = %s AND node BETWEEN %s AND %s"
)


def replace(old: Iterable[Standing], new: Iterable[Standing]) -> None:
    changes = Counter(buckets_of(new))
    changes.subtract(buckets_of(old))
    count_at_commit(Bucket, ("board", "region", "node"), changes)


def buckets_of(standings: Iterable[Standing]) -> Iterator[tuple[str, str, int]]:
    for standing in standings:
        if standing.listed:
            for region in {WORLD, standing.region}:
                for width in range(_WIDEST + 1):
                    yield standing.leaderboard, region, _node(width, standing.score >> _BITS * width)


def count_above(leaderboard: str, region: str, score: int) -> int:
    ranges = []
    for width in range(_WIDEST + 1):
        bucket = score >> _BITS * width
        last = bucket | (1 << (_BUCKET_BITS if width == _WIDEST else _BITS)) - 1
        ranges.append((_node(width, bucket) + 1, _node(width, last)))
    return _total(leaderboard, region, ranges)


def count_all(leaderboard: str, region: str) -> int:
    return _total(leaderboard, region, [(_node(_WIDEST, 0), _node(_WIDEST + 1, 0))])


def _total(leaderboard: str, region: str, ranges: list[tuple[int, int]]) -> int:
    parts = " UNION ALL ".join([_SUM] * len(ranges))
    parameters = [value for low, high in ranges for value in (leaderboard, region, low, high)]
    return int(statements.rows(f"SELECT SUM(part) FROM ({parts}) AS parts", parameters)[0][0] or 0)


def _node(width: int, bucket: int) -> int:
    return width << _BUCKET_BITS | bucket

"""The pages' figures. Those of the rules are computed; those of the solver are held to it by tests."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from pegwise.rules import MODES, Board, Difficulty, Game, Row, Rules, level_start, points, score

STANDARD = Board()


class BestPlay(NamedTuple):
    """The solver's strongest strategy for a board. It is stated, since asking would import NumPy."""

    board: Board
    average_tries: float


BEST_PLAY = (
    BestPlay(Board(4, 6, False), 4.0),
    BestPlay(Board(4, 6, True), 4.3),
    BestPlay(Board(5, 8, False), 5.1),
    BestPlay(Board(5, 8, True), 5.4),
)
KNUTH = {"first": "1122", "worst": 5, "average": 4.48}
OPTIMUM = {"first": "1123", "worst": 6, "average": 4.34}
WORKED_GAME = Game(Rules(), "3625", ("1123", "4455", "2353", "3625"))


class Opening(NamedTuple):
    """The codes that a first guess leaves on the standard board."""

    code: str
    on_average: int
    at_worst: int


def _opening(code: str) -> Opening:
    parts = Counter(score(secret, code) for secret in STANDARD.secrets())
    return Opening(code, round(sum(size**2 for size in parts.values()) / parts.total()), max(parts.values()))


def _codes_left(game: Game) -> list[tuple[Row, int]]:
    left, counted = list(game.rules.board.secrets()), []
    for row in game.rows:
        left = [code for code in left if score(code, row.code) == row.clue]
        counted.append((row, len(left)))
    return counted


def _win_points(mode: str, tries: int, *, duel_bonus: bool = False) -> int:
    return points(Game(MODES[mode].rules, "1234", ("1111",) * (tries - 1) + ("1234",)), duel_bonus=duel_bonus)


@cache
def figures() -> dict[str, object]:
    return {
        "modes": list(MODES.values()),
        "multipliers": {level.value: float(level.multiplier) for level in Difficulty},
        "solo_points": {f"try_{tries}": _win_points("solo", tries) for tries in (1, 6, 12)},
        "duel_points_on_try_5": _win_points("duel-online", 5, duel_bonus=True),
        "level_starts": {f"level_{level}": level_start(level) for level in (2, 3, 4)},
        "standard": STANDARD,
        "no_repeats": Board(repeats=False),
        "openings": [_opening(code) for code in ("1111", "1112", "1122", "1234", "1123")],
        "worked_game": _codes_left(WORKED_GAME),
        "best_play": BEST_PLAY,
        "knuth": KNUTH,
        "optimum": OPTIMUM,
    }

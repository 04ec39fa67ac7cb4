"""The rules of Pegwise as immutable values, on the standard library alone."""

from pegwise.rules.board import Board
from pegwise.rules.clue import Clue, Row, score
from pegwise.rules.code import parse_code
from pegwise.rules.colours import COLOUR_NAMES, SYMBOL_NAMES
from pegwise.rules.duel import DuelResult, Outcome, duel_result, visible_rows
from pegwise.rules.errors import (
    GameOverError,
    InvalidClueError,
    InvalidCodeError,
    InvalidRulesError,
    InvalidSecretError,
    RuleError,
)
from pegwise.rules.game import Game, Rules, Status, Termination
from pegwise.rules.modes import MODES, PRESETS, Mode, custom_rules
from pegwise.rules.points import Difficulty, difficulty, level, level_start, points
from pegwise.rules.race import Run, race_outcome
from pegwise.rules.room import Tally, add_up, ranks

__all__ = [
    "COLOUR_NAMES",
    "MODES",
    "PRESETS",
    "SYMBOL_NAMES",
    "Board",
    "Clue",
    "Difficulty",
    "DuelResult",
    "Game",
    "GameOverError",
    "InvalidClueError",
    "InvalidCodeError",
    "InvalidRulesError",
    "InvalidSecretError",
    "Mode",
    "Outcome",
    "Row",
    "RuleError",
    "Rules",
    "Run",
    "Status",
    "Tally",
    "Termination",
    "add_up",
    "custom_rules",
    "difficulty",
    "duel_result",
    "level",
    "level_start",
    "parse_code",
    "points",
    "race_outcome",
    "ranks",
    "score",
    "visible_rows",
]

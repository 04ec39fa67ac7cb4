"""The solver. Codes are plain strings, and importing it never imports Numba."""

from pegwise.solver.advice import Advice, advise
from pegwise.solver.building import Progress, build_strategy
from pegwise.solver.choosers import Chooser, Situation
from pegwise.solver.comparisons import GuessFigures, top_guesses
from pegwise.solver.conflicts import conflict
from pegwise.solver.deductions import Deduction
from pegwise.solver.errors import InvalidRequestError, InvalidTreeError, NoStrategyError, OutOfReachError
from pegwise.solver.experiments import Sample, compare, sample
from pegwise.solver.methods import METHODS
from pegwise.solver.opponents import LEVELS, play_opponent
from pegwise.solver.position import MAX_ROWS, candidates, split
from pegwise.solver.reviews import Hint, RowReview, review
from pegwise.solver.strategy import Strategy, replay
from pegwise.solver.summaries import Summary, summarise
from pegwise.solver.tree import Tree

__all__ = [
    "LEVELS",
    "MAX_ROWS",
    "METHODS",
    "Advice",
    "Chooser",
    "Deduction",
    "GuessFigures",
    "Hint",
    "InvalidRequestError",
    "InvalidTreeError",
    "NoStrategyError",
    "OutOfReachError",
    "Progress",
    "RowReview",
    "Sample",
    "Situation",
    "Strategy",
    "Summary",
    "Tree",
    "advise",
    "build_strategy",
    "candidates",
    "compare",
    "conflict",
    "play_opponent",
    "replay",
    "review",
    "sample",
    "split",
    "summarise",
    "top_guesses",
]

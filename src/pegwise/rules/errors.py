"""What the rules refuse, and why."""

from typing import ClassVar


class RuleError(ValueError):
    """Something breaks the rules. `code` is a stable name for the kind; the message names the cause."""

    code: ClassVar[str] = "rule_error"


class InvalidRulesError(RuleError):
    """A board or a number of attempts is past the limits, or impossible."""

    code = "invalid_rules"


class InvalidCodeError(RuleError):
    """A code is malformed, or does not fit the board."""

    code = "invalid_code"


class InvalidSecretError(InvalidCodeError):
    """A secret repeats a colour on a board without repeats."""

    code = "invalid_secret"


class InvalidClueError(RuleError):
    """No secret can give this clue."""

    code = "invalid_clue"


class GameOverError(RuleError):
    """A move was made in a game that has ended."""

    code = "game_over"


def require_between(name: str, value: object, low: int, high: int) -> None:
    if type(value) is not int or not low <= value <= high:
        raise InvalidRulesError(f"{name} must be a whole number from {low} to {high}, not {value!r}")

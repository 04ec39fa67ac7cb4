"""Every limit. Those counted by address leave room for a class of 35 behind one."""

from dataclasses import dataclass

_MINUTE = 60
_HOUR = 60 * _MINUTE


@dataclass(frozen=True, slots=True)
class Allowance:
    """So much within a window, which opens at the first use."""

    name: str
    amount: int
    seconds: int


# By address.
GUESTS = Allowance("new guests from this address", 100, _HOUR)
SIGN_INS = Allowance("failed sign-ins from this address", 50, 15 * _MINUTE)
PASSWORDS = Allowance("password checks from this address", 600, 15 * _MINUTE)
WRONG_CODES = Allowance("wrong codes from this address", 150, 15 * _MINUTE)
REPORTS = Allowance("reports from this address", 100, _HOUR)
SOLVER_MILLISECONDS = Allowance("questions to the solver from this address", 300_000, 10 * _MINUTE)
MODERATOR_SIGN_INS = Allowance("failed moderator sign-ins from this address", 20, 15 * _MINUTE)

# By the name that is being tried.
NICKNAME_SIGN_INS = Allowance("failed sign-ins for this nickname", 10, 15 * _MINUTE)
NICKNAME_RECOVERIES = Allowance("failed recoveries for this nickname", 10, 15 * _MINUTE)
MODERATOR_NAME_SIGN_INS = Allowance("failed sign-ins for this moderator", 10, 15 * _MINUTE)

# By player. A game holds at most 30 guesses, so limiting games limits play at no cost to a guess.
GAMES = Allowance("new games", 600, _HOUR)
CHANGES = Allowance("changes of profile or group", 300, _HOUR)
EXPORTS = Allowance("exports", 30, _HOUR)
PLAYER_WRONG_CODES = Allowance("wrong codes", 20, 15 * _MINUTE)
PLAYER_REPORTS = Allowance("reports", 10, _HOUR)

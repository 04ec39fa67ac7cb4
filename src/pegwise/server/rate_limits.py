"""Every limit. Those counted by address leave room for a school of 300 behind one."""

from pegwise.server.infra.limits.services import RateLimit

_MINUTE = 60
_HOUR = 60 * _MINUTE


def _by_address(what: str, amount: int, seconds: int) -> RateLimit:
    return RateLimit(f"{what} from this address", amount, seconds, by_address=True)


GUESTS = _by_address("new guests", 1000, _HOUR)
SIGN_INS = _by_address("failed sign-ins", 600, 15 * _MINUTE)
PASSWORDS = _by_address("password checks", 1500, 15 * _MINUTE)
WRONG_CODES = _by_address("wrong codes", 1000, 15 * _MINUTE)
PREVIEW_WRONG_CODES = _by_address("wrong codes in link previews", 50, 15 * _MINUTE)
REPORTS = _by_address("reports", 400, _HOUR)
SOLVER_MILLISECONDS = _by_address("questions to the solver", 300_000, 10 * _MINUTE)
MODERATOR_SIGN_INS = _by_address("failed moderator sign-ins", 20, 15 * _MINUTE)

# By the name that is being tried and the address that tries it, so a guesser never shuts the owner out.
NICKNAME_SIGN_INS = RateLimit("failed sign-ins for this nickname", 10, 15 * _MINUTE)
NICKNAME_RECOVERIES = RateLimit("failed recoveries for this nickname", 10, 15 * _MINUTE)
MODERATOR_NAME_SIGN_INS = RateLimit("failed sign-ins for this moderator", 10, 15 * _MINUTE)

# By player. A game holds at most 30 guesses, so limiting games limits play at no cost to a guess.
GAMES = RateLimit("new games", 600, _HOUR)
OFFLINE_GAMES = RateLimit("offline games sent", 5000, _HOUR)
CHANGES = RateLimit("changes of profile or group", 300, _HOUR)
ROOMS = RateLimit("new rooms", 60, _HOUR)
ROOM_CHANGES = RateLimit("changes in rooms", 600, _HOUR)
CLASS_CHANGES = RateLimit("changes in classes", 1000, _HOUR)
NEW_PUPILS = RateLimit("new pupils", 4000, _HOUR)
EXPORTS = RateLimit("exports", 30, _HOUR)
PLAYER_WRONG_CODES = RateLimit("wrong codes", 20, 15 * _MINUTE)
PLAYER_REPORTS = RateLimit("reports", 10, _HOUR)

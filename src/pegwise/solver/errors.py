"""What the solver refuses, beyond what the rules do."""

from pegwise.rules import RuleError


class InvalidRequestError(RuleError):
    """A method, a level, a limit or a list of rows is not one that the solver takes."""

    code = "invalid_request"


class OutOfReachError(InvalidRequestError):
    """A whole strategy or a search would take too much time or memory."""

    code = "out_of_reach"


class InvalidTreeError(RuleError):
    """A tree is malformed, or fails to crack some secret."""

    code = "invalid_tree"


class NoStrategyError(Exception):
    """No strategy was found that cracks every secret within the tries allowed."""

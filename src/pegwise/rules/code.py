"""A code is a string of digits, one per peg: 1 to 9, then 0 for the tenth colour."""

import re

from pegwise.rules.errors import InvalidCodeError

DIGITS = "1234567890"
MAX_CODE_TEXT = 40
_SEPARATORS = re.compile(r"[\s,\-\u2010-\u2015]")


def parse_code(text: str) -> str:
    """The code in `text`, which may have spaces, commas or dashes between its digits."""
    if not isinstance(text, str):
        raise InvalidCodeError(f'a code is a string of digits such as "1134", not {type(text).__name__}')
    if len(text) > MAX_CODE_TEXT:
        raise InvalidCodeError(f"a code is written in at most {MAX_CODE_TEXT} characters, not {len(text)}")
    if text and not text.strip(DIGITS):
        return text
    code = _SEPARATORS.sub("", text)
    if not code:
        raise InvalidCodeError("the code is empty")
    for peg in code:
        if peg not in DIGITS:
            raise InvalidCodeError(
                f"{peg!r} in {text!r} is not a colour: colours are the digits 1 to 9, then 0"
            )
    return code

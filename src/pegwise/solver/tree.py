"""A whole strategy as a tree of guesses, which can be saved, loaded and replayed."""

import json
import re
import reprlib
from collections.abc import Iterator, Mapping
from itertools import count
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from pegwise.rules import Clue, InvalidCodeError, Row, parse_code, score
from pegwise.solver.errors import InvalidRequestError, InvalidTreeError
from pegwise.solver.position import MAX_ROWS
from pegwise.solver.reach import MOST_SECRETS
from pegwise.solver.tree_drawing import as_dot, as_text

MAX_FILE_BYTES = 32_000_000
# A strategy has fewer than two guesses per secret, and none is built for more secrets than this.
MAX_GUESSES = 2 * MOST_SECRETS
_TOO_MANY = f"a tree holds at most {MAX_GUESSES:,} guesses"
TREE_FORMATS = ("json", "text", "dot")


class Tree(NamedTuple):
    """A guess, and what to play after each clue but the winning one."""

    guess: str
    next: Mapping[Clue, "Tree"]

    def play(self, secret: str) -> list[Row]:
        """The rows that this tree plays against a secret."""
        tree, rows = self, []
        while True:
            clue = score(secret, tree.guess)
            rows.append(Row(tree.guess, *clue))
            if clue.exact == len(tree.guess):
                return rows
            if clue not in tree.next:
                raise InvalidTreeError(
                    f"the tree does not crack {secret}: it has no guess after "
                    + " ".join(f"{code}={exact},{misplaced}" for code, exact, misplaced in rows)
                )
            tree = tree.next[clue]

    def to_dict(self) -> dict[str, object]:
        branches = {f"{clue[0]},{clue[1]}": tree.to_dict() for clue, tree in sorted(self.next.items())}
        return {"guess": self.guess, "next": branches}

    @classmethod
    def from_dict(cls, data: object) -> "Tree":
        return _parse(data, (), count(1))

    def dumps(self, format: str = "json") -> str:
        """As `json`, which can be loaded again; as indented `text`; or as `dot`, for Graphviz."""
        if format not in TREE_FORMATS:
            raise InvalidRequestError(f"{format!r} is not a format: choose from {', '.join(TREE_FORMATS)}")
        if format == "json":
            return json.dumps(self.to_dict()) + "\n"
        return "".join(f"{line}\n" for line in (as_text if format == "text" else as_dot)(self))

    def save(self, path: str | PathLike[str], format: str = "json") -> None:
        Path(path).write_text(self.dumps(format), encoding="utf-8")

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Tree":
        with Path(path).open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise InvalidTreeError(f"{path} is larger than the {MAX_FILE_BYTES:,} bytes that a tree may take")
        if _holds_too_much(content):
            raise InvalidTreeError(f"{path} holds too many values: {_TOO_MANY}")
        try:
            data = json.loads(content)
        except (ValueError, RecursionError) as error:
            raise InvalidTreeError(f"{path} is not a JSON tree: {error}") from None
        return cls.from_dict(data)


def _holds_too_much(content: bytes) -> bool:
    """Told before parsing, since `{}` takes 25 times its length in memory.

    A guess takes two objects and three commas, and up to five more between its pegs.
    """
    return (
        content.count(b"{") + content.count(b"[") > 2 * MAX_GUESSES or content.count(b",") > 8 * MAX_GUESSES
    )


def _parse(data: object, clues: tuple[str, ...], numbers: Iterator[int]) -> Tree:
    def refusal(cause: object) -> InvalidTreeError:
        return InvalidTreeError(f"{'after ' + ' then '.join(clues) if clues else 'at the root'}: {cause}")

    if next(numbers) > MAX_GUESSES:
        raise InvalidTreeError(_TOO_MANY)
    if len(clues) >= MAX_ROWS:
        raise InvalidTreeError(f"a tree is at most {MAX_ROWS} guesses deep")
    if isinstance(data, dict):
        data = {str(key).strip().lower(): value for key, value in data.items()}
    if not isinstance(data, dict) or "guess" not in data or not isinstance(data.get("next", {}), dict):
        raise refusal('a tree is an object with a "guess" and an object "next"')
    try:
        guess = parse_code(data["guess"])
    except InvalidCodeError as error:
        raise refusal(error) from None
    branches = {}
    for key, branch in data.get("next", {}).items():
        clue = re.fullmatch(r"\s*([0-6])\s*,\s*([0-6])\s*", str(key))
        if clue is None:
            raise refusal(f'{reprlib.repr(key)} is not a clue such as "1,0"')
        if (int(clue[1]), int(clue[2])) in branches:
            raise refusal(f"the clue {clue[1]},{clue[2]} is there twice")
        branches[Clue(int(clue[1]), int(clue[2]))] = _parse(branch, (*clues, f"{clue[1]},{clue[2]}"), numbers)
    return Tree(guess, branches)

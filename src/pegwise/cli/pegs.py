"""Rows and advice, drawn with colour and symbol."""

from typing import NamedTuple, Self

from pegwise.cli.notation import closest_names, named_colours
from pegwise.cli.terminal import bold, can_show, counted, paint
from pegwise.rules import COLOUR_NAMES, Board, Row
from pegwise.rules.colours import Palette
from pegwise.solver import Advice, candidates

PALETTES: tuple[Palette, ...] = ("vivid", "earth")

_SYMBOLS = "●▲■◆★✚⬢◎"
# Backgrounds among the 256 colours that terminals share, and those dark enough to need white ink.
_BACKGROUNDS = {
    "vivid": (208, 220, 35, 160, 26, 141, 218, 23),
    "earth": (208, 220, 35, 160, 235, 231, 180, 94),
}
_DARK = {160, 26, 23, 235, 94}
_MOST_LISTED = 12


class Pegs(NamedTuple):
    """For each colour in order, the palette that it is drawn in, and its name."""

    palettes: tuple[Palette, ...]
    names: tuple[str, ...]

    @classmethod
    def like(cls, typed: str, palette: Palette | None) -> Self:
        """Answers in the palette and language of any colour names that were typed.

        A real board may mix the palettes, so each colour keeps its typed name unless `palette` is given.
        """
        palettes = (palette,) if palette else PALETTES
        choices = {names: each for each in palettes for key, names in COLOUR_NAMES.items() if key[0] == each}
        names = closest_names(typed, choices)
        looks = {colour: (choices[names], name) for colour, name in enumerate(names, 1)}
        looks |= {} if palette else named_colours(typed)
        return cls(tuple(each for each, _ in looks.values()), tuple(name for _, name in looks.values()))

    def draw(self, code: str) -> str:
        """The digits, then the pegs, then their names."""
        colours = [int(digit) - 1 for digit in code]
        return f"{bold(code)}  {''.join(map(self._peg, colours))}  {' '.join(self.names[c] for c in colours)}"

    def print_rows(self, rows: list[Row]) -> None:
        for number, (code, exact, misplaced) in enumerate(rows, 1):
            pegs = "".join(self._peg(int(digit) - 1) for digit in code)
            print(f"{f'Row {number}':<7}{code}  {pegs}  {exact} exact, {misplaced} misplaced")

    def print_advice(self, board: Board, rows: list[Row], advice: Advice) -> None:
        if advice.next is None:
            print(f"No code fits: {_conflict_in_words(advice.conflict, rows)}.")
        elif rows and rows[-1].exact == board.pegs:
            print(f"Cracked in {counted(len(rows), 'try', 'tries')}.")
        else:
            listed = ": " + " ".join(candidates(board, rows)) if advice.remaining <= _MOST_LISTED else "."
            print(f"{counted(advice.remaining, 'code', 'codes')} left{listed}")
            print(f"Play   {self.draw(advice.next)}")
            if advice.proven is not None:
                print("No guess is better." if advice.proven else "Time ran out: a better guess may exist.")

    def _peg(self, colour: int) -> str:
        background = _BACKGROUNDS[self.palettes[colour]][colour]
        symbol = _SYMBOLS[colour] if can_show(_SYMBOLS) else colour + 1
        return paint(f" {symbol} ", f"38;5;{231 if background in _DARK else 16};48;5;{background}")


def _conflict_in_words(conflict: tuple[int, ...], rows: list[Row]) -> str:
    *others, last = conflict
    if others:
        return f"rows {', '.join(map(str, others))} and {last} contradict each other"
    code, exact, misplaced = rows[last - 1]
    return f"in row {last}, no secret on this board gives {code} {exact} exact and {misplaced} misplaced"

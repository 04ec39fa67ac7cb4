"""Rows and advice, drawn with colour and symbol."""

from typing import NamedTuple, Self

from pegwise.cli.colour_names import closest_names, folded, named_colours
from pegwise.cli.solver_options import Setup
from pegwise.cli.terminal import bold, can_show, counted, paint
from pegwise.rules import COLOUR_NAMES, Board, Row
from pegwise.rules.board import is_bulls_and_cows
from pegwise.rules.code import DIGITS
from pegwise.rules.colours import Palette
from pegwise.solver import Advice, GuessFigures, candidates

_SYMBOLS = "●▲■◆★✚⬢◎♥☾"
# Backgrounds among the 256 colours that terminals share, and those dark enough to need white ink.
_BACKGROUNDS: dict[Palette, tuple[int, ...]] = {
    "vivid": (208, 220, 35, 160, 26, 141, 218, 23, 248, 53),
    "earth": (208, 220, 35, 160, 235, 231, 180, 94, 248, 53),
}
_DARK = {160, 26, 23, 235, 94, 53}
_NAMED = {
    folded(name): background
    for (palette, _), names in COLOUR_NAMES.items()
    for name, background in zip(names, _BACKGROUNDS[palette], strict=True)
}
_UNNAMED = 252
_MOST_LISTED = 12


class Pegs(NamedTuple):
    """The name of each colour in order, which also says how to paint it."""

    names: tuple[str, ...]
    of_a_box: bool = False
    # Bulls and Cows has digits alone, and so has a lock.
    bulls: bool = False
    lock: bool = False

    @classmethod
    def like(cls, typed: str, setup: Setup) -> Self:
        """Answers in the palette and language of any colour names that were typed.

        A real board may mix the palettes, so each colour keeps its typed name unless a palette is given.
        """
        if setup.box:
            return cls(setup.box.names, of_a_box=True)
        palettes = (setup.palette,) if setup.palette else _BACKGROUNDS
        choices = (names for each in palettes for key, names in COLOUR_NAMES.items() if key[0] == each)
        names = dict(enumerate(closest_names(typed, choices), 1))
        if setup.palette:
            return cls(tuple(names.values()))
        named = {colour: name for colour, (_, name) in named_colours(typed).items()}
        bulls = is_bulls_and_cows(setup.board) and not named and not setup.is_lock
        return cls(tuple((names | named).values()), bulls=bulls, lock=setup.is_lock)

    def draw(self, code: str) -> str:
        """The digits, then the pegs, then their names."""
        return (
            bold(code)
            if self.bulls or self.lock
            else f"{bold(code)}  {self._pegs(code)}  {self._names(code)}"
        )

    def print_answer(self, board: Board, rows: list[Row], advice: Advice, top: list[GuessFigures]) -> None:
        self._print_rows(rows)
        self._print_advice(board, rows, advice)
        if top:
            self._print_figures(top)

    def _print_rows(self, rows: list[Row]) -> None:
        for number, (code, exact, misplaced) in enumerate(rows, 1):
            if self.bulls:
                said = f"{counted(exact, 'bull', 'bulls')}, {counted(misplaced, 'cow', 'cows')}"
            elif self.lock:
                said = f"{exact} exact, {misplaced} misplaced"
            else:
                names = f"{self._names(code)}  " if self.of_a_box else ""
                said = f"{self._pegs(code)}  {names}{exact} exact, {misplaced} misplaced"
            print(f"{f'Row {number}':<7}{code}  {said}")

    def _print_advice(self, board: Board, rows: list[Row], advice: Advice) -> None:
        if advice.next is None:
            print(f"No code fits: {_conflict_in_words(advice.conflict, rows)}.")
        elif rows and rows[-1].exact == board.pegs:
            print(f"Cracked in {counted(len(rows), 'try', 'tries')}.")
        else:
            few = candidates(board, rows) if advice.remaining <= _MOST_LISTED else []
            listed = (", ".join(map(self._names, few)) if self.of_a_box else " ".join(few)) if few else ""
            print(f"{counted(advice.remaining, 'code', 'codes')} left{f': {listed}' if listed else '.'}")
            print(f"Play   {self.draw(advice.next)}")
            if advice.shortlisted:
                print("It is the best of a shortlist: there are too many guesses to compare them all.")
            if advice.proven is not None:
                print("No guess is better." if advice.proven else "Time ran out: a better guess may exist.")

    def _print_figures(self, top: list[GuessFigures]) -> None:
        print("\nGuess   Parts  Largest  Expected  Entropy  Can win")
        for guess, possible, parts, worst, expected, entropy in top:
            figures = f"{guess:<7}{parts:>6}{worst:>9,}{expected:>10,.2f}{entropy:>9.3f}"
            names = self._names(guess) if self.of_a_box else ""
            print(f"{figures}  {'yes' if possible else 'no':<9}{names}".rstrip())

    def _names(self, code: str) -> str:
        names = [self.names[DIGITS.index(digit)] for digit in code]
        return ("" if max(map(len, self.names)) == 1 else " ").join(names)

    def _pegs(self, code: str) -> str:
        return "".join(map(self._peg, code))

    def _peg(self, digit: str) -> str:
        colour = DIGITS.index(digit)
        background = _NAMED.get(folded(self.names[colour]), _UNNAMED)
        symbol = _SYMBOLS[colour] if can_show(_SYMBOLS) else digit
        return paint(f" {symbol} ", f"38;5;{231 if background in _DARK else 16};48;5;{background}")


def _conflict_in_words(conflict: tuple[int, ...], rows: list[Row]) -> str:
    *others, last = conflict
    if others:
        return f"rows {', '.join(map(str, others))} and {last} contradict each other"
    code, exact, misplaced = rows[last - 1]
    return f"in row {last}, no secret on this board gives {code} {exact} exact and {misplaced} misplaced"

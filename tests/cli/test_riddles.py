import io
import json
import sys
from pathlib import Path

import pytest

from pegwise.cli.errors import BadInputError
from pegwise.cli.riddles import read_riddle
from pegwise.cli.solve import command
from pegwise.rules import RuleError
from tests.support.terminal import piped

WORDINGS = Path(__file__).with_name("wordings.txt").read_text("utf-8").splitlines()[1:]
RIDDLE = """Can you find the correct code?
A lock has a 3-digit key.

682: one digit is right and well placed
614: one digit is right but in the wrong place
206: deux chiffres sont bons mais mal placés
738: nothing is correct
780=0,1
"""
READ = [("682", 1, 0), ("614", 0, 1), ("206", 0, 2), ("738", 0, 0), ("780", 0, 1)]


@pytest.fixture
def solve(capsys, monkeypatch):
    def run(*arguments, input=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(input)))
        command(["--json", *arguments])
        return json.loads(capsys.readouterr().out)

    return run


def rows_in(text):
    return [(code, *map(int, clue.split(","))) for code, clue, _ in read_riddle(text, None, None).rows]


@pytest.mark.parametrize(
    "case",
    [
        *WORDINGS,
        "1234 2 1 | 1234: two correct, and one other is misplaced",
        "1234 1 2 | 1234: 1 correct, 2 misplaced",
        "1234 2 0 | 1234: 2 correct, 0 misplaced",
        "1234 1 1 | 1234: two are correct, but one is misplaced",
        "1234 1 2 | 1234: three are right, of which two are not in the right place",
        "1234 1 3 | 1234: one is well placed and the others are misplaced",
        "1234 1 0 | 1234: one is well placed, the rest are wrong",
        "1234 2 2 | 1234: all are correct, but only two are well placed",
        "1234 4 0 | 1234: all four digits are right and in the right place",
        "1234 0 4 | 1234: all are right but none is well placed",
        "1234 1 2 | 1234 one black, two white",
        "123 1 1 | 123: two are right, one in its place and the other elsewhere",
        "123 1 0 | 123: one of the three digits is right and well placed",
        "123 0 1 | 123 : un chiffre est exact mais mal placé",
        "123 0 2 | 123 : deux chiffres sont corrects mais tous les deux mal placés",
        "614 0 1 | 6 1 4 1 digit is right but misplaced",
        "614 0 1 | (6) (1) (4) one digit is right but misplaced",
        "614 0 1 | 6. 1. 4. one digit is right but misplaced",
        "614 0 1 | 12. 6 1 4 one digit is right but misplaced",
        "614 0 1 | | **614** | One digit is right but misplaced |",
        "614 0 1 | 6️⃣1️⃣4️⃣ One digit is right but misplaced",
        "614 0 1 | ６１４：one digit is right but misplaced",
        "614 0 1 | One digit is right but misplaced: 614",
        "614 0 1 | Hint 2:\n614\n\nOne digit is right but misplaced",
        "4435 1 0 | red red green blue: one is well placed",
    ],
)
def test_a_wording(case):
    expected, text = case.split(" | ", 1)
    code, exact, misplaced = expected.split()
    assert rows_in(text) == [(code, int(exact), int(misplaced))]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("682: one digit is correct", "doesn't say how many are in the right place"),
        ("682 : un chiffre est exact", "doesn't say how many are in the right place"),
        ("682: one digit is wrong", "doesn't say how many are in the right place"),
        ("682: none is wrong", "doesn't say how many are in the right place"),
        ("682: nothing is well placed", "doesn't say how many are in the code"),
        ("682: all are in the wrong place", "whether those pegs are in the code"),
        ("682: one digit is not in the right place", "whether those pegs are in the code"),
        ("682: two correct, one misplaced", "among the right ones, or others"),
        ("682: two are right, and another is well placed", "where the right pegs are"),
        ("682: not all are correct", "negation"),
        ("682: all digits are not correct", "negation"),
        ("682: one is not misplaced", "negation"),
        ("682: at least one is well placed", "'at' is not understood"),
        ("682: one or two are well placed", "'or' is not understood"),
        ("682: ≥1 well placed", "'≥' is not understood"),
        ("682: the first digit is right and well placed", "'first' is not understood"),
        ("682: one is right and two are well placed", "don't add up"),
        ("682: one is well placed and one is well placed", "same thing twice"),
        ("682: one is well placed and misplaced", "one thing of each"),
        ("682: one is fine", "is not a row"),
        ("682 one", "is not a row"),
        ("68x=1,0", "'x' is not a colour"),
        ("and another one is misplaced", "no code of its own"),
        ("one of them is nicely placed but wrong", "no code of its own"),
    ],
)
def test_it_never_guesses_and_names_the_line(line, cause):
    with pytest.raises(BadInputError, match=f"^line 3, .*{cause}"):
        rows_in(f"A riddle\n123: nothing is right\n{line}\n456: nothing is right")


@pytest.mark.parametrize(
    "saved",
    [
        RIDDLE,
        "\ufeff" + RIDDLE.replace("\n", "\r\n"),
        RIDDLE.replace("\n", "\r").upper(),
        RIDDLE.replace(" ", " \u00a0").replace("\n", " \t\n\n  ").replace("é", "e\u0301"),
        RIDDLE.replace(": ", "\u200b\t").rstrip(),
        RIDDLE.replace("\n", ". ").replace("=0,1", ": one is misplaced") + "What is the code?",
    ],
)
def test_a_riddle_as_editors_save_it(solve, saved):
    answer = solve("--board", "lock", "-", input=saved.encode())
    assert (answer["remaining"], answer["next"]) == (1, "042")
    assert [tuple(row.values()) for row in answer["rows"]] == READ


def test_it_prints_each_clue_as_read_and_each_line_that_it_left_out():
    done = piped("solve", "--board", "lock", "-", input=RIDDLE)
    rows = [f"Row {at}  {code}  {a} exact, {b} misplaced" for at, (code, a, b) in enumerate(READ, 1)]
    assert done.stdout.splitlines() == [*rows, "1 code left: 042", "Play   042"]
    assert [line.split(": ")[1] for line in done.stderr.splitlines()] == list(
        map(repr, RIDDLE.split("\n")[:2])
    )


@pytest.mark.parametrize(
    ("arguments", "remaining"),
    [
        (["--board", "lock"], 1000),
        (["--board", "lock", "1234=0,0"], 6**4),
        (["--board", "lock", "--no-repeats", "682 0 0"], 7 * 6 * 5),
        (["--board", "Bulls and Cows", "1234=0,0"], 360),
        (["--board", "super-with-blanks"], 9**5),
        (["--board", "super", "--pegs", "3"], 8**3),
        (["11111=0,0"], 5**5),
        (["123", "0", "0", "444", "0", "0"], 2**3),
        (["12: nothing is right", "3 4 : rien n'est bon", "55=0,0"], 1),
        (["123", "nothing", "is", "right", "444", "nothing", "is", "right"], 2**3),
    ],
    ids=str,
)
def test_presets_and_the_pegs_that_the_rows_have(solve, arguments, remaining):
    assert solve(*arguments)["remaining"] == remaining


@pytest.mark.parametrize(
    ("arguments", "input", "cause"),
    [
        (["682: one is well placed"], b"", "add --board lock"),
        (["--board", "standard", "123=0,0"], b"", "3"),
        (["123=0,0", "1234=0,0"], b"", "in '1234=0,0'"),
        (["--board", "safe"], b"", "'safe' is not a board"),
        (["-", "123=0,0"], b"", "give no other"),
        (["-"], b"A title\n\n", "no row was found"),
        (["-"], b"123=0,0\n456\n", "456, has no clue"),
        (["-"], "123 : un bien placé".encode("utf-16"), "must be UTF-8"),
        (["-"], b"123=0,0\n" * 5000, "at most 4000 characters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input(solve, arguments, input, cause):
    with pytest.raises((BadInputError, RuleError), match=cause):
        solve(*arguments, input=input)

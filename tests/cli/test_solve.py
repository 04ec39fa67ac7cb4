import json

import pytest

from pegwise.cli.errors import BadInputError
from pegwise.cli.notation import read_rows
from pegwise.cli.riddles import read_arguments
from pegwise.rules import Board, score
from pegwise.solver import advise
from tests.support.terminal import Terminal, piped

BULLS = "--colours 10 --no-repeats --guesses distinct"


def parse_rows(board, text):
    return read_rows(board, read_arguments(text.split(" "), None, None).rows)


@pytest.mark.parametrize(
    "text",
    [
        "1152=1,0",
        "1152:1/0",
        "1152=1B0W",
        "1152=0w1b",
        "1152=1b",
        "1152=10",
        "1152=1A0B",
        "1152=1b0c",
        "1152=B",
        "1152 1 0",
        "1152=1 exact, 0 misplaced",
        "1152: 1 Bull and 0 cows.",
        "1152 0 misplaced 1 exact",
        "1152 : 1 bien place\u0301, 0 mal placés",
        "1152=1 taureau",
        "1 1 5 2 1 0",
        " 1 1 5 2 = 1, 0 ",
        "1,1,5,2=1 0",
        "1-1-5-2=1-0",
        "orange,Orange,BLUE,yellow=1,0",
        "orange 1 noir jaune=1,0",
        "rond circle Étoile triangle=1,0",
        "rond,rond,etoile,2=1,0",
    ],
)
def test_ways_to_write_a_row(text):
    assert parse_rows(Board(), text) == [("1152", 1, 0)]
    assert parse_rows(Board(), f"{text} 3456=0,2 {text}") == [("1152", 1, 0), ("3456", 0, 2), ("1152", 1, 0)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1122", "'1122' is not a row"),
        ("1122=1 1234=1,0", "'1122=1' is not a row"),
        ("1122=1,0,0", "is not a row"),
        ("1122=-1,0", "is not a row"),
        ("1122=1b1b", "is not a row"),
        ("1122=1A0B 1234=1B1W 3456=2B", "in '3456=2B': B is exact in one row and misplaced in another"),
        ("=1,0", "the code is empty"),
        ("red,red,red,mauve=1,0", "'mauve' is not a colour"),
        ("red,red,red,pink=1,0", "colour 7 in 4447 is off this board"),
        ("white,red,Lilas,red=1,0", "'white' and 'lilas' are both colour 6"),
        ("1" * 5000, "at most 4000 characters"),
    ],
    ids=lambda value: value[:24],
)
def test_malformed_rows(text, cause):
    with pytest.raises(BadInputError, match=cause):
        parse_rows(Board(), text)


@pytest.mark.parametrize(
    ("arguments", "status", "answer"),
    [
        ("--method knuth 1122=1,0", 0, {"remaining": 256, "next": "1344"}),
        ("", 0, {"remaining": 1296, "next": "1123"}),
        ("1111=0,0 1122=3,0", 1, {"remaining": 0, "conflict": [1, 2]}),
        ("12=0,2 --pegs 2 --colors 3 --no-repeats", 0, {"remaining": 1, "next": "21"}),
        (f"{BULLS} 1230=0A4B 0123=4A0B", 0, {"remaining": 1, "next": "0123"}),
        ("--first 1-2-3-4", 0, {"remaining": 1296, "next": "1234"}),
        ("--method knuth --palette RBKWGY RRBB=B", 0, {"remaining": 256, "next": "1344"}),
        ("--method OPTIMAL 1122=0,4", 0, {"remaining": 1, "next": "2211", "proven": True}),
    ],
)
def test_json(arguments, status, answer):
    done = piped("solve", "--json", *arguments.split())
    assert (done.returncode, json.loads(done.stdout), done.stderr) == (status, answer, "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("1122=x", "is not a row"),
        ("1234=3,1", "3 exact and 1 misplaced is impossible"),
        ("1127=0,0", "colour 7"),
        ("blue,blue,blue,blue=0,0 black,black,black,black=1,0", "'blue' and 'black' are both colour 5"),
        ("--pegs 7", "pegs must be a whole number from 2 to 6"),
        ("--guesses distinct", "add --no-repeats"),
        (f"{BULLS} 1123=0,0", "1123 repeats a colour"),
        ("--palette RBKWGY RRZZ=1,0", "'rrzz' is not a colour of this box"),
        ("--palette red,blue,red", "'red' is there twice"),
        ("--colours 6 --palette RBK", "names 3 colours, and the board has 6"),
        ("--top 0", "--top is from 1 to 100"),
        ("--pegs 5 --colours 4 --no-repeats", "more pegs than colours"),
        ("--method guess", "invalid choice: 'guess'"),
        ("--fast", "unrecognized arguments: --fast"),
        ("1122=1,0 " * 31, "at most 30"),
    ],
    ids=lambda value: value[:24],
)
def test_bad_input_gets_one_line(arguments, cause):
    done = piped("solve", *arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_a_pipe_gets_symbols_and_no_escape_codes():
    assert piped("solve", "--method", "knuth", "1122=1,0").stdout.splitlines() == [
        "Row 1  1122   ●  ●  ▲  ▲   1 exact, 0 misplaced",
        "256 codes left.",
        "Play   1344   ●  ■  ◆  ◆   orange green red red",
    ]
    assert " 1  1  2  3 " in piped("solve", PYTHONIOENCODING="ascii").stdout


def test_the_answer_uses_the_names_that_were_typed():
    assert "blanc blanc noir noir" in piped("solve", "noir", "noir", "blanc", "blanc=0,4").stdout


def test_each_colour_keeps_its_typed_name_where_a_board_mixes_the_palettes():
    assert "white white blue blue" in piped("solve", "blue,bleu,white,white=0,4").stdout
    assert "white white black black" in piped("solve", "--palette", "earth", "blue,5,white,6=0,4").stdout


@pytest.mark.parametrize(
    ("text", "clue"), [("1A2B", (1, 2)), ("1B2W", (1, 2)), ("2C1B", (1, 2)), ("BWW", (1, 2)), ("-", (0, 0))]
)
def test_a_b_is_a_bull_or_a_black_peg_unless_an_a_stands_beside_it(text, clue):
    assert parse_rows(Board(), f"1234={text}") == [("1234", *clue)]


@pytest.mark.parametrize(
    ("arguments", "remaining"),
    [
        ("--colours 10 --no-repeats 1234=2A 5678=2B", 42),
        ("--colours 10 --no-repeats 5678=2B 1234=2N", 42),
        ("1122=1 exact, 0 misplaced", 256),
        (f"{BULLS} 5789: 0 bulls, 1 cow", 1440),
    ],
)
def test_one_notation_holds_for_all_rows_and_the_printed_words_are_read(arguments, remaining):
    assert json.loads(piped("solve", "--json", *arguments.split()).stdout)["remaining"] == remaining


def test_playing_along_reads_an_earlier_b_again_once_an_a_comes():
    with Terminal("solve", "--colours", "10", "--no-repeats", NO_COLOR="1") as terminal:
        terminal.read_until("Clue> ")
        answer(terminal, "5678=2B")
        assert "42 codes left" in answer(terminal, "1234=2A")


def test_a_box_is_read_and_answered_in_its_own_colours():
    box = "red,blue,black,white,green,light yellow"
    shown = piped(
        "solve", "--palette", box, "Black black BLUE light yellow=0,4", "blue,light yellow,black,black=2,2"
    )
    assert "1 code left: light yellow blue black black" in shown.stdout


def test_the_top_guesses_come_with_their_figures():
    top = json.loads(piped("solve", "--json", "--method", "knuth", "--top", "3").stdout)["top"]
    assert [(each["guess"], each["worst"], each["parts"]) for each in top] == [
        ("1122", 256, 13),
        ("1123", 276, 14),
        ("1234", 312, 14),
    ]


def test_conflicts_in_words():
    assert "rows 1 and 3 contradict each other" in piped("solve", "1111=0,0", "3456=0,1", "1122=3,0").stdout
    assert "no secret on this board gives 1111 0 exact and 1 misplaced" in piped("solve", "1111=0,1").stdout


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_told_not_to(no_color, coloured):
    with Terminal("solve", "1122=1,0", NO_COLOR=no_color) as terminal:
        shown = terminal.read_until()
    assert "▲" in shown
    assert ("\x1b[" in shown) == coloured


def answer(terminal, line, prompt="Clue> "):
    terminal.type(line + "\n")
    return terminal.read_until(prompt)


def test_playing_along_to_the_end():
    with Terminal("solve", NO_COLOR="1") as terminal:
        shown, rows = terminal.read_until("Clue> "), []
        while (guess := advise(Board(), rows).next) != "6542":
            assert f"Play   {guess}" in shown
            rows.append((guess, *score("6542", guess)))
            shown = answer(terminal, f"{rows[-1][1]} {rows[-1][2]}")
        assert f"Cracked in {len(rows) + 1} tries." in answer(terminal, "4,0", None)
        assert terminal.process.wait() == 0


def test_playing_along_survives_slips_and_undoes_them():
    with Terminal("solve", NO_COLOR="1") as terminal:
        terminal.read_until("Clue> ")
        assert "no row to undo" in answer(terminal, "undo")
        assert "impossible" in answer(terminal, "3,1")
        assert "Type the clue" in answer(terminal, "what?")
        assert "256 codes left" in answer(terminal, "1122=0,0")
        assert "54 codes left" in answer(terminal, "orange green red red=0,1")
        assert "rows 1 and 3 contradict" in answer(terminal, "1111=1,0", "Undo a row> ")
        assert "54 codes left" in answer(terminal, "undo")
        assert "Row 1  1344" in answer(terminal, "undo 1")
        assert "44 codes left" in answer(terminal, "1122=1,0")
        assert "Row 3  5555" in answer(terminal, "blue blue blue blue=1,0")
        assert "'blue' and 'black' are both colour 5" in answer(terminal, "black black red red=0,0")
        answer(terminal, "quit", None)
        assert terminal.process.wait() == 0


@pytest.mark.parametrize("interrupted", [True, False])
def test_playing_along_ends_cleanly_on_ctrl_c_and_ctrl_d(interrupted):
    with Terminal("solve") as terminal:
        terminal.read_until("Clue> ")
        if interrupted:
            terminal.interrupt()
        else:
            terminal.type("\x04")
        assert "Traceback" not in terminal.read_until()
        assert terminal.process.wait() == (130 if interrupted else 0)


def test_a_name_that_the_output_cannot_encode_is_no_crash():
    done = piped("solve", "--palette", "红,蓝", "--pegs", "2", "红红=0,0", PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stderr, "\\u84dd\\u84dd" in done.stdout) == (0, "", True)

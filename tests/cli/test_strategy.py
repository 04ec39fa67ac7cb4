import json
import signal

import pytest

from pegwise.rules import Board
from pegwise.solver import Tree, replay
from tests.support.terminal import Terminal, piped


def test_json_and_a_tree(tmp_path):
    done = piped("strategy", "--method", "knuth", "--json", "--tree", tmp_path / "tree.json")
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout) == {
        "secrets": 1296,
        "total": 5801,
        "worst": 5,
        "first": "1122",
        "histogram": {"1": 1, "2": 6, "3": 62, "4": 533, "5": 694},
    }
    assert replay(Board(), Tree.load(tmp_path / "tree.json")).total == 5801


def test_a_chart_of_tries():
    lines = piped("strategy", "--method", "knuth").stdout.splitlines()
    assert lines[0] == "5,801 tries for 1,296 secrets: 4.476 on average, 5 at worst."
    assert lines[-3:] == [
        " 3 tries     62 " + "█" * 4,
        " 4 tries    533 " + "█" * 31,
        " 5 tries    694 " + "█" * 40,
    ]
    assert "#" * 40 in piped("strategy", PYTHONIOENCODING="ascii").stdout


def test_a_capped_search():
    done = piped("strategy", "--method", "optimal", "--max-tries", "5", "--json")
    expected = {"secrets": 1296, "total": 5626, "worst": 5, "first": "1123", "proven": True}
    assert json.loads(done.stdout).items() >= expected.items()


def test_an_opening_consistent_guesses_and_a_drawn_tree(tmp_path):
    options = "--method", "optimal", "--guesses", "consistent", "--first", "1123", "--tree-format", "dot"
    done = piped("strategy", *options, "--tree", tmp_path / "tree.dot")
    # The published optimum among consistent guesses.
    assert done.stdout.startswith("5,660 tries")
    assert "Proven optimal for this opening among consistent guesses." in done.stdout
    assert (tmp_path / "tree.dot").read_text().startswith("digraph")


def test_a_cap_that_cannot_be_met_is_status_1_and_leaves_no_file(tmp_path):
    done = piped("strategy", "--method", "parts", "--max-tries", "5", "--tree", tmp_path / "tree.json")
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (1, "", [])
    assert done.stderr == "pegwise: this method needs 6 tries for some secrets, more than 5\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--max-tries 0", "from 1 to 30"),
        ("--seconds -1", "above 0"),
        ("--colours 11", "from 2 to 10"),
        ("--pegs 6 --colours 10", "1,000,000 codes would take too much time and memory"),
        ("--tree-format dot", "needs --tree FILE"),
        ("--first 1127", "the first guess: colour 7"),
        ("--tree {}/missing/tree.json", "No such file or directory"),
        ("--tree {}", "it is a folder"),
        ("--method knuth,guess", "invalid choice: 'guess'"),
        ("--method knuth,parts --tree {}/tree.json", "give one method"),
        ("--sample 1", "2 to 100,000 secrets"),
        ("--sample 9 --max-tries 5", "don't go with --sample"),
        ("--seed 1", "needs --sample"),
        ("--load {}/tree.json", "cannot read the tree"),
        ("--load {}/tree.json --method knuth", "as it is"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause, tmp_path):
    done = piped("strategy", *(argument.format(tmp_path) for argument in arguments.split()))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_ctrl_c_ends_a_search_with_its_best_strategy(tmp_path):
    file = tmp_path / "tree.json"
    with Terminal("strategy", "--pegs", "5", "--method", "optimal", "--tree", file, NO_COLOR="1") as terminal:
        assert "38;" not in terminal.read_until("to beat")
        terminal.process.send_signal(signal.SIGINT)
        shown = terminal.read_until()
        assert terminal.process.wait() == 130
    assert "Traceback" not in shown
    assert "not proven optimal" in shown
    assert f"{replay(Board(5, 6), Tree.load(file)).total:,} tries for 7,776 secrets" in shown


def test_ctrl_c_before_any_result_stops_at_once_and_restores_the_cursor():
    with Terminal("strategy", "--pegs", "5", "--colours", "8", "--method", "knuth") as terminal:
        terminal.read_until("Choosing guess")
        terminal.process.send_signal(signal.SIGINT)
        shown = terminal.read_until()
        assert terminal.process.wait() == 130
    assert "\x1b[?25h" in shown
    assert shown.endswith("pegwise: stopped\n")


def test_a_saved_tree_is_played_however_an_editor_has_saved_it(tmp_path):
    clean, edited = tmp_path / "clean.json", tmp_path / "edited.json"
    built = piped("strategy", "--pegs", "3", "--method", "parts", "--tree", clean, "--json").stdout
    text = json.dumps(json.loads(clean.read_text()), indent="\t").upper().replace(',0"', ' ,\u00a00 "')
    edited.write_text(text, "utf-8-sig", newline="\r\n")
    assert piped("strategy", "--load", edited, "--json").stdout == built
    assert piped("strategy", "--load", clean, "--max-tries", "3").returncode == 1
    other = piped("strategy", "--load", clean, "--colours", "7")
    assert (other.returncode, "the tree does not crack" in other.stderr) == (2, True)


def test_several_methods_play_the_same_sample():
    arguments = ("strategy", "--json", "--sample", "200", "--seed", "5", "--method")
    listed = json.loads(piped(*arguments, "Knuth, parts").stdout)
    assert [each.pop("method") for each in listed] == ["knuth", "parts"]
    assert listed[1] == json.loads(piped(*arguments, "parts").stdout)
    assert (listed[0]["secrets"], listed[0]["mean"]) == (200, listed[0]["total"] / 200)
    assert abs(listed[0]["mean"] - 5801 / 1296) < 3 * listed[0]["error"] < 0.15

import doctest
import re
import shlex
from itertools import product
from pathlib import Path

import pytest

from pegwise import solver
from pegwise.rules import Board
from pegwise.solver.stored import stored_for
from tests.support.terminal import piped

DOCS = Path(__file__).parents[2] / "docs"
COMMANDS = re.findall(
    r"^\$ pegwise (.*)\n((?:(?!\$|```).*\n)*)", (DOCS / "solver-commands.md").read_text("utf-8"), re.M
)


@pytest.mark.slow
def test_the_library_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results = doctest.testfile(str(DOCS / "solver.md"), module_relative=False, encoding="utf-8")
    assert results.failed == 0 < results.attempted


@pytest.mark.parametrize(("command", "output"), COMMANDS, ids=[command for command, _ in COMMANDS])
def test_the_command_examples_run(command, output):
    assert piped(*shlex.split(command)).stdout == output


def test_every_public_name_is_documented():
    page = (DOCS / "solver.md").read_text("utf-8")
    assert [name for name in solver.__all__ if name not in page] == []


def test_the_table_of_stored_strategies_is_true():
    page = (DOCS / "figures.md").read_text("utf-8")
    for pegs, colours in product((4, 5, 6), range(4, 11)):
        cells = [f"{pegs} × {colours}"]
        for kind in [(True,), (False,), (False, "distinct")]:
            if (colours < pegs and not kind[0]) or not stored_for(Board(pegs, colours, *kind)).whole:
                cells.append("–")
                continue
            strategy = solver.build_strategy(Board(pegs, colours, *kind))
            star = "" if strategy.proven else "*"
            cells.append(f"{strategy.total:,}{star} ({strategy.average:.4f}; {strategy.worst})")
        assert f"| {' | '.join(cells)} |" in page

"""`pegwise strategy`: a method played against every secret."""

import json
import os
import signal
import sys
from argparse import ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pegwise.cli.errors import BadInputError
from pegwise.cli.solver_options import Setup, SolverOptions
from pegwise.cli.strategy_reports import Result, report, table, totals
from pegwise.solver import (
    METHODS,
    NoStrategyError,
    Progress,
    Strategy,
    Tree,
    build_strategy,
    replay,
    sample,
)
from pegwise.solver.tree import TREE_FORMATS

_INTERRUPTED = 130


def command(arguments: list[str]) -> int:
    """Play methods or a tree against every secret, or a sample, and count the tries.

    Ctrl-C ends a search early, with the best strategy that it has found.
    """
    options = _parse(arguments)
    loaded = None if options.load is None else _load(options.load)
    setup, tree = Setup.of(options, len(loaded.guess) if loaded else None), options.tree
    methods = options.method or ["best"]
    if tree is not None:
        _check_writable(tree)
    results: dict[str, Result] = {}
    best: Strategy | None = None
    status = 0
    with _progress_bar() as (show, hide):

        def listen(progress: Progress) -> None:
            nonlocal best
            # A sample of a search is made of no strategy but the last.
            best = None if options.sample else progress.best
            show(progress)

        def interrupt(*_: object) -> None:
            if best is not None or results:
                raise KeyboardInterrupt
            # There is nothing to keep, and Numba's compiler would swallow an exception or finish first.
            hide()
            print("pegwise: stopped", file=sys.stderr, flush=True)
            os._exit(_INTERRUPTED)

        signal.signal(signal.SIGINT, interrupt)
        try:
            for method in methods:
                results[method], best = _play(setup, loaded or method, options, listen), None
        except KeyboardInterrupt:
            status = _INTERRUPTED
            if best is not None:
                results[method] = best
        except NoStrategyError as error:
            hide()
            print("pegwise:", f"{method}: {error}" if len(methods) > 1 else error, file=sys.stderr)
            return 1
        finally:
            # A second Ctrl-C must not cut the file short.
            signal.signal(signal.SIGINT, signal.SIG_IGN)
    [result, *_] = results.values()
    try:
        if tree is not None and isinstance(result, Strategy):
            result.tree.save(tree, options.tree_format or "json")
    except OSError as error:
        raise _cannot_write(tree, error.strerror) from None
    finally:
        if len(methods) == 1:
            print(json.dumps(totals(result)) if options.json else report(result, setup, options.max_tries))
        else:
            listed = [{"method": name} | totals(each) for name, each in results.items()]
            print(json.dumps(listed) if options.json else table(results))
    return status


def _parse(arguments: list[str]) -> Namespace:
    parser = SolverOptions("strategy", command.__doc__)
    add = parser.add_argument
    add("--method", type=_methods, metavar="M[,M]", help=f"{', '.join(METHODS)} (default: best)")
    add("--load", type=Path, metavar="FILE", help="play a saved tree, in place of a method")
    add("--sample", type=int, metavar="N", help="play N secrets drawn at random, on any board")
    add("--seed", type=int, metavar="N", help="decides that sample (default: 0)")
    add("--max-tries", type=int, metavar="N", help="no secret may take more tries")
    add("--tree", type=Path, metavar="FILE", help="save the strategy")
    add("--tree-format", type=str.lower, choices=TREE_FORMATS, help="(default: json)")
    options = parser.parse_args(arguments)
    sampled = options.sample is not None
    if options.tree_format and options.tree is None:
        parser.error("--tree-format needs --tree FILE, which says where to write")
    if options.seed is not None and not sampled:
        parser.error("--seed needs --sample N")
    if sampled and (options.tree or options.max_tries is not None):
        parser.error("--tree and --max-tries are about every secret, so they don't go with --sample")
    if options.tree and len(options.method or []) > 1:
        parser.error("--tree saves one strategy: give one method")
    if options.load and (options.method or options.first or options.guesses == "consistent"):
        parser.error("--load plays the tree as it is, with no --method, --first or consistent guesses")
    return options


def _methods(typed: str) -> list[str]:
    methods = list(dict.fromkeys(typed.lower().replace(",", " ").split()))
    if unknown := [method for method in methods or [typed] if method not in METHODS]:
        raise ArgumentTypeError(f"invalid choice: {unknown[0]!r} (choose from {', '.join(METHODS)})")
    return methods


def _load(file: Path) -> Tree:
    try:
        return Tree.load(file)
    except OSError as error:
        raise BadInputError(f"cannot read the tree in {file}: {error.strerror}") from None


def _play(setup: Setup, method: str | Tree, options: Namespace, listen: Callable[[Progress], None]) -> Result:
    how = {
        "seconds": options.seconds,
        "progress": listen,
        "first": setup.first,
        "consistent": setup.consistent,
    }
    if options.sample is not None:
        return sample(setup.board, method, options.sample, seed=options.seed or 0, **how)
    if not isinstance(method, Tree):
        return build_strategy(setup.board, method, max_tries=options.max_tries, **how)
    played = replay(setup.board, method)
    if options.max_tries is not None and played.worst > options.max_tries:
        raise NoStrategyError(
            f"this tree needs {played.worst} tries for some secrets, more than {options.max_tries}"
        )
    return played


def _cannot_write(file: Path, cause: str | None) -> BadInputError:
    return BadInputError(f"cannot write the tree to {file}: {cause}")


def _check_writable(file: Path) -> None:
    """Before the work, so that a slip in the name does not waste a long search."""
    try:
        if not file.exists():
            file.touch()
            file.unlink()
        elif file.is_dir() or not os.access(file, os.W_OK):
            raise _cannot_write(file, "it is a folder, or read-only")
    except OSError as error:
        raise _cannot_write(file, error.strerror) from None


@contextmanager
def _progress_bar() -> Iterator[tuple[Callable[[Progress], None], Callable[[], None]]]:
    """Functions that update a bar on standard error and remove it. They do nothing in a pipe."""
    if not sys.stderr.isatty():
        yield lambda progress: None, lambda: None
        return
    from rich import console, progress

    columns = progress.TextColumn("{task.description}"), progress.BarColumn(20), progress.TimeElapsedColumn()
    with progress.Progress(*columns, console=console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Starting (a first run compiles)", total=None)

        def show(now: Progress) -> None:
            so_far = f", to beat {now.best.total:,}" if now.best else ""
            bar.update(task, description=now.stage + so_far, total=1, completed=min(now.done, 0.99))

        yield show, bar.stop

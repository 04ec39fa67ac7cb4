"""`pegwise strategy`: a method played against every secret."""

import json
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pegwise.cli.errors import BadInputError
from pegwise.cli.pegs import Pegs
from pegwise.cli.solver_options import Setup, SolverOptions
from pegwise.cli.terminal import bold, can_show, paint
from pegwise.solver import NoStrategyError, Progress, Strategy, build_strategy
from pegwise.solver.tree import TREE_FORMATS

_INTERRUPTED = 130
_CHART_WIDTH = 40


def command(arguments: list[str]) -> int:
    """Play a method against every secret, and count the tries.

    Ctrl-C ends a search early, with the best strategy that it has found.
    """
    parser = SolverOptions("strategy", command.__doc__)
    parser.add_argument("--max-tries", type=int, metavar="N", help="no secret may take more tries")
    parser.add_argument("--tree", type=Path, metavar="FILE", help="save the strategy")
    parser.add_argument("--tree-format", type=str.lower, choices=TREE_FORMATS, help="(default: json)")
    options = parser.parse_args(arguments)
    setup, tree = Setup.of(options), options.tree
    if tree is not None:
        _check_writable(tree)
    elif options.tree_format:
        parser.error("--tree-format needs --tree FILE, which says where to write")
    best: Strategy | None = None
    status = 0
    with _progress_bar() as (show, hide):

        def listen(progress: Progress) -> None:
            nonlocal best
            best = progress.best
            show(progress)

        def interrupt(*_: object) -> None:
            if best is not None:
                raise KeyboardInterrupt
            # There is nothing to keep, and Numba's compiler would swallow an exception or finish first.
            hide()
            print("pegwise: stopped", file=sys.stderr, flush=True)
            os._exit(_INTERRUPTED)

        signal.signal(signal.SIGINT, interrupt)
        try:
            best = build_strategy(
                setup.board,
                options.method,
                max_tries=options.max_tries,
                seconds=options.seconds,
                progress=listen,
                first=setup.first,
                consistent=setup.consistent,
            )
        except KeyboardInterrupt:
            status = _INTERRUPTED
        except NoStrategyError as error:
            hide()
            print("pegwise:", error, file=sys.stderr)
            return 1
        finally:
            # A second Ctrl-C must not cut the file short.
            signal.signal(signal.SIGINT, signal.SIG_IGN)
    assert best is not None
    try:
        if tree is not None:
            best.tree.save(tree, options.tree_format or "json")
    except OSError as error:
        raise _cannot_write(tree, error.strerror) from None
    finally:
        totals = best.to_dict() | {"histogram": best.tries}
        print(json.dumps(totals) if options.json else _report(best, setup, options.max_tries))
    return status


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


def _report(strategy: Strategy, setup: Setup, max_tries: int | None) -> str:
    lines = [
        f"{bold(f'{strategy.total:,}')} tries for {strategy.secrets:,} secrets: "
        f"{strategy.average:.3f} on average, {strategy.worst} at worst.",
    ]
    if strategy.proven is not None:
        optimal = "optimal" + (f" within {max_tries} tries" if max_tries else "")
        optimal += " for this opening" if setup.first else ""
        optimal += " among consistent guesses" if setup.consistent else ""
        lines.append(
            f"Proven {optimal}." if strategy.proven else f"The best found, but not proven {optimal}."
        )
    lines += [f"First guess  {Pegs.like('', setup).draw(strategy.first)}", ""]
    block, tallest = "█" if can_show("█") else "#", max(strategy.tries.values())
    for tries, secrets in strategy.tries.items():
        bar = block * -(-secrets * _CHART_WIDTH // tallest)
        lines.append(
            f"{tries:>2} {'try  ' if tries == 1 else 'tries'} {secrets:>6,} {paint(bar, '36')}".rstrip()
        )
    return "\n".join(lines)

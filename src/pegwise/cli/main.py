"""Finds the subcommand, and turns bad input into one line and exit status 2."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from pegwise.cli.errors import BadInputError
from pegwise.rules import RuleError

# Each is a module of this package with a `command` function. Only the one asked for is imported,
# so that `solve` never pays for Django.
COMMANDS: tuple[str, ...] = ("serve", "voucher", "moderator", "reset-password", "backup", "restore")

# Typer imports pydantic, which takes longer than the whole of a `solve`. So for these, `command` takes
# the list of arguments and returns the exit status.
SOLVER_COMMANDS = ("solve", "strategy")


def main() -> None:
    arguments = sys.argv[1:] or ["--help"]
    try:
        status = (_run_solver if arguments[0] in SOLVER_COMMANDS else _run_typer)(arguments)
    except (RuleError, BadInputError) as error:
        print("pegwise:", *str(error).split(), file=sys.stderr)
        status = 2
    sys.exit(status)


def _command(name: str) -> Any:
    return import_module(f"pegwise.cli.{name.replace('-', '_')}").command


@contextmanager
def _nothing_to_collect() -> Iterator[None]:
    """For imports: what they make lasts, so the collector would search it in vain, now and at the exit."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _run_solver(arguments: list[str]) -> Any:
    # The solver does no linear algebra, and NumPy starts faster without a pool of threads for it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        with _nothing_to_collect():
            command = _command(arguments[0])
        status = command(arguments[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130
    except BrokenPipeError:
        # The reader has left, as `head` does. This keeps Python from failing again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _run_typer(arguments: list[str]) -> Any:
    import typer

    application = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    application.callback(help="Pegwise: a code-breaking game and its solver.")(lambda: None)
    for name in arguments[:1] if arguments[0] in COMMANDS else COMMANDS:
        application.command(name)(_command(name))
    if arguments[0] not in COMMANDS:
        for name in SOLVER_COMMANDS:
            application.command(name, help=_command(name).__doc__)(lambda: None)
    try:
        return application(arguments, prog_name="pegwise", standalone_mode=False)
    except typer.TyperException as error:
        raise BadInputError(error.format_message()) from None
    except typer.Abort:
        return 130

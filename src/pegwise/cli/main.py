"""Finds the subcommand, and turns bad input into one line and exit status 2."""

import sys
from collections.abc import Iterable
from importlib import import_module

import typer

from pegwise.cli.errors import BadInputError
from pegwise.rules import RuleError

# Each is a module of this package with a `command` function. Only the one asked for is imported,
# so that `solve` never pays for Django.
COMMANDS: tuple[str, ...] = ("serve",)


def _application(names: Iterable[str]) -> typer.Typer:
    application = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    application.callback(help="Pegwise: a code-breaking game and its solver.")(lambda: None)
    for name in names:
        application.command(name)(import_module(f"pegwise.cli.{name.replace('-', '_')}").command)
    return application


def main() -> None:
    arguments = sys.argv[1:] or ["--help"]
    names = arguments[:1] if arguments[0] in COMMANDS else COMMANDS
    try:
        status = _application(names)(arguments, prog_name="pegwise", standalone_mode=False)
    except (RuleError, BadInputError) as error:
        status = _refuse(str(error))
    except typer.TyperException as error:
        status = _refuse(error.format_message())
    except typer.Abort:
        status = 130
    sys.exit(status)


def _refuse(cause: str) -> int:
    print("pegwise:", *cause.split(), file=sys.stderr)
    return 2

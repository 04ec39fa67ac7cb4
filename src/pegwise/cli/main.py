"""Finds the subcommand, and turns bad input into one line and exit status 2."""

import gc
import os
import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Any

from pegwise.cli.errors import BadInputError
from pegwise.rules import RuleError

# Each is a module of this package, whose `command` takes the arguments and may return an exit status. Only
# the one asked for is imported, so that `solve` never pays for Django.
COMMANDS = (
    "serve",
    "site",
    "voucher",
    "moderator",
    "reset-password",
    "backup",
    "restore",
    "solve",
    "strategy",
)


def main() -> None:
    name, *arguments = sys.argv[1:] or ["--help"]
    # The solver does no linear algebra, and NumPy starts faster without a pool of threads for it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A pipe on Windows has a narrow encoding, and people's colour names and seeds may be in any script.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = _print_help() if name in ("--help", "-h") else _command(name)(arguments)
        sys.stdout.flush()
    except (RuleError, BadInputError) as error:
        print("pegwise:", *str(error).split(), file=sys.stderr)
        status = 2
    except KeyboardInterrupt:
        print(file=sys.stderr)
        status = 130
    except BrokenPipeError:
        # The reader has left, as `head` does. This keeps Python from failing again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0
    sys.exit(status)


def _command(name: str) -> Any:
    if name not in COMMANDS:
        raise BadInputError(f"there is no command {name!r}: choose from {', '.join(COMMANDS)}")
    # What an import makes lasts, so the garbage collector would search it in vain, now and at the exit.
    gc.disable()
    command = import_module(f"pegwise.cli.{name.replace('-', '_')}").command
    gc.freeze()
    gc.enable()
    return command


def _print_help() -> int:
    print("usage: pegwise COMMAND [--help]\n\nPegwise: a code-breaking game and its solver.\n")
    for name in COMMANDS:
        print(f"  {name:<16}{_command(name).__doc__.splitlines()[0]}")
    return 0

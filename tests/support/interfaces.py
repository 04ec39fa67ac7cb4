"""What programs rely on, as data: the API's description, and the signatures of the public Python names."""

import inspect
import json
import subprocess
import sys

from pegwise import rules, solver


def interfaces():
    described = subprocess.run(
        [sys.executable, "-m", "pegwise.server.openapi"], capture_output=True, check=True
    )
    return {"openapi": json.loads(described.stdout), "python": dict(_public_names())}


def _public_names():
    for module in (rules, solver):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            yield path, _parameters(value)
            if inspect.isclass(value):
                for member in dir(value):
                    if not member.startswith("_") and _is_our_own(value, member):
                        yield f"{path}.{member}", _parameters(getattr(value, member))


def _is_our_own(kind, member):
    return any(member in vars(base) for base in kind.__mro__ if base.__module__.startswith("pegwise"))


def _parameters(value):
    """As [name, kind, whether it is optional]. What is not a function or a class of ours has none."""
    if not (callable(value) and getattr(value, "__module__", "").startswith("pegwise")):
        return []
    try:
        parameters = inspect.signature(value).parameters.values()
    except ValueError:
        # An exception that takes what the built-in ones take.
        return []
    return [[each.name, each.kind.name, each.default is not each.empty] for each in parameters]

"""Compiles a function when Numba is installed, and leaves it as it is otherwise."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

try:
    import numba
except ImportError:
    COMPILED = False
else:
    COMPILED = True

# Without Numba's runtime, no array is reference-counted: threads would fight over the counts.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_SOURCES = b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))


def kernel(function: Function) -> Function:
    """For a function that Python calls. Its machine code is kept on disk, unless no folder is writable."""
    if not COMPILED:
        return function
    # Numba only notices a change to the kernel's own file, so the name of its cache covers the others.
    function.__qualname__ += f"_{zlib.crc32(_SOURCES):x}"
    dispatcher = numba.njit(**_OPTIONS)(function)
    with suppress(RuntimeError):
        dispatcher.enable_caching()
    return cast(Function, dispatcher)


def inner(function: Function) -> Function:
    """For a function that only kernels call."""
    if not COMPILED:
        return function
    options: dict[str, Any] = _OPTIONS | {"no_cpython_wrapper": True, "forceinline": True}
    return cast(Function, numba.njit(**options)(function))

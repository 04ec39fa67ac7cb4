"""`pegwise serve` with one more route, which does nothing, behind the same middleware as a guess."""

import sys
from importlib import import_module
from pathlib import Path

from pegwise.cli.main import main
from pegwise.server.startup import load_django


def add_empty_route():
    from pegwise.server.games.api import router

    @router.get("/empty", auth=None)
    def empty(request):
        return {}


if "--data" in sys.argv:
    load_django(Path(sys.argv[sys.argv.index("--data") + 1]))
    add_empty_route()
    # The first sweep that finds a game would load NumPy, which is no growth of memory.
    import_module("pegwise.solver.position")

if __name__ == "__main__":
    main()

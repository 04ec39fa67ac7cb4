from pegwise.server.sweep import REGULAR_JOBS


def sweep():
    """Runs each of the server's regular jobs until it has nothing left to do."""
    for job in REGULAR_JOBS:
        while job() is True:
            pass

"""The process that summarises games in the background. It has the lowest priority, and knows no database.

Each line in is a list of games, and each line out is the summaries of those that it had time for.
"""

import json
import os
import signal
import sys
import time

from pegwise.rules import Board

_SECONDS_A_LINE = 1.0


def main() -> None:
    # Ctrl-C is for its server, whose end closes the pipe.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(19)
    from pegwise.solver import summarise

    for line in sys.stdin:
        summaries: list[dict[str, object] | None] = []
        until = time.monotonic() + _SECONDS_A_LINE
        for board, secret, guesses in json.loads(line):
            try:
                summaries.append(summarise(Board(*board), secret, guesses.split())._asdict())
            except ValueError:
                summaries.append(None)
            if time.monotonic() > until:
                break
        try:
            os.write(sys.stdout.fileno(), f"{json.dumps(summaries)}\n".encode())
        except OSError:
            return


if __name__ == "__main__":
    main()

"""What a server and its workers use, read from /proc."""

import os
from pathlib import Path


def processor_seconds(server):
    # After the program's name, the 12th and 13th fields are its time and the kernel's.
    fields = [text.rpartition(")")[2].split() for text in _of_each_process(server, "stat")]
    return sum(int(one[11]) + int(one[12]) for one in fields) / os.sysconf("SC_CLK_TCK")


def megabytes(server):
    """The pages that the processes share are counted once."""
    sizes = [text.split("Pss:")[1].split()[0] for text in _of_each_process(server, "smaps_rollup")]
    return sum(map(int, sizes)) / 1024


def _of_each_process(server, file):
    pid = server.process.pid
    workers = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [Path(f"/proc/{one}/{file}").read_text() for one in (pid, *workers)]

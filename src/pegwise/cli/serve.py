"""`pegwise serve`"""

import os
import sys

import segno

from pegwise.cli.data import HostOptions, opened
from pegwise.cli.errors import BadInputError
from pegwise.cli.terminal import can_show, paint
from pegwise.server.infra.addresses import LOOPBACK_OF, claim, is_loopback, local_url
from pegwise.server.infra.config import StartError, web_address

# By which of a character's two halves are lit, the upper counting 1 and the lower 2.
_HALVES = " ▀▄█"
_WHITE_ON_BLACK = "97;40"


def command(arguments: list[str]) -> None:
    """Create or migrate the data, and serve the game."""
    parser = HostOptions("serve", command.__doc__)
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets the local network in")
    parser.add_argument("--port", type=int, default=8000, help="0 picks a free one (default: 8000)")
    parser.add_argument("--workers", type=int, default=1, help="processes, one per core at most (default: 1)")
    options = parser.parse_args(arguments)
    for name, least, most in (("port", 0, 65535), ("workers", 1, 64)):
        if not least <= vars(options)[name] <= most:
            parser.error(f"--{name} is from {least} to {most}, not {vars(options)[name]}")
    try:
        host, port = claim(options.host, options.port)
    except StartError as error:
        raise BadInputError(str(error)) from None
    os.environ["PEGWISE_LISTENING_URL"] = "" if is_loopback(host) else web_address(host, port)
    if (
        not is_loopback(host)
        and sys.stdout.isatty()
        and not os.environ.get("PEGWISE_REQUEST_LOG", "").strip()
    ):
        # Its lines would push the QR code off the screen.
        os.environ["PEGWISE_REQUEST_LOG"] = "off"
    with opened(options.data) as new:
        from pegwise.server.runner import run

        run(host, port, options.workers, lambda: _announce(host, port, new))


def _announce(host: str, port: int, new: bool) -> None:
    from django.conf import settings

    config = settings.CONFIG
    lines = [f"Pegwise is ready at {web_address(LOOPBACK_OF.get(host, host), port)}"]
    if config.public_url:
        lines.append(f"Players open {config.public_url}")
    elif local := local_url(config):
        lines += [f"Players on this network open {local}", *_qr_code(local)]
    elif not is_loopback(host):
        lines.append(
            "This machine's address on the network is unknown: set PEGWISE_LOCAL_URL to share links."
        )
    place = "PostgreSQL" if config.database_url else config.data
    lines.append(f"Its data is {'new, ' if new else ''}in {place}. Ctrl-C stops it.")
    print("\n".join(lines) + "\n", end="", flush=True)


def _qr_code(address: str) -> list[str]:
    """Its light squares are the ones drawn, in set colours, so that it scans on a terminal of any theme."""
    if not can_show(_HALVES):
        return []
    rows = [list(row) for row in segno.make_qr(address).matrix_iter(border=4)]
    rows.append([0] * len(rows))
    return [
        paint(
            "".join(_HALVES[(not up) + 2 * (not down)] for up, down in zip(*pair, strict=True)),
            _WHITE_ON_BLACK,
        )
        for pair in zip(rows[::2], rows[1::2], strict=True)
    ]

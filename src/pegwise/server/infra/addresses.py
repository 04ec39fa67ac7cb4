"""Where the server listens, and where players find it."""

import socket
import sys
from ipaddress import ip_address
from urllib.parse import urlsplit

from pegwise.server.infra.config import Config, StartError, web_address

# Listening on every interface, and how this machine then reaches itself.
LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def claim(host: str, port: int) -> tuple[str, int]:
    """The IP address and port to listen on, if they are free. Port 0 picks one.

    granian shares its port with any other granian, so a second server would take half the requests unnoticed.
    """
    try:
        # IPv4 first, which is where most clients look for "localhost".
        family, kind, _, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        with socket.socket(family, kind) as probe:
            if sys.platform != "win32":
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind(address)
            bound = probe.getsockname()
            return bound[0], bound[1]
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise StartError(f"cannot listen on {host} port {port}: {cause}") from None


def is_loopback(host: str) -> bool:
    """Whether this name or IP address leads each machine to itself."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return f".{host}".endswith(".localhost")


def local_url(config: Config) -> str | None:
    """Where other machines probably reach this server. It is found each time: laptops change network."""
    if config.local_url or not config.listening_url:
        return config.local_url
    listening = urlsplit(config.listening_url)
    host = local_network_address() if listening.hostname in LOOPBACK_OF else listening.hostname
    return web_address(host, listening.port) if host else None


def local_network_address() -> str | None:
    """This machine's address on its default route. Connecting a UDP socket sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # An address reserved for documentation.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return None
        return str(probe.getsockname()[0])

"""What the host sets in the environment, checked. This module needs no Django."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path

Network = IPv4Network | IPv6Network

_USUAL_FACTOR, _MOST_FACTOR = 10, 1000
# Of Chrome and most browsers on Android, unbranded Chromium, Firefox, Safari and Edge.
_PUSH_SERVICES = (
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",
    "https://*.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)


class StartError(Exception):
    """The server cannot start; the message is one line that names the cause."""


@dataclass(frozen=True, slots=True)
class Config:
    data: Path
    database_url: str | None
    pass_required: bool
    pass_shop_url: str | None
    rate_limits: bool
    # Each with the number that multiplies the limits of its addresses.
    crowded_networks: tuple[tuple[Network, int], ...]
    public_url: str | None
    local_url: str | None
    # Set by `serve` when other machines can reach it, such as http://0.0.0.0:8000.
    listening_url: str | None
    trusted_proxies: tuple[Network, ...]
    contact_email: str | None
    request_log: bool
    metrics_token: str | None
    # Origins, where * stands for subdomains. Empty if push is off.
    push_services: tuple[str, ...]

    @property
    def secure(self) -> bool:
        return (self.public_url or "").startswith("https:")


def read_config(environment: Mapping[str, str]) -> Config:
    values = {name: value.strip() for name, value in environment.items() if value.strip()}
    return Config(
        data=Path(values.get("PEGWISE_DATA") or user_data_path("pegwise", appauthor=False)).expanduser(),
        database_url=_matching(
            values, "PEGWISE_DATABASE_URL", r"postgres(ql)?://.*", "a postgres:// address"
        ),
        pass_required=_choice(values, "PEGWISE_PASS", "open", "required") == "required",
        pass_shop_url=_matching(values, "PEGWISE_PASS_SHOP_URL", r"https?://\S+", "an http(s):// address"),
        rate_limits=_choice(values, "PEGWISE_RATE_LIMITS", "on", "off") == "on",
        crowded_networks=tuple(map(_crowded_network, _listed(values, "PEGWISE_CROWDED_NETWORKS"))),
        public_url=_address(values, "PEGWISE_PUBLIC_URL", "https://pegwise.example.org"),
        local_url=_address(values, "PEGWISE_LOCAL_URL", "http://192.168.1.20:8000"),
        listening_url=values.get("PEGWISE_LISTENING_URL"),
        trusted_proxies=tuple(
            _network(entry, "PEGWISE_TRUSTED_PROXIES") for entry in _listed(values, "PEGWISE_TRUSTED_PROXIES")
        ),
        contact_email=_matching(values, "PEGWISE_CONTACT_EMAIL", r"[^@\s]+@[^@\s]+", "an e-mail address"),
        request_log=_choice(values, "PEGWISE_REQUEST_LOG", "on", "off") == "on",
        metrics_token=_matching(
            values, "PEGWISE_METRICS_TOKEN", r"[!-~]{16,200}", "16 to 200 ASCII characters with no space"
        ),
        push_services=_push_services(values) if _choice(values, "PEGWISE_PUSH", "on", "off") == "on" else (),
    )


def _choice(values: Mapping[str, str], name: str, default: str, other: str) -> str:
    value = values.get(name, default).lower()
    if value not in (default, other):
        raise StartError(f"{name} must be {default} or {other}, not {values[name]!r}")
    return value


def _matching(values: Mapping[str, str], name: str, pattern: str, kind: str) -> str | None:
    value = values.get(name)
    if value is not None and not re.fullmatch(pattern, value):
        # The value is not repeated: it may hold a password.
        raise StartError(f"{name} must be {kind}")
    return value


def _address(values: Mapping[str, str], name: str, example: str) -> str | None:
    """The address as a browser writes it in an Origin header."""
    if (text := values.get(name)) is None:
        return None
    refusal = StartError(f"{name} must be like {example}, with no path, not {text!r}")
    try:
        url = urlsplit(text)
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        raise refusal from None
    default_port = {"http": 80, "https": 443}.get(url.scheme)
    extras = url.path.strip("/") or url.query or url.fragment or url.username
    if default_port is None or extras or not re.fullmatch(r"[\w.:-]+", host):
        raise refusal
    return web_address(host, None if port == default_port else port, url.scheme)


def web_address(host: str, port: int | None, scheme: str = "http") -> str:
    name = f"[{host}]" if ":" in host else host
    return f"{scheme}://{name}" if port is None else f"{scheme}://{name}:{port}"


def _listed(values: Mapping[str, str], name: str) -> list[str]:
    return values.get(name, "").replace(",", " ").split()


def _push_services(values: Mapping[str, str]) -> tuple[str, ...]:
    name, origins = "PEGWISE_PUSH_SERVICES", []
    for entry in _listed(values, name):
        origin = (entry if "://" in entry else f"https://{entry}").lower().rstrip("/")
        if not re.fullmatch(r"https?://(\*\.)?[a-z0-9.-]+(:[0-9]{1,5})?", origin):
            raise StartError(f"{name} must list hosts like *.push.apple.com, with no path, not {entry!r}")
        origins.append(origin)
    return tuple(origins) or _PUSH_SERVICES


def _network(text: str, name: str) -> Network:
    try:
        return ip_network(text, strict=False)
    except ValueError as error:
        raise StartError(f"{name} must list IP addresses or networks: {error}") from None


def _crowded_network(entry: str) -> tuple[Network, int]:
    name = "PEGWISE_CROWDED_NETWORKS"
    network, factor = entry.split("=", 1) if "=" in entry else (entry, str(_USUAL_FACTOR))
    if not (re.fullmatch(r"[0-9]{1,4}", factor) and 1 <= int(factor) <= _MOST_FACTOR):
        raise StartError(f"{name} takes a factor from 1 to {_MOST_FACTOR} after =, not {factor!r}")
    return _network(network, name), int(factor)

"""Who can open a link to this site."""

from ipaddress import ip_address
from urllib.parse import urlsplit

_LOCAL_DOMAINS = (".local", ".localhost", ".internal", ".lan", ".test", ".home.arpa")


def is_local(site: str) -> bool:
    """Whether only this computer or its own network can reach the address."""
    host = (urlsplit(site).hostname or "").removesuffix(".")
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_LOCAL_DOMAINS)

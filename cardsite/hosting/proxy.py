"""Takes the client's address and scheme from the trusted proxy's headers, and from nobody else's.

Granian has a wrapper for this, but with `*` it believes the first address in X-Forwarded-For, which
the client wrote. Only the last is the proxy's own word.
"""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment


def behind(proxy: str, site: WSGIApplication) -> WSGIApplication:
    """`proxy` is an IP address, `*` for any, or empty for none."""
    if not proxy:
        return site
    trusted = _address(proxy)

    def forwarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if proxy == "*" or _address(environ["REMOTE_ADDR"]) == trusted:
            if client := _address(_last(environ.get("HTTP_X_FORWARDED_FOR", ""))):
                environ["REMOTE_ADDR"] = str(client)
            if _last(environ.get("HTTP_X_FORWARDED_PROTO", "")).lower() == "https":
                environ["wsgi.url_scheme"] = "https"
        return site(environ, start_response)

    return forwarded


def _last(header: str) -> str:
    return header.rpartition(",")[2].strip()


def _address(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add a port, and a server on `::` sees 192.0.2.1 as ::ffff:192.0.2.1."""
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address

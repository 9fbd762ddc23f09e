"""Tells whether a request comes from the person at this very computer, and not from a proxy or another site's page."""

from ipaddress import ip_address

from tornado.web import RequestHandler

_RELAYED = ("forwarded", "via", "x-forwarded-", "x-real-ip", "x-original-", "cf-connecting-ip", "true-client-ip")
"""The beginnings of the names of headers that proxies add."""


def is_direct(handler: RequestHandler) -> bool:
    """Say whether both ends of a request go by a loopback address.

    A name that only resolves to one may be anybody's.
    """
    names = handler.request.remote_ip or "", handler.request.host_name.strip("[]")
    return all(name == "localhost" or _is_loopback(name) for name in names)


def is_foreign(handler: RequestHandler) -> bool:
    """Say whether another site's page made a request.

    Another port of this computer is another site, though it shares cookies.
    """
    headers = handler.request.headers
    if "Sec-Fetch-Site" in headers:
        return headers["Sec-Fetch-Site"] not in ("none", "same-origin")
    our_origin = f"{handler.request.protocol}://{handler.request.host}/"
    return any(not f"{headers[name]}/".startswith(our_origin) for name in ("Origin", "Referer") if name in headers)


def at_the_computer(handler: RequestHandler) -> bool:
    """Say whether a request was made at this computer, with no proxy and no other site involved.

    A proxy that has not been declared shows by its headers, or by speaking HTTP/1.0, as nginx does by default.
    """
    request = handler.request
    relayed = request.version != "HTTP/1.1" or any(name.lower().startswith(_RELAYED) for name in request.headers)
    return is_direct(handler) and not (relayed or "proxy" in handler.settings or is_foreign(handler))


def _is_loopback(name: str) -> bool:
    try:
        return ip_address(name).is_loopback
    except ValueError:
        return False

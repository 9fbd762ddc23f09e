"""Works out a request's real address and scheme when the server stands behind a reverse proxy."""

from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from urllib.parse import urlsplit

from tornado.httputil import HTTPServerRequest

Network = IPv4Network | IPv6Network
THIS_COMPUTER = (ip_network("127.0.0.1"), ip_network("::1"))


@dataclass(frozen=True)
class Proxy:
    """A reverse proxy that the server has been told to trust."""

    url: str
    """The address that people use."""
    networks: tuple[Network, ...] = THIS_COMPUTER
    """The networks that the proxy connects from."""

    def correct(self, request: HTTPServerRequest) -> None:
        """Give a request the scheme and the client's address that it had before the proxy.

        Only the last address in X-Forwarded-For comes from the proxy itself. The client may have made up any other.
        """
        public = urlsplit(self.url)
        peer = _address(request.remote_ip or "")
        if request.host.lower() == public.netloc.lower():
            request.protocol = public.scheme
        if peer and any(peer in network for network in self.networks):
            client = _address(request.headers.get("X-Forwarded-For", "").rpartition(",")[2])
            request.remote_ip = str(client or peer)


def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address

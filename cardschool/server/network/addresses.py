"""Where the server listens, and how people are told to reach it."""

import errno
import ipaddress
import socket

import psutil
from tornado.netutil import bind_sockets

_NOT_THE_CLASSROOM = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "tailscale")
"""The beginnings of the names of virtual networks."""


def listen(host: str, port: int) -> list[socket.socket]:
    """Raises OSError, with a one-line cause."""
    try:
        return bind_sockets(port, host, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise OSError(f"port {port} is in use; choose another with --port") from None
        raise OSError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
    except UnicodeError:
        raise OSError(f"cannot listen on {host}: not a host name") from None


def own_url(listening: socket.socket) -> str:
    """For this computer."""
    host, port = listening.getsockname()[:2]
    address = ipaddress.ip_address(host)
    if address.is_unspecified:
        host = "::1" if address.version == 6 else "127.0.0.1"
    return f"http://[{host}]:{port}/" if address.version == 6 else f"http://{host}:{port}/"


def shared_urls(listening: socket.socket) -> list[str]:
    """For other computers, the likeliest first."""
    host, port = listening.getsockname()[:2]
    if not ipaddress.ip_address(host).is_unspecified:
        return [own_url(listening)]
    return [f"http://{address}:{port}/" for address in on_networks(virtual=True)] or [own_url(listening)]


def on_networks(virtual: bool = False) -> list[str]:
    """This computer's addresses, the likeliest to be the classroom's first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = sorted(
        (name.lower().startswith(_NOT_THE_CLASSROOM), address.is_link_local, not address.is_private, str(address))
        for name, own in psutil.net_if_addrs().items()
        for each in own
        if name in up
        and each.family == socket.AF_INET
        and not (address := ipaddress.ip_address(each.address)).is_loopback
    )
    return [address for is_virtual, *_, address in found if virtual or not is_virtual]

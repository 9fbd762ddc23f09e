"""Opens the server's sockets, and finds the addresses that people can reach it at."""

import errno
import ipaddress
import socket

import psutil
from tornado.netutil import bind_sockets

_NOT_THE_CLASSROOM = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "tailscale")
"""The beginnings of the names of virtual networks."""


def listen(host: str, port: int) -> list[socket.socket]:
    """Open listening sockets, or raise an OSError whose message is one line for the user."""
    try:
        return bind_sockets(port, host, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise OSError(f"port {port} is in use; choose another with --port") from None
        raise OSError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
    except UnicodeError:
        raise OSError(f"cannot listen on {host}: not a host name") from None


def own_url(listening: socket.socket) -> str:
    """Return the server's address for use on this computer."""
    host, port = listening.getsockname()[:2]
    address = ipaddress.ip_address(host)
    if address.is_unspecified:
        host = "::1" if address.version == 6 else "127.0.0.1"
    return f"http://[{host}]:{port}/" if address.version == 6 else f"http://{host}:{port}/"


def shared_urls(listening: socket.socket) -> list[str]:
    """Return the server's addresses for other computers, the likeliest first."""
    host, port = listening.getsockname()[:2]
    if not ipaddress.ip_address(host).is_unspecified:
        return [own_url(listening)]
    return [f"http://{address}:{port}/" for address in on_networks(virtual=True)] or [own_url(listening)]


def on_networks(virtual: bool = False) -> list[str]:
    """Return this computer's IPv4 addresses, the likeliest to be the classroom's first.

    Addresses on virtual networks, such as Docker's or a VPN's, are included only with `virtual`.
    """
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = []
    for name, entries in psutil.net_if_addrs().items():
        is_virtual = name.lower().startswith(_NOT_THE_CLASSROOM)
        for entry in entries:
            if name in up and entry.family == socket.AF_INET:
                address = ipaddress.ip_address(entry.address)
                if not address.is_loopback:
                    found.append((is_virtual, address.is_link_local, not address.is_private, str(address)))
    return [address for is_virtual, *_, address in sorted(found) if virtual or not is_virtual]

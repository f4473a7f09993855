"""Where the server listens, and by which addresses it can be reached. Nothing here sends or looks up."""

import os
import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

Address = IPv4Address | IPv6Address

LOOPBACK = IPv4Address("127.0.0.1")
# Adapters that lead to containers, virtual machines and tunnels, where no tablet is.
_VIRTUAL = re.compile(r"docker|br-|bridge|veth|vir|vbox|vmnet|vmware|tun|tap|wg|tailscale|^zt", re.IGNORECASE)


class BadAddress(ValueError):
    def __init__(self, host: object, cause: str) -> None:
        choices = "".join(f", or {address}" for address in own_addresses() if address.version == 4)
        super().__init__(
            f"Cannot serve at {str(host)!r}: {cause}.\n"
            f"For --host, give 0.0.0.0 (every network that this computer is on){choices}."
        )


def parse(host: str) -> Address:
    try:
        address = LOOPBACK if host.lower() == "localhost" else ip_address(host.strip("[]"))
    except ValueError:
        raise BadAddress(host, "that is not an IP address") from None
    if address.is_multicast or "%" in host or host == "255.255.255.255":
        raise BadAddress(host, "no browser can open that kind of address")
    return address


def listen(port: int, address: Address = LOOPBACK) -> socket.socket:
    """If the port is taken, a free one is used."""
    if not 0 <= port <= 65535:
        raise ValueError("The port must be a number from 0 to 65535.")
    try:
        try:
            return _listener(address, port)
        except OSError:
            return _listener(address, 0)
    except OSError as error:
        raise BadAddress(address, error.strerror or str(error)) from None


def _listener(address: Address, port: int) -> socket.socket:
    family = socket.AF_INET if address.version == 4 else socket.AF_INET6
    # asyncio turns off Nagle's delay, 40 ms a reply, only on sockets that are declared to be TCP.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # On Windows this option would let two servers share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if address.version == 6:  # So that :: takes in IPv4 as well.
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind((str(address), port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def reachable_at(bound: Address) -> list[Address]:
    """What leads to a listener. The first is best for a tablet, and the last for this computer."""
    if not bound.is_unspecified:
        return [bound]
    return [*(address for address in own_addresses() if address.version <= bound.version), LOOPBACK]


def own_addresses() -> list[Address]:
    """This computer's addresses on its networks, the likeliest to be the home network's first."""
    import ifaddr  # Slow to load, and only --host needs it.

    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    ranks = {}
    for adapter in adapters:
        for each in adapter.ips:
            address = ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            if not (address.is_loopback or address.is_link_local):
                is_virtual = bool(_VIRTUAL.search(adapter.nice_name))
                is_usual = str(address).startswith("192.168.")
                ranks[address] = is_virtual, address.version, not address.is_private, not is_usual
    return sorted(ranks, key=ranks.__getitem__)


def host_of(address: Address) -> str:
    """As it stands in a link, and in a Host header."""
    return f"[{address}]" if address.version == 6 else str(address)

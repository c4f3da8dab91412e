"""This machine's network adapters, and how likely a phone is to reach each.

They are only read from the system: nothing is sent to learn anything.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from ipaddress import ip_address, ip_network
from typing import Literal, get_args

import ifaddr

Kind = Literal["hotspot", "wifi", "wired", "other", "vpn", "virtual", "unplugged"]
"""From the likeliest to the least."""

# The first that matches tells: a VPN or a virtual machine often calls its adapter "Ethernet".
_BY_NAME: dict[Kind, str] = {
    "hotspot": r"wi-?fi direct|hosted network|réseau hébergé|apple mobile|remote ndis|^ap\d",
    "vpn": r"vpn|wireguard|wintun|tailscale|zerotier|hamachi|nordlynx|mullvad|proton|anyconnect"
    r"|fortinet|pangp|juniper|cloudflare|\btap-|tunnel|^(?:u?tun|tap|wg|ppp|ipsec|zt|ham)",
    "virtual": r"virtual|vmware|hyper-v|vethernet|docker|\bwsl\b|parallels|loopback|bluetooth"
    r"|^(?:vboxnet|vmnet|vnic|virbr|veth|br-|bridge\d|lx[cd]br|incusbr|podman|cni)",
    "wifi": r"wi-?fi|wireless|wlan|802\.11|sans fil|^wl",
    "wired": r"ethernet|\bgbe\b|^(?:eth|en[opsx])",
}
# What iPhones, Android, Windows, NetworkManager, then VirtualBox give out unless told otherwise.
_HOTSPOTS = [
    ip_network(each)
    for each in ("172.20.10.0/28", "192.168.42.0/23", "192.168.137.1/32", "10.42.0.1/32")
]
_VIRTUALBOX = "192.168.56.1"


@dataclass(frozen=True, slots=True)
class Adapter:
    address: str
    name: str
    description: str = ""
    """Only Windows has one: the make of what the user calls "Ethernet 2"."""

    @property
    def kind(self) -> Kind:
        address, words = ip_address(self.address), f"{self.name}\n{self.description}"
        if address.is_link_local:
            return "unplugged"
        named = (kind for kind, name in _BY_NAME.items() if re.search(name, words, re.I | re.M))
        kind: Kind = next(named, "other")
        if kind in ("vpn", "virtual"):
            return kind
        if self.address == _VIRTUALBOX:
            return "virtual"
        return "hotspot" if any(address in each for each in _HOTSPOTS) else kind

    @property
    def is_out_of_reach(self) -> bool:
        """As far as its kind tells."""
        return self.kind in ("vpn", "virtual", "unplugged")


def machine_adapters() -> list[Adapter]:
    """One for each IPv4 address but loopback's."""
    try:
        found = ifaddr.get_adapters()
    except OSError:
        return []
    return [
        Adapter(ip.ip, ip.nice_name, each.nice_name if each.nice_name != ip.nice_name else "")
        for each in found
        for ip in each.ips
        if isinstance(ip.ip, str) and not ip_address(ip.ip).is_loopback
    ]


def ranked(adapters: Iterable[Adapter], visited: Sequence[str] = ()) -> list[Adapter]:
    """Those on which a phone has come, in the order of `visited`, then the rest by their kind."""

    def rank(each: Adapter) -> tuple[int, int, bool, str]:
        visit = visited.index(each.address) if each.address in visited else len(visited)
        public = not ip_address(each.address).is_private
        return visit, get_args(Kind).index(each.kind), public, each.address

    return sorted(adapters, key=rank)

"""Which of the machine's addresses is offered first."""

import socket

import ifaddr
import pytest

from noc_combat.web.serving.adapters import Adapter, machine_adapters, ranked


@pytest.mark.parametrize(
    ("kind", "address", "name", "description"),
    [
        ("hotspot", "172.20.10.2", "Wi-Fi", "Intel(R) Wi-Fi 6 AX201 160MHz"),
        ("hotspot", "172.20.10.2", "en0", ""),
        ("hotspot", "192.168.137.1", "Connexion* 2", "Microsoft Wi-Fi Direct Virtual Adapter"),
        ("wifi", "10.0.0.7", "Wi-Fi 2", "Realtek 8822CE Wireless LAN 802.11ac PCI-E NIC"),
        ("wifi", "192.168.1.20", "wlp3s0", ""),
        ("wired", "192.168.1.21", "Ethernet", "Realtek PCIe GbE Family Controller"),
        ("wired", "192.168.1.21", "enp0s31f6", ""),
        ("other", "192.168.1.22", "en0", ""),
        ("vpn", "10.8.0.2", "Ethernet 3", "TAP-Windows Adapter V9"),
        ("vpn", "10.9.0.2", "Ethernet 4", "Cisco AnyConnect Virtual Miniport Adapter"),
        ("vpn", "100.70.1.2", "tailscale0", ""),
        ("vpn", "192.168.43.2", "utun4", ""),
        ("virtual", "192.168.99.1", "Ethernet 2", "VirtualBox Host-Only Ethernet Adapter"),
        ("virtual", "192.168.56.1", "Ethernet 2", ""),
        ("virtual", "172.20.10.1", "vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter"),
        ("virtual", "172.17.0.1", "docker0", ""),
        ("virtual", "192.168.64.1", "bridge100", ""),
        ("unplugged", "169.254.3.4", "Wi-Fi", ""),
    ],
)
def test_an_adapter_is_known_by_its_name_or_its_address(kind, address, name, description):
    assert Adapter(address, name, description).kind == kind


def test_the_likeliest_comes_first_unless_a_phone_has_come_on_another():
    hotspot, cable, vpn, virtual = likeliest = [
        Adapter("172.20.10.2", "Wi-Fi"),
        Adapter("10.1.1.5", "Ethernet"),
        Adapter("10.0.0.2", "ProtonVPN"),
        Adapter("192.168.56.1", "Ethernet 2"),
    ]
    assert ranked(reversed(likeliest)) == likeliest
    visited = ["192.168.1.9", vpn.address, cable.address]
    assert ranked(likeliest, visited) == [vpn, cable, hotspot, virtual]


def test_adapters_are_read_with_their_names_and_no_socket(monkeypatch):
    ips = [ifaddr.IP("192.0.2.1", 24, "Wi-Fi"), ifaddr.IP(("fe80::1", 0, 3), 64, "Wi-Fi")]
    found = [
        ifaddr.Adapter("{A1}", "Intel Wireless", ips),
        ifaddr.Adapter("lo", "lo", [ifaddr.IP("127.0.0.1", 8, "lo")]),
        ifaddr.Adapter("eth0", "eth0", [ifaddr.IP("192.0.2.2", 24, "eth0")]),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.delattr(socket, "socket")
    assert ranked(machine_adapters()) == [
        Adapter("192.0.2.1", "Wi-Fi", "Intel Wireless"),
        Adapter("192.0.2.2", "eth0"),
    ]

from types import SimpleNamespace

import pytest
from ifaddr import IP, Adapter

from sinkdrop.server import startup

BRIDGE, WIFI, CABLE = "192.168.56.1", "10.0.0.7", "172.16.0.9"
ADDRESSES = {"lo": "127.0.0.1", "vm": BRIDGE, "en0": WIFI, "en1": CABLE, "usb": "169.254.1.1"}
ROUTES = {
    "linux": (
        "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT\n"
        "vm\t00000000\t00000000\t0001\t0\t0\t0\t00000080\t0\t0\t0\n"
        "en1\t00000000\t010010AC\t0003\t0\t0\t1000\t00000000\t0\t0\t0\n"
        "en0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0\n"
        "vm\t0038A8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0\n"
    ),
    "darwin": "   route to: default\n    gateway: 10.0.0.1\n  interface: en0\n      flags: <UP>\n",
    "win32": (
        "     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\n"
        "          0.0.0.0          0.0.0.0       172.16.0.1       172.16.0.9    281\n"
        "          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7     35\n"
        "     192.168.56.0    255.255.255.0   Auf Verbindung     192.168.56.1      5\n"
        "          0.0.0.0          0.0.0.0       172.16.0.1       1\n"
    ),
}


@pytest.fixture
def addresses_on(monkeypatch):
    def addresses(system, routes):
        adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in ADDRESSES.items()]
        printed = SimpleNamespace(stdout=routes)
        monkeypatch.setattr(startup.ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(startup, "sys", SimpleNamespace(platform=system))
        monkeypatch.setattr(startup.subprocess, "run", lambda *_, **__: printed)
        return startup.lan_addresses()

    return addresses


@pytest.mark.parametrize("system", ROUTES)
def test_the_default_route_comes_before_a_virtual_machines_bridge(addresses_on, system):
    assert addresses_on(system, ROUTES[system]) == [WIFI, BRIDGE, CABLE]


@pytest.mark.parametrize("system", ["linux", "freebsd14"])
def test_with_no_default_route_the_usual_home_range_comes_first(addresses_on, system):
    assert addresses_on(system, "") == [BRIDGE, WIFI, CABLE]

"""Serving at home: finding the house's network, and opening the browser."""

import os
import socket
import sys
import webbrowser
from ipaddress import IPv4Address

import ifaddr

_HOME_RANGES = ("192.168.", "10.", "172.")
"""From the likeliest to be the Wi-Fi, to the likeliest to be a container's bridge."""


def lan_addresses() -> list[str]:
    """This computer's addresses on nearby networks, the likeliest first."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    addresses = [IPv4Address(ip) for ip in found if isinstance(ip, str)]
    usable = [str(each) for each in addresses if not each.is_loopback and not each.is_link_local]
    return sorted(usable, key=lambda ip: [not ip.startswith(start) for start in _HOME_RANGES])


def own_names() -> frozenset[str]:
    name = socket.gethostname().lower()
    return frozenset({name, f"{name.partition('.')[0]}.local"})


def open_browser(url: str) -> bool:
    # With no display, Python would start a text browser, which cannot run the page.
    desktop = sys.platform in ("win32", "darwin")
    if not desktop and not {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys():
        return False
    try:
        return webbrowser.open(url)
    except webbrowser.Error:
        return False

"""A real table whose adapters are made up. Other loopback addresses stand in for the network."""

import json
import socket

import pytest

from tests.serving import SeededNoc

WIFI = ["127.0.0.2", "Wi-Fi", "Intel(R) Wi-Fi 6 AX201 160MHz"]
VIRTUALBOX = ["127.0.0.3", "Ethernet 2", "VirtualBox Host-Only Ethernet Adapter"]
CABLE = ["127.0.0.4", "Ethernet", "Realtek PCIe GbE Family Controller"]
_PATCH = """
import json, os, pathlib
from noc_combat.web.serving import entrances, network
listed = pathlib.Path(os.environ["ADAPTERS"])
network.machine_adapters = lambda: [network.Adapter(*a) for a in json.loads(listed.read_text())]
network.PATIENCE_SECONDS = float(os.environ["PATIENCE"])
entrances.LOOK_SECONDS = 0.1
"""


class NetworkedNoc(SeededNoc):
    def __init__(self, folder, adapters, *arguments, patience=600):
        try:
            socket.create_server((WIFI[0], 0)).close()
        except OSError:
            pytest.skip("this system has a single loopback address")
        self._listed = folder / "adapters.json"
        self.plug(*adapters)
        env = {"ADAPTERS": str(self._listed), "PATIENCE": str(patience)}
        super().__init__(folder / "served", *arguments, patch=_PATCH, env=env)

    def plug(self, *adapters):
        (draft := self._listed.with_suffix(".new")).write_text(json.dumps(adapters))
        draft.replace(self._listed)

    def at(self, adapter):
        return f"http://{adapter[0]}:{self.port}"

    def listens_on(self, adapter):
        try:
            socket.create_connection((adapter[0], self.port), 10).close()
        except ConnectionError:
            return False
        return True

"""Runs the real `noc` command on loopback, for the tests and the benchmarks."""

import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import httpx

# The server drops an idle connection after 5 s, httpx's own default: a request could cross that.
_IDLE = httpx.Limits(keepalive_expiry=2)
_SEEDED = """
import sys
sys.path.append({root!r})
from noc_combat.cli.main import main
from tests.luck import fix_luck
fix_luck()
{patch}
sys.exit(main())
"""


class Client:
    """Talks to the table that gave this link to the Loi."""

    def __init__(self, link):
        self.link = link
        parts = urlsplit(self.link)
        self.port, self.secret = parts.port, parts.path.rpartition("/")[2]
        self.url = f"http://127.0.0.1:{self.port}"
        self.loi = self.client(self.secret)

    def client(self, key):
        headers = {"Authorization": f"Bearer {key}"}
        # Plain HTTP: loading certificates would only slow the client down.
        return httpx.Client(
            base_url=self.url,
            headers=headers,
            trust_env=False,
            timeout=30,
            verify=False,
            limits=_IDLE,
        )

    def view(self):
        return self.loi.get("/api/v1/fight").raise_for_status().json()

    def send(self, **command):
        """Send a command as the Loi, with the ticket that it needs."""
        view = self.view()
        mine = [each["ticket"] for each in view["decisions"] if each["who"] == command.get("who")]
        body = {"command": command, "ticket": (mine or [view["ticket"]])[0]}
        response = self.loi.post("/api/v1/commands", json=body)
        assert response.is_success, response.text

    def open_fight(self, combatants, **setting):
        encounter = {"combatants": combatants, **setting}
        self.loi.post("/api/v1/fights", json={"encounter": encounter}).raise_for_status()

    @property
    def invitation(self):
        return self.loi.get("/api/v1/invitation").json()["key"]

    def seat(self, hero):
        return self.loi.post("/api/v1/seats", json={"hero": hero}).json()["key"]


class Noc(Client):
    def __init__(self, folder, *arguments, command=(sys.executable, "-m", "noc_combat"), env=None):
        self.folder, self.port, self._env = folder, 0, env or {}
        self._command = [*command, "serve", "--no-browser", "--data", folder, *arguments]
        self.start()

    def start(self):
        """On the same port as before, if it has run already."""
        self.process = subprocess.Popen(
            [*self._command, "--port", str(self.port)],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            env=os.environ | {"PYTHONWARNINGS": "error::DeprecationWarning"} | self._env,
        )
        said = []
        for line in self.process.stdout:
            said.append(line)
            if "Ctrl+C" in line:
                break
        else:
            raise RuntimeError("".join(said))
        super().__init__(next(line.strip() for line in said if line.startswith("http://")))

    def kill(self):
        """As `kill -9` does. Returns what it printed once it was up."""
        self.process.kill()
        self.loi.close()
        return self.process.communicate()[0]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            complaints = self.kill()
            assert not complaints, complaints


class SeededNoc(Noc):
    """With the tests' own luck. `patch` is Python that runs before the command."""

    def __init__(self, folder, *arguments, patch="", env=None):
        script = _SEEDED.format(root=str(Path(__file__).parents[1]), patch=patch)
        super().__init__(folder, *arguments, command=(sys.executable, "-c", script), env=env)

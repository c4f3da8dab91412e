"""How long a screen in Firefox stays offline once the table is back, after a long outage.

Firefox waits longer after each WebSocket that fails, up to a minute.
"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser import webdrivers
from tests.browser.driven_page import DrivenPage
from tests.serving import Noc

OUTAGES = (2, 30, 30, 90)


def main():
    with (
        TemporaryDirectory() as folder,
        Noc(Path(folder)) as noc,
        webdrivers.firefox(1366, 768) as driver,
    ):
        noc.loi.post("/fights/example").raise_for_status()
        page = DrivenPage(driver, f"{noc.link}?fight=1")
        page.watch()
        for seconds in OUTAGES:
            noc.kill()
            page.see("#offline")
            time.sleep(seconds)
            noc.start()
            began = time.perf_counter()
            page.see("body:has(#offline[hidden])")
            delay = time.perf_counter() - began
            print(f"down for {seconds} s: live again after {delay:.2f} s (target 2)", flush=True)


if __name__ == "__main__":
    try:
        main()
    except webdrivers.Missing as missing:
        print(missing)

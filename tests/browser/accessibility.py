"""What axe finds on a page."""

from axe_playwright_python.sync_playwright import Axe


def serious_faults(page):
    found = Axe().run(page).response["violations"]
    serious = (each for each in found if each["impact"] in ("serious", "critical"))
    return [(each["id"], each["nodes"][0]["html"][:150]) for each in serious]

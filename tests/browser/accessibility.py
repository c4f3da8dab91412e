"""What axe finds on a page."""

from axe_playwright_python.sync_playwright import Axe


def serious_faults(page):
    """Stills the page for good: halfway through an animation, text is faint or out of its box."""
    page.emulate_media(reduced_motion="reduce")
    found = Axe().run(page).response["violations"]
    serious = (each for each in found if each["impact"] in ("serious", "critical"))
    return [(each["id"], each["nodes"][0]["html"][:150]) for each in serious]

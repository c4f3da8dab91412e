"""House rules that make things longer still fit a phone."""

from tests.browser.gestures import sheet, start

OVERFLOWING = """(selector) => [...document.querySelectorAll(selector)].filter(
    (each) => each.scrollWidth > each.clientWidth || each.getBoundingClientRect().right > 360
).length"""


def test_twenty_drops_and_six_bands_fit_a_phone(noc, phone):
    cast = sheet("A", "hero", "Fusil (balles)", instinct=3), sheet("B", "enemy")
    start(noc, *cast, options={"fiel_size": 20, "far_shots": True})
    page = phone("A")
    assert page.locator(".pips.fiel i").count() == 20
    assert page.locator(".ranges label").count() == 6
    assert page.evaluate(OVERFLOWING, "html, .gauges, .ranges span") == 0

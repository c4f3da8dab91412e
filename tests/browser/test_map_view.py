"""Panning and zooming, and what stays the same meanwhile."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import moving_on, open_screen, sheet, start
from tests.browser.pointing import drag, pixel, token, touch

CAST = [
    sheet("Irena", "hero", instinct=3, position=[0, 0]),
    sheet("Garde", "enemy", position=[30, 10]),
]


@pytest.fixture
def screen(loi, noc):
    start(noc, *CAST)
    open_screen(loi, noc)
    return loi


def scale(page):
    """Pixels to a metre."""
    return pixel(page, 1, 0)[0] - pixel(page, 0, 0)[0]


def changing_view(page, act):
    before = page.locator(".plan").get_attribute("viewBox")
    act()
    expect(page.locator(".plan")).not_to_have_attribute("viewBox", before)


def test_the_wheel_zooms_about_the_pointer_and_a_button_fits_again(screen):
    at, fitted = pixel(screen, 25, 8), scale(screen)
    screen.mouse.move(*at)
    changing_view(screen, lambda: screen.mouse.wheel(0, -200))
    assert scale(screen) > 1.5 * fitted
    assert pixel(screen, 25, 8) == pytest.approx(at, abs=1)
    screen.locator("[data-map=fit]").click()
    assert scale(screen) == pytest.approx(fitted)


def test_a_drag_on_the_ground_and_the_keys_pan(screen, noc):
    before, at, fitted = noc.view(), pixel(screen, 15, 8), scale(screen)
    drag(screen, (10, 5), (15, 8))
    assert pixel(screen, 10, 5) == pytest.approx(at, abs=1)
    screen.locator(".plan").press("ArrowRight")
    assert pixel(screen, 10, 5)[0] < at[0] - 10
    screen.locator(".plan").press("+")
    assert scale(screen) > fitted
    screen.locator(".plan").press("0")
    assert pixel(screen, 15, 8) == pytest.approx(at, abs=1)
    assert noc.view() == before


def test_two_fingers_pinch_about_their_middle_even_from_a_token(phone, noc):
    start(noc, *CAST)
    page = phone("Irena")
    page.locator("#tab-map").tap()
    (x, y), fitted = pixel(page, 0, 0), scale(page)
    middle = 30 / fitted
    touch(page, [(x, y), (x + 60, y)], [(x - 15, y), (x + 75, y)], [(x - 30, y), (x + 90, y)])
    assert scale(page) == pytest.approx(2 * fitted, rel=0.02)
    assert pixel(page, middle, 0) == pytest.approx([x + 30, y], abs=2)
    expect(page.locator("#map .prompt")).to_be_hidden()


def test_the_view_stays_when_someone_moves_and_follows_one_who_leaves_it(screen, noc):
    at = pixel(screen, 0, 0)
    with moving_on(screen):
        noc.send(do="correct", who="Garde", position=[5, 2])
    assert pixel(screen, 0, 0) == at
    noc.send(do="correct", who="Garde", position=[90, 2])
    expect(token(screen, "Garde")).to_have_attribute("data-at", "[90.0, 2.0]")
    expect(token(screen, "Garde")).to_be_in_viewport(ratio=1)


def test_tokens_keep_a_usable_size_at_every_zoom(screen):
    for button, times in (("out", 3), ("in", 9)):
        for _ in range(times):
            screen.locator(f"[data-map={button}]").click()
        assert 24 <= token(screen, "Garde").locator(".shape").bounding_box()["width"] <= 60

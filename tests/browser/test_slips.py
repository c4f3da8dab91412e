"""Slips of the hand: a double click, the wrong button of the mouse, a decimal comma."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import (
    combatant,
    open_screen,
    open_sheet,
    other_action,
    press,
    settle,
    sheet,
    start,
)

CAST = [
    sheet("Irena", "hero", "Revolver", "Couteau", instinct=2, position=[0, 0]),
    sheet("Garde", "enemy", position=[8, 0]),
]


@pytest.fixture
def screen(loi, noc):
    start(noc, *CAST)
    open_screen(loi, noc)
    return loi


def second_click(page, control):
    """The second half of a double click, wherever the layout has put that control."""
    box = control.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    settle(page)


def type_in(box, text):
    box.clear()
    box.press_sequentially(text)


@pytest.mark.parametrize("under", ['button[data-key="p"]', '[data-token="Garde"]'])
@pytest.mark.parametrize("button", ["Enregistrer", "Fermer"])
def test_a_double_click_plays_nothing_under_the_dialog(screen, noc, button, under):
    before = noc.view()
    open_sheet(screen, "Garde")
    press(screen.locator("dialog"), button)
    second_click(screen, screen.locator(under))
    assert noc.view() == before
    screen.locator(under).click()
    settle(screen)
    assert noc.view() != before


def test_a_double_click_presses_nothing_in_the_dialog_that_it_opens(screen):
    press(screen, "Menu")
    press(screen.locator(".menu"), "Garder la rencontre")
    second_click(screen, screen.locator("dialog [data-close]"))
    expect(screen.locator("dialog")).to_be_visible()


def test_a_double_click_plays_nothing_under_the_menu(screen, noc):
    press(screen, "Menu")
    with screen.context.expect_page():
        press(screen.locator(".menu"), "Écran partagé")
    second_click(screen, screen.locator('[data-token="Garde"]'))
    assert noc.view()["attack"] is None


def test_a_double_click_removes_one_weapon_and_still_selects_a_word(screen):
    open_sheet(screen, "Irena")
    screen.locator("[data-remove-row]").first.dblclick()
    expect(screen.locator("[data-row]")).to_have_count(1)
    name = screen.locator("dialog [name=name]")
    name.dblclick(position={"x": 20, "y": 20})
    screen.keyboard.type("Zoé")
    expect(name).to_have_value("Zoé")


def test_a_double_tap_removes_one_weapon(device, noc):
    start(noc, *CAST)
    page = device(noc.link, phone=True)
    open_screen(page, noc)
    open_sheet(page, "Irena")
    button = page.locator("[data-remove-row]").first
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    touch = page.context.new_cdp_session(page)
    now = page.evaluate("Date.now()") / 1000
    for step, points in enumerate(([finger], [], [finger], [])):
        kind = "touchStart" if points else "touchEnd"
        event = {"type": kind, "touchPoints": points, "timestamp": now + step * 0.05}
        touch.send("Input.dispatchTouchEvent", event)
    page.locator("dialog [name=notes]").tap()
    expect(page.locator("[data-row]")).to_have_count(1)


@pytest.mark.parametrize("button", ["right", "middle"])
def test_only_the_main_button_attacks_a_token(screen, noc, button):
    screen.locator('[data-token="Garde"]').click(button=button)
    settle(screen)
    assert noc.view()["attack"] is None


@pytest.mark.parametrize("locale", ["fr-FR", "en-US"])
def test_a_comma_is_a_decimal_point_in_metres(device, noc, locale):
    start(noc, *CAST)
    page = device(noc.link, locale=locale)
    open_screen(page, noc)
    page.locator(".moves > summary").click()
    type_in(page.locator("[data-moving] [name=to]").first, "2,5")
    page.keyboard.press("Enter")
    expect(page.locator('[data-token="Irena"]')).to_have_attribute("data-at", "[2.5, 0.0]")
    open_sheet(page, "Garde")
    type_in(page.locator("dialog [name=x]"), "-3,5")
    page.locator("dialog [name=y]").clear()
    page.keyboard.insert_text("1,25")
    page.keyboard.press("Enter")
    expect(page.locator('[data-token="Garde"]')).to_have_attribute("data-at", "[-3.5, 1.25]")


def test_so_it_is_for_the_scenery_an_attack_and_the_simulator(screen, noc):
    def check(selector):
        boxes = screen.locator(selector).all()
        assert boxes
        for box in boxes:
            type_in(box, "2,5")
            expect(box).to_have_value("2.5")

    other_action(screen, "sur mesure")
    check(".rest [name=distance]")
    screen.keyboard.press("Escape")
    press(screen, "Décor")
    press(screen, "Image…")
    screen.locator("dialog summary").first.click()
    check("dialog [step=any]:visible")
    press(screen.locator("dialog"), "Fermer")
    noc.send(do="correct_table", map=False)
    press(screen, "Menu")
    press(screen, "Jauger")
    press(screen, "Tactiques et réglages")
    check("dialog [name=start_distance]")


def test_a_whole_number_refuses_a_comma(screen, noc):
    open_sheet(screen, "Garde")
    type_in(screen.locator("dialog [name=max_wounds]"), "2,5")
    press(screen.locator("dialog"), "Enregistrer")
    assert combatant(noc, "Garde")["sheet"]["max_wounds"] == 10
    expect(screen.locator("dialog [name=max_wounds]:invalid")).to_be_focused()

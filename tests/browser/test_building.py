"""Building a map with the tools behind « Décor »."""

import pytest
from playwright.sync_api import expect

from noc_combat.engine.limits import MAX_DOORS
from tests.browser.gestures import (
    combatant,
    drop,
    fill,
    moving_on,
    open_screen,
    press,
    sheet,
    start,
)
from tests.browser.pointing import carry, pixel, token
from tests.browser.test_every_screen import OVERFLOWING, SMALL_TARGETS
from tests.files.drawings import photo
from tests.web.test_building import vtt

CAST = [
    sheet("Irena", "hero", "Revolver", instinct=2, position=[0, 0]),
    sheet("Garde", "enemy", position=[20, 10]),
]


def click(page, x, y):
    page.mouse.click(*pixel(page, x, y))


def drag(page, origin, destination):
    with moving_on(page):
        carry(page, origin, destination)
        page.mouse.up()


def take(page, tool):
    if not page.locator(".palette").is_visible():
        press(page, "Décor")
    page.locator(".palette").get_by_role("button", name=tool, exact=True).click()


def walls(noc, kind="wall"):
    return [each for each in noc.view()["map"]["walls"] if each["kind"] == kind]


def corners(noc):
    return {tuple(point) for each in walls(noc) for point in each["points"]}


def undo(page):
    with moving_on(page):
        page.keyboard.press("Control+z")


@pytest.fixture
def screen(loi, noc):
    start(noc, *CAST)
    open_screen(loi, noc)
    return loi


def test_a_building_is_drawn_with_a_shaky_hand_then_mended(screen, noc):
    expect(screen.locator(".palette")).to_be_hidden()
    take(screen, "Pièce")
    drag(screen, (4.05, 1.95), (12.05, 8.05))
    assert corners(noc) == {(4, 2), (12, 2), (12, 8), (4, 8)}
    take(screen, "Mur")
    click(screen, 12.1, 2.1)
    for spot in ((18.05, 2.2), (17.8, 6.05), (12.2, 5.9)):
        with moving_on(screen):
            click(screen, *spot)
    undo(screen)
    with moving_on(screen):
        click(screen, 12.2, 6.1)
    screen.keyboard.press("Escape")
    assert corners(noc) == {(4, 2), (12, 8), (4, 8), (12, 2), (18, 2), (18, 6), (12, 6)}

    take(screen, "Porte")
    with moving_on(screen):
        click(screen, 12.1, 4)
    take(screen, "Fenêtre")
    drag(screen, (6, 8.1), (9, 7.8))
    assert sorted(walls(noc, "window")[0]["points"]) == [[6, 8], [9, 8]]
    take(screen, "Retoucher")
    click(screen, 12, 4)
    screen.get_by_label("Nom de la porte").fill("<b>Cave</b>")
    with moving_on(screen):
        screen.keyboard.press("Enter")
    assert [(each["name"], sorted(each["points"])) for each in walls(noc, "door")] == [
        ("<b>Cave</b>", [[12, 3.5], [12, 4.5]])
    ]
    drag(screen, (5, 8), (5.2, 9))
    assert sorted(walls(noc, "window")[0]["points"]) == [[6, 9], [9, 9]]
    drag(screen, (18, 6), (19, 7))
    assert (19, 7) in corners(noc)
    click(screen, 4, 5)
    before = walls(noc)
    with moving_on(screen):
        screen.keyboard.press("Delete")
    assert walls(noc) != before
    undo(screen)
    assert walls(noc) == before
    press(screen, "Décor")
    expect(screen.locator("#map")).to_have_attribute("data-armed", "play")


def test_shift_turns_the_magnet_off(screen, noc):
    take(screen, "Mur")
    screen.keyboard.down("Shift")
    drag(screen, (4.2, 3.2), (9.2, 3.3))
    assert sorted(corners(noc)) == [pytest.approx(p, abs=0.06) for p in ((4.2, 3.2), (9.2, 3.3))]


def test_a_tablet_draws_with_taps(browser, noc):
    start(noc, *CAST)
    size = {"width": 1024, "height": 768}
    with browser.new_context(locale="fr-FR", viewport=size, has_touch=True) as context:
        (page := context.new_page()).goto(noc.link)
        open_screen(page, noc)
        take(page, "Mur")
        page.touchscreen.tap(*pixel(page, 5, 3))
        for spot in ((15, 3), (15, 8), (5.3, 3.2)):
            with moving_on(page):
                page.touchscreen.tap(*pixel(page, *spot))
        take(page, "Porte")
        with moving_on(page):
            page.touchscreen.tap(*pixel(page, 10, 3.3))
    assert corners(noc) == {(5, 3), (15, 3), (15, 8), (9.5, 3), (10.5, 3)}


def test_a_dropped_picture_is_scaled_removed_and_brought_back(loi, noc):
    start(noc, sheet("Irena", "hero"), sheet("Garde", "enemy"))
    open_screen(loi, noc)
    drop(loi, {"plan.jpg": photo()})
    expect(loi.locator("#map")).to_have_attribute("data-armed", "scale")
    before = combatant(noc, "Garde")["position"]
    click(loi, 5, 10)
    click(loi, 15, 10)
    expect(loi.get_by_label("Sa vraie longueur")).to_be_focused()
    loi.keyboard.type("5")
    with moving_on(loi):
        loi.keyboard.press("Enter")
    laid = noc.view()["map"]["picture"]
    assert laid["width"] == pytest.approx(15, rel=0.02)
    assert combatant(noc, "Garde")["position"] == pytest.approx([n / 2 for n in before], rel=0.02)
    take(loi, "Image…")
    with moving_on(loi):
        press(loi.locator("[action='/picture']"), "Retirer")
    expect(loi.locator(".plan image")).to_have_count(0)
    undo(loi)
    expect(loi.locator(".plan image")).to_be_visible()
    assert noc.view()["map"]["picture"] == laid


def test_a_dropped_vtt_map_is_one_undo(screen):
    drop(screen, dict(vtt().values()))
    expect(screen.locator("[data-door='Porte 1']")).to_have_count(1)
    undo(screen)
    expect(screen.locator("[data-door], .plan image")).to_have_count(0)


def test_a_veil_hides_a_rouage_from_a_phone_until_it_is_clicked(screen, noc, phone):
    (player := phone("Irena")).locator("#tab-map").tap()
    expect(guard := token(player, "Garde")).to_be_visible()
    take(screen, "Voile")
    drag(screen, (16, 6), (20.5, 10.5))
    expect(guard).to_have_count(0)
    press(screen, "Décor")
    with moving_on(screen):
        screen.get_by_role("button", name="Lever le voile 1").click()
    expect(guard).to_have_count(1)


VEIL = {"x": 6, "y": 0, "width": 15, "height": 11}


def test_only_a_click_on_the_eye_itself_lifts_a_veil(loi, noc):
    start(
        noc,
        *CAST,
        walls=[{"points": [[6, 0], [6, 3]], "kind": "door", "name": "Cave"}],
        veils=[VEIL],
    )
    open_screen(loi, noc)
    x, y = pixel(loi, 6, 0)
    loi.mouse.click(x + 42, y + 42)
    with moving_on(loi):
        loi.mouse.click(x + 2, y + 22)
    assert [each["open"] for each in walls(noc, "door")] == [True]
    expect(loi.locator(".veil")).to_have_count(1)


def test_the_loi_is_offered_to_lift_the_veil_that_a_hero_walks_under(loi, noc, phone):
    start(noc, *CAST, veils=[VEIL, VEIL | {"y": 20}])
    open_screen(loi, noc)
    (player := phone("Irena")).locator("#tab-map").tap()
    expect(offer := loi.locator("#slips [data-id^=veil]")).to_have_count(0)
    carry(loi, (0, 0), (8, 4))
    loi.mouse.up()
    loi.locator(".prompt .primary").click()
    expect(offer).to_contain_text("Irena est sous un voile")
    expect(token(player, "Garde")).to_have_count(0)
    press(loi, "Lever ce voile")
    expect(token(player, "Garde")).to_have_count(1)
    expect(offer).to_have_count(0)
    assert [each["y"] for each in noc.view()["map"]["veils"]] == [20]


def test_the_buttons_of_what_is_picked_leave_it_in_sight(screen):
    area = screen.locator(".plan").bounding_box()
    x, y = area["x"] + area["width"] / 2, area["y"] + area["height"] - 30
    take(screen, "Tracer un couvert 1")
    with moving_on(screen):
        screen.mouse.move(x, y - 40)
        screen.mouse.down()
        screen.mouse.move(x + 80, y + 10, steps=2)
        screen.mouse.up()
    take(screen, "Retoucher")
    screen.mouse.click(x + 40, y - 15)
    expect(buttons := screen.locator("[data-picked]")).to_be_visible()
    assert buttons.bounding_box()["y"] + buttons.bounding_box()["height"] < y - 40


def test_a_vtt_map_dropped_on_a_new_encounter_is_drawn_on_and_kept(loi, noc):
    loi.goto(f"{noc.url}/library")
    with loi.expect_navigation():
        press(loi, "Nouvelle rencontre")
    loi.wait_for_selector("body[data-live]")
    drop(loi, dict(vtt().values()))
    expect(loi.locator("[data-door]")).to_have_count(1)
    take(loi, "Porte")
    expect(loi.locator("[data-tool=starts]")).to_be_hidden()
    with moving_on(loi):
        click(loi, 3, 0.7)
    loi.reload()
    expect(loi.locator("[data-door]")).to_have_count(2)
    expect(loi.locator(".plan image")).to_be_visible()


def test_a_stroke_past_the_limit_says_so(loi, noc):
    doors = [
        {"points": [[n / 10, 0], [n / 10, 1]], "kind": "door", "name": f"D{n}"}
        for n in range(MAX_DOORS)
    ]
    start(noc, sheet("Irena", "hero", position=[0, 5]), CAST[1], walls=doors)
    open_screen(loi, noc)
    take(loi, "Porte")
    carry(loi, (5, 5), (8, 5))
    loi.mouse.up()
    expect(loi.locator("#toast")).to_contain_text(f"{MAX_DOORS} portes")
    assert len(walls(noc, "door")) == MAX_DOORS


@pytest.mark.parametrize("small", [False, True])
def test_the_dialog_fits_with_all_its_panels_open(device, noc, small):
    door = {"points": [[5, 0], [5, 1]], "kind": "door", "name": "M" * 60}
    start(noc, *CAST, walls=[door], veils=[{"x": 9, "y": 9, "width": 2, "height": 2}])
    open_screen(page := device(noc.link, phone=small), noc)
    take(page, "Image…")
    for panel in ("Zones de couvert", "Murs, portes", "Voiles"):
        press(page.locator("dialog"), panel)
    assert page.evaluate(OVERFLOWING) == page.evaluate(SMALL_TARGETS) == []


def test_a_zone_covers_who_is_in_it_and_a_newcomer_until_it_is_deleted(screen, noc):
    take(screen, "Tracer un couvert 2")
    drag(screen, (17, 6), (22, 12.5))
    assert combatant(noc, "Garde")["states"] == {"cover": 2}
    press(screen, "+ Ajouter")
    press(screen.locator("dialog"), "Nouveau Rouage")
    fill(screen, name="Renfort")
    with moving_on(screen):
        press(screen.locator("dialog footer"), "Ajouter")
    assert combatant(noc, "Renfort")["states"] == {"cover": 2}
    take(screen, "Retoucher")
    click(screen, 18, 7)
    with moving_on(screen):
        screen.keyboard.press("Delete")
    assert [combatant(noc, name)["states"] for name in ("Garde", "Renfort")] == [{}, {}]

"""Playing on the map, by mouse, finger and keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import combatant, moving_on, open_screen, press, settle, sheet, start
from tests.browser.pointing import accept, carry, drag, pixel, prompt, token, touch

CAST = [
    sheet("Irena", "hero", "Revolver", instinct=3, movement=1, position=[0, 0]),
    sheet("Milos", "hero", instinct=-1, position=[0, 6]),
    sheet("Garde 1", "enemy", instinct=1, position=[16, 6]),
    sheet("Garde 2", "enemy", position=[16, 6]),
    sheet("Sergent", "enemy", position=[9, 0]),
]
DOOR = {"points": [[-1.5, -2], [-1.5, 2]], "kind": "door", "name": "Cave"}


@pytest.fixture
def screen(loi, noc):
    start(noc, *CAST)
    open_screen(loi, noc)
    return loi


@pytest.fixture
def player(phone, noc):
    start(noc, *CAST)
    page = phone("Irena")
    page.locator("#tab-map").tap()
    return page


@pytest.fixture
def preparing(loi, noc):
    """A fight that lacks a side doesn't begin by itself."""
    noc.open_fight(CAST[:2])
    noc.send(do="add", combatant=CAST[-1])
    open_screen(loi, noc)


def standing(noc, name):
    each = combatant(noc, name)
    return each["position"], each["actions_left"], each["main_left"]


def test_a_drag_shows_what_it_would_do_and_gives_the_cover_of_a_drawn_zone(screen, noc):
    expect(screen.locator(".rings > g")).to_have_count(4)
    press(screen, "Décor")
    screen.locator('[data-tool=zone][data-cover="2"]').click()
    drag(screen, (4, 2), (7, 5))
    expect(screen.locator(".zone.cover-2")).to_be_visible()
    screen.keyboard.press("Escape")
    carry(screen, (0, 0), (6, 3))
    expect(screen.locator(".trail.minor")).to_contain_text("6,7 m")
    expect(prompt(screen)).to_contain_text("Couvert 2 · À portée : Sergent, Garde 1, Garde 2")
    expect(screen.locator("[data-token].reached")).to_have_count(3)
    screen.mouse.up()
    accept(screen, "Se déplacer 6,7")
    assert standing(noc, "Irena") == ([6, 3], 1, True)
    assert combatant(noc, "Irena")["states"] == {"cover": 2}
    expect(screen.locator(".trail")).to_have_count(0)


def test_a_zone_drawn_while_the_last_is_on_its_way_is_kept(screen, noc):
    held = []
    screen.route("**/zones", lambda route: route.continue_() if held else held.append(route))
    press(screen, "Décor")
    screen.locator('[data-tool=zone][data-cover="2"]').click()
    with screen.expect_request("**/zones"):
        drag(screen, (4, 2), (7, 5))
    drag(screen, (10, 2), (13, 5))
    held[0].continue_()
    expect(screen.locator(".zone.cover-2")).to_have_count(2)
    assert [zone["x"] for zone in noc.view()["map"]["zones"]] == [4, 10]


def test_a_drag_a_little_too_far_names_the_run_and_offers_to_stop_short(screen, noc):
    drag(screen, (0, 0), (9, 5.5))
    expect(prompt(screen).locator(".primary")).to_have_text("Courir 10,5 m principale")
    accept(screen, "Se déplacer 10 m seulement")
    assert standing(noc, "Irena")[1:] == (1, True)


def test_dropping_on_an_enemy_goes_into_contact(screen, noc):
    drag(screen, (0, 0), (9, 0))
    expect(prompt(screen)).to_contain_text("Irena au contact de Sergent")
    accept(screen, "Se déplacer")
    assert standing(noc, "Irena") == ([7.5, 0], 1, True)


def test_a_click_that_slips_attacks_and_moves_nobody(screen, noc):
    x, y = pixel(screen, 9, 0)
    screen.mouse.move(x, y)
    screen.mouse.down()
    screen.mouse.move(x + 6, y + 6, steps=3)
    with moving_on(screen):
        screen.mouse.up()
    assert noc.view()["attack"]["target"] == "Sergent"
    assert combatant(noc, "Sergent")["position"] == [9, 0]


def test_the_lois_click_on_a_teammate_asks_first(screen, noc):
    token(screen, "Milos").click()
    expect(prompt(screen)).to_contain_text("Attaquer Milos")
    assert noc.view()["attack"] is None


def test_moving_a_token_out_of_turn_is_confirmed_and_told(screen, noc):
    drag(screen, (9, 0), (12, 3))
    expect(prompt(screen)).to_contain_text("Ce n’est pas son tour")
    assert combatant(noc, "Sergent")["position"] == [9, 0]
    accept(screen, "Placer Sergent ici")
    assert standing(noc, "Sergent") == ([12, 3], 2, True)
    expect(screen.locator("#journal")).to_contain_text("pion déplacé à la main")


def test_those_on_one_spot_are_drawn_there_and_picked_by_name(screen, noc):
    for name in ("Garde 1", "Garde 2"):
        box = token(screen, name).locator(".shape").bounding_box()
        centre = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
        assert centre == pytest.approx(pixel(screen, 16, 6), abs=1)
    expect(screen.locator(".pile")).to_have_text("G1 G2")
    screen.mouse.click(*pixel(screen, 16, 6))
    accept(screen, "Garde 1")
    assert noc.view()["attack"]["target"] == "Garde 1"


def test_before_the_fight_a_drag_places_at_once_unless_it_ends_outside(loi, noc, preparing):
    carry(loi, (9, 0), (5, 5))
    expect(loi.locator(".trail")).to_have_count(1)
    loi.mouse.move(20, 300)
    loi.mouse.up()
    expect(loi.locator(".trail")).to_have_count(0)
    with moving_on(loi):
        drag(loi, (0, 0), (12, 3))
    token(loi, "Milos").click()
    expect(prompt(loi)).to_contain_text("Milos")
    with moving_on(loi):
        loi.mouse.click(*pixel(loi, 4, 2))
    spots = [combatant(noc, name)["position"] for name in ("Sergent", "Irena", "Milos")]
    assert spots == [[9, 0], [12, 3], [4, 2]]


def test_a_drawing_tool_is_disarmed_when_the_fight_begins(loi, noc, preparing):
    press(loi, "Décor")
    loi.locator("[data-tool=zone]").first.click()
    expect(loi.locator("#map")).to_have_attribute("data-armed", "zone")
    with moving_on(loi):
        noc.send(do="begin")
    drag(loi, (4, 2), (7, 5))
    expect(loi.locator("#map")).to_have_attribute("data-armed", "play")
    assert noc.view()["map"]["zones"] == []


def test_a_rouage_off_stage_is_a_ghost_that_only_the_loi_sees_and_places(loi, phone, noc):
    start(noc, *CAST, sheet("Chien", "enemy", position=[12, 8], arrives=3))
    open_screen(loi, noc)
    expect(loi.locator("[data-token].off-stage")).to_have_attribute("data-token", "Chien")
    with moving_on(loi):
        drag(loi, (12, 8), (5, 5))
    assert combatant(noc, "Chien")["position"] == [5, 5]
    expect(phone("Irena").locator("[data-token]")).to_have_count(len(CAST))


def test_a_door_is_the_actors_action_within_reach_and_else_the_lois_doing(loi, noc):
    start(noc, *CAST, walls=[DOOR])
    open_screen(loi, noc)
    loi.mouse.click(*pixel(loi, -1.5, 1.5))
    expect(prompt(loi)).to_contain_text("La Loi l’ouvre, sans action")
    accept(loi, "Irena l’ouvre")
    assert (noc.view()["map"]["walls"][0]["open"], standing(noc, "Irena")[1]) == (True, 1)
    expect(token(loi, "Garde 1")).to_have_attribute("data-mover", "")
    loi.mouse.click(*pixel(loi, -1.5, 1.5))
    expect(loi.locator("#toast")).to_contain_text("La Loi ferme")
    assert (noc.view()["map"]["walls"][0]["open"], standing(noc, "Garde 1")[1]) == (False, 2)


def test_the_keyboard_moves_places_and_targets(screen, noc):
    for key in ("ArrowLeft", "ArrowLeft", "Enter"):
        token(screen, "Sergent").press(key)
    expect(token(screen, "Sergent")).to_have_attribute("data-at", "[7.0, 0.0]")
    settle(screen)
    for key in ("ArrowRight", "ArrowRight", "ArrowDown", "Enter"):
        token(screen, "Irena").press(key)
    expect(token(screen, "Irena")).to_have_attribute("data-at", "[2.0, 1.0]")
    settle(screen)
    token(screen, "Garde 2").press("Enter")
    expect(prompt(screen)).to_contain_text("Attaquer Garde 2")
    token(screen, "Garde 2").press("Enter")
    with moving_on(screen):
        screen.keyboard.press("Enter")
    assert noc.view()["attack"]["target"] == "Garde 2"


def test_the_loi_names_the_cover_of_a_spot_that_the_map_leaves_bare(screen, noc):
    press(screen, "Bouger")
    expect(prompt(screen)).to_contain_text("Courir 20 m")
    screen.mouse.click(*pixel(screen, 3, 4))
    expect(prompt(screen)).to_contain_text("À découvert")
    screen.locator("[data-moving] [name=cover]").select_option("1")
    expect(prompt(screen)).to_contain_text("Couvert 1")
    accept(screen, "Se déplacer 5 m")
    assert combatant(noc, "Irena")["states"] == {"cover": 1}


def test_a_player_moves_from_the_turns_card_by_a_tap(phone, noc):
    start(noc, *CAST)
    page = phone("Irena")
    press(page, "Bouger")
    expect(prompt(page)).to_contain_text("Touchez la carte")
    page.touchscreen.tap(*pixel(page, 4, 3))
    accept(page, "Furtivement 5 m")
    assert standing(noc, "Irena") == ([4, 3], 1, True)


def test_a_finger_drags_its_own_hero_and_nobody_else(player, noc):
    touch(player, [pixel(player, 0, 6)], [pixel(player, 4, 6)], [pixel(player, 5, 6)])
    expect(player.locator("#map .prompt")).to_be_hidden()
    player.locator("[data-map=fit]").tap()
    touch(player, [pixel(player, 0, 0)], [pixel(player, 3, 3)], [pixel(player, 4, 3)])
    accept(player, "Se déplacer")
    assert [combatant(noc, name)["position"] for name in ("Irena", "Milos")] == [[4, 3], [0, 6]]


def test_taps_never_shoot_a_teammate_and_the_button_names_the_enemy(player, noc):
    for name in ("Milos", "Sergent"):
        for _ in range(3):
            token(player, name).tap()
            expect(prompt(player)).to_contain_text(name)
        expect(prompt(player).locator(".primary")).to_have_count(int(name == "Sergent"))
        assert noc.view()["attack"] is None
    accept(player, "Attaquer Sergent")
    assert noc.view()["attack"]["target"] == "Sergent"
    expect(player.locator("#tab-action")).to_have_attribute("aria-selected", "true")


def test_a_prompt_lapses_with_its_turn(player, noc):
    player.touchscreen.tap(*pixel(player, 4, 3))
    expect(prompt(player)).to_be_visible()
    noc.send(do="wait", who="Irena")
    expect(player.locator("#map .prompt")).to_be_hidden()


def test_a_picture_becomes_the_background_on_every_screen(screen, phone):
    player = phone("Irena")
    picture = {"name": "quai.png", "mimeType": "image/png", "buffer": screen.screenshot()}
    press(screen, "Décor")
    screen.locator('[data-dialog="/dialogs/map"]').click()
    for file, said in ((picture | {"buffer": b"<svg/>"}, "n’est pas une image"), (picture, "")):
        screen.locator("[data-picture]").set_input_files(file)
        screen.locator("[action='/picture'] .primary").click()
        if said:
            expect(screen.locator("dialog .failure")).to_contain_text(said)
    player.locator("#tab-map").tap()
    address = player.locator(".scenery image").get_attribute("href")
    served = player.request.get(player.url.replace("/play", address))
    assert served.headers["content-type"] == "image/webp"


def test_a_fight_gets_a_map_only_when_the_loi_switches_it_on(loi, noc):
    start(noc, sheet("A", "hero"), sheet("B", "enemy"))
    open_screen(loi, noc)
    expect(loi.locator("#map")).to_be_hidden()
    press(loi, "Conditions")
    loi.get_by_label("Jouer avec une carte").check()
    press(loi, "Enregistrer")
    expect(loi.locator(".token")).to_have_count(2)
    for shown in (False, True):
        noc.send(do="correct_table", map=shown)
        expect(loi.locator(".plan[viewBox] [data-token]")).to_have_count(2 * shown)
        expect(loi.locator(".grid path[d]")).to_have_count(2 * shown)

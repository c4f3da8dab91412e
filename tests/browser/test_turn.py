"""A decision's card fits its box, takes few clicks, and stays still under a finger."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import (
    attack,
    combatant,
    decision,
    moving_on,
    open_screen,
    open_sheet,
    press,
    settle,
    sheet,
    start,
)

IRENA = sheet("Irena", "hero", "Mitraillette", instinct=5, action=4, combat=1, vecu=2, espoir=2)
BOSS = sheet("Sergent Kovacs", "enemy", "Revolver", instinct=3, action=3, vecu=1, espoir=1)
SQUAD = [sheet(f"Milicien {n}", "enemy", "Revolver", group="Miliciens") for n in range(1, 11)]
SPILLS = """() => [...document.querySelectorAll("#stage, .over[open] > :not(summary)")].filter(
    (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1
).map((box) => `${box.id || box.className} ${box.scrollHeight}/${box.clientHeight}`)"""
PLACES = """() => [...document.querySelectorAll(".decision :is(button, summary, select, label)")]
    .map((each) => each.getBoundingClientRect()).map(({ x, y, width }) => [x, y, width])"""


def fits(*pages, question):
    for page in pages:
        expect(page.locator(f".card[data-question={question}]").first).to_be_visible()
        assert page.evaluate(SPILLS) == []


def test_every_step_of_an_attack_on_a_boss_and_ten_others_fits(loi, phone, noc):
    start(noc, IRENA, sheet("Milos", "hero"), BOSS, *SQUAD)
    open_screen(loi, noc)
    pages = loi, phone("Irena")
    fits(*pages, question="turn")
    for page in pages:
        expect(page.locator(".target:visible")).to_have_count(11)
        for panel in (".rest", ".moves"):
            page.locator(f"{panel} > summary").click()
            fits(page, question="turn")
            page.keyboard.press("Escape")
    noc.send(do="attack", who="Irena", target=BOSS["name"], distance=2)
    fits(loi, question="react")
    noc.send(do="react", who=BOSS["name"], reaction="dodge")
    fits(*pages, question="vecu")
    press(pages[1], "Sans Vécu")
    fits(*pages, question="dice")
    for page in pages:
        for switch in ("Espoir :", "vrais dés"):
            press(decision(page, "Irena"), switch)
            fits(page, question="dice")
    noc.send(do="roll", who=BOSS["name"])
    noc.send(do="roll", who="Irena", faces=[8, 8, 9, 9])
    fits(*pages, question="advantages")
    press(pages[1], "Toucher Sergent")
    fits(loi, question="dice")
    press(loi, "Encaisser")
    assert sum(bool(each["sheet"]["wounds"]) for each in noc.view()["combatants"]) > 1


@pytest.mark.parametrize("size", [(1366, 768), (1024, 768), (768, 1024)])
def test_the_fullest_turn_of_a_rouage_fits_the_dock(loi, noc, size):
    boss = BOSS | {"group": "Miliciens", "cover": 1, "notes": "Fuit s’il est seul. " * 20}
    start(noc, boss, SQUAD[0], *(sheet(f"Conscrit {n}", "hero") for n in range(12)))
    noc.send(do="correct", who=boss["name"], burning=1)
    while (active := noc.view()["active"]) != boss["name"]:
        noc.send(do="wait", who=active)
    loi.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    open_screen(loi, noc)
    expect(loi.locator(".likely > * > .action")).to_have_count(6)
    fits(loi, question="turn")


def test_the_range_is_asked_once_and_outlasts_a_preparation(loi, noc):
    start(noc, IRENA, BOSS, options={"turns": "together"})
    open_screen(loi, noc)
    far = loi.locator(".target .chance").inner_text()
    press(loi, "≤ 20 m")
    expect(loi.locator(".target .chance")).not_to_have_text(far)
    with moving_on(loi):
        press(loi, "Préparer")
    expect(loi.get_by_role("radio", name="≤ 20 m")).to_be_checked()
    attack(loi, BOSS["name"])
    assert noc.view()["attack"]["distance"] == 20


def test_a_target_clicked_before_the_card_is_redrawn_gets_the_new_range(loi, noc):
    start(noc, IRENA, BOSS)
    open_screen(loi, noc)
    with moving_on(loi):
        loi.evaluate(
            """() => ['.ranges [value="2"]', ".target"].forEach(
              (each) => document.querySelector(each).click())"""
        )
    assert noc.view()["attack"]["distance"] == 2


def test_a_rouages_attack_is_one_click_unless_she_chooses_its_dice(loi, noc):
    start(noc, BOSS, SQUAD[0] | {"instinct": 2}, sheet("Milos", "hero", max_wounds=50))
    open_screen(loi, noc)
    attack(loi, "Milos")
    noc.send(do="react", who="Milos")
    assert (noc.view()["attack"], noc.view()["active"]) == (None, "Milicien 1")
    expect(decision(loi, "Milicien 1")).to_be_visible()
    press(loi, "Choisir les dés")
    open_screen(loi, noc)
    expect(loi.get_by_label("Choisir les dés")).to_be_checked()
    attack(loi, "Milos")
    noc.send(do="react", who="Milos")
    expect(decision(loi, "Milicien 1")).to_contain_text("dés d’attaque")


def test_one_order_prepares_a_whole_group(loi, noc):
    start(noc, *(each | {"instinct": 2} for each in SQUAD[:4]), sheet("Milos", "hero"))
    open_screen(loi, noc)
    fits(loi, question="turn")
    press(loi.locator("#stage"), "Tous ×4")
    press(loi, "Préparer")
    expect(decision(loi, "Milos")).to_be_visible()
    assert all("prepared" in combatant(noc, each["name"])["states"] for each in SQUAD[:4])


def test_each_keypad_is_named_and_digits_go_to_the_attackers(loi, noc):
    start(noc, IRENA | {"vecu": 0}, BOSS, conditions=1)
    open_screen(loi, noc)
    noc.send(do="attack", who="Irena", target=BOSS["name"], distance=10)
    noc.send(do="react", who=BOSS["name"], reaction="dodge")
    press(decision(loi, BOSS["name"]), "vrais dés")
    expect(loi.locator(".decision h2")).to_contain_text(["Irena", BOSS["name"]])
    loi.keyboard.type("2 3")
    expect(loi.get_by_role("textbox", name="Dés : Irena")).to_have_value("2 3")
    assert loi.evaluate("scrollY + document.getElementById('stage').scrollTop") == 0
    press(decision(loi, BOSS["name"]), "Aucun dé")
    expect(loi.locator(".decision")).to_have_count(1)
    press(loi, "Valider")
    assert noc.view()["attack"] is None


CUT = """() => [...document.querySelectorAll(".decision .title > :is(h2, .tag)")]
    .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent)"""


def test_a_hero_with_a_phone_still_comes_first_and_keypads_keep_the_odds(loi, phone, noc):
    start(noc, IRENA | {"name": "Marie-Ange", "vecu": 0}, BOSS, conditions=1)
    page = phone("Marie-Ange")
    open_screen(loi, noc)
    fits(page, question="turn")
    assert page.evaluate(CUT) == []
    noc.send(do="attack", who="Marie-Ange", target=BOSS["name"], distance=10)
    noc.send(do="react", who=BOSS["name"], reaction="dodge")
    press(decision(loi, BOSS["name"]), "vrais dés")
    expect(loi.locator(".decision h2")).to_contain_text(["Marie-Ange", BOSS["name"]])
    odds = loi.locator(".in-short").filter(visible=True)
    expect(odds).to_contain_text(["Toucher", "Éviter"])
    assert (loi.evaluate(CUT), loi.evaluate(SPILLS)) == ([], [])
    press(decision(loi, "Marie-Ange"), "Espoir")
    assert loi.evaluate(SPILLS) == []
    loi.set_viewport_size({"width": 1024, "height": 768})
    assert loi.evaluate(SPILLS) == []
    loi.keyboard.type("2 3")
    expect(loi.get_by_role("textbox", name=f"Dés : {BOSS['name']}")).to_have_value("2 3")


@pytest.mark.parametrize("moment", ["turn", "attack", "test", "initiative"])
def test_nothing_that_others_do_moves_a_phones_buttons(phone, noc, moment):
    cast = [IRENA | {"vecu": 0}, sheet("Milos", "hero", action=3), BOSS]
    others = {"do": "roll", "who": "Milos", "faces": [8, 1, 3]}
    noc.open_fight(cast) if moment == "initiative" else start(noc, *cast)
    if moment == "turn":
        others = {"do": "correct", "who": "Milos", "wounds": 3, "burning": 1}
    elif moment == "attack":
        noc.send(do="attack", who="Irena", target=BOSS["name"], distance=10)
        noc.send(do="react", who=BOSS["name"], reaction="dodge")
        others["who"] = BOSS["name"]
    elif moment == "test":
        others["faces"] = [8]
        noc.send(do="test", who=["Irena", "Milos"], test={"talent": "combat", "difficulty": 2})
    page = phone("Irena")
    before, told = page.evaluate(PLACES), page.locator("#stage").text_content()
    noc.send(**others)
    page.wait_for_function("told => document.getElementById('stage').textContent != told", arg=told)
    assert before
    assert page.evaluate(PLACES) == before


def test_browsing_the_list_of_weapons_adds_none_until_enter(loi, noc):
    start(noc, IRENA, BOSS)
    open_screen(loi, noc)
    open_sheet(loi, "Irena")
    rows, armoury = loi.locator("dialog [data-row]"), loi.locator("[data-add-row]")
    armoury.focus()
    for key in ("ArrowDown", "ArrowDown", "s", "a"):
        loi.keyboard.press(key)
    expect(armoury).to_have_value("Sabre")
    loi.keyboard.press("Enter")
    expect(rows.last).to_contain_text("Sabre")
    settle(loi)
    expect(rows).to_have_count(2)


def test_a_few_long_names_are_whole_on_a_phone_and_capitals_keep_their_accents(loi, phone, noc):
    names = ("Chef de ronde", "Vigile du dépôt", "Homme en gris", "Tireur du toit")
    foes = [sheet(name, "enemy") for name in names]
    start(noc, IRENA | {"name": "Éléonore"}, *foes)
    page = phone("Éléonore")
    fits(page, question="turn")
    cut = """(all) => all.filter(
        (each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 2
    ).length"""
    assert page.locator(".target b span").evaluate_all(cut) == 0
    open_screen(loi, noc)
    rows = loi.locator(".lineup").first
    clipped = rows.screenshot()
    rows.locator(".top, .name").evaluate_all(
        "(all) => all.forEach((each) => (each.style.overflow = 'visible'))"
    )
    assert rows.screenshot() == clipped

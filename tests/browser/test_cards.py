"""A card's odds follow its controls, and a whole fight is played on the three screens."""

import re

from playwright.sync_api import expect

from tests.browser.gestures import (
    attack,
    combatant,
    decision,
    open_screen,
    press,
    settle,
    sheet,
    start,
)


def choice(page, text):
    return page.locator(".choice", has_text=text).filter(visible=True)


def test_the_odds_follow_a_bonus_even_as_others_act(loi, noc):
    start(noc, sheet("A", "hero", instinct=1), sheet("B", "enemy"))
    open_screen(loi, noc)
    noc.send(do="attack", who="A", target="B")
    noc.send(do="react", who="B")
    hit = choice(loi, "Aucun dé").locator(".odd").first
    expect(hit).to_have_text(re.compile(r"Toucher 0\s%"))
    loi.get_by_label("Bonus").fill("2")
    expect(hit).to_have_text(re.compile(r"100\s%"))
    noc.send(do="modify", modifier=2)
    expect(hit).to_have_text(re.compile(r"Toucher 0\s%"))
    noc.send(do="modify", modifier=1)
    expect(hit).to_have_text(re.compile(r"100\s%"))
    press(loi, "Aucun dé")
    assert combatant(noc, "B")["sheet"]["wounds"] == 1


def test_the_odds_follow_the_dice_ticked_for_a_reroll(phone, noc):
    start(noc, sheet("A", "hero", "Sabre", instinct=1), sheet("B", "enemy"))
    page = phone("A")
    noc.send(do="attack", who="A", target="B")
    noc.send(do="react", who="B")
    noc.send(do="roll", who="A", faces=[2, 3])
    hit = choice(page, "Relancer").locator(".odd").first
    expect(hit).to_contain_text("51")
    for box, chance in ((0, r"30\s%"), (1, r"Toucher 0\s%")):
        page.locator("[name=indexes]").nth(box).uncheck()
        expect(hit).to_have_text(re.compile(chance))


def test_the_odds_follow_the_hits_as_they_are_shared(loi, noc):
    gunner = sheet("A", "hero", "Mitraillette", instinct=1, combat=2)
    start(noc, gunner, sheet("B", "enemy", max_wounds=20), sheet("C", "enemy"))
    open_screen(loi, noc)
    attack(loi, "B")
    for text in ("Ne pas réagir", "Aucun dé", "répartissant"):
        press(loi, text)
    wounds = choice(loi, "Valider").locator(".odd").first
    expect(wounds).to_contain_text("8,0")
    loi.get_by_label("Touche 2").select_option("C")
    expect(wounds).to_contain_text("5,0")
    loi.get_by_label("Étendue").fill("1")
    expect(loi.get_by_label("Touche 3")).to_be_visible()
    expect(wounds).to_contain_text("6,0")
    press(loi, "Valider")
    assert [combatant(noc, name)["sheet"]["wounds"] for name in "BC"] == [6, 3]


def test_in_a_crowd_a_card_and_a_weapon_are_drawn_when_they_are_opened(loi, noc):
    extras = [sheet(f"Figurant {n}", "enemy") for n in range(90)]
    noc.open_fight([sheet("A", "hero", "Revolver", instinct=7), *extras])
    open_screen(loi, noc)
    decision(loi, "A").locator("summary").first.click()
    press(decision(loi, "A"), "Aucun dé")
    noc.send(do="roll_initiatives")
    loi.locator(".title select").select_option("Mains nues (Contrainte)")
    press(loi.locator("#stage"), "79 de plus")
    attack(loi, noc.view()["combatants"][-1]["name"])  # the last to play is the last target
    assert noc.view()["attack"]["weapon"] == "Mains nues (Contrainte)"


def test_a_whole_fight_by_the_loi_a_phone_and_the_shared_screen(loi, phone, device, noc):
    irena = sheet("Irena", "hero", "Mitrailleuse", combat=4, action=3, vecu=1, max_wounds=60)
    guard = sheet("Garde", "enemy", "Revolver", combat=1)
    noc.open_fight([irena, guard, sheet("Ombre", "neutral", hidden=True, instinct=1)])
    open_screen(loi, noc)
    hand, tv = phone("Irena"), device(f"{noc.url}/join/{noc.invitation}")
    open_screen(tv, noc, "/screen")
    wishes = {
        hand: ["form > .target:enabled", 'button:has-text("Attendre")', ".choice:enabled"],
        loi: ['button:has-text("Lancer pour les")', 'button:has-text("Jouer pour moi")'],
    }
    for _ in range(200):
        if (view := noc.view())["winner"]:
            break
        mine = [each for each in view["decisions"] if each["who"] == "Irena"]
        page, owed = (hand, mine[0]) if mine else (loi, view["decisions"][0])
        page.wait_for_selector(f'[data-who="{owed["who"]}"][data-ticket="{owed["ticket"]}"]')
        settle(page)
        options = (page.locator(wish).filter(visible=True).first for wish in wishes[page])
        next(option for option in options if option.count()).click()
        loi.wait_for_selector(f'.travel:not([data-ticket="{view["ticket"]}"])')
        assert "Ombre" not in hand.content() + tv.content()
    expect(tv.locator("#roll .toll")).to_have_text("hors de combat")
    press(loi.locator("main"), "Terminer le combat")
    expect(loi.locator("[data-id=summary] tr", has_text="Irena").locator("td").last).to_have_text(
        "10"
    )
    for page in (hand, tv):
        expect(page.locator("#banner")).to_contain_text("Le combat est terminé")

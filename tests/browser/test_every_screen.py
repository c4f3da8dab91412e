"""A tour of every screen, at laptop and phone size, with awkward text in every name and note.

NOC_SCREENSHOTS=folder keeps a picture of each.
"""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.gestures import drop, open_screen, other_action, press, sheet, start
from tests.files.drawings import photo

TEXT = "<script>alert(1)</script><img src=x> \"'{{ 7*7 }}{ $x }&amp;"
HERO, FOE, ARM = (f"{letter} {TEXT}" for letter in "HFA")
SMALL_TARGETS = """() => [...document.querySelectorAll("button, a.button, summary, select")]
    .filter(each => each.checkVisibility() && each.getBoundingClientRect().height < 43.5)
    .map(each => each.outerHTML.slice(0, 80))"""
OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll(
    "dialog[open], #stage, #roster, #quick, .card")]
    .filter(each => each.scrollWidth > each.clientWidth + 1)
    .map(each => each.id || each.className || each.tagName)"""


@pytest.mark.parametrize("small", [False, True], ids=["1366x768", "360x640"])
def test_screens_are_accessible_fit_their_width_and_keep_text_as_text(device, noc, small):
    faults = []

    def check(page, name, shows_text=True):
        faults.extend((name, *each) for each in serious_faults(page))
        if folder := os.environ.get("NOC_SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{name}-{page.viewport_size['width']}.png"))
        faults.extend((name, "small", each) for each in page.evaluate(SMALL_TARGETS))
        faults.extend((name, "overflows", each) for each in page.evaluate(OVERFLOWING))
        assert page.locator("body script, img[src=x]").count() == 0
        if shows_text:
            scope = page.locator("dialog[open]") if page.locator("dialog[open]").count() else page
            values = scope.locator("input").evaluate_all("all => all.map(each => each.value)")
            assert TEXT in "".join(scope.locator("*").all_text_contents() + values), name

    def dialog(name, *texts, shows_text=True):
        for text in texts:
            press(loi.locator("dialog[open]") if loi.locator("dialog[open]").count() else loi, text)
        expect(loi.locator("dialog")).to_be_visible()
        check(loi, name, shows_text)
        loi.keyboard.press("Escape")

    def both(name, awaited):
        for page in (loi, player):
            page.wait_for_selector(awaited)
        for screen, page in {"loi": loi, "player": player}.items():
            check(page, f"{screen}-{name}")

    loi = device(noc.link, phone=small)
    check(loi, "first-launch", shows_text=False)
    hero = sheet(HERO, "hero", "Mitraillette", instinct=2, combat=3, vecu=1, espoir=1, notes=TEXT)
    hero["weapons"][0]["name"] = hero["in_hand"] = ARM
    cast = [
        hero | {"singularite": 1, "position": [0, 0]},
        sheet(FOE, "enemy", "Sabre", espoir=1, notes=TEXT, position=[4, 1]),
        sheet("Témoin", "neutral", position=[4, 1]),
    ]
    noc.open_fight(cast, name=TEXT)
    player = device(f"{noc.url}/join/{noc.invitation}", phone=small)
    check(player, "seats")
    press(player, HERO)
    player.wait_for_selector("body[data-live]")
    open_screen(loi, noc)
    check(loi, "initiative")
    check(player, "player-initiative")

    start(noc, *cast, name=TEXT)
    for question, command in (
        ("turn", {"do": "attack", "who": HERO, "target": FOE}),
        ("react", {"do": "react", "who": FOE, "reaction": "dodge"}),
        ("vecu", {"do": "declare_vecu", "who": HERO}),
        ("dice", {"do": "roll", "who": HERO, "faces": [10, 1]}),
        ("extra", {"do": "roll_extra", "who": HERO}),
        ("singularite", {"do": "cancel_drops", "who": HERO}),
        ("dice", {"do": "roll", "who": FOE, "faces": [2]}),
        ("advantages", {"do": "advantages", "who": HERO}),
        ("dice", {"do": "roll", "who": FOE}),
    ):
        for name, page in {"loi": loi, "player": player}.items():
            if page is loi or command["who"] == HERO:
                expect(page.locator(f".card[data-question={question}]").first).to_be_visible()
                check(page, f"{name}-{command['do']}-{command['who'][0]}")
        noc.send(**command)
    check(player, "player-waiting")

    noc.send(do="correct", who=FOE, wounds=0)
    while (active := noc.view()["active"]) != HERO:
        noc.send(do="wait", who=active)
    other_action(player, "Autre action")
    check(player, "player-proposing")
    noc.send(do="propose", who=HERO, label=TEXT, target=FOE, attempt="intimidate")
    both("proposal", ".proposal")
    dialog("other", "Fixer le coût", "Avec l’aide")
    noc.send(do="correct", who=HERO, main_left=True)
    loi.wait_for_selector(".accept")
    check(loi, "loi-acceptance")
    press(loi, "Accepter")
    both("trial", "[data-id=trial]")
    noc.send(do="roll", who=HERO, faces=[9])
    noc.send(do="roll", who=FOE)
    noc.send(do="mark", who=HERO, label=TEXT, bonus=-1, rounds=2)
    noc.send(do="fiel", drops=10)
    both("overflow", "#moment:not(:empty)")
    press(loi, "Offre suivante")
    press(loi.locator("#slips"), "Choisir")
    dialog("effects")
    dialog("test", "Jet", "un adversaire")
    dialog("peril", "Péril")
    noc.send(do="harm", who=HERO, amount=10)
    both("dying", ".dying")
    noc.send(do="correct", who=HERO, wounds=0)
    open_screen(player, noc, "/screen")
    check(player, "shared")

    for rank, arrives in enumerate((0, 0, 3, 3, "later")):
        extra = {"group": TEXT, "arrives": arrives, "shown_as": f"{rank} {TEXT}"}
        noc.send(do="reinforce", combatant=sheet(f"Nervi {rank}", "enemy", **extra))
    loi.locator(".unfold").first.click()
    loi.locator(".band .open").first.click()
    press(loi.locator("#quick"), "Groupe, nom montré")
    check(loi, "rows")
    loi.keyboard.press("Escape")
    press(loi, "Rouages automatiques")
    check(loi, "steering")
    loi.keyboard.press("Escape")
    for rank in range(5):
        noc.send(do="remove", who=f"Nervi {rank}")
    noc.send(do="correct_table", map=False)
    press(loi.locator("#roster"), HERO)
    loi.wait_for_selector(".face-card")
    check(loi, "row-and-sides")
    noc.send(do="correct_table", map=True)
    dialog("correct", "Toute la fiche")
    dialog("table", "Conditions")
    dialog("scenery", "Décor", "Image…", shows_text=False)
    dialog("invite", "Joueurs")
    dialog("new", "+ Ajouter", "Nouveau Rouage", shows_text=False)
    press(loi, "Menu")
    press(loi, "Garder la rencontre")
    expect(loi.locator("dialog")).to_be_visible()
    check(loi, "keep")
    press(loi, "Enregistrer")
    press(loi, "Menu")
    press(loi, "Jauger")
    loi.wait_for_selector(".headline", timeout=60_000)
    press(loi, "Héros par héros")
    dialog("simulator")
    drop(loi, {f"{TEXT}.yaml": noc.loi.get("/fights/2/file").content})
    expect(loi.locator("dialog")).to_contain_text("Voici ce qui a été lu")
    dialog("preview")
    noc.send(do="correct_table", options={"fiel_size": 7})
    for path in ("/rules", "/rules/fight"):
        loi.goto(noc.url + path)
        check(loi, path[1:].replace("/", "-"))
    press(loi, "Armurerie")
    press(loi, "Mitraillette")
    check(loi, "rules-armoury")
    open_screen(loi, noc)
    noc.send(do="end")
    expect(loi.locator("[data-id=summary]")).to_be_visible()
    check(loi, "summary")
    expect(player.locator("[data-id=summary]")).to_be_visible()
    check(player, "shared-summary")
    open_screen(player, noc, "/play")
    check(player, "player-summary")
    for path in ("/", "/fights", "/library", "/journal", "/help", "/missing"):
        loi.goto(noc.url + path)
        check(loi, path[1:] or "home", shows_text=path not in ("/help", "/missing"))
    loi.goto(noc.url)
    press(loi, HERO)
    portrait = {"name": "h.jpg", "mimeType": "image/jpeg", "buffer": photo()}
    loi.locator("dialog [type=file]").set_input_files(portrait)
    expect(loi.locator(".portrait")).to_have_count(2)
    own_page = loi.locator("dialog").get_by_role("link", name="Imprimer").get_attribute("href")
    dialog("hero")
    noc.loi.post("/campaigns/1/name", data={"name": TEXT})
    dialog("campaigns", "Campagnes")
    press(loi, "Entre deux combats")
    both("interlude", "body:has([data-interlude])")
    loi.goto(noc.url + "/library")
    kept = loi.locator(".shelf li", has_text=TEXT).get_by_role("link", name="Imprimer")
    for name, path in {
        "hero": own_page,
        "encounter": kept.first.get_attribute("href"),
    }.items():
        loi.goto(noc.url + path)
        check(loi, f"print-{name}")
    loi.goto(noc.url)
    press(loi.locator(".shelf li", has_text=TEXT), "Modifier")
    loi.wait_for_selector("body[data-live] [data-start]")
    check(loi, "editor")
    dialog("editor-setting", "Nom, conditions")
    loi.goto(noc.url)
    press(loi, "Nouvelle rencontre")
    loi.wait_for_selector("body.editor[data-live]")
    check(loi, "editor-new", shows_text=False)
    loi.goto(noc.url)
    press(loi, "Nouveau combat")
    expect(loi.locator("#stage")).to_contain_text("Préparation")
    check(loi, "preparation")
    dialog("add", "+ Ajouter", shows_text=False)
    dialog("abandon", "Menu", "Abandonner", shows_text=False)
    noc.send(do="harm", who=HERO, amount=1, gauge="trauma")
    noc.loi.post("/fights/2/resume")
    press(loi, "Vos héros ont vécu")
    check(loi, "adrift")
    assert not faults

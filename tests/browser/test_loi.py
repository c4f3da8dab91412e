"""The Loi alone at her screen."""

from playwright.sync_api import expect

from tests.browser.gestures import (
    attack,
    combatant,
    decision,
    fill,
    moving_on,
    open_screen,
    open_sheet,
    play_to_the_end,
    press,
    real_dice,
    settle,
    sheet,
    start,
)

IRENA = sheet("Irena", "hero", "Revolver", combat=2, instinct=2, action=3, vecu=2, singularite=1)
GUARD = sheet("Garde", "enemy", "Revolver", movement=1, max_wounds=20, espoir=1)


def test_the_example_is_played_from_initiative_to_its_end(loi, noc):
    press(loi, "Jouer le combat d’exemple")
    press(loi, "Lancer pour les 5 Rouages")
    expect(loi.locator("details.decision")).to_have_count(3)
    press(loi, "Lancer pour les héros restants")
    expect(loi.locator(".clock")).to_contain_text("Round 1")
    press(loi, "Conditions")
    loi.get_by_label("Jouer avec une carte").uncheck()
    press(loi, "Enregistrer")
    expect(loi.locator(".plan")).to_have_count(0)
    assert play_to_the_end(loi) > 15
    view = noc.view()
    assert view["phase"] == "ended"
    assert view["winner"] in ("heroes", "enemies")
    expect(loi.locator("#journal")).to_contain_text("est hors de combat")


def test_an_attack_takes_four_clicks_and_six_with_a_dodge(loi, noc):
    start(noc, IRENA, GUARD, conditions=1)
    noc.send(do="correct", who="Irena", combat=5)
    open_screen(loi, noc)
    attack(loi, "Garde", "≤ 5 m")
    for text in ("Ne pas réagir", "Aucun dé", "Encaisser"):
        press(loi, text)
    loi.locator("#journal .is-attack summary").click()
    expect(loi.locator("#journal")).to_contain_text("1 de base + 1 conditions − 1 portée courte")
    assert combatant(noc, "Garde")["sheet"]["wounds"] == 3 + 4
    for _ in range(4):
        with moving_on(loi):
            loi.keyboard.press("z")
    expect(decision(loi, "Irena")).to_contain_text("Irena joue")
    attack(loi, "Garde", "≤ 5 m")
    for text in ("Esquiver", "Dépenser 1 Vécu", "Aucun dé", "Aucun dé", "Encaisser"):
        press(loi, text)
    assert combatant(noc, "Garde")["sheet"]["wounds"] == 3 + 4 + 1 - 1


def test_real_dice_with_a_reroll_extra_dice_singularite_and_protection(loi, noc):
    start(noc, IRENA | sheet("Irena", "hero", "Sabre", espoir=1), GUARD)
    open_screen(loi, noc)
    for text in ("Garde", "Ne pas réagir", "Vécu : +1", "Espoir : +3"):
        press(loi.locator("#stage"), text)
    real_dice(loi, 8, 1, 2, 3)
    loi.locator('[name=indexes][value="3"]').uncheck()
    real_dice(loi, 10)
    loi.locator("[data-faces]").fill("9 9")
    loi.keyboard.press("Enter")
    expect(loi.locator("#toast")).to_contain_text("qu’avec un 10")
    settle(loi)
    press(loi, "Effacer")
    real_dice(loi, 9)
    press(loi, "Annuler 1 goutte")
    real_dice(loi, 8, 2, 2)
    irena = combatant(noc, "Irena")["sheet"]
    assert (irena["vecu"], irena["espoir"], irena["singularite"], noc.view()["fiel"]) == (
        1,
        0,
        0,
        0,
    )
    assert combatant(noc, "Garde")["sheet"]["wounds"] == 3 + (2 + 1 + 3 - 1) - 1


def test_a_reload_or_a_crash_mid_attack_leaves_the_same_decision(loi, noc):
    start(noc, IRENA, GUARD)
    open_screen(loi, noc)
    attack(loi, "Garde")
    press(loi, "+1")
    expect(loi.locator(".attack")).to_contain_text("1 de la Loi")
    pending = loi.locator("#stage").inner_text()
    noc.kill()
    noc.start()
    loi.reload()
    assert loi.locator("#stage").inner_text() == pending
    press(loi, "Annuler l’attaque")
    expect(loi.locator("#roster [data-name=Irena]")).to_contain_text("6/6")


def test_what_is_not_allowed_says_why(loi, noc):
    start(noc, IRENA, GUARD)
    open_screen(loi, noc)
    expect(loi.locator("button:disabled", has_text="à couvert")).to_contain_text("aucun couvert")
    expect(loi.locator("button:disabled", has_text="Recharger")).to_contain_text("déjà chargée")


def test_a_correction_touches_only_what_was_edited(loi, noc):
    start(noc, IRENA, GUARD)
    open_screen(loi, noc)
    open_sheet(loi, "Garde")
    fill(loi, cover=2, name="Irena")
    noc.send(do="correct", who="Garde", wounds=4)
    press(loi, "Enregistrer")
    expect(loi.locator("dialog .failure")).to_contain_text("déjà pris")
    fill(loi, name="Vigile")
    press(loi, "Enregistrer")
    expect(loi.locator("#journal li").last).to_have_text(
        "La Loi corrige Garde : Nom → Vigile, Couvert → 2."
    )
    assert combatant(noc, "Vigile")["sheet"]["wounds"] == 4


def test_editing_a_weapon_keeps_the_shot_fired_meanwhile(loi, noc):
    start(noc, IRENA, GUARD)
    open_screen(loi, noc)
    open_sheet(loi, "Irena")
    press(loi.locator("dialog"), "Revolver")
    fill(loi, **{"w1.damage": 5})
    noc.send(do="attack", who="Irena", target="Garde", distance=5)
    press(loi, "Enregistrer")
    (revolver,) = combatant(noc, "Irena")["sheet"]["weapons"]
    assert (revolver["damage"], revolver["loaded"]) == (5, 5)


def test_later_hits_can_be_shared_out(loi, noc):
    gunner = IRENA | sheet("Irena", "hero", "Mitraillette")
    start(noc, gunner, sheet("A", "enemy"), sheet("B", "enemy"))
    open_screen(loi, noc)
    attack(loi, "A", "≤ 10 m")
    for text in ("Ne pas réagir", "Aucun dé", "répartissant"):
        press(loi, text)
    loi.locator("[name=hits]").first.select_option("B")
    press(loi, "Valider")
    assert [combatant(noc, name)["sheet"]["wounds"] for name in "AB"] == [5, 3]


def test_shortcuts_play_a_turn(loi, noc):
    start(noc, IRENA, GUARD)
    open_screen(loi, noc)
    for key, told in (
        ("p", "Irena prépare"),
        ("a", "Garde attend"),
        ("Control+z", "Irena prépare"),
    ):
        loi.keyboard.press(key)
        expect(loi.locator("#journal li").last).to_contain_text(told)
        settle(loi)
    loi.keyboard.press("j")
    expect(loi.locator("#journal")).to_contain_text("Garde")
    assert noc.view()["waiting_for"] == ["Irena"]


def test_with_the_keypad_open_typed_digits_are_real_dice(loi, noc):
    start(noc, IRENA, GUARD)
    open_screen(loi, noc)
    attack(loi, "Garde", "≤ 10 m")
    for text in ("Ne pas réagir", "vrais dés"):
        press(loi, text)
    loi.keyboard.type("2 9\n")
    expect(loi.locator("#journal .faces").last).to_have_text("2 9")


def test_a_saved_profile_can_enter_hidden_and_a_half_filled_sheet_survives_escape(loi, noc):
    start(noc, IRENA, GUARD)
    open_screen(loi, noc)
    press(loi, "+ Ajouter")
    loi.get_by_label("Caché").check()
    press(loi.locator("dialog"), "Tireur des toits")
    assert "hidden" in combatant(noc, "Tireur des toits")["states"]
    press(loi.locator("dialog"), "Nouveau héros")
    fill(loi, name="Anton")
    loi.keyboard.press("Escape")
    expect(loi.locator("dialog [name=name]")).to_be_visible()


def test_the_odds_can_be_turned_off(loi, noc):
    start(noc, IRENA, GUARD)
    open_screen(loi, noc)
    attack(loi, "Garde")
    expect(loi.locator(".columns")).to_contain_text("Éviter")
    press(loi, "Conditions")
    loi.get_by_label("Montrer les chances").uncheck()
    press(loi, "Enregistrer")
    expect(loi.locator(".meter")).to_have_count(0)


def test_eight_tabs_in_one_browser_stay_live(loi, noc):
    start(noc, IRENA, GUARD)
    tabs = [loi, *(loi.context.new_page() for _ in range(7))]
    for tab, path in zip(tabs, ["/fight", "/screen"] * 4, strict=True):
        open_screen(tab, noc, path)
    press(tabs[6], "Préparer")
    for tab in tabs:
        expect(tab.locator("#roster [data-id=Irena]")).to_contain_text("Préparé")


def test_an_english_browser_gets_english(device, noc):
    start(noc, IRENA, GUARD | sheet("Garde", "enemy", "Couteau"))
    page = device(noc.link + "?fight=1", locale="en-GB")
    expect(page.locator("#roster")).to_contain_text("Knife")
    press(page, "Prepare")
    expect(page.locator("#journal")).to_contain_text("Irena prepares")

"""Tests, other actions, harm and the Fiel, as the Loi, a phone and the shared screen play them."""

from playwright.sync_api import expect

from tests.browser.gestures import (
    combatant,
    decision,
    fill,
    moving_on,
    open_screen,
    other_action,
    press,
    real_dice,
    sheet,
    start,
)

IRENA = sheet("Irena", "hero", "Revolver", instinct=3, social=3, charisma=2, espoir=1, trauma=3)
MILOS = sheet("Milos", "hero", "Sabre", instinct=2, healing=2, madness=2, espoir=1, wounds=4)
GUARD = sheet("Garde", "enemy", "Matraque", conviction=1)


def tick(page, *names):
    for name in names:
        page.locator("dialog .chip").filter(has_text=name, visible=True).first.click()


def test_a_proposal_is_ruled_on_the_fiel_overflows_and_tension_lowers_the_next_roll(
    loi, noc, phone, device
):
    start(noc, IRENA, MILOS, GUARD, fiel=4)
    open_screen(loi, noc)
    irena, tv = phone("Irena"), device(f"{noc.url}/join/{noc.invitation}")
    open_screen(tv, noc, "/screen")

    other_action(irena, "Autre action")
    irena.get_by_label("Sur qui").select_option("Garde")
    irena.get_by_label("Dites ce que vous tentez").fill("Je sors ma carte du Bureau")
    irena.keyboard.press("Enter")
    expect(irena.locator("#banner")).to_contain_text("La Loi a la main")
    expect(loi.locator(".proposal")).to_contain_text("Je sors ma carte du Bureau")
    press(loi, "Fixer le coût")
    press(loi.locator("dialog"), "Intimider")
    expect(loi.locator("dialog [name=label]")).to_have_value("Je sors ma carte du Bureau")
    tick(loi, "annexe")
    press(loi.locator("dialog"), "Valider")

    card = decision(irena, "Irena")
    expect(card).to_contain_text("jet de Charisme")
    expect(card.locator(".choice:visible").last).to_contain_text("3 dés")
    expect(tv.locator("#roll")).to_contain_text("Je sors ma carte du Bureau")
    real_dice(card, 9, 8, 1)
    press(decision(loi, "Garde"), "Aucun dé")
    for screen in (loi, irena, tv):
        expect(screen.locator("#moment")).to_contain_text("Le Fiel déborde")

    expect(loi.locator(".verdict")).to_contain_text("réussite (marge 3)")
    assert combatant(noc, "Garde")["withdrawn"] == ""
    with moving_on(loi):
        press(loi.locator(".verdict"), "lâche son arme")
    assert combatant(noc, "Garde")["sheet"]["in_hand"] is None
    assert noc.view()["active"] == "Milos"

    if not loi.locator("[data-id=effects]").is_visible():
        press(loi, "Offre suivante")
    press(loi.locator("[data-id=effects]"), "Choisir")
    tension = loi.locator("[name=effect][value=tension]")
    expect(tension).to_contain_text("Trauma +2 (5 en tout)")
    expect(tension).to_contain_text("Trauma sans changement")
    with moving_on(loi):
        tension.click()
    expect(loi.locator("[data-id=effects]")).to_have_count(0)

    press(loi.locator(".bar"), "Jet")
    tick(loi, "Irena")
    press(loi.locator("dialog"), "Charisme")
    expect(card).to_contain_text("3 Social − 1 Trauma")
    expect(card.locator(".choice:visible").last).to_contain_text("2 dés")


def test_every_hero_is_tested_in_secret_before_the_fight_and_those_who_fail_fall(loi, noc, phone):
    press(loi, "Nouveau combat")
    loi.wait_for_selector("body[data-live]")
    for each in (IRENA, MILOS, GUARD):
        noc.send(do="add", combatant=each)
    irena = phone("Irena")
    loi.keyboard.press("d")
    loi.get_by_placeholder("autre").fill("7")
    tick(loi, "Secrète")
    press(loi.locator("dialog"), "Déplacement")
    expect(loi.locator("[data-id=trial]")).to_contain_text("difficulté secrète 7")
    expect(irena.locator("[data-id=trial]")).to_contain_text("la Loi seule")
    expect(decision(irena, "Irena")).not_to_contain_text("Réussir")
    press(decision(irena, "Irena"), "Aucun dé")
    press(decision(loi, "Milos"), "Aucun dé")
    press(loi.locator(".verdict"), "Péril pour qui échoue")
    fill(loi, fall=6)
    with moving_on(loi):
        loi.keyboard.press("Enter")
    assert [combatant(noc, each)["sheet"]["wounds"] for each in ("Irena", "Milos")] == [3, 7]
    expect(loi.locator(".verdict")).to_have_count(0)
    assert noc.view()["phase"] == "preparation"


def test_a_ready_proposal_is_accepted_in_one_click_and_another_refused(loi, noc, phone):
    start(noc, MILOS | {"instinct": 4}, IRENA | {"wounds": 6}, GUARD)
    open_screen(loi, noc)
    milos = phone("Milos")
    other_action(milos, "Autre action")
    milos.get_by_role("button", name="Bousculer").tap()
    press(loi.locator(".proposal"), "Refuser")
    expect(milos.locator("#banner")).to_contain_text("À vous")
    other_action(milos, "Autre action")
    press(milos, "Premiers soins")
    expect(loi.locator(".accept")).to_contain_text("Soins · difficulté 1 · → Irena")
    press(loi.locator(".proposal"), "Accepter")
    real_dice(decision(milos, "Milos"), 9)
    with moving_on(loi):
        press(loi.locator(".verdict"), "2 blessures de moins")
    assert combatant(noc, "Irena")["sheet"]["wounds"] == 4


def test_trying_ready_actions_keeps_what_the_loi_typed_and_whom_she_picked(loi, noc):
    start(noc, IRENA, MILOS, GUARD, GUARD | {"name": "Sergent"})
    open_screen(loi, noc)
    other_action(loi, "Autre action")
    dialog = loi.locator("dialog")
    label, target = dialog.locator("[name=label]"), dialog.locator("[name=target]")
    for ready, likeliest in (("Désarmer", "Garde"), ("Premiers soins", "Milos")):
        press(dialog, ready)
        expect(label).to_have_value(ready)
        expect(target).to_have_value(likeliest)
    label.fill("Je lui tords le bras & je crie")
    target.select_option("Sergent")
    for ready, talent in (("Bousculer", "constitution"), ("Désarmer", "combat")):
        press(dialog, ready)
        expect(dialog.locator("[name=talent]")).to_have_value(talent)
        expect(label).to_have_value("Je lui tords le bras & je crie")
        expect(target).to_have_value("Sergent")


def test_a_dying_hero_loses_hope_from_the_phone(loi, noc, phone):
    start(noc, IRENA, MILOS, GUARD)
    open_screen(loi, noc)
    irena, milos = phone("Irena"), phone("Milos")
    press(loi.locator(".bar"), "Péril")
    tick(loi, "Irena")
    fill(loi, amount=12)
    press(loi.locator("dialog"), "Infliger")
    expect(loi.locator(".dying")).to_contain_text("Irena")
    expect(milos.locator(".dying")).to_have_count(0)
    press(irena.locator(".dying"), "Perdre Espoir")
    expect(loi.locator(".dying")).to_have_count(0)
    assert combatant(noc, "Irena")["sheet"]["wounds"] == 9


def test_a_selection_is_marked_then_surrenders_and_one_undo_brings_it_back(loi, noc):
    start(noc, IRENA, GUARD, GUARD | {"name": "Sergent"})
    open_screen(loi, noc)
    press(loi.locator(".bar"), "Péril")
    press(loi.locator("dialog"), "Marquer")
    expect(loi.locator("dialog .failure")).to_contain_text("Écrivez la marque")
    press(loi.locator("dialog"), "Tous les ennemis")
    fill(loi, bonus=-1, rounds=2, label="Aveuglé")
    with moving_on(loi):
        loi.keyboard.press("Enter")
    assert combatant(noc, "Sergent")["marks"][0]["rounds"] == 2
    press(loi.locator(".bar"), "Péril")
    with moving_on(loi):
        press(loi.locator("dialog"), "✕ Garde")
    assert [len(combatant(noc, each)["marks"]) for each in ("Garde", "Sergent")] == [0, 1]
    press(loi.locator(".bar"), "Péril")
    press(loi.locator("dialog"), "Tous les ennemis")
    press(loi.locator("dialog"), "Se rend")
    expect(loi.locator(".suggestion")).to_contain_text("Plus aucun ennemi")
    with moving_on(loi):
        loi.keyboard.press("z")
    assert {each["withdrawn"] for each in noc.view()["combatants"]} == {""}


def test_drops_take_one_click_and_only_a_real_overflow_is_marked(loi, noc):
    start(noc, IRENA, GUARD, fiel=3)
    open_screen(loi, noc)
    for label, fiel in (("Retirer une goutte", 2), ("Verser une goutte", 3)):
        with moving_on(loi):
            loi.get_by_label(label).click()
        assert noc.view()["fiel"] == fiel
    with moving_on(loi):
        noc.send(do="correct_table", menace=1)
    expect(loi.locator("#moment")).to_be_empty()
    noc.send(do="fiel", drops=2)
    expect(loi.locator("#moment")).to_contain_text("La Menace passe à 2")
    open_screen(loi, noc)
    expect(loi.locator("#moment")).to_be_empty()
    press(loi.locator("[data-id=effects]"), "Choisir")
    press(loi.locator("dialog"), "Coup du sort")
    expect(loi.locator("dialog")).to_contain_text("1 effet à choisir")
    press(loi.locator("dialog"), "Renoncer")
    expect(loi.locator("[data-id=effects]")).to_have_count(0)


def test_singularites_are_gathered_in_one_line_then_handed_out(loi, noc):
    noc.open_fight([IRENA, MILOS, GUARD | {"action": 3}])
    open_screen(loi, noc)
    noc.send(do="roll", who="Garde", faces=[1, 1, 1])
    for hero in ("Irena", "Milos"):
        noc.send(do="roll", who=hero)
    line = loi.locator("[data-id=grants]")
    expect(line).to_contain_text("3 Singularités")
    press(line, "Irena")
    expect(line).to_contain_text("2 Singularités")
    press(line, "D’office")
    expect(line).to_have_count(0)
    assert [combatant(noc, each)["sheet"]["singularite"] for each in ("Irena", "Milos")] == [2, 1]


def test_encouragement_comes_ticked_and_a_dropped_weapon_is_picked_up(loi, noc):
    start(noc, IRENA, MILOS | {"espoir": 0}, GUARD)
    open_screen(loi, noc)
    other_action(loi, "Sortir / Ranger")
    press(loi.locator("#stage"), "Lâcher Revolver")
    for text in ("Encourager Milos", "Ramasser Revolver"):
        other_action(loi, text)
    assert combatant(noc, "Milos")["sheet"]["in_hand"] == "Revolver"
    noc.send(do="test", who="Milos", test={"talent": "healing", "difficulty": 3})
    expect(loi.get_by_label("Encouragé")).to_be_checked()
    expect(decision(loi, "Milos").locator(".choice:visible").last).to_contain_text("5 dés")

"""The Loi's order of play, her offers and her cards, as she handles them."""

from playwright.sync_api import expect

from tests.browser.gestures import combatant, moving_on, open_screen, press, sheet, start

THUGS = [f"Nervi {rank}" for rank in (1, 2, 3)]
CAST = [
    sheet("Irena", "hero", "Revolver", instinct=5, fervor=1),
    sheet("Milos", "hero", "Revolver", instinct=4, fervor=1),
    sheet("Sergent", "enemy", "Revolver", instinct=3),
    *(sheet(name, "enemy", "Revolver", group="Nervi") for name in THUGS),
]


def seated(loi, noc, *more):
    start(noc, *CAST, *more)
    open_screen(loi, noc)
    return loi.locator("#quick")


def test_she_ticks_a_row_and_a_group_and_changes_them_as_one_step(loi, noc):
    quick = seated(loi, noc)
    loi.get_by_label("Sélectionner Sergent").check()
    loi.get_by_label("Sélectionner Nervi", exact=True).check()
    expect(quick).to_contain_text("4 sélectionnés")
    with moving_on(loi):
        press(quick, "Caché")
    press(quick, "Groupe, nom montré")
    quick.get_by_label("Nom pour les joueurs", exact=True).fill("Ombre")
    with moving_on(loi):
        loi.keyboard.press("Enter")
    expect(loi.locator("[data-name=Sergent]")).to_contain_text("Ombre 1")
    expect(loi.locator("[data-group=Nervi] > .line")).to_contain_text("Caché")
    for _ in range(2):
        with moving_on(loi):
            press(loi.locator(".travel"), "Annuler")
    expect(loi.locator("#roster")).not_to_contain_text("Caché")
    press(quick, "Retirer du combat")
    expect(quick).to_be_hidden()
    expect(loi.locator("#roster [data-name]")).to_have_count(2)


def test_a_group_stays_unfolded_and_a_wave_enters_in_one_click(loi, noc):
    wave = [sheet(f"Renfort {rank}", "enemy", group="Renfort", arrives=4) for rank in (1, 2)]
    seated(loi, noc, *wave)
    member = loi.locator('#roster [data-name="Nervi 2"]')
    expect(member).to_be_hidden()
    loi.get_by_label("Membres du groupe Nervi").click()
    press(loi.locator(".wings"), "Entrer")
    expect(loi.locator(".wings")).to_have_count(0)
    expect(loi.locator(".entrants summary").first).to_contain_text("Renfort ×2")
    expect(member).to_be_visible()


def test_the_add_dialog_makes_a_group_that_waits_under_another_name(loi, noc):
    seated(loi, noc)
    press(loi, "+ Ajouter")
    dialog = loi.locator("dialog")
    dialog.get_by_label("Nombre").fill("2")
    press(dialog, "Arrivée, nom")
    dialog.locator("[name=arrives]").select_option(label="au round 3")
    dialog.locator("[name=shown_as]").fill("Ombre")
    dialog.locator("[name=automatic]").select_option("cautious")
    with moving_on(loi):
        dialog.locator(".tile", has_text="ennemi").first.click()
    added = noc.view()["combatants"][-2:]
    assert [(each["arrives"], each["shown_as"], each["automatic"]) for each in added] == [
        (3, "Ombre 1", "cautious"),
        (3, "Ombre 2", "cautious"),
    ]
    assert added[0]["group"] == added[1]["group"] != ""


def test_offers_show_one_at_a_time_move_nothing_and_can_be_put_away(loi, noc):
    seated(loi, noc)
    card = loi.locator("#stage .decision")
    place = card.bounding_box()
    noc.send(do="correct", who="Milos", wounds=10)
    noc.send(do="fiel", drops=5)
    shown = loi.locator(".slip").filter(visible=True)
    expect(loi.locator("[data-slip-next]")).to_contain_text("1/2")
    expect(shown).to_contain_text("Perdre Espoir")
    assert card.bounding_box()["y"] == place["y"]
    press(loi, "Mettre de côté")
    open_screen(loi, noc)
    expect(shown).to_contain_text("Le Fiel a débordé")
    press(loi, "Mettre de côté")
    expect(shown).to_have_count(0)
    press(loi, "En attente")
    with moving_on(loi):
        press(shown, "Perdre Espoir")
    assert combatant(noc, "Milos")["health"] != "out"


def test_without_a_map_a_card_targets_its_combatant(loi, noc):
    seated(loi, noc)
    with moving_on(loi):
        loi.locator('[data-face-card="Nervi 3"]').click()
    assert noc.view()["attack"]["target"] == "Nervi 3"


def test_she_stops_the_rouages_lets_them_go_on_and_takes_one_over(loi, noc):
    seated(loi, noc)
    press(loi, "Rouages automatiques")
    press(loi.locator(".steering"), "lent")
    with moving_on(loi):
        press(loi.locator(".steering"), "prudente")
    press(loi.locator("#roster"), "Arrêter")
    loi.keyboard.press("Escape")
    expect(loi.locator(".run")).to_contain_text("Continuer")
    for name in ("Irena", "Milos"):
        noc.send(do="wait", who=name)
    expect(loi.locator('#stage [data-who="Sergent"]')).to_be_visible()
    noc.send(do="correct", who="Irena", actions_left=0)
    noc.send(do="correct", who="Milos", actions_left=0)
    press(loi, "Continuer")
    expect(loi.locator(".announcement")).to_be_visible()
    with moving_on(loi):
        press(loi, "Prendre la main")
    expect(loi.locator("#stage [data-question=turn]")).to_be_visible()
    assert combatant(noc, noc.view()["active"])["automatic"] == ""


def test_the_tab_names_an_interlude_and_the_menu_switches_the_language(loi, noc):
    noc.loi.post("/heroes", data={"name": "Ada", "side": "hero", "action": 2, "max_wounds": 10})
    noc.loi.post("/interlude").raise_for_status()
    open_screen(loi, noc)
    expect(loi).to_have_title("Entre deux combats · NOC")
    press(loi, "Menu")
    press(loi, "English")
    expect(loi).to_have_title("Between fights · NOC")


def test_a_rows_panel_that_grows_stays_still_and_within_the_window(loi, noc):
    loi.set_viewport_size({"width": 1366, "height": 500})
    quick = seated(loi, noc)
    noc.send(do="correct", who="Milos", espoir=3, vecu=3)
    press(loi.locator("#roster"), "Milos")
    expect(quick).to_be_focused()
    top = quick.bounding_box()["y"]
    noc.send(do="harm", who="Milos", amount=10)
    expect(quick.locator("[data-id=survive]")).to_be_visible()
    expect(quick).to_be_in_viewport(ratio=1)
    assert quick.bounding_box()["y"] == top


def test_the_second_half_of_a_double_click_removes_nobody(loi, noc):
    """Unfolding can bring the button under the pointer."""
    quick = seated(loi, noc)
    press(loi.locator("#roster"), "Sergent")
    press(quick, "Groupe, nom montré")
    quick.get_by_role("button", name="Retirer du combat").dispatch_event("click", {"detail": 2})
    with moving_on(loi):
        press(quick, "Caché")
    assert combatant(noc, "Sergent")["sheet"]["hidden"]

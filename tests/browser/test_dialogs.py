"""What a dialog shows is what happens, whichever button leaves it."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import (
    combatant,
    drop,
    fill,
    open_screen,
    open_sheet,
    press,
    sheet,
    start,
)

CAST = [
    sheet("Irena", "hero", "Revolver", "Couteau", instinct=2, position=[0, 0]),
    sheet("Garde", "enemy", position=[8, 0]),
    sheet("Chien", "enemy", hidden=True, position=[12, 4]),
]
SPECTRE = b"Nom;Camp\nSpectre;ennemi\n"


@pytest.fixture
def dialog(loi, noc):
    start(noc, *CAST)
    open_screen(loi, noc)
    return loi.locator("dialog")


def seen_by_players(noc):
    with noc.client(noc.invitation) as guest:
        return [each["name"] for each in guest.get("/api/v1/fight").json()["combatants"]]


def add_weapon(loi, name):
    loi.get_by_label("Ajouter une arme").select_option(name)
    expect(weapon_row(loi, name)).to_be_visible()


def weapon_row(loi, name):
    return loi.locator("[data-row]", has_text=name)


def test_the_double_of_a_hidden_rouage_is_hidden(loi, noc, dialog):
    open_sheet(loi, "Chien")
    press(dialog, "Ajouter un double")
    assert "hidden" in combatant(noc, "Chien 2")["states"]
    assert seen_by_players(noc) == ["Irena", "Garde"]


@pytest.mark.parametrize("way", ["Nouveau Rouage", "Nouveau héros", "chosen", "dropped"])
def test_how_newcomers_enter_follows_them_to_the_next_dialog(loi, noc, dialog, way):
    press(loi, "+ Ajouter")
    fill(loi, count=2)
    for state in ("Caché", "Surpris"):
        dialog.get_by_label(state).check()
    if way == "dropped":
        drop(loi, {"a.csv": SPECTRE})
    elif way == "chosen":
        press(dialog, "Importer")
        file = {"name": "a.csv", "mimeType": "text/csv", "buffer": SPECTRE}
        dialog.locator("[name=files]").set_input_files(file)
    else:
        press(dialog, way)
        fill(loi, name="Spectre")
    expect(dialog.locator("footer")).to_be_visible()
    expect(dialog.get_by_label("Caché")).to_be_checked()
    press(dialog.locator("footer"), "Ajouter")
    expect(loi.locator("#roster li[data-name]")).to_have_count(5)
    for name in ("Spectre 1", "Spectre 2"):
        assert {"hidden", "surprised"} <= combatant(noc, name)["states"].keys()
    assert seen_by_players(noc) == ["Irena", "Garde"]


def test_those_imported_as_hidden_are_hidden_in_a_new_fight_too(loi, noc, dialog):
    drop(loi, {"a.csv": SPECTRE + "Zoé;héros\n".encode()})
    dialog.get_by_label("Caché").check()
    press(dialog, "Créer un combat")
    expect(loi.locator("#roster")).to_contain_text("Spectre")
    assert noc.view()["phase"] == "initiative"
    assert "Spectre" not in seen_by_players(noc)


def test_a_closed_dialog_hands_nothing_on(loi, dialog):
    press(loi, "+ Ajouter")
    dialog.get_by_label("Caché").check()
    press(dialog, "Fermer")
    open_sheet(loi, "Garde")
    expect(dialog.get_by_label("Caché")).not_to_be_checked()


def test_a_double_saves_the_sheet_and_copies_it(loi, noc, dialog):
    open_sheet(loi, "Garde")
    fill(loi, name="Vigile", combat=4, wounds=2)
    press(dialog, "Ajouter un double")
    sheets = [combatant(noc, name)["sheet"] for name in ("Vigile", "Vigile 2")]
    assert [(each["combat"], each["wounds"]) for each in sheets] == [(4, 2), (4, 0)]


def test_a_refused_double_saves_nothing_and_keeps_what_was_typed(loi, noc, dialog):
    open_sheet(loi, "Garde")
    fill(loi, combat=4)
    noc.send(do="end")
    press(dialog, "Ajouter un double")
    expect(dialog.locator(".failure")).to_contain_text("terminé")
    expect(dialog.locator("[name=combat]")).to_have_value("4")
    assert combatant(noc, "Garde")["sheet"]["combat"] == 0


def test_the_library_keeps_what_was_typed_and_says_who_enters_hidden(loi, noc, dialog):
    open_sheet(loi, "Chien")
    fill(loi, name="Garde", combat=4)
    press(dialog, "Garder en bibliothèque")
    expect(dialog.locator(".failure")).to_contain_text("déjà pris")
    fill(loi, name="Croc & Cie")
    press(dialog, "Garder en bibliothèque")
    press(dialog, "Enregistrer")
    assert combatant(noc, "Croc & Cie")["sheet"]["combat"] == 4
    press(loi, "+ Ajouter")
    expect(dialog.locator(".tile", has_text="Croc & Cie")).to_contain_text("Caché")
    press(dialog, "Croc & Cie")
    assert combatant(noc, "Croc & Cie 2")["sheet"]["combat"] == 4
    assert seen_by_players(noc) == ["Irena", "Garde"]


def test_one_form_of_the_scenery_leaves_the_other_as_it_was(loi, dialog):
    picture = {"name": "quai.png", "mimeType": "image/png", "buffer": loi.screenshot()}
    press(loi, "Décor")
    press(loi, "Image…")
    dialog.locator("[data-picture]").set_input_files(picture)
    dialog.locator("[name=width]").first.fill("44")
    dialog.locator("summary").first.click()
    for zones in (1, 2):
        press(dialog, "Ajouter")
        expect(dialog.locator(".shelf li")).to_have_count(zones)
    expect(dialog).to_contain_text("quai.png")
    expect(dialog.locator("[name=width]").first).to_have_value("44")
    x = dialog.locator("[name=x]").first
    x.fill("7")
    press(dialog, "Mettre en fond")
    expect(loi.locator(".plan image")).to_have_count(1)
    expect(x).to_be_visible()
    expect(x).to_have_value("7")


def test_a_dropped_file_spares_a_half_filled_sheet(loi, dialog):
    open_sheet(loi, "Irena")
    press(weapon_row(loi, "Couteau"), "Retirer")
    drop(loi, {"a.csv": SPECTRE})
    expect(loi.locator("#toast")).to_contain_text("pas enregistrées")
    expect(dialog.locator("[data-row]")).to_have_count(1)


@pytest.mark.parametrize("added_first", [False, True])
def test_the_replacement_of_the_weapon_in_hand_is_in_hand(loi, noc, dialog, added_first):
    open_sheet(loi, "Irena")
    if added_first:
        add_weapon(loi, "Sabre")
    press(weapon_row(loi, "Revolver"), "Retirer")
    if not added_first:
        expect(dialog.get_by_label("Mains vides")).to_be_checked()
        add_weapon(loi, "Sabre")
    expect(weapon_row(loi, "Sabre").get_by_label("En main")).to_be_checked()
    press(dialog, "Enregistrer")
    assert combatant(noc, "Irena")["sheet"]["in_hand"] == "Sabre"


def test_a_renamed_weapon_stays_in_hand(loi, noc, dialog):
    open_sheet(loi, "Irena")
    press(dialog, "Revolver")
    fill(loi, **{"w1.name": "Colt"})
    press(dialog, "Enregistrer")
    assert combatant(noc, "Irena")["sheet"]["in_hand"] == "Colt"


def test_hands_shown_empty_are_empty_once_the_weapons_change(loi, noc, dialog):
    noc.send(do="correct", who="Irena", in_hand="")
    open_sheet(loi, "Irena")
    add_weapon(loi, "Sabre")
    noc.send(do="correct", who="Irena", in_hand="Couteau")
    expect(dialog.get_by_label("Mains vides")).to_be_checked()
    press(dialog, "Enregistrer")
    assert combatant(noc, "Irena")["sheet"]["in_hand"] is None


def test_a_weapon_picked_just_before_saving_is_kept(loi, noc, dialog):
    open_sheet(loi, "Irena")
    held = []
    loi.route(lambda url: "Sabre" in url, lambda route: held.append(route))
    loi.get_by_label("Ajouter une arme").select_option("Sabre")
    dialog.get_by_role("button", name="Enregistrer").click()
    held[0].continue_()
    expect(dialog).to_be_hidden()
    assert "Sabre" in [each["name"] for each in combatant(noc, "Irena")["sheet"]["weapons"]]

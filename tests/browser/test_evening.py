"""Preparing fights, and going from one to the next."""

import json

from playwright.sync_api import expect

from tests.browser.gestures import (
    combatant,
    decision,
    drop,
    fill,
    open_sheet,
    other_action,
    play_to_the_end,
    press,
    real_dice,
    shown,
)

PARTY = "Ma table;;;\r\nNom;Camp;Combat;Armes\r\nZoé;Héros;+4;revolver\r\n".encode("cp1252")
ACTOR = {
    "name": "Cerbère",
    "type": "creature",
    "system": {
        "domaines": {"action": {"value": 1}},
        "talents": {"action": {"combat": {"niveau": 0}}},
        "perditions": {"blessures": {"value": 0, "max": 10}},
        "attaque": {"label": "Crocs", "degats": "1, tranchant"},
    },
}


def test_dropped_files_become_a_fight_whose_wounds_reach_the_next(loi, noc):
    drop(loi, {"groupe.csv": PARTY.replace(b"revolver", b"Revolvr"), "vide.yaml": b""})
    expect(loi.locator("dialog .failure")).to_contain_text("Revolver")
    expect(loi.locator("dialog .failure")).to_contain_text("vide.yaml")
    drop(loi, {"groupe.csv": PARTY, "fvtt-Actor.json": json.dumps(ACTOR).encode()})
    loi.get_by_label("Rouage mineur").check()
    assert "Cerbère" not in noc.loi.get("/library").text
    press(loi, "Créer un combat avec eux")
    press(loi, "Lancer pour tout le monde")
    assert combatant(noc, "Cerbère")["sheet"]["max_wounds"] == 5
    noc.send(do="correct", who="Zoé", wounds=2)
    expect(loi.locator("#roster")).to_contain_text("2/10")
    play_to_the_end(loi)
    wounds = combatant(noc, "Zoé")["sheet"]["wounds"]
    with loi.expect_download() as download:
        press(loi, "Exporter le journal")
    assert "Cerbère est hors de combat" in download.value.path().read_text(encoding="utf-8")

    press(loi, "Combat suivant")
    drop(loi, {"groupe.csv": PARTY})
    press(loi, "Garder l’ancien")
    press(loi, "Créer un combat avec eux")
    expect(loi.locator("#roster [data-name=Zoé]")).to_contain_text(f"{wounds}/10")
    press(loi, "+ Ajouter")
    press(loi.locator("dialog"), "Cerbère")
    expect(loi.locator("#roster li")).to_have_count(2)


def test_a_newcomers_evening_four_heroes_against_five(loi, phone, noc):
    press(loi, "Nouveau combat")
    for name in ("Irena", "Milos", "Zoé", "Anton"):
        press(loi.locator("#stage"), "Nouveau héros")
        fill(loi, name=name, combat=4, action=3)
        loi.get_by_label("Ajouter une arme").select_option("Revolver gros calibre")
        expect(loi.get_by_label("En main")).to_be_checked()
        press(loi.locator("dialog footer"), "Ajouter")
    press(loi.locator("#stage"), "Nouveau Rouage")
    fill(loi, name="Nervi", count=5, max_wounds=5)
    press(loi.locator("dialog footer"), "Ajouter")
    expect(loi.locator("#roster [data-name]")).to_have_count(9)

    press(loi, "Jauger")
    expect(loi.locator(".report .stamp")).to_contain_text("Facile", timeout=60_000)
    press(loi.locator("dialog"), "plus ou moins d’ennemis")
    expect(loi.locator(".variants .card")).to_have_count(4, timeout=60_000)
    press(loi.locator("dialog"), "Fermer")

    irena = phone("Irena")
    assert "Nervi" not in irena.content()
    press(loi, "Commencer le combat")
    real_dice(irena, 9, 9, 8)
    press(loi, "Lancer pour tout le monde")
    noc.send(do="correct", who="Irena", initiative=20)
    while (active := noc.view()["active"]) != "Irena":
        noc.send(do="wait", who=active)
    other_action(irena, "Se jeter au sol")
    press(loi.locator("#gauges"), "Annuler")
    expect(decision(irena, "Irena")).to_contain_text("Irena joue")

    open_sheet(loi, "Nervi 5")
    press(loi, "Ajouter un double")
    open_sheet(loi, "Milos")
    fill(loi, wounds=3)
    loi.keyboard.press("Enter")
    expect(shown(irena, "order").locator("[data-name=Milos]")).to_contain_text("3/10")
    play_to_the_end(loi)
    assert combatant(noc, "Nervi 6")["health"] == "out"

    wounds = combatant(noc, "Milos")["sheet"]["wounds"]
    press(loi, "Combat suivant")
    press(loi, "Nouveau combat")
    expect(loi.locator("#roster li")).to_have_count(4)
    expect(shown(irena, "order").locator("[data-name=Milos]")).to_contain_text(f"{wounds}/10")


def test_the_library_saves_searches_edits_copies_and_deletes(loi, noc):
    press(loi, "Bibliothèque")
    press(loi, "Nouvelle arme")
    fill(loi, name="Tromblon", damage=4, shots=1, multiple=2)
    press(loi.locator("dialog"), "Enregistrer")
    expect(loi.locator("main")).to_contain_text("Multiple (2)")
    press(loi, "Nouveau héros")
    fill(loi, name="Éloi")
    loi.get_by_label("Ajouter une arme").select_option(label="Tromblon")
    expect(loi.get_by_label("En main")).to_be_checked()
    press(loi.locator("dialog"), "Enregistrer")
    row = loi.locator("[data-filtered]", has_text="Éloi")
    press(row, "Modifier")
    fill(loi, combat=3)
    press(loi.locator("dialog"), "Enregistrer")
    expect(row).to_contain_text("Combat 3")
    row = loi.locator("[data-filtered]:visible", has_text="Multiple (2)")
    press(row, "Copier")
    expect(row).to_have_count(2)
    press(row.last, "Supprimer")
    expect(row).to_have_count(1)
    press(loi, "Annuler")
    expect(row).to_have_count(2)
    loi.get_by_label("Chercher").fill("eloi tromb")
    expect(loi.locator("[data-filtered]:visible")).to_have_count(1)


def test_an_encounter_is_edited_from_the_library(loi, noc):
    press(loi, "Bibliothèque")
    press(loi.locator("[data-filtered]", has_text="embuscade"), "Modifier")
    open_sheet(loi, "Sergent")
    press(loi, "Retirer de la rencontre")
    expect(loi.locator("#roster")).not_to_contain_text("Sergent")
    loi.goto(f"{noc.url}/library")
    versions = loi.locator("[data-filtered]", has_text="embuscade")
    expect(versions.first).not_to_contain_text("Sergent")
    expect(versions.last).to_contain_text("Sergent")


def test_a_backup_is_downloaded_and_restored(loi, noc):
    noc.loi.post("/fights/example")
    with loi.expect_download() as download:
        press(loi, "Télécharger une sauvegarde")
    noc.send(do="remove", who="Irena")
    press(loi, "Restaurer une sauvegarde")
    loi.locator("[name=files]").set_input_files(download.value.path())
    press(loi, "Tout remplacer")
    expect(loi.locator("#toast")).to_contain_text("Sauvegarde restaurée")
    assert combatant(noc, "Irena")["health"] == "unharmed"

"""Dropped files, in the browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import drop, press
from tests.browser.test_data import picture


@pytest.mark.parametrize("small", [False, True], ids=["1366x768", "360x640"])
def test_a_sheet_without_sides_is_asked_about(device, noc, small):
    loi = device(noc.link, phone=small)
    drop(loi, {"bande.csv": "Nom;Joueur;Combat\nIrena;A.;2\nZoé;B.;1".encode()})
    dialog = loi.locator("dialog")
    expect(dialog).to_contain_text("Irena, Zoé")
    picture(loi, "which-side")
    press(dialog, "Allié")
    expect(dialog.locator(".shelf li")).to_contain_text(["Allié", "Allié"], ignore_case=True)
    picture(loi, "which-side-answered")


def test_a_party_joins_the_campaign_without_a_fight(loi):
    drop(loi, {"groupe.csv": "Nom;Camp\nIrena;héros\nZoé;héros".encode()})
    expect(loi.locator("dialog footer .primary")).to_have_text("Ajouter à la campagne")
    picture(loi, "party-preview")
    press(loi, "Ajouter à la campagne")
    expect(loi.locator(".party")).to_contain_text("Zoé")
    expect(loi.get_by_role("heading", level=1)).to_have_text("Ma campagne")


@pytest.mark.parametrize(
    ("side", "keep"), [("héros", "Enregistrer sans combat"), ("ennemi", "Bibliothèque seulement")]
)
def test_only_what_goes_to_the_library_is_said_to(loi, side, keep):
    drop(loi, {"bande.csv": f"Nom;Camp\nIrena;{side}\nGarde;ennemi".encode()})
    expect(loi.locator("dialog footer button")).to_have_text(["Créer un combat avec eux", keep])

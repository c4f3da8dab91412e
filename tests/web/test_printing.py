"""What the printable pages say. `tests/browser/test_paper.py` counts their sheets."""

import re

from noc_combat import Encounter, stock_weapon
from noc_combat.engine.combatants import SHEET_FIELDS
from noc_combat.engine.encounter import Zone, numbered
from noc_combat.engine.marks import Mark, Scars
from noc_combat.engine.rules import Rules
from noc_combat.store import images
from noc_combat.table import heroes
from noc_combat.text.translator import Translator
from tests.files.drawings import photo
from tests.seated import enemy, hero
from tests.web.drawn import words


def printed(table, loi, *cast, picture=None, **setting):
    encounter = Encounter(name="Cour", combatants=list(cast), **setting)
    return loi.get(f"/library/{table.library.save(encounter, picture=picture)}/print").text


def tracks(html):
    return re.findall(r'class="squares" role="img" aria-label="([^"]*)"', html)


def test_a_heros_page_has_the_whole_sheet_and_no_secret_mark(table, loi):
    (gun := stock_weapon("Revolver")).loaded = 4
    marks = (Mark("Boiteuse"), Mark("Suivie", secret=True))
    hurt = {"wounds": 3, "scars": Scars(wounds=1), "trauma": 2, "marks": marks}
    ada = heroes.enlist(table, hero("Ada", weapons=[gun], healing=4, notes="<b>Dettes", **hurt))
    html = loi.get(f"/heroes/{ada.id}/print").text
    text, t = words(html), Translator()
    lasting = [key for key, each in SHEET_FIELDS.items() if each.group != "scene"]
    unnamed = {key for key in lasting if t(f"key-{key}") not in text}
    assert unnamed == {"name", "side", "max_wounds", "in_hand", "scars", "morale"}
    assert tracks(html) == ["3/10", "2/10", "0/10", "0/10", "2/6"]
    assert all(each in text for each in ("■ × ×", "Soins 4", "Boiteuse", "<b>Dettes"))
    assert "Suivie" not in text


def test_numbered_copies_share_a_row_unless_their_sheets_differ(table, loi):
    guards = numbered(enemy("Garde", max_wounds=5), 4)
    guards[1].wounds, guards[2].hidden, guards[3].combat = 2, True, 3
    html = printed(table, loi, *guards, enemy("Colosse", max_wounds=200), conditions=2)
    rows = html.split("<tbody>")[1].split("<tr>")[1:]
    assert [tracks(row) for row in rows] == [["0/5", "2/5", "0/5"], ["0/5"], []]
    assert words(rows[0]).endswith("3 Caché")
    assert "/200" in rows[2]
    assert "Conditions +2" in words(html)
    assert "<svg" not in html


def test_an_encounters_map_has_its_picture_zones_and_starting_spots(table, loi):
    picture = images.Picture(images.add(table.database, "image/jpeg", photo()), 30, 20)
    scenery = {"zones": (Zone(1, 1, 2, 2, 1),), "starts": ((0, 0), (0, 2)), "picture": picture}
    html = printed(table, loi, enemy("Garde", position=(9, 3)), **scenery)
    assert (html.count('"zone cover-1"'), html.count('"token start"')) == (1, 2)
    [address] = re.findall(r'<image href="([^"]*)"', html)
    assert loi.get(address).content == photo()
    assert loi.get(address + "0").status_code == 404


def test_an_encounter_is_printed_with_its_own_rules_and_whatever_the_tables_fiel(table, loi):
    table.set_rules(Rules(fiel_size=3))
    text = words(printed(table, loi, enemy("Garde"), fiel=4, options={"success_from": 7}))
    assert "7 (à votre table" in text


def test_only_a_hero_or_an_encounter_is_printed(table, loi):
    profile = table.library.save(enemy("Quidam"))
    for path in (f"/library/{profile}/print", "/library/9999/print", "/heroes/7/print"):
        assert loi.get(path).status_code == 404

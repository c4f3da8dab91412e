"""The printable pages, as Chromium prints them. NOC_SCREENSHOTS=folder keeps each PDF."""

import io
import os
import re
from contextlib import closing
from pathlib import Path

from PIL import Image

from noc_combat import Encounter, Wall, stock_weapon
from noc_combat.engine.encounter import Zone, numbered
from noc_combat.engine.marks import Mark, Scars
from noc_combat.store import images
from noc_combat.table import heroes
from noc_combat.table.table import Table
from tests.files.drawings import photo
from tests.seated import enemy, hero
from tests.serving import SeededNoc

ARMS = ("Mitraillette", "Pistolet quantique", "Revolver", "Grenade", "Sabre", "Couteau")
NOTES = "Porte sous son manteau le registre qui la déclare morte depuis six ans. " * 15


def stock(table):
    """Returns the address of each page, by name."""
    marks = (Mark("Boiteuse", bonus=-1, talent="movement"), Mark("Fichée au Bureau"))
    worn = {"wounds": 4, "trauma": 6, "scars": Scars(wounds=1), "fatigued": True, "marks": marks}
    weapons = list(map(stock_weapon, ARMS))
    full = heroes.enlist(table, hero("Irena", weapons=weapons, notes=NOTES, vecu=3, **worn))
    heroes.set_portrait(table, full.id, ("image/jpeg", photo()))
    picture = images.Picture(images.add(table.database, "image/jpeg", photo()), 30, 20)
    for name, kinds, copies in (("pictured", 4, 4), ("huge", 30, 4)):
        models = [
            enemy(f"Garde {'I' * rank}a", max_wounds=5, weapons=weapons[2:4])
            for rank in range(kinds)
        ]
        cast = [copy for model in models for copy in numbered(model, copies)]
        for rank, each in enumerate(cast):
            each.position = (10 + rank % 8 * 2.5, 2 + rank // 8 * 2.5)
        scenery = {"zones": (Zone(4, 8, 3, 5, 1),), "starts": ((2, 9), (2, 12))}
        table.library.save(Encounter(name=name, combatants=cast, **scenery), picture=picture)
    items = [each for each in table.library.items() if isinstance(each.content, Encounter)]
    paths = {each.content.name: f"/library/{each.id}/print" for each in items}
    return paths | {"hero": f"/heroes/{full.id}/print"}


def test_a_full_hero_and_each_example_take_one_a4_page_and_a_huge_one_goes_on(device, tmp_path):
    with closing(Table(tmp_path)) as table:
        paths = stock(table)
    sheets = {}
    with SeededNoc(tmp_path) as noc:
        page = device(noc.link)
        for name, path in paths.items():
            page.goto(noc.url + path)
            pdf = page.pdf(prefer_css_page_size=True)
            if folder := os.environ.get("NOC_SCREENSHOTS"):
                Path(folder, f"{name}.pdf").write_bytes(pdf)
            sheets[name] = len(re.findall(rb"/MediaBox \[0 0 59[45][.\d]* 84[12]", pdf))
        page.evaluate("window.print = () => (document.title = 'printing'); null")
        page.get_by_role("button", name="Imprimer").click()
        assert page.title() == "printing"
    assert sheets.pop("huge") > 1
    assert len(sheets) > 5
    assert sheets == dict.fromkeys(sheets, 1)


def test_a_room_prints_as_its_outline(device, tmp_path):
    room = Wall(((0, 0), (20, 0), (20, 20), (0, 20), (0, 0)))
    with closing(Table(tmp_path)) as table:
        cast = [enemy("Rat", position=(1, 1))]
        item = table.library.save(Encounter(name="Cave", combatants=cast, walls=(room,)))
    with SeededNoc(tmp_path) as noc:
        page = device(noc.link)
        page.goto(f"{noc.url}/library/{item}/print")
        shades = Image.open(io.BytesIO(page.locator("figure svg").screenshot())).convert("L")
    inked = sum(shades.histogram()[:64]) / (shades.width * shades.height)
    assert 0.005 < inked < 0.1

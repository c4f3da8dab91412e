"""The dialogs of a sheet follow its declarations, and the armoury."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

import pytest

from noc_combat import Character, Correct, CorrectTable, stock_weapon
from noc_combat.engine.combatants import CORRECTABLE, DOMAINS, SHEET_FIELDS
from noc_combat.engine.commands import AddMark, Harm
from noc_combat.engine.marks import Mark, Scars
from noc_combat.engine.rules import Rules
from noc_combat.engine.sheet_fields import declarations, declared, described
from noc_combat.engine.weapons import Traits, Weapon
from noc_combat.files.fights.replaying import replay
from noc_combat.table import exports
from noc_combat.text.translator import LANGUAGES, Translator, catalogue
from noc_combat.web.sheets import character as sheets, layout
from tests.files.checks import read
from tests.seated import enemy, hero, open_fight, play
from tests.web.drawn import drawn, words
from tests.web.page_forms import PageForm

OWN_BOXES = {"weapons": "weapon", "position": "x", "scars": "scars.trauma"}


def revolver_at(damage):
    return Rules(armoury=(replace(stock_weapon("Revolver").figures, damage=damage),))


def off_default(declarations):
    """Each flag and each number, one step from its default."""
    return {
        key: not each.default
        if each.is_flag
        else each.default + (1 if each.default < each.span[1] else -1)
        for key, each in declarations.items()
        if each.is_flag or each.is_number
    }


def unusual_sheet():
    odd = Weapon("Dard", 0, True, Traits(hold=True, hold_level=2), True, 4, 0, False, True, True)
    return Character(
        "Zoé",
        "ally",
        **off_default(SHEET_FIELDS),
        weapons=[odd, stock_weapon("Revolver")],
        in_hand="Revolver",
        position=(1.25, -3.0),
        notes="Deux\nlignes <b>",
        scars=Scars(wounds=1, noirceur=1),
        withdrawn="captive",
        marks=(Mark('<i>Ivre"', 3, -1, "combat"), Mark("Suivi", secret=True)),
    )


def saved(table, name):
    return next(item for item in table.library.items() if item.content.name == name)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_field_and_every_folded_group_has_a_label(language):
    placed = {group for line in layout.SHEET for group in line.groups}
    needed = {f"key-{key}" for key in CORRECTABLE}
    needed |= {f"group-{each.group}" for each in CORRECTABLE.values() if each.group not in placed}
    assert needed - catalogue(language).keys() == set()


@pytest.mark.parametrize("rules", [Rules(), revolver_at(5)], ids=["book", "house"])
def test_a_combatant_saved_untouched_is_unchanged(table, loi, rules):
    table.set_rules(rules)
    open_fight(table, unusual_sheet(), hero("A"), enemy("B"))
    in_fight = {key: each for key, each in CORRECTABLE.items() if key not in SHEET_FIELDS}
    play(table, Correct("Zoé", **off_default(in_fight)))
    form, revision = PageForm(loi, "/dialogs/combatant?who=Zoé"), table.history.revision
    assert {OWN_BOXES.get(key, key) for key in CORRECTABLE} <= form.names
    form.send().raise_for_status()
    assert table.history.revision == revision


def test_each_box_of_a_combatant_is_read(table, loi):
    open_fight(table, hero("A"), enemy("B"))
    edits = off_default(CORRECTABLE)
    typed = {key: None if value is False else value for key, value in edits.items()}
    for _ in range(2):  # Surprise overrides the initiative that comes with it.
        PageForm(loi, "/dialogs/combatant?who=B").send(typed).raise_for_status()
    assert {key: getattr(table.fight.find("B"), key) for key in edits} == edits


def test_a_saved_sheet_survives_the_library_dialog_and_the_new_one(table, loi):
    table.library.save(sheet := unusual_sheet())
    form = PageForm(loi, f"/dialogs/item?item={saved(table, 'Zoé').id}")
    form.send().raise_for_status()
    assert saved(table, "Zoé").content == sheet
    open_fight(table, hero("A"), enemy("B"))
    new = PageForm(loi, "/dialogs/new?side=enemy")
    assert {OWN_BOXES.get(key, key) for key in SHEET_FIELDS} - {"weapon"} <= new.names
    new.send(form.values).raise_for_status()
    assert Character.of(table.fight.find("Zoé")) == sheet


def test_wounds_come_first_in_a_correction(table, loi):
    open_fight(table, hero("A"), enemy("B"))
    assert list(PageForm(loi, "/dialogs/combatant?who=A").values)[:3] == ["ticket", "was", "wounds"]


def test_a_new_group_is_folded_and_fields_of_any_type_get_a_box(monkeypatch):
    @dataclass
    class More:
        folly: int = declared(1, "talents", span=(-1, 7))
        motto: str = declared("", "talents")
        mood: Literal["calm", "mad"] = declared("calm", "talents")
        tags: tuple[str, ...] = field(default=("a",), metadata=described("talents"))

    for each in declarations(More):
        monkeypatch.setitem(SHEET_FIELDS, each.key, each)
        monkeypatch.setattr(Character, each.key, each.default, raising=False)
    form = sheets.sheet_form(hero("A"), layout.SHEET, (), [], in_fight=False)
    folds = {fold.title: fold for section in form.sections for fold in section.folds}
    assert {box.name: (box.kind, box.text) for box in folds["group-talents"].rows[-1].boxes} == {
        "folly": ("number", "1"),
        "motto": ("text", ""),
        "mood": ("choice", "calm"),
        "tags": ("hidden", '["a"]'),
    }


def test_a_library_weapon_shows_the_house_figures_and_goes_on_following_them(table, loi):
    table.library.save(hero("A", weapons=[stock_weapon("Revolver")]))
    table.set_rules(revolver_at(5))
    form = PageForm(loi, f"/dialogs/item?item={saved(table, 'A').id}")
    assert form.values["w1.damage"] == "5"
    table.set_rules(revolver_at(6))  # while the dialog is open
    form.send().raise_for_status()
    assert PageForm(loi, f"/dialogs/item?item={saved(table, 'A').id}").values["w1.damage"] == "6"


def test_a_weapon_given_the_book_figure_by_hand_keeps_it(table, loi):
    table.set_rules(revolver_at(5))
    open_fight(table, hero("A", weapons=[stock_weapon("Revolver")]), enemy("B"))
    PageForm(loi, "/dialogs/combatant?who=A").send({"w1.damage": 3}).raise_for_status()
    assert table.fight.find("A").weapons[0].damage == 3


def test_a_picked_weapon_has_the_figures_of_the_fight_or_of_the_table(table, loi):
    table.set_rules(revolver_at(5))
    open_fight(table, hero("A"), enemy("B"))
    table.set_rules(revolver_at(6))
    assert 'damage" value="5"' in loi.get("/dialogs/weapon-row?in_fight=True&pick=Revolver").text
    assert 'damage" value="6"' in loi.get("/dialogs/weapon-row?in_fight=False&pick=Revolver").text


def folds_of(html):
    """Those that are closed: what each says of itself, and what it holds."""
    found = re.findall(
        r'<details class="fold" data-id="[^"]*">(.*?)</summary>(.*?)</details>', html, re.S
    )
    return {words(summary): inside for summary, inside in found}


def box_names(html):
    return re.findall(r'<(?:input|select)[^>]* name="([^"]*)"', html)


@pytest.mark.parametrize("url", ["new?side=enemy", "item?new=hero", "combatant?who=A"])
def test_what_is_declared_folded_and_nothing_else_is_in_a_closed_fold(table, loi, url):
    open_fight(table, hero("A"), enemy("B"))
    folded = box_names("".join(folds_of(loi.get(f"/dialogs/{url}").text).values()))
    assert {name.partition(".")[0] for name in folded} == {
        key for key, each in SHEET_FIELDS.items() if each.folded
    }


def test_each_domain_leads_the_row_of_its_talents(loi):
    rows = re.findall(r'<div class="domain".*', loi.get("/dialogs/item?new=hero").text)
    assert [box_names(row) for row in rows] == [
        [domain, *(key for key in talents if SHEET_FIELDS[key].folded)]
        for domain, talents in DOMAINS.items()
        if domain != "action"
    ]


def test_a_closed_fold_tells_what_it_holds(table, loi):
    tired = hero("A", soul=4, rank=-1, trauma=3, fatigued=True, scars=Scars(trauma=1))
    open_fight(table, replace(tired, withdrawn="fled", marks=(Mark("Ivre"),)), enemy("B"))
    assert list(folds_of(loi.get("/dialogs/combatant?who=A").text)) == [
        "Autres jauges, fatigue, séquelles, retrait"
        " Trauma 3 · Fatigué · Séquelles (Trauma 1) · En fuite · Ivre",
        "Groupe, arrivée, nom pour les joueurs, automatique",
        "Autres Domaines et Talents Âme 4 · Rang −1",
        "Moral",
    ]


def test_someone_is_withdrawn_and_brought_back_from_the_form(table, loi):
    open_fight(table, hero("A"), enemy("B"), enemy("C"))
    for word in ("surrendered", ""):
        form = PageForm(loi, "/dialogs/combatant?who=B")
        form.send({"withdrawn": word}).raise_for_status()
        assert table.fight.find("B").withdrawn == word
    assert '<option value="">Non</option>' in form.html


def test_marks_and_scars_that_come_while_the_form_is_open_stay(table, loi):
    open_fight(table, hero("A", traque=2, marks=(Mark("Ivre"),)), enemy("B"))
    form = PageForm(loi, "/dialogs/combatant?who=A")
    play(table, AddMark("A", "Suivi", secret=True), Harm("A", 8, "trauma"))
    form.send({"scars.traque": 2, "rank": 1}).raise_for_status()
    now = table.fight.find("A")
    assert (now.trauma, now.scars, now.rank) == (8, Scars(trauma=1, traque=2), 1)
    assert [mark.label for mark in now.marks] == ["Ivre", "Suivi"]


@pytest.mark.parametrize("place", ["fight", "library"])
def test_a_gauge_lowers_its_scars_but_typed_scars_must_fit(table, loi, place):
    table.library.save(scarred := Character("A", "ally", wounds=4, scars=Scars(wounds=2)))
    open_fight(table, scarred, enemy("B"))
    url = "combatant?who=A" if place == "fight" else f"item?item={saved(table, 'A').id}"
    form = PageForm(loi, f"/dialogs/{url}")
    refused = form.send({"scars.wounds": 5})
    assert refused.json()["error"]["message"].startswith("Séquelles")
    assert refused.headers["X-Noc-Box"] == "scars"
    form.send({"wounds": 1}).raise_for_status()
    now = table.fight.find("A") if place == "fight" else saved(table, "A").content
    assert (now.wounds, now.scars) == (1, Scars(wounds=1))


def test_the_twin_of_someone_scarred_and_mad_is_unhurt(table, loi):
    broken = enemy("B", wounds=2, trauma=10, fatigued=True, scars=Scars(wounds=1), rank=3)
    open_fight(table, hero("A"), broken)
    form = PageForm(loi, "/dialogs/combatant?who=B")
    form.action = "/combatants/twin?who=B"
    form.send().raise_for_status()
    assert Character.of(table.fight.find("B 2")) == enemy("B 2", rank=3)


def test_an_own_figure_survives_the_form_while_the_armoury_has_it_too(table, loi):
    own = replace(stock_weapon("Revolver"), damage=4)
    table.set_rules(revolver_at(4))
    open_fight(table, hero("A", weapons=[own]), enemy("B"))
    PageForm(loi, "/dialogs/combatant?who=A").send({"w1.loaded": 1}).raise_for_status()
    play(table, CorrectTable(options={"armoury": ()}))
    assert table.fight.find("A").weapons[0].damage == 4


def test_the_journal_tells_the_one_figure_that_the_form_changed(table, loi):
    open_fight(table, hero("A", weapons=[stock_weapon("Revolver")], in_hand="Revolver"), enemy("B"))
    PageForm(loi, "/dialogs/combatant?who=A").send({"w1.damage": 4}).raise_for_status()
    for reader in (None, "A"):
        told = words(drawn(table, "journal", reader))
        assert "La Loi corrige A : Armes : Revolver (Dommages → 4)." in told


def test_a_mark_is_removed_from_a_library_sheet(table, loi):
    table.library.save(sheet := unusual_sheet())
    form = PageForm(loi, f"/dialogs/item?item={saved(table, 'Zoé').id}")
    assert "unmark" in form.names
    form.send({"unmark": sheet.marks[0].label}).raise_for_status()
    assert saved(table, "Zoé").content == replace(sheet, marks=sheet.marks[1:])


def test_removing_a_mark_spares_one_that_came_while_the_form_was_open(table, loi):
    open_fight(table, hero("A", marks=(Mark("Ivre"),)), enemy("B"))
    form = PageForm(loi, "/dialogs/combatant?who=A")
    play(table, AddMark("A", "Suivi"))
    form.send({"unmark": "Ivre"}).raise_for_status()
    assert table.fight.find("A").marks == (Mark("Suivi"),)
    PageForm(loi, "/dialogs/combatant?who=A").send({"unmark": "Suivi"}).raise_for_status()
    assert table.fight.find("A").marks == ()
    assert replay(read(exports.fight_file(table.history, Translator()))).fight == table.fight

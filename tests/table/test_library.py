import pytest

from noc_combat import Refusal, stock_weapon
from noc_combat.table import importing
from tests.seated import enemy, hero, open_fight

PARTY = "nom,camp,nombre,combat\nZoé,héros,1,2\nGarde,ennemi,3,1\n".encode()


def shelf(table, name, **filters):
    return [item.content.name for item in table.library.items(**filters) if item.shelf == name]


def test_a_new_library_is_stocked_once(table):
    assert len(shelf(table, "profiles")) >= 8
    assert len(shelf(table, "encounters")) == 5
    for item in table.library.items():
        table.library.delete(item.id)
    table.library.stock()
    assert table.library.items() == []


def test_a_deleted_or_replaced_item_can_be_brought_back(table):
    library = table.library
    library.save(hero("Zoé", combat=1))
    (first,) = (item for item in library.items() if item.shelf == "heroes")
    library.edit(first.id, hero("Zoé", combat=2))
    library.bring_back(first.id)
    heroes = [item.content for item in library.items() if item.shelf == "heroes"]
    assert [(each.name, each.combat) for each in heroes] == [("Zoé", 2), ("Zoé (2)", 1)]


def test_a_taken_name_is_refused_whatever_its_case_or_accents(table):
    table.library.save(hero("Zoé"))
    table.library.save(stock_weapon("Sabre"))
    table.library.save(enemy("Sabre"))
    with pytest.raises(Refusal, match="name_taken"):
        table.library.save(enemy("ZOE"))


def test_numbered_copies_are_one_profile_in_the_library_and_all_in_the_fight(table):
    importing.accept(table, importing.read([("groupe.csv", PARTY)]), "new_fight", {})
    assert "Garde 1" not in shelf(table, "profiles")
    assert "Garde" in shelf(table, "profiles")
    assert list(table.fight.combatants) == ["Zoé", "Garde 1", "Garde 2", "Garde 3"]


@pytest.mark.parametrize(
    ("answer", "kept"), [("replace", [1]), ("keep_both", [0, 1]), ("skip", [0])]
)
def test_an_import_asks_about_a_taken_name(table, answer, kept):
    table.library.save(enemy("Garde"))
    found, before = importing.read([("groupe.csv", PARTY)]), table.library.items()
    assert importing.clashes(table, found) == {1}
    with pytest.raises(Refusal, match="name_taken"):
        importing.accept(table, found, "library", {})
    assert table.library.items() == before
    importing.accept(table, found, "library", {1: answer})
    assert [
        i.content.combat for i in table.library.items() if i.content.name in ("Garde", "Garde (2)")
    ] == kept


def test_an_import_that_the_fight_refuses_leaves_the_library_alone(table):
    open_fight(table, hero("A"), enemy("B"))
    before = table.fight, table.library.items()
    crowd = b"nom,camp,nombre\nSolo,neutre,1\nFoule,neutre,498\n"
    with pytest.raises(Refusal, match="too_many_combatants"):
        importing.accept(table, importing.read([("foule.csv", crowd)]), "this_fight", {})
    assert (table.fight, table.library.items()) == before

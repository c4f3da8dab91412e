import pytest

from noc_combat.engine.fight import Fight
from noc_combat.engine.geometry import zone_cover
from noc_combat.files.examples import EXAMPLES, PICTURES, example, picture_file, stock_profiles
from noc_combat.files.pictures import MAP_PIXELS, prepared


@pytest.mark.parametrize("id", EXAMPLES)
def test_an_example_is_a_fight_between_two_sides(id):
    fight = Fight.start(example(id))
    assert fight.name
    assert fight.winner is None


def test_the_brawl_has_no_map_and_the_shoot_out_s_cover_is_that_of_its_zones():
    assert not Fight.prepare(example("cantine")).mapped
    fight = Fight.prepare(example("archives"))
    assert all(zone_cover(fight, each.position) == each.cover for each in fight.combatants.values())


def test_only_an_example_can_be_asked_for():
    with pytest.raises(KeyError):
        example("rouages")


def test_the_stock_profiles_are_rouages_with_a_note_and_no_position():
    profiles = stock_profiles()
    assert len(profiles) == 8
    assert all(each.side != "hero" and each.notes and not each.position for each in profiles)


def test_the_building_s_picture_is_ready_to_be_sent_and_holds_its_walls():
    (width, height), data = PICTURES["disparus"], picture_file("disparus")[1]
    file = prepared("plan", data, MAP_PIXELS)
    assert file.data == data
    assert file.width / file.height == pytest.approx(width / height)
    points = [point for wall in example("disparus").walls for point in wall.points]
    assert all(0 < x < width and 0 < y < height for x, y in points)


def test_everyone_in_the_building_has_the_cover_of_its_spot():
    fight = Fight.prepare(example("disparus"))
    assert all((zone_cover(fight, e.position) or 0) == e.cover for e in fight.combatants.values())

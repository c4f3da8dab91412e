"""What a fight costs the party, waves, the Fiel's effects, morale, and runs told as stories."""

from dataclasses import replace

import pytest

from noc_combat import Act, Correct, CorrectTable, Encounter, Settings, Weapon, simulate
from noc_combat.engine.events import Noted, Unleashed
from noc_combat.engine.morale import rout
from noc_combat.files.examples import example
from noc_combat.simulation.run import story
from noc_combat.table.requests import Travel
from tests.odds.scenes import begun
from tests.seated import enemy, hero, open_fight, play
from tests.web.drawn import drawn, words

FEW = Settings(60, jobs=1)


def killer(make, name, **sheet):
    gun = Weapon("Canon", 30, ranged=True)
    return make(name, combat=7, weapons=[gun], in_hand=gun.name, **sheet)


def run(*combatants, **setting):
    return simulate(Encounter(combatants=list(combatants), **setting), FEW)


def test_a_sure_win_that_fells_half_the_party_is_no_easy_fight():
    bait = hero("A", combat=7, movement=-1, position=(9, 0))
    report = run(
        bait, killer(hero, "B", position=(0, 0)), killer(enemy, "E", instinct=7, position=(10, 0))
    )
    assert (report.heroes_win, report.heroes_out) == (1, [0, 1, 0])
    assert (report.toll, report.verdict, report.verdict_word) == ("ruinous", "deadly", "bloody")
    assert (report.mean_scars, report.heroes["A"].scarred, report.heroes["B"].scarred) == (1, 1, 0)


def test_allies_are_not_counted_among_the_heroes_out():
    friend = replace(hero("A", combat=7, position=(9, 0)), side="ally")
    report = run(
        friend, killer(hero, "B", position=(0, 0)), killer(enemy, "E", instinct=7, position=(10, 0))
    )
    assert (report.heroes["A"].out, report.heroes_out) == (1, [1, 0])


def test_a_wave_comes_in_its_round_and_one_that_waits_for_her_word_never():
    foes = [enemy("E"), enemy("V", arrives=4), killer(enemy, "X", arrives="later")]
    report = run(killer(hero, "A", instinct=7), *foes)
    assert (report.heroes_win, min(report.rounds), report.left_out) == (1, 4, ["X"])


def test_the_fiels_effects_fall_and_are_counted():
    encounter = Encounter(combatants=[killer(hero, "A"), enemy("E")], effects_owed=7)
    assert 1 < simulate(encounter, FEW).mean_trauma < 3
    told = [each.times for each in story(encounter, FEW, 0) if isinstance(each, Unleashed)]
    assert sum(told) == 7


def test_the_fights_own_distance_is_used():
    assert run(hero("A"), enemy("E"), start_distance=25).start_distance == 25


def test_a_story_is_the_run_that_was_counted():
    report = simulate(quai := example("quai"), FEW)

    def heroes_down(number):
        events = story(quai, FEW, number)
        out = {each.who for each in events if getattr(each, "health", "") == "out"}
        return len(out & {each.name for each in quai.combatants if each.side == "hero"})

    counts = [heroes_down(number) for number in range(FEW.runs)]
    assert [counts.count(n) / FEW.runs for n in range(4)] == report.heroes_out
    assert counts[report.bad_run] >= counts[report.typical_run]


@pytest.mark.parametrize(
    ("sheet", "fallen", "left"),
    [
        ({"morale": "ordinary", "wounds": 4}, 0, ""),
        ({"morale": "ordinary", "wounds": 5}, 0, "fled"),
        ({"morale": "ordinary", "wounds": 5, "position": (3, 0)}, 0, "surrendered"),
        ({"morale": "ordinary"}, 10, "fled"),
        ({"morale": "high", "wounds": 7}, 10, ""),
        ({"wounds": 9}, 10, ""),
    ],
)
def test_morale_breaks_when_hurt_or_outnumbered(sheet, fallen, left):
    heroes = [hero("A", position=(0, 0)), hero("B")]
    fight = begun(Encounter(combatants=[*heroes, enemy("E", **sheet), enemy("F", wounds=fallen)]))
    assert rout(fight, fight.find("E")) == left


@pytest.mark.parametrize(
    ("wounds", "fallen", "why"), [(5, 0, "trop de blessures"), (0, 10, "trop d’adversaires")]
)
def test_the_loi_alone_reads_why_a_morale_broke(table, wounds, fallen, why):
    open_fight(table, hero("A", instinct=1), hero("B"), enemy("E", morale="low"), enemy("F"))
    play(table, Correct("E", wounds=wounds), Correct("F", wounds=fallen))
    play(table, Correct("E", withdrawn="fled"))
    assert f"E prend la fuite. Son moral cède : {why}." in words(drawn(table, "journal"))
    assert "E prend la fuite." in (seen := words(drawn(table, "journal", "A")))
    assert "moral" not in seen


def test_a_lone_rouage_is_not_outnumbered_from_the_start():
    fight = begun(Encounter(combatants=[*map(hero, "ABCD"), enemy("E", morale="low")]))
    assert rout(fight, fight.find("E")) == ""


def test_morale_ends_a_simulated_fight():
    encounter = Encounter(combatants=[hero("A"), enemy("E", morale="low", wounds=3, instinct=7)])
    report = simulate(encounter, FEW)
    assert (report.heroes_win, report.mean_routed) == (1, 1)
    assert Noted("fled", "E") in story(encounter, FEW, 0)


def test_at_the_table_it_takes_the_house_rule_and_can_be_undone(table):
    open_fight(table, hero("A", instinct=1), enemy("E", morale="low"), enemy("F"))
    play(table, Correct("E", wounds=3), Act("A", "wait"))
    assert table.pilot.pause() is None
    play(table, CorrectTable(options={"routs": True}))
    table.pilot.beat()
    assert (table.fight.find("E").withdrawn, table.fight.active) == ("fled", "F")
    play(table, Travel("undo"))
    assert (table.fight.active, table.pilot.pause()) == ("E", None)

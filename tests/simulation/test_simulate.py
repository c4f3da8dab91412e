"""What the simulator reports."""

import gc
from dataclasses import replace
from random import Random

import pytest
from pytest import approx

from noc_combat.engine.combatants import Character
from noc_combat.engine.commands import Attack, Correct, Direct, React, Roll
from noc_combat.engine.fight import Fight
from noc_combat.engine.refusal import Refusal
from noc_combat.engine.weapons import Weapon
from noc_combat.files.examples import example
from noc_combat.simulation.report import Fate, verdict
from noc_combat.simulation.run import Settings, progress, simulate, typical_enemy, what_if
from noc_combat.simulation.starting_fight import stage
from noc_combat.simulation.tally import wilson
from tests.generators import random_command, random_encounter
from tests.odds.scenes import attacking, begun, duel

FEW = Settings(runs=20, jobs=1)


def test_a_duel_solved_exactly():
    """Two reckless shooters at point-blank range, with one die and a sure kill on a hit.

    Each needs level 1 (1 + 2 conditions − 2 point-blank) at Combat −1, and prepares before each
    shot, so hits on a success: 3 times in 10. A always shoots first, so wins 0.3 / (1 − 0.7²).
    A round ends the fight 51 times in 100, and each of A's dice gives a 1 once in 9.
    """
    gun = Weapon("Pistolet", 20, ranged=True)
    sheet = {"action": 1, "combat": -1, "weapons": [gun], "in_hand": gun.name}
    encounter = duel(gun, sheet, sheet | {"movement": -1}, conditions=2, turns="together")
    encounter.combatants[0].movement = -1
    runs = 4000
    settings = Settings(runs, jobs=1, heroes="reckless", enemies="reckless", start_distance=2)
    report = simulate(begun(encounter), settings)

    def near(value, deviation):
        return approx(value, abs=3.5 * deviation / runs**0.5)

    assert report.heroes_win == near(0.3 / 0.51, 0.5)
    assert report.ci95[0] < 0.3 / 0.51 < report.ci95[1]
    assert report.mean_rounds == near(1 / 0.51, 1.4)
    assert report.rounds[2] == near(0.49 * 0.51, 0.44)
    assert report.mean_fiel == near(1 / 0.51 / 9, 0.5)
    assert report.heroes == {"A": Fate("hero", *[report.enemies_win] * 3)}
    assert (report.draws, report.mean_vecu, report.start_distance) == (0, 0, 2)


def test_one_seed_one_result_whatever_the_jobs():
    quai = example("quai")
    one, two, three = (simulate(quai, Settings(60, seed=7, jobs=jobs)) for jobs in (1, 2, 3))
    assert one == two == three
    assert replace(simulate(quai, Settings(60, seed=-7, jobs=1)), seed=7) != one
    assert one.heroes_win + one.enemies_win + one.draws == approx(1) == sum(one.rounds.values())
    assert (one.runs, one.start_distance) == (60, None)
    assert one.mean_vecu > 0


def test_a_stalemate_is_a_draw_at_the_round_limit():
    harmless = {"action": 0, "combat": -1}
    encounter = duel("Couteau", harmless, harmless, conditions=2)
    report = simulate(encounter, replace(FEW, max_rounds=4))
    assert (report.draws, report.rounds, report.verdict) == (1, {4: 1}, "stalemate")


def test_the_start_distance_matters():
    shooter = duel("Fusil (balles)", {"combat": 1, "instinct": 0}, {"combat": 3, "constitution": 2})
    near, far = (simulate(shooter, Settings(100, jobs=1, start_distance=m)) for m in (0, 60))
    assert far.mean_rounds > near.mean_rounds + 1


def test_those_without_a_position_stand_with_their_side():
    encounter = duel("Couteau", {"position": (3, 4)})
    encounter.combatants.append(Character("C", "ally"))
    fight, placed = stage(encounter, 7)
    assert [each.position for each in fight.combatants.values()] == [(3, 4), (10, 4), (3, 4)]
    assert placed


def test_it_goes_on_from_the_middle_of_an_attack():
    fight = attacking(duel("Hache", {"action": 1}, {"max_wounds": 1}), React("B"), Roll("A", (8,)))
    report = simulate(fight, FEW)
    assert (report.heroes_win, report.mean_rounds, report.verdict) == (1, 1, "easy")


def test_a_blow_declared_without_positions_stays_in_reach():
    fight = begun(duel("Hache", {"combat": 3, "constitution": 3}, {"max_wounds": 1, "action": 0}))
    fight.play(Correct("A", held=1))
    fight.play(Attack("A", "B"))
    assert simulate(fight, replace(FEW, start_distance=500)).rounds == {1: 1}


def test_any_fight_is_simulated_or_refused_and_left_alone():
    simulated = 0
    for seed in range(70):
        random = Random(seed)
        fight = Fight.start(random_encounter(random))
        for _ in range(random.randrange(50)):
            try:
                fight.play(random_command(fight, random))
            except Refusal:
                continue
        before = fight.copy()
        if fight.winner or fight.phase == "ended":
            with pytest.raises(Refusal):
                simulate(fight, FEW)
            continue
        for variant in what_if(fight).values():
            simulated += simulate(variant, Settings(1, seed, 1, max_rounds=4)).runs
        assert fight == before
    assert simulated > 120


def test_what_there_is_nothing_to_simulate_in():
    ended = begun(duel("Couteau"))
    ended.play(Direct("end"))
    fights = {
        "fight_over": ended,
        "no_enemy": duel("Couteau", {}, {"side": "neutral"}),
        "no_party": duel("Couteau", {"wounds": 10}),
    }
    for code, fight in fights.items():
        with pytest.raises(Refusal, match=code):
            simulate(fight)


@pytest.mark.parametrize(
    "bad",
    [{"runs": 0}, {"runs": 1.5}, {"jobs": 0}, {"start_distance": float("nan")}, {"heroes": "x"}],
)
def test_bad_settings_are_refused(bad):
    with pytest.raises(Refusal):
        Settings(**bad)


def test_what_if_adds_and_removes_rank_and_file():
    fight = Fight.prepare(example("quai"))
    assert typical_enemy(fight) == "Milicien 2"
    changed = {n: each.combatants.keys() ^ fight.combatants for n, each in what_if(fight).items()}
    assert changed == {
        -1: {"Milicien 2"},
        0: set(),
        1: {"Milicien 3"},
        2: {"Milicien 3", "Milicien 4"},
    }
    assert list(what_if(duel("Couteau"))) == [0, 1, 2]


def test_wilson_interval():
    assert wilson(50, 100) == approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == approx((0, 0.2775), abs=1e-4)
    assert wilson(10, 10)[1] == 1


def test_verdicts():
    safe = [Fate("hero", 0.1, 0.1), Fate("ally", 0.9, 0)]
    said = [verdict(wins, 0, safe) for wins in (0.95, 0.8, 0.5, 0.2, 0.05)]
    assert said == ["easy", "risky", "even", "deadly", "hopeless"]
    assert verdict(0.95, 0, [Fate("hero", 0.3, 0.4)]) == "costly"


def test_the_collector_is_on_between_reports_and_after():
    for _ in progress(example("quai"), FEW):
        assert gc.isenabled()
    assert gc.isenabled()

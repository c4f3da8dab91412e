"""The tuner. It was developed on the shipped examples, and not on the encounters here."""

import json
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from noc_combat import Character, Fight, Goal, Refusal, Settings, read_encounter, simulate, tune
from noc_combat.cli.main import main
from noc_combat.files.examples import example
from noc_combat.simulation.starting_fight import stage
from noc_combat.simulation.tuning import search
from noc_combat.simulation.tuning.estimator import Estimator
from noc_combat.simulation.tuning.knobs import ASPECTS, Change, changed, knobs
from noc_combat.simulation.tuning.sentences import change_text
from noc_combat.text.translator import LANGUAGES, Translator
from tests.simulation.test_processes import workers

FOLDER = Path(__file__).with_name("encounters")
HERE = Settings(jobs=1, seed=1)


def party(fight):
    return [Character.of(each) for each in fight.combatants.values() if each.side != "enemy"]


@pytest.mark.parametrize(("name", "win"), [("ruelle", 0.7), ("duel", 0.6), ("vagues", 0.45)])
def test_a_proposal_holds_on_a_fresh_seed(name, win, monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(search, "MOST_PROPOSALS", 1)
    path = FOLDER / f"{name}.yaml"
    assert main(["tune", str(path), "--win", str(win), "--seed", "1", "--jobs", "1", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    (proposal,) = found["proposals"]
    assert found["reached"] and 1 <= len(proposal["changes"]) <= 3
    (tuned := tmp_path / "tuned.json").write_text(json.dumps(proposal["encounter"]))
    again = simulate(encounter := read_encounter(tuned), Settings(1500, seed=99, jobs=1))
    assert again.heroes_win == pytest.approx(win, abs=0.05)
    assert party(Fight.prepare(encounter)) == party(Fight.prepare(read_encounter(path)))


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(search, "_STAGES", ((100, 1.5), (200, 0.0)))
    monkeypatch.setattr(search, "BUDGET", 6000)


def test_its_proposals_differ_and_a_seed_gives_them_on_any_number_of_processes(hasty):
    pompes = example("pompes")
    found = tune(pompes, Goal(0.6), HERE)
    turned = {
        frozenset((each.knob.key, each.knob.kind) for each in one.changes)
        for one in found.proposals
    }
    assert len(turned) == len(found.proposals) > 1
    assert tune(pompes, Goal(0.6), replace(HERE, jobs=2)) == found


def test_a_fight_that_already_fits_is_left_alone(hasty):
    ruelle = read_encounter(FOLDER / "ruelle.yaml")
    rate = simulate(ruelle, replace(HERE, runs=200)).heroes_win
    assert [each.changes for each in tune(ruelle, Goal(rate), HERE).proposals] == [()]


def test_it_says_when_the_goal_cannot_be_reached_and_gives_the_nearest(hasty, capsys):
    locks = [word for each in ASPECTS if each != "armor" for word in ("--lock", each)]
    words = [
        "tune",
        str(FOLDER / "duel.yaml"),
        "--win",
        "0.99",
        "--jobs",
        "1",
        "--seed",
        "1",
        *locks,
    ]
    assert main([*words, "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["reached"], [each["reached"] for each in found["proposals"]]) == (False, [False])
    assert main([*words, "--lang", "en"]) == 0
    assert "None of the line-ups tried reaches that goal" in capsys.readouterr().out


def test_most_out_counts_among_the_victories(hasty):
    found = tune(read_encounter(FOLDER / "ruelle.yaml"), Goal(0.8, most_out=0), HERE)
    for each in found.proposals:
        assert each.spared == each.report.heroes_out_in_wins[0]
        assert not each.reached or each.spared >= 0.8
    assert found.proposals


@pytest.mark.parametrize("name", ["quai", "archives", "cantine", "pompes"])
def test_every_change_is_legal_told_and_spares_everyone_but_the_enemies(name):
    fight = Fight.prepare(example(name))
    for knob in knobs(fight):
        for change in (Change(knob, notch) for notch in knob.values if notch):
            variant = changed(fight, [change])
            assert variant != fight and party(variant) == party(fight)
            assert stage(variant, 10)[0].decisions()
            assert all(change_text(change, Translator(language)) for language in LANGUAGES)


def test_what_is_locked_has_no_knob():
    fight = Fight.prepare(example("quai"))
    assert {each.aspect for each in knobs(fight)} == set(ASPECTS)
    left = knobs(fight, ("Sergent", "Milicien 2", "weapons"))
    assert {each.kind for each in left} == {"Chien de garde"}
    assert "weapons" not in {each.aspect for each in left}
    with pytest.raises(Refusal, match="unknown_lock"):
        tune(fight, Goal(0.7, locked=("Sergnet",)))


@pytest.mark.parametrize("metres", [30, 12.5])
def test_the_distance_is_changed_from_the_one_that_was_asked_for(hasty, metres):
    locked = tuple(each for each in ASPECTS if each != "distance")
    duel = replace(read_encounter(FOLDER / "duel.yaml"), map=False)
    (proposal, *_) = tune(
        duel, Goal(0.5, locked=locked), replace(HERE, start_distance=metres)
    ).proposals
    assert proposal.fight.start_distance == proposal.report.start_distance
    assert all(each.before == round(metres) for each in proposal.changes)


def test_a_fight_that_starts_in_contact_has_no_distance_to_change(hasty):
    locked = tuple(each for each in ASPECTS if each != "distance")
    duel = replace(read_encounter(FOLDER / "duel.yaml"), map=False)
    assert tune(duel, Goal(0.5, locked=locked), replace(HERE, start_distance=0)).tried == 1


@pytest.mark.parametrize(
    "asked",
    [{"win": 70}, {"win": "0.7"}, {"win": 0.7, "most_out": 0.5}, {"win": 1, "most_out": 10**9}],
)
def test_a_senseless_goal_is_refused(asked):
    with pytest.raises(Refusal, match="bad_setting"):
        Goal(**asked)


def test_closing_the_search_stops_its_workers():
    with closing(search.tuning(example("quai"), Goal(0.5), Settings(jobs=2))) as steps:
        assert not next(steps).done
    assert not workers()


def test_the_estimator_learns_what_each_notch_does():
    estimator, truth = Estimator([0.5, 0.5]), (-0.2, -0.8)
    for notches in [(), ((0, 2),), ((1, -1),), ((0, -1), (1, 1))] * 5:
        estimator.learn(notches, 1 + sum(truth[knob] * notch for knob, notch in notches), 0.05)
    assert estimator.predict(((0, 3), (1, -2))) == pytest.approx(2, abs=0.05)


def test_the_command_does_not_call_an_unreached_goal_nothing_to_change(capsys):
    locks = [word for each in ASPECTS for word in ("--lock", each)]
    main(["tune", str(FOLDER / "duel.yaml"), "--win", "1", "--seed", "1", "--jobs", "1", *locks])
    out = capsys.readouterr().out
    assert "Le plus proche" in out
    assert "Rien à changer" not in out

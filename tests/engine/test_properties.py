"""What holds in every fight, checked over seeded random ones."""

import json
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from random import Random
from typing import get_args, get_type_hints

import pytest

from noc_combat.engine.actions import EDITION
from noc_combat.engine.commands import Command, Correct, Direct, Happening, Other, Roll, Ruling
from noc_combat.engine.encounter import Encounter
from noc_combat.engine.events import Acted, Corrected, Declared, Event, News, Noted, Resolved
from noc_combat.engine.fight import Fight
from noc_combat.engine.limits import check_character, check_rules, check_setting
from noc_combat.engine.refusal import Refusal
from noc_combat.store.codec import COMMANDS, EVENTS
from noc_combat.text.journal import narrate
from noc_combat.text.translator import LANGUAGES, Translator
from tests.generators import random_answer, random_command, random_encounter
from tests.odds.scenes import begun
from tests.seated import enemy, hero

SEEDS = range(40)


def moments(seed, steps=120, rulings=0.15):
    """Yields the fight, each accepted command, and its events."""
    random = Random(seed)
    fight = (Fight.prepare if seed % 2 and rulings else Fight.start)(random_encounter(random))
    fight.grants_owed = seed % 3
    for _ in range(steps):
        command = random_command(fight, random, rulings)
        try:
            events = fight.play(command)
        except Refusal:
            assert isinstance(command, Ruling), command
        else:
            yield fight, command, events


@pytest.mark.parametrize("seed", SEEDS)
def test_a_choice_is_accepted_unless_it_says_why_not(seed):
    random = Random(seed)
    for fight, _, _ in moments(seed, steps=60):
        for decision in fight.decisions():
            choices = fight.choices(decision, EDITION)
            assert any(choice.refusal is None for choice in choices)
            for choice in choices:
                trial = fight.copy()
                if choice.refusal is None:
                    trial.play(choice.rolled(random))
                    continue
                with pytest.raises(Refusal, match=choice.refusal.code):
                    trial.play(choice.rolled(random))
                assert trial == fight


@pytest.mark.parametrize("seed", SEEDS)
def test_a_refusal_changes_nothing_and_has_its_sentences(seed):
    random = Random(seed)
    stale, refused = [], 0
    for fight, _, _ in moments(seed):
        who = random.choice([*fight.combatants, "Personne"])
        stale.append(random_command(fight, random, rulings=0.3))
        greedy = Roll(who, (random.randint(0, 11),) * random.randint(0, 6), True, True)
        for command in (random.choice(stale), greedy):
            trial = fight.copy()
            try:
                trial.play(command)
            except Refusal as refusal:
                refused += 1
                assert trial == fight
                assert all(Translator(language).refusal(refusal) for language in LANGUAGES)
    assert refused


@pytest.mark.parametrize("seed", SEEDS)
def test_nobody_exceeds_the_budget(seed):
    spent, main = Counter(), Counter()
    for _, command, events in moments(seed, steps=200, rulings=0):
        if isinstance(command, Other):
            cost = command.cost
        for event in events:
            match event:
                case Noted("round"):
                    spent.clear()
                    main.clear()
                case Acted(_, "wait" | "stand_up" | "drop" | "propose"):
                    pass
                case Acted(who, "other"):
                    spent[who] += cost != "free"
                    main[who] += cost == "main"
                case Declared(who) | Noted("dodge", who) | Acted(who, "run" | "delay"):
                    spent[who] += 1
                    main[who] += 1
                case Acted(who, "drop_prone" | "extinguish"):
                    spent[who] += 1
                    main[who] += 1
                case Acted(who) | Noted("parry" | "struggle_lost", who):
                    spent[who] += 1
            assert max(spent.values(), default=0) <= 2
            assert max(main.values(), default=0) <= 1


@pytest.mark.parametrize("seed", SEEDS)
def test_a_fight_stays_sound_and_tellable(seed):
    for fight, _, events in moments(seed, rulings=0.3):
        check_setting(fight)
        check_rules(fight.rules, fight.fiel)
        for each in fight.combatants.values():
            check_character(each)
            assert each.rules == fight.rules
            assert 0 <= each.actions_left <= 2
            assert (each.name in fight.order) == each.joined
        assert set(fight.queue) <= set(fight.order) - {fight.active}
        if fight.phase == "fighting" and not all(fight.find(n).is_done_for() for n in fight.order):
            assert fight.decisions()
        assert not fight.trial or fight.decisions()
        assert sum(map(bool, (fight.trial, fight.attack, fight.struggle))) <= 1
        assert not fight.proposal or fight.proposal.who == fight.active
        assert fight.trial or not fight.active or fight.attack or fight.find(fight.active).can_act
        assert fight.forced_answer() is None
        assert len({len(narrate(events, Translator(language))) for language in LANGUAGES}) == 1


@pytest.mark.parametrize("seed", SEEDS)
def test_cancelling_an_attack_or_a_test_gives_everything_back(seed):
    random = Random(seed)
    fight = Fight.start(random_encounter(random))
    before = None
    for _ in range(150):
        if not (fight.attack or fight.struggle or fight.trial):
            before = deepcopy(fight)
        elif not before.find(before.active).struggles:
            trial = fight.copy()
            trial.play(Direct("cancel"))
            offers = {"proposal": before.proposal, "verdict": before.verdict}
            assert replace(trial, **offers) == before
        if answer := random_answer(fight, random):
            fight.play(answer)


@pytest.fixture(scope="module")
def played():
    """The phase that each command led to, the command, and its events."""
    return [
        (fight.phase, command, events)
        for seed in range(400)
        for fight, command, events in moments(seed, 60, rulings=(0.3, 0.3, 0.05)[seed % 3])
    ]


def test_the_generators_reach_every_command_before_during_and_after_a_fight(played):
    assert {type(command) for _, command, _ in played} == set(get_args(Command))
    assert {command.do for _, command, _ in played} == COMMANDS.shapes.keys()
    for do in (get_type_hints(shape)["do"] for shape in get_args(Happening)):
        phases = {phase for phase, command, _ in played if command.do in get_args(do)}
        assert phases == {"preparation", "initiative", "fighting", "ended"}, do


def a_rout():
    """Random fights are too small for anyone to be outnumbered."""
    cast = [*map(hero, "AB"), enemy("E", morale="low"), enemy("F", wounds=10)]
    return begun(Encounter(combatants=cast)).play(Correct("E", withdrawn="fled"))


def test_every_kind_of_event_happens_and_is_told_in_both_languages(played):
    events = [event for _, _, each in played for event in each] + a_rout()
    assert {type(event) for event in events} == set(get_args(Event))
    assert {event.news for event in events if isinstance(event, Noted)} == set(get_args(News))
    told = [event for event in events if not isinstance(event, Resolved | Corrected)]
    for language in LANGUAGES:
        assert len(narrate(told, Translator(language))) == len(told)


def test_every_command_and_event_is_stored_as_it_is(played):
    for _, command, events in played:
        for family, value in ((COMMANDS, command), *((EVENTS, each) for each in events)):
            assert family.decode(json.loads(json.dumps(family.encode(value)))) == value


@pytest.mark.parametrize("seed", SEEDS)
def test_what_is_only_offered_is_no_decision(seed):
    for fight, _, _ in moments(seed, rulings=0.3):
        bare = replace(fight, effects_owed=0, grants_owed=0, verdict=None, proposal=None)
        assert fight.decisions() == bare.decisions()
        assert not any(fight.find(each.who).out for each in fight.decisions() if not each.test)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_first_editions_choices_always_lead_on(seed):
    """From wherever the newer commands have left a fight."""
    fight, random = [each for each, _, _ in moments(seed, 40, rulings=0.3)][-1], Random(seed)
    goal = fight.round + 2
    for _ in range(400):
        if fight.round >= goal or not (decisions := fight.decisions()):
            break
        allowed = [each for each in fight.choices(decisions[0]) if not each.refusal]
        assert not {"encourage", "drop", "pick_up", "door"} & {each.command.do for each in allowed}
        fight.play(random.choice(allowed).rolled(random))
    nobody_left = all(e.is_done_for() or e.arrives == "later" for e in fight.combatants.values())
    assert fight.round >= goal or fight.phase in ("preparation", "ended") or nobody_left

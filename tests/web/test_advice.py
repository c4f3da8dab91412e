"""Advice: a legal choice, with a reason, from what the player knows."""

from dataclasses import replace
from random import Random

import pytest

from noc_combat import (
    Act,
    Attack,
    Correct,
    Encounter,
    Fight,
    React,
    Refusal,
    Reroll,
    Roll,
    stock_weapon,
)
from noc_combat.engine.choices import Choice
from noc_combat.engine.commands import CallTest, Trial
from noc_combat.engine.marks import Mark
from noc_combat.engine.refusal import refusal_of
from noc_combat.table.players import checked_answer
from noc_combat.text.translator import Translator
from noc_combat.views.advice import advice_for
from tests.generators import random_command, random_encounter
from tests.seated import enemy, hero, open_fight, play
from tests.web.drawn import drawn, words

T = Translator()


def moments(seeds):
    """Each decision of a hero, in random fights, after those that they seldom reach."""
    staff = hero("Zoé", instinct=1, espoir=1, weapons=[stock_weapon("Bâton")], in_hand="Bâton")
    fight = Fight.start(Encounter(combatants=[staff, enemy("Garde", combat=5)]))
    for commands in (
        [Roll("Zoé"), Roll("Garde"), Attack("Zoé", "Garde", "Bâton"), React("Garde", "parry")],
        [Roll("Garde"), Roll("Zoé", (9, 2))],
        [Reroll("Zoé"), Attack("Garde", "Zoé"), React("Zoé"), Roll("Garde")],
    ):
        for command in commands:
            fight.play(command)
        yield fight, fight.decisions()[0]
    gun = {"weapons": [stock_weapon("Mitraillette")], "in_hand": "Mitraillette"}
    cast = [hero("Zoé", instinct=1, combat=5, **gun), enemy("A")]
    fight = Fight.start(Encounter(combatants=cast))
    for command in (Roll("Zoé"), Roll("A"), Attack("Zoé", "A", distance=3), React("A")):
        fight.play(command)
    fight.play(Roll("Zoé", (9, 9)))
    yield fight, fight.decisions()[0]
    for seed in seeds:
        random = Random(seed)
        fight = Fight.start(random_encounter(random))
        for _ in range(90):
            if fight.phase == "ended":
                break
            for decision in fight.decisions():
                if fight.combatants[decision.who].side == "hero":
                    yield fight, decision
            if command := random_command(fight, random, 0.05):
                try:
                    fight.play(command)
                except Refusal:
                    continue


def with_other_secrets(fight):
    other = fight.copy()
    for each in other.combatants.values():
        if each.side != "hero":
            each.combat, each.action, each.armor, each.vecu = 5, 6, each.armor + 3, 4
            each.marks = (*each.marks, Mark("Possédé", bonus=3, secret=True))
            each.weapons = [replace(weapon, damage=9) for weapon in each.weapons]
            if each.hidden and each.position:
                each.position = (each.position[0] + 3, 0)
    return other


def test_every_kind_of_decision_gets_legal_advice_that_no_secret_sways():
    kinds = set()
    for fight, decision in moments(range(60)):
        who, before = decision.who, fight.copy()
        advice = advice_for(fight, who, T)
        assert fight == before
        assert advice.name != T("advised-other") and advice.reason
        assert advice == advice_for(with_other_secrets(fight), who, T)
        command = Choice(advice.command, advice.dice).rolled(Random(1))
        refusal = refusal_of(checked_answer, fight, command)
        assert refusal is None or refusal.code == "secret_reason"
        assert advice_for(fight, who, Translator("en")).reason != advice.reason
        kinds |= {decision.question, decision.test and decision.test.purpose}
    questions = {"turn", "react", "vecu", "dice", "reroll", "extra", "singularite", "advantages"}
    assert kinds >= questions | {"initiative", "attack", "reaction", "protection", "test"}


@pytest.fixture
def irena(table, client_for):
    gun = {"weapons": [stock_weapon("Revolver")], "in_hand": "Revolver"}
    lurker = enemy("Ombre", hidden=True, max_wounds=1)
    open_fight(table, hero("Irena", instinct=3, combat=3, **gun), enemy("Garde"), lurker)
    return client_for(table.take_seat("Irena"))


def ask(client, table):
    return client.get("/advice", params={"ticket": table.history.ticket("Irena")})


def test_asking_plays_nothing_and_throws_none_of_the_tables_dice(table, irena):
    assert words(ask(irena, table).text).startswith("Attaquer Garde · Revolver")
    play(table, Attack("Irena", "Garde", "Revolver", 5), React("Garde"))
    before = table.history.revision, table.random.getstate()
    assert " dé" in words(ask(irena, table).text)
    assert (table.history.revision, table.random.getstate()) == before


def test_advice_names_a_rouage_as_players_know_it(table, irena):
    play(table, Correct("Garde", shown_as="Un inconnu"))
    told = ask(irena, table).text
    assert "Attaquer Un inconnu" in told and "Garde" not in told


def test_advice_is_for_the_seats_own_pending_decision(table, irena, client_for):
    assert ask(client_for(table.seats.invitation), table).status_code == 403
    assert irena.get("/advice?ticket=0.0").status_code == 409
    play(table, Act("Irena", "wait"))
    assert ask(irena, table).status_code == 409


def test_advice_on_a_test_owns_up_to_the_fiel_that_it_risks(table):
    open_fight(table, hero("A", instinct=3), enemy("B"))
    play(table, CallTest("A", Trial("combat", 6)))
    assert "peut verser du Fiel" in advice_for(table.fight, "A", T).reason


def test_a_players_odds_against_a_rouage_say_that_they_are_estimates(table):
    open_fight(table, hero("A"), enemy("B", instinct=3))
    play(table, Attack("B", "A"))
    assert "Estimé" in words(drawn(table, "stage", "A"))
    assert "Estimé" not in words(drawn(table, "stage"))

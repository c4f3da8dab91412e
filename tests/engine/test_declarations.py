"""Walks what the engine declares, and fails on whatever a declaration lacks elsewhere."""

from dataclasses import fields, replace
from pathlib import Path
from random import Random

import pytest

from noc_combat import Act, Correct, Encounter, Fight, Roll
from noc_combat.engine import actions
from noc_combat.engine.actions import ACTIONS, EDITION
from noc_combat.engine.combatants import CORRECTABLE, FIELDS, STATES, Combatant
from noc_combat.engine.reactions import REACTIONS
from noc_combat.engine.rules import OPTIONS
from noc_combat.files.parsing.vocabulary import Words, spell
from noc_combat.text.translator import LANGUAGES, catalogue
from noc_combat.views.knowledge import known_fight
from tests.generators import random_answer, random_encounter
from tests.seated import enemy, hero

DOCS = Path(__file__).parents[2] / "docs"
FIRST_EDITION = {
    *("attack", "move", "sneak", "run", "draw", "stow", "take_cover", "prepare", "drop_prone"),
    *("reload", "delay", "extinguish", "wait"),
}


def assert_told(*keys):
    for language in LANGUAGES:
        missing = [key for key in keys if key not in catalogue(language)]
        assert not missing, f"text/locales/{language}/ lacks {', '.join(missing)}"


def assert_documented(word, *pages):
    for page in pages:
        text = (DOCS / page).read_text(encoding="utf-8")
        wanted = [f"`{word}`", spell(word, "fr")] if page == "files.md" else [f"`{word}`"]
        missing = [each for each in wanted if each not in text]
        assert not missing, f"docs/{page} lacks {', '.join(missing)}"


def begun(*characters):
    fight = Fight.start(Encounter(combatants=list(characters)))
    while fight.phase == "initiative":
        fight.play(Roll(fight.decisions()[0].who))
    return fight


@pytest.mark.parametrize("do", ACTIONS)
def test_an_action_has_its_messages_and_its_doc_entries(do):
    told = {"attack": [], "door": ["acted-open_door", "acted-shut_door"]}.get(do, [f"acted-{do}"])
    effect = "effect-handle" if do in ("draw", "stow") else f"effect-{do}"
    assert_told(f"do-{do}", effect, *told)
    assert_documented(do, "files.md", "rules.md")


@pytest.mark.parametrize("reaction", REACTIONS)
def test_so_has_a_reaction(reaction):
    assert_told(f"do-{reaction}", f"news-{reaction}")
    assert_documented(reaction, "files.md", "rules.md")


@pytest.mark.parametrize("key", CORRECTABLE)
def test_so_has_a_field_or_a_state(key):
    assert_told(f"key-{key}")
    assert_documented(key, "files.md")


@pytest.mark.parametrize("key", OPTIONS)
def test_so_has_a_house_rule(key):
    assert_told(f"key-{key}", *(f"{key}-{word}" for word in OPTIONS[key].words))
    assert_documented(key, "files.md", "rules.md")


def test_a_word_without_its_french_says_where_to_add_it():
    """Readers are built on import, so this is the first thing that a new declaration meets."""
    for use in (lambda word: Words([word]), lambda word: spell(word, "fr")):
        with pytest.raises(LookupError, match=r"`undeclared` .* files/parsing/vocabulary\.py"):
            use("undeclared")


def test_no_field_of_a_combatant_goes_undeclared():
    declared = {each.attribute for each in FIELDS.values()}
    assert {each.name for each in fields(Combatant)} - declared == {"link", "rules", "named_range"}


@pytest.mark.parametrize("key", [key for key, each in STATES.items() if each.ends == "turn"])
def test_a_state_that_lasts_until_the_next_turn_ends_there(key):
    fight = begun(hero("A", instinct=1), enemy("B", cover=1))
    fight.play(Correct("B", **{key: True}))
    assert STATES[key].in_force(fight.find("B"))
    fight.play(Act("A", "wait"))
    assert not STATES[key].in_force(fight.find("B"))


@pytest.mark.parametrize("key", [k for k, each in FIELDS.items() if each.is_flag or each.is_number])
def test_players_know_of_a_rouage_what_is_declared_public_and_no_more(key):
    fight, declared = begun(hero("A"), enemy("B", wounds=1)), FIELDS[key]
    before = known_fight(fight, "A")
    now = getattr(fight.find("B"), declared.attribute)
    changed = not now if declared.is_flag else now + 1
    fight.combatants["B"] = replace(fight.find("B"), **{declared.attribute: changed})
    assert (known_fight(fight, "A") == before) == (declared.known == "secret" and key != "hidden")


def test_the_first_edition_is_for_ever_the_released_actions():
    assert {do for do, rule in ACTIONS.items() if rule.edition == 1} == FIRST_EDITION


def test_a_later_action_is_offered_only_to_who_asks_and_is_played_all_the_same(monkeypatch):
    monkeypatch.setitem(
        ACTIONS, "kneel", actions.ActionRule("kneel", "minor", actions._sets("prone"))
    )
    fight = begun(hero("A"), enemy("B"))
    (turn,) = fight.decisions()
    assert {choice.command.do for choice in fight.choices(turn)} <= FIRST_EDITION
    assert Act("A", "kneel") in [choice.command for choice in fight.choices(turn, EDITION)]
    fight.play(Act("A", "kneel"))
    assert (fight.find("A").prone, fight.find("A").actions_left, fight.active) == (True, 1, "B")


def test_the_generators_reach_every_action():
    """Some are rare, such as putting out a fire, so it plays on until it has met them all."""
    unplayed = set(ACTIONS)
    for seed in range(2000):
        random = Random(seed)
        fight = Fight.start(random_encounter(random))
        for _ in range(100):
            if answer := random_answer(fight, random):
                fight.play(answer)
                unplayed.discard(answer.do)
        if not unplayed:
            break
    assert not unplayed, f"tests/generators.py never plays {', '.join(sorted(unplayed))}"

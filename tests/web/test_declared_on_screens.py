"""What the engine declares shows on the live screens, with no template to change."""

from dataclasses import dataclass, replace

import pytest

from noc_combat import Act, Correct, Refusal, stock_weapon
from noc_combat.engine.actions import ACTIONS, ActionRule
from noc_combat.engine.combatants import SHEET_FIELDS, STATES, Character
from noc_combat.engine.commands import Handle
from noc_combat.engine.events import Acted
from noc_combat.engine.sheet_fields import SheetField
from noc_combat.engine.walls import Wall
from noc_combat.text import journal
from noc_combat.text.translator import Translator, catalogue
from noc_combat.web.widgets import profile_text
from tests.seated import enemy, hero, open_fight, play
from tests.web.drawn import buttons, drawn, words


@dataclass
class Cheer:
    who: str
    target: str
    do: str = "cheer"


@pytest.fixture
def declare(monkeypatch):
    def add(rule, label):
        monkeypatch.setitem(ACTIONS, rule.do, rule)
        texts = {"do": label, "effect": "Son effet", "acted": "{ $who } le fait."}
        for family, text in texts.items():
            key = f"{family}-{rule.do}"
            monkeypatch.setitem(catalogue("fr"), key, f"{key} = {text}")

    return add


def tell(_, actor, act, log):
    log.append(Acted(actor.name, act.do))


def unhurt(state, actor, act):
    who = state.combatants[getattr(act, "target", actor.name)]
    if who.wounds:
        raise Refusal("not_burning", who=who.name)


def test_a_plain_action_gets_its_button_its_cost_and_its_refusal(table, declare):
    declare(ActionRule("pray", "main", tell, unhurt), "Prier")
    open_fight(table, hero("A", instinct=3), enemy("B"))
    for viewer in (None, "A"):
        assert buttons(drawn(table, "stage", viewer), "pray") == [
            ({"who": "A", "do": "pray"}, "Prier principale Son effet", True)
        ]
    assert journal.tell(Acted("A", "pray"), Translator()).text == "A le fait."
    play(table, Act("A", "wait"), Correct("B", wounds=1))
    assert buttons(drawn(table, "stage"), "pray") == [
        ({"who": "B", "do": "pray"}, "Prier principale B ne brûle pas.", False)
    ]


def test_the_choices_of_an_action_fold_under_one_heading(table, declare):
    def others(state, actor, _):
        return [Cheer(actor.name, name) for name in state.order if name != actor.name]

    declare(ActionRule("cheer", "minor", tell, unhurt, Cheer, others), "Encourager")
    open_fight(table, hero("A", instinct=3), hero("<B>"), enemy("C", wounds=1))
    stage = drawn(table, "stage")
    assert words(stage).count("Encourager annexe Son effet") == 1
    assert buttons(stage, "cheer") == [
        ({"who": "A", "target": "<B>", "do": "cheer"}, "<B>", True),
        ({"who": "A", "target": "C", "do": "cheer"}, "C C ne brûle pas.", False),
    ]
    play(table, Correct("<B>", wounds=1))
    [(_, label, allowed)] = buttons(drawn(table, "stage"), "cheer")
    assert (label, allowed) == ("Encourager annexe <B> ne brûle pas.", False)


def test_an_only_choice_is_one_button_that_names_its_detail(table, declare):
    def sabre(_, actor, __):
        return [Handle(actor.name, "pick", "Sabre")]

    declare(ActionRule("pick", "minor", tell, None, Handle, sabre), "Ramasser")
    open_fight(table, hero("A", instinct=3), enemy("B"))
    [(command, label, _)] = buttons(drawn(table, "stage"), "pick")
    assert (command["weapon"], label) == ("Sabre", "Ramasser Sabre annexe Son effet")


@pytest.mark.parametrize("do", ACTIONS)
def test_every_action_can_be_sent_from_the_card(table, do):
    sabre = {"weapons": [stock_weapon("Sabre")], "in_hand": "Sabre"}
    walls = (Wall(((1, -1), (1, 1)), "door", "Porte"),) if do == "door" else ()
    first = hero("A", instinct=3, espoir=1, position=(0, 0) if walls else None, **sabre)
    open_fight(table, first, hero("Z"), enemy("B"), walls=walls)
    play(table, Correct("A", burning=1), Act("A", "drop"))
    play(table, Correct("A", **sabre))
    stages = drawn(table, "stage") + drawn(table, "stage", "A")
    assert buttons(stages, do) or f'data-dialog="/dialogs/{do}?' in stages


@pytest.mark.parametrize("key", STATES)
def test_every_state_has_its_tag(table, key):
    open_fight(table, hero("A", instinct=3), hero("Z"), enemy("B"))
    play(table, Correct("Z", cover=1))
    state = STATES[key]
    value = state.words[-1] if state.words else 2 if state.is_number else True
    play(table, Correct("Z", **{key: value}))
    label = Translator()(f"{key}-{value}" if state.words else f"key-{key}")
    tag = f'<span class="tag {key}">{label}'
    assert tag in drawn(table, "roster")
    assert tag in drawn(table, "sheet", "Z")


@pytest.mark.parametrize("group", ["scores", "gauges"])
def test_a_new_number_shows_on_the_sheet_and_in_a_profile(table, monkeypatch, group):
    open_fight(table, hero("A"), enemy("B"))
    key = "only_in_this_test"
    number = SheetField(key=key, attribute=key, hint=int, default=0, span=(0, 9))
    monkeypatch.setitem(SHEET_FIELDS, key, replace(number, group=group))
    monkeypatch.setitem(catalogue("fr"), f"key-{key}", f"key-{key} = Chance")
    monkeypatch.setattr(Character, key, 7, raising=False)
    assert "Chance 7" in words(drawn(table, "sheet", "A"))
    assert "Chance\u00a07" in profile_text(Translator(), hero("A"))

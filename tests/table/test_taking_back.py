"""A player takes back a declaration, until it is answered or a die is thrown."""

import pytest

from noc_combat import Act, Attack, Correct, Propose, React, Refusal, Roll, stock_weapon
from noc_combat.engine.commands import CallTest, Other, Trial
from noc_combat.files.fights.replaying import replay
from noc_combat.files.reading import read_bytes
from noc_combat.table.exports import fight_file
from noc_combat.table.requests import Request, TakeBack, Travel
from noc_combat.text.translator import Translator
from noc_combat.views.viewer import Viewer
from tests.seated import enemy, hero, open_fight, play
from tests.web.drawn import buttons, drawn

T, IRENA = Translator(), Viewer("player", "Irena")
SHOT = Attack("Irena", "Garde", "Revolver", 5)
HELD = Correct("Irena", held=1)


def begin(table, **guard):
    gun = {"weapons": [stock_weapon("Revolver")], "in_hand": "Revolver"}
    irena = hero("Irena", instinct=3, vecu=1, singularite=1, **gun)
    open_fight(table, irena, hero("Milos", instinct=2), enemy("Garde", **guard))


def state(fight):
    """But for the range last named, which is only remembered, and the campaign's links."""
    fight = fight.copy()
    fight.named_range = None
    for each in fight.combatants.values():
        each.link = 0
    return fight


def take_back(table, viewer=IRENA):
    table.submit(viewer, Request(TakeBack("Irena")))


def is_offered(table):
    offered = table.view(IRENA, T).may_take_back
    assert offered == bool(buttons(drawn(table, "aids", "Irena"), "take_back"))
    return offered


@pytest.mark.parametrize(
    ("before", "declaration"),
    [
        ([], SHOT),
        ([Correct("Irena", prepared=True, hidden=True)], SHOT),
        ([Correct("Garde", surprised=True)], SHOT),
        ([HELD], SHOT),
        ([HELD], Act("Irena", "prepare")),
        ([], Propose("Irena", "Éteindre la lampe")),
    ],
)
def test_all_that_it_cost_comes_back_and_the_export_replays(table, before, declaration):
    begin(table)
    play(table, *before)
    untouched = state(table.fight)
    assert not is_offered(table)
    play(table, declaration)
    assert is_offered(table)
    take_back(table)
    assert state(table.fight) == untouched
    assert not is_offered(table)
    assert "refuse" not in table.view(IRENA, T).journal[-1].text
    file = read_bytes("fight.yaml", fight_file(table.history, T).encode())
    assert state(replay(file).fight) == untouched
    play(table, Travel("undo"))
    assert is_offered(table)


@pytest.mark.parametrize(
    ("played", "code"),
    [
        ([], "nothing_to_take_back"),
        ([Act("Irena", "prepare")], "nothing_to_take_back"),
        ([SHOT, React("Garde")], "too_late_to_take_back"),
        ([SHOT, React("Garde", "dodge")], "too_late_to_take_back"),
        ([Correct("Garde", surprised=True), SHOT, Roll("Irena", (10,))], "too_late_to_take_back"),
        ([HELD, SHOT, Roll("Irena", (1,))], "too_late_to_take_back"),
        ([HELD, SHOT, Roll("Irena", (9, 9))], "too_late_to_take_back"),
        ([HELD, Propose("Irena", "Ruer"), Other("Irena", "Ruer", "main")], "too_late_to_take_back"),
        ([Propose("Irena", "Ruer"), Other("Irena", "Ruer", "free")], "nothing_to_take_back"),
    ],
)
def test_it_is_refused_afterwards(table, played, code):
    begin(table)
    play(table, *played)
    revision = table.history.revision
    assert not is_offered(table)
    with pytest.raises(Refusal) as refused:
        take_back(table)
    assert (refused.value.code, table.history.revision) == (code, revision)
    assert T.refusal(refused.value)


@pytest.mark.parametrize("secrets", [{}, {"hidden": True}, {"shown_as": "X"}, {"movement": 5}])
@pytest.mark.parametrize("surprised", [False, True])
def test_the_offer_tells_nothing_of_the_target(table, secrets, surprised):
    """Only of one in plain sight does the player know that it had no answer to give."""
    begin(table, **secrets)
    play(table, Correct("Garde", surprised=surprised), SHOT)
    if not surprised:
        assert is_offered(table)
        play(table, React("Garde"))
    assert is_offered(table) == (surprised and "hidden" not in secrets)


def test_it_leaves_alone_a_test_called_meanwhile(table):
    begin(table)
    play(table, Propose("Irena", "Ruer"), CallTest("Milos", Trial("instinct", 1)))
    take_back(table)
    assert table.fight.trial and not table.fight.proposal


def test_nobody_takes_back_anothers_declaration(table):
    begin(table)
    play(table, SHOT)
    milos = Viewer("player", "Milos")
    assert not table.view(milos, T).may_take_back
    with pytest.raises(Refusal, match="forbidden"):
        take_back(table, milos)
    with pytest.raises(Refusal, match="nothing_to_take_back"):
        table.submit(milos, Request(TakeBack("Milos")))


def test_a_request_sent_again_does_not_take_back_the_next_declaration(table):
    begin(table)
    for _ in range(2):
        play(table, SHOT)
        table.submit(IRENA, Request(TakeBack("Irena"), id="once"))
    assert table.fight.attack

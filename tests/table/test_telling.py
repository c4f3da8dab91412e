"""What is shown is what happened: the shared screen's roll, the summary, words and lengths."""

import re
from dataclasses import replace

import pytest

from noc_combat import (
    Act,
    Attack,
    Correct,
    CorrectTable,
    Direct,
    React,
    Refusal,
    Roll,
    explain,
    stock_weapon,
)
from noc_combat.table.requests import Reinforce
from noc_combat.text.translator import Translator
from noc_combat.views.summary import summary
from noc_combat.views.viewer import GUEST, LOI, Viewer
from noc_combat.web.fight.screens import regions
from tests.seated import enemy, hero, open_fight, play

FR = Translator()
REVOLVER = {"weapons": [stock_weapon("Revolver")], "in_hand": "Revolver"}


def shown(table, region, screen="shared", viewer=GUEST):
    html = regions(table, screen, viewer, FR, ())[region]
    return " ".join(re.sub("<[^>]*>", " ", html).split())


def test_the_shared_screen_shows_an_attack_with_no_dice_and_not_the_roll_before(table):
    open_fight(table, hero("A", espoir=1), enemy("B", combat=3))
    play(table, Attack("A", "B"), React("B"), Roll("A", (2, 3)))
    assert "Raté" in shown(table, "roll")
    play(table, Attack("B", "A"), React("A"), Roll("B"))
    assert table.fight.attack.stage == "protection"
    for _ in range(2):
        roll = shown(table, "roll")
        assert ("B attaque A" in roll, "Touché" in roll, "Raté" in roll) == (True, True, False)
        play(table, Roll("A") if table.fight.attack else Act("A", "wait"))
    assert "Touché 3 blessures A" in roll


def test_a_newcomers_initiative_does_not_take_the_place_of_the_attacks_dice(table):
    open_fight(table, hero("A"), enemy("B"))
    play(table, Attack("A", "B"), React("B", "parry"), Roll("A", (9, 4)))
    play(table, Reinforce(enemy("C")), Roll("C", (7,)))
    assert "9 4" in shown(table, "roll")
    assert shown(table, "roll").startswith("A attaque B")
    play(table, Direct("cancel"))
    assert "9 4" not in shown(table, "roll")


def test_the_summary_counts_what_was_played_and_what_could_be_taken(table):
    open_fight(table, hero("A", combat=7), enemy("B", wounds=2, max_wounds=5), turns="together")
    play(table, Act("A", "prepare"), Attack("A", "B"), React("B"), Roll("A"), Direct("end"))
    assert table.fight.round == 2
    assert (summary(table.history).rounds, summary(table.history).tallies["A"].wounds_dealt) == (
        1,
        3,
    )
    assert "après 1 round" in shown(table, "stage", "loi", LOI)


def test_the_journal_says_that_espoir_was_spent(table):
    open_fight(table, hero("A", espoir=2), enemy("B", combat=3))
    play(table, Attack("A", "B"), React("B"), Roll("A", (2, 3, 4), espoir=True))
    play(table, Attack("B", "A"), React("A"), Roll("B"), Roll("A", (2, 3, 4)))
    for viewer in (LOI, GUEST):
        lines = [line.text for line in table.view(viewer, FR).journal]
        assert lines.count("A dépense un point d’Espoir.") == 2


def test_eight_wounds_read_worse_than_five(table):
    open_fight(table, hero("A", wounds=5, combat=3), enemy("B", wounds=5))
    assert "lourdement" not in shown(table, "roster")
    play(table, Attack("A", "B"), React("B"), Roll("A"), Correct("A", wounds=8))
    for screen, viewer in (("loi", LOI), ("shared", GUEST)):
        assert shown(table, "roster", screen, viewer).count("lourdement blessé") == 2
    assert "Touché lourdement blessé B" in shown(table, "roll")
    assert "lourdement blessé" in shown(table, "sheet", "player", Viewer("player", "A"))


@pytest.mark.parametrize(
    ("metres", "read"),
    [
        (10, "10"),
        (10.04, "10,1"),
        (9.96, "9,9"),
        (2.5, "2,5"),
        (0.1 * 3 + 9.7, "10"),
        (-3.01, "−3,1"),
    ],
)
def test_only_a_whole_length_reads_as_one(metres, read):
    assert FR.metres(metres) == f"{read}\xa0m"


def test_nor_does_a_refusal_round_a_length_into_reach(table):
    open_fight(table, hero("A", position=(0, 0), **REVOLVER), enemy("B", position=(20.004, 0)))
    with pytest.raises(Refusal) as refused:
        play(table, Attack("A", "B"))
    assert "20,1" in explain(refused.value)


def test_the_journal_says_what_a_correction_leaves_in_hand(table):
    open_fight(table, hero("A", **REVOLVER), enemy("B"))
    play(table, Correct("A", weapons=[stock_weapon("Hache")]))
    assert "En main → Hache" in table.view(LOI, FR).journal[-1].text


def last_lines(table, count=1, viewer=LOI, t=FR):
    return [" ".join(line.text.split()) for line in table.view(viewer, t).journal[-count:]]


def test_the_journal_names_the_weapons_that_a_correction_changes(table):
    open_fight(table, hero("A", **REVOLVER), enemy("B"))
    axe = stock_weapon("Hache").figures
    sharper = replace(axe, damage=5, traits=replace(axe.traits, complex=False))
    play(table, CorrectTable(options={"armoury": (sharper,)}))
    assert last_lines(table, viewer=GUEST) == [
        "La Loi corrige la table : Armurerie : Hache (Dommages → 5, Complexe → non)."
    ]
    play(table, CorrectTable(options={"armoury": ()}))
    assert "Axe (Damage → 4" in last_lines(table, t=Translator("en"))[0]
    play(table, Correct("A", weapons=[stock_weapon("Sabre")]))
    assert "Armes : Sabre en plus, Revolver en moins" in last_lines(table)[0]


def test_a_withdrawal_is_told_once(table):
    open_fight(table, hero("A"), enemy("B"), enemy("C"))
    play(table, Correct("B", withdrawn="surrendered"))
    assert last_lines(table, 2) == ["Round 1", "B se rend."]
    play(table, Correct("C", withdrawn="surrendered", wounds=1))
    assert last_lines(table, 2) == ["La Loi corrige C : Blessures → 1.", "C se rend."]


@pytest.mark.parametrize(("most", "end"), [(5, ", et atteint son maximum de 5."), (9, " (7 en")])
def test_wounds_past_the_maximum_are_not_told_as_a_sum(table, most, end):
    club = replace(stock_weapon("Matraque"), damage=6)
    attacker = hero("A", combat=1, weapons=[club], in_hand=club.name)
    open_fight(table, attacker, enemy("B", wounds=1, max_wounds=most))
    play(table, Attack("A", "B"), React("B"), Roll("A"))
    assert f"B subit 6 blessures{end}" in " ".join(last_lines(table, 3))


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize(
    ("key", "details"),
    [
        ("refusal-thresholds", {"crippled": 1, "shocked": 5}),
        ("refusal-fiel_over_size", {"fiel": 2, "size": 1, "most": 0}),
        ("refusal-reaction_dice", {"who": "A", "cap": 1, "given": 2}),
        ("news-survived", {"who": "A", "value": 1}),
        ("sim-crippled", {"wounds": 1}),
        ("simulate-progress", {"played": 1, "asked": 9}),
    ],
)
def test_one_is_singular(language, key, details):
    assert not re.search(r"\b1\s(\w+s|dice)\b", Translator(language)(key, **details))


def test_the_order_of_play_shows_a_temporiser_until_it_counts(table):
    open_fight(table, hero("A"), enemy("B"))
    play(table, Act("A", "delay"), Act("B", "delay"))
    for screen, viewer in (("loi", LOI), ("shared", GUEST)):
        assert shown(table, "roster", screen, viewer).count("Temporise +2") == 2
    play(table, Act("A", "wait"), Act("B", "wait"))
    assert table.fight.round == 2
    assert "Temporise" not in shown(table, "roster", "loi", LOI)

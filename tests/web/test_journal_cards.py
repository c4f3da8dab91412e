"""The journal as one card for each action."""

import random
import re

import pytest

from noc_combat import Act, Attack, Correct, Direct, Encounter, React, Roll
from noc_combat.engine.commands import AddFiel, ApplyEffect, CallTest, CorrectTable, Harm, Trial
from noc_combat.table import starting
from noc_combat.table.requests import Automate, Autoplay, Reinforce, Travel
from noc_combat.text.names import several
from noc_combat.text.translator import Translator
from noc_combat.views.chronicle import Chronicle, chronicle
from noc_combat.views.gists import gist_of
from noc_combat.views.journal import journal, news
from noc_combat.views.viewer import GUEST, LOI, Viewer
from noc_combat.web.fight.screens import regions
from tests.seated import enemy, hero, open_fight, play
from tests.web.drawn import drawn, unfolded, words

FR = Translator()
MILITIA = [f"Milicien {number}" for number in range(1, 7)]


def cards(table, viewer=LOI):
    gists = (gist_of(deed, FR) for deed in chronicle(table.history, viewer, "fr").deeds)
    return [words(" ".join([each.title, *(note.text for note in each.notes)])) for each in gists]


def duel(table, **sergeant):
    open_fight(table, hero("Milos", combat=4, instinct=1), enemy("Sergent", **sergeant))


def test_an_attack_is_one_card_that_grows(table):
    duel(table)
    before = cards(table)
    play(table, Attack("Milos", "Sergent"))
    assert cards(table)[len(before) :] == ["Milos attaque Sergent (Mains nues)."]
    play(table, React("Sergent", "dodge"), Roll("Milos", (9, 4)), Roll("Sergent", (3,)))
    wounds = table.fight.find("Sergent").wounds
    assert cards(table) == [*before, f"Milos touche Sergent : {wounds} blessures."]
    assert words(drawn(table, "journal")).endswith("blessures. 9 4 contre 3")
    assert "au jet" not in drawn(table, "journal")
    assert "5 au jet − 1 requis" in unfolded(table)


def test_players_read_how_a_rouage_looks_and_none_of_its_numbers(table):
    read = []
    for sheet in ({}, {"constitution": 1, "movement": 1}):
        duel(table, **sheet)
        play(table, Attack("Milos", "Sergent"), React("Sergent", "dodge"))
        play(table, Roll("Milos", (5,)), Roll("Sergent", (3,)))
        read.append((cards(table, GUEST), unfolded(table, "Milos")))
    assert read[0] == read[1]
    assert read[0][0][-1] == "Milos touche Sergent : blessé."


def test_what_the_loi_does_during_an_attack_stays_out_of_its_card(table):
    duel(table)
    play(table, Attack("Milos", "Sergent"), React("Sergent"), Reinforce(enemy("C")))
    play(table, Roll("C", (7,)), Roll("Milos", (2,)))
    assert [card[:14] for card in cards(table)[-3:]] == [
        "Milos touche S",
        "C entre en scè",
        "C lance son in",
    ]


def test_a_cancelled_attack_says_so_and_shows_no_dice(table):
    duel(table)
    play(table, Attack("Milos", "Sergent"), React("Sergent", "parry"), Roll("Milos", (9, 4)))
    play(table, Direct("cancel"))
    assert "(Mains nues). L’action en cours est annulée" in cards(table)[-1]
    assert "9 4" not in words(drawn(table, "journal"))


def test_a_run_of_initiatives_of_ones_or_of_like_actions_is_one_card(table):
    starting.from_file(table, Encounter(combatants=[*map(enemy, MILITIA), hero("Zoé")], fiel=4))
    if table.fight.phase == "preparation":
        play(table, Direct("begin"))
    play(table, *(Roll(name, (1,)) for name in MILITIA), Roll("Zoé", (2,)), Act("Zoé", "wait"))
    play(table, *(Act(name, "prepare") for name in MILITIA))
    for viewer in (LOI, GUEST):
        assert cards(table, viewer)[-5:] == [
            "Miliciens 1 à 6 et Zoé lancent leur initiative.",
            "4 dés font 1 : le Fiel est à 0."
            " 2 dés font 1 et le Fiel est vide : autant de Singularités pour les héros.",
            "Round 1",
            "Zoé attend.",
            "Miliciens 1 à 6 se préparent.",
        ]


def test_newcomers_take_three_cards_however_many_they_are(table):
    open_fight(table, hero("A"), enemy("G"), fiel=4)
    play(table, *(Reinforce(enemy(name)) for name in MILITIA[:3]))
    play(table, *(Roll(name, (1,)) for name in MILITIA[:3]))
    assert cards(table, GUEST)[-4:] == [
        "Round 1",
        "Miliciens 1 à 3 entrent en scène.",
        "Miliciens 1 à 3 lancent leur initiative.",
        "3 dés font 1 : le Fiel est à 1.",
    ]


def test_one_entry_may_make_several_cards_and_going_back_says_so(table, loi):
    duel(table)
    play(table, Attack("Milos", "Sergent"), React("Sergent"), AddFiel(4), Roll("Milos", (1,)))
    *_, poured, overflow = chronicle(table.history, LOI, "fr").deeds
    assert (poured.kind, overflow.kind) == ("news", "overflow")
    assert "du même clic" in loi.get(f"/journal/sums?rank={overflow.rank}").text
    assert "du même clic" not in loi.get(f"/journal/sums?rank={poured.rank}").text


def test_a_test_a_peril_and_an_effect_are_one_card_each(table):
    open_fight(table, hero("A"), hero("B"), enemy("G"))
    play(table, CallTest(("A", "B"), Trial("research", 1)), Roll("A", (9,)), Roll("B", (2,)))
    play(table, Harm(("A", "B"), 1), ApplyEffect("tension"))
    heading, test, peril, effect = cards(table, GUEST)[-4:]
    assert heading == "Round 1"
    assert test == "A et B font un jet de Recherche. A, Recherche : réussite. B, Recherche : échec."
    assert peril.count("Blessures +1") == 2
    assert effect.startswith("Effet du Fiel : Tension")
    assert effect.count("Trauma +2") == 2


def test_a_hidden_rouages_steps_leave_no_trace_on_a_phone(table, client_for):
    seen = []
    for lurkers in ([], [enemy("Ombre", hidden=True, instinct=2)]):
        cast = [enemy("Garde 1", instinct=3), *lurkers, enemy("Garde 2", instinct=1), hero("A")]
        open_fight(table, *cast)
        play(table, *(Act(each.name, "prepare") for each in cast[:-1]), Act("A", "wait"))
        phone = client_for(table.seats.invitation)
        pages = [phone.get("/journal/cards?end=99").text, drawn(table, "earlier", "A")]
        pages += [phone.get(f"/journal/sums?rank={rank}").text for rank in range(6)]
        seen.append([*pages, re.sub(r'data-log="\d+"', "", drawn(table, "journal", "A"))])
    assert seen[0] == seen[1]
    assert "Gardes 1 et 2 se préparent" in seen[0][0]
    assert "data-through" not in "".join(seen[0])


def test_an_unseen_attackers_blow_is_not_added_to_the_attack_before(table):
    open_fight(table, hero("A", instinct=1), enemy("Ombre", combat=3))
    play(table, Attack("A", "Ombre"), React("Ombre"), Roll("A"), Attack("Ombre", "A"))
    play(table, Correct("Ombre", hidden=True), React("A"), Roll("Ombre"))
    assert [card for card in cards(table, GUEST) if "rate" in card] == ["A rate Ombre."]


@pytest.mark.parametrize("seed", range(3))
def test_cards_kept_through_undo_are_those_made_afresh_and_lose_no_line(table, seed):
    chance = random.Random(seed)
    cast = [hero(name, combat=2, espoir=1, vecu=1, max_wounds=30) for name in "AB"]
    open_fight(table, *cast, *(enemy(name, combat=2, max_wounds=30) for name in MILITIA[:3]))
    for _ in range(60):
        history, luck = table.history, chance.random()
        if luck < 0.2 and history.done:
            play(table, Travel("undo", chance.choice(history.done[-3:])))
        elif luck < 0.3 and history.undone:
            play(table, Travel("redo"))
        elif asked := table.fight.decisions():
            play(table, Autoplay(asked[0].who))
        for viewer in (LOI, Viewer("player", "A")) if chance.random() < 0.5 else ():
            (fresh := Chronicle(history, viewer, "fr")).catch_up()
            kept = chronicle(history, viewer, "fr")
            assert (kept.deeds, kept.present) == (fresh.deeds, fresh.present)
            lines = [str(fact.line) for deed in kept.deeds for fact in deed.facts]
            assert sorted(lines) == sorted(map(str, journal(history, viewer, FR)))


def test_a_command_sends_a_few_cards_however_long_the_fight(table):
    duel(table)
    sent, resent = [], 0
    earlier = None
    for _ in range(48):
        play(table, Harm("Milos", 0))
        screen = regions(table, "loi", LOI, FR, ())
        sent.append(screen["journal"].count("<li"))
        resent, earlier = resent + (screen["earlier"] != earlier), screen["earlier"]
    assert max(sent) <= 7
    assert resent <= 48 / 3


def test_going_back_to_a_round_keeps_the_action_that_ended_the_one_before(table, loi):
    duel(table)
    while table.fight.round == 1:
        play(table, Act(table.fight.active, "wait"))
    rank = len(cards(table)) - 1
    assert "Rien n’a été joué depuis" in loi.get(f"/journal/sums?rank={rank}").text
    play(table, Act("Milos", "prepare"), Act("Sergent", "wait"))
    through = re.search(r'data-through="(\d+)"', loi.get(f"/journal/sums?rank={rank}").text)[1]
    play(table, Travel("undo", int(through)))
    assert (cards(table)[-1], table.fight.active) == ("Round 2", "Milos")
    assert loi.get(f"/journal/sums?rank={rank + 1}").status_code == 204


@pytest.mark.parametrize(
    ("names", "french", "english"),
    [
        (MILITIA, "Miliciens 1 à 6", "Milicien 1 to 6"),
        (["G 5", "G 1", "G 2", "G 3"], "G 1 à 3 et 5", "G 1 to 3 and 5"),
        (["Chef de quai 1", "Chef de quai 2"], "Chefs de quai 1 et 2", "Chef de quai 1 and 2"),
        (["Chien noir 1", "Chien noir 2"], "Chien noir 1 et 2", "Chien noir 1 and 2"),
        (["Caporal 1", "Caporal 2"], "Caporal 1 et 2", "Caporal 1 and 2"),
        (["Garde", "Zoé", "Garde 2"], "Garde, Zoé et Garde 2", "Garde, Zoé and Garde 2"),
    ],
)
def test_numbered_copies_are_named_together(names, french, english):
    assert (several(names, FR), several(names, Translator("en"))) == (french, english)


def test_one_change_to_several_is_one_sentence(table):
    open_fight(table, hero("Zoé", instinct=1), *map(enemy, MILITIA))
    play(table, Automate(tuple(MILITIA), "reckless"), Automate(("Milicien 2",), ""))
    assert cards(table)[-2:] == [
        "La Loi laisse jouer Miliciens 1 à 6 : tactique téméraire.",
        "La Loi prend la main sur Milicien 2.",
    ]
    assert not any("La Loi" in card for card in cards(table, GUEST))


def test_a_one_is_told_before_the_singularite_that_it_gives(table):
    duel(table, instinct=2)
    play(table, CorrectTable(options={"auto_singularite": True}))
    assert cards(table, GUEST)[-1] == "Les Singularités sont désormais données d’office."
    play(table, Attack("Sergent", "Milos"), React("Milos"), Roll("Sergent", (1,)))
    assert re.search("Fiel est vide : un héros gagne.* Milos gagne", cards(table)[-1])


def present(table):
    return words(gist_of(chronicle(table.history, GUEST, "fr").present, FR).title)


def test_an_overflow_by_hand_replaces_the_level_on_the_stage(table):
    duel(table)
    play(table, AddFiel(4), AddFiel(1))
    assert present(table).startswith("Le Fiel déborde")


def test_a_wave_takes_the_stage_from_those_who_waited(table):
    open_fight(table, hero("Zoé"), enemy("B"), *(enemy(name, arrives=2) for name in MILITIA))
    while table.fight.round == 1:
        play(table, Act(table.fight.active, "wait"))
    assert present(table) == "Miliciens 1 à 6 entrent en scène."


def test_the_summary_tells_what_they_bear_and_not_how_they_were_played(table):
    sergeant = {"group": "Guet", "automatic": "balanced", "shown_as": "Ombre", "trauma": 2}
    duel(table, **sergeant)
    play(table, Direct("end"))
    assert "Sergent Trauma 2 0/10" in words(drawn(table, "stage"))


def test_a_phones_news_begins_where_its_first_action_does(table):
    duel(table)
    play(table, Attack("Milos", "Sergent"), React("Sergent", "dodge"))
    play(table, Roll("Sergent", (3,)), Roll("Milos", (9,)), Act("Sergent", "wait"))
    told = [line.text for line in news(table.history, Viewer("player", "Milos"), FR, 4)]
    assert (told[0], told[-1]) == ("Milos attaque Sergent (Mains nues).", "Sergent attend.")

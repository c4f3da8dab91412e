"""The Loi's forms for tests, other actions, harm and the Fiel, sent as a browser would."""

from html import unescape

import pytest

from noc_combat import Act, Correct, Roll
from noc_combat.engine.commands import CorrectTable, Propose
from noc_combat.text.translator import Translator
from noc_combat.views.viewer import GUEST
from tests.seated import enemy, hero, open_fight, play
from tests.web.drawn import drawn, words
from tests.web.page_forms import PageForm

TEST, OTHER, PERIL = "/dialogs/test", "/dialogs/other?who=A", "/dialogs/peril"
EFFECTS = "/dialogs/effects"
FORMS = [
    (TEST, "/tests", {"talent": "research"}),
    (OTHER, "/other?who=A", {"label": "Crier"}),
    (PERIL, "/perils/harm", {"who": "B", "amount": 3}),
    (PERIL, "/perils/fall", {"who": "B", "fall": 6}),
    (PERIL, "/perils/mark", {"who": "B", "label": "Trempé"}),
    (PERIL, "/perils/withdraw", {"who": "G", "withdrawn": "fled"}),
    (EFFECTS, "/effects", {"effect": "tension"}),
]
every_form = pytest.mark.parametrize(("dialog", "action", "boxes"), FORMS)


@pytest.fixture(autouse=True)
def fight(table):
    open_fight(
        table,
        hero("A", instinct=3, position=(0, 0)),
        hero("B", instinct=2, constitution=1, movement=1, position=(1, 0)),
        hero("C", instinct=1, position=(0, 1)),
        enemy("G", position=(3, 0)),
        enemy("H", position=(14, 0)),
    )


def send(client, dialog, action=None, **boxes):
    form = PageForm(client, dialog)
    form.action = action or form.action
    return form.send(boxes)


def parts(table):
    return [(each.who, each.purpose, each.talent) for each in table.fight.trial.tests]


def test_with_nobody_ticked_every_hero_is_tested_against_the_usual_difficulty(loi, table):
    send(loi, TEST, talent="research").raise_for_status()
    assert parts(table) == [(who, "test", "research") for who in "ABC"]
    assert (table.fight.trial.difficulty, table.fight.trial.secret) == (2, False)


def test_a_typed_difficulty_takes_the_place_of_the_chips(loi, table):
    send(loi, TEST, talent="rank", who="G", any_difficulty=7, secret="on").raise_for_status()
    assert parts(table) == [("G", "test", "rank")]
    assert (table.fight.trial.difficulty, table.fight.trial.secret) == (7, True)


@pytest.mark.parametrize(
    ("picked", "helping", "resisting"),
    [
        ({}, "charisma", "charisma"),
        ({"helper_talent": "rank", "opponent_talent": "conviction"}, "rank", "conviction"),
    ],
)
def test_helpers_and_the_opponent_are_left_out_of_every_hero(
    loi, table, picked, helping, resisting
):
    send(loi, TEST, talent="charisma", helper="B", opponent="C", **picked).raise_for_status()
    assert parts(table) == [
        ("B", "help", helping),
        ("A", "test", "charisma"),
        ("C", "opposition", resisting),
    ]
    assert table.fight.trial.difficulty is None


def test_a_secret_test_against_an_opponent_keeps_its_outcome_from_the_players(loi, table):
    send(loi, TEST, talent="deception", who="A", opponent="G", secret="on").raise_for_status()
    play(table, Roll("A", (9,)), Roll("G"))
    assert "la Loi dira" in table.view(GUEST, Translator()).journal[-1].text


def test_the_target_resists_another_action_once_it_is_given_a_talent(loi, table):
    boxes = {"label": " Crier ", "target": "H", "cost": "minor", "talent": "charisma"}
    send(loi, OTHER, opponent_talent="conviction", helper="B", **boxes).raise_for_status()
    assert parts(table)[1:] == [("A", "test", "charisma"), ("H", "opposition", "conviction")]
    assert (table.fight.trial.label, table.fight.trial.cost) == ("Crier", "minor")


def test_a_free_action_without_a_test_leaves_the_turn_where_it_is(loi, table):
    send(loi, OTHER, label="Crier", cost="free").raise_for_status()
    assert (table.fight.trial, table.fight.decisions()[0].who) == (None, "A")
    assert "A : « Crier »" in words(drawn(table, "journal"))


@pytest.mark.parametrize(
    ("proposed", "query", "label", "target"),
    [
        (None, "", "Désarmer", "G"),
        (None, "&label=Son+arme+!&target=H", "Son arme !", "H"),
        (None, "&label=Intimider", "Désarmer", "G"),
        (Propose("A", "Shove", "H", "shove"), "", "Désarmer", "H"),
        (Propose("A", "Je fonce", "H", "shove"), "", "Je fonce", "H"),
    ],
)
def test_a_ready_action_keeps_the_words_and_the_target_that_someone_chose(
    loi, table, proposed, query, label, target
):
    play(table, *filter(None, [proposed]))
    values = PageForm(loi, f"{OTHER}&attempt=disarm{query}").values
    assert (values["label"], values["target"], values["talent"]) == (label, target, "combat")


def test_the_loi_reads_how_far_a_target_is_before_she_allows_an_action(loi, table):
    play(table, Propose("A", "Désarmer", "H", "disarm"))
    assert "contre H (Combat) · 14 m" in words(drawn(table, "slips"))
    assert "H · 14 m" in words(loi.get(OTHER).text)
    play(table, CorrectTable(map=False))
    assert "14 m" not in words(drawn(table, "slips") + loi.get(OTHER).text)


def test_a_ready_proposal_that_cannot_be_accepted_says_why(table):
    play(table, Correct("A", main_left=False), Propose("A", "Désarmer", "G", "disarm"))
    card = words(drawn(table, "slips"))
    assert "Accepter" not in card
    assert "action principale" in card


@pytest.mark.parametrize(
    ("action", "boxes", "gauge", "points"),
    [
        ("harm", {"amount": 3}, "wounds", [5, 4]),
        ("harm", {"amount": 3, "resisted": None}, "wounds", [5, 5]),
        ("harm", {"amount": 1, "heal": "on"}, "wounds", [1, 1]),
        ("harm", {"amount": 3, "gauge": "traque"}, "traque", [3, 3]),
        ("fall", {"fall": "6,5"}, "wounds", [5, 4]),
    ],
)
def test_harm_reaches_all_who_are_ticked(loi, table, action, boxes, gauge, points):
    play(table, Correct("A", wounds=2), Correct("B", wounds=2))
    send(loi, PERIL, f"/perils/{action}", who=["A", "B"], **boxes).raise_for_status()
    assert [getattr(table.fight.combatants[who], gauge) for who in "AB"] == points


def test_a_mark_takes_every_box_and_can_be_taken_off_from_the_dialog(loi, table):
    boxes = {"label": "Aveuglé", "rounds": 2, "bonus": -1, "talent": "combat", "secret": "on"}
    send(loi, PERIL, "/perils/mark", who="G", **boxes).raise_for_status()
    assert "✕ G · Aveuglé (−1 en Combat, 2 rounds, secret)" in words(loi.get(PERIL).text)


def test_a_selection_withdraws_and_comes_back(loi, table):
    for state in ("captive", ""):
        send(loi, PERIL, "/perils/withdraw", who=["G", "H"], withdrawn=state).raise_for_status()
        assert [table.fight.combatants[who].withdrawn for who in "GH"] == [state, state]


def test_the_dialog_of_effects_stays_until_none_is_owed(loi, table):
    play(table, CorrectTable(effects_owed=3))
    assert send(loi, f"{EFFECTS}?times=2", effect="tension").json() == {"dialog": EFFECTS}
    assert send(loi, EFFECTS, effect="twist").json() == {}
    assert (table.fight.combatants["A"].trauma, table.fight.effects_owed) == (4, 0)


@pytest.mark.parametrize(
    ("dialog", "action", "boxes", "said"),
    [
        (TEST, None, {"talent": "rank", "helper": "G"}, "On n’aide qu’une personne"),
        (TEST, None, {"talent": "rank", "who": "A", "opponent": "A"}, "deux rôles"),
        (TEST, None, {"talent": "rank", "who": "A", "helper": "A"}, "deux rôles"),
        (TEST, None, {"talent": "rank", "who": "Personne"}, "Personne"),
        (TEST, None, {"talent": "rank", "any_difficulty": "dur"}, "Difficulté"),
        (TEST, None, {"talent": "rank", "any_difficulty": 10**6}, "Difficulté"),
        (TEST, None, {"talent": "cuisine"}, ""),
        (OTHER, None, {"label": " "}, ""),
        (OTHER, None, {"label": "x", "talent": "rank", "opponent_talent": "rank"}, "cible"),
        (OTHER, "/other?who=B", {"label": "Crier"}, ""),
        (PERIL, None, {}, "au moins un combattant"),
        (PERIL, None, {"who": "A", "gauge": "faim"}, ""),
        (PERIL, "/perils/fall", {"who": "A"}, "hauteur"),
        (PERIL, "/perils/fall", {"who": "A", "fall": "nan"}, "Chute"),
        (PERIL, "/perils/fall", {"who": "A", "fall": -4}, "Chute"),
        (PERIL, "/perils/mark", {"who": "A", "label": " "}, "Écrivez la marque"),
        (PERIL, "/perils/mark", {"who": "A", "label": "x", "rounds": 0}, "Rounds"),
        (PERIL, "/perils/mark", {"who": "A", "label": "x", "talent": "cuisine"}, ""),
        (PERIL, "/perils/withdraw", {"withdrawn": "fled"}, "au moins un combattant"),
        (PERIL, "/perils/withdraw", {"who": ["G", "Personne"], "withdrawn": "fled"}, "Personne"),
        (EFFECTS, None, {"effect": "pluie"}, ""),
        (EFFECTS, None, {"effect": "tension", "times": 0}, ""),
    ],
)
def test_a_refused_form_says_why_and_changes_nothing(loi, table, dialog, action, boxes, said):
    before = list(table.history.done)
    response = send(loi, dialog, action, **boxes)
    assert response.is_client_error
    assert said in unescape(response.text)
    assert list(table.history.done) == before


def test_a_test_is_refused_while_another_is_going_on(loi, table):
    send(loi, TEST, talent="rank", who="A").raise_for_status()
    assert "Finissez ou annulez" in send(loi, TEST, talent="rank", who="B").text
    assert parts(table) == [("A", "test", "rank")]


@every_form
def test_a_form_opened_on_another_fight_is_refused(loi, table, dialog, action, boxes):
    form = PageForm(loi, dialog)
    open_fight(table, hero("A", instinct=3), hero("B"), enemy("G"))
    before = list(table.history.done)
    assert loi.post(action, data=form.values | boxes).status_code == 409
    assert list(table.history.done) == before


@every_form
def test_only_a_ruling_on_a_turn_goes_stale_as_play_goes_on(loi, table, dialog, action, boxes):
    form = PageForm(loi, dialog)
    play(table, *(Act(who, "wait") for who in "ABCGH"))
    assert table.fight.decisions()[0].who == "A"
    response = loi.post(action, data=form.values | boxes)
    assert response.status_code == (409 if dialog == OTHER else 200)


@every_form
def test_a_form_sent_twice_counts_once(loi, table, dialog, action, boxes):
    data, steps = PageForm(loi, dialog).values | boxes | {"id": "once"}, len(table.history.done)
    for _ in range(2):
        loi.post(action, data=data).raise_for_status()
    assert len(table.history.done) == steps + 1


@every_form
def test_players_and_strangers_are_refused(loi, client_for, table, dialog, action, boxes):
    data, before = PageForm(loi, dialog).values | boxes, list(table.history.done)
    seat = loi.post("/api/v1/seats", json={"hero": "A"}).json()["key"]
    invitation = loi.get("/api/v1/invitation").json()["key"]
    for client in map(client_for, (seat, invitation, None)):
        assert client.get(dialog).status_code in (401, 403)
        assert client.post(action, data=data).status_code in (401, 403)
    assert list(table.history.done) == before

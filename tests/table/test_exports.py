"""A saved fight is exported from what was stored."""

from contextlib import suppress
from random import Random

import pytest

from noc_combat import (
    Act,
    CorrectTable,
    Direct,
    Encounter,
    Fight,
    Figures,
    Refusal,
    Rules,
    stock_weapon,
)
from noc_combat.engine import aim, damage, harm
from noc_combat.files.fights.replaying import replay
from noc_combat.files.fights.writing import played_file, remark
from noc_combat.files.reading import read_bytes
from noc_combat.store.history import History
from noc_combat.table import exports, starting
from noc_combat.table.requests import Autoplay, Reinforce, RollInitiatives
from noc_combat.text.translator import Translator
from tests.generators import random_character, random_command, random_encounter
from tests.seated import enemy, hero, play

T = Translator()
OMITS = remark(T("export-fight-omits"))


def play_in_batches(table, seed):
    """Mostly by requests that put several commands in one entry. Returns the encounter."""
    random = Random(seed)
    starting.alone(table, random_encounter(random))
    encounter = table.fight.encounter()
    play(table, Direct("begin"))
    for _ in range(70):
        requests = [
            *(Autoplay(each.who) for each in table.fight.decisions()[:2] * 12),
            *[random_command(table.fight, random)] * 8,
            RollInitiatives(heroes_too=random.random() < 0.5),
            Reinforce(random_character(random, "Sbire"), 2),
        ]
        with suppress(Refusal):
            play(table, random.choice(requests))
    return encounter


@pytest.mark.parametrize("seed", range(12))
def test_the_export_replays_and_is_the_same_whatever_the_rules_become(table, monkeypatch, seed):
    encounter, history = play_in_batches(table, seed), table.history
    commands = [each for number in history.done[1:] for each in history.story(number).commands]
    exported = exports.fight_file(history, T)
    for text in (exported, played_file(encounter, commands)):
        assert replay(read_bytes("export.yaml", text.encode())).fight == table.fight
    assert exported.startswith(OMITS)
    monkeypatch.setattr(harm, "STRUGGLES", 0)
    monkeypatch.setattr(aim, "band_limits", lambda *_: (0, 0, 0, 0))
    monkeypatch.setattr(damage, "hits", lambda *_: [])
    monkeypatch.delattr(Fight, "step")
    table.set_rules(Rules(success_from=2, turns="together"))
    assert exports.fight_file(History(table.database, history.id), T) == exported


def test_house_rules_are_exported_as_they_were_at_each_moment(table):
    table.set_rules(Rules(success_from=7, armoury=(Figures("Revolver", 9, shots=2),)))
    gunman = hero("A", weapons=[stock_weapon("Revolver")])
    starting.alone(table, Encounter(combatants=[gunman, enemy("B")]))
    play(table, CorrectTable(options={"fiel_size": 3}), Direct("begin"))
    play(table, RollInitiatives(heroes_too=True))
    play(table, CorrectTable(options={"success_from": 8, "armoury": ()}, turns="together"))
    play(table, Act(table.fight.active, "wait"))
    table.set_rules(Rules(espoir_dice=1))
    reading = read_bytes("export.yaml", exports.fight_file(table.history, T).encode())
    opening = Fight.prepare(reading.encounter)
    assert (opening.rules.success_from, opening.rules.fiel_size) == (7, 3)
    assert opening.find("A").weapons[0].damage == 9
    assert replay(reading).fight == table.fight

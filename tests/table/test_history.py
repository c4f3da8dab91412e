"""The log, over seeded random fights."""

from contextlib import closing, suppress
from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from noc_combat import Act, Attack, Correct, Direct, Refusal, Roll, RollExtra
from noc_combat.engine.combatants import Withdrawal
from noc_combat.engine.commands import Entrant, Other, Trial
from noc_combat.files.fights.replaying import replay
from noc_combat.files.reading import read_bytes
from noc_combat.store.history import History
from noc_combat.table import exports, starting
from noc_combat.table.requests import Autoplay, Travel, Withdraw
from noc_combat.table.table import Table
from noc_combat.text.translator import Translator
from noc_combat.views.viewer import GUEST, LOI, Viewer
from noc_combat.web.fight.screens import regions
from tests.generators import random_command, random_encounter
from tests.seated import enemy, hero, open_fight, play, request
from tests.stored import backup_of, restore

SEEDS = range(12)


def wander(table, seed, steps):
    """Yields after each command that is accepted; a refused one must change nothing."""
    random = Random(seed)
    starting.alone(table, random_encounter(random))
    for _ in range(steps):
        command = random_command(table.fight, random, 0.3 if seed % 2 else 0.15)
        if random.random() < 0.03:
            names = tuple(name for name in table.fight.combatants if random.random() < 0.4)
            command = Withdraw(names, random.choice(get_args(Withdrawal)))
        if random.random() < 0.1 and (owed := table.fight.decisions()):
            command = Autoplay(owed[0].who)
        before = table.fight.copy(), table.history.revision
        try:
            play(table, command)
        except Refusal:
            assert (table.fight, table.history.revision) == before
        else:
            yield random


@pytest.mark.parametrize("seed", SEEDS)
def test_replaying_the_log_gives_the_live_fight(table, seed):
    for random in wander(table, seed, 60):
        while random.random() < 0.25:
            with suppress(Refusal):
                play(table, Travel(random.choice(["undo", "redo"])))
        live, reopened = table.history, History(table.database, table.history.id)
        assert reopened.fight == live.fight
        assert list(reopened.fight.combatants) == list(live.fight.combatants)
        assert (reopened.done, reopened.undone) == (live.done, live.undone)
        assert all(reopened.ticket(name) == live.ticket(name) for name in live.fight.combatants)


@pytest.mark.parametrize("seed", SEEDS)
def test_undo_and_redo_restore_every_moment_exactly(table, seed):
    moments = [table.fight.copy() for _ in wander(table, seed, 80)]
    for moment in reversed(moments):
        assert table.fight == moment
        play(table, Travel("undo"))
    for moment in moments:
        play(table, Travel("redo"))
        assert table.fight == moment
    while table.history.done:
        play(table, Travel("undo"))
    assert table.fight.phase == "preparation"
    with pytest.raises(Refusal, match="nothing_to_undo"):
        play(table, Travel("undo"))


@pytest.mark.parametrize("seed", SEEDS)
def test_an_exported_fight_replays_to_the_same_end(table, seed):
    for random in wander(table, seed, 80):
        if random.random() < 0.1:
            play(table, Travel("undo"))
    reading = read_bytes("export.yaml", exports.fight_file(table.history, Translator()).encode())
    live, played = table.fight, replay(reading)
    assert renumbered(played.fight) == renumbered(live)
    starting.replayed(table, reading.encounter, played)
    assert table.fight == played.fight


def renumbered(fight):
    """Those who were removed before play began leave gaps in the ranks of entry, and no export."""
    fight = fight.copy()
    ranks = {each.entry: rank for rank, each in enumerate(fight.combatants.values(), 1)}
    for each in fight.combatants.values():
        each.entry = ranks[each.entry]
    dropped = tuple(replace(each, entry=ranks.get(each.entry, 0)) for each in fight.dropped)
    return replace(fight, dropped=dropped, entries=0)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_moment_shows_on_every_screen(table, seed):
    t = Translator("fr" if seed % 2 else "en")
    for _ in wander(table, seed, 70):
        owed = table.fight.decisions()
        stage = regions(table, "loi", LOI, t, ())["stage"]
        assert table.pilot.status().playing or stage.count("data-question") == len(owed)
        assert "data-command" not in "".join(regions(table, "shared", GUEST, t, ()).values())
        for name, each in table.fight.combatants.items():
            if each.side == "hero":
                phone = regions(table, "player", Viewer("player", name), t, ())
                asked = [d.question for d in owed if d.who == name]
                waits_for_the_loi = table.fight.proposal and asked == ["turn"]
                assert ("data-yours" in phone["banner"]) == bool(asked and not waits_for_the_loi)


def test_undo_restores_a_field_that_the_saved_fight_did_not_have(table):
    open_fight(table, hero("A"), enemy("B"))
    table.database.rows("UPDATE log SET patch = json_remove(patch, '$.combatants.A.prepared')")
    starting.resume(table, table.history.id)
    play(table, Act("A", "prepare"), Travel("undo"))
    assert not table.fight.find("A").prepared


def test_undoing_a_correction_leaves_a_players_decision_as_it_was(table):
    open_fight(table, hero("A"), enemy("B", hidden=True))
    ticket = table.history.ticket("A")
    play(table, Correct("B", wounds=1), Travel("undo"))
    assert table.history.ticket("A") == ticket


def test_an_id_may_serve_again_for_another_decision(table):
    for _ in range(2):
        open_fight(table, hero("A"), enemy("B"))
        table.submit(LOI, request(table, Act("A", "wait"), id="1"))
        assert table.fight.active == "B"


def test_a_late_cancel_does_not_land_on_the_next_attack(table):
    open_fight(table, hero("A"), enemy("B"))
    play(table, Attack("A", "B"))
    late = request(table, Direct("cancel"))
    play(table, Direct("cancel"), Attack("A", "B"))
    with pytest.raises(Refusal, match="stale"):
        table.submit(LOI, late)


def test_a_restart_and_a_backup_keep_a_test_in_progress(tmp_path, table):
    trial = Trial("rank", 2, helpers=(Entrant("C", "craft"),), secret=True)
    with closing(Table(tmp_path / "first")) as first:
        open_fight(first, hero("A", instinct=1, vecu=1), hero("C"), enemy("B"))
        play(first, Other("A", "ment", "main", trial, "B", "intimidate"), Roll("C", (8, 9)))
        play(first, Roll("A", (10,), vecu=True))
        pending, saved = first.fight, backup_of(first)
    restore(table, saved)
    with closing(Table(tmp_path / "first")) as restarted:
        for each in (restarted, table):
            assert each.fight == pending
            play(each, RollExtra("A"))
            assert (each.fight.verdict.results[0].margin, each.fight.active) == (1, "C")

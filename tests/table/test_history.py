"""The log, over seeded random fights."""

from contextlib import suppress
from random import Random

import pytest

from noc_combat import Direct, Refusal
from noc_combat.files.reading import read_bytes
from noc_combat.files.script import replay
from noc_combat.store.history import History
from noc_combat.table import exports
from noc_combat.table.orders import Autoplay, Travel
from noc_combat.text.translator import Translator
from noc_combat.views.viewer import GUEST, Viewer
from noc_combat.web.screens import regions
from tests.generators import random_command, random_encounter
from tests.seated import LOI, play

SEEDS = range(12)


def wander(table, seed, steps):
    """Yields after each command that is accepted; a refused one must change nothing."""
    random = Random(seed)
    table.start(random_encounter(random))
    if table.fight.phase == "preparation":
        play(table, Direct("begin"))
    for _ in range(steps):
        command = random_command(table.fight, random)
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
    text = exports.fight_file(table.history, Translator())
    assert replay(read_bytes("export.yaml", text.encode())).fight == table.fight


@pytest.mark.parametrize("seed", SEEDS)
def test_every_moment_shows_on_every_screen(table, seed):
    t = Translator("fr" if seed % 2 else "en")
    for _ in wander(table, seed, 70):
        owed = table.fight.decisions()
        stage = regions(table, "loi", LOI, t, ())["stage"]
        assert stage.count("data-question") == len(owed)
        assert "data-command" not in "".join(regions(table, "shared", GUEST, t, ()).values())
        for name, each in table.fight.combatants.items():
            if each.side == "hero":
                phone = regions(table, "player", Viewer("player", name), t, ())
                assert ("data-yours" in phone["banner"]) == any(d.who == name for d in owed)

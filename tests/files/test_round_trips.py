"""Export then import gives the same."""

import io
from contextlib import suppress
from dataclasses import fields, replace
from random import Random

import openpyxl
import pytest
import yaml

from noc_combat.engine.armoury import WEAPONS
from noc_combat.engine.combatants import Character
from noc_combat.engine.commands import (
    Act,
    Attack,
    Correct,
    CorrectTable,
    Direct,
    Modify,
    React,
    Reroll,
    Roll,
)
from noc_combat.engine.encounter import Encounter, Zone
from noc_combat.engine.fight import Fight
from noc_combat.engine.marks import Mark, Scars
from noc_combat.engine.refusal import Refusal
from noc_combat.engine.weapons import Traits, Weapon
from noc_combat.files.fights.replaying import replay
from noc_combat.files.fights.writing import encounter_file, played_file
from noc_combat.files.reading import read_bytes
from noc_combat.files.spreadsheets.workbook import library_workbook, template_workbook
from tests.generators import (
    NAMES,
    random_character,
    random_command,
    random_encounter,
    random_weapon,
)

LANGUAGES = ["fr", "en"]
AWKWARD = [
    *("null", "~", "No", "1e3", "<<", "*a", "&a", "#1", "a, b", "{{ x }}", "[", "'", '"', "\\"),
    *("=1+1", "+1", "@x", "#REF!", "aucune", "knife", "Knife", "🜏", "1:30", "Nom", "_x0041_"),
    *("Pique et croc", "Arc (long)", "(", "é" * 100),
]


def reread(text):
    return read_bytes("combat.yaml", text.encode())


def random_fight(random, length, rulings):
    encounter = random_encounter(random)
    fight, commands = Fight.start(encounter), []
    for _ in range(length):
        command = random_command(fight, random, rulings)
        with suppress(Refusal):
            fight.play(command)
            commands.append(command)
    return encounter, commands, fight


def assert_survives(encounter, commands, language="fr"):
    fight = Fight.start(encounter)
    for command in commands:
        fight.play(command)
    text = played_file(encounter, commands, language)
    assert replay(reread(text)).fight == fight
    return yaml.safe_load(text).get("script", [])


def awkward_cast():
    return [
        Character(name, "enemy", weapons=[Weapon(name, 1)], in_hand=name if rank % 2 else None)
        for rank, name in enumerate(AWKWARD)
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_encounter_reads_back_the_same(language):
    for seed in range(60):
        encounter = replace(random_encounter(Random(seed)), map=[None, True, False][seed % 3])
        assert reread(encounter_file(encounter, language)).encounter == encounter, seed


@pytest.mark.parametrize("rulings", [0, 0.1, 0.4])
def test_a_played_fight_replays_to_the_same_state(rulings):
    for seed in range(80):
        random = Random(seed)
        encounter, commands, fight = random_fight(random, random.randint(0, 90), rulings)
        result = replay(reread(played_file(encounter, commands, LANGUAGES[seed % 2])))
        assert result.fight == fight, seed
        assert result.playable
        assert result.warnings == []
        played, stepped, log = Fight.start(encounter), Fight.prepare(encounter), []
        for command in result.commands:
            played.play(command)
        for command in (command for step in result.steps for command in step):
            stepped.step(command, log)
        assert played == stepped == fight, seed
        assert log == result.events


def test_without_rulings_only_the_last_step_may_need_finer_ones():
    for seed in range(20):
        encounter, commands, _ = random_fight(Random(seed), 80, 0)
        script = assert_survives(encounter, commands, "en")
        pending = next((n for n, step in enumerate(script) if step.get("pending")), len(script))
        assert len(script) - pending < 12
        assert not {"roll", "react", "advantages"} & {step["do"] for step in script[:pending]}


DUEL = Encounter(
    combatants=[
        Character("A", "hero", combat=1, weapons=[WEAPONS["Sabre"]], in_hand="Sabre"),
        Character("B", "enemy"),
    ]
)
OPENING = [Roll("B"), Roll("A")]


def test_a_reroll_is_written_as_the_faces_ended():
    attack = [Attack("A", "B"), React("B"), Roll("A", (2, 9)), Reroll("A", (0,), (8,))]
    script = assert_survives(DUEL, [*OPENING, *attack], "en")
    assert script == [{"who": "A", "do": "attack", "target": "B", "dice": [8, 9]}]


def test_a_ruling_inside_an_attack_splits_it_into_its_decisions():
    attack = [Attack("A", "B"), React("B"), Roll("A", (2, 9)), Modify(1), Reroll("A", (0,), (8,))]
    assert assert_survives(DUEL, [*OPENING, *attack], "en") == [
        {"who": "A", "do": "attack", "target": "B", "pending": True},
        {"who": "B", "do": "react"},
        {"who": "A", "do": "roll", "dice": [2, 9]},
        {"do": "modify", "modifier": 1},
        {"who": "A", "do": "reroll", "which": [1], "dice": [8]},
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_field_of_a_correction_survives(language):
    special = {"name": "C", "side": "ally", "weapons": [], "in_hand": "", "position": (1e-7, -2.5)}
    special |= {
        "notes": "",
        "scars": Scars(),
        "withdrawn": "captive",
        "group": "non",
        "walls": (),
        "veils": (),
        "arrives": "later",
        "shown_as": "plus tard",
        "automatic": "reckless",
        "morale": "low",
        "marks": (Mark("Ébloui", 2, -1, "combat", secret=True), Mark("non")),
        "options": {"far_shots": True},
        "turns": "together",
        "zones": (Zone(0, 0, 1.5, 1, 2),),
        "starts": ((0, 0), (1.5, -2)),
    }
    for kind, who in ((Correct, ["A"]), (CorrectTable, [])):
        for field in fields(kind):
            if field.name not in ("who", "do"):
                value = special.get(field.name, False if field.type == bool | None else 1)
                command = kind(*who, **{field.name: value})
                text = played_file(DUEL, [*OPENING, command], language)
                assert replay(reread(text)).commands[-1] == command


def test_an_ended_fight_stays_ended():
    script = assert_survives(DUEL, [*OPENING, Act("A", "wait"), Direct("end")])
    assert script == [{"qui": "A", "faire": "attendre"}, {"faire": "terminer"}]


@pytest.mark.parametrize("language", LANGUAGES)
def test_awkward_names_stay_names(language):
    encounter = Encounter(name="null", combatants=awkward_cast())
    assert reread(encounter_file(encounter, language)).encounter == encounter
    assert_survives(encounter, [Roll(name, (8,)) for name in AWKWARD], language)
    data = library_workbook(encounter.combatants, [], language)
    assert read_bytes("b.xlsx", data).encounter.combatants == encounter.combatants


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_library_reads_back_the_same(language):
    for seed in range(12):
        random = Random(seed)
        characters = [random_character(random, name, placed=seed % 2) for name in NAMES[:4]]
        weapons = list({w.name: w for w in (random_weapon(random) for _ in range(6))}.values())
        reading = read_bytes("b.xlsx", library_workbook(characters, weapons, language))
        characters = [replace(each, marks=()) for each in characters]  # they belong to a scene
        assert (reading.encounter.combatants, reading.weapons) == (characters, weapons), seed
        assert reading.warnings == []


def test_notes_keep_their_lines_and_spaces():
    random = Random(0)
    pieces = ["a", " ", "\n", "\t", "\u00a0", "\u2028", ": ", "#", "```", "---", "🜏"]
    notes = ["a".join("".join(random.choices(pieces, k=3)) for _ in "12") for _ in range(300)]
    cast = [Character(str(rank), "enemy", notes=each) for rank, each in enumerate(notes)]
    assert reread(encounter_file(Encounter(combatants=cast))).encounter.combatants == cast


def test_an_armoury_weapon_can_lose_its_traits_and_ammunition():
    bare = replace(WEAPONS["Arc"], traits=Traits(), shots=None, loaded=None, nocked=False)
    cast = [Character("A", "enemy", weapons=[bare, replace(WEAPONS["Grenade"], ranged=False)])]
    assert reread(encounter_file(Encounter(combatants=cast))).encounter.combatants == cast
    assert read_bytes("b.xlsx", library_workbook(cast, [], "fr")).encounter.combatants == cast


def test_no_cell_of_a_library_is_a_formula():
    data = library_workbook([Character("=1+1", "hero", notes="=A1")], [Weapon("=2", 1)], "fr")
    book = openpyxl.load_workbook(io.BytesIO(data))
    kinds = {c.value: c.data_type for sheet in book for row in sheet.rows for c in row}
    assert [kinds[text] for text in ("=1+1", "=A1", "=2")] == ["s"] * 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_template_reads_as_it_is(language):
    reading = read_bytes("modele.xlsx", template_workbook(language))
    irena, *guards = reading.encounter.combatants
    assert (irena.in_hand, len(guards), reading.warnings) == ("Revolver", 3, [])
    assert (guards[0].armor, guards[0].weapons[0]) == (1, reading.weapons[0])


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_template_lists_the_names_that_its_weapons_column_takes(language):
    book = openpyxl.load_workbook(io.BytesIO(template_workbook(language)))
    _, *lines = (line for (line,) in book.worksheets[2].values)
    names = [line.removeprefix("# ").partition(" · ")[0] for line in lines]
    rows = "".join(f"\nN{rank};hero;{name}" for rank, name in enumerate(names))
    cast = read_bytes("f.csv", f"name;side;weapons{rows}".encode()).encounter.combatants
    assert [each.weapons[0].name for each in cast] == list(WEAPONS)

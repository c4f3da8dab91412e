"""What the last finished fight hands on to the next."""

from dataclasses import replace

from ..engine.combatants import Character
from ..engine.commands import Correct, CorrectTable
from ..engine.fight import Fight
from .orders import Reinforce
from .playing import Draft

CARRIED = ("wounds", "vecu", "espoir", "singularite")


def heroes_of(fight: Fight) -> dict[str, Character]:
    return {name: each for name, each in fight.combatants.items() if each.side == "hero"}


def as_carried(character: Character, last: Fight) -> Character:
    """The sheet, with the wounds and reserves that its namesake ended the last fight with."""
    hero = heroes_of(last).get(character.name)
    if hero is None or character.side != "hero":
        return character
    carried = replace(character, **{key: getattr(hero, key) for key in CARRIED})
    carried.wounds = min(carried.wounds, carried.max_wounds)
    return carried


def carry_over(draft: Draft, last: Fight) -> None:
    """Correct the heroes who are there; if there is none, bring the last fight's along."""
    fight = draft.fight
    present = heroes_of(fight)
    for name, hero in present.items():
        carried = as_carried(Character.of(hero), last)
        changes = {
            k: getattr(carried, k) for k in CARRIED if getattr(carried, k) != getattr(hero, k)
        }
        if changes:
            draft.play(Correct(name, **changes))
    if not present:
        for hero in heroes_of(last).values():
            draft.carry_out(Reinforce(off_duty(hero)))
    if (fight.fiel, fight.menace) != (last.fiel, last.menace):
        draft.play(CorrectTable(fiel=last.fiel, menace=last.menace))


def off_duty(character: Character) -> Character:
    """The sheet without what belongs to one scene: its spot, its posture, its spent shots."""
    sheet = Character.of(character)
    sheet.position, sheet.cover = None, 0
    sheet.down = sheet.surprised = sheet.hidden = False
    for weapon in sheet.weapons:
        weapon.loaded = weapon.shots
    return sheet

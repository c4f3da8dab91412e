"""The attacks of a turn's card: the weapon, the range, and a button for each target."""

import re
from dataclasses import dataclass, field

from ....engine import aim, dice
from ....engine.attack import attack_test
from ....engine.combatants import FOES, SIDES, Combatant
from ....engine.commands import Attack
from ....engine.weapons import Weapon
from ....text.translator import Translator
from ....views.aiming import Aiming
from ....views.decisions import ChoiceView
from ....views.fight import FightView
from ...widgets import Meter, weapon_text

_IN_VIEW = 11
"""A boss and ten others; a twelfth button unfolds the rest."""
_OBSTACLES = {"out_of_reach": "target-too-far", "behind_wall": "target-behind-wall"}
_NUMBERED = re.compile(r"(.*?)( \d+)?", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Target:
    command: Attack
    stem: str
    number: str
    """The end of a copy's name, which is never cut off."""
    allowed: bool
    chance: Meter | None
    note: str
    """Its distance or its required level; or, in two words, why it can't be attacked."""
    working: str
    """The sum of its required level, or the whole refusal."""


@dataclass(frozen=True, slots=True)
class Option:
    """A weapon or a range that the card may be set to."""

    value: str
    label: str
    chosen: bool
    note: str = ""


@dataclass(slots=True)
class Attacks:
    refusal: str | None = None
    weapons: list[Option] = field(default_factory=list)
    ranges: list[Option] = field(default_factory=list)
    """Empty where the map gives every distance, or the weapon needs none."""
    foes: list[Target] = field(default_factory=list)
    others: list[Target] = field(default_factory=list)
    others_label: str = ""
    names: list[str] = field(default_factory=list)
    weapon: str = ""
    """The chosen one's damage and traits."""
    assumption: str = ""
    """What the chances suppose."""


def attacks_of(
    choices: list[ChoiceView], aiming: Aiming, attacker: Combatant, view: FightView, t: Translator
) -> Attacks:
    weapon = aiming.weapon
    attacks = Attacks(
        weapons=[
            Option(each.name, _label(each, t), each.name == weapon.name)
            for each in attacker.usable_weapons()
        ],
        weapon=f"{t.gear(weapon.name)} · {weapon_text(t, weapon)}",
    )
    aimed = {each.command.target: each for each in choices if isinstance(each.command, Attack)}
    attacks.names = list(aimed) if attacker.main_left else []
    if not choices or not attacker.main_left or weapon.loaded == 0:
        attacks.refusal = choices[0].refusal if choices else t("no-target")
        return attacks
    sides = FOES[attacker.side] or SIDES
    foes = {each.name for each in view.combatants if each.side in sides and not each.withdrawn}
    for name in sorted(aimed, key=lambda name: (name not in foes, _rank(aimed[name], aiming))):
        if isinstance(attack := aimed[name].command, Attack):
            in_view = name in foes and len(attacks.foes) < _IN_VIEW
            target = _target(attack, aimed[name], aiming, t)
            (attacks.foes if in_view else attacks.others).append(target)
    more = sum(each.command.target in foes for each in attacks.others)
    attacks.others_label = t("more-targets", count=more) if more else t("other-targets")
    if any(each.command.distance is not None for each in (*attacks.foes, *attacks.others)):
        attacks.ranges = _ranges(attacker, aiming, t)
    if aiming.chances:
        count = dice.most_dice(attacker, attack_test(attacker.name, attacker.prepared))
        attacks.assumption = t("chances-assume", who=attacker.name, count=count)
    return attacks


def _rank(choice: ChoiceView, aiming: Aiming) -> tuple[bool, float, int, float]:
    """The likeliest first, then the nearest."""
    if choice.aim is None or not isinstance(choice.command, Attack):
        return True, 0, 0, 0
    chance = aiming.chances.get(choice.command.target, 0)
    return False, -chance, choice.aim.required, choice.aim.distance or 0


def _target(attack: Attack, choice: ChoiceView, aiming: Aiming, t: Translator) -> Target:
    name, shot = attack.target, choice.aim
    parts = _NUMBERED.fullmatch(name)
    stem, number = parts.groups("") if parts else (name, "")
    if shot is None:
        why = t(_OBSTACLES.get(aiming.obstacles[name], "target-refused"))
        return Target(attack, stem, number, False, None, why, choice.refusal or "")
    required = t("required-short", level=t.number(shot.required))
    chance = aiming.chances.get(name)
    meter = None if chance is None else Meter(t.percent(chance), chance, "hit")
    measured = shot.distance if attack.distance is None else None
    notes = [] if measured is None else [t.metres(measured)]
    if not (notes and meter):
        notes.append(required)
    working = f"{required} = {t.terms(shot.terms)}"
    return Target(attack, stem, number, True, meter, " · ".join(notes), working)


def _ranges(attacker: Combatant, aiming: Aiming, t: Translator) -> list[Option]:
    ranges = aim.ranges(attacker.rules, aiming.weapon)
    bands = [*aim.BANDS, *["far_range"] * (len(ranges) - len(aim.BANDS))]
    return [
        Option(str(metres), f"≤ {t.metres(metres)}", metres == aiming.metres, t(f"term-{band}"))
        for metres, band in zip(ranges, bands, strict=True)
    ]


def _label(weapon: Weapon, t: Translator) -> str:
    name = t.gear(weapon.name)
    if not weapon.shots:
        return name
    spare = "" if weapon.spare is None else f" +{weapon.spare}"
    return f"{name} {weapon.loaded}/{weapon.shots}{spare}"

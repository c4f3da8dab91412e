"""The fight as players know it.

Everything shown to a player, choices and odds included, is computed from this fight alone. It is
built up from public facts, never by erasing secrets from a copy: what isn't named here, or declared
public in `engine/combatants.py`, can't leak.
"""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from ..engine import aim, dice, sight, trials
from ..engine.armoury import stock
from ..engine.combatants import FIELDS, PARTY, Combatant
from ..engine.commands import Act, Propose
from ..engine.decisions import Decision
from ..engine.fight import Fight
from ..engine.initiative import SURPRISED_INITIATIVE
from ..engine.marks import Mark
from ..engine.rules import Rules
from ..engine.state import DiceTest, Dropped, PendingAttack, PendingTrial, Struggle
from ..engine.weapons import Weapon
from .aliases import under_shown_names
from .ground import known_walls
from .veiling import unveiled_zones

ORDINARY_DAMAGE = 3
"""What players' odds assume of a weapon that isn't in the armoury."""
_SCRATCH = 2
"""The wounds that they assume of a Rouage that is wounded and not shocked."""
_PUBLIC = [each.attribute for each in FIELDS.values() if each.known == "public"]
_PRESENT = [each.attribute for each in FIELDS.values() if each.known == "presence"]


@lru_cache(maxsize=8)
def ordinary_rouage(rules: Rules) -> Combatant:
    """What players' odds assume of any Rouage. A shared original: copy it to change it."""
    assumed: dict[str, Any] = {
        key: each.ordinary for key, each in FIELDS.items() if each.ordinary is not None
    }
    rouage = replace(Combatant("", "enemy", rules=rules), **assumed)
    rouage.max_wounds = max(rouage.max_wounds, rules.crippled_at + 1)
    return rouage


def sees(fight: Fight, hero: str | None, other: Combatant) -> bool:
    return not fight.is_unseen(other) or (other.side == "hero" and other.name == hero)


def known_fight(fight: Fight, hero: str | None) -> Fight:
    """For the player of that hero, or for everyone. No Rouage is ever active or asked in it."""
    fight = under_shown_names(fight)
    unseen = fight.unseen()
    seen = [
        each
        for each in fight.combatants.values()
        if each.name not in unseen or (each.side == "hero" and each.name == hero)
    ]
    heroes = {each.name for each in seen if each.side == "hero"}
    ready = fight.phase != "preparation"
    known = Fight(
        name=fight.name if ready else "",
        conditions=fight.conditions,
        fiel=fight.fiel,
        menace=fight.menace,
        effects_owed=fight.effects_owed,
        rules=fight.rules,
        map=fight.map if ready else False,
        zones=unveiled_zones(fight.zones, fight.veils) if ready else (),
        walls=known_walls(fight) if ready else (),
        veils=fight.veils if ready else (),
        phase=fight.phase,
        round=fight.round,
        pass_number=fight.pass_number,
        named_range=fight.named_range,
        start_distance=fight.start_distance if ready else 0,
        active=fight.active if fight.active in heroes else None,
        entering=[_own_test(test) for test in fight.entering if test.who in heroes],
    )
    for entry, each in enumerate(seen):
        shown = _own_sheet(each) if each.name in heroes else _stand_in(each)
        shown.entry = entry
        shown.notes = shown.notes if each.name == hero else ""
        known.combatants[each.name] = shown
    known.order = [name for name in fight.order if name in known.combatants]
    if known.active:
        known.struggle = fight.struggle and _known_struggle(fight.struggle)
        known.proposal = fight.proposal and _known_target(fight.proposal, known)
    known.dropped = _known_dropped(fight, hero)
    if trial := fight.trial:
        known.trial = _known_trial(trial, known, heroes)
        known.active = known.active if known.trial.of("test") else None
    if attack := fight.attack:
        parties = {attack.who, attack.target}
        if parties <= known.combatants.keys() or hero in heroes & {*parties, *attack.wounds}:
            known.attack = _known_attack(attack, known, heroes)
        else:
            known.active = None
    return known


def known_besides(fight: Fight, hero: str | None, public: Fight) -> Fight:
    """`known_fight`, from what everyone knows. Most of the time a player knows no more."""
    own = fight.combatants.get(hero or "")
    if own is None or own.side != "hero":
        return public
    attack = fight.attack
    if own.name not in public.combatants or (attack and not public.attack):
        return known_fight(fight, hero)
    if not own.notes:
        return public
    (with_notes := public.combatants[own.name].copy()).notes = own.notes
    return replace(public, combatants=public.combatants | {own.name: with_notes})


def as_known_to(fight: Fight, decision: Decision) -> Fight:
    """For the tactics that answer it: to one of the party, whoever is out of sight is hidden."""
    if decision.test or fight.combatants[decision.who].side not in PARTY:
        return fight
    if not (sight.is_obstructed(fight) and (unseen := fight.unseen() - {decision.who})):
        return fight
    fight = fight.copy()
    for name in unseen:
        fight.combatants[name].hidden = True
    return fight


def awaited_unseen(fight: Fight, known: Fight) -> list[str]:
    """The heroes who owe a decision in an attack that `known` leaves out."""
    if fight.attack is None or known.attack:
        return []
    heroes = {name for name, each in known.combatants.items() if each.side == "hero"}
    return [each.who for each in fight.decisions() if each.who in heroes]


def _known_dropped(fight: Fight, hero: str | None) -> tuple[Dropped, ...]:
    """Only where the party sees: one that left the map from afar would tell who passed there."""
    everyone = fight.combatants.values() if fight.dropped else ()
    owners = {e.entry for e in everyone if not fight.is_concealed(e) or sees(fight, hero, e)}
    eyes = sight.eyes(everyone)
    return tuple(
        Dropped(_known_weapon(each.weapon, fight.rules), each.position, 0, unseen=False)
        for each in fight.dropped
        if (not each.unseen or each.entry in owners) and sight.sees_spot(fight, eyes, each.position)
    )


def _public_marks(bearer: Combatant) -> tuple[Mark, ...]:
    return tuple(mark for mark in bearer.marks if not mark.secret)


def _own_sheet(hero: Combatant) -> Combatant:
    """A hero, without its secret marks or what they did to its initiative."""
    shown = hero.copy()
    shown.marks, shown.secret_initiative, shown.shown_as = _public_marks(hero), 0, ""
    shown.kept_initiative -= hero.secret_initiative
    surprised = hero.surprised and hero.initiative == SURPRISED_INITIATIVE
    if hero.initiative == hero.kept_initiative - hero.delayed and not surprised:
        shown.initiative -= hero.secret_initiative
    return shown


def _own_test(test: DiceTest) -> DiceTest:
    if not (test.secret or test.secret_help):
        return test
    return replace(test, result=test.result - test.secret, secret=0, secret_help=0)


def _known_target(action: Propose, known: Fight) -> Propose:
    return action if action.target in known.combatants else replace(action, target=None)


def _known_struggle(struggle: Struggle) -> Struggle:
    """The action that waits may hold a secret difficulty, or name someone unseen."""
    return Struggle(Act(struggle.test.who, "wait"), _own_test(struggle.test))


def _stand_in(rouage: Combatant) -> Combatant:
    """An ordinary Rouage, with the fields that are declared public."""
    rules = rouage.rules
    shown = ordinary_rouage(rules).copy()
    for attribute in _PUBLIC:
        setattr(shown, attribute, getattr(rouage, attribute))
    for attribute in _PRESENT:
        setattr(shown, attribute, min(getattr(rouage, attribute), 1))
    shown.wounds = {
        "unharmed": 0,
        "wounded": min(_SCRATCH, rules.shocked_at - 1),
        "shocked": rules.crippled_at if rouage.crippled else rules.shocked_at,
        "out": shown.max_wounds,
    }[rouage.health]
    shown.marks = _public_marks(rouage)
    wielded = rouage.weapon(rouage.in_hand)
    shown.weapons = [_known_weapon(wielded, rules)] if wielded else []
    return shown


def _known_weapon(weapon: Weapon, rules: Rules) -> Weapon:
    usual = stock(rules.armoury).get(weapon.name)
    if usual and usual.ranged == weapon.ranged:
        return replace(usual, shots=None, loaded=None)
    return Weapon(weapon.name, ORDINARY_DAMAGE, ranged=weapon.ranged)


def _known_attack(attack: PendingAttack, known: Fight, heroes: set[str]) -> PendingAttack:
    """A hero who faces someone unseen gets a nameless stand-in, which shoots at medium range."""
    pair, from_nowhere = (attack.who, attack.target), attack.who not in known.combatants
    names = {name: name if name in known.combatants else _nameless(known) for name in pair}
    by_hero = attack.who in heroes
    weapon = attack.weapon if by_hero else _known_weapon(attack.weapon, known.rules)
    usual = aim.band_limits(weapon)[aim.BANDS.index("medium_range")] if weapon.ranged else None
    shown = PendingAttack(
        names[attack.who],
        names[attack.target],
        weapon,
        usual if from_nowhere else attack.distance,
        0 if from_nowhere else attack.modifier,
        attack.prepared and not from_nowhere,
        was_hidden=False,
        stage=attack.stage,
        reaction=attack.reaction,
        margin=attack.margin if by_hero else 0,
        spread=attack.spread if by_hero else 0,
        hits=tuple(name for name in attack.hits if name in known.combatants),
        wounds={name: amount for name, amount in attack.wounds.items() if name in heroes},
    )
    for test in attack.tests:
        if test.who in heroes:
            shown.tests.append(_own_test(test))
        elif test.purpose in ("attack", "reaction"):
            shown.tests.append(_known_test(test, known.combatants[names[test.who]]))
    return shown


def _known_trial(trial: PendingTrial, known: Fight, heroes: set[str]) -> PendingTrial:
    """Someone unseen is left out, so a test against them looks like one of secret difficulty."""
    tests: list[DiceTest] = []
    for test in trial.tests:
        if test.who in heroes:
            tests.append(_own_test(test))
        elif test.who in known.combatants:
            helped = test.purpose == "test" and not trial.helping
            gain = trials.help_of(
                each.result for each in tests if helped and each.purpose == "help"
            )
            tests.append(_known_test(test, known.combatants[test.who], gain))
    of_heroes = any(test.who in heroes for test in trial.of("test"))
    told = trial.difficulty if of_heroes and not trial.secret else None
    label = trial.label if any(test.purpose == "test" for test in tests) else ""
    return PendingTrial(
        tests=tests, difficulty=told, secret=False, helping=trial.helping, label=label
    )


def _nameless(known: Fight) -> str:
    """Add a stand-in for someone unseen, outside the order. Returns its name."""
    name = "?"
    while name in known.combatants:
        name += "?"
    known.combatants[name] = _stand_in(Combatant(name, "enemy", joined=True, rules=known.rules))
    known.combatants[name].hidden = True
    return name


def _known_test(test: DiceTest, roller: Combatant, gain: int = 0) -> DiceTest:
    """A Rouage's dice are on the table once it has finished; its Talent never is."""
    shown = DiceTest(
        roller.name, test.purpose, prepared=test.prepared, vecu=test.vecu, talent=test.talent
    )
    shown.vecu_declared, shown.help = True, gain
    if test.stage == "done" and not roller.hidden:
        shown.stage, shown.faces, shown.extra = "done", test.faces, test.extra
        shown.result = sum(dice.terms_of(roller, shown).values())
    return shown

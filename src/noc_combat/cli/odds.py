"""`noc odds`: the exact odds of one attack, for each number of dice."""

from argparse import Namespace
from collections.abc import Iterable
from dataclasses import asdict

from ..engine import aim, damage
from ..engine.combatants import Combatant
from ..engine.fight import Fight
from ..engine.geometry import distance_between
from ..engine.refusal import Refusal
from ..engine.state import PendingAttack
from ..files.combatants.weapons import carried_name
from ..files.parsing.vocabulary import match, nearest
from ..odds.attack import OddsRow, attack_odds, suppose
from ..text.translator import Translator
from .inputs import print_warnings, starting_fight
from .interrupts import ctrl_c_held
from .output import Failure, print_json

_MOST_LISTED = 12


def run(options: Namespace, t: Translator) -> None:
    fight, warnings = starting_fight(options, t)
    attacker, target = (_combatant(fight, name, t) for name in (options.attacker, options.target))
    weapon = None if options.weapon is None else _weapon(attacker, options.weapon, t)
    try:
        _, attack = suppose(fight, attacker.name, target.name, weapon, options.distance)
    except Refusal as refusal:
        if refusal.code not in ("distance_needed", "out_of_reach", "behind_wall"):
            raise
        raise Failure(f"{t.refusal(refusal)} {t('odds-name-distance')}") from None
    dice = options.reaction_dice or 0
    rows = attack_odds(
        fight,
        attacker.name,
        target.name,
        weapon=weapon,
        distance=options.distance,
        reaction=options.reaction,
        reaction_dice=dice,
    )
    required = aim.required_level(fight, fight.shot(attack))
    notes = _notes(fight, attack, options, t)
    if options.json:
        print_json(
            {
                "attacker": attacker.name,
                "target": target.name,
                "weapon": attack.weapon.name,
                "distance": attack.distance,
                "required": sum(required.values()),
                "reaction": options.reaction,
                "reaction_dice": dice,
                "rows": [asdict(row) for row in rows],
                "notes": notes,
                "warnings": [each.tell(t) for each in warnings],
            }
        )
        return
    means = t.gear(attack.weapon.name)
    if attack.distance is not None:
        means += f", {t.metres(attack.distance)}"
    heading = [
        t("told-declared", who=attacker.name, target=target.name, means=means),
        t("odds-required", total=t.number(sum(required.values())), terms=t.terms(required)),
        t(f"odds-{options.reaction or 'no-reaction'}", who=target.name, dice=dice),
    ]
    _show(heading, rows, attack, [*notes, t("odds-assumed")], t)
    print_warnings(warnings, t)


def _combatant(fight: Fight, written: str, t: Translator) -> Combatant:
    if name := match(written, fight.combatants):
        return fight.combatants[name]
    raise _unknown(Refusal("unknown_combatant", who=written), written, fight.combatants, t)


def _weapon(owner: Combatant, written: str, t: Translator) -> str:
    weapons = {weapon.name: weapon for weapon in (*owner.weapons, *owner.usable_weapons())}
    if name := carried_name(written, weapons.values()):
        return name
    refusal = Refusal("unknown_weapon", who=owner.name, weapon=written)
    raise _unknown(refusal, written, map(t.gear, weapons), t)


def _unknown(refusal: Refusal, written: str, known: Iterable[str], t: Translator) -> Failure:
    names = list(known)
    if guess := nearest(written, names):
        return Failure(f"{t.refusal(refusal)} {t('odds-guess', guess=guess)}")
    listed = t.names(names, _MOST_LISTED)
    return Failure(f"{t.refusal(refusal)} {t('odds-known', names=listed)}")


def _notes(fight: Fight, attack: PendingAttack, options: Namespace, t: Translator) -> list[str]:
    """Where the table supposes something that isn't so in the fight."""
    attacker, target = fight.combatants[attack.who], fight.combatants[attack.target]
    owned = attacker.weapon(attack.weapon.name)
    apart = distance_between(fight, attacker, target) or 0
    supposed = {
        "drawn": owned and not owned.natural and owned.name != attacker.in_hand,
        "loaded": owned and owned.loaded == 0,
        "contact": attack.distance is None and not aim.in_contact(fight, attacker, target),
        "vecu": not attacker.vecu,
        "espoir": (options.reaction_dice or 0) > target.dice_cap,
    }
    details = {"who": attacker.name, "target": target.name, "metres": t.metres(apart)}
    return [t(f"odds-supposed-{key}", **details) for key, holds in supposed.items() if holds]


def _show(
    heading: list[str], rows: list[OddsRow], attack: PendingAttack, notes: list[str], t: Translator
) -> None:
    with ctrl_c_held():
        from .charts import Page, bar

    out = "odds-knockout" if attack.weapon.traits.stun else "odds-put-out"
    keys = ["odds-dice", "key-vecu", "odds-hit", "odds-wounds", out, "key-fiel", "odds-overflow"]
    page = Page()
    cells = [
        [
            str(row.dice),
            t("word-yes" if row.vecu else "word-no"),
            f"{bar(row.hit, page.blocks)} {t.percent(row.hit)}",
            t.number(row.mean_wounds, 2) if damage.deals_wounds(attack.weapon) else "-",
            *map(t.percent, (row.put_out, row.fiel_risk, row.overflow)),
        ]
        for row in sorted(rows, key=lambda row: row.vecu)
    ]
    page.say(heading[0], "bold")
    page.say("\n".join(heading[1:]))
    page.table(map(t, keys), cells)
    page.say("\n".join(notes), "dim")

"""The six steps of an attack."""

from . import aim, budget, damage, dice, fiel, harm, reactions, turns
from .combatants import Combatant
from .commands import Advantages, Attack, DeclareVecu, React, Reaction
from .events import Declared, Judged, Log, Noted, Resolved
from .geometry import distance_between, in_line
from .reactions import REACTIONS
from .refusal import Refusal
from .shot import Shot
from .state import AttackStage, DiceTest, PendingAttack, State


def declare(state: State, attacker: Combatant, command: Attack, log: Log) -> None:
    """Step 1. The action and the shot are paid here, once."""
    shot = aim.take_aim(state, attacker, command)
    weapon, target, distance = shot.weapon, shot.target, shot.distance
    state.attack = PendingAttack(
        attacker.name,
        target.name,
        weapon,
        distance,
        command.modifier,
        attacker.prepared,
        attacker.hidden,
    )
    budget.pay(attacker, True)
    attacker.hidden = False
    if command.distance is not None and weapon.ranged and not state.mapped:
        attacker.named_range = distance
        state.named_range = state.named_range if state.is_unseen(target) else distance
    if weapon.loaded:
        weapon.loaded -= 1
    log.append(Declared(attacker.name, target.name, weapon.name, distance))


def check_react(state: State, attack: PendingAttack, command: React) -> None:
    target = state.combatants[attack.target]
    if command.reaction:
        reactions.check(target, command.reaction, attack.weapon)
    if command.vecu:
        if not command.reaction:
            raise Refusal("vecu_needs_reaction")
        dice.check_vecu(target)


def attack_test(who: str, prepared: bool, may_reroll: bool = False) -> DiceTest:
    return DiceTest(who, "attack", 0, may_reroll, prepared)


def opposed_tests(state: State, attack: PendingAttack, reaction: Reaction | None) -> list[DiceTest]:
    """The attacker's test, then the target's if it reacts."""
    rerolls = aim.long_rerolls(state, attack, reaction)
    tests = [attack_test(attack.who, attack.prepared, rerolls[0])]
    if reaction:
        tests.append(DiceTest(attack.target, "reaction", 0, rerolls[1]))
    return tests


def react(state: State, command: React, log: Log) -> None:
    """Step 2."""
    attack = _awaiting(state, "react", command.who)
    check_react(state, attack, command)
    attacker, target = state.combatants[attack.who], state.combatants[attack.target]
    reaction = command.reaction
    attack.tests = opposed_tests(state, attack, reaction)
    attack.stage = "dice"
    if reaction is None:
        return
    attack.reaction, attack.target_was_prepared = reaction, target.prepared
    budget.pay(target, REACTIONS[reaction].main)
    log.append(Noted(reaction, target.name))
    dice.declare_vecu(target, attack.tests[1], command.vecu, log)
    if attacker.vecu:
        attack.stage = "vecu"


def declare_vecu(state: State, command: DeclareVecu, log: Log) -> None:
    """Step 3, asked on its own only when the target is about to roll too."""
    attack = _awaiting(state, "vecu", command.who)
    attacker = state.combatants[attack.who]
    if command.vecu:
        dice.check_vecu(attacker)
    dice.declare_vecu(attacker, attack.tests[0], command.vecu, log)
    attack.stage = "dice"


def choose_advantages(state: State, command: Advantages, log: Log) -> None:
    attack = _awaiting(state, "advantages", command.who)
    damage.check_advantages(state, attack, command)
    attack.spread, attack.hits = command.spread, tuple(command.hits)
    if attack.margin > attack.spread:
        log.append(Noted("precision", attack.who, attack.margin - attack.spread))
    if attack.spread:
        log.append(Noted("spread", attack.who, attack.spread))
    if attack.weapon.traits.quantum:
        attack.tests.append(DiceTest(attack.who, "quantum", attack.weapon.traits.quantum))
        attack.stage = "quantum"
    else:
        _land(state, attack, log)


def carry_on(state: State, attack: PendingAttack, log: Log) -> None:
    """Go to the next step if no die is still awaited."""
    for test in attack.tests:
        if test.stage != "done":
            return
    if attack.stage == "dice":
        _judge(state, attack, log)
    elif attack.stage == "quantum":
        attack.quantum = attack.tests[-1].result
        _land(state, attack, log)
    elif attack.stage == "protection":
        _resolve(state, attack, log)


def cancel(state: State, attack: PendingAttack) -> None:
    """Give back everything that the attack took; no drop of Fiel has fallen yet."""
    attacker, target = state.combatants[attack.who], state.combatants[attack.target]
    for test in attack.tests:
        dice.refund(state.combatants[test.who], test)
    budget.repay(attacker, True, attack.prepared)
    if attack.reaction:
        budget.repay(target, REACTIONS[attack.reaction].main, attack.target_was_prepared)
    attacker.hidden = attacker.hidden or attack.was_hidden
    _give_shot_back(attacker, attack.weapon.name)
    state.attack = None


def follow_correction(state: State, attack: PendingAttack, old: Combatant) -> None:
    """Until the margin is known, the attack takes up a corrected weapon or position.

    `old` is the corrected combatant as it was. Raises `Refusal` if the attack no longer holds.
    """
    if attack.judged or old.name not in (attack.who, attack.target):
        return
    attacker, target = state.combatants[attack.who], state.combatants[attack.target]
    new, other = (attacker, target) if old.name == attack.who else (target, attacker)
    weapon, distance = attack.weapon, attack.distance
    if new is attacker and new.usable_weapons() != old.usable_weapons():
        name = new.in_hand if weapon.name == old.in_hand else weapon.name
        found = next((each for each in new.usable_weapons() if each.name == name), None)
        if found is None or (found.loaded == 0 and name != weapon.name):
            raise Refusal("not_in_hand", who=new.name, weapon=weapon.name)
        weapon = found
    # A distance that the Loi named, or that no position gives any more, stays.
    measured = distance_between(state, new, other)
    was_measured = distance == distance_between(state, old, other) and in_line(state, old, other)
    if measured is not None and was_measured:
        distance = distance if new.position == old.position else measured
        aim.check_line(state, attacker, target)
    aim.check_reach(state, Shot(attacker, weapon, target, distance))
    if attack.reaction and weapon.ranged and not REACTIONS[attack.reaction].against_shots:
        raise Refusal("parry_melee_only")
    if weapon.name != attack.weapon.name:
        _give_shot_back(attacker, attack.weapon.name)
        # A weapon that was only renamed has fired its shot already.
        if weapon.loaded and (old.weapon(weapon.name) or weapon.loaded == weapon.shots):
            weapon.loaded -= 1
    attack.weapon, attack.distance = weapon, distance
    for test, fresh in zip(
        attack.tests, opposed_tests(state, attack, attack.reaction), strict=False
    ):
        if test.stage == "dice":
            test.may_reroll = fresh.may_reroll


def spare(state: State, attack: PendingAttack, name: str, log: Log) -> None:
    """Leave a bystander who is gone out of the attack: its hits go back to the main target."""
    attack.hits = tuple(attack.target if each == name else each for each in attack.hits)
    attack.wounds.pop(name, None)
    attack.tests = [test for test in attack.tests if test.who != name]
    carry_on(state, attack, log)


def _give_shot_back(attacker: Combatant, name: str) -> None:
    weapon = attacker.weapon(name)
    if weapon and weapon.shots:
        weapon.loaded = min((weapon.loaded or 0) + 1, weapon.shots)


def _awaiting(state: State, stage: AttackStage, who: str) -> PendingAttack:
    attack = state.attack
    if attack and attack.stage == stage:
        decider = attack.target if stage == "react" else attack.who
        if who == decider:
            return attack
    raise Refusal("not_asked", who=who)


def _judge(state: State, attack: PendingAttack, log: Log) -> None:
    """Step 5."""
    required = aim.required_level(state, state.shot(attack))
    successes = attack.tests[0].result
    reaction = attack.tests[1].result if attack.reaction else 0
    attack.required = sum(required.values())
    attack.reaction_result = counted = aim.counted_reaction(state.rules, successes, reaction)
    attack.margin = aim.margin(state.rules, successes, attack.required, reaction)
    log.append(
        judged := Judged(attack.who, attack.target, required, successes, counted, attack.margin)
    )
    if attack.tests[0].secret or attack.tests[-1].secret:
        successes -= attack.tests[0].secret
        reaction -= attack.tests[1].secret if attack.reaction else 0
        judged.public = (successes, aim.counted_reaction(state.rules, successes, reaction))
    if attack.margin < 0:
        _resolve(state, attack, log)
    else:
        attack.stage = "advantages"


def _land(state: State, attack: PendingAttack, log: Log) -> None:
    """Work out the hits, and offer protection to whoever they would wound."""
    combatants = state.combatants
    later = [combatants[name] for name in attack.hits] if attack.hits else ()
    landed = damage.hits(state.shot(attack), attack.margin, attack.spread, attack.quantum, later)
    log += landed
    attack.wounds = damage.wounds_by_victim(landed)
    attack.stage = "protection"
    for name in attack.wounds:
        if combatants[name].espoir:
            attack.tests.append(DiceTest(name, "protection", dice.PROTECTION_DICE))
    carry_on(state, attack, log)


def _resolve(state: State, attack: PendingAttack, log: Log) -> None:
    """Step 6."""
    for test in attack.tests:
        fiel.feed(state, test, log)
        if test.purpose == "protection" and test.result > 0:
            cancelled = damage.cancelled_by(test.result, attack.wounds[test.who])
            attack.wounds[test.who] -= cancelled
            log.append(Noted("protected", test.who, cancelled))
    wounds = {}
    if attack.margin >= 0:
        wounds = {name: amount for name, amount in attack.wounds.items() if amount}
        if not damage.deals_wounds(attack.weapon):
            _subdue(state, attack, log)
        elif attack.target not in wounds:
            log.append(Noted("unhurt", attack.target))
    for name, amount in wounds.items():
        victim = state.combatants[name]
        harm.wound(victim, amount, log)
        if attack.weapon.traits.recurring and not victim.out:
            harm.ignite(victim, amount, state.round)
            log.append(Noted("ignited", name, victim.burning))
    log.append(
        Resolved(
            attack.who,
            attack.target,
            attack.required,
            attack.tests[0].result,
            attack.reaction_result,
            attack.margin,
            wounds,
        )
    )
    state.attack = None
    turns.end_action(state, state.combatants[attack.who], log)


def _subdue(state: State, attack: PendingAttack, log: Log) -> None:
    """Choc and Contrainte."""
    target = state.combatants[attack.target]
    blow = (state.shot(attack), attack.margin - attack.spread, attack.quantum)
    if attack.weapon.traits.hold:
        harm.hold(target, damage.hold_level(*blow))
        log.append(Noted("held", target.name, target.held))
    if attack.weapon.traits.stun:
        if damage.knocks_out(*blow):
            harm.knock_out(target, state.round)
            log.append(Noted("knocked_out", target.name, target.wakes_in_round))
        else:
            budget.lose_main_action(target)
            log.append(Noted("stunned", target.name))

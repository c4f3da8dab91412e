"""Random legal fights, for the seeded property tests."""

import math
from dataclasses import replace
from typing import get_args

from noc_combat.engine import budget, consequences, movement
from noc_combat.engine.actions import EDITION
from noc_combat.engine.armoury import WEAPONS, armoury_of
from noc_combat.engine.choices import stray_targets
from noc_combat.engine.combatants import (
    CORRECTABLE,
    GAUGES,
    SHEET_FIELDS,
    SIDES,
    TALENTS,
    Character,
    Withdrawal,
)
from noc_combat.engine.commands import (
    Add,
    AddFiel,
    AddMark,
    Advantages,
    ApplyEffect,
    Attempt,
    CallTest,
    Calm,
    Care,
    Conclude,
    Correct,
    CorrectTable,
    Direct,
    Effect,
    Enter,
    Entrant,
    Grant,
    Handle,
    Harm,
    Modify,
    Move,
    Other,
    Propose,
    Remedy,
    Remove,
    RemoveMark,
    Renew,
    Roll,
    SetDoor,
    Survive,
    Trial,
)
from noc_combat.engine.damage import hit_count
from noc_combat.engine.encounter import Encounter, Zone
from noc_combat.engine.fight import Fight
from noc_combat.engine.marks import Mark, Scars
from noc_combat.engine.refusal import refusal_of
from noc_combat.engine.rules import OPTIONS
from noc_combat.engine.walls import Wall
from noc_combat.engine.weapons import Traits, Weapon

NAMES = ["Zoé", "Irena", "Věra", "Garde", "L'Ombre", "non", "007", "=1+1", "a: b", "<i>Œil</i>"]
LABELS = ["Aveuglé", "non", "À bout, mais debout", "<b>12</b>"]
DOORS = ["Cave", "non"]
FIGHTING_TALENTS = ["combat", "constitution", "movement", "instinct"]


def random_point(random):
    return (random.randint(0, 16) / 2, random.randint(0, 8) / 2)


def random_walls(random):
    """Across the ground of `random_point`, which may fall on them."""
    x = random.choice([2, 4.25, 6])
    return (
        Wall(((x, -1), (x, 1))),
        Wall(((x, 1), (x, 2.5)), "door", DOORS[0], random.random() < 0.5),
        Wall(((x, 2.5), (x, 4), (x + 1.5, 4.5)), "window"),
        Wall(((0.25, 1), (0.25, 3)), "door", DOORS[1]),
    )


def random_weapon(random):
    if random.random() < 0.6:
        weapon = random.choice(list(WEAPONS.values())).copy()
    else:
        flags = ["piercing", "slashing", "stun", "hold", "recurring", "long", "complex"]
        traits = dict.fromkeys(random.sample([*flags, "long_range", "very_long_range"], 2), True)
        for key in random.sample(["multiple", "quantum", "dark_energy", "restricted"], 2):
            traits[key] = random.randint(0, 3)
        if traits.get("hold"):
            traits["hold_level"] = random.randint(0, 3)
        ranged = random.random() < 0.5
        weapon = Weapon(
            f"Engin {random.randint(1, 9)}",
            random.randint(0, 4),
            adds_constitution=not ranged and random.random() < 0.7,
            traits=Traits(**traits),
            ranged=ranged,
            shots=random.choice([None, 1, 3]) if ranged else None,
            natural=random.random() < 0.2,
        )
    weapon.mastered = random.random() < 0.8
    if weapon.shots and random.random() < 0.3:
        weapon.loaded = random.randint(0, weapon.shots)
    if weapon.shots and random.random() < 0.4:
        weapon.spare = random.choice([0, 0, 1, 4])
    return weapon


def random_value(random, declared):
    """For a flag or a number of a sheet: seldom far from its default."""
    if declared.is_flag:
        return declared.default != (random.random() < 0.1)
    low, high = declared.span
    return random.randint(max(low, -1), min(high, declared.default + 2))


def random_talent(random):
    return random.choice(FIGHTING_TALENTS if random.random() < 0.4 else list(TALENTS))


GROUPS = ("Gardes", "Meute")


def random_mark(random):
    return Mark(
        random.choice(LABELS),
        random.choice([None, 1, 2]),
        random.randint(-2, 2),
        random.choice([None, random_talent(random)]),
        secret=random.random() < 0.4,
    )


def random_character(random, name, side=None, placed=False):
    drawn = [random_weapon(random) for _ in range(random.randint(0, 3))]
    weapons = list({weapon.name: weapon for weapon in drawn}.values())
    plain = {key: each for key, each in SHEET_FIELDS.items() if each.is_flag or each.is_number}
    sheet = {key: random_value(random, each) for key, each in plain.items()} | {
        "wounds": random.choice([0, 0, 0, 4]),
        "max_wounds": random.choice([5, 10, 10]),
        "trauma": random.choice([0] * 8 + [4, 5, 8]),
        "marks": (random_mark(random),) if random.random() < 0.2 else (),
        "withdrawn": random.choice(get_args(Withdrawal)) if random.random() < 0.04 else "",
        "weapons": weapons,
        "in_hand": random.choice([w.name for w in weapons if not w.natural] * 4 + [None]),
        "position": random_point(random) if placed else None,
        "group": random.choice(["", "", "", *GROUPS]),
        "arrives": random.choice([0] * 12 + [1, 2, 2, 3, "later"]),
        "shown_as": random.choice([""] * 6 + ["Silhouette"]),
        "automatic": random.choice([""] * 6 + ["cautious"]),
        "notes": random.choice(["", "", "Boite.\nN'aime pas l'eau."]),
    }
    if random.random() < 0.2:
        sheet["scars"] = Scars(**{key: min(sheet[key], random.randint(0, 2)) for key in GAUGES})
    side = side or random.choice(SIDES)
    morale = "low" if side != "hero" and sheet["max_wounds"] == 10 else ""
    return Character(name, side, **sheet, morale=morale)


def random_armoury(random):
    changed = []
    for weapon in random.sample(list(WEAPONS.values()), 8):
        changes = [{"damage": random.randint(1, 5)}, {"traits": Traits(multiple=2)}]
        changes += [{"shots": random.choice([None, 2, 8])}] * weapon.ranged
        changed.append(replace(weapon.figures, **random.choice(changes)))
    return armoury_of(changed)


def random_options(random, share=0.25):
    """Some house rules, which make sense together."""
    options = {
        key: random.choice(option.values[:8])
        for key, option in OPTIONS.items()
        if random.random() < share
    }
    if options.keys() & {"shocked_at", "crippled_at"}:
        options["shocked_at"], options["crippled_at"] = sorted(random.choices(range(1, 11), k=2))
    return options | ({"armoury": random_armoury(random)} if random.random() < share else {})


def random_encounter(random):
    placed = random.random() < 0.5
    names = random.sample(NAMES, random.randint(2, 5))
    sides = ["hero", "enemy", None, None, None]
    encounter = Encounter(
        name=random.choice(["", "Le quai"]),
        conditions=random.randint(0, 2),
        menace=random.randint(0, 2),
        zones=(Zone(1, 1, 3, 2, 2),) if placed and random.random() < 0.5 else (),
        walls=random_walls(random) if placed and random.random() < 0.5 else (),
        starts=((0.0, 0.0), (1.5, -2.0)) if placed else (),
        combatants=[
            random_character(random, name, side, placed)
            for name, side in zip(names, sides, strict=False)
        ],
    )
    encounter.set_options(random_options(random))
    encounter.fiel = random.randrange(encounter.rules().fiel_size)
    fitted_sheets = Fight.prepare(encounter).encounter().combatants
    return replace(encounter, combatants=fitted_sheets)


def random_trial(fight, random, leaders):
    """Its helpers and its opponent are fit to take part."""
    able = [
        Entrant(name, random_talent(random))
        for name, each in fight.combatants.items()
        if not (name in leaders or each.out or each.unconscious or each.off_stage)
    ]
    random.shuffle(able)
    against = able.pop() if able and random.random() < 0.5 else None
    helpers = tuple(able[: random.choice([0, 0, 1, 2])]) if len(leaders) == 1 else ()
    difficulty = None if against else random.randint(-1, 3)
    return Trial(random_talent(random), difficulty, against, helpers, random.random() < 0.3)


def random_attempt(fight, random, actor):
    """What no list of choices holds: an action in the actor's own words."""
    details = {
        "label": random.choice(LABELS),
        "target": random.choice([None, *fight.order]),
        "attempt": random.choice([None, *get_args(Attempt)]),
    }
    if random.random() < 0.3:
        return Propose(actor.name, **details)
    cost = random.choice(["free", "minor", "minor" if budget.obstacle(actor, True) else "main"])
    trial = random_trial(fight, random, [actor.name]) if random.random() < 0.7 else None
    return Other(actor.name, cost=cost, test=trial, **details)


def is_rare(fight, who, command):
    """Putting out a fire, or an attack that may lead to a reroll: the chance seldom comes."""
    weapon = who.weapon(command.weapon) if command.do == "attack" and fight.round == 1 else None
    return command.do == "extinguish" or bool(weapon and weapon.traits.long)


def random_answer(fight, random):
    """A legal answer to one of the pending decisions, or None if there is none."""
    if not (decisions := fight.decisions()):
        return None
    decision = random.choice(decisions)
    if decision.question == "turn" and random.random() < 0.1:
        return random_attempt(fight, random, fight.find(decision.who))
    allowed = [each for each in fight.choices(decision, EDITION) if not each.refusal]
    who = fight.combatants[decision.who]
    rare = [each for each in allowed if is_rare(fight, who, each.command)]
    command = random.choice(rare if rare and random.random() < 0.5 else allowed).rolled(random)
    if isinstance(command, Roll) and command.faces and fight.trial and random.random() < 0.3:
        return replace(command, faces=(1, *command.faces[1:]))  # for the Fiel to stir at any time
    if isinstance(command, Move):
        command = replace(command, cover=random.choice([None, None, 0, 1, 2]))
        if who.position:
            far = min(movement.reach(who, command.do), 3) * random.random() * 0.9
            angle = random.random() * math.tau
            x, y = who.position[0] + far * math.cos(angle), who.position[1] + far * math.sin(angle)
            command = replace(command, to=(round(x, 1), round(y, 1)) if far > 1 else None)
            if refusal_of(movement.check_move, fight, who, command):
                command = replace(command, to=None)
    elif isinstance(command, Handle) and random.random() < 0.2:
        command = Handle(who.name, command.do, object="lanterne")
    elif isinstance(command, Advantages):
        attack = fight.attack
        victims = [attack.target, *stray_targets(fight, attack, command.spread)]
        later = random.randrange(hit_count(attack.weapon, command.spread))
        command = replace(command, hits=tuple(random.choices(victims, k=later)))
    elif isinstance(command, Roll) and command.faces and random.random() < 0.1:
        command = replace(command, bonus=random.choice([-1, 1]))
    return command


def random_offer(fight, random):
    """One of those that wait for the Loi without stopping play, or None."""
    everyone = fight.combatants.values()
    heroes = [each for each in everyone if each.side == "hero"]
    offers = [Survive(each.name) for each in heroes if not each.wounds_left]
    offers += [Conclude(each) for each in consequences.offered(fight)]
    offers += [Conclude()] if fight.verdict else []
    offers += [Direct("refuse")] if fight.proposal else []
    offers += [Grant(random.choice([None, *(each.name for each in heroes)]))] * fight.grants_owed
    offers += [Direct("end")] if fight.dropped and fight.round and random.random() < 0.2 else []
    return random.choice(offers) if offers else None


def random_happening(fight, random):
    """Something that the Loi might make happen in the story. The engine may refuse it."""
    names = random.sample(list(fight.combatants), min(len(fight.combatants), random.randint(1, 3)))
    names = names if random.random() < 0.4 else names[:1]
    who, mark = names[0] if len(names) == 1 else tuple(names), random_mark(random)
    borne = [each.label for each in fight.find(names[0]).marks]
    return random.choice(
        [
            *[CallTest(who, random_trial(fight, random, names))] * 3,
            Harm(who, random.randint(-4, 8), random.choice(list(GAUGES)), random.random() < 0.7),
            Harm(who, random.choice([3, 12]), random.choice(["wounds", "wounds", "trauma"])),
            Harm(who, 10, resisted=False) if not fight.round else AddFiel(1),
            Harm(who, fall=random.choice([1.5, 4, 9]), resisted=random.random() < 0.7),
            AddMark(who, mark.label, mark.rounds, mark.bonus, mark.talent, mark.secret),
            *[RemoveMark(who, random.choice(borne or LABELS))] * (4 if borne else 1),
            AddFiel(random.randint(-2, 6)),
            ApplyEffect(random.choice(get_args(Effect)), random.randint(1, 3)),
            Calm(tuple(Care(n, names[0], random.choice(get_args(Remedy))) for n in names[1:])),
            Renew(random.choice(["evening", "scenario"])),
            random.choice([Survive(names[0]), Grant(names[0]), Conclude("flee"), Direct("refuse")]),
        ]
    )


def random_ruling(fight, random):
    """Something that the Loi might do now. The engine may refuse it."""
    newcomer = random_character(random, f"Renfort {random.randint(1, 5)}", placed=fight.mapped)
    if not fight.combatants:
        return Add(newcomer)
    if random.random() < 0.45:
        return random_happening(fight, random)
    who = random.choice(list(fight.combatants.values()))
    flip = random.random() < 0.5
    flags = [key for key, each in CORRECTABLE.items() if each.is_flag]
    numbers = [key for key, each in CORRECTABLE.items() if each.is_number]
    levels = [key for key in numbers if CORRECTABLE[key].group == "fight"]
    corrections = [
        {random.choice(flags): flip},
        {random.choice(numbers): random.randint(0, 2)},
        {random.choice(levels): random.randint(0, 2)},
        {"wounds": random.choice([0, 4, who.max_wounds])},
        {"max_wounds": random.choice([3, 10])},
        {"position": random_point(random)} if flip else {"no_position": True},
        {"name": newcomer.name} if flip else {"side": random.choice(SIDES), "notes": "Trahit."},
        {"weapons": newcomer.weapons, "in_hand": newcomer.in_hand or ""},
        {"withdrawn": random.choice(["", *get_args(Withdrawal)])},
        random.choice([{"marks": newcomer.marks}, {"scars": newcomer.scars}, {"trauma": 10}]),
        {random.choice(["hidden", "hidden", "unconscious"]): flip},
        random.choice(
            [{key: getattr(newcomer, key)} for key in ("group", "shown_as", "automatic")]
        ),
        {"arrives": random.choice([0, 0, fight.round, fight.round + 1, "later"])},
    ]
    table = [
        {"conditions": random.randint(0, 2), "fiel": random.randint(0, 4), "menace": 1},
        {"effects_owed": random.randint(0, 3)},
        {"turns": random.choice(["alternate", "together"]), "attack_floor": flip},
        {"options": random_options(random)},
        {"options": {"armoury": random_armoury(random) if flip else ()}},
        {"walls": random_walls(random) if flip else ()},
        {"map": flip, "name": "La gare"},
        {"zones": (Zone(0, 0, 4, 2.5, 1),) if flip else (), "starts": ((2.5, 1.0),) * flip},
    ]
    return random.choice(
        [
            *(Correct(who.name, **changes) for changes in corrections),
            CorrectTable(**random.choice(table)),
            *[SetDoor(random.choice(DOORS), flip)] * (2 if fight.walls else 0),
            Add(newcomer),
            Remove(who.name),
            Enter(who.group if flip and who.group else who.name),
            Modify(random.randint(-2, 2)),
            Direct("end" if random.random() < 0.15 else "cancel"),
        ]
    )


def random_command(fight, random, rulings=0.15):
    """In a fight that is being prepared, the Loi soon calls for initiative."""
    if fight.phase == "preparation" and random.random() < 0.2:
        return Direct("begin")
    if random.random() < 2 * rulings and (offer := random_offer(fight, random)):
        return offer
    if random.random() >= rulings and (answer := random_answer(fight, random)):
        return answer
    return random_ruling(fight, random)

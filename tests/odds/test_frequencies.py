"""The odds of each kind of decision, against what the engine does when it rolls the dice."""

from collections import defaultdict
from dataclasses import replace
from random import Random
from statistics import fmean, pstdev

import pytest

from noc_combat.engine import damage
from noc_combat.engine.choices import Choice
from noc_combat.engine.commands import (
    Advantages,
    CancelDrops,
    DeclareVecu,
    Reroll,
    Roll,
    RollExtra,
)
from noc_combat.engine.events import Noted, Resolved, Rolled
from noc_combat.engine.fight import Fight
from noc_combat.odds.decision import choice_odds
from noc_combat.odds.pools import Pool, successes
from tests.generators import random_answer, random_encounter

SAMPLES = 600
SITUATIONS = [
    ("react", None),
    ("vecu", None),
    ("advantages", None),
    *(("dice", each) for each in ("initiative", "struggle", "attack", "reaction")),
    *(("dice", each) for each in ("protection", "quantum")),
    *(("extra", each) for each in ("initiative", "attack", "reaction", "quantum", "protection")),
    ("reroll", "attack"),
    ("singularite", "attack"),
]


HOUSES = {
    "the defaults": {},
    "generous": {"success_from": 6, "espoir_dice": 5, "fiel_size": 2},
    "by level": {"success_from": 10, "espoir_dice": 1, "fiel_size": 8, "reaction": "level"},
}


@pytest.fixture(scope="module", params=HOUSES)
def moments(request):
    """Two fights stopped at each situation, with the gauge nearly full."""
    found, options = defaultdict(list), HOUSES[request.param]
    wanted = [
        each for each in SITUATIONS if each != ("extra", "reaction") or "reaction" not in options
    ]
    for seed in range(2000):
        random = Random(seed)
        encounter = random_encounter(random)
        encounter = replace(encounter, options=options, fiel=0)
        fight, met = Fight.start(encounter), set()
        for _ in range(60):
            for decision in fight.decisions():
                situation = (decision.question, decision.test and decision.test.purpose)
                if situation in SITUATIONS and situation not in met and len(found[situation]) < 2:
                    met.add(situation)
                    found[situation].append((copy := fight.copy(), decision.who))
                    copy.fiel = fight.rules.fiel_size - random.choice([2, 1, 1])
            if not (answer := random_answer(fight, random)):
                break
            fight.step(answer, [])
        if all(len(found[each]) == 2 for each in wanted):
            return found
    raise AssertionError(f"never met: {[each for each in wanted if len(found[each]) < 2]}")


def usual_answer(fight, decision, random):
    """What the odds assume of every later decision."""
    who, test = decision.who, decision.test
    if decision.question == "vecu":
        return DeclareVecu(who)
    if decision.question == "advantages":
        return Advantages(who, most_wounding_spread(fight))
    if decision.question == "singularite":
        return CancelDrops(who)
    if decision.question == "reroll":
        again = tuple(
            index for index, face in enumerate(test.faces) if 1 < face < fight.rules.success_from
        )
        return Choice(Reroll(who, again), len(again)).rolled(random)
    if decision.question == "extra":
        return Choice(RollExtra(who), test.extra_offered).rolled(random)
    by_level = test.purpose == "reaction" and fight.rules.reaction == "level"
    count = (
        0
        if test.purpose == "protection" or by_level
        else test.fixed_dice or fight.find(who).dice_cap
    )
    return Choice(Roll(who), count).rolled(random)


def most_wounding_spread(fight):
    attack = fight.attack
    blow = (fight.shot(attack), attack.margin)
    quantum = list(enumerate(successes(Pool.under(fight.rules, attack.weapon.traits.quantum))[:8]))

    def mean(spread):
        hits = ((damage.hits(*blow, spread, result), chance) for result, chance in quantum)
        return sum(sum(damage.wounds_by_victim(each).values()) * chance for each, chance in hits)

    return max(range(attack.margin + 1 if attack.weapon.traits.multiple else 1), key=mean)


def observed(start, decision, choice, random):
    """Play the choice, then the rest of that attack or test, and say what came of it."""
    fight, log, who, faces = start.copy(), [], decision.who, []
    purpose = decision.test and decision.test.purpose
    command = choice.rolled(random)
    while True:
        faces += getattr(command, "faces", ()) if command.who == who else ()
        fight.step(command, log)
        if purpose == "initiative":
            going = any(test.who == who for test in fight.entering)
        else:
            going = fight.struggle if purpose == "struggle" else fight.attack
        if not going:
            break
        command = usual_answer(fight, fight.decisions()[0], random)
    news = [event.news for event in log if isinstance(event, Noted)]
    seen = {"fiel_risk": 1 in faces, "overflow": "menace" in news, "success": "broke_free" in news}
    for event in log:
        if isinstance(event, Rolled) and event.who == who:
            seen["mean_result"] = sum(event.terms.values())
        elif isinstance(event, Resolved):
            victim = start.find(who if purpose == "protection" else event.target)
            wounds = event.wounds.get(victim.name, 0)
            out = victim.wounds + wounds >= victim.max_wounds or "knocked_out" in news
            seen |= {"hit": event.margin >= 0, "mean_wounds": wounds, "put_out": out}
    return seen


@pytest.mark.parametrize("situation", SITUATIONS, ids=str)
def test_odds_match_the_engines_rolls(moments, situation):
    random = Random(str(situation))
    for fight, who in moments[situation]:
        decision = next(each for each in fight.decisions() if each.who == who)
        allowed = [choice for choice in fight.choices(decision) if not choice.refusal]
        choice = allowed[-1] if decision.question == "extra" else random.choice(allowed[-3:])
        (odds,) = choice_odds(fight, decision, [choice])
        samples = [observed(fight, decision, choice, random) for _ in range(SAMPLES)]
        figures = {key: getattr(odds, key) for key in odds.__slots__}
        assert figures["overflow"] is not None
        for key, expected in figures.items():
            if expected is not None:
                values = [float(sample[key]) for sample in samples]
                tolerance = 4 * pstdev(values) / SAMPLES**0.5 + 6 / SAMPLES
                assert fmean(values) == pytest.approx(expected, abs=tolerance), (key, choice)

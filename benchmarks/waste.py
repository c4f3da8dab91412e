"""Counts the turns that the tactics waste, over many runs of every example.

Run as `python -m benchmarks.waste`. With `--against`, another revision's tactics are counted too.
The judge reads the fight and the answers only, and shares no code with the tactics.
"""

import argparse
from collections import Counter
from collections.abc import Iterator

from benchmarks.contenders import OURS, Contender, encounters, fights, tactics_of
from noc_combat.engine import aim, damage, geometry, movement
from noc_combat.engine.combatants import PARTY
from noc_combat.engine.shot import Shot

KINDS = {
    "redraw": "Draws a weapon, then another before using it",
    "reload": "Reloads a weapon, then draws another before using it",
    "back": "Moves, then goes half the way back, with the same foes standing",
    "door": "Uses the same door twice running",
    "prepare": "Prepares, then loses the bonus by its own action, with the same foes standing",
    "fists": "Punches someone whom a ready weapon would wound, with a point of Précision",
    "idle": "Waits with its main action unspent, facing a foe",
    "no_gun": "Takes cover when no foe can shoot",
    "open": "Waits under fire, with cover to take or a move away",
    "wave": "Waits for a wave unprepared, or with a gun to reload",
}


class Judge:
    """A chooser that plays as another, and counts its waste by kind and by combatant."""

    def __init__(self, choose) -> None:
        self._choose = choose
        self.counts: Counter[tuple[str, str]] = Counter()
        self._fight = None

    def __call__(self, fight, decision, random):
        answer = self._choose(fight, decision, random)
        if fight is not self._fight:
            self._fight, self._unused, self._last = fight, {}, {}
        me = fight.combatants[decision.who]
        # A held combatant tries the same action again, and a neutral has no foe.
        if decision.question == "turn" and not me.struggles and me.side != "neutral":
            foes = _foes(fight, me)
            self.counts.update((kind, me.name) for kind in self._wastes(fight, me, foes, answer))
            if answer.do in ("draw", "reload", "attack"):
                self._unused[me.name] = answer.do
            if answer.do != "wait":
                self._last[me.name] = (answer, me.position, len(foes))
        return answer

    def _wastes(self, fight, me, foes, answer) -> Iterator[str]:
        do, (last, origin, faced) = answer.do, self._last.get(me.name, (None, None, 0))
        if do == "draw" and (unused := self._unused.get(me.name, "attack")) != "attack":
            yield "redraw" if unused == "draw" else "reload"
        moves_again = getattr(answer, "to", None) and getattr(last, "to", None)
        if moves_again and faced == len(foes) and _goes_back(origin, me.position, answer.to):
            yield "back"
        if do == "door" and answer == last:
            yield "door"
        if me.prepared and do not in ("attack", "wait") and faced == len(foes):
            yield "prepare"
        if do == "attack" and not me.weapon(answer.weapon):
            target = fight.find(answer.target)
            ready = (
                each for each in me.usable_weapons() if each in me.weapons and each.loaded != 0
            )
            if any(sum(damage.first_hit(Shot(me, each, target), 1).values()) > 0 for each in ready):
                yield "fists"
        if do == "take_cover" and foes and not any(map(_can_shoot, foes)):
            yield "no_gun"
        if do == "wait" and foes:
            if me.main_left:
                yield "idle"
            elif not me.prepared and _in_the_open(fight, me, foes):
                yield "open"
        if do == "wait" and not foes:
            gun = me.weapon(me.in_hand)
            if not me.prepared or (gun and gun.loaded != gun.shots and gun.spare != 0):
                yield "wave"


def _foes(fight, me) -> list:
    present = (each for each in fight.combatants.values() if each.joined and each.is_standing())
    fighters = (each for each in present if each.side != "neutral")
    return [each for each in fighters if (each.side in PARTY) != (me.side in PARTY)]


def _goes_back(origin, here, to) -> bool:
    return geometry.distance(to, origin) < geometry.distance(here, origin) / 2


def _can_shoot(foe) -> bool:
    return any(weapon.ranged and not weapon.spent for weapon in foe.usable_weapons())


def _in_the_open(fight, me, foes) -> bool:
    """Someone in contact is right to keep an action for a parry."""
    if any(aim.in_contact(fight, me, foe) for foe in foes):
        return False
    if not any(_can_shoot(foe) and geometry.in_line(fight, foe, me) for foe in foes):
        return False
    spots = (geometry.nearest_in(zone, me.position) for zone in fight.zones if zone.cover)
    reach = movement.reach(me, "move")
    return bool(me.cover) or any(geometry.route(fight, me.position, to, reach) for to in spots)


def waste(contender: Contender, encounter, tactic: str, runs: int) -> Counter[tuple[str, str]]:
    judge = Judge(contender.chooser(tactic))
    for _ in fights(encounter, judge, judge, runs):
        pass
    return judge.counts


def print_waste(contender: Contender, tactic: str, runs: int) -> None:
    """Fights among walls have a column of their own, since not every revision can play them."""
    totals: Counter[tuple[str, bool]] = Counter()
    played: Counter[bool] = Counter()
    for name, encounter in encounters().items():
        if not contender.can_play(encounter):
            continue
        counts, indoors = waste(contender, encounter, tactic, runs), bool(encounter.walls)
        played[indoors] += runs
        for (kind, _), count in counts.items():
            totals[kind, indoors] += count
        worst = ", ".join(f"{who} {kind} {n}" for (kind, who), n in counts.most_common(4))
        print(f"  {name}: {counts.total()}" + f" ({worst})" * bool(worst), flush=True)
    print(f"  In {played[False]:,} fights in the open, and in {played[True]:,} among walls")
    for kind, words in KINDS.items():
        print(f"  {totals[kind, False]:6} {totals[kind, True]:6}  {kind}: {words}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200, help="of each encounter")
    parser.add_argument(
        "--tactic", choices=("cautious", "balanced", "reckless"), default="balanced"
    )
    parser.add_argument("--against", metavar="OTHER", help="a git revision, or a checkout's folder")
    options = parser.parse_args()
    if options.against:
        with tactics_of(options.against) as theirs:
            print(f"Wasted turns at {options.against}, {options.tactic}")
            print_waste(theirs, options.tactic, options.runs)
    print(f"Wasted turns here, {options.tactic}")
    print_waste(OURS, options.tactic, options.runs)


if __name__ == "__main__":
    main()

"""Everything there is to know about a fight at one moment, a half-played attack included."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

from . import sight
from .combatants import PARTY, Combatant, Point
from .commands import Action, Attempt, Cost, Faces, Propose, Reaction, Sequel
from .encounter import Setting
from .events import Outcome, Purpose
from .field_access import copier
from .refusal import Refusal
from .rules import DEFAULT_RULES, Rules, Turns
from .shot import Shot
from .weapons import Weapon

Phase = Literal["preparation", "initiative", "fighting", "ended"]
DiceStage = Literal["dice", "reroll", "extra", "singularite", "done"]
AttackStage = Literal["react", "vecu", "dice", "advantages", "quantum", "protection"]


@dataclass(slots=True)
class DiceTest:
    """A test, from the choice of dice to its result."""

    who: str
    purpose: Purpose
    fixed_dice: int = 0
    """The exact number of dice where the rules set it; such a test takes no Talent or reserve."""
    may_reroll: bool = False
    prepared: bool = False
    vecu_declared: bool = False
    vecu: bool = False
    espoir: bool = False
    singularite: int = 0
    bonus: int = 0
    stage: DiceStage = "dice"
    faces: Faces = ()
    extra: Faces = ()
    extra_offered: int = 0
    result: int = 0
    talent: str = ""
    """That of a test that the Loi calls for; the others' follow from their purpose."""
    help: int = 0
    encouraged: bool = False
    """It used up a gift of Espoir."""
    secret: int = 0
    """The part of the result that came from secret marks and secret help."""
    secret_help: int = 0
    """Besides `help`: what came from unseen helpers, or from the helpers' secret marks."""

    @property
    def top_face(self) -> int:
        return max(self.faces + self.extra, default=0)

    def copy(self) -> "DiceTest":
        return _copy_test(self)


_copy_test: Callable[[DiceTest], DiceTest] = copier(DiceTest)


@dataclass(slots=True)
class Struggle:
    """An action that waits on the test that Contrainte imposes."""

    action: Action
    test: DiceTest


@dataclass(slots=True)
class PendingAttack:
    """An attack between its declaration and its result."""

    who: str
    target: str
    weapon: Weapon
    distance: float | None
    modifier: int
    prepared: bool
    was_hidden: bool
    stage: AttackStage = "react"
    reaction: Reaction | None = None
    target_was_prepared: bool = False
    tests: list[DiceTest] = field(default_factory=list)
    """In the order in which they feed the Fiel: attacker, reaction, Quantique, protections."""
    required: int = 0
    reaction_result: int = 0
    margin: int = 0
    spread: int = 0
    hits: tuple[str, ...] = ()
    quantum: int = 0
    wounds: dict[str, int] = field(default_factory=dict)

    @property
    def judged(self) -> bool:
        """The margin is known."""
        return self.stage not in ("react", "vecu", "dice")

    def copy(self) -> "PendingAttack":
        tests = [test.copy() for test in self.tests]
        return replace(self, weapon=self.weapon.copy(), tests=tests, wounds=self.wounds.copy())


@dataclass(slots=True, kw_only=True)
class PendingTrial:
    """A test that the Loi called for, between the call and its outcome."""

    tests: list[DiceTest]
    """In the order in which they feed the Fiel: helpers, leaders, opponent."""
    difficulty: int | None
    secret: bool
    helping: bool
    """The helpers are still to finish, and the others wait."""
    label: str = ""
    cost: Cost = "free"
    """Of the action that it is part of."""
    was_prepared: bool = False
    target: str | None = None
    attempt: Attempt | None = None

    def of(self, purpose: Purpose) -> list[DiceTest]:
        return [test for test in self.tests if test.purpose == purpose]

    def copy(self) -> "PendingTrial":
        return replace(self, tests=[test.copy() for test in self.tests])


@dataclass(frozen=True, slots=True)
class Result:
    who: str
    margin: int
    outcome: Outcome


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    """The last test's outcome, which waits for the Loi to draw its consequences, or not to."""

    talent: str
    results: tuple[Result, ...]
    label: str
    target: str | None
    consequences: tuple[Sequel, ...]
    """Those that she has not applied yet."""
    round: int


@dataclass(frozen=True, slots=True)
class Dropped:
    """A weapon on the ground."""

    weapon: Weapon
    position: Point | None
    entry: int
    """That of whoever let go of it."""
    unseen: bool
    """Whoever let go of it was concealed, and players learn of it once that is over."""


@dataclass(frozen=True, slots=True)
class GroupRoll:
    """A group's initiative test, which its members get as it was rolled."""

    group: str
    result: int
    top_face: int
    secret: int = 0


@dataclass(slots=True, kw_only=True)
class State(Setting):
    rules: Rules = DEFAULT_RULES
    phase: Phase = "preparation"
    combatants: dict[str, Combatant] = field(default_factory=dict)
    """By name, in order of entry."""
    entries: int = 0
    round: int = 0
    pass_number: int = 0
    order: list[str] = field(default_factory=list)
    queue: list[str] = field(default_factory=list)
    """Those whose turn has yet to begin in this pass."""
    active: str | None = None
    entering: list[DiceTest] = field(default_factory=list)
    """The initiative tests of those who have no place in the order yet."""
    struggle: Struggle | None = None
    attack: PendingAttack | None = None
    trial: PendingTrial | None = None
    """While it lasts, every other decision waits."""
    proposal: Propose | None = None
    """What the active combatant has asked to try."""
    verdict: Verdict | None = None
    dropped: tuple[Dropped, ...] = ()
    grants_owed: int = 0
    """Points of Singularité that enemies' 1s granted, and that no hero has been given yet."""
    group_rolls: tuple[GroupRoll, ...] = ()
    mustering: bool = False
    """The round has begun, and its order waits for the initiative of those who arrive in it."""
    named_range: float | None = field(default=None, compare=False)
    """That of the last shot without a map. No rule reads it."""
    doors_unnoticed: tuple[str, ...] = field(default=(), compare=False)
    """Those that are not as the party last saw them. The table keeps it, and no rule reads it."""

    def find(self, name: str) -> Combatant:
        try:
            return self.combatants[name]
        except KeyError:
            raise Refusal("unknown_combatant", who=name) from None

    def is_unseen(self, someone: Combatant) -> bool:
        """Whether it is a secret from the players: concealed, or out of the party's sight."""
        if self.is_concealed(someone):
            return True
        if someone.side in PARTY or not sight.is_obstructed(self):
            return False
        return not sight.sees_spot(self, sight.eyes(self.combatants.values()), someone.position)

    def unseen(self) -> set[str]:
        """The names of all for whom `is_unseen` holds."""
        everyone = self.combatants.values()
        names = {each.name for each in everyone if self.is_concealed(each)}
        if sight.is_obstructed(self):
            eyes = sight.eyes(everyone)
            others = (each for each in everyone if each.side not in PARTY)
            names.update(
                each.name for each in others if not sight.sees_spot(self, eyes, each.position)
            )
        return names

    def is_concealed(self, someone: Combatant) -> bool:
        """Wherever it stands. While the Loi prepares a fight, all her Rouages are."""
        if someone.hidden or someone.off_stage:
            return True
        return self.phase == "preparation" and someone.side != "hero"

    def shot(self, attack: PendingAttack) -> Shot:
        attacker, target = self.combatants[attack.who], self.combatants[attack.target]
        return Shot(attacker, attack.weapon, target, attack.distance, attack.modifier)

    @property
    def turns(self) -> Turns:
        return self.rules.turns

    @property
    def attack_floor(self) -> bool:
        return self.rules.attack_floor

    @property
    def passes(self) -> int:
        return 1 if self.rules.turns == "together" else 2

    @property
    def mapped(self) -> bool:
        if self.map is None:
            return any(each.position for each in self.combatants.values())
        return self.map

    @property
    def winner(self) -> Literal["heroes", "enemies", "nobody"] | None:
        """Set once no enemy, or no hero or ally, is left standing: time to suggest the end.

        A timed arrival still to come counts, and one that waits for the Loi's word doesn't.
        """
        party = enemies = False
        for each in self.combatants.values():
            if each.side == "enemy":
                enemies = enemies or (each.is_standing() and each.arrives != "later")
            elif not party and each.side in PARTY:
                party = each.is_standing() and each.arrives != "later"
            if party and enemies:
                return None
        return "heroes" if party else "enemies" if enemies else "nobody"

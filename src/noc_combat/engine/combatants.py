"""Characters as a sheet describes them, and as they stand in a fight."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Literal, Self, get_args

from .armoury import bare_hands, fitted
from .field_access import copier, reader, resetter
from .marks import Mark, Scars, bonus_of
from .rules import DEFAULT_RULES, Rules
from .sheet_fields import Ends, Sways, declarations, declared, described, state
from .weapons import Weapon

Side = Literal["hero", "enemy", "neutral", "ally"]
Gauge = Literal["wounds", "trauma", "traque", "noirceur"]
Withdrawal = Literal["", "surrendered", "captive", "fled"]
Health = Literal["unharmed", "wounded", "shocked", "out"]
Point = tuple[float, float]
Arrival = int | Literal["later"]
"""The round in which someone comes on stage, or "later" for the Loi's word; 0 once there."""
Morale = Literal["", "low", "ordinary", "high"]
Automatic = Literal["", "cautious", "balanced", "reckless"]

SIDES: tuple[Side, ...] = get_args(Side)
"""In the order that breaks initiative ties."""
PARTY: tuple[Side, ...] = ("hero", "ally")
FOES: dict[Side, tuple[Side, ...]] = {
    "hero": ("enemy",),
    "ally": ("enemy",),
    "enemy": PARTY,
    "neutral": (),
}
"""The sides that each one fights."""
ACTIONS_PER_ROUND = 2
HERO_RESERVE = 3
"""The Vécu and the Espoir of a hero whose sheet doesn't say."""
MINOR_MAX_WOUNDS = 5
FULL_GAUGE = 10
FOR_GOOD = 1_000_000
"""The `wakes_in_round` of someone who is unconscious until the fight ends."""
LOWEST_TALENT = -1
_DOMAIN = (0, 10)
_TALENT = (LOWEST_TALENT, 7)
_RESERVE = (0, 99)
_NO_PENALTY = (False, False, False, False, False)


def _domain() -> int:
    return declared(2, "talents", span=_DOMAIN, folded=True)


def _talent(domain: str) -> int:
    return declared(0, "talents", span=_TALENT, domain=domain, folded=True)


def _gauge(resisted_by: str, sways: Sways = "neither") -> int:
    span = (0, FULL_GAUGE)
    return declared(0, "gauges", span=span, resisted_by=resisted_by, sways=sways, folded=True)


@dataclass(slots=True)
class Character:
    """A sheet, with the keys of the fight file. Programs give them by position: add at the end."""

    name: str = field(metadata=described("identity", known="public"))
    side: Side = field(metadata=described("identity", known="public"))
    action: int = declared(2, "scores", span=_DOMAIN, ordinary=3)
    combat: int = declared(0, "scores", span=_TALENT, domain="action", ordinary=1)
    constitution: int = declared(0, "scores", span=_TALENT, domain="action", ordinary=1)
    movement: int = declared(0, "scores", span=_TALENT, domain="action", ordinary=1)
    instinct: int = declared(0, "scores", span=_TALENT, domain="action")
    light: int = declared(0, "scores", span=_TALENT, domain="life")
    vecu: int = declared(0, "gauges", span=_RESERVE, sways="neither")
    espoir: int = declared(0, "gauges", span=_RESERVE, sways="neither")
    singularite: int = declared(0, "gauges", span=_RESERVE, sways="neither")
    armor: int = declared(0, "scores", span=(0, 20))
    bulky: bool = declared(False, "scores")
    wounds: int = declared(0, "gauges", span=(0, 999), resisted_by="constitution", sways="target")
    max_wounds: int = declared(10, "scores", span=(1, 999))
    weapons: list[Weapon] = field(default_factory=list, metadata=described("gear", sways="neither"))
    in_hand: str | None = declared(None, "gear", known="public", sways="attacker")
    position: Point | None = declared(None, "scene", known="public", sways="neither")
    cover: int = state(0, "scene", span=(0, 2))
    down: bool = state(False, "scene")
    surprised: bool = state(False, "scene", ends="turn", sways="neither")
    hidden: bool = state(False, "scene", known="secret", sways="neither")
    notes: str = declared("", "gear", sways="neither")
    soul: int = _domain()
    ecstasy: int = _talent("soul")
    madness: int = _talent("soul")
    sensitivity: int = _talent("soul")
    darkness: int = _talent("soul")
    learning: int = _domain()
    bureau: int = _talent("learning")
    culture: int = _talent("learning")
    research: int = _talent("learning")
    society: int = _talent("learning")
    social: int = _domain()
    charisma: int = _talent("social")
    conviction: int = _talent("social")
    psychology: int = _talent("social")
    deception: int = _talent("social")
    status: int = _domain()
    contacts: int = _talent("status")
    facade: int = _talent("status")
    fortune: int = _talent("status")
    rank: int = _talent("status")
    technique: int = _domain()
    artefact: int = _talent("technique")
    craft: int = _talent("technique")
    engineering: int = _talent("technique")
    survival: int = _talent("technique")
    life: int = _domain()
    soothing: int = _talent("life")
    fervor: int = _talent("life")
    healing: int = _talent("life")
    trauma: int = _gauge("madness", "target")
    traque: int = _gauge("facade")
    noirceur: int = _gauge("light")
    fatigued: bool = state(False, "gauges", known="secret", sways="target", folded=True)
    scars: Scars = declared(Scars(), "gauges", sways="neither", folded=True)
    withdrawn: Withdrawal = state("", "scene", sways="neither", folded=True)
    marks: tuple[Mark, ...] = declared((), "scene", folded=True)
    group: str = declared("", "scene", sways="neither", folded=True)
    """Those who have the same share one initiative test."""
    arrives: Arrival = declared(0, "scene", sways="neither", folded=True)
    shown_as: str = declared("", "scene", sways="neither", folded=True)
    """The name that players know a Rouage by, if not its own."""
    automatic: Automatic = declared("", "scene", sways="neither", folded=True)
    """The tactic by which a Rouage plays itself at the table. No rule reads it."""
    morale: Morale = declared("", "scores", sways="neither", folded=True)
    """How much a Rouage bears before it flees or surrenders; without any, it never does."""

    rules = DEFAULT_RULES
    """Not a field: a sheet outside a fight is read under the default rules."""

    @classmethod
    def of(cls, character: "Character") -> Self:
        """A copy of that character's sheet, with weapons of its own."""
        copy = cls(*_sheet(character))
        copy.weapons = [weapon.copy() for weapon in character.weapons]
        return copy

    @property
    def public_name(self) -> str:
        return self.shown_as if self.shown_as and self.side != "hero" else self.name

    @property
    def off_stage(self) -> bool:
        return self.arrives != 0

    @property
    def out(self) -> bool:
        return self.wounds >= self.max_wounds or self.trauma >= FULL_GAUGE

    @property
    def health(self) -> Health:
        if self.out:
            return "out"
        if self.wounds >= self.rules.shocked_at:
            return "shocked"
        return "wounded" if self.wounds else "unharmed"

    @property
    def crippled(self) -> bool:
        """The worse half of "shocked", where Talents drop too."""
        return self.wounds >= self.rules.crippled_at and not self.out

    @property
    def wounds_left(self) -> int:
        """Those that it takes to put it out."""
        return self.max_wounds - self.wounds

    def penalties(self) -> tuple[bool, bool, bool, bool, bool]:
        """Wounds and Trauma that each take a die; then those, and fatigue, that take a level."""
        wounds, trauma, first = self.wounds, self.trauma, self.rules.shocked_at
        if wounds < first and trauma < first and not self.fatigued:
            return _NO_PENALTY
        second = self.rules.crippled_at
        return wounds >= first, trauma >= first, wounds >= second, trauma >= second, self.fatigued

    @property
    def dice_cap(self) -> int:
        return self.dice_in("action")

    def dice_in(self, domain: str) -> int:
        """The Domain as wounds and Trauma leave it."""
        cap: int = getattr(self, domain)
        if self.wounds < (first := self.rules.shocked_at) and self.trauma < first:
            return cap
        by_wounds, by_trauma, _, _, _ = self.penalties()
        cap -= by_wounds + by_trauma
        return cap if cap > 0 else 0

    def dice_penalties(self) -> dict[str, int]:
        """What `dice_in` takes off, by cause."""
        causes = zip(("shocked", "shaken"), self.penalties(), strict=False)
        return {cause: -1 for cause, holds in causes if holds}

    def talent(self, name: str) -> int:
        """The Talent as gauges, fatigue, marks and bulky armour leave it."""
        level: int = getattr(self, name)
        return sum(self.talent_terms(name).values()) if self._talents_altered() else level

    def _talents_altered(self) -> bool:
        """Whether `talent_terms` has any cause to look for. Most of the time it has none."""
        if self.fatigued or self.bulky or self.marks:
            return True
        second = self.rules.crippled_at
        return self.wounds >= second or self.trauma >= second

    def talent_terms(self, name: str) -> dict[str, int]:
        """The sheet's level, then each cause that changes it."""
        terms = {name: getattr(self, name)}
        if not self._talents_altered():
            return terms
        _, _, crippled, traumatised, fatigued = self.penalties()
        if crippled:
            terms["crippled"] = -1
        if traumatised:
            terms["traumatised"] = -1
        if fatigued:
            terms["fatigued"] = -1
        if self.bulky and name == "movement":
            terms["bulky"] = -1
        if self.marks and (shown := bonus_of(self.marks, name, secret=False)):
            terms["marks"] = shown
        if (level := sum(terms.values())) < LOWEST_TALENT:
            terms["lowest"] = LOWEST_TALENT - level
        if self.marks:
            # Without its last term, the sum is what it would be without the secret marks.
            whole = max(level + bonus_of(self.marks, name, secret=True), LOWEST_TALENT)
            if secret := whole - sum(terms.values()):
                terms["secret_marks"] = secret
        return terms

    def weapon(self, name: str | None) -> Weapon | None:
        """The weapon of that name on this sheet."""
        for weapon in self.weapons:
            if weapon.name == name:
                return weapon
        return None

    def usable_weapons(self) -> list[Weapon]:
        """The weapon in hand, natural weapons, then bare hands: the first is the default."""
        wielded = self.weapon(self.in_hand)
        usable = [wielded] if wielded else []
        usable += [weapon for weapon in self.weapons if weapon.natural and weapon is not wielded]
        return usable + [w for w in bare_hands(self.rules.armoury) if not self.weapon(w.name)]


@dataclass(frozen=True, slots=True)
class Link:
    """Which of a campaign's heroes a combatant is, whatever it is renamed to."""

    hero: int
    apart: tuple[str, ...] = ()
    """The keys for which its file had other values than the campaign. They stay in the fight."""


@dataclass(slots=True)
class Combatant(Character):
    """A character in a fight."""

    entry: int = declared(0, sways="neither")
    """Rank in the order of entry; it stays the same when the name changes."""
    joined: bool = declared(False, known="public", sways="neither")
    """The initiative test is done, and the combatant has a place in the order."""
    initiative: int = declared(0, "fight", span=(-999, 999), sways="neither")
    """The value in force this round."""
    kept_initiative: int = declared(0, sways="neither")
    """The value for the next round: surprise over, Temporiser counted."""
    delayed: int = declared(0, known="public", ends="round", sways="neither")
    """The part of `kept_initiative` that Temporiser has added in this round."""
    first_round: int = declared(1, sways="neither")
    top_face: int = declared(0, sways="neither")
    actions_left: int = declared(
        ACTIONS_PER_ROUND,
        "fight",
        span=(0, ACTIONS_PER_ROUND),
        known="public",
        ends="round",
        sways="neither",
    )
    main_left: bool = declared(True, "fight", known="public", ends="round", sways="neither")
    prepared: bool = state(False, ends="action", sways="attacker")
    taking_cover: bool = state(False, ends="turn", sways="target")
    cover_just_ended: bool = declared(False, sways="neither")
    """The Take cover bonus ended as this turn began: a Sneak can still keep it."""
    prone: bool = state(False, ends="turn")
    stunned: bool = state(False, sways="neither")
    """Choc takes the main action of the next round."""
    wakes_in_round: int = state(0, key="unconscious", hint=bool, sways="neither")
    """Unconscious until that round begins; 0 when awake."""
    held: int = state(0, span=(0, 999), known="secret", lasts_while="struggles", sways="neither")
    """The level that a struggle must reach."""
    struggles: int = declared(0, known="public", sways="target")
    """Actions that still need a struggle."""
    burning: int = state(0, span=(0, 999), known="presence", sways="neither")
    burns_from_round: int = declared(0, sways="neither")
    encouraged: bool = state(False, sways="neither")
    """Its next test may take Espoir's dice for nothing."""
    secret_initiative: int = declared(0, sways="neither")
    """The part of its initiative that came from secret marks."""
    lost_hope: bool = declared(False, sways="neither")
    """It has given up a level of Ferveur in this fight."""
    named_range: float | None = field(default=None, compare=False)
    """That of its last shot without a map. No rule reads it."""
    link: Link | None = field(default=None, compare=False)
    """No rule reads it."""
    rules: Rules = field(default=DEFAULT_RULES, compare=False, repr=False)
    """Its fight's, which `follow` gives it. They are stored with the fight, not here."""

    @property
    def on_ground(self) -> bool:
        return self.down or self.prone

    @property
    def unconscious(self) -> bool:
        return self.wakes_in_round > 0

    def is_standing(self) -> bool:
        """Still in the fight: not out, unconscious or withdrawn."""
        if self.wounds >= self.max_wounds or self.trauma >= FULL_GAUGE:
            return False
        return not (self.wakes_in_round or self.withdrawn)

    def is_done_for(self) -> bool:
        """No round will bring it back."""
        return self.out or bool(self.withdrawn) or self.wakes_in_round == FOR_GOOD

    @property
    def can_act(self) -> bool:
        return self.actions_left > 0 and self.is_standing()

    def follow(self, rules: Rules) -> None:
        """Play under those rules, with weapons of its own that have their armoury's figures."""
        self.rules = rules
        self.weapons = [fitted(weapon, rules.armoury) for weapon in self.weapons]

    def copy(self) -> "Combatant":
        copy = _shallow_copy(self)
        copy.weapons = [weapon.copy() for weapon in self.weapons]
        return copy


SHEET_FIELDS = {each.key: each for each in declarations(Character)}
FIELDS = {each.key: each for each in declarations(Combatant)}
CORRECTABLE = {key: each for key, each in FIELDS.items() if each.group}
TALENTS = {key: each.domain for key, each in FIELDS.items() if each.domain}
"""Each one's Domain."""
DOMAINS = {
    domain: [key for key in TALENTS if TALENTS[key] == domain]
    for domain in FIELDS
    if domain in TALENTS.values()
}
"""Each one's Talents."""
GAUGES = {key: each.resisted_by for key, each in FIELDS.items() if each.resisted_by}
"""The Talent that resists each."""
STATES = {key: each for key, each in FIELDS.items() if each.state}


EXPIRE: dict[Ends, Callable[[Combatant], None]] = {
    moment: resetter({f.attribute: f.default for f in FIELDS.values() if f.ends == moment})
    for moment in get_args(Ends)
}
"""For each moment, what ends all that lasts until then."""
_sheet = reader(each.name for each in fields(Character))
_shallow_copy: Callable[[Combatant], Combatant] = copier(Combatant)

"""What the map asks before a gesture is played: a few words, its buttons, and marks on the map."""

from dataclasses import dataclass, field, replace

from ...engine import acting, aim, doors, geometry, movement
from ...engine.actions import ACTIONS
from ...engine.combatants import Combatant, Point
from ...engine.commands import Attack, Command, Correct, Cost, Gait, Move, SetDoor, UseDoor
from ...engine.fight import Fight
from ...engine.geometry import Route
from ...engine.refusal import Refusal, refusal_of
from ...text.translator import Translator
from ...views import moves
from ...views.moves import Outlook, Step

_NAMES_TOLD = 4


@dataclass(frozen=True, slots=True)
class Offer:
    command: Command
    label: str
    cost: Cost | None
    """None for what the Loi does freely."""
    said: str = ""
    """What the page says once it is done."""


@dataclass(frozen=True, slots=True)
class Trail:
    points: tuple[Point, ...]
    kind: str
    """The cost of the move, "refused", or "placed"."""
    label: str = ""

    @property
    def path(self) -> str:
        return "M" + "L".join(f"{x:g} {y:g}" for x, y in self.points)


@dataclass(slots=True)
class Prompt:
    title: str
    spot: Point
    """What it is about, which it must not hide."""
    notes: list[str] = field(default_factory=list)
    refusal: str = ""
    offers: list[Offer] = field(default_factory=list)
    leads: bool = False
    """The first offer is just what the gesture asked for."""
    at_once: bool = False
    """It needs no confirming."""
    trails: list[Trail] = field(default_factory=list)
    reached: list[str] = field(default_factory=list)
    """The tokens that it singles out."""


@dataclass(frozen=True, slots=True)
class Prompter:
    fight: Fight
    """As the viewer knows it."""
    actor: Combatant | None
    """Whose turn the viewer is asked to play."""
    loi: bool
    t: Translator

    def drop(self, token: Combatant, spot: Point, cover: int | None) -> Prompt:
        """A token is let go on the ground."""
        if token is not self.actor:
            return self._placing(token, spot)
        prompt = self._moving(token, moves.outlook(self.fight, token, spot, cover), token.name)
        if self.loi and spot != token.position:
            prompt.offers.append(self._free_place(token, spot, "map-place-freely"))
        return prompt

    def contact(self, mover: Combatant, target: Combatant) -> Prompt:
        title = self.t("map-contact", who=mover.name, target=target.name)
        if moves.touches(self.fight, mover, target):
            refusal = self.t("map-in-contact", who=mover.name, target=target.name)
            return Prompt(title, _spot(target), refusal=refusal)
        spot = moves.contact_spot(self.fight, mover, target)
        return self._moving(mover, moves.outlook(self.fight, mover, spot), title)

    def token(self, target: Combatant, weapon: str | None) -> Prompt:
        """A token is tapped. From the map, a player only attacks foes."""
        t, actor, spot = self.t, self.actor, _spot(target)
        prompt = Prompt(target.name, spot, [t(f"side-{target.side}")])
        prompt.notes += [f"{t('key-cover')} {target.cover}"] if target.cover else []
        prompt.notes += [t("map-off-stage")] if target.off_stage else []
        if actor is target:
            return self._choosing(target)
        if self.loi and self._is_free(target):
            prompt.notes.append(t("map-place-about"))
        if actor is None or target.off_stage:
            return prompt
        if (metres := geometry.distance_between(self.fight, actor, target)) is not None:
            prompt.notes.append(t("map-away", metres=t.metres(metres), who=actor.name))
        foe = moves.opposed(actor, target)
        if not (foe or self.loi):
            return prompt
        prompt.reached = [target.name]
        attack = Attack(actor.name, target.name, weapon)
        if refusal := refusal_of(acting.check, self.fight, actor, attack):
            prompt.refusal = t.refusal(refusal)
        else:
            shot = aim.take_aim(self.fight, actor, attack)
            level = t.number(sum(aim.required_level(self.fight, shot).values()))
            prompt.notes.append(t("map-required", weapon=t.gear(shot.weapon.name), level=level))
            label = t("map-attack", target=target.name)
            prompt.offers, prompt.leads = [Offer(attack, label, self._cost(actor, attack))], foe
        closes = actor.position and moves.may_close_on(actor, target)
        if closes and (closing := self.contact(actor, target)).leads:
            first = closing.offers[0]
            prompt.offers.append(
                replace(first, label=t("map-to-contact", move=first.label.lower()))
            )
            prompt.trails = closing.trails if refusal else []
        return prompt

    def door(self, name: str) -> Prompt:
        t, actor, door = self.t, self.actor, doors.find(self.fight, name)
        state = "open" if door.open else "shut"
        prompt = Prompt(name, door.points[0], [t("map-door-state", state=state)])
        if actor:
            use = UseDoor(actor.name, name)
            if refusal := refusal_of(acting.check, self.fight, actor, use):
                prompt.refusal = t.refusal(refusal)
            else:
                label = t("map-door-use", who=actor.name, state=state)
                prompt.offers, prompt.leads = [Offer(use, label, self._cost(actor, use))], True
        if self.loi:
            prompt.at_once = not prompt.offers
            said = t("map-door-set", door=name, state=state)
            label = t("map-door-freely", state=state)
            prompt.offers.append(Offer(SetDoor(name, not door.open), label, None, said))
        return prompt

    def _is_free(self, token: Combatant) -> bool:
        return self.fight.phase == "preparation" or token.off_stage

    def _choosing(self, mover: Combatant) -> Prompt:
        t = self.t
        reaches = [
            f"{self._gait(mover, gait)} {t.metres(movement.reach(mover, gait))}"
            for gait in moves.useful_gaits(self.fight, mover)
        ]
        notes = [t("move-about"), *reaches]
        return Prompt(mover.name, _spot(mover), notes, offers=self._standing_up(mover))

    def _standing_up(self, mover: Combatant) -> list[Offer]:
        stand = Move(mover.name)
        if not mover.on_ground or refusal_of(acting.check, self.fight, mover, stand):
            return []
        return [Offer(stand, self.t("map-stand-up"), self._cost(mover, stand))]

    def _placing(self, token: Combatant, spot: Point) -> Prompt:
        if not self.loi:
            raise Refusal("forbidden")
        start, t = token.position or spot, self.t
        prompt = Prompt(token.name, spot, [t("map-out-of-turn")], leads=True)
        prompt.offers = [self._free_place(token, spot, "map-place-here")]
        prompt.trails = [Trail((start, spot), "placed", t.metres(geometry.distance(start, spot)))]
        prompt.at_once = self._is_free(token)
        return prompt

    def _free_place(self, token: Combatant, spot: Point, key: str) -> Offer:
        return Offer(Correct(token.name, position=spot), self.t(key, who=token.name), None)

    def _moving(self, mover: Combatant, outlook: Outlook, title: str) -> Prompt:
        t, steps, shorter = self.t, outlook.steps, outlook.shorter
        prompt = Prompt(title, outlook.goal, leads=bool(steps))
        prompt.offers = [self._offer(step, self._gait(mover, step.command.do)) for step in steps]
        if steps:
            prompt.notes = self._arrival(steps[0])
            prompt.trails = [self._trail(steps[0].way, steps[0].cost)]
            prompt.reached = [foe.name for foe in steps[0].in_reach]
        else:
            prompt.refusal = t.refusal(outlook.refusal) if outlook.refusal else ""
            straight = Trail((_spot(mover), outlook.goal), "refused")
            prompt.trails = [self._trail(outlook.way, "refused") if outlook.way else straight]
        if shorter:
            gait = shorter.command.do
            most = t.metres(movement.reach(mover, gait))
            label = t("map-shorter", gait=self._gait(mover, gait), metres=most)
            prompt.offers.append(Offer(shorter.command, label, shorter.cost))
            prompt.trails.append(Trail(shorter.way.points, shorter.cost))
        prompt.offers += self._standing_up(mover)
        return prompt

    def _gait(self, mover: Combatant, gait: Gait) -> str:
        return self.t(f"map-{gait}-down") if mover.on_ground else self.t(f"do-{gait}")

    def _offer(self, step: Step, words: str) -> Offer:
        kept = f" · {self.t('map-cover-kept')}" if step.keeps_cover else ""
        return Offer(step.command, f"{words} {self.t.metres(step.way.metres)}{kept}", step.cost)

    def _arrival(self, step: Step) -> list[str]:
        t, names = self.t, [each.name for each in step.in_reach]
        return [
            *([t("map-no-attack")] if step.cost == "main" else []),
            f"{t('key-cover')} {step.cover}" if step.cover else t("cover-none"),
            t("map-in-reach", names=t.names(names, _NAMES_TOLD))
            if names
            else t("map-none-in-reach"),
        ]

    def _trail(self, way: Route, kind: str) -> Trail:
        return Trail(way.points, kind, self.t.metres(way.metres))

    @staticmethod
    def _cost(actor: Combatant, action: Attack | Move | UseDoor) -> Cost:
        return ACTIONS[action.do].cost_for(actor, action)


def _spot(someone: Combatant) -> Point:
    return someone.position or (0, 0)

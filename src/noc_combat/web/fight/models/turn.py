"""A turn's card. Attacks, moves, handling and proposals have panels of their own; any other action
that the engine offers gets a button, or one for each of its choices under a heading."""

from dataclasses import dataclass, fields, replace

from ....engine.attempts import ATTEMPTS
from ....engine.combatants import Combatant
from ....engine.commands import Answer, Cost, Propose, UseDoor
from ....engine.limits import MAX_NAME
from ....text.rule_numbers import rule_numbers
from ....text.translator import Translator
from ....views.aiming import Aiming
from ....views.decisions import ChoiceView
from ....views.fight import FightView
from ....views.screen import CardView
from .buttons import Button, button_of
from .cost import cost_of
from .move import Moves, is_gait, moves_of
from .targets import Attacks, attacks_of

_SHORTCUTS = {"wait": "a", "prepare": "p", "take_cover": "c"}
_HANDLING = ("draw", "stow")
_MOST_LIKELY = 3


@dataclass(frozen=True, slots=True)
class HandlingPanel:
    cost: Cost
    weapons: list[Button]

    verbs = _HANDLING
    longest_name = MAX_NAME


@dataclass(frozen=True, slots=True)
class ProposalPanel:
    """Where a player says what they try."""

    targets: list[str]
    ready: list[Propose]

    longest_label = MAX_NAME


@dataclass(frozen=True, slots=True, kw_only=True)
class Rest:
    """What « Autre » unfolds."""

    who: str
    buttons: list[Button]
    handling: HandlingPanel
    proposing: ProposalPanel | None
    """The Loi needs nobody's leave, and has a dialog instead."""
    weapons: list[tuple[str, str]]
    targets: list[str]
    """Those of an attack that the Loi composes; none for a player."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    who: str
    held: int | None
    notes: str
    attacks: Attacks
    moves: Moves
    likely: list[Button]
    """The actions in view, which end with waiting."""
    rest: Rest


def turn_of(card: CardView, aiming: Aiming, view: FightView, t: Translator, loi: bool) -> Turn:
    actor = card.decider
    offered: dict[str, list[ChoiceView]] = {}
    for choice in card.decision.choices:
        offered.setdefault(choice.command.do, []).append(choice)
    attacks = attacks_of(offered.pop("attack", []), aiming, actor, view, t)
    handling = [choice for do in (*_HANDLING, "drop") for choice in offered.get(do, [])]
    if not actor.burning:
        del offered["extinguish"]  # Too rare to keep its place.
    gaits = [do for do, choices in offered.items() if is_gait(choices)]
    moves = moves_of([offered.pop(gait)[0] for gait in gaits], actor, view, t)
    likely = _likely(offered, actor, t)
    if "door" in likely:
        likely["door"] = _worded_door(likely["door"], view, t)
    others = [each for do, each in offered.items() if do not in (*likely, *_HANDLING, "drop")]
    return Turn(
        who=actor.name,
        held=actor.held if actor.struggles else None,
        notes=actor.notes if loi else "",
        attacks=attacks,
        moves=moves,
        likely=list(likely.values()),
        rest=Rest(
            who=actor.name,
            buttons=[_action(choices, actor, t) for choices in others],
            handling=_handling(handling, actor, t),
            proposing=None if loi else _proposing(actor.name, view, t),
            weapons=[(each.name, t.gear(each.name)) for each in actor.usable_weapons()],
            targets=sorted(attacks.names) if loi else [],
        ),
    )


def _likely(
    offered: dict[str, list[ChoiceView]], actor: Combatant, t: Translator
) -> dict[str, Button]:
    """The few allowed actions that the situation calls for, the most pressing first."""
    held = actor.weapon(actor.in_hand)
    empty = held is not None and held.loaded == 0
    unarmed = held is None or held.spent
    called_for = {
        "extinguish": True,
        "reload": empty,
        "pick_up": unarmed,
        "draw": unarmed or empty,
        "door": True,
        "take_cover": not actor.taking_cover,
        "prepare": not actor.prepared,
    }
    allowed = [
        do
        for do, wished in called_for.items()
        if wished and any(not each.refusal for each in offered.get(do, ()))
    ]
    likely = {do: _action(offered[do], actor, t) for do in (*allowed[:_MOST_LIKELY], "wait")}
    first = next(iter(likely))
    if first in ("extinguish", "reload"):
        likely[first] = replace(likely[first], pressing=True)
    return likely


def _worded_door(button: Button, view: FightView, t: Translator) -> Button:
    """An only door says which way it would go."""
    if button.options or not (view.map and isinstance(command := button.command, UseDoor)):
        return button
    is_open = any(each.open for each in view.map.walls if each.name == command.door)
    verb = t("door-do-shut" if is_open else "door-do-open")
    return replace(button, label=f"{verb} · {command.door}")


def _action(choices: list[ChoiceView], actor: Combatant, t: Translator) -> Button:
    first = next((each for each in choices if not each.refusal), choices[0])
    do = first.command.do
    label = t(f"do-{do}")
    effect = t("effect-handle" if do in _HANDLING else f"effect-{do}", **rule_numbers(actor.rules))
    if len(choices) == 1:
        label = f"{label} {_details(first.command, t)}".rstrip()
    if len(choices) == 1 or first.refusal:
        return button_of(first, label, effect, _SHORTCUTS.get(do, ""))
    options = tuple(button_of(each, _details(each.command, t) or label) for each in choices)
    return Button(first.command, label, cost_of(first), effect, None, options=options)


def _details(command: Answer, t: Translator) -> str:
    """What tells a command from the other choices of its action."""
    words = []
    for each in fields(command):
        value = getattr(command, each.name)
        if each.name in ("who", "do") or value in (None, each.default):
            continue
        if isinstance(value, str):
            words.append(t.gear(value) if each.name == "weapon" else value)
        elif isinstance(value, bool):
            words += [t(f"key-{each.name}")] if value else []
        else:
            words.append(f"{t(f'key-{each.name}')} {value}")
    return ", ".join(words)


def _handling(choices: list[ChoiceView], actor: Combatant, t: Translator) -> HandlingPanel:
    weapons = []
    for choice in choices:
        if not choice.refusal:
            weapon = t.gear(getattr(choice.command, "weapon", None) or actor.in_hand or "")
            weapons.append(button_of(choice, f"{t(f'do-{choice.command.do}')} {weapon}"))
    return HandlingPanel(cost_of(choices[0]), weapons)


def _proposing(who: str, view: FightView, t: Translator) -> ProposalPanel:
    return ProposalPanel(
        [each.name for each in view.combatants if each.withdrawn != "fled"],
        [Propose(who, t(f"attempt-{each}"), attempt=each) for each in ATTEMPTS],
    )

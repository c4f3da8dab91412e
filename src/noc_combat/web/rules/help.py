"""The help: the rules as they are played right now. Anyone may read it, so it tells nothing else
of the fight."""

from dataclasses import asdict, dataclass
from typing import get_args

from fastapi import APIRouter, Request
from fastapi.responses import Response

from ...engine.actions import ACTIONS
from ...engine.armoury import ARMORS, WEAPONS, stock
from ...engine.combatants import DOMAINS, GAUGES, STATES
from ...engine.commands import Cost, Effect
from ...engine.morale import BREAKING_POINTS
from ...engine.reactions import REACTIONS
from ...engine.rules import DEFAULT_RULES, OPTIONS, Rules
from ...text.translator import Translator
from ...views.viewer import LOI
from ..context import T, TheTable, identify
from ..rendering import page
from .differences import Difference, differences, figures_text
from .numbers import Numbers, numbers

router = APIRouter()
_COSTS = (*get_args(Cost), "varies")
_SHORTCUTS = {
    "Z, Y": "keys-travel",
    "A": "keys-wait",
    "P, C": "keys-act",
    "O": "keys-other",
    "J": "keys-autoplay",
    "G": "keys-group",
    "L": "keys-rouages",
    "R": "keys-initiative",
    "0 – 9": "keys-digits",
    "0 – 9, ↵": "keys-faces",
    "0, P, E": "keys-react",
    "V, E": "keys-reserves",
    "X": "keys-cancel",
    "N, S, T, I": "keys-dialogs",
    "D": "keys-call-test",
    "H": "keys-peril",
    "Esc": "keys-fold",
    "?": "keys-help",
    "← ↑ → ↓": "keys-map",
}


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    text: str
    tag: str = ""


@dataclass(frozen=True, slots=True)
class Help:
    rules: Rules
    numbers: Numbers
    house_rules: list[Difference]
    actions: list[Entry]
    reactions: list[Entry]
    states: list[Entry]
    domains: list[Entry]
    gauges: list[Entry]
    morales: list[Entry]
    effects: list[Entry]
    armoury: list[Entry]


@router.get("/help")
async def help_page(request: Request, table: TheTable, t: T) -> Response:
    fight = table.fight if table.fight and table.fight.phase != "ended" else None
    return page(
        "help.html",
        t,
        help=help_for(fight.rules if fight else table.rules, t),
        of_fight=fight is not None,
        loi=identify(request) == LOI,
        shortcuts=_SHORTCUTS,
    )


def help_for(rules: Rules, t: Translator) -> Help:
    """An entry's `rule-` message may use any of the `Numbers`, and any option."""
    figures = numbers(rules, t)
    known = {key: getattr(rules, key) for key in OPTIONS} | asdict(figures)

    def action(do: str, cost: str) -> Entry:
        return Entry(t(f"do-{do}"), t(f"rule-action-{do}", **known), t(f"cost-{cost}"))

    def gauge(key: str, talent: str) -> Entry:
        return Entry(t(f"key-{key}"), t(f"rule-gauge-{key}", talent=t(f"key-{talent}"), **known))

    def domain(key: str, talents: list[str]) -> Entry:
        return Entry(t(f"key-{key}"), ", ".join(t(f"key-{each}") for each in talents) + ".")

    costs = {do: r.cost if isinstance(r.cost, str) else "varies" for do, r in ACTIONS.items()}
    changed = rules.options()
    changed.pop("armoury", None)  # Its own table marks the weapons.
    return Help(
        rules,
        figures,
        differences(changed, DEFAULT_RULES, t),
        [action(do, cost) for cost in _COSTS for do in costs if costs[do] == cost],
        [action(do, "main" if each.main else "minor") for do, each in REACTIONS.items()],
        [Entry(t(f"key-{key}"), t(f"rule-state-{key}", **known)) for key in STATES],
        [domain(key, talents) for key, talents in DOMAINS.items()],
        [gauge(key, talent) for key, talent in GAUGES.items()],
        _morales(t),
        [Entry(t(f"fiel-{key}"), t(f"rule-effect-{key}", **known)) for key in get_args(Effect)],
        _armoury(rules, t),
    )


def _morales(t: Translator) -> list[Entry]:
    return [
        Entry(
            t("rule-morale-name", level=t(f"morale-{word}")),
            t("rule-morale", hurt=t.percent(point.hurt), odds=point.odds),
        )
        for word, point in BREAKING_POINTS.items()
    ]


def _armoury(rules: Rules, t: Translator) -> list[Entry]:
    entries = []
    for name, weapon in stock(rules.armoury).items():
        tag = "" if weapon.figures == WEAPONS[name].figures else t("house-changed")
        entries.append(Entry(t.gear(name), figures_text(weapon, t), tag))
    for name, armor in ARMORS.items():
        bulky = f" · {t('key-bulky')}" if armor.bulky else ""
        entries.append(Entry(t.gear(name), f"{t('key-armor')} {armor.value}{bulky}"))
    return entries

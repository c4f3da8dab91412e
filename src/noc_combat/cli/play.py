"""`noc play`: replays a script and tells the fight."""

from argparse import Namespace
from dataclasses import asdict

from ..engine.combatants import GAUGES, SHEET_FIELDS, STATES, Combatant
from ..engine.events import Resolved, Tested
from ..files.fights.replaying import Replay
from ..text.happenings import state_text
from ..text.journal import health_word, narrate
from ..text.line import Tone
from ..text.translator import Translator
from .inputs import load, print_warnings, replayed
from .interrupts import ctrl_c_held
from .output import print_json

_LAYOUT: dict[Tone, tuple[str, str]] = {
    "heading": ("\n", "bold underline"),
    "action": ("  ", "none"),
    "ruling": ("  ", "italic"),
    "detail": ("    ", "none"),
    "harm": ("    ", "red"),
    "fiel": ("    ", "magenta"),
    "menace": ("    ", "magenta"),
    "gift": ("    ", "magenta"),
}
_REPORTED = (
    *("side", "initiative", "max_wounds", "out", "actions_left", "main_left", "in_hand", "fervor"),
    *(key for key, each in SHEET_FIELDS.items() if each.group in ("gauges", "scene")),
    *(key for key in STATES if key not in SHEET_FIELDS),
)


def run(options: Namespace, t: Translator) -> None:
    reading = load(options, t)
    result = replayed(reading, t)
    warnings = reading.warnings + result.warnings
    if options.json:
        print_json(report(result) | {"warnings": [each.tell(t) for each in warnings]})
    else:
        _tell(result, t)
        print_warnings(warnings, t)


def report(result: Replay) -> dict[str, object]:
    fight = result.fight
    keys = ("who", "target", "required", "successes", "reaction", "margin", "wounds")
    return {
        "phase": fight.phase,
        "round": fight.round,
        "pass": fight.pass_number,
        "active": fight.active,
        "order": _everyone(result),
        "conditions": fight.conditions,
        "fiel": fight.fiel,
        "menace": fight.menace,
        "effects_owed": fight.effects_owed,
        "pending": [{"who": each.who, "question": each.question} for each in fight.decisions()],
        "combatants": {
            name: {key: getattr(each, key) for key in _REPORTED}
            | {"marks": [mark.label for mark in each.marks], "scars": asdict(each.scars)}
            | {"withdrawn": each.withdrawn or None}
            | {"loaded": {weapon.name: weapon.loaded for weapon in each.weapons if weapon.shots}}
            | {"spare": {w.name: w.spare for w in each.weapons if w.spare is not None}}
            for name, each in fight.combatants.items()
        },
        "attacks": [
            {key: getattr(event, key) for key in keys}
            for event in result.events
            if isinstance(event, Resolved)
        ],
        "tests": [
            {key: getattr(event, key) for key in ("who", "talent", "result", "margin", "outcome")}
            for event in result.events
            if isinstance(event, Tested)
        ],
    }


def _everyone(result: Replay) -> list[str]:
    """The order, then those who have yet to roll for their place in it."""
    on_stage = (name for name, each in result.fight.combatants.items() if not each.off_stage)
    return list(dict.fromkeys([*result.fight.order, *on_stage]))


def _tell(result: Replay, t: Translator) -> None:
    with ctrl_c_held():
        from rich.console import Console
        from rich.segment import Segment, Segments
        from rich.style import Style
        from rich.text import Text

        from .tables import plain_table

    fight, console = result.fight, Console(highlight=False)
    if fight.name:
        console.print(Text(fight.name, "bold"), soft_wrap=True)
    story = []
    for line in narrate(result.events, t):
        indent, style = _LAYOUT[line.tone]
        working = Segment(str(line).removeprefix(line.text), Style.parse("dim"))
        story += [Segment(indent), Segment(line.text, Style.parse(style)), working, Segment.line()]
    console.print(Segments(story), crop=False)
    headings = [t(f"key-{key}") for key in ("name", "side", "initiative", "wounds", "in_hand")]
    rows = [_row(fight.combatants[name], t) for name in _everyone(result)]
    console.print()
    console.print(plain_table([*headings, t("play-state")], rows))
    standing = [t("play-gauges", fiel=fight.fiel, menace=fight.menace)]
    if owed := fight.decisions():
        who = t.names([decision.who for decision in owed], 10)
        key = "play-turn" if owed[-1].question == "turn" and len(owed) == 1 else "play-pending"
        standing.append(t(key, who=who, round=fight.round, turn=fight.pass_number))
    if fight.phase != "initiative" and fight.winner:
        standing.append(t(f"play-winner-{fight.winner}"))
    console.print(Text(" ".join(standing)), soft_wrap=True)


def _row(combatant: Combatant, t: Translator) -> list[str]:
    weapon = combatant.weapon(combatant.in_hand)
    wielded = t.gear(weapon.name) if weapon else ""
    if weapon and weapon.shots:
        wielded += f" {weapon.loaded}/{weapon.shots}"
        wielded += "" if weapon.spare is None else f" +{weapon.spare}"
    states = [t(f"health-{health_word(combatant.health, combatant.crippled)}")]
    if not combatant.out:
        states += [
            state_text(key, combatant, t).lower()
            for key in STATES
            if STATES[key].in_force(combatant)
        ]
        states += [
            f"{t(f'key-{key}')} {n}"
            for key in GAUGES
            if key != "wounds" and (n := getattr(combatant, key))
        ]
        states += [mark.label for mark in combatant.marks]
    return [
        combatant.name,
        t(f"side-{combatant.side}"),
        t.number(combatant.initiative) if combatant.joined else "",
        f"{combatant.wounds}/{combatant.max_wounds}",
        wielded,
        ", ".join(states),
    ]

"""The card of every decision but a turn: a list of choices, each with what it buys."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal

from ....engine.combatants import TALENTS
from ....engine.commands import Advantages, Answer, Cost, Entrant, React, Reroll, Roll
from ....engine.dice import DIE_FACES, FIEL_ON
from ....engine.trials import HELP_A_POINT
from ....text.rule_numbers import rule_numbers
from ....text.translator import Translator
from ....views.decisions import ChoiceView
from ....views.fight import FightView
from ....views.knowledge import ordinary_rouage
from ....views.screen import CardView
from ...widgets import Die, thrown
from .attack import as_target
from .cost import cost_of
from .odds_columns import Cell, Column, cells_of, columns_of

_REACTION_KEYS = {"parry": "1 p", "dodge": "2 e"}
_MOST_FULL_ROWS = 6
"""On a phone. Of a longer list, only the last few keep a line each."""
_KEPT_FULL = 4
_DIGIT_KEYS = 10


@dataclass(frozen=True, slots=True)
class Row:
    choice: ChoiceView
    label: str
    style: str
    key: str
    cells: list[Cell]
    cost: Cost | None = None
    takes_ticks: bool = False
    """It throws as many dice as are ticked."""


@dataclass(frozen=True, slots=True)
class Toggle:
    """Shows the rows that spend a reserve."""

    reserve: Literal["vecu", "espoir"]
    label: str
    ticked: bool = False

    @property
    def key(self) -> str:
        return self.reserve[0]


@dataclass(frozen=True, slots=True)
class Base:
    """A test's result before its dice."""

    total: int
    working: str


@dataclass(frozen=True, slots=True)
class Tick:
    """A die that a reroll may take."""

    die: Die
    ticked: bool
    allowed: bool


@dataclass(frozen=True, slots=True)
class Sharing:
    """The advantages that one composes: any Étendue, and a target for each later hit."""

    row: Row
    margin: int
    hit_numbers: range
    target: str
    """As it reads."""
    others: list[str]
    targets: dict[str, str]
    """Each name that a hit may be sent with, and how it reads."""


@dataclass(slots=True)
class Answers:
    columns: list[Column]
    rows: list[Row] = field(default_factory=list)
    about: str = ""
    footnote: str = ""
    base: Base | None = None
    cap: str = ""
    """Why there are fewer dice than the sheet says."""
    dice: list[Die] = field(default_factory=list)
    ticks: list[Tick] = field(default_factory=list)
    toggles: list[Toggle] = field(default_factory=list)
    takes_bonus: bool = False
    real_dice: Answer | None = None
    """The command that typed faces complete."""
    sharing: Sharing | None = None
    proposal: Row | None = None
    """The advantages that share the hits sensibly, if any should leave the main target."""
    victims: str = ""
    assumptions: str = ""
    """What a player's odds take a Rouage to be."""

    keypad = DIE_FACES

    @property
    def look(self) -> str:
        """Choices that are phrases need more room than numbers of dice, unless they are many."""
        if not any("wordy" in row.style for row in self.rows):
            return ""
        return "worded dense" if "slight" in self.rows[0].style else "worded"


def answers_of(card: CardView, view: FightView, t: Translator, loi: bool) -> Answers:
    decision = card.decision
    defending = decision.purpose == "reaction" or decision.question == "react"
    answers = Answers(columns_of(decision.choices, t, defending=defending))
    match decision.question:
        case "dice":
            _dice(answers, card, t, loi)
        case "react":
            _reactions(answers, card, t)
        case "reroll":
            _reroll(answers, card, t)
        case "advantages":
            _advantages(answers, card, view, t)
        case _:
            _amounts(answers, card, t)
    if not loi and decision.choices[0].odds:
        answers.assumptions = _assumptions(view, t)
    return answers


def _assumptions(view: FightView, t: Translator) -> str:
    rouage, trial = ordinary_rouage(view.rules), view.trial
    if trial is None:
        scores = {"action": rouage.action, "talent": rouage.combat, "wounds": rouage.max_wounds}
        return t("odds-for-players", **scores) if view.attack else ""
    heroes = {each.name for each in view.combatants if each.side == "hero"}
    leaders = [Entrant(who, trial.talent) for who in trial.who]
    for each in filter(None, (trial.against, *trial.helpers, *leaders)):
        if each.who not in heroes:
            level, dice = rouage.talent(each.talent), rouage.dice_in(TALENTS[each.talent])
            return t("odds-against-rouage", talent=t(f"key-{each.talent}"), level=level, dice=dice)
    return ""


def _dice(answers: Answers, card: CardView, t: Translator, loi: bool) -> None:
    decision, roller = card.decision, card.decider
    numbers, protecting = rule_numbers(roller.rules), decision.purpose == "protection"
    if protecting or decision.purpose == "quantum":
        wounds = decision.stake or 0
        answers.about = t(
            f"about-{decision.purpose}", wounds=wounds, espoir=roller.espoir, **numbers
        )
    else:
        answers.base, answers.takes_bonus = _base(card, t), loi
        if decision.stake is not None:
            key = "about-struggle" if decision.purpose == "struggle" else "about-difficulty"
            answers.about = t(key, level=t.number(decision.stake))
        elif decision.purpose == "help":
            answers.about = t("about-help", points=HELP_A_POINT)
        if len(decision.cap) > 1:
            most = max(sum(decision.cap.values()), 0)
            answers.cap = t("dice-cap", count=most, terms=t.terms(decision.cap))
    rolls = [(each, each.command) for each in decision.choices if isinstance(each.command, Roll)]
    if any(roll.vecu for _, roll in rolls):
        answers.toggles.append(Toggle("vecu", t("toggle-vecu", left=roller.vecu)))
    if any(roll.espoir for _, roll in rolls):
        key = "toggle-encouraged" if roller.encouraged else "toggle-espoir"
        label = t(key, left=roller.espoir, **numbers)
        answers.toggles.append(Toggle("espoir", label, roller.encouraged))
    cap = max(choice.dice for choice, roll in rolls if not roll.espoir)
    for choice, roll in rolls:
        style = ("vecu" if roll.vecu else "no-vecu") + " espoir" * roll.espoir
        if choice.dice < cap:
            style += " under-cap"
        if cap >= _MOST_FULL_ROWS and choice.dice <= cap - _KEPT_FULL:
            style += " slight"
        if protecting:
            label, style = t("protect-yes" if choice.dice else "protect-no"), f"wordy {style}"
        else:
            label = t("dice-count", count=choice.dice)
        cells = cells_of(choice.odds, answers.columns, t)
        answers.rows.append(Row(choice, label, style, str(choice.dice), cells))
    if decision.choices[-1].dice:
        answers.real_dice = decision.choices[0].command


def _base(card: CardView, t: Translator) -> Base:
    terms = card.decision.terms
    *lower, highest = (face for face in DIE_FACES if face >= card.decider.rules.success_from)
    listed = ", ".join(map(str, lower))
    about = t("roll-about", count=len(lower) + 1, lower=listed, highest=highest)
    return Base(sum(terms.values()), f"{t.terms(terms)} · {about}")


def _reactions(answers: Answers, card: CardView, t: Translator) -> None:
    target = card.decider
    for choice in card.decision.choices:
        react = choice.command
        if not isinstance(react, React) or (choice.refusal and react.vecu):
            continue
        if react.vecu:
            answers.toggles = [Toggle("vecu", t("toggle-vecu", left=target.vecu))]
        style = "wordy"
        if react.reaction and not choice.refusal:
            style += " vecu" if react.vecu else " no-vecu"
        label = t(f"do-{react.reaction}") if react.reaction else t("do-no-reaction")
        key = _REACTION_KEYS.get(react.reaction, "") if react.reaction else "0"
        cells = cells_of(choice.odds, answers.columns, t)
        cost = cost_of(choice) if react.reaction else None
        answers.rows.append(Row(choice, label, style, key, cells, cost))
    about = "react-level-about" if target.rules.reaction == "level" else "react-about"
    answers.footnote = t(about, level=t.number(target.talent("movement")))


def _reroll(answers: Answers, card: CardView, t: Translator) -> None:
    decision = card.decision
    keep, again = decision.choices
    ticked = again.command.indexes if isinstance(again.command, Reroll) else ()
    answers.about, answers.real_dice = t("about-reroll"), again.command
    answers.ticks = [
        Tick(die, index in ticked, index in decision.rerollable)
        for index, die in enumerate(thrown(decision.faces, card.decider.rules.success_from))
    ]
    answers.rows = [
        _wordy(answers, keep, t("reroll-no"), 0, t),
        replace(_wordy(answers, again, t("reroll-yes"), 1, t), takes_ticks=True),
    ]


def _advantages(answers: Answers, card: CardView, view: FightView, t: Translator) -> None:
    margin = card.decision.stake or 0
    answers.about = t("about-advantages", margin=margin)
    for rank, choice in enumerate(choices := card.decision.choices):
        if not isinstance(chosen := choice.command, Advantages):
            continue
        label = t("advantages", precision=margin - chosen.spread, spread=chosen.spread)
        row = _wordy(answers, choice, label, rank, t)
        if chosen.hits and view.attack:
            answers.proposal = row
            answers.victims = _victims(choice, chosen, as_target(view.attack.target, view, t), view)
        else:
            style = " advised" * (rank == 0) + " slight" * (len(choices) > _KEPT_FULL + 1)
            answers.rows.append(replace(row, style=row.style + style))
    if view.attack and (shared := card.shared) and isinstance(shared.command, Advantages):
        row = _wordy(answers, shared, t("real-confirm"), None, t)
        later = range(2, len(shared.command.hits) + 2)
        target, others = as_target(view.attack.target, view, t), shared.other_targets
        targets = {view.attack.target: target} | {name: name for name in others}
        answers.sharing = Sharing(row, margin, later, target, others, targets)


def _victims(choice: ChoiceView, chosen: Advantages, target: str, view: FightView) -> str:
    """Everyone who is hit, the main target first, with the number of hits if there are several."""
    strays = Counter(name for name in chosen.hits if view.attack and name != view.attack.target)
    counts = [(target, choice.later_hits + 1 - strays.total()), *strays.items()]
    return ", ".join(name + f"\u00a0×{count}" * (count > 1) for name, count in counts)


def _amounts(answers: Answers, card: CardView, t: Translator) -> None:
    """Vécu, extra dice or Singularité: none, then one, two…"""
    decision, who = card.decision, card.decider
    question = decision.question
    left = who.vecu if question == "vecu" else who.singularite
    answers.about = t(f"about-{question}", left=left, **rule_numbers(who.rules))
    answers.dice = thrown(decision.faces, who.rules.success_from)
    for amount, choice in enumerate(decision.choices):
        count = amount or decision.faces.count(FIEL_ON)
        label = t(f"{question}-{'yes' if amount else 'no'}", count=count)
        answers.rows.append(_wordy(answers, choice, label, amount, t))
    if question == "extra":
        answers.real_dice = decision.choices[0].command


def _wordy(
    answers: Answers, choice: ChoiceView, label: str, digit: int | None, t: Translator
) -> Row:
    key = str(digit) if digit is not None and digit < _DIGIT_KEYS else ""
    return Row(choice, label, "wordy", key, cells_of(choice.odds, answers.columns, t))

"""What a live screen is drawn from: the API's view, and what only a page needs besides."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ..engine import dice
from ..engine.combatants import Character, Combatant
from ..engine.decisions import Decision
from ..engine.encounter import Encounter
from ..engine.fight import Fight
from ..engine.rules import Rules
from ..store.fights import Picture
from ..store.history import History
from ..text.translator import Translator
from .aiming import Aiming, hit_chances, turn_choices
from .cards import Controls, on_card, shared_hits
from .combatant import CombatantView, combatant_view
from .decisions import ChoiceView, DecisionView, decision_view
from .fight import FightView, Sight, view_of
from .knowledge import known_fight
from .viewer import Viewer


@dataclass(slots=True)
class CardView:
    decision: DecisionView
    """It has no choices if a crowd leaves its card undrawn."""
    decider: Combatant
    shared: ChoiceView | None = None
    """The advantages, as its controls share the hits."""
    aiming: Aiming | None = None
    """For a turn."""


@dataclass(slots=True)
class ScreenView:
    view: FightView
    cards: list[CardView]
    """One for each of the view's decisions."""
    hero: Combatant | None
    """The viewer's own, in the fight or not."""
    hero_view: CombatantView | None


def screen_view(
    history: History,
    viewer: Viewer,
    t: Translator,
    picture: Picture | None,
    touched: Mapping[str, Controls],
    *,
    with_odds: bool,
) -> ScreenView:
    """`touched` has the controls of the cards that are not as first shown."""
    sight = Sight(history, viewer)
    odds = with_odds and sight.weighable
    cards = [_card(sight, each, touched.get(each.who), t, odds) for each in sight.asked]
    view = view_of(sight, [card.decision for card in cards], t, picture)
    hero = sight.fight.combatants.get(viewer.hero or "")
    hero = hero if hero and hero.name in sight.open_to else None
    return ScreenView(view, cards, hero, view.combatant(hero.name) if hero else None)


def with_resting_hero(seen: ScreenView, sheet: Character, rules: Rules) -> ScreenView:
    """For a player whose hero takes no part in the fight."""
    known = known_fight(Fight.prepare(Encounter(combatants=[sheet]), rules), sheet.name)
    hero = known.find(sheet.name)
    return replace(seen, hero=hero, hero_view=combatant_view(known, hero, True))


def _card(
    sight: Sight, decision: Decision, controls: Controls | None, t: Translator, with_odds: bool
) -> CardView:
    fight, (who, question, test) = sight.fight, decision
    ticket, decider = sight.history.ticket(who), fight.combatants[who]
    in_a_crowd = sight.crowded and (fight.trial or test in fight.entering)
    if in_a_crowd and not controls and question == "dice" and test:
        terms = dice.terms_of(decider, test)
        undrawn = DecisionView(who, question, ticket, [], test.purpose, terms)
        undrawn.talent = test.talent or None
        return CardView(undrawn, decider)
    controls, shared = controls or Controls(), None
    if question == "turn":
        choices, aiming = turn_choices(fight, decision, controls)
        view = decision_view(fight, decision, ticket, t, choices, with_odds=False)
        if with_odds:
            aiming.chances = hit_chances(fight, view, aiming.weapon)
        return CardView(view, decider, aiming=aiming)
    choices = on_card(fight, decision, controls)
    if fight.attack and question == "advantages":
        shared = shared_hits(fight, fight.attack, controls)
        choices += [shared] if shared else []
    view = decision_view(fight, decision, ticket, t, choices, with_odds=with_odds)
    return CardView(view, decider, view.choices.pop() if shared else None)

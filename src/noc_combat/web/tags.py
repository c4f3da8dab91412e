"""What a combatant bears, as the tags of the roster, the map and the phone's sheet."""

from dataclasses import dataclass

from ..engine.gauges import thresholds_passed
from ..engine.rules import Rules
from ..text.happenings import mark_text
from ..text.translator import Translator
from ..views.combatant import CombatantView


@dataclass(frozen=True, slots=True)
class Tag:
    kind: str
    text: str
    about: str = ""


def state_tags(t: Translator, each: CombatantView) -> list[Tag]:
    return [
        Tag(key, t(f"withdrawn-{each.withdrawn}"))
        if key == "withdrawn"
        else Tag(key, t(f"key-{key}") + (f" {level}" if level else ""))
        for key, level in each.states.items()
    ]


def tags(t: Translator, each: CombatantView, rules: Rules) -> list[Tag]:
    """Someone who is out keeps only those that may still matter to the story."""
    states = [*state_tags(t, each), *_delay_tags(t, each)]
    states = [tag for tag in states if each.health != "out" or tag.kind == "withdrawn"]
    return [*_trauma_tags(t, each, rules), *states, *_mark_tags(t, each)]


def tags_text(t: Translator, each: CombatantView, rules: Rules) -> str:
    return ", ".join(tag.about or tag.text for tag in tags(t, each, rules))


def _trauma_tags(t: Translator, each: CombatantView, rules: Rules) -> list[Tag]:
    """A view has a sheet only for those who may read it."""
    if each.sheet is None or not (passed := thresholds_passed(each.sheet, "trauma", rules)):
        return []
    word = t(f"threshold-trauma-{passed}")
    return [Tag("trauma", t("tag-trauma", points=each.sheet.trauma, word=word))]


def _delay_tags(t: Translator, each: CombatantView) -> list[Tag]:
    if not each.delayed:
        return []
    bonus = t.signed(each.delayed)
    return [Tag("delayed", t("tag-delayed", bonus=bonus), t("tag-delayed-about", bonus=bonus))]


def _mark_tags(t: Translator, each: CombatantView) -> list[Tag]:
    return [
        Tag("mark secret", t("tag-secret", label=mark.label), mark_text(mark, t))
        if mark.secret
        else Tag("mark", mark.label, mark_text(mark, t))
        for mark in each.marks
    ]

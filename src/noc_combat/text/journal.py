"""Events as plain sentences."""

from collections.abc import Iterable

from ..engine.combatants import FIELDS, Health
from ..engine.events import (
    Acted,
    Called,
    Corrected,
    Declared,
    Event,
    Harmed,
    Hit,
    Judged,
    Marked,
    Noted,
    Purpose,
    Refit,
    Rested,
    Rolled,
    Swung,
    Tended,
    Tested,
    Unleashed,
    Wounded,
)
from ..engine.rules import OPTIONS
from . import happenings
from .line import Line, Tone, Topic
from .rule_numbers import CONSTANTS
from .translator import Translator

_TONES: dict[str, Tone] = {
    **dict.fromkeys(("begun", "round", "ended", "calm", "evening", "scenario"), "heading"),
    **dict.fromkeys(("joined", "waiting", "left", "cancelled", "modified", "refused"), "ruling"),
    **dict.fromkeys(
        ("fiel_up", "fiel_down", "fiel_added", "fiel_removed", "menace_lowered"), "fiel"
    ),
    "menace": "menace",
    **dict.fromkeys(("fiel_empty", "granted"), "gift"),
    **dict.fromkeys(("stunned", "knocked_out", "held", "ignited"), "harm"),
    **dict.fromkeys(("scarred", "survived", "drained", "tired"), "harm"),
    **dict.fromkeys(("surrendered", "captive", "fled", "returned"), "action"),
    **dict.fromkeys(("disarmed", "floored", "exposed"), "action"),
}
_TOLD_OTHERWISE = {"position", "withdrawn"}
"""A correction of nothing else needs no line: the map shows one, and the other is news."""


def narrate(events: Iterable[Event], t: Translator) -> list[Line]:
    """The whole story, secrets included."""
    return [line for event in events if (line := tell(event, t))]


def topic_of(purpose: Purpose) -> Topic | None:
    """The other tests are part of an attack, or of a test that the Loi called for."""
    return "test" if purpose in ("initiative", "struggle") else None


def health_word(health: Health, crippled: bool) -> str:
    return "crippled" if crippled else health


def means_of(event: Declared, t: Translator) -> str:
    far = "" if event.distance is None else f", {t.metres(event.distance)}"
    return t.gear(event.weapon) + far


def tell(event: Event, t: Translator) -> Line | None:
    match event:
        case Noted(news, who, value):
            text = t(f"news-{news}", who=who or "", value=value, signed=t.signed(value))
            tone = _TONES.get(news, "detail")
            return Line(text, tone, opens="cancellation" if news == "cancelled" else None)
        case Acted():
            return _action(event, t)
        case Declared(who, target):
            text = t("told-declared", who=who, target=target, means=means_of(event, t))
            return Line(text, "action", opens="attack")
        case Rolled(who, purpose, faces, extra, terms, success_from):
            text = t("told-rolled", who=who, test=t(f"purpose-{purpose}"))
            result = t.number(sum(terms.values()))
            working, topic = t.terms(terms), topic_of(purpose)
            return Line(text, "detail", working, faces + extra, result, topic, success_from)
        case Judged():
            return _margin(event, t)
        case Hit(who, number, terms):
            text = t("told-hit", who=who, number=number, total=sum(terms.values()))
            return Line(text, "detail", t.terms(terms))
        case Wounded(who, amount, total, health, by_fire):
            key = "told-burnt" if by_fire else "told-wounded"
            # The wounds that put someone out stop at its maximum, and may not add up to the total.
            tally = t("told-tally-full" if health == "out" else "told-tally", total=total)
            text = t(key, who=who, amount=amount, tally=tally)
            text = f"{text} {t('told-out', who=who)}" if health == "out" else text
            return Line(text, "harm", opens="other" if by_fire else None)
        case Corrected(_, changes) if not changes or changes.keys() - _TOLD_OTHERWISE:
            return _correction(event, t)
        case Called():
            return happenings.called(event, t)
        case Tested():
            return happenings.tested(event, t)
        case Harmed():
            return happenings.harmed(event, t)
        case Marked():
            return happenings.marked(event, t)
        case Unleashed():
            return happenings.unleashed(event, t)
        case Rested():
            return happenings.rested(event, t)
        case Tended():
            return happenings.tended(event, t)
        case Swung(door, opened):
            return Line(t("told-door-opened" if opened else "told-door-shut", door=door), "ruling")
    return None


def _action(event: Acted, t: Translator) -> Line:
    text = t(
        f"acted-{event.action}",
        who=event.who,
        thing=(t.deed if event.action in ("propose", "other") else t.gear)(event.thing),
        far=f" ({t.metres(event.metres)})" if event.metres else "",
        target=event.target or "",
        aimed=f" → {event.target}" if event.target else "",
        **CONSTANTS,
    )
    return Line(text, "action", opens="other")


def _margin(event: Judged, t: Translator) -> Line:
    text = t("told-miss" if event.margin < 0 else "told-touch", margin=t.number(event.margin))
    working = t(
        "told-margin",
        successes=t.number(event.successes),
        required=t.number(sum(event.required.values())),
        terms=t.terms(event.required),
        reaction=event.reaction,
    )
    return Line(text, "action", working)


def value_text(key: str, value: bool | int | str, t: Translator) -> str:
    """The value of a field or a house rule."""
    if isinstance(value, bool):
        return t("word-yes" if value else "word-no")
    if isinstance(value, int):
        return t.number(value)
    if (key, value) == ("arrives", "later"):
        return t("arrives-later")
    if value and (key in OPTIONS or (key in FIELDS and FIELDS[key].words)):
        return t(f"{key}-{value}")
    return t.gear(value) or "–"


def _change(key: str, value: bool | int | str | None, t: Translator) -> str:
    return t(f"key-{key}") + ("" if value is None else f" → {value_text(key, value, t)}")


def _refit(refit: Refit, t: Translator) -> str:
    changes = (_change(key, "" if now is None else now, t) for key, now in refit.changes.items())
    return t(f"refit-{refit.how}", weapon=t.gear(refit.weapon), changes=", ".join(changes))


def correction_parts(event: Corrected, t: Translator) -> tuple[str, str]:
    """The message that tells it and the `changes` that it takes, whoever it is about."""
    match list(event.changes.items()):
        case [("automatic", tactic)] if event.who:
            return ("told-automated", t(f"tactic-{tactic}")) if tactic else ("told-by-hand", "")
        case [("auto_singularite", given)]:
            return "told-gifts-at-once" if given else "told-gifts-by-hand", ""
    refits = ", ".join(_refit(each, t) for each in event.refits)
    changes = ", ".join(
        t("told-refits", subject=t(f"key-{key}"), refits=refits)
        if refits and key in ("weapons", "armoury")
        else _change(key, value, t)
        for key, value in event.changes.items()
    )
    return "told-table-corrected" if event.who is None else "told-corrected", changes


def _correction(event: Corrected, t: Translator) -> Line:
    message, changes = correction_parts(event, t)
    return Line(t(message, who=event.old_name or event.who or "", changes=changes), "ruling")

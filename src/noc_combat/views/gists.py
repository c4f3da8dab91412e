"""A card of the journal in short: one sentence, the dice, and what else mattered."""

from dataclasses import dataclass, field

from ..text.happenings import trial_name
from ..text.line import Line, Tone
from ..text.names import several
from ..text.translator import Translator
from .deeds import ONES, RUN_NEWS, SPENDING, Deed
from .facts import Fact

_MOST_NOTES = 4
_AFTERMATH = ("stunned", "knocked_out", "held", "ignited", "scarred")


@dataclass(slots=True)
class Gist:
    title: str
    tone: Tone = "action"
    throws: list[Fact] = field(default_factory=list)
    """One side's dice, then the other's."""
    notes: list[Line] = field(default_factory=list)


def gist_of(deed: Deed, t: Translator, most_notes: int = _MOST_NOTES) -> Gist:
    gist = _whole_gist(deed, t)
    gist.notes = at_most(gist.notes, most_notes, t)
    return gist


def at_most(notes: list[Line], most: int, t: Translator) -> list[Line]:
    if len(notes) <= most:
        return notes
    return [*notes[: most - 1], Line(t("story-more", count=len(notes) - most + 1))]


def _whole_gist(deed: Deed, t: Translator) -> Gist:
    first, *others = deed.facts
    if deed.kind in ("attack", "trial") and (cancelled := deed.of("cancelled")):
        return Gist(first.line.text, "ruling", notes=[cancelled[0].line])
    if deed.kind == "attack":
        return _attack(deed, t)
    if deed.kind == "trial":
        return _trial(deed, t)
    if deed.kind == "dice":
        return _dice(deed, t)
    if deed.kind == "drops":
        line, *notes = ones_told(deed, t) + [fact.line for fact in deed.of("granted")]
        return Gist(line.text, line.tone, notes=notes)
    alike = others and all(fact.what == first.what for fact in others)
    if alike and (first.what == "acted" or first.what in RUN_NEWS):
        who = several([fact.who for fact in deed.facts], t)
        key = f"together-{first.word or first.what}"
        return Gist(t(key, who=who, thing=first.thing), first.line.tone)
    if others and _same_correction(deed):
        who = several([fact.who for fact in deed.facts], t)
        return Gist(t(first.word, who=who, changes=first.thing), first.line.tone)
    return Gist(first.line.text, first.line.tone, notes=[fact.line for fact in others])


def _same_correction(deed: Deed) -> bool:
    first = deed.facts[0]
    like = ("corrected", first.word, first.thing)
    return bool(first.word) and all((f.what, f.word, f.thing) == like for f in deed.facts)


def parties(attack: Deed) -> tuple[str, str]:
    """The attacker and the target; either is empty if it is unseen."""
    named = attack.of("declared", "judged")
    struck = attack.of("parry", "dodge", "unhurt") + rolls(attack, "reaction")
    who = next((fact.who for fact in named + rolls(attack, "attack")), "")
    if named:
        return who, named[0].target
    return who, next((fact.who for fact in struck or attack.of("hit", "wounded")), "")


def rolls(deed: Deed, *purposes: str) -> list[Fact]:
    return [fact for fact in deed.of("rolled") if fact.word in purposes]


def toll(attack: Deed, t: Translator) -> str:
    """What the target took, once it is known: a number, or for players how a Rouage looks."""
    _, target = parties(attack)
    for fact in attack.of("wounded", "unhurt"):
        if fact.who != target:
            continue
        if fact.what == "unhurt":
            return t("story-unhurt")
        hidden = fact.figure is None
        return t(f"health-{fact.word}") if hidden else t("story-wounds", count=fact.figure or 0)
    return ""


def aftermath(attack: Deed, t: Translator) -> list[Line]:
    """What an attack did besides its `toll`."""
    _, target = parties(attack)
    notes = []
    for fact in attack.of("wounded", *_AFTERMATH):
        if fact.what != "wounded" or fact.who != target:
            notes.append(fact.line)
        elif fact.word == "out" and fact.figure is not None:
            notes.append(Line(t("told-out", who=target), "harm"))
    return notes + ones_told(attack, t) + [fact.line for fact in attack.of("granted")]


def ones_told(deed: Deed, t: Translator) -> list[Line]:
    """However many 1s fell: a line for the gauge, and one for the Singularité that it owes."""
    if len(ones := deed.of(*ONES)) <= 1:
        return [fact.line for fact in ones]
    lines = []
    if moved := deed.of("fiel_up", "fiel_down"):
        text = t("story-ones", count=len(moved), value=moved[-1].figure or 0)
        lines.append(Line(text, "fiel") if len(moved) > 1 else moved[0].line)
    if owed := deed.of("fiel_empty"):
        text = t("story-ones-empty", count=len(owed))
        lines.append(Line(text, "gift") if len(owed) > 1 else owed[0].line)
    return lines


def _attack(deed: Deed, t: Translator) -> Gist:
    who, target = parties(deed)
    names = {"who": who or t("unseen-someone"), "target": target or t("unseen-target")}
    verdict = next((fact.word for fact in deed.of("judged")), "")
    throws = rolls(deed, "attack") + rolls(deed, "reaction")
    notes = aftermath(deed, t)
    if took := toll(deed, t):
        tone: Tone = "harm" if deed.of("wounded") else "action"
        return Gist(t("story-toll", toll=took, **names), tone, throws, notes)
    if verdict:
        return Gist(t(f"story-{verdict}", **names), "action", throws, notes)
    title = next((fact.line.text for fact in deed.of("declared")), t("attack-title", **names))
    return Gist(title, "action", throws, [f.line for f in deed.of("parry", "dodge")] + notes)


def call_told(trial: Deed, t: Translator) -> str:
    """Who is tested, and on what."""
    calls = trial.of("called")
    if len(calls) > 1 and all(fact.who for fact in calls):
        who = several([fact.who for fact in calls], t)
        return t("together-called", who=who, test=trial_name(calls[0].word, t))
    return (calls or trial.facts)[0].line.text


def _trial(deed: Deed, t: Translator) -> Gist:
    outcomes = [fact.line for fact in deed.of("tested")]
    throws = rolls(deed, "test", "help")[-1:] + rolls(deed, "opposition")
    lines = [fact.line for fact in deed.of("acted")]
    if len(outcomes) != 1:
        lines.append(Line(call_told(deed, t)))
    title, *notes = lines + outcomes + ones_told(deed, t) + [f.line for f in deed.of("granted")]
    return Gist(title.text, "action", throws if len(deed.of("called")) <= 1 else [], notes)


def _dice(deed: Deed, t: Translator) -> Gist:
    thrown = deed.of("rolled")
    if len(thrown) > 1:
        return Gist(t("story-initiatives", who=several([f.who for f in thrown], t)), "detail")
    if not thrown:
        return Gist(deed.facts[-1].line.text, "detail")
    rest = [f.line for f in deed.facts if f.what not in ("rolled", *SPENDING, *ONES)]
    who, purpose = thrown[0].who, thrown[0].word
    key = "story-initiative" if purpose == "initiative" else "told-rolled"
    title = t(key, who=who, test=t(f"purpose-{purpose}"))
    return Gist(title, "detail", thrown, rest + ones_told(deed, t))

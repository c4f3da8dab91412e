"""A test that the Loi called for: who takes it and against what, then what came of it."""

from dataclasses import dataclass
from urllib.parse import urlencode

from ....engine.commands import Conclude, Entrant
from ....engine.events import Outcome
from ....engine.state import Result
from ....text.happenings import trial_name
from ....text.translator import Translator
from ....views.trials import ThrowView, TrialView, VerdictView
from ...widgets import Die, thrown


@dataclass(frozen=True, slots=True)
class TrialPanel:
    title: str
    label: str
    against: str
    """The difficulty or the opponent, as far as the viewer may know."""
    helpers: str
    throws: list[tuple[ThrowView, list[Die]]]


@dataclass(frozen=True, slots=True)
class VerdictPanel:
    title: str
    results: list[tuple[Outcome, str]]
    consequences: list[tuple[Conclude, str]]
    peril: str
    """The address of the dialog that harms those who failed, if any did."""


def trial_title(trial: TrialView, t: Translator) -> str:
    return t("ask-test", who=t.names(trial.who), test=trial_name(trial.talent, t))


def trial_panel(trial: TrialView, success_from: int, t: Translator) -> TrialPanel:
    helpers = t.names([_entrant(each, t) for each in trial.helpers])
    return TrialPanel(
        trial_title(trial, t),
        t.deed(trial.label),
        against_text(trial.against, trial.difficulty, trial.secret, t),
        t("trial-helpers", names=helpers) if helpers else "",
        [(throw, thrown(throw.faces, success_from)) for throw in trial.throws],
    )


def against_text(
    against: Entrant | None, difficulty: int | None, secret: bool, t: Translator
) -> str:
    if against:
        return t("trial-against", opponent=_entrant(against, t))
    if difficulty is None:
        return t("trial-untold")
    return t("trial-secret" if secret else "trial-difficulty", level=t.number(difficulty))


def verdict_panel(verdict: VerdictView, t: Translator) -> VerdictPanel:
    failed = [each.who for each in verdict.results if each.outcome == "failure"]
    details: dict[str, str | float] = {"who": verdict.target or "", "margin": verdict.margin}
    return VerdictPanel(
        t.deed(verdict.label) or t(f"key-{verdict.talent}"),
        [(each.outcome, _result_text(each, t)) for each in verdict.results],
        [(Conclude(each), t(f"sequel-{each}", **details)) for each in verdict.consequences],
        f"/dialogs/peril?{urlencode({'who': failed}, doseq=True)}" if failed else "",
    )


def _result_text(result: Result, t: Translator) -> str:
    details = {"who": result.who, "outcome": t(f"outcome-{result.outcome}")}
    if result.outcome != "success" and not result.margin:
        return t("verdict-tie", **details)
    return t("verdict-result", margin=t.number(result.margin), **details)


def _entrant(entrant: Entrant, t: Translator) -> str:
    return f"{entrant.who} ({t(f'key-{entrant.talent}')})"

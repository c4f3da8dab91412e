"""The tuner's proposals, in sentences."""

from ...text.translator import Translator
from .goal import MOST_WINS, Goal
from .knobs import Change
from .search import Proposal


def change_text(change: Change, t: Translator) -> str:
    knob, before, after = change.knob, change.before, change.after
    if knob.key == "weapon":
        before, after = t.gear(str(before)), t.gear(str(after))
    values = {"who": knob.kind, "before": before, "after": after, "weapon": t.gear(knob.weapon)}
    if knob.aspect in ("scores", "armor"):
        return t("tune-score", key=t(f"key-{knob.key}"), **values)
    return t("tune-nobody" if (knob.key, after) == ("count", 0) else f"tune-{knob.key}", **values)


def title_text(proposal: Proposal, number: int, t: Translator) -> str:
    return t("tune-proposal", number=number) if proposal.reached else t("tune-nearest")


def changes_text(proposal: Proposal, t: Translator) -> list[str]:
    unchanged = "tune-unchanged" if proposal.reached else "sim-as-is"
    return [change_text(each, t) for each in proposal.changes] or [t(unchanged)]


def spared_text(proposal: Proposal, goal: Goal, t: Translator) -> str:
    """Empty if the goal sets no limit, or there is no victory to speak of."""
    if goal.most_out is None or not proposal.report.heroes_win:
        return ""
    enough = "yes" if proposal.spared >= MOST_WINS else "no"
    return t("tune-spared", most=goal.most_out, share=t.percent(proposal.spared), enough=enough)

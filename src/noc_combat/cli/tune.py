"""`noc tune`: proposes changes to the enemies that bring a fight to a wanted win rate."""

from argparse import Namespace
from contextlib import closing

from ..engine.fight import Fight
from ..files.fights.writing import encounter_document
from ..simulation.sentences import interval_text
from ..simulation.tuning.goal import Goal
from ..simulation.tuning.search import Proposal, Tuning, tuning
from ..simulation.tuning.sentences import change_text, changes_text, spared_text, title_text
from ..text.translator import Translator
from .inputs import load, print_warnings
from .output import print_json
from .runs import progress_line, report_document, settings_for


def run(options: Namespace, t: Translator) -> None:
    """It tunes the encounter as prepared: a script is not played."""
    reading = load(options, t)
    fight = Fight.prepare(reading.encounter)
    settings = settings_for(fight, options)
    goal = Goal(options.win, options.most_out, tuple(options.lock))
    with (
        progress_line(t("tune-searching")) as show,
        closing(tuning(fight, goal, settings)) as steps,
    ):
        for found in steps:
            show(round(100 * found.progress), 100)
    if options.json:
        document = {
            "reached": found.reached,
            "proposals": [_document(each, t) for each in found.proposals],
            "as_it_is": found.as_it_is and report_document(found.as_it_is, t),
            "runs": found.runs,
            "seed": settings.seed,
            "warnings": [each.tell(t) for each in reading.warnings],
        }
        print_json(document | ({} if found.reached else {"message": t("tune-unreached")}))
    else:
        _show(found, goal, t)
        print(t("tune-method", tried=found.tried, runs=found.runs, seed=str(settings.seed)))
        print_warnings(reading.warnings, t)


def _document(proposal: Proposal, t: Translator) -> dict[str, object]:
    return report_document(proposal.report, t) | {
        "reached": proposal.reached,
        "changes": [change_text(each, t) for each in proposal.changes],
        "encounter": encounter_document(proposal.fight.encounter()),
    }


def _show(found: Tuning, goal: Goal, t: Translator) -> None:
    if found.as_it_is:
        print(t("tune-as-it-is", wins=t.percent(found.as_it_is.heroes_win)))
    if not found.reached:
        print(t("tune-unreached"))
    for number, proposal in enumerate(found.proposals, 1):
        report = proposal.report
        print("\n" + title_text(proposal, number, t))
        for line in changes_text(proposal, t):
            print(f"  - {line}")
        wins, rounds = t.percent(report.heroes_win), t.number(report.mean_rounds, 1)
        print(t("tune-figures", wins=wins, interval=interval_text(report, t), rounds=rounds))
        if spared := spared_text(proposal, goal, t):
            print(spared)
        print(t(f"verdict-{report.verdict_word}"))
    print()

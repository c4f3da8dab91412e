"""`noc simulate`: plays a fight thousands of times and tells how deadly it is."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict

from ..engine.fight import Fight
from ..simulation.report import Report
from ..simulation.run import Settings, progress, typical_enemy, what_if
from ..simulation.settings import fresh_seed
from ..text.translator import Translator
from .inputs import print_warnings, starting_fight
from .output import print_json

_MOST_BARS = 12


def run(options: Namespace, t: Translator) -> None:
    fight, warnings = starting_fight(options, t)
    keys = ("runs", "seed", "jobs", "heroes", "enemies", "start_distance", "max_rounds")
    given = {key: value for key in keys if (value := getattr(options, key)) is not None}
    given.setdefault("seed", fresh_seed())
    settings = Settings(**given)
    fights = what_if(fight) if options.what_if else {0: fight}
    reports = _play(fights, settings, t)
    enemy = typical_enemy(fight) if options.what_if else None
    if options.json:
        document = _document(reports[0], t) | {"warnings": [each.tell(t) for each in warnings]}
        if enemy:
            document["what_if"] = [
                {"enemies": change, "enemy": enemy} | _document(report, t)
                for change, report in reports.items()
            ]
        print_json(document)
    else:
        _show(fight.name, reports, enemy, t)
        print_warnings(warnings, t)


def _play(fights: dict[int, Fight], settings: Settings, t: Translator) -> dict[int, Report]:
    reports: dict[int, Report] = {}
    with _progress_line(settings.runs * len(fights), t) as show:
        for change, fight in fights.items():
            with closing(progress(fight, settings)) as steps:
                for reports[change] in steps:
                    show(sum(each.runs for each in reports.values()))
    return reports


@contextmanager
def _progress_line(total: int, t: Translator) -> Iterator[Callable[[int], None]]:
    """On standard error, if it is a terminal; the line is wiped at the end."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as line:
        task = line.add_task(t("sim-playing"), total=total)
        yield lambda played: line.update(task, completed=played)


def _document(report: Report, t: Translator) -> dict[str, object]:
    return asdict(report) | {"verdict_text": t(f"verdict-{report.verdict}")}


def _show(name: str, reports: dict[int, Report], enemy: str | None, t: Translator) -> None:
    from .charts import Page, bar

    page, report = Page(), reports[0]

    def chance(share: float) -> str:
        return f"{bar(share, page.blocks)} {t.percent(share)}"

    if name:
        page.say(name, "bold underline")
    page.say(t(f"verdict-{report.verdict}"), "bold")
    page.table(
        [t("sim-outcome"), t("sim-chance"), t("sim-interval")],
        [
            [t("sim-heroes-win"), chance(report.heroes_win), _interval(report, t)],
            [t("sim-enemies-win"), chance(report.enemies_win), ""],
            [t("sim-draws"), chance(report.draws), ""],
        ],
    )
    page.table(
        [t("key-name"), t("sim-out"), t("sim-crippled", wounds=report.crippled_at)],
        [[who, chance(fate.out), chance(fate.eight_wounds)] for who, fate in report.heroes.items()],
    )
    page.table(
        [t("sim-rounds"), t("sim-chance")],
        [[label, chance(share)] for label, share in _lengths(report.rounds).items()],
    )
    means = ("rounds", "fiel", "menace", "vecu")
    page.say(t("sim-means", **{k: t.number(getattr(report, f"mean_{k}"), 1) for k in means}))
    if enemy:
        page.say("\n" + t("sim-what-if", who=enemy), "bold")
        page.table(
            map(t, ("sim-enemies", "sim-heroes-win", "sim-interval", "sim-rounds", "sim-verdict")),
            [
                [
                    t.signed(change) if change else t("sim-as-is"),
                    chance(each.heroes_win),
                    _interval(each, t),
                    t.number(each.mean_rounds, 1),
                    t(f"verdict-{each.verdict}-short"),
                ]
                for change, each in reports.items()
            ],
        )
    page.say(_method(report, t), "dim")


def _interval(report: Report, t: Translator) -> str:
    low, high = (t.number(bound * 100, 1) for bound in report.ci95)
    return t("sim-between", low=low, high=high)


def _lengths(rounds: dict[int, float]) -> dict[str, float]:
    """The histogram, in classes of equal width that are few enough to read."""
    first, last = min(rounds), max(rounds)
    width = (last - first) // _MOST_BARS + 1
    classes = (range(low, min(low + width, last + 1)) for low in range(first, last + 1, width))
    return {
        f"{each[0]}-{each[-1]}" if each[1:] else str(each[0]): sum(rounds.get(n, 0) for n in each)
        for each in classes
    }


def _method(report: Report, t: Translator) -> str:
    lines = [t("sim-method", runs=report.runs, seed=str(report.seed), rounds=report.max_rounds)]
    for side, tactic in (("heroes", report.heroes_tactic), ("enemies", report.enemies_tactic)):
        about = t(f"tactic-{tactic}-about")
        lines.append(t(f"sim-tactic-{side}", tactic=t(f"tactic-{tactic}"), about=about))
    if report.start_distance is not None:
        lines.append(t("sim-start-distance", metres=t.metres(report.start_distance)))
    return "\n".join(lines)

"""`noc simulate`: plays a fight thousands of times and tells how deadly it is."""

from argparse import Namespace
from contextlib import closing

from ..engine.fight import Fight
from ..simulation.report import Report
from ..simulation.run import Settings, progress, story, typical_enemy, what_if
from ..simulation.sentences import interval_text
from ..text.journal import narrate
from ..text.translator import Translator
from .inputs import print_warnings, starting_fight
from .interrupts import ctrl_c_held
from .output import print_json
from .runs import progress_line, report_document, settings_for

_MOST_BARS = 12


def run(options: Namespace, t: Translator) -> None:
    fight, warnings = starting_fight(options, t)
    settings = settings_for(fight, options)
    fights = what_if(fight) if options.what_if else {0: fight}
    reports = _play(fights, settings, t)
    enemy = typical_enemy(fight) if options.what_if else None
    picked = reports[0].bad_run if options.story == "bad" else reports[0].typical_run
    told = map(str, narrate(story(fight, settings, picked or 0), t) if options.story else ())
    if options.json:
        document = report_document(reports[0], t) | {
            "warnings": [each.tell(t) for each in warnings]
        }
        if enemy:
            document["what_if"] = [
                {"enemies": change, "enemy": enemy} | report_document(report, t)
                for change, report in reports.items()
            ]
        print_json(document | ({"story": list(told)} if options.story else {}))
    else:
        _show(fight.name, reports, enemy, t)
        if options.story:
            print("", t(f"sim-story-{options.story}"), *told, sep="\n")
        print_warnings(warnings, t)


def _play(fights: dict[int, Fight], settings: Settings, t: Translator) -> dict[int, Report]:
    reports: dict[int, Report] = {}
    with progress_line(t("sim-playing")) as show:
        for change, fight in fights.items():
            with closing(progress(fight, settings)) as steps:
                for reports[change] in steps:
                    played = sum(each.runs for each in reports.values())
                    show(played, reports[change].runs_asked * len(fights))
    return reports


def _show(name: str, reports: dict[int, Report], enemy: str | None, t: Translator) -> None:
    with ctrl_c_held():
        from .charts import Page, bar

    page, report = Page(), reports[0]

    def chance(share: float) -> str:
        return f"{bar(share, page.blocks)} {t.percent(share)}"

    if name:
        page.say(name, "bold underline")
    page.say(t(f"verdict-{report.verdict_word}"), "bold")
    page.table(
        [t("sim-outcome"), t("sim-chance"), t("sim-interval")],
        [
            [t("sim-heroes-win"), chance(report.heroes_win), interval_text(report, t)],
            [t("sim-enemies-win"), chance(report.enemies_win), ""],
            [t("sim-draws"), chance(report.draws), ""],
        ],
    )
    page.table(
        [t("key-name"), t("sim-out"), t("sim-crippled", wounds=report.crippled_at)],
        [[who, chance(fate.out), chance(fate.eight_wounds)] for who, fate in report.heroes.items()],
    )
    shares = enumerate(zip(report.heroes_out, report.heroes_out_in_wins, strict=True))
    page.table(
        [t("sim-heroes-out"), t("sim-chance"), t("sim-in-wins")],
        [[str(count), *map(chance, both)] for count, both in shares],
    )
    page.table(
        [t("sim-rounds"), t("sim-chance")],
        [[label, chance(share)] for label, share in _lengths(report.rounds).items()],
    )
    means = ("rounds", "fiel", "menace", "vecu")
    page.say(t("sim-means", **{k: t.number(getattr(report, f"mean_{k}"), 1) for k in means}))
    tolls = ("scars", "trauma", "espoir", "singularite")
    page.say(t("sim-toll", **{k: t.number(getattr(report, f"mean_{k}"), 1) for k in tolls}))
    if report.mean_routed:
        page.say(t("sim-routed", count=t.number(report.mean_routed, 1)))
    if enemy:
        page.say("\n" + t("sim-what-if", who=enemy), "bold")
        page.table(
            map(t, ("sim-enemies", "sim-heroes-win", "sim-interval", "sim-rounds", "sim-verdict")),
            [
                [
                    t.signed(change) if change else t("sim-as-is"),
                    chance(each.heroes_win),
                    interval_text(each, t),
                    t.number(each.mean_rounds, 1),
                    t(f"verdict-{each.verdict_word}-short"),
                ]
                for change, each in reports.items()
            ],
        )
    page.say(_method(report, t), "dim")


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
    lines.append(t("sim-fiel-policy"))
    if report.left_out:
        lines.append(t("sim-left-out", names=t.names(report.left_out)))
    return "\n".join(lines)

"""The simulator's report, as far as it has got."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...simulation.report import Report
from ...simulation.sentences import interval_text
from ...simulation.tally import RUNS_RANKED
from ...text.translator import Translator
from ..widgets import Meter

_WIDTH = 320
_BASELINE = 130
_TALLEST = 112
_MOST_LABELS = 16
_MOST_COUNTS = 5
_TOLL = ("scars", "trauma", "vecu", "espoir", "singularite")


@dataclass(frozen=True, slots=True)
class Bar:
    """The share of the runs that lasted that many rounds, in the histogram's units."""

    rounds: int
    share: float
    x: float
    y: float
    width: float
    height: float
    middle: float
    tallest: bool
    labelled: bool


@dataclass(frozen=True, slots=True)
class Outcome:
    verdict: str
    wins: Meter
    interval: str
    fallen: str
    """Heroes out, on average."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Estimates:
    report: Report
    """Of the fight as it is."""
    outcome: Outcome | None
    played: int
    asked: int
    heroes_out: list[tuple[str, Meter]]
    toll: list[tuple[str, str]]
    """What the party is left with or has spent, on average."""
    fates: list[tuple[str, list[Meter]]]
    """Each hero, with its chances of ending out, crippled, and scarred."""
    stories: dict[str, int]
    """The runs worth telling, once no later run can take their place."""
    bars: list[Bar]
    enemy: str
    variants: dict[int, Outcome | None]
    """By the number of that enemy added or taken away."""


def estimates_of(
    reports: Mapping[int, Report | None], enemy: str | None, t: Translator
) -> Estimates:
    """The fight as it is has a report before any of its variants."""
    report = reports[0]
    assert report
    outcomes = {change: outcome_of(each, t) for change, each in reports.items()}
    ranked = report.done or report.runs >= RUNS_RANKED
    return Estimates(
        report=report,
        outcome=outcomes[0],
        played=sum(each.runs for each in reports.values() if each),
        asked=sum((each or report).runs_asked for each in reports.values()),
        heroes_out=_heroes_out(report.heroes_out, t),
        toll=[(t(f"toll-{key}"), t.number(getattr(report, f"mean_{key}"), 1)) for key in _TOLL],
        fates=[
            (name, [_chance(n, "put_out", t) for n in (fate.out, fate.eight_wounds, fate.scarred)])
            for name, fate in report.heroes.items()
        ],
        stories={"typical": report.typical_run or 0, "bad": report.bad_run or 0} if ranked else {},
        bars=_bars(report.rounds) if report.runs else [],
        enemy=enemy or "",
        variants=outcomes if len(outcomes) > 1 else {},
    )


def _chance(share: float, kind: str, t: Translator) -> Meter:
    return Meter(t.percent(share), share, kind)


def outcome_of(report: Report | None, t: Translator) -> Outcome | None:
    if report is None or not report.runs:
        return None
    interval = interval_text(report, t)
    fallen = t.number(sum(count * share for count, share in enumerate(report.heroes_out)), 1)
    return Outcome(report.verdict_word, _chance(report.heroes_win, "hit", t), interval, fallen)


def _heroes_out(shares: list[float], t: Translator) -> list[tuple[str, Meter]]:
    """In a large party, the highest counts share a row."""
    rows = [(t("simulate-heroes-out", count=n), share) for n, share in enumerate(shares)]
    if len(rows) > _MOST_COUNTS + 1:
        rest = sum(shares[_MOST_COUNTS:])
        rows[_MOST_COUNTS:] = [(t("simulate-or-more", count=_MOST_COUNTS), rest)]
    return [
        (label, _chance(share, "put_out" if count else "hit", t))
        for count, (label, share) in enumerate(rows)
    ]


def _bars(shares: Mapping[int, float]) -> list[Bar]:
    last, top = max(shares), max(shares.values())
    bars = []
    for rounds in range(1, last + 1):
        share, step = shares.get(rounds, 0), _WIDTH / last
        height = _TALLEST * share / top
        bar = Bar(
            rounds,
            share,
            x=(rounds - 0.9) * step,
            y=_BASELINE - height,
            width=step * 0.8,
            height=height,
            middle=(rounds - 0.5) * step,
            tallest=share == top,
            labelled=rounds % (last // _MOST_LABELS + 1) == 0,
        )
        bars.append(bar)
    return bars

"""What many runs of a fight come to."""

from dataclasses import dataclass, field
from typing import Literal

from ..engine.combatants import PARTY, Side
from ..engine.rules import DEFAULT_RULES
from ..engine.state import State
from ..tactics.styles import Tactic
from .settings import Settings
from .tally import Tally, is_precise, runs_in, runs_likely, wilson

Verdict = Literal["pending", "stalemate", "easy", "costly", "risky", "even", "deadly", "hopeless"]
Toll = Literal["light", "heavy", "ruinous"]
_RUINOUS_FALLEN = 0.4
"""The share of the heroes who go out in a victory, on average."""
_HEAVY_SPENT = 2 / 3
"""Of the party's Vécu and Espoir."""
_HEAVY_SCARS = 0.3
"""For each hero."""
_TRAUMA_A_SCAR = 5
_BAD_RUN = 0.05


@dataclass(frozen=True, slots=True)
class Fate:
    """A hero's or an ally's chances of ending the fight out, and crippled (8 wounds by default)."""

    side: Side
    out: float
    eight_wounds: float
    scarred: float = 0.0


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    """Chances run from 0 to 1. Before the first run ends, they and the means are all 0."""

    runs: int
    """Played so far, out of `runs_asked`, which with a precision is a guess until the end."""
    runs_asked: int
    heroes_win: float
    ci95: tuple[float, float]
    """Wilson's 95% interval for `heroes_win`."""
    enemies_win: float
    draws: float
    """The round limit was reached, or nobody was left standing."""
    mean_rounds: float
    rounds: dict[int, float]
    """The share of runs that lasted each number of rounds, the one in progress included."""
    heroes: dict[str, Fate]
    """Allies too, in order of entry."""
    mean_fiel: float
    """Drops added to the gauge."""
    mean_menace: float
    mean_vecu: float
    """Spent by the heroes and their allies together."""
    verdict: Verdict
    heroes_tactic: Tactic
    enemies_tactic: Tactic
    start_distance: float | None
    """None when the fight's own positions were enough."""
    max_rounds: int
    seed: int
    crippled_at: int = DEFAULT_RULES.crippled_at
    """The wounds that `eight_wounds` counts from."""
    heroes_out: list[float] = field(default_factory=list)
    """The share of runs that end with 0, 1, 2… heroes out, allies not counted."""
    heroes_out_in_wins: list[float] = field(default_factory=list)
    """The same among the heroes' victories."""
    mean_scars: float = 0.0
    mean_trauma: float = 0.0
    mean_espoir: float = 0.0
    mean_singularite: float = 0.0
    mean_routed: float = 0.0
    """Enemies who fled or surrendered."""
    toll: Toll = "light"
    left_out: list[str] = field(default_factory=list)
    """Those who wait for the Loi's word, and so never come."""
    typical_run: int | None = None
    bad_run: int | None = None
    """One in twenty goes worse for the heroes."""

    @property
    def verdict_word(self) -> str:
        """The verdict, or "bloody" where it is deadly by its toll and not by its defeats."""
        winnable = self.heroes_win >= 0.35 * (1 - self.draws)
        return "bloody" if self.verdict == "deadly" and winnable else self.verdict

    @property
    def done(self) -> bool:
        return self.runs == self.runs_asked


def report(start: State, settings: Settings, placed: bool, tally: Tally) -> Report:
    lengths = {int(key): count for (kind, key), count in tally.items() if kind == "rounds"}
    runs = sum(lengths.values())

    def mean(kind: str, key: str | int) -> float:
        return tally[kind, key] / runs if runs else 0.0

    fates = {
        name: Fate(each.side, mean("out", name), mean("eight_wounds", name), mean("scarred", name))
        for name, each in start.combatants.items()
        if each.side in PARTY
    }
    at_stake = [fate for name, fate in fates.items() if not start.combatants[name].out]
    wins, draws = mean("winner", "heroes"), mean("winner", "nobody")
    counts = range(sum(fate.side == "hero" for fate in fates.values()) + 1)
    out_in_wins = [tally["out_in_wins", n] / max(tally["winner", "heroes"], 1) for n in counts]
    toll = _toll(start, tally, out_in_wins)
    asked, precision = settings.runs, settings.precision
    if precision:
        asked = runs if is_precise(tally, precision) else min(runs_likely(tally, precision), asked)
    return Report(
        runs=runs,
        runs_asked=asked,
        heroes_win=wins,
        ci95=wilson(tally["winner", "heroes"], runs),
        enemies_win=mean("winner", "enemies"),
        draws=draws,
        mean_rounds=sum(length * count for length, count in lengths.items()) / max(runs, 1),
        rounds={length: mean("rounds", length) for length in sorted(lengths)},
        heroes=fates,
        mean_fiel=mean("cost", "fiel"),
        mean_menace=mean("cost", "menace"),
        mean_vecu=mean("cost", "vecu"),
        verdict=verdict(wins, draws, at_stake, toll) if runs else "pending",
        heroes_tactic=settings.heroes,
        enemies_tactic=settings.enemies,
        start_distance=(start.start_distance or settings.start_distance) if placed else None,
        max_rounds=settings.max_rounds,
        seed=settings.seed,
        crippled_at=start.rules.crippled_at,
        heroes_out=[mean("heroes_out", n) for n in counts],
        heroes_out_in_wins=out_in_wins,
        mean_scars=mean("cost", "scars"),
        mean_trauma=mean("cost", "trauma"),
        mean_espoir=mean("cost", "espoir"),
        mean_singularite=mean("cost", "singularite"),
        mean_routed=mean("cost", "routed"),
        toll=toll,
        left_out=[name for name, each in start.combatants.items() if each.arrives == "later"],
        typical_run=_ranked_run(tally, 0.5),
        bad_run=_ranked_run(tally, _BAD_RUN),
    )


def verdict(wins: float, draws: float, party: list[Fate], toll: Toll = "light") -> Verdict:
    if draws >= 0.5:
        return "stalemate"
    decided = wins / (1 - draws)
    if decided >= 0.35 and toll == "ruinous":
        return "deadly"
    if decided >= 0.9:
        heroes = [fate for fate in party if fate.side == "hero"] or party
        return "costly" if toll == "heavy" or any(fate.out >= 0.2 for fate in heroes) else "easy"
    if decided >= 0.65:
        return "risky"
    if decided >= 0.35:
        return "even"
    return "deadly" if decided >= 0.1 else "hopeless"


def _toll(start: State, tally: Tally, out_in_wins: list[float]) -> Toll:
    party = [each for each in start.combatants.values() if each.side in PARTY]
    heroes = [each for each in party if each.side == "hero"]
    already = sum(each.out for each in heroes)
    able, runs = max(len(heroes) - already, 1), max(runs_in(tally), 1)
    fallen = sum(count * share for count, share in enumerate(out_in_wins)) - already
    if fallen / able >= _RUINOUS_FALLEN:
        return "ruinous"
    held = sum(each.vecu + each.espoir for each in party)
    spent = (tally["cost", "vecu"] + tally["cost", "espoir"]) / runs
    lasting = (tally["cost", "scars"] + tally["cost", "trauma"] / _TRAUMA_A_SCAR) / runs
    drained = held > 0 and spent / held >= _HEAVY_SPENT
    return "heavy" if drained or lasting / able >= _HEAVY_SCARS else "light"


def _ranked_run(tally: Tally, share: float) -> int | None:
    """The run that this share of the first ones ended worse than, for the heroes."""
    ranked = sorted((lead, int(run)) for (kind, run), lead in tally.items() if kind == "rank")
    return ranked[int(share * len(ranked))][1] if ranked else None

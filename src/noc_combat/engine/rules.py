"""The house rules: what a table whose book differs from ours may change.

Each is declared here, once. Files, forms, the API and the tests' generators derive from `OPTIONS`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, TypeVar, get_args

from .refusal import Refusal
from .weapons import Figures

Turns = Literal["alternate", "together"]
Measure = Literal["test", "level"]
OptionValue = bool | int | str | tuple[Figures, ...]
"""The value of one option."""
_T = TypeVar("_T")


def _between(default: _T, low: int, high: int) -> _T:
    return field(default=default, metadata={"span": (low, high)})


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The defaults are the combat sheet's, or else those of our sources."""

    turns: Turns = "alternate"
    initiative: Measure = "test"
    """By "level", it is Instinct alone, with no dice or reserves."""
    reaction: Measure = "test"
    """By "level", it is Déplacement and Vécu, with no dice."""
    attack_floor: bool = False
    far_shots: bool = False
    success_from: int = _between(8, 2, 10)
    espoir_dice: int = _between(3, 0, 10)
    fiel_size: int = _between(5, 1, 20)
    auto_singularite: bool = False
    """The Singularité that an enemy's 1 grants goes at once to the hero who has the least."""
    shocked_at: int = _between(5, 1, 10)
    crippled_at: int = _between(8, 1, 10)
    knockout_rounds: int = _between(3, 0, 10)
    routs: bool = False
    """At the table, a Rouage whose morale breaks leaves the fight by itself."""
    armoury: tuple[Figures, ...] = ()
    """The armoury's weapons whose figures are not the book's."""

    @property
    def most_fiel(self) -> int:
        """What the gauge holds: one more drop and it overflows."""
        return self.fiel_size - 1

    def changed(self, options: Mapping[str, OptionValue]) -> "Rules":
        """These rules with those options. Raises `Refusal` if the result makes no sense."""
        for key, value in options.items():
            if key not in _KEYS:
                raise Refusal("unknown_word", word=str(key)[:100], known=", ".join(_KEYS))
            if key in OPTIONS:
                OPTIONS[key].check(value)
        changes: dict[str, Any] = dict(options)
        if "armoury" in changes:
            changes["armoury"] = tuple(changes["armoury"])
        rules = replace(self, **changes)
        if rules.shocked_at > rules.crippled_at:
            raise Refusal("thresholds", shocked=rules.shocked_at, crippled=rules.crippled_at)
        return rules

    def options(self, base: "Rules | None" = None) -> dict[str, OptionValue]:
        """What sets these rules apart from `base`, or else from the defaults."""
        base = base or DEFAULT_RULES
        return {
            key: getattr(self, key) for key in _KEYS if getattr(self, key) != getattr(base, key)
        }


@dataclass(frozen=True, slots=True)
class Option:
    """A house rule that is a yes or no, a number within `span`, or one of `words`."""

    key: str
    default: bool | int | str
    span: tuple[int, int] | None
    words: tuple[str, ...]

    @property
    def values(self) -> tuple[bool | int | str, ...]:
        if self.span:
            return tuple(range(self.span[0], self.span[1] + 1))
        return self.words or (False, True)

    def check(self, value: object) -> None:
        if value in self.values and (self.span is None or type(value) is int):
            return
        if self.span:
            low, high = self.span
            raise Refusal("out_of_range", key=self.key, value=str(value)[:20], low=low, high=high)
        raise Refusal("unknown_word", word=str(value)[:100], known=", ".join(map(str, self.values)))


DEFAULT_RULES = Rules()
_KEYS = tuple(each.name for each in fields(Rules))
OPTIONS = {
    each.name: Option(each.name, each.default, each.metadata.get("span"), get_args(each.type))
    for each in fields(Rules)
    if isinstance(each.default, int | str)
}
"""Every house rule but the armoury's figures."""
OWN_FIELDS = ("turns", "attack_floor")
"""The options that an encounter and a correction also take as a field of their own."""

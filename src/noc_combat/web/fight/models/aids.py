"""The two buttons of a phone's strip: taking back, and advice."""

from dataclasses import dataclass

from ....table.requests import TakeBack
from ....views.fight import FightView


@dataclass(frozen=True, slots=True)
class Aids:
    take_back: TakeBack | None
    ticket: str
    """That of the decision to be advised on, if there is one."""


def aids_of(view: FightView, hero: str | None) -> Aids:
    take_back = TakeBack(hero) if hero and view.may_take_back else None
    return Aids(take_back, view.decisions[0].ticket if view.decisions else "")

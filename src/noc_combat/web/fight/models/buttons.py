"""An action of a turn as a button: its cost, and its effect or why it isn't allowed."""

from dataclasses import dataclass

from ....engine.commands import Act, Answer, Cost
from ....views.decisions import ChoiceView
from .cost import cost_of


@dataclass(frozen=True, slots=True)
class Button:
    command: Answer
    label: str
    cost: Cost
    effect: str
    refusal: str | None
    key: str = ""
    options: tuple["Button", ...] = ()
    """If it has any, it unfolds them, and sends nothing itself."""
    pressing: bool = False
    """It is the obvious thing to do."""

    @property
    def orderable(self) -> bool:
        """It takes no detail, so a whole group can be told to do it."""
        return isinstance(self.command, Act)


def button_of(choice: ChoiceView, label: str, effect: str = "", key: str = "") -> Button:
    return Button(choice.command, label, cost_of(choice), effect, choice.refusal, key)

"""Chances in a terminal: lines of text, tables and small bars."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from .tables import plain_table


class Page:
    """Standard output, where no text is taken as markup."""

    def __init__(self) -> None:
        self._console = Console(highlight=False)
        self.blocks = "#." if self._console.options.ascii_only else "█·"

    def say(self, text: str, style: str = "") -> None:
        self._console.print(Text(text, style))

    def table(self, headings: Iterable[str], rows: Iterable[Iterable[str]]) -> None:
        self._console.print(plain_table(headings, rows))


def bar(share: float, blocks: str, width: int = 10) -> str:
    """`blocks` are the full character, then the empty one."""
    return (blocks[0] * round(share * width)).ljust(width, blocks[1])

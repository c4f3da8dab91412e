"""Tables for a terminal."""

from collections.abc import Iterable

from rich import box
from rich.table import Column, Table
from rich.text import Text


def plain_table(headings: Iterable[str], rows: Iterable[Iterable[str]]) -> Table:
    """No cell is taken as markup, and none is cut short."""
    columns = (Column(Text(heading), overflow="fold") for heading in headings)
    table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for row in rows:
        table.add_row(*map(Text, row))
    return table

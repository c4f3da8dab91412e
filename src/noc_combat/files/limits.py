"""How much a file may hold. The engine's own limits cover combatants, names and scores.

These leave room for the export of the largest encounter that the engine allows.
"""

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 30 * MEGABYTE
MAX_MAP_BYTES = 50 * MEGABYTE
"""A Universal VTT map, which holds its picture."""
MAX_UNZIPPED_BYTES = 50 * MEGABYTE
MAX_STEPS = 100_000
MAX_DEPTH = 50
MAX_NODES = 1_000_000
MAX_LIBRARY_ROWS = 5_000
"""Combatants, and as many weapons, in a spreadsheet on its way to the library."""
MAX_PACK_MEMBERS = 1_200
"""A portrait for each hero, twice over: macOS adds a file for each one that it zips."""
MAX_PACK_PHOTOS = 20
"""A pack's pictures that have yet to be prepared, which may take seconds each."""
MAX_PARTS = 30
"""The items of a list written as one text, such as "Tranchant, Long"."""
MAX_PROBLEMS = 100
"""Reading stops once it has found that many faults."""
_CHARACTERS_PER_NODE = 100


def weight(text: str) -> int:
    """How many nodes a text counts for, so that a long one can't be repeated for free."""
    return 1 + len(text) // _CHARACTERS_PER_NODE

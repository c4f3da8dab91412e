"""How much a file may hold. The engine's own limits cover combatants, names and scores."""

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 5 * MEGABYTE
MAX_UNZIPPED_BYTES = 50 * MEGABYTE
MAX_STEPS = 20_000
MAX_DEPTH = 50
MAX_NODES = 200_000
MAX_PARTS = 30
"""The items of a list written as one text, such as "Tranchant, Long"."""
MAX_PROBLEMS = 100
"""Reading stops once it has found that many faults."""
_CHARACTERS_PER_NODE = 100


def weight(text: str) -> int:
    """How many nodes a text counts for, so that a long one can't be repeated for free."""
    return 1 + len(text) // _CHARACTERS_PER_NODE

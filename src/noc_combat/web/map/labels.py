"""The few letters that stand for each combatant on the map."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

_LONGEST = 4


@lru_cache(maxsize=16)
def labels(names: frozenset[str]) -> dict[str, str]:
    """No two are alike, whatever their case, and none depends on the order of play."""
    usual = Counter(next(_candidates(name)).casefold() for name in names)
    taken = {label for label, times in usual.items() if times == 1}
    found = {}
    for name in sorted(names):
        first = next(candidates := _candidates(name))
        if usual[first.casefold()] == 1:
            found[name] = first
            continue
        rivals = [other for other in names - {name} if next(_candidates(other)) == first]
        shared = {label for other in rivals for label in _spellings(other)} - {name}
        found[name] = next(c for c in candidates if c not in shared and c.casefold() not in taken)
        taken.add(found[name].casefold())
    return found


def _candidates(name: str) -> Iterator[str]:
    yield from _spellings(name)
    yield from (f"{name[0]}·{rank}" for rank in count(1))


def _spellings(name: str) -> list[str]:
    """As a name is shortened by hand: its beginning, or else its first and last letters."""
    first, *others = name.split() or ["?"]
    if not others:
        beginnings = [first[:length] for length in range(2, _LONGEST + 1)]
        return [*beginnings, *(f"{first[0]}-{first[-length:]}" for length in (2, 1))]
    numbered = others[-1].isdigit()
    last = others[-1][-3:] if numbered else others[-1][0]
    return [
        *(first[:length] + last for length in range(1, max(2, _LONGEST - len(last)) + 1)),
        *(first[0] + word[0] + last for word in reversed(others[:-1])),
        *(first[0] + others[-1][:length] for length in (2, 3) if not numbered),
        first[0] + first[-1] + last,
    ]

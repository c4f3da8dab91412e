"""The few letters that stand for each combatant on the map."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import count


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
        shared = {label for other in rivals for label in _spellings(other)}
        found[name] = next(c for c in candidates if c not in shared and c.casefold() not in taken)
        taken.add(found[name].casefold())
    return found


def _candidates(name: str) -> Iterator[str]:
    yield from _spellings(name)
    yield from (f"{name[0]}·{rank}" for rank in count(1))


def _spellings(name: str) -> list[str]:
    """Its initials, then the same with one more of its letters."""
    first, *others = name.split() or ["?"]
    if not others:
        return [first[:2], *(first[:2] + letter for letter in first[2:]), first[:2] + "."]
    last = others[-1][-3:] if others[-1].isdigit() else others[-1][0]
    inner = first[1:] + "".join(others[:-1])
    endings = "" if others[-1].isdigit() else others[-1][1:]
    return [
        first[0] + last,
        *(first[0] + letter + last for letter in inner),
        *(first[0] + last + letter for letter in endings),
    ]

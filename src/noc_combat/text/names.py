"""Several names in a few words."""

import re
from collections.abc import Sequence
from itertools import groupby

from .translator import Translator

_NUMBERED = re.compile(r"(.*\S) ([1-9][0-9]{0,3})")
_FRENCH_NOUN = re.compile(r"([^\W\d_]{3,})((?: (?:de|du|des|à|au|en) .*| d[’'].*)?)")
_SHORTEST_RANGE = 3


def several(names: Sequence[str], t: Translator) -> str:
    """« Zoé et Miliciens 1 à 6 »: numbered copies go together, where the first of them comes."""
    families: dict[tuple[str, bool], list[int]] = {}
    for name in dict.fromkeys(names):
        if found := _NUMBERED.fullmatch(name):
            families.setdefault((found[1], True), []).append(int(found[2]))
        else:
            families[name, False] = []
    parts = [_family(stem, sorted(numbers), t) for (stem, _), numbers in families.items()]
    return _listed(parts, t)


def _family(stem: str, numbers: list[int], t: Translator) -> str:
    if len(numbers) <= 1:
        return " ".join([stem, *map(str, numbers)])
    parts = []
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        ranged = len(run) >= _SHORTEST_RANGE
        parts += [t("names-range", first=run[0], last=run[-1])] if ranged else run
    return f"{_plural(stem) if t.language == 'fr' else stem} {_listed(parts, t)}"


def _plural(stem: str) -> str:
    """Only where an s is sure to be right: any other name stays as it was written."""
    found = _FRENCH_NOUN.fullmatch(stem)
    if not found or found[1].endswith(("s", "x", "z", "au", "eu", "ou", "al", "ail")):
        return stem
    return f"{found[1]}s{found[2]}" if found[1][-1].islower() else stem


def _listed(parts: list[str], t: Translator) -> str:
    if len(parts) <= 1:
        return "".join(parts)
    return t("names-and", first=", ".join(parts[:-1]), last=parts[-1])

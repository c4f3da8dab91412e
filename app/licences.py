"""The licences of what the app carries along, which ask to be copied with it."""

import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

_NOTICE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def licences(modules: Iterable[str]) -> str:
    """Python's, then those of the packages that these modules come from."""
    owners = packages_distributions()
    names = {name for each in modules for name in owners.get(each.partition(".")[0], ())}
    # PyInstaller's launcher is the program itself.
    packages = map(distribution, sorted((names | {"pyinstaller"}) - {"noc-combat"}, key=str.lower))
    parts = {f"Python {sys.version.split()[0]}": _pythons()}
    parts |= {f"{each.name} {each.version}": "\n\n".join(_notices(each)) for each in packages}
    return "\n\n".join(f"{'=' * 79}\n{title}\n\n{text.strip()}" for title, text in parts.items())


def _pythons() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*"):
            return _read(path)
    return "PSF License: https://docs.python.org/3/license.html"


def _notices(package: Distribution) -> Iterator[str]:
    """Its files; or, if it ships none, what it says of itself."""
    files = [
        each
        for each in package.files or ()
        if _NOTICE.search(str(each)) and each.suffix not in (".py", ".pyc")
    ]
    yield from (_read(Path(str(each.locate()))) for each in files)
    if not files:
        for key in ("Author", "Author-email", "License", "License-Expression", "Home-page"):
            yield from (f"{key}: {value}" for value in package.metadata.get_all(key, ()))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")

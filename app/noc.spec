# The app, on every system: `pyinstaller app/noc.spec` writes the folder dist/noc.

import shutil
import sys
from pathlib import Path
from runpy import run_path

import resvg_py
from PyInstaller.utils.hooks import collect_submodules

HERE = Path(SPECPATH)
SOURCE = HERE.parent / "src"
PACKAGE = SOURCE / "noc_combat"
# Libraries import these if they can, and the table never asks for them.
UNUSED = ["PIL._avif", "PIL.ImageTk", "mypy", "numpy", "readline", "setuptools", "tkinter"]

files = [path for path in PACKAGE.rglob("*") if path.is_file() and "__pycache__" not in path.parts]
# Subcommands, and uvicorn's protocols, are imported by name.
modules = [
    ".".join(path.relative_to(SOURCE).with_suffix("").parts)
    for path in files
    if path.suffix == ".py" and not path.stem.startswith("__")
]
analysis = Analysis(
    [str(HERE / "noc.py")],
    pathex=[str(SOURCE)],
    hiddenimports=modules + collect_submodules("uvicorn"),
    datas=[(str(path), str(path.parent.relative_to(SOURCE))) for path in files if path.suffix != ".py"],
    excludes=UNUSED,
)


def is_spoken(name):
    """Babel brings a thousand languages, and Fluent reads only those of our catalogues."""
    path = Path(name)
    spoken = ["root", *(each.name for each in (PACKAGE / "text" / "locales").iterdir())]
    return path.parent.name != "locale-data" or path.suffix != ".dat" or path.stem in spoken


def icon():
    """PyInstaller makes each size that Windows needs from this one."""
    emblem, path = PACKAGE / "web" / "static" / "emblem.svg", Path(workpath) / "emblem.png"
    path.write_bytes(bytes(resvg_py.svg_to_bytes(svg_path=str(emblem), width=256, height=256)))
    return str(path)


# A console program, so that `noc simulate` prints. A double click has no use for the console.
windows = {"icon": icon(), "hide_console": "hide-early"} if sys.platform == "win32" else {}
program = EXE(
    PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="noc", upx=False, **windows
)
datas = [entry for entry in analysis.datas if is_spoken(entry[0])]
# Windows 10 has its own C runtime, and ignores a copy.
binaries = [each for each in analysis.binaries if not each[0].startswith(("api-ms-win-", "ucrtbase"))]
folder = COLLECT(program, binaries, datas, name="noc", upx=False)
shutil.copy(HERE / "LISEZMOI.txt", folder.name)
notices = run_path(str(HERE / "licences.py"))["licences"](name for name, *_ in analysis.pure)
Path(folder.name, "LICENCES.txt").write_text(notices, encoding="utf-8")

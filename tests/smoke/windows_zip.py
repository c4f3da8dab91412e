"""What running the Windows zip doesn't show: `python -m tests.smoke.windows_zip ZIP`.

Wine and a developer's Windows both have libraries that a new laptop lacks.
"""

import sys
import zipfile
from io import BytesIO
from pathlib import Path, PurePosixPath

import pefile
from PIL import Image

LARGEST = 50_000_000
BRASS = (0xDC, 0xAB, 0x4E, 0xFF)
PART_OF_WINDOWS = """advapi32 bcrypt bcryptprimitives comctl32 crypt32 gdi32 iphlpapi kernel32 ntdll
    ole32 oleaut32 propsys rpcrt4 shell32 user32 userenv version winmm ws2_32"""


def libraries_needed(program):
    return {each.dll.decode().lower() for each in getattr(program, "DIRECTORY_ENTRY_IMPORT", [])}


def largest_icon(program):
    kinds = program.DIRECTORY_ENTRY_RESOURCE.entries
    (icons,) = (kind for kind in kinds if kind.id == pefile.RESOURCE_TYPE["RT_ICON"])
    places = (icon.directory.entries[0].data.struct for icon in icons.directory.entries)
    place = max(places, key=lambda each: each.Size)
    return Image.open(BytesIO(program.get_data(place.OffsetToData, place.Size))).convert("RGBA")


def main(path):
    size = path.stat().st_size
    assert size < LARGEST, size
    with zipfile.ZipFile(path) as packed:
        programs = {
            PurePosixPath(name).name.lower(): pefile.PE(data=packed.read(name), fast_load=True)
            for name in packed.namelist()
            if name.lower().endswith((".exe", ".dll", ".pyd"))
        }
    system = {f"{name}.dll" for name in PART_OF_WINDOWS.split()}
    assert not system & programs.keys(), system & programs.keys()
    wanted = [pefile.DIRECTORY_ENTRY[f"IMAGE_DIRECTORY_ENTRY_{n}"] for n in ("IMPORT", "RESOURCE")]
    for name, program in programs.items():
        program.parse_data_directories(wanted)
        missing = libraries_needed(program) - programs.keys() - system
        assert all(each.startswith("api-ms-win-") for each in missing), (name, missing)
    icon = largest_icon(programs["noc.exe"])
    assert icon.getpixel((icon.width // 2, icon.height // 2)) == BRASS
    print(f"ok: {size / 1e6:.1f} MB, with the emblem and every library that Windows lacks")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

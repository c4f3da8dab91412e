"""Turns a photo or a drawing into a picture that is safe and light to send to every phone."""

from __future__ import annotations

import re
import warnings
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from typing import TYPE_CHECKING

from ..engine.refusal import Refusal

if TYPE_CHECKING:  # Pillow is slow to import, so each function asks for it.
    from PIL.Image import Image

MAP_PIXELS = 2560
PORTRAIT_PIXELS = 512
"""The longest side that is kept."""
MAX_PICTURE_BYTES = 40_000_000
MAX_PHOTO_PIXELS = 210_000_000
"""A JPEG can be decoded at a fraction of its size, so the largest phone sensors are taken."""
MAX_DECODED_PIXELS = 70_000_000

# SVG is left out on purpose: it can carry scripts.
_FORMATS = ("JPEG", "PNG", "GIF", "WEBP")
_SIGNATURE = re.compile(rb"(?s)\xff\xd8\xff|\x89PNG\r\n|GIF8[79]a|RIFF....WEBP")
_HEIF = re.compile(rb"(?s)....ftyp(hei[cxms]|hev[cxms]|mif1|msf1|avi[fs])")
_BARE_WEBP = ([b"VP8 "], [b"VP8X", b"ALPH", b"VP8 "])
_QUALITY = 85


@dataclass(frozen=True, slots=True)
class PictureFile:
    media_type: str
    data: bytes = field(repr=False)
    width: int
    height: int
    """In pixels."""


def is_picture(data: bytes) -> bool:
    """By its first bytes only."""
    return bool(_SIGNATURE.match(data) or _HEIF.match(data))


def size_of(data: bytes) -> tuple[int, int]:
    """In pixels, of a picture that `prepared` has accepted."""
    from PIL import Image

    return Image.open(BytesIO(data), formats=_FORMATS).size


def most_bytes(longest: int) -> int:
    """What a prepared picture weighs at most."""
    return 1000 + longest**2 // 2


def prepared(name: str, data: bytes, longest: int) -> PictureFile:
    """Upright, in sRGB, without metadata, and `longest` pixels a side at most.

    `name` is for refusals. A prepared picture comes back byte for byte. A large photo takes
    seconds: call this outside the event loop.
    """
    if len(data) > MAX_PICTURE_BYTES:
        raise Refusal("too_large", megabytes=MAX_PICTURE_BYTES // 1_000_000)
    if not _SIGNATURE.match(data):
        raise Refusal("heic_picture" if _HEIF.match(data) else "not_a_picture", file=name)
    try:
        image = _decoded(name, data, longest)
        if _is_bare(data) and max(image.size) <= longest and len(data) <= most_bytes(longest):
            return PictureFile("image/webp", data, *image.size)
        image = _shrunk(image, longest)
    except Refusal:
        raise
    except Exception:  # Pillow's decoders fail in every way, from SyntaxError to struct.error.
        raise Refusal("damaged_picture", file=name) from None
    while len(data := encoded(image)) > most_bytes(longest):
        image.thumbnail((max(image.size) * 3 // 4,) * 2)
    return PictureFile("image/webp", data, *image.size)


def _decoded(name: str, data: bytes, longest: int) -> Image:
    from PIL import Image

    # Pillow refuses twice this figure as it opens a file, and warns of what we check below.
    Image.MAX_IMAGE_PIXELS = MAX_PHOTO_PIXELS // 2
    warnings.filterwarnings("ignore", module=r"PIL\.")
    too_many = Refusal("too_many_pixels", file=name, millions=MAX_DECODED_PIXELS // 1_000_000)
    try:
        image = Image.open(BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise too_many from None
    width, height = (max(1, side * longest // max(image.size)) for side in image.size)
    image.draft(None, (width, height))
    if image.width * image.height > MAX_DECODED_PIXELS:
        raise too_many
    image.load()
    return image


def _is_bare(data: bytes) -> bool:
    """Whether it is a still WebP that holds its pixels and nothing else."""
    chunks: list[bytes] = []
    at = 12
    while at < len(data) and len(chunks) < 4:
        chunks.append(data[at : at + 4])
        size = int.from_bytes(data[at + 4 : at + 8], "little")
        at += 8 + size + size % 2
    return data.startswith(b"RIFF") and at == len(data) and chunks in _BARE_WEBP


def _shrunk(image: Image, longest: int) -> Image:
    """In RGB, or in RGBA if some of it is transparent."""
    from PIL.Image import Resampling, Transpose

    turns = {
        2: Transpose.FLIP_LEFT_RIGHT,
        3: Transpose.ROTATE_180,
        4: Transpose.FLIP_TOP_BOTTOM,
        5: Transpose.TRANSPOSE,
        6: Transpose.ROTATE_270,
        7: Transpose.TRANSVERSE,
        8: Transpose.ROTATE_90,
    }
    turn, profile = turns.get(_orientation(image)), image.info.get("icc_profile")
    if image.mode.startswith("I"):  # Sixteen bits of grey, which `convert` would clip to white.
        image = image.point(lambda level: level / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode not in (mode, "CMYK"):
        image = image.convert(mode)
    image.thumbnail((longest, longest), Resampling.LANCZOS)
    image = _in_srgb(image, profile, mode)
    return image if turn is None else image.transpose(turn)


def _orientation(image: Image) -> int:
    from PIL.ExifTags import Base

    try:
        return int(image.getexif().get(Base.Orientation, 1))
    except Exception:  # Damaged metadata is no reason to refuse sound pixels.
        return 1


def _in_srgb(image: Image, profile: bytes | None, mode: str) -> Image:
    from PIL import ImageCms

    if profile:
        with suppress(ImageCms.PyCMSError):
            source, srgb = BytesIO(profile), ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, source, srgb, outputMode=mode) or image
    return image.convert(mode)


def encoded(image: Image) -> bytes:
    image.info = {}
    image.save(out := BytesIO(), "WEBP", quality=_QUALITY, method=2)
    return out.getvalue()

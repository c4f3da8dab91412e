"""A copy of a picture, with parts of it painted out."""

from collections.abc import Iterable
from io import BytesIO
from math import ceil, floor

from ..engine.refusal import Refusal
from .pictures import PictureFile, encoded

PAINT = (24, 22, 20, 255)
_BLEED = 4
"""Pixels by which shrinking and compressing the picture may have smeared a detail."""
_BLOCK = 8
"""The side of the squares within which WebP mixes colours."""


def masked(data: bytes, boxes: Iterable[tuple[float, float, float, float]]) -> PictureFile:
    """`boxes` have their left, top, right and bottom as shares of its width and height.

    The paint goes on before it is encoded, so neither the copy's bytes nor their number depend on
    the pixels under it. It takes up to a second: call this outside the event loop.
    """
    from PIL import Image

    try:
        image = Image.open(BytesIO(data)).convert("RGBA")
    except Exception:  # Pillow's decoders fail in every way.
        raise Refusal("not_found") from None
    for left, top, right, bottom in boxes:
        x0, x1 = _covering(left, right, image.width)
        y0, y1 = _covering(top, bottom, image.height)
        image.paste(PAINT, (x0, y0, x1, y1))
    if image.getchannel("A").getextrema()[0] == PAINT[3]:
        image = image.convert("RGB")
    return PictureFile("image/webp", encoded(image), *image.size)


def _covering(low: float, high: float, pixels: int) -> tuple[int, int]:
    first = floor((max(low, 0) * pixels - _BLEED) / _BLOCK) * _BLOCK
    last = ceil((min(high, 1) * pixels + _BLEED) / _BLOCK) * _BLOCK
    return max(first, 0), min(last, pixels)

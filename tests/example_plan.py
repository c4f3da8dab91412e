"""Paints the floor of the example `disparus`, under its walls. Run it to write the picture."""

from itertools import pairwise
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from noc_combat.files.examples import FOLDER, PICTURES, example

ID = "disparus"
FINE, KEPT = 120, 60
"""Pixels to a metre, as it is painted and as it is shipped."""
INK, WOOD, STEEL, PAPER = (20, 16, 13), (112, 76, 46), (92, 101, 100), (222, 210, 180)
LAMPS = (
    *((8.5, 12.5, 6.5), (6.5, 3.5, 3.5), (10.5, 3.5, 3.5), (19.7, 4.3, 4.5), (25, 4, 3)),
    *((16, 9.2, 3), (23.5, 9.2, 3.5), (17, 14.2, 3.5), (23.8, 14, 4), (1.2, 11, 4), (28.4, 7.4, 3)),
)


class Painter:
    """In metres."""

    def __init__(self, width, height):
        self.image = Image.new("RGB", (round(width * FINE), round(height * FINE)), INK)
        self.pen, self.random = ImageDraw.Draw(self.image), Random(14)

    def worn(self, colour, by=6):
        shift = self.random.randint(-by, by)
        return tuple(each + shift for each in colour)

    def box(self, x, y, width, height, colour, corner=0.03, edge=INK):
        bounds = [each * FINE for each in (x, y, x + width, y + height)]
        self.pen.rounded_rectangle(bounds, corner * FINE, colour, edge, 3)

    def disc(self, x, y, radius, colour):
        self.box(x - radius, y - radius, 2 * radius, 2 * radius, colour, radius)

    def floor(self, left, top, right, bottom, size, colours, stagger=0, corner=0):
        wide, high = size
        for row in range(round((bottom - top) / high)):
            for column in range(-1, round((right - left) / wide) + 1):
                x = left + (column + stagger * row % 1) * wide
                x, end = max(x, left), min(x + wide, right)
                if end - x > 2 * corner + 0.01:
                    colour = self.worn(colours[(row + column) % len(colours)])
                    joint = tuple(each * 3 // 4 for each in colour)
                    self.box(x, top + row * high, end - x, high, colour, corner, joint)

    def papers(self, x, y, width, height, count):
        for _ in range(count):
            spot = (x + self.random.random() * width, y + self.random.random() * height)
            circle = (spot[0] * FINE, spot[1] * FINE, 0.16 * FINE)
            self.pen.regular_polygon(
                circle, 4, self.random.randrange(90), self.worn(PAPER, 14), INK
            )

    def drawers(self, x, y, columns, rows, colour=STEEL, side=0.5):
        for column in range(columns):
            for row in range(rows):
                left, top = x + column * side, y + row * side
                self.box(left, top, side, side, self.worn(colour, 8))
                self.box(left + 0.16, top + 0.2, 0.18, 0.1, PAPER, 0, None)


def floors(p):
    p.floor(0, 0, 30, 18, (0.5, 1 / 3), [(56, 59, 64)], 0.5, 0.08)
    p.floor(1.5, 0, 3, 18, (1.5, 1), [(80, 80, 80)])
    p.floor(3, 6, 14, 17, (1, 1), [(138, 128, 108), (104, 99, 88)])
    p.floor(3, 1, 14, 6, (2, 0.25), [(102, 74, 50)], 0.37)
    p.floor(14, 1, 27, 8, (1, 1), [(84, 92, 82)])
    p.floor(14, 8, 27, 10.5, (0.5, 0.5), [(118, 110, 94), (106, 100, 86)])
    p.floor(14, 10.5, 20, 17, (1.5, 0.25), [(88, 74, 58)], 0.41)
    p.floor(20, 10.5, 27, 17, (1, 0.25), [(92, 58, 38)], 0.5)
    p.box(14.3, 8.7, 12.2, 1.1, (104, 44, 38), edge=(150, 116, 60))
    p.box(21.3, 11.9, 4.9, 4.3, (44, 72, 60), edge=(170, 134, 66))
    p.box(21.55, 12.15, 4.4, 3.8, None, edge=(170, 134, 66))


def furniture(p):
    for x in (6.5, 11):
        p.box(x - 0.65, 9.85, 1.3, 1.3, (150, 142, 126))
        p.disc(x, 10.5, 0.5, (182, 173, 152))
    for x in (6.2, 8.7):
        for y in (14.2, 15.3):
            for slat in range(3):
                p.box(x, y + slat * 0.17, 2.1, 0.17, p.worn(WOOD))
    p.box(5, 5.55, 6, 0.8, WOOD)
    for x in (6, 8, 10):
        p.disc(x, 4.8, 0.26, (70, 46, 32))
    p.drawers(3.5, 1.25, 12, 1, WOOD)
    p.box(10.5, 1.4, 1.9, 0.9, WOOD)
    for x in (17, 21.5):
        p.drawers(x, 2.25, 2, 8)
    p.drawers(26.25, 1.5, 1, 12)
    p.box(18.8, 8.55, 1.4, 0.8, STEEL, 0.1)
    p.box(16.3, 13.8, 1.9, 1, WOOD, 0.08)
    for spot in ((16.8, 15.2), (17.8, 13.4)):
        p.disc(*spot, 0.24, (70, 46, 32))
    p.disc(16.8, 14.4, 0.17, PAPER)
    p.drawers(19.25, 11.5, 1, 7)
    p.disc(15, 16.2, 0.45, (44, 42, 42))
    p.disc(15, 16.2, 0.2, (220, 120, 50))
    p.box(22.7, 13.2, 2.6, 1.1, (84, 44, 28), 0.08)
    p.box(23.6, 14.6, 0.8, 0.75, (110, 36, 32), 0.22)
    p.drawers(23.5, 10.8, 6, 1, WOOD)
    for x, y in ((27.5, 12.5), (27.6, 13.6), (27.5, 3)):
        p.box(x, y, 0.95, 0.95, p.worn(WOOD))
    for spot in ((1.7, 11), (27.5, 7.6)):
        p.disc(*spot, 0.2, (250, 224, 150))
    for heap in ((5.3, 5.8, 5.4, 0.2, 6), (10.8, 1.7, 1.3, 0.3, 3), (19, 8.8, 1, 0.3, 7)):
        p.papers(*heap)
    for heap in ((18.6, 2, 2.2, 5, 9), (23, 13.5, 2, 0.5, 4), (11.5, 7, 2, 2, 3)):
        p.papers(*heap)


def lit(image, walls):
    """Pools of lamplight, and the shade at the foot of the walls."""
    light = Image.new("RGB", image.size, (128, 132, 150))
    pen = ImageDraw.Draw(light)
    for x, y, radius in LAMPS:
        pen.circle((x * FINE, y * FINE), radius * FINE * 0.7, (255, 240, 208))
    light = light.filter(ImageFilter.GaussianBlur(1.2 * FINE))
    shade = Image.new("RGB", image.size, "white")
    masonry = [
        [each * FINE for point in ends for each in point]
        for wall in walls
        if wall.kind == "wall"
        for ends in pairwise(wall.points)
    ]
    for line in masonry:
        ImageDraw.Draw(shade).line(line, (70, 70, 70), round(0.7 * FINE))
    shade = shade.filter(ImageFilter.GaussianBlur(0.25 * FINE))
    image = ImageChops.multiply(ImageChops.multiply(image, light), shade)
    for line in masonry:
        ImageDraw.Draw(image).line(line, INK, round(0.3 * FINE))
    return image


if __name__ == "__main__":
    painter = Painter(*PICTURES[ID])
    floors(painter)
    furniture(painter)
    size = [round(each * KEPT) for each in PICTURES[ID]]
    plan = lit(painter.image, example(ID).walls).resize(size, Image.Resampling.LANCZOS)
    plan.save(FOLDER / f"{ID}.webp", quality=72, method=6)

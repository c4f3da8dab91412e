"""What the map's scenery prints: all that doesn't change when tokens do."""

from dataclasses import dataclass

from ...engine.combatants import Point
from ...views.fight import MapView
from .walls import WallsDrawing, walls_drawing


@dataclass(frozen=True, slots=True)
class Ground:
    view: MapView
    loi: bool
    encounter: str = ""
    """The key of the encounter, in its editor."""

    @property
    def picture_address(self) -> str:
        query = f"?encounter={self.encounter}" if self.encounter else ""
        return f"/picture/{self.view.picture.digest}{query}" if self.view.picture else ""

    @property
    def picture_key(self) -> str:
        """The view is fitted again when this changes."""
        picture = self.view.picture
        return f"{picture.width:g} {picture.height:g}" if picture else ""

    @property
    def walls(self) -> WallsDrawing:
        return walls_drawing(self.view.walls)

    @property
    def corners(self) -> list[Point]:
        """Two opposite corners of the box that holds it all, or none if there is nothing."""
        points = [point for wall in self.view.walls for point in wall.points]
        for zone in self.view.zones:
            points += [(zone.x, zone.y), (zone.x + zone.width, zone.y + zone.height)]
        if picture := self.view.picture:
            points += [(0, 0), (picture.width, picture.height)]
        if not points:
            return []
        xs, ys = zip(*points, strict=True)
        return [(min(xs), min(ys)), (max(xs), max(ys))]

# The map's picture

key-picture_laid = new background picture
key-plan_laid = new map, with its walls
key-picture_removed = background picture removed
key-picture_scaled = scale of the map
key-picture_width = Width of the picture, in metres
picture-removed = The picture is removed. “Undo” puts it back.
refusal-no_picture = The map has no background picture.
refusal-no_length = A length of more than 0 m is needed.

# The tools that build the map

tool-picture = Picture…
tool-scale = Scale
tool-wall = Wall
tool-room = Room
tool-door = Door
tool-window = Window
tool-zone = Cover { $cover }
tool-veil = Veil
tool-pick = Edit
tool-snap = Magnet
tool-snap-about = Draws the stroke to corners, walls, right angles and the grid. Hold Shift to do without.
hint-scale = Mark a length that you know on the picture: a door, a square, the plan’s scale bar.
hint-wall = Click from corner to corner, and twice on the last. Shift: no magnet.
hint-room = Drag from one corner of the room to the opposite one.
hint-door = Click a wall to set a door in it, or drag across the door’s width.
hint-window = Click a wall, or drag. Like a counter, a window stops movement only.
hint-zone = Drag over the place that gives cover.
hint-veil = Drag over what players must not see. A click on a veil lifts it.
hint-pick = Drag a corner, a wall or a door. Click to rename or delete.
scale-length = Its real length (m)
scale-set = Set the scale
door-numbered = Door { $rank }
door-open = { $door }: open
door-shut = { $door }: shut
door-name = Name of the door
door-rename = Rename
wall-up = Wall up
wall-erase = Delete
veil = Veil
veil-entered = { $count ->
        [one] { $who } is under a veil
       *[other] { $who } are under a veil
    }
veil-entered-about = Players see neither walls nor Rouages there.
veil-lift-this = Lift this veil
veil-lift = Lift veil { $rank }

# The dialog, files and paper

picture-about = A picture, or a Universal VTT map (.dd2vtt, .uvtt, .df2vtt), which brings its walls and doors too. You can also drop it on the page.
picture-choose = Choose a file
picture-rescale = To correct the scale, change the width without choosing a file: walls, cover, veils and tokens keep their places on the picture.
key-square = Universal VTT square (m)
vtt-loaded = Map loaded, with its walls and { $doors ->
        [one] { $doors } door
       *[other] { $doors } doors
    }. A square is { $square }: if not, choose “Scenery”, then “Scale”.
vtt-replaced = Its walls replace the earlier ones, which ↶ brings back.
by-figures = By keyboard, in metres
zones-about = Whoever is in a zone gets its cover.
walls-and-doors = Walls, doors and windows
walls-clear = Erase all the walls
wall-kind = Kind
wall-to-x = To x
wall-to-y = To y
door-do-open = Open
door-do-shut = Shut
refusal-scale_during_attack = Finish the attack in progress before changing the scale.
file-is-picture = This is a picture. Drop a map’s background on the page of a fight or of an encounter, and load a portrait in the hero’s sheet.
print-walls = Solid line: wall · double: window · block: shut door · arc: open door · dots: veil
examples-add = Add the new examples

## Walls, windows and doors

key-walls = Walls
do-door = Open or shut
effect-door = A door within arm’s reach
rule-action-door = Open or shut a door within { $arm } m.
acted-open_door = { $who } opens “{ $thing }”.
acted-shut_door = { $who } shuts “{ $thing }”.
told-door-opened = “{ $door }” opens.
told-door-shut = “{ $door }” shuts.
refusal-behind_wall = { $target } is behind a wall or a shut door.
refusal-stray_behind_wall = A wall or a shut door stands between { $who } and the target, { $target }.
refusal-weapon_behind_wall = That weapon is behind a wall or a shut door: { $weapon }.
refusal-ends_on_wall = A move can’t end on a wall, a window or a shut door.
refusal-no_way = { $who } has no way there: walls or shut doors bar it.
refusal-unknown_door = No door is named “{ $door }”.
refusal-door_too_far = “{ $door }” is { $metres } m away, and an arm reaches { $most } m.
refusal-wall_needs_points = A wall joins at least two different points.
refusal-door_needs_name = A door needs a name.
refusal-door_twice = Two doors are named “{ $door }”.
refusal-only_doors_open = Only a door can be open.
refusal-too_many_segments = A map has { $limit } wall segments at most, not { $count }.
refusal-too_many_doors = A map has { $limit } doors at most, not { $count }.

## Files

help-square = the side of a square of a Universal VTT map, in metres (1.5 by default)
check-walls = Walls ({ $segments ->
        [one] { $segments } segment
       *[other] { $segments } segments
    }, { $doors ->
        [one] { $doors } door
       *[other] { $doors } doors
    })
check-picture = Picture of { $width } by { $height }
check-open = { $door }: open
check-shut = { $door }: shut
vtt-door = Door { $number }
file-vtt-damaged = This Universal VTT map is damaged or cut short. Export it again.
file-vtt-empty = This Universal VTT map has neither walls nor a picture.
file-vtt-no-walls = This map has no walls: only its picture is read.
file-vtt-no-picture = This map’s walls are read without its picture.
file-vtt-needs-number = In this map, “{ $path }” must be a number.
file-vtt-needs-list = In this map, “{ $path }” must be a list.
file-vtt-needs-keys = In this map, “{ $path }” must be an object between braces.
file-vtt-size = The sides of this map (“resolution”) must be over 0 m, and { $limit } m at most.

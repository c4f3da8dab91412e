## The map's gestures

key-placed = token moved by hand
refusal-already_there = { $who } is already there.
refusal-no_such_cover = The map gives no cover { $cover } at that spot.

map-keys = Arrows to pan the map, + and − to zoom, 0 to see it all
map-which = Which one?
map-off-stage = off stage
map-away = { $metres } from { $who }
map-required = { $weapon }, needs { $level }
map-attack = Attack { $target }
map-contact = { $who } into contact with { $target }
map-in-contact = { $who } is already in contact with { $target }.
map-to-contact = Into contact: { $move }
map-sneak-down = Crawl
map-run-down = Stand up and run
map-stand-up = Stand up
map-shorter = { $gait } { $metres } only
map-cover-kept = stays in cover
map-no-attack = No attack left this round
map-in-reach = In reach: { $names }
map-none-in-reach = No enemy in reach
map-out-of-turn = It is not their turn: the journal will keep this move
map-place-about = Tap the map to put it there
map-place-here = Place { $who } here
map-place-freely = Place without an action
map-door-state = { $state ->
        [open] open
       *[shut] shut
    }
map-door-use = { $state ->
        [open] { $who } shuts it
       *[shut] { $who } opens it
    }
map-door-freely = { $state ->
        [open] The Loi shuts it, without an action
       *[shut] The Loi opens it, without an action
    }
map-door-set = { $state ->
        [open] The Loi shuts “{ $door }”, without an action.
       *[shut] The Loi opens “{ $door }”, without an action.
    }

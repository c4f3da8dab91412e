## The map's gestures

key-placed = pion déplacé à la main
refusal-already_there = { $who } est déjà là.
refusal-no_such_cover = La carte ne donne pas de couvert { $cover } à cet endroit.

map-keys = Flèches pour se déplacer sur la carte, + et − pour le zoom, 0 pour tout voir
map-which = Lequel ?
map-off-stage = en coulisse
map-away = à { $metres } de { $who }
map-required = { $weapon }, requis { $level }
map-attack = Attaquer { $target }
map-contact = { $who } au contact de { $target }
map-in-contact = { $who } est déjà au contact de { $target }.
map-to-contact = Au contact : { $move }
map-sneak-down = Ramper
map-run-down = Se relever et courir
map-stand-up = Se relever
map-shorter = { $gait } { $metres } seulement
map-cover-kept = reste à couvert
map-no-attack = Plus d’attaque ce round
map-in-reach = À portée : { $names }
map-none-in-reach = Aucun ennemi à portée
map-out-of-turn = Ce n’est pas son tour : le journal gardera ce déplacement
map-place-about = Touchez la carte pour l’y placer
map-place-here = Placer { $who } ici
map-place-freely = Placer sans action
map-door-state = { $state ->
        [open] ouverte
       *[shut] fermée
    }
map-door-use = { $state ->
        [open] { $who } la ferme
       *[shut] { $who } l’ouvre
    }
map-door-freely = { $state ->
        [open] La Loi la ferme, sans action
       *[shut] La Loi l’ouvre, sans action
    }
map-door-set = { $state ->
        [open] La Loi ferme « { $door } », sans action.
       *[shut] La Loi ouvre « { $door } », sans action.
    }

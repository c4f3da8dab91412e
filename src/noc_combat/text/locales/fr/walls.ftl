## Walls, windows and doors

key-walls = Murs
do-door = Ouvrir ou fermer
effect-door = Une porte à portée de main
rule-action-door = Ouvrir ou fermer une porte à { $arm } m au plus.
acted-open_door = { $who } ouvre « { $thing } ».
acted-shut_door = { $who } ferme « { $thing } ».
told-door-opened = « { $door } » s’ouvre.
told-door-shut = « { $door } » se ferme.
refusal-behind_wall = { $target } est derrière un mur ou une porte fermée.
refusal-stray_behind_wall = Un mur ou une porte fermée sépare { $who } de la cible, { $target }.
refusal-weapon_behind_wall = Cette arme est derrière un mur ou une porte fermée : { $weapon }.
refusal-ends_on_wall = On ne s’arrête pas sur un mur, une fenêtre ou une porte fermée.
refusal-no_way = Aucun chemin n’y mène { $who } : des murs ou des portes fermées barrent le passage.
refusal-unknown_door = Aucune porte ne s’appelle « { $door } ».
refusal-door_too_far = « { $door } » est à { $metres } m : on l’atteint à { $most } m au plus.
refusal-wall_needs_points = Un mur relie au moins deux points différents.
refusal-door_needs_name = Une porte doit avoir un nom.
refusal-door_twice = Deux portes s’appellent « { $door } ».
refusal-only_doors_open = Seule une porte peut être ouverte.
refusal-too_many_segments = Une carte a { $limit } segments de mur au plus, pas { $count }.
refusal-too_many_doors = Une carte a { $limit } portes au plus, pas { $count }.

## Files

help-square = le côté d’une case d’une carte Universal VTT, en mètres (1,5 par défaut)
check-walls = Murs ({ $segments ->
        [one] { $segments } segment
       *[other] { $segments } segments
    }, { $doors ->
        [one] { $doors } porte
       *[other] { $doors } portes
    })
check-picture = Image de { $width } sur { $height }
check-open = { $door } : ouverte
check-shut = { $door } : fermée
vtt-door = Porte { $number }
file-vtt-damaged = Cette carte Universal VTT est abîmée ou incomplète. Exportez-la de nouveau.
file-vtt-empty = Cette carte Universal VTT n’a ni mur ni image.
file-vtt-no-walls = Cette carte n’a aucun mur : seule son image est lue.
file-vtt-no-picture = Les murs de cette carte sont lus sans son image.
file-vtt-needs-number = Dans cette carte, « { $path } » doit être un nombre.
file-vtt-needs-list = Dans cette carte, « { $path } » doit être une liste.
file-vtt-needs-keys = Dans cette carte, « { $path } » doit être un objet entre accolades.
file-vtt-size = Les côtés de cette carte (« resolution ») doivent mesurer plus de 0 m, et { $limit } m au plus.

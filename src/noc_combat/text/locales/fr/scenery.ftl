# The map's picture

key-picture_laid = nouvelle image de fond
key-plan_laid = nouvelle carte, avec ses murs
key-picture_removed = image de fond retirée
key-picture_scaled = échelle de la carte
key-picture_width = Largeur de l’image, en mètres
picture-removed = L’image est retirée. « Annuler » la remet.
refusal-no_picture = La carte n’a pas d’image de fond.
refusal-no_length = Il faut une longueur de plus de 0 m.

# The tools that build the map

tool-picture = Image…
tool-scale = Échelle
tool-wall = Mur
tool-room = Pièce
tool-door = Porte
tool-window = Fenêtre
tool-zone = Couvert { $cover }
tool-veil = Voile
tool-pick = Retoucher
tool-snap = Aimant
tool-snap-about = Attire le tracé vers les coins, les murs, les angles droits et la grille. La touche Maj le suspend.
hint-scale = Tracez sur l’image une longueur que vous connaissez : une porte, une case, l’échelle du plan.
hint-wall = Cliquez de coin en coin, et deux fois sur le dernier. Maj : sans aimant.
hint-room = Glissez d’un coin de la pièce au coin opposé.
hint-door = Cliquez sur un mur pour y percer une porte, ou glissez sur toute sa largeur.
hint-window = Cliquez sur un mur, ou glissez. Comme un comptoir, une fenêtre n’arrête que les pas.
hint-zone = Glissez sur l’endroit qui abrite.
hint-veil = Glissez sur ce que les joueurs ne doivent pas voir. Un clic sur un voile le lève.
hint-pick = Glissez un coin, un mur ou une porte. Cliquez pour renommer ou supprimer.
scale-length = Sa vraie longueur (m)
scale-set = Mettre à l’échelle
door-numbered = Porte { $rank }
door-open = { $door } : ouverte
door-shut = { $door } : fermée
door-name = Nom de la porte
door-rename = Renommer
wall-up = Murer
wall-erase = Supprimer
veil = Voile
veil-entered = { $count ->
        [one] { $who } est sous un voile
       *[other] { $who } sont sous un voile
    }
veil-entered-about = Les joueurs n’y voient ni les murs ni les Rouages.
veil-lift-this = Lever ce voile
veil-lift = Lever le voile { $rank }

# The dialog, files and paper

picture-about = Une image, ou une carte Universal VTT (.dd2vtt, .uvtt, .df2vtt), qui apporte aussi ses murs et ses portes. Vous pouvez aussi la déposer sur la page.
picture-choose = Choisir un fichier
picture-rescale = Pour corriger l’échelle, changez la largeur sans choisir de fichier : murs, couverts, voiles et pions restent à leur place sur l’image.
key-square = Case Universal VTT (m)
vtt-loaded = Carte chargée, avec ses murs et { $doors ->
        [one] { $doors } porte
       *[other] { $doors } portes
    }. Une case y mesure { $square } : sinon, prenez « Décor », puis « Échelle ».
vtt-replaced = Ses murs remplacent ceux d’avant, que ↶ vous rend.
by-figures = Au clavier, en mètres
zones-about = Qui se trouve dans une zone reçoit son couvert.
walls-and-doors = Murs, portes et fenêtres
walls-clear = Effacer tous les murs
wall-kind = Tracé
wall-to-x = Jusqu’à x
wall-to-y = Jusqu’à y
door-do-open = Ouvrir
door-do-shut = Fermer
refusal-scale_during_attack = Terminez l’attaque en cours avant de changer l’échelle.
file-is-picture = C’est une image. Un fond de carte se dépose sur la page d’un combat ou d’une rencontre, et un portrait se charge dans la fiche du héros.
print-walls = Trait plein : mur · double : fenêtre · bloc : porte fermée · arc : porte ouverte · points : voile
examples-add = Ajouter les nouveaux exemples

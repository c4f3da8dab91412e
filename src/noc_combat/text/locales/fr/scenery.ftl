# The map's picture

key-picture_laid = nouvelle image de fond
key-picture_removed = image de fond retirée
key-picture_scaled = échelle de la carte
key-picture_width = Largeur de l’image, en mètres
picture-removed = L’image est retirée. « Annuler » la remet.
refusal-no_picture = La carte n’a pas d’image de fond.
refusal-no_length = Il faut une longueur de plus de 0 m.

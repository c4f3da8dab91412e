# A turn's card

range = Portée
target-too-far = hors de portée
target-behind-wall = derrière un mur
target-refused = impossible
more-targets = { $count } de plus…
explain = Détail et calcul
chances-assume = Chances de toucher si { $who } lance tous ses dés ({ $count }), sans Vécu ni Espoir, et si la cible ne réagit pas.
do-moves = Bouger
effect-moves = Marcher, se glisser, courir
do-rest = Autre
effect-rest = Toutes les actions
compose-attack = Attaque sur mesure
effect-compose = Distance ou modificateur au choix

# Dice and advantages

dice-of = Dés : { $who }
hit-several = Toucher { $names }

# The Loi's orders

to-group = Tous ×{ $count }
to-group-about = Le même ordre pour tout le groupe, chacun à son tour ; la table lance leurs dés.
own-dice = Choisir les dés
own-dice-about = Pour choisir vous-même les dés des Rouages, ou en lancer de vrais. Sinon, un clic sur la cible joue toute l’attaque.
keys-group = Cocher « Tous » : le prochain ordre vaut pour tout le groupe
keys-faces = Avec « Saisir de vrais dés » : les faces, séparées par des espaces (0 vaut 10), puis valider
keys-fold = Refermer le volet ouvert
keys-help = Ouvrir cette aide

## Home

home-example = Jouer le combat d’exemple
home-new = Nouveau combat
home-new-about = Composez-le ici, sans fichier.
home-import-about = Déposez sur la page un tableur, un fichier de combat ou des acteurs Foundry.
home-saved = Combats enregistrés
home-none = Aucun pour l’instant. Chaque combat s’enregistre tout seul, à chaque geste.
home-current = sur la table
home-resume = Reprendre
home-review = Revoir
home-data = Vos données
home-data-about = Tout reste sur cet ordinateur, dans
bin = Corbeille
bring-back = Récupérer
backup = Télécharger une sauvegarde
restore = Restaurer une sauvegarde
restore-about = La sauvegarde remplace toutes vos campagnes, avec leurs héros, leurs règles et leurs combats, et toute la bibliothèque. Une copie de ce qui est remplacé est d’abord rangée dans le dossier des données.
restore-choose = Choisir la sauvegarde
restore-confirm = Tout remplacer
restore-done = Sauvegarde restaurée. L’état précédent est gardé dans { $path }

## The library

shelf-heroes = Héros
shelf-profiles = Profils de Rouages
shelf-weapons = Armes personnalisées
shelf-encounters = Rencontres préparées
shelf-empty = Rien ici pour l’instant.
new-heroes = Nouveau héros
new-profiles = Nouveau profil
new-weapons = Nouvelle arme
new-encounters = Nouvelle rencontre
bin-library = Corbeille et anciennes versions
library-play = Jouer
library-saved = « { $name } » est dans la bibliothèque.
library-deleted = « { $name } » est dans la corbeille.
export-library = Exporter en tableur
export-template = Télécharger le modèle de tableur
export-template-name = Modèle NOC
keep-encounter = Garder la rencontre en bibliothèque
keep-combatant = Garder en bibliothèque
keep-too = Garder aussi en bibliothèque
taken = Ce nom est déjà dans la bibliothèque
taken-if = Si ce nom est déjà dans la bibliothèque
taken-all = Pour tous les noms déjà pris :
taken-replace = Remplacer
taken-keep_both = Garder les deux
taken-skip = Garder l’ancien

## Sheets and the table

add-title = Ajouter au combat
add-hero = Nouveau héros
add-rouage = Nouveau Rouage
add-saved = Depuis la bibliothèque
add-done = Vous avez ajouté { $who }.
add-search = Ou cliquez sur un profil de la bibliothèque. Chercher :
add-twin = Ajouter un double
remove-combatant = Retirer du combat
sheet-hint = Action : nombre de dés permis. Armure : tenue de combat 1, armure lourde 2 et encombrante. Un Rouage mineur a { $minor } blessures max.
key-adds_constitution = Ajoute la Constitution
weapon-add = Ajouter une arme
weapon-own = Arme personnalisée
weapon-details = dommages, munitions, maîtrise…
empty-hands = Mains vides
table-title = Régler la table
fight-name = Nom du combat
conditions-about = Conditions : obscurité, vent, brume. Elles s’ajoutent au niveau requis de toutes les attaques.
option-map = Jouer avec une carte et des positions
option-odds = Montrer les chances avant chaque jet, à toute la table
map-title = Décor de la carte
axis-x = x (m)
axis-y = y (m)
zone-width = Largeur (m)
zone-height = Hauteur (m)
picture = Image de fond
picture-width = Largeur réelle (m)
picture-load = Mettre en fond

## Players


## Import

import-title = Importer des fichiers
import-about = Déposez vos fichiers n’importe où sur la page. Vous verrez ce qui est lu avant tout enregistrement.
import-choose = Choisir des fichiers
import-kinds = Tableurs (xlsx, ods, xls, CSV), fichiers de combat (YAML, JSON), acteurs et armes exportés de Foundry VTT, campagnes et rencontres d’une autre table (nocpack).
which-side-title = Dans quel camp sont-ils ?
which-side-about = Il n’y a pas de colonne « Camp » dans { $file }. Votre réponse vaut pour toutes ses lignes ; pour mêler les camps, ajoutez cette colonne.
preview-title = Voici ce qui a été lu
preview-about = Rien n’est encore enregistré. Chacun des boutons du bas fait entrer les héros dans la campagne et range le reste dans la bibliothèque.
preview-warnings = À vérifier
preview-minor = Rouage mineur ({ $wounds } blessures)
preview-new = Créer un combat avec eux
preview-new-map = Créer un combat sur cette carte
preview-replay = Reprendre ce combat
preview-add = Ajouter au combat en cours
preview-library = Bibliothèque seulement

## The simulator

simulate-title = Jauger « { $name } »
simulate-heroes = Tactique des héros
simulate-enemies = Tactique des ennemis
simulate-distance = Distance (m)
simulate-rounds = Rounds max
simulate-runs = Nombre de combats
simulate-what-if = Et avec plus ou moins d’ennemis ?
simulate-again = Relancer
simulate-stop = Arrêter
simulate-progress = { $played } { $played ->
    [one] combat
   *[other] combats
    } sur { $asked }
simulate-lengths = Durée du combat, en rounds

## Help

help-title = Les règles, telles que la table les applique
help-back = Retour au combat
help-keys = Raccourcis de la Loi
help-armoury = L’armurerie
keys-travel = Annuler, rétablir (Ctrl+Z et Ctrl+Y aussi)
keys-wait = Attendre
keys-act = Préparer, se mettre à couvert
keys-other = « Autre action » : tenter ce qui n’est pas dans la liste
keys-autoplay = Jouer ce Rouage pour moi
keys-initiative = Lancer l’initiative des Rouages
keys-digits = Pendant un jet ou une attaque : lancer ce nombre de dés, ou prendre le choix de ce rang (0 pour le premier)
keys-react = Ne pas réagir, parer, esquiver
keys-reserves = Cocher le Vécu, l’Espoir
keys-cancel = Annuler l’attaque, le jet ou la lutte en cours
keys-dialogs = Ajouter quelqu’un, jauger, régler la table, inviter
keys-map = Sur un pion de la carte (touche Tab) : le bouger d’un mètre. Entrée confirme, ou le prend pour cible.
simulate-limit = Au-delà de { $rounds } { $rounds ->
    [one] round
   *[other] rounds
    }, un combat compte comme sans vainqueur.

## Encounters

preview-campaign = Ajouter à la campagne
preview-no-fight = Enregistrer sans combat

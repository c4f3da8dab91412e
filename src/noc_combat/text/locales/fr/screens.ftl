## Everywhere

nav = Menu
nav-home = Accueil
nav-fight = Combat
nav-library = Bibliothèque
nav-invite = Joueurs
nav-help = Aide
nav-help-keys = Aide et raccourcis
nav-screen = Écran partagé
nav-other-fight = Changer de combat
other-language = English
error-title = Demande rejetée
offline = Connexion coupée. Rien n’est perdu : reconnexion…
unreachable = La table ne répond pas. Vérifiez que noc est toujours lancé, puis réessayez.
unofficial = Aide de jeu non officielle. NOC appartient à Sethmes Éditions.
shortcut = Raccourci : { $keys }
close = Fermer
save = Enregistrer
add = Ajouter
edit = Modifier
copy = Copier
delete = Supprimer
remove = Retirer
erase = Effacer
export = Exporter
search = Chercher
undo = Annuler
redo = Rétablir

## A fight

idle = La Loi n’a pas encore ouvert de combat.
order = Ordre de jeu
stage = Décision en cours
journal = Journal
journal-whole = Journal complet et export
sheet = Ma fiche
pass = tour { $number }/{ $passes }
phase-preparation = Préparation
phase-initiative = Initiative
phase-ended = Terminé
budget = { $count } { $count ->
    [one] action annexe restante
   *[other] actions annexes restantes
    }
budget-main = { $count } { $count ->
    [one] action restante
   *[other] actions restantes
    }, dont la principale
banner-yours = À vous, { $who } !
banner-waiting = On attend { $names }
banner-loi = La Loi a la main
banner-preparation = La Loi prépare le combat
banner-ended = Le combat est terminé
phone-online = en ligne
phone-offline = hors ligne
waiting-online = sur son téléphone
waiting-offline = téléphone hors ligne
correct = Corriger { $who }
simulate = Jauger
autoplay = Jouer pour moi
end-fight = Terminer le combat
winner-heroes = Plus aucun ennemi debout
winner-enemies = Plus aucun héros debout
winner-nobody = Plus personne debout
preparation-empty = Ajoutez les héros et leurs adversaires. Les joueurs ne voient rien des Rouages tant que le combat n’a pas commencé.
preparation-about = Cliquez sur un nom pour corriger sa fiche. « Jauger » mesure le danger du combat, et peut l’ajuster.
begin = Commencer le combat
initiative-about = Un jet d’Instinct chacun. Cliquez sur un nom pour choisir ses dés ou saisir de vrais dés.
initiative-rouages = Lancer pour { $count ->
    [one] le Rouage
   *[other] les { $count } Rouages
    }
initiative-all = Lancer pour tout le monde
initiative-heroes = Lancer pour les héros restants
summary-title = Bilan, après { $rounds } { $rounds ->
    [one] round
   *[other] rounds
    }
summary-hits = Touches / attaques
summary-dealt = Blessures infligées
summary-next = Combat suivant
export-journal = Exporter le journal
export-fight = Exporter le combat

## A turn

ask-turn = { $who } joue
cost-main = principale
cost-minor = annexe
cost-free = gratuit
do-attack = Attaquer
do-move = Se déplacer
do-sneak = Furtivement
do-run = Courir
do-handle = Sortir / Ranger
do-draw = Sortir
do-stow = Ranger
do-take_cover = Se mettre à couvert
do-prepare = Préparer
do-drop_prone = Se jeter au sol
do-reload = Recharger
do-delay = Temporiser
do-extinguish = Éteindre
do-wait = Attendre
do-parry = Parer
do-dodge = Esquiver
do-no-reaction = Ne pas réagir
effect-attack = Jet de Combat : choisissez la cible
effect-move = Jusqu’à { $metres } m
effect-move-down = Se relever, sur place
effect-sneak = { $metres } m, en restant à couvert si l’on s’y est mis
effect-sneak-down = Ramper sur { $metres } m
effect-run = Jusqu’à { $metres } m
effect-run-down = Se relever et courir { $metres } m
effect-handle = Une arme ou un objet
effect-take_cover = +1 contre les tirs, jusqu’au prochain tour
effect-prepare = +1 si l’action suivante est une attaque
effect-drop_prone = +1 contre les tirs, −1 au corps à corps
effect-reload = Remplit l’arme en main
effect-delay = Initiative +{ $delay_bonus } dès le round suivant
effect-extinguish = Cesse de brûler
effect-wait = Garde ses actions pour réagir
weapon = Arme
target = Cible
object = Autre objet
no-target = Personne à attaquer.
other-targets = Autres cibles
held-about = Sous contrainte : agir demande d’abord un jet de Constitution d’au moins { $level }.
move-about = Touchez la carte ou faites glisser le pion
move-cover = Quel couvert à l’arrivée ?
cover-auto = selon la carte
cover-none = À découvert
cover-kept = Le même

## An attack

attack-title = { $who } attaque { $target }
unseen-target = une cible invisible
unseen-someone = Quelqu’un d’invisible
cancel-attack = Annuler l’attaque
cancel-action = Annuler l’action
required = Niveau requis
required-short = requis { $level }
modifier-about = Votre modificateur au niveau requis
steps = Étapes de l’attaque
step-1 = Déclaration
step-2 = Réaction
step-3 = Vécu
step-4 = Dés
step-5 = Marge
step-6 = Résultat
ask-react = { $who } : réagir ?
ask-vecu = { $who } : dépenser du Vécu ?
ask-initiative = { $who } : dés d’initiative
ask-struggle = { $who } : dés de lutte
ask-attack = { $who } : dés d’attaque
ask-reaction = { $who } : dés de réaction
ask-quantum = { $who } : dés quantiques
ask-protection = { $who } : se protéger ?
ask-reroll = { $who } : relancer ?
ask-extra = { $who } : dé supplémentaire ?
ask-singularite = { $who } : annuler du Fiel ?
ask-advantages = { $who } : avantages
roll-base = Sans dé :
roll-about = chaque { $count ->
    [one] { $highest }
   *[other] { $lower } ou { $highest }
    } ajoute 1
dice-count = { $count ->
    [0] Aucun dé
    [one] 1 dé
   *[other] { $count } dés
    }
toggle-vecu = Vécu : +1 (reste { $left })
toggle-espoir = Espoir : +{ $espoir_dice } { $espoir_dice ->
    [one] dé
   *[other] dés
    } (reste { $left })
react-about = Une réaction est un jet de Déplacement ({ $level }) qui se retire de l’attaque. Elle coûte une action du round.
react-level-about = Une réaction retire de l’attaque le niveau de Déplacement ({ $level }), sans dés. Elle coûte une action du round.
about-struggle = Il faut au moins { $level } pour agir.
about-protection = { $wounds } { $wounds ->
    [one] blessure arrive
   *[other] blessures arrivent
    }. Pour un Espoir (reste { $espoir }), chaque réussite sur { $protection_dice } dés en annule une.
about-quantum = Touché : les réussites, moins la Lumière de la cible, s’ajoutent aux dommages.
about-reroll = Arme longue : cochez les dés à relancer, une seule fois.
about-advantages = Marge { $margin } : chaque point donne +1 dommage (Précision) ou une touche de plus (Étendue).
about-vecu = La cible réagit. Un point de Vécu ajoute 1 à l’attaque (reste { $left }).
about-extra = Chaque { $extra_die_on } offre un dé de plus.
about-singularite = Chaque { $fiel_on } verse une goutte de Fiel, qu’une Singularité annule (reste { $left }).
vecu-no = Sans Vécu
vecu-yes = Dépenser 1 Vécu
extra-no = En rester là
extra-yes = Lancer { $count } { $count ->
    [one] dé
   *[other] dés
    }
singularite-no = Laisser couler { $count } { $count ->
    [one] goutte
   *[other] gouttes
    }
singularite-yes = Annuler { $count } { $count ->
    [one] goutte
   *[other] gouttes
    }
protect-no = Encaisser
protect-yes = Dépenser 1 Espoir
reroll-no = Garder
reroll-yes = Relancer les dés cochés
advantages = Précision { $precision } · Étendue { $spread }
share-hits = …en répartissant les touches
shared-odds = Ces chances sont celles de la cible principale, { $target }.
spread = Étendue
other-spread = …avec une autre Étendue
hit-number = Touche { $number }
real-dice = Saisir de vrais dés
real-faces = Faces obtenues
real-confirm = Valider
bad-faces = Saisissez les faces de vos dés, de 1 à 10, séparées par des espaces. Par exemple : 8 3 10.

## Odds

column-hit = Toucher
column-avoid = Éviter
column-success = Réussir
column-mean_result = Résultat moyen
column-mean_wounds = Bles­sures
column-put_out = Hors de combat
column-fiel_risk = Fiel
column-overflow = Débor­de
about-hit = Chances, dés supplémentaires compris
about-mean_wounds = Blessures moyennes de la cible
about-put_out = Chances que la cible tombe
about-fiel_risk = Chances d’obtenir au moins un { $fiel_on }
about-overflow = Chances que le Fiel déborde et que la Menace monte, avec les jets en cours de tout le monde
odds-estimated = Estimé
odds-for-players = Chances selon ce que vous savez : un Rouage est supposé ordinaire (Action { $action }, Talents { $talent }, sans armure, tombe à { $wounds } blessures).

## The map

map-on = Jouer avec une carte
map-off = Jouer sans carte
map-draw = Tracer un couvert { $cover }
map-settings = Décor
map-fit = Voir toute la carte
map-out = Voir plus loin
map-in = Voir de plus près

## Notices

undone = Annulé : { $what }
unsaved = Vos modifications ne sont pas enregistrées. Pour les abandonner, cliquez sur Fermer.
shocked-about = { $shocked_at } { $shocked_at ->
    [one] blessure
   *[other] blessures
    } ou plus : un dé de moins
crippled-about = { $crippled_at } { $crippled_at ->
    [one] blessure
   *[other] blessures
    } ou plus : un dé de moins, et tous les Talents baissent de 1
undone-more = { $first } (et { $count ->
    [one] 1 autre changement
   *[other] { $count } autres changements
    })

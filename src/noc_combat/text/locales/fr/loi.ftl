# The menu

menu-fight = Ce combat
menu-table = La table
menu-elsewhere = Les dossiers

# Offers

slips = En attente
slip-next = Offre suivante
slip-away = Mettre de côté

# Without a map

sides = Les deux camps
sides-party = Les héros et leurs alliés
sides-others = En face
sides-aimed = Cible

# Initiative

initiative-dice = { $count ->
        [one] { $count } dé
       *[other] { $count } dés
    } par héros
initiative-dice-range = de { $least } à { $most } dés par héros

# The order of play

lineup-select = Sélectionner { $who }
lineup-unfold = Membres du groupe { $group }
lineup-standing = { $count } debout
lineup-automatic = auto
lineup-automatic-about = Joue tout seul, tactique { $tactic }
lineup-alias = « { $name } »
lineup-wings = En coulisse
lineup-enter = Entrer
lineup-enter-about = Faire entrer { $who } maintenant
arrival-now = déjà en scène
arrival-later = à mon signal
arrival-round = au round { $value }
quick = Correction rapide
quick-sheet = Toute la fiche
quick-selected = { $count } sélectionnés
quick-everyone = Tous
quick-less = { $what } : un de moins
quick-more = { $what } : un de plus
quick-apply = Appliquer : { $what }
quick-out-of = sur { $most }
quick-staging = Groupe, nom montré, arrivée, retrait
quick-leaving = Retrait
quick-hint = Cochez d’autres lignes pour les changer ensemble.
pilot-by-hand = à la main

# Rouages that play themselves

pilot-run = Rouages
pilot-run-about = Jouer les Rouages jusqu’au tour d’un héros
pilot-stop = Arrêter
pilot-stop-about = Les Rouages cessent de jouer tout seuls
pilot-resume = Continuer
pilot-resume-about = Les Rouages automatiques se remettent à jouer
pilot-lot = série
pilot-undo = Annuler la série des Rouages
pilot-undone = La série des Rouages est annulée.
pilot-settings = Rouages automatiques
pilot-everyone = Tactique de tous les Rouages
pilot-by-hand-about = Vous jouez chacun à son tour.
pilot-pace = Rythme
pilot-pace-slow = lent
pilot-pace-normal = posé
pilot-pace-fast = vif
pilot-playing = Les Rouages jouent tout seuls
pilot-next = { $who } va jouer…
pilot-reacts = { $who } va réagir…
pilot-then = Ensuite :
pilot-take-over = Prendre la main
pilot-take-over-about = Jouer { $who } vous-même, à partir de maintenant

# Newcomers

arrival = Arrivée
group-entrance = Groupe, arrivée, nom pour les joueurs, automatique
entrance-more = Arrivée, nom pour les joueurs, automatique
entrance-grouped = En groupe

# Help

keys-rouages = Laisser jouer les Rouages tout seuls, les arrêter, ou les faire continuer
pilot-interrupted = Série interrompue : rien n’est perdu, mais les Rouages attendent que vous les relanciez.

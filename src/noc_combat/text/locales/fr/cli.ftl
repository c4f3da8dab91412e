## Usage

usage-arguments = arguments
usage-options = options
usage-commands = commandes
usage-command = COMMANDE
usage-file = FICHIER
usage-folder = DOSSIER
usage-weapon = ARME
usage-attacker = ATTAQUANT
usage-target = CIBLE
usage-missing = Il manque : { $what }.
usage-unknown = Argument inconnu : { $what }.
usage-no-value = { $what } attend une valeur.
usage-choice = { $what } : { $value } n’existe pas. Au choix : { $allowed }.
usage-value = { $what } : { $why }
usage-range = il faut un nombre de { $low } à { $high }, pas « { $value } ».

## Help

help-noc = La table de combat pour le jeu de rôle NOC. Sans commande, noc ouvre la table (voir noc serve --help).
help-serve = ouvre la table dans le navigateur
help-play = rejoue le script d’un fichier et raconte le combat
help-check = montre ce qui est lu dans des fichiers
help-odds = donne les chances exactes d’une attaque
help-simulate = joue un combat des milliers de fois pour en mesurer le danger
help-help = affiche cette aide
help-lang = langue des messages (français par défaut)
help-json = écrit un objet JSON, et rien d’autre
help-file = fichier de combat, tableur ou acteur Foundry
help-lan = ouvre la table aux téléphones du réseau local
help-port = port d’écoute (par défaut, le premier libre à partir de 8420)
help-data = dossier où la table enregistre tout
help-no-browser = n’ouvre pas le navigateur
help-attacker = nom de l’attaquant
help-target = nom de la cible
help-weapon = arme (par défaut, celle en main)
help-distance = distance en mètres (par défaut, celle des positions)
help-reaction = réaction de la cible : parade ou esquive
help-reaction-dice = dés que la cible lance pour sa réaction (0 par défaut)
help-runs = nombre de combats (10 000 par défaut)
help-seed = graine du hasard : une graine, un résultat
help-jobs = nombre de processus (par défaut, un par cœur)
help-heroes = tactique des héros et de leurs alliés : prudente, équilibrée, téméraire ou au hasard
help-enemies = tactique des ennemis
help-start-distance = distance de départ, en mètres, d’un combat sans positions
help-max-rounds = round au-delà duquel le combat compte comme nul
help-what-if = compare avec un ennemi de moins, un et deux de plus

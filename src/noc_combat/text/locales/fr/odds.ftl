## Refusals

refusal-dice_need_reaction = Des dés de réaction demandent une réaction : parade ou esquive.
refusal-unknown_reaction = « { $reaction } » n’est pas une réaction : parry (parade) ou dodge (esquive).
refusal-reaction_dice = { $who } peut réagir avec 0 à { $cap } { $cap ->
    [one] dé
   *[other] dés
    }, Espoir compris, pas { $given }.
refusal-no_party = Pour simuler, il faut au moins un héros ou un allié en état de combattre.
refusal-no_enemy = Pour simuler, il faut au moins un ennemi en état de combattre.
refusal-bad_setting = Simulation : { $setting } va de { $low } à { $high }, pas { $value }.
refusal-unknown_tactic = « { $tactic } » n’est pas une tactique : cautious, balanced, reckless ou random.
refusal-simulation_failed = La simulation s’est interrompue : un processus de calcul n’a pas démarré ou s’est arrêté.

## Tactics

tactic-cautious = prudente
tactic-cautious-about = Reste à couvert, tire de loin, esquive volontiers, ménage le Fiel et garde son Espoir pour se protéger.
tactic-balanced = équilibrée
tactic-balanced-about = Avance, prépare, esquive et dépense ses réserves quand cela rapporte plus que cela ne coûte.
tactic-reckless = téméraire
tactic-reckless-about = Fonce à bout portant, lance tous ses dés, vide ses réserves et ne se défend presque pas.
tactic-random = au hasard
tactic-random-about = Joue n’importe quel coup permis, même contre son camp : un simple point de comparaison.

## Verdicts

verdict-pending = Les premiers combats sont en cours.
verdict-stalemate = Impasse : le plus souvent, aucun camp ne l’emporte.
verdict-easy = Facile : les héros l’emportent presque toujours, et restent le plus souvent debout.
verdict-costly = Coûteux : les héros l’emportent presque toujours, mais ils risquent de le payer cher.
verdict-risky = Risqué : les héros sont favoris, mais la défaite est possible.
verdict-even = Indécis : le combat peut basculer d’un côté comme de l’autre.
verdict-deadly = Meurtrier : les héros perdent le plus souvent.
verdict-hopeless = Désespéré : les héros n’ont presque aucune chance.
verdict-pending-short = en cours
verdict-stalemate-short = impasse
verdict-easy-short = facile
verdict-costly-short = coûteux
verdict-risky-short = risqué
verdict-even-short = indécis
verdict-deadly-short = meurtrier
verdict-hopeless-short = désespéré

## noc odds

odds-dice = Dés
odds-hit = Toucher
odds-wounds = Blessures
odds-put-out = Hors de combat
odds-knockout = Assommer
odds-overflow = Déborde
odds-required = Niveau requis { $total } = { $terms }.
odds-no-reaction = { $who } ne réagit pas.
odds-parry = { $who } pare avec { $dice } { $dice ->
    [one] dé
   *[other] dés
    }.
odds-dodge = { $who } esquive avec { $dice } { $dice ->
    [one] dé
   *[other] dés
    }.
odds-assumed = Blessures : la moyenne, avant protection. Fiel : au moins un 1 au jet d’attaque. Déborde : la jauge de Fiel déborde. Tous les dés supplémentaires sont lancés, et les avantages vont là où ils blessent le plus.
odds-supposed-drawn = { $who } doit d’abord sortir cette arme.
odds-supposed-loaded = { $who } doit d’abord recharger.
odds-supposed-contact = { $who } doit d’abord venir au contact : { $target } est à { $metres }.
odds-supposed-vecu = { $who } n’a pas de Vécu en réserve : les lignes avec Vécu sont pour mémoire.
odds-supposed-espoir = { $target } doit dépenser un Espoir pour lancer autant de dés.
odds-name-distance = L’option --distance en indique une.
odds-guess = Vouliez-vous dire « { $guess } » ?
odds-known = Au choix : { $names }.

## noc simulate

sim-playing = Simulation
sim-outcome = Issue
sim-chance = Chances
sim-interval = Intervalle à 95 %
sim-between = { $low } à { $high } %
sim-heroes-win = Victoire des héros
sim-enemies-win = Victoire des ennemis
sim-draws = Sans vainqueur
sim-out = Hors de combat
sim-crippled = { $wounds } { $wounds ->
    [one] blessure
   *[other] blessures
    } ou plus
sim-rounds = Rounds
sim-means = En moyenne : durée { $rounds } rounds ; gouttes de Fiel { $fiel } ; Menace +{ $menace } ; Vécu dépensé { $vecu }.
sim-what-if = Et avec plus ou moins d’ennemis comme { $who } ?
sim-enemies = Ennemis
sim-as-is = tel quel
sim-verdict = Verdict
sim-method = { $runs } { $runs ->
    [one] combat simulé
   *[other] combats simulés
    }, graine { $seed } ; sans vainqueur au-delà de { $rounds } { $rounds ->
    [one] round
   *[other] rounds
    }.
sim-tactic-heroes = Héros, tactique { $tactic }. { $about }
sim-tactic-enemies = Ennemis, tactique { $tactic }. { $about }
sim-start-distance = Faute de positions, les deux camps commencent à { $metres } l’un de l’autre, chacun groupé en un point.

## A fight's toll

key-morale = Moral
morale-no = inflexible
morale-low = bas
morale-ordinary = ordinaire
morale-high = haut
key-routs = Les Rouages dont le moral cède quittent le combat
rule-option-routs = Un Rouage qui a un moral fuit ou se rend à son tour, s’il est trop blessé ou trop seul. Le simulateur en tient toujours compte ; si oui, la table aussi
rule-source-routs = Ni la fiche ni nos sources n’en parlent : cette règle est de notre cru.
key-start_distance = Distance de départ sans carte (m)
verdict-bloody = Sanglant : les héros peuvent l’emporter, mais même alors plusieurs d’entre eux tombent.
verdict-bloody-short = sanglant
sim-heroes-out = Héros hors de combat
sim-in-wins = En cas de victoire
sim-scarred = Séquelle
sim-toll = Pour le groupe, en moyenne : séquelles { $scars } ; Trauma +{ $trauma } ; Espoir dépensé { $espoir } ; Singularité dépensée { $singularite }.
sim-routed = Ennemis qui fuient ou se rendent, en moyenne : { $count }.
sim-fiel-policy = Chaque effet du Fiel est tiré au sort parmi les sept.
sim-left-out = Restent en coulisse, faute de round d’arrivée : { $names }.
sim-story-typical = Un combat ordinaire
sim-story-bad = Un combat qui tourne mal

## The tuner

tune-count = { $who } : { $after } au lieu de { $before }
tune-nobody = Sans { $who }
tune-score = { $who } : { $key } { $after } au lieu de { $before }
tune-weapon = { $who } : { $after } au lieu de { $before }
tune-damage = { $who } : { $weapon }, dégâts { $after } au lieu de { $before }
tune-arrives = { $who } : en scène au round { $after } au lieu du round { $before }
tune-distance = Ennemis à { $after } m au lieu de { $before } m
tune-unchanged = Rien à changer
tune-searching = Recherche
tune-as-it-is = Tel quel, les héros gagnent { $wins } des combats.
tune-unreached = Aucun des réglages essayés n’atteint ce but. Voici le plus proche.
tune-proposal = Proposition { $number }
tune-figures = Victoire { $wins } ({ $interval }), en { $rounds } rounds.
tune-spared = { $most ->
    [0] Aucun héros
   *[other] Au plus { $most } héros
    } hors de combat dans { $share } des victoires{ $enough ->
    [no] , moins que les quatre sur cinq visées.
   *[yes] { "." }
    }
tune-method = Réglages essayés : { $tried } ; combats simulés : { $runs } ; graine { $seed }.
refusal-unknown_lock = « { $name } » n’est ni un ennemi de ce combat, ni l’un de ces mots : { $known }.
help-tune = propose des changements aux ennemis pour atteindre un taux de victoire
help-win = le taux de victoire voulu, de 0 à 1 : 0.7 pour sept combats sur dix
help-most-out = au plus N héros hors de combat, dans quatre victoires sur cinq
help-lock = ne touche pas à cet ennemi, ou à count (le nombre), scores, armor (l’armure), weapons (les armes), waves (les arrivées) ou distance ; peut se répéter
help-precision = s’arrête dès que le taux de victoire est connu à P près, par exemple 0.025
help-story = raconte aussi un combat ordinaire (typical) ou qui tourne mal (bad)
usage-name = NOM
group-scores = Moral

## In the page

simulate-until-precise = jusqu’à un chiffre sûr
simulate-played = { $played } { $played ->
    [one] combat simulé
   *[other] combats simulés
    }
simulate-interval = Très probablement de { $interval }
simulate-toll = Prix moyen pour le groupe
toll-scars = Séquelles
toll-trauma = Trauma subi
toll-vecu = Vécu dépensé
toll-espoir = Espoir dépensé
toll-singularite = Singularité dépensée
simulate-details = Héros par héros, durée, hypothèses
simulate-settings = Tactiques et réglages
simulate-stopped = Simulation arrêtée avant la fin : ses chiffres sont provisoires.
simulate-lost = La table ne répond plus : ces chiffres sont peut-être incomplets ou dépassés. Relancez.
simulate-replaced = Une autre simulation a interrompu celle-ci : ses chiffres sont provisoires.
simulate-changed = Le combat a changé : ces chiffres sont dépassés. Relancez.
simulate-edited = Les réglages ont changé : ces chiffres sont dépassés. Relancez.
simulate-story-heroes = Les héros l’emportent au round { $round }.
simulate-story-enemies = Les ennemis l’emportent au round { $round }.
simulate-story-nobody = Pas de vainqueur au round { $round }.
simulate-story-cut = Ce combat est très long : le récit s’arrête au round { $round }.
simulate-story-fallen = Hors de combat : { $names }.
gauge-title = Difficulté
gauge-wins = de victoires
gauge-fallen = En moyenne, { $count } héros hors de combat, défaites comprises
gauge-running = Mesure en cours…
gauge-stale = Chiffres dépassés : nouvelle mesure…
gauge-party = Contre vos héros, dans leur état actuel.
gauge-own-heroes = Contre les héros de la rencontre : la campagne n’en a pas.
gauge-no-hero = Aucun héros en état de combattre : créez ou soignez les vôtres depuis l’accueil.
gauge-no-enemy = Elle s’affichera dès qu’un ennemi pourra entrer en scène.
gauge-lost = La table ne répond plus : la mesure ne suit plus vos changements.
tune = Ajuster
tune-title = Ajuster « { $name } »
tune-about = Dites quel combat vous voulez : la table change le moins possible les ennemis, et jamais les héros. Le maximum de héros hors de combat tiendra dans quatre victoires sur cinq.
tune-win = Victoire des héros (%)
tune-most-out = Héros hors de combat, au plus
tune-any-number = peu importe
tune-search = Chercher
tune-locks = Ne pas toucher à…
tune-lock-count = Le nombre d’ennemis
tune-lock-scores = Les scores
tune-lock-armor = Les armures
tune-lock-weapons = Les armes
tune-lock-waves = Les rounds d’arrivée
tune-lock-distance = La distance
tune-tried = { $count } { $count ->
    [one] réglage essayé
   *[other] réglages essayés
    }
tune-nearest = Le plus proche
tune-loosen = Essayez un but moins strict.
tune-apply = Appliquer
tune-applied = Proposition appliquée. ↶ la défait en une fois.
tune-stopped = Recherche arrêtée avant la fin.
tune-lost = La table ne répond plus : la recherche est interrompue.
tune-replaced = Une autre simulation a interrompu la recherche.
tune-changed = Le combat ou ses héros ont changé : ces propositions sont dépassées. Cherchez de nouveau.
tune-edited = Votre demande a changé : cherchez de nouveau.
refusal-fight_changed = Le combat ou ses héros ont changé depuis cette simulation : relancez-la.
refusal-tune_too_late = Un combat ne s’ajuste que pendant sa préparation.
start-distance-about = La distance de départ est proposée pour les premiers tirs, et sert à « Jauger ». À 0, rien n’est fixé.
simulate-heroes-out = { $count ->
    [0] aucun
   *[other] { $count } héros
    }
simulate-or-more = { $count } ou plus
morale-about = Trop blessé ou trop seul, un Rouage qui a un moral fuit ou se rend. « Jauger » en tient toujours compte ; la table, si vous activez cette règle maison.
rule-morale = Cède quand ses blessures atteignent { $hurt } de son maximum, ou face à { $odds } adversaires debout pour chacun des siens.
rule-morale-name = Moral { $level }
tune-tactics = Tactiques
simulate-tactics = Tactique des héros : { $heroes } ; des ennemis : { $enemies }.
tune-unlock = Essayez un but moins strict, ou décochez une case de « Ne pas toucher à… ».

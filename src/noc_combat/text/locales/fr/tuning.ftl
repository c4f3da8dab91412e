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
tune-figures = Victoire { $wins } ($interval), en { $rounds } rounds.
tune-spared = Au plus { $most } hors de combat dans { $share } des victoires.
tune-method = Réglages essayés : { $tried } ; combats simulés : { $runs } ; graine { $seed }.
refusal-unknown_lock = « { $name } » n’est ni un ennemi de ce combat, ni l’un de ces mots : { $known }.
help-tune = propose des changements aux ennemis pour atteindre un taux de victoire
help-win = le taux de victoire voulu, de 0 à 1
help-most-out = au plus N héros hors de combat, dans quatre victoires sur cinq
help-lock = ne touche pas à cet ennemi, ou à count, scores, armor, weapons, waves ou distance ; peut se répéter
help-precision = s’arrête dès que le taux de victoire est connu à P près, par exemple 0.025
help-story = raconte aussi un combat ordinaire (typical) ou qui tourne mal (bad)
usage-name = NOM
group-scores = Moral

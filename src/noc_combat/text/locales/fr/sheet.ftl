## The whole sheet

key-soul = Âme
key-ecstasy = Extase
key-madness = Folie
key-sensitivity = Sensibilité
key-darkness = Ténèbres
key-learning = Érudition
key-bureau = Bureau
key-culture = Culture
key-research = Recherche
key-society = Société
key-social = Social
key-charisma = Charisme
key-conviction = Conviction
key-psychology = Psychologie
key-deception = Tromperie
key-status = Statut
key-contacts = Contacts
key-facade = Façade
key-fortune = Fortune
key-rank = Rang
key-technique = Technique
key-artefact = Artefact
key-craft = Artisanat
key-engineering = Ingénierie
key-survival = Survie
key-life = Vie
key-soothing = Apaisement
key-fervor = Ferveur
key-healing = Soins
key-trauma = Trauma
key-traque = Traque
key-noirceur = Noirceur
key-fatigued = Fatigué
key-scars = Séquelles
key-withdrawn = Retiré
key-marks = Marques
key-encouraged = Encouragé
key-effects_owed = Effets dus
key-auto_singularite = Singularité distribuée d’office
key-difficulty = Difficulté
key-amount = Points
key-fall = Chute
key-drops = Gouttes
key-times = Fois
key-rounds = Rounds
withdrawn-no = Non
withdrawn-surrendered = A capitulé
withdrawn-captive = Captif
withdrawn-fled = En fuite

## Its forms

group-talents = Autres Domaines et Talents
group-gauges = Autres jauges, fatigue, séquelles, retrait
scars-about = Les points d’une jauge qu’aucun soin n’efface : jamais plus qu’elle n’en compte.

## On the screens

threshold-wounds-1 = choqué
threshold-wounds-2 = lourdement blessé
threshold-wounds-3 = hors de combat
threshold-trauma-1 = choqué
threshold-trauma-2 = traumatisé
threshold-trauma-3 = fou
threshold-traque-1 = signalé
threshold-traque-2 = recherché
threshold-traque-3 = pourchassé
threshold-noirceur-1 = teinté
threshold-noirceur-2 = possédé
threshold-noirceur-3 = corrompu
threshold-at = { $word } à { $points }
sheet-whole = Toute la fiche : jauges et Talents
domain-dice = { $count ->
    [one] dé
   *[other] dés
    }
scars-count = { $count } { $count ->
    [one] séquelle
   *[other] séquelles
    }
penalty-dice = { $dice } dé dans chaque Domaine
tag-trauma = Trauma { $points } : { $word }
tag-secret = { $label } (secret)
tag-delayed = Temporise { $bonus }
tag-delayed-about = Temporise : initiative { $bonus } dès le prochain round
sheet-unmark = Marques : cochez celles à retirer
map-dropped = Au sol :
summary-lost-hope = A perdu Espoir : Ferveur −1

## The terms of a sum, where they are not a key

term-shocked = blessures
term-shaken = Trauma
term-crippled = blessures
term-traumatised = Trauma
term-fatigued = fatigue
term-bulky = armure encombrante
term-marks = marques
term-secret_marks = marques secrètes
term-lowest = (jamais sous −1)
term-secret_help = aide secrète
term-help = aide
term-points = infligés
term-fall = chute
purpose-test = Jet
purpose-help = Aide
purpose-opposition = Opposition

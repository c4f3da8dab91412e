## Actions

do-encourage = Encourager
do-drop = Lâcher
do-pick_up = Ramasser
do-propose = Proposer à la Loi
do-other = Autre action
effect-encourage = Donne un Espoir pour son prochain jet
effect-drop = Laisse tomber l’arme en main
effect-pick_up = Une arme à portée de main
effect-propose = Dites ce que vous tentez
effect-other = Intimider, soigner, bousculer…
acted-encourage = { $who } encourage { $target } : son prochain jet a les dés d’un Espoir.
acted-drop = { $who } lâche : { $thing }.
acted-pick_up = { $who } ramasse : { $thing }.
acted-propose = { $who } propose : « { $thing } »{ $aimed }.
acted-other = { $who } : « { $thing } »{ $aimed }.
attempt-intimidate = Intimider
attempt-disarm = Désarmer
attempt-first_aid = Premiers soins
attempt-shove = Bousculer
attempt-smash = Briser quelque chose

## Tests

told-called = { $who } fait un { $test }.
told-called-difficulty = { $who } fait un { $test }, difficulté { $difficulty }.
told-called-secret = { $who } fait un { $test }, difficulté secrète { $difficulty }.
told-called-against = { $who } fait un { $test } contre { $target }.
outcome-success = réussite
outcome-failure = échec
outcome-draw = égalité
told-tested = { $who }, { $talent } : { $outcome }, marge { $margin }.
told-at-a-price = À −1, la Loi peut accorder une réussite, avec un prix.
told-tie = À marge nulle, la plus haute face l’emporte.
public-tested = { $who }, { $talent } : { $outcome }.
public-tested-secret = { $who }, { $talent } : la Loi dira ce qu’il en est.
public-resisting = La Loi demande un jet à { $who }.
news-refused = La Loi refuse ce que propose { $who }.
news-disarmed = { $who } laisse tomber son arme.
news-floored = { $who } tombe à terre.
news-exposed = { $who } perd son couvert.
news-recovered = { $who } récupère son arme restée au sol.

## Harm and states

told-harmed = { $who } : { $gauge } { $change } ({ $total } en tout).
told-unharmed = { $who } : { $gauge } sans changement ({ $total }).
public-healed = { $who } reçoit des soins : { $health }.
told-fall = { $who } fait une chute.
news-scarred = { $who } en gardera une séquelle.
news-survived = { $who } perd Espoir : un niveau de Ferveur en moins, pour survivre à { $value } { $value ->
    [one] blessure
   *[other] blessures
    }.
news-surrendered = { $who } se rend.
news-captive = { $who } tombe aux mains de l’adversaire.
news-fled = { $who } prend la fuite.
news-too_hurt = Son moral cède : trop de blessures.
news-outnumbered = Son moral cède : trop d’adversaires.
news-returned = { $who } reprend le combat.
told-marked = { $who } : { $mark }.
told-unmarked = { $who } : fin de « { $label } ».
mark-bonus = { $bonus } en { $talent }
mark-bonus-all = { $bonus } à tous les Talents
mark-rounds = { $rounds } { $rounds ->
    [one] round
   *[other] rounds
    }
key-mark_bonus = Bonus de la marque
mark-secret = secret

## The Fiel

news-fiel_added = La Loi verse du Fiel : il monte à { $value }.
news-fiel_removed = La Loi retire du Fiel : il est à { $value }.
news-granted = { $who } gagne une Singularité ({ $value } en tout).
news-drained = { $who } perd { $value } { $value ->
    [one] point
   *[other] points
    } d’Espoir.
news-tired = { $who } n’a plus assez d’Espoir : la fatigue l’emporte.
told-unleashed = Effet du Fiel : { $effect }{ $times }. { $about }
fiel-fatigue = Fatigue
fiel-tension = Tension
fiel-traque = Traque
fiel-artefact = Artefact
fiel-upheaval = Bouleversement administratif
fiel-twist = Coup du sort
fiel-event = Événement inattendu
fiel-fatigue-about = La lassitude gagne le groupe.
fiel-tension-about = Les nerfs des héros sont à vif.
fiel-traque-about = On commence à chercher les héros.
fiel-artefact-about = Quelque chose de noir s’infiltre dans les héros.
fiel-upheaval-about = Les dossiers changent de mains : les Talents de Statut baissent de 1 pour un temps.
fiel-twist-about = Une action va très mal tourner.
fiel-event-about = Il arrive ce que personne n’avait prévu.

## Refusals

refusal-target_fled = { $target } a pris la fuite.
refusal-withdrawn = { $who } ne combat plus.
refusal-test_in_progress = Finissez ou annulez d’abord l’attaque ou le jet en cours.
refusal-nobody_named = Choisissez au moins un combattant.
refusal-difficulty_or_opponent = Un jet se fait contre une difficulté ou contre un adversaire, l’un des deux.
refusal-helpers_need_one_leader = On n’aide qu’une personne à la fois.
refusal-too_many_helpers = Un jet admet { $limit } aides au plus.
refusal-twice_in_a_test = { $who } ne peut pas tenir deux rôles dans le même jet.
refusal-no_proposal = Personne n’a rien proposé.
refusal-no_such_consequence = Le dernier jet n’a pas, ou plus, cette conséquence.
refusal-not_on_the_ground = Aucune arme « { $weapon } » n’est au sol.
refusal-owner_not_out = On ne prend son arme qu’à quelqu’un hors de combat, et { $who } ne l’est pas.
refusal-weapon_too_far = { $weapon } est à { $metres } m : on ramasse à { $most } m au plus.
refusal-fall_or_amount = Une chute donne des blessures selon sa hauteur : n’indiquez ni points ni jauge.
refusal-too_many_marks = Un combattant porte { $limit } marques au plus.
refusal-mark_twice = { $who } porte deux fois la marque « { $label } ».
refusal-unknown_mark = { $who } ne porte pas la marque « { $label } ».
refusal-not_a_hero = { $who } n’est pas un héros.
refusal-not_dying = Perdre Espoir est réservé à qui a toutes ses blessures, ce qui n’est pas le cas de { $who }.
refusal-no_fervor = { $who } n’a plus de niveau de Ferveur à perdre.
refusal-no_grant_owed = Aucune Singularité n’est à distribuer.

## Files

file-unknown-word = Mot inconnu.
file-unknown-talent = Talent inconnu.
file-needs-scars = Les séquelles s’écrivent par jauge, par exemple « blessures 1, trauma 2 ».
file-unfit-column = La colonne « { $heading } » n’est pas lue : une fiche n’attend pas « { $value } » sous ce titre.
file-second-column = La colonne « { $value } » figure deux fois : seule la première est lue.
file-score-ignored = { $key } : la valeur de l’export est illisible ou hors limites, et { $value } est retenu.

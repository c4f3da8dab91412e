## Words

word-yes = oui
word-no = non
side-hero = héros
side-enemy = ennemi
side-neutral = neutre
side-ally = allié
turns-alternate = une action par tour, deux tours par round
turns-together = les deux actions dans le même tour
initiative-test = un jet d’Instinct
initiative-level = l’Instinct seul, sans dés
reaction-test = un jet de Déplacement
reaction-level = le niveau de Déplacement, sans dés
health-unharmed = indemne
health-wounded = blessé
health-shocked = choqué
health-crippled = lourdement blessé
health-out = hors de combat
purpose-initiative = Initiative
purpose-struggle = Lutte
purpose-attack = Attaque
purpose-reaction = Réaction
purpose-quantum = Quantique
purpose-protection = Protection

## The keys of a sheet, a weapon and the table

key-name = Nom
key-side = Camp
key-count = Nombre
key-action = Action
key-combat = Combat
key-constitution = Constitution
key-movement = Déplacement
key-instinct = Instinct
key-light = Lumière
key-vecu = Vécu
key-espoir = Espoir
key-singularite = Singularité
key-armor = Armure
key-bulky = Encombrant
key-wounds = Blessures
key-max_wounds = Blessures max
key-weapons = Armes
key-in_hand = En main
key-position = Position
key-no_position = Sans position
key-cover = Couvert
key-down = À terre
key-surprised = Surpris
key-hidden = Caché
key-notes = Notes
key-initiative = Initiative
key-actions_left = Actions restantes
key-main_left = Action principale disponible
key-prepared = Préparé
key-taking_cover = À couvert
key-prone = Jeté au sol
key-stunned = Sonné
key-unconscious = Inconscient
key-held = Contrainte
key-burning = En feu
key-conditions = Conditions
key-fiel = Fiel
key-menace = Menace
key-turns = Tours
key-attack_floor = Attaque plancher
key-options = Règles de la table
key-success_from = Réussite à partir de
key-shocked_at = Choqué à partir de
key-crippled_at = Lourdement blessé à partir de
key-fiel_size = Taille de la jauge de Fiel
key-espoir_dice = Dés d’Espoir
key-knockout_rounds = Rounds d’inconscience
key-reaction = Réaction
key-far_shots = Tirs lointains
key-armoury = Armurerie
key-map = Carte
key-zones = Zones de couvert
key-starts = Points de départ
key-damage = Dommages
key-traits = Traits
key-shots = Munitions
key-loaded = Chargé
key-spare = Réserve
spare-shown = { $spare } en réserve
refusal-no_spare = { $weapon } : { $who } n’a plus rien en réserve.
refusal-spent = { $weapon } : { $who } a tout utilisé, réserve comprise.
refusal-spare_needs_shots = { $weapon } : pour compter une réserve, donnez aussi ses munitions (1 pour ce qui se lance). Sinon, laissez la réserve vide.
key-ranged = À distance
key-mastered = Maîtrisée
key-natural = Naturelle
key-nocked = Encochée
key-modifier = Modificateur
key-bonus = Bonus
key-distance = Distance
key-piercing = Perforant
key-slashing = Tranchant
key-multiple = Multiple
key-quantum = Quantique
key-dark_energy = Énergie noire
key-stun = Choc
key-hold = Contrainte
key-hold_level = Contrainte
key-recurring = Récurrent
key-long = Long
key-long_range = Longue portée
key-very_long_range = Très longue portée
key-complex = Complexe
key-restricted = Limité

## The terms of a sum

term-base = de base
term-conditions = conditions
term-not_mastered = arme non maîtrisée
term-point_blank = bout portant
term-short_range = portée courte
term-medium_range = portée moyenne
term-long_range = portée longue
term-far_range = tir lointain
term-cover = couvert
term-taking_cover = à couvert
term-on_ground = cible au sol
term-modifier = de la Loi
term-bonus = de la Loi
term-prepared = préparation
term-dice = aux dés
term-damage = arme
term-strength = Constitution de l’attaquant
term-precision = Précision
term-minimum = minimum de l’arme
term-floor = (jamais sous 0)
term-later_hit = touche suivante

## Refusals

refusal-already_begun = Le combat a déjà commencé.
refusal-already_full = { $weapon } : l’arme est déjà chargée à bloc.
refusal-bad_face = Un dé de Destin va de 1 à 10, pas { $face }.
refusal-cannot_reroll = On relance chaque dé une fois au plus, et jamais un 1.
refusal-dice_only = Ce jet ne prend ni Vécu ni dés d’Espoir.
refusal-distance_needed = { $weapon } : sans positions, un tir doit indiquer sa distance.
refusal-empty_hands = { $who } n’a pas d’arme en main.
refusal-exact_dice = Il faut exactement { $needed } { $needed ->
    [one] dé
   *[other] dés
    }, pas { $given }.
refusal-fight_over = Le combat est terminé.
refusal-fiel_over_size = Le Fiel est à { $fiel }, mais une jauge de { $size } { $size ->
    [one] goutte
   *[other] gouttes
    } va de 0 à { $most } : baissez le Fiel, ou agrandissez la jauge.
refusal-initiative_by_level = À cette table, l’initiative vaut l’Instinct seul : elle ne prend ni dés ni réserves.
refusal-main_spent = { $who } a déjà pris son action principale ce round.
refusal-margin_known = La marge est déjà calculée : annulez le jet pour changer le modificateur.
refusal-name_missing = Il faut un nom.
refusal-name_taken = Le nom « { $name } » est déjà pris.
refusal-name_too_long = Un nom tient en { $limit } caractères au plus.
refusal-natural_weapon = { $weapon } est une arme naturelle : elle est toujours prête.
refusal-no_action_left = { $who } n’a plus d’action ce round.
refusal-no_ammunition = { $weapon } n’a pas de munitions.
refusal-no_attack = Aucune attaque n’est en cours.
refusal-no_cover = { $who } n’a aucun couvert à cet endroit.
refusal-no_espoir = { $who } n’a plus d’Espoir.
refusal-no_extra_die = Un dé supplémentaire ne s’obtient qu’avec un 10.
refusal-no_vecu = { $who } n’a plus de Vécu.
refusal-nobody = Il n’y a personne dans ce combat.
refusal-not_asked = { $who } n’a pas cette décision à prendre maintenant.
refusal-not_burning = { $who } ne brûle pas.
refusal-not_in_hand = { $who } n’a pas cette arme en main : { $weapon }. Il faut d’abord la sortir.
refusal-not_loaded = { $weapon } : l’arme est vide, { $who } doit recharger.
refusal-not_your_turn = { $who } ne peut pas agir : c’est { $active } qui joue.
refusal-notes_too_long = Les notes tiennent en { $limit } caractères au plus.
refusal-out_of_range = { $key } : de { $low } à { $high }, pas { $value }.
refusal-out_of_reach = { $target } est à { $metres } m, et l’arme porte à { $most } m.
refusal-parry_melee_only = On ne pare pas un tir.
refusal-reaction_by_level = À cette table, une réaction vaut le niveau de Déplacement : elle ne prend ni dés ni Espoir.
refusal-rename_during_attack = Finissez ou annulez l’action en cours avant de renommer quelqu’un.
refusal-self_target = { $who } ne peut pas se prendre pour cible.
refusal-spread_needs_multiple = { $weapon } n’a pas le trait Multiple : pas d’Étendue.
refusal-spread_over_margin = L’Étendue va de 0 à la marge, ici { $margin }.
refusal-stray_needs_shot = Seul un tir peut répartir ses touches entre plusieurs cibles.
refusal-stray_too_far = { $who } doit être à moins de { $radius } m de la cible, { $target }.
refusal-surprised = { $who } subit la surprise : pas de réaction avant son premier tour.
refusal-target_not_joined = { $target } n’a pas encore fait son jet d’initiative.
refusal-target_out = { $target } est hors de combat.
refusal-thresholds = On ne peut pas être lourdement blessé (à { $crippled } { $crippled ->
    [one] blessure
   *[other] blessures
    }) avant d’être choqué (à { $shocked }).
refusal-too_far = { $who } peut parcourir { $most } m, pas { $metres } m.
refusal-too_many_combatants = Un combat compte { $limit } combattants au plus.
refusal-too_many_dice = { $who } peut lancer { $cap } { $cap ->
    [one] dé
   *[other] dés
    } au plus, pas { $given }.
refusal-too_many_hits = Cette attaque n’a que { $most } { $most ->
    [one] touche
   *[other] touches
    } après la première.
refusal-too_many_weapons = Un combattant a { $limit } armes au plus.
refusal-too_many_zones = Une carte a { $limit } zones de couvert au plus.
refusal-too_many_starts = Une carte a { $limit } points de départ au plus.
refusal-too_much_singularite = { $who } peut annuler { $most } { $most ->
    [one] goutte
   *[other] gouttes
    } de Fiel au plus : une par 1 obtenu et par point de Singularité.
refusal-unconscious = { $who } est sans connaissance.
refusal-unknown_combatant = Personne ne s’appelle « { $who } » dans ce combat.
refusal-unknown_side = « { $side } » n’est pas un camp : héros, ennemi, neutre ou allié.
refusal-unknown_weapon = { $who } n’a pas d’arme nommée « { $weapon } ».
refusal-vecu_needs_reaction = Sans réaction, il n’y a pas de jet où dépenser du Vécu.
refusal-vecu_too_late = { $who } a déjà déclaré son Vécu pour ce jet.
refusal-weapon_or_object = Indiquez une arme ou un objet, l’un des deux.
refusal-weapon_twice = { $who } a deux armes nommées « { $weapon } » : donnez un autre nom à la seconde.

## The journal

news-begun = Initiative
news-round = Round { $value }
news-ended = Fin du combat
news-joined = { $who } entre en scène.
news-left = { $who } quitte le combat.
news-cancelled = L’action en cours est annulée, et ce qu’elle a coûté est rendu.
news-modified = La Loi modifie le niveau requis : { $signed }.
news-parry = { $who } tente de parer.
news-dodge = { $who } tente d’esquiver.
news-vecu = { $who } dépense un point de Vécu.
news-espoir = { $who } dépense un point d’Espoir.
news-drops_cancelled = { $who } annule { $value } { $value ->
    [one] goutte
   *[other] gouttes
    } de Fiel avec sa Singularité.
news-fiel_up = { $who } a fait un 1 : le Fiel monte à { $value }.
news-fiel_down = { $who } a fait un 1 : le Fiel descend à { $value }.
news-fiel_empty = { $who } a fait un 1 et le Fiel est vide : un héros gagne une Singularité.
news-menace = Le Fiel déborde ! La Menace passe à { $value } : la Loi raconte { $value } { $value ->
    [one] effet
   *[other] effets
    }.
news-broke_free = { $who } se dégage (niveau { $value }) et agit.
news-struggle_lost = { $who } ne se dégage pas (niveau { $value }) : l’action est perdue.
news-precision = Précision : +{ $value } aux dommages.
news-spread = Étendue : { $value } { $value ->
    [one] touche
   *[other] touches
    } de plus.
news-stunned = { $who } encaisse le choc et perd une action principale.
news-knocked_out = { $who } s’effondre, sans connaissance jusqu’au round { $value }.
news-woke = { $who } reprend connaissance.
news-held = { $who } subit une contrainte de niveau { $value }.
news-ignited = { $who } prend feu (force { $value }).
news-protected = { $who } puise dans son Espoir et évite { $value } { $value ->
    [one] blessure
   *[other] blessures
    }.
news-unhurt = { $who } s’en tire sans blessure.
acted-wait = { $who } attend.
acted-move = { $who } se déplace{ $far }.
acted-sneak = { $who } se déplace furtivement{ $far }.
acted-run = { $who } court{ $far }.
acted-stand_up = { $who } se relève.
acted-take_cover = { $who } se met à couvert.
acted-prepare = { $who } prépare son coup.
acted-draw = { $who } sort : { $thing }.
acted-stow = { $who } range : { $thing }.
acted-drop_prone = { $who } se jette au sol.
acted-reload = { $who } recharge : { $thing }.
acted-delay = { $who } temporise : initiative +{ $delay_bonus } dès le prochain round.
acted-extinguish = { $who } éteint les flammes.
told-declared = { $who } attaque { $target } ({ $means }).
told-rolled = { $who }, { $test }
told-touch = Touché, marge { $margin }.
told-miss = Raté, marge { $margin }.
told-margin = { $successes } au jet − { $required } requis [{ $terms }]{ $reaction ->
    [0] {""}
   *[other] {" "}− { $reaction } de réaction
    }
told-hit = Touche { $number } sur { $who } : { $total } { $total ->
    [one] dommage
   *[other] dommages
    }.
told-wounded = { $who } subit { $amount } { $amount ->
    [one] blessure
   *[other] blessures
    }{ $tally }.
told-burnt = { $who } brûle et subit { $amount } { $amount ->
    [one] blessure
   *[other] blessures
    }{ $tally }.
told-tally = {" "}({ $total } en tout)
told-tally-full = , et atteint son maximum de { $total }
told-out = { $who } est hors de combat !
told-corrected = La Loi corrige { $who } : { $changes }.
told-table-corrected = La Loi corrige la table : { $changes }.
told-refits = { $subject } : { $refits }
refit-changed = { $weapon } ({ $changes })
refit-added = { $weapon } en plus
refit-removed = { $weapon } en moins
told-untellable = (Cette ligne du journal ne peut pas être affichée.)
refusal-name_unprintable = Un nom tient sur une ligne, sans caractère invisible.
refusal-not_in_armoury = L’armurerie n’a pas d’arme nommée « { $name } ».
refusal-not_begun = Le combat n’a pas encore commencé.
refusal-unknown_word = « { $word } » n’existe pas ici. Au choix : { $known }.
told-automated = La Loi laisse jouer { $who } : tactique { $changes }.
told-by-hand = La Loi prend la main sur { $who }.
told-gifts-at-once = Les Singularités sont désormais données d’office.
told-gifts-by-hand = La Loi choisit désormais qui reçoit les Singularités.

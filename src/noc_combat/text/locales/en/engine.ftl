## Words

word-yes = yes
word-no = no
side-hero = hero
side-enemy = enemy
side-neutral = neutral
side-ally = ally
turns-alternate = one action a turn, two passes a round
turns-together = both actions in the same turn
initiative-test = an Instinct test
initiative-level = Instinct alone, with no dice
reaction-test = a Movement test
reaction-level = the level of Movement, with no dice
health-unharmed = unharmed
health-wounded = wounded
health-shocked = shocked
health-crippled = badly wounded
health-out = out
purpose-initiative = Initiative
purpose-struggle = Struggle
purpose-attack = Attack
purpose-reaction = Reaction
purpose-quantum = Quantum
purpose-protection = Protection

## The keys of a sheet, a weapon and the table

key-name = Name
key-side = Side
key-count = Count
key-action = Action
key-combat = Combat
key-constitution = Constitution
key-movement = Movement
key-instinct = Instinct
key-light = Light
key-vecu = Vécu
key-espoir = Espoir
key-singularite = Singularité
key-armor = Armour
key-bulky = Bulky
key-wounds = Wounds
key-max_wounds = Max wounds
key-weapons = Weapons
key-in_hand = In hand
key-position = Position
key-no_position = No position
key-cover = Cover
key-down = Down
key-surprised = Surprised
key-hidden = Hidden
key-notes = Notes
key-initiative = Initiative
key-actions_left = Actions left
key-main_left = Main action available
key-prepared = Prepared
key-taking_cover = Taking cover
key-prone = Prone
key-stunned = Stunned
key-unconscious = Unconscious
key-held = Held
key-burning = Burning
key-conditions = Conditions
key-fiel = Fiel
key-menace = Menace
key-turns = Turns
key-attack_floor = Attack floor
key-options = House rules
key-success_from = Success from
key-shocked_at = Shocked from
key-crippled_at = Badly wounded from
key-fiel_size = Size of the Fiel gauge
key-espoir_dice = Espoir dice
key-knockout_rounds = Rounds unconscious
key-reaction = Reaction
key-far_shots = Far shots
key-armoury = Armoury
key-map = Map
key-zones = Cover zones
key-starts = Starting spots
key-damage = Damage
key-traits = Traits
key-shots = Shots
key-loaded = Loaded
key-spare = Spare
spare-shown = { $spare } spare
refusal-no_spare = { $weapon }: { $who } has no spare ammunition left.
refusal-spent = { $weapon }: { $who } has used it all, spares included.
refusal-spare_needs_shots = { $weapon }: to count spares, give its shots too (1 for something thrown). Otherwise leave the spares empty.
key-ranged = Ranged
key-mastered = Mastered
key-natural = Natural
key-nocked = Nocked
key-modifier = Modifier
key-bonus = Bonus
key-distance = Distance
key-piercing = Piercing
key-slashing = Slashing
key-multiple = Multiple
key-quantum = Quantum
key-dark_energy = Dark energy
key-stun = Stun
key-hold = Hold
key-hold_level = Hold
key-recurring = Recurring
key-long = Long
key-long_range = Long range
key-very_long_range = Very long range
key-complex = Complex
key-restricted = Restricted

## The terms of a sum

term-base = base
term-conditions = conditions
term-not_mastered = not mastered
term-point_blank = point-blank
term-short_range = short range
term-medium_range = medium range
term-long_range = long range
term-far_range = far shot
term-cover = cover
term-taking_cover = taking cover
term-on_ground = target on the ground
term-modifier = from the Loi
term-bonus = from the Loi
term-prepared = prepared
term-dice = on the dice
term-damage = weapon
term-strength = attacker’s Constitution
term-precision = Précision
term-minimum = weapon’s minimum
term-floor = (never under 0)
term-later_hit = later hit

## Refusals

refusal-already_begun = The fight has already begun.
refusal-already_full = { $weapon } is already full.
refusal-bad_face = A Destin die shows 1 to 10, not { $face }.
refusal-cannot_reroll = Each die is rerolled once at most, and never a 1.
refusal-dice_only = This roll takes neither Vécu nor Espoir dice.
refusal-distance_needed = { $weapon }: without positions, a shot must name its distance.
refusal-empty_hands = { $who } has no weapon in hand.
refusal-exact_dice = This takes exactly { $needed } { $needed ->
    [one] die
   *[other] dice
    }, not { $given }.
refusal-fight_over = The fight is over.
refusal-fiel_over_size = The Fiel is at { $fiel }, but a gauge of { $size } { $size ->
    [one] drop
   *[other] drops
    } runs from 0 to { $most }: lower the Fiel, or make the gauge larger.
refusal-initiative_by_level = At this table initiative is Instinct alone: it takes no dice and no reserves.
refusal-main_spent = { $who } has already spent this round’s main action.
refusal-margin_known = The margin is already known: undo the roll to change the modifier.
refusal-name_missing = A name is needed.
refusal-name_taken = The name “{ $name }” is already taken.
refusal-name_too_long = A name has { $limit } characters at most.
refusal-natural_weapon = { $weapon } is a natural weapon: it is always ready.
refusal-no_action_left = { $who } has no action left this round.
refusal-no_ammunition = { $weapon } takes no ammunition.
refusal-no_attack = No attack is in progress.
refusal-no_cover = { $who } has no cover on this spot.
refusal-no_espoir = { $who } has no Espoir left.
refusal-no_extra_die = Only a 10 offers an extra die.
refusal-no_vecu = { $who } has no Vécu left.
refusal-nobody = There is nobody in this fight.
refusal-not_asked = { $who } does not have that decision to make now.
refusal-not_burning = { $who } is not burning.
refusal-not_in_hand = { $who } is not holding that weapon: { $weapon }. It must be drawn first.
refusal-not_loaded = { $weapon } is empty: { $who } must reload.
refusal-not_your_turn = { $who } can’t act: it is { $active }’s turn.
refusal-notes_too_long = Notes have { $limit } characters at most.
refusal-out_of_range = { $key } runs from { $low } to { $high }, not { $value }.
refusal-out_of_reach = { $target } is { $metres } m away, and the weapon reaches { $most } m.
refusal-parry_melee_only = A shot can’t be parried.
refusal-reaction_by_level = At this table a reaction is the level of Movement: it takes no dice and no Espoir.
refusal-rename_during_attack = Finish or cancel the action in progress before renaming anyone.
refusal-self_target = { $who } can’t be their own target.
refusal-spread_needs_multiple = { $weapon } lacks the Multiple trait: no Étendue.
refusal-spread_over_margin = Étendue runs from 0 to the margin, here { $margin }.
refusal-stray_needs_shot = Only a shot can share its hits among several targets.
refusal-stray_too_far = { $who } must be less than { $radius } m from the target, { $target }.
refusal-surprised = { $who } is surprised and can’t react before their first turn.
refusal-target_not_joined = { $target } has not rolled initiative yet.
refusal-target_out = { $target } is out.
refusal-thresholds = Nobody can be badly wounded (at { $crippled } { $crippled ->
    [one] wound
   *[other] wounds
    }) before being shocked (at { $shocked }).
refusal-too_far = { $who } can cover { $most } m, not { $metres } m.
refusal-too_many_combatants = A fight has { $limit } combatants at most.
refusal-too_many_dice = { $who } may roll { $cap } { $cap ->
    [one] die
   *[other] dice
    } at most, not { $given }.
refusal-too_many_hits = This attack has only { $most } { $most ->
    [one] hit
   *[other] hits
    } after the first.
refusal-too_many_weapons = A combatant has { $limit } weapons at most.
refusal-too_many_zones = A map has { $limit } cover zones at most.
refusal-too_many_starts = A map has { $limit } starting spots at most.
refusal-too_much_singularite = { $who } can cancel { $most } { $most ->
    [one] drop
   *[other] drops
    } of Fiel at most: one for each 1 rolled and each point of Singularité.
refusal-unconscious = { $who } is unconscious.
refusal-unknown_combatant = Nobody in this fight is called “{ $who }”.
refusal-unknown_side = “{ $side }” is not a side: hero, enemy, neutral or ally.
refusal-unknown_weapon = { $who } has no weapon called “{ $weapon }”.
refusal-vecu_needs_reaction = Without a reaction there is no test to spend Vécu on.
refusal-vecu_too_late = { $who } has already declared Vécu for this test.
refusal-weapon_or_object = Name a weapon or an object, one of the two.
refusal-weapon_twice = { $who } has two weapons called “{ $weapon }”: give the second another name.

## The journal

news-begun = Initiative
news-round = Round { $value }
news-ended = End of the fight
news-joined = { $who } enters the scene.
news-left = { $who } leaves the fight.
news-cancelled = The action in progress is cancelled, and what it cost is given back.
news-modified = The Loi modifies the required level: { $signed }.
news-parry = { $who } tries to parry.
news-dodge = { $who } tries to dodge.
news-vecu = { $who } spends a point of Vécu.
news-espoir = { $who } spends a point of Espoir.
news-drops_cancelled = { $who } cancels { $value } { $value ->
    [one] drop
   *[other] drops
    } of Fiel with Singularité.
news-fiel_up = { $who } rolled a 1: Fiel rises to { $value }.
news-fiel_down = { $who } rolled a 1: Fiel falls to { $value }.
news-fiel_empty = { $who } rolled a 1 and the Fiel is empty: a hero gains one Singularité.
news-menace = The Fiel overflows! Menace rises to { $value }: the Loi narrates { $value } { $value ->
    [one] effect
   *[other] effects
    }.
news-broke_free = { $who } overcomes the hold (level { $value }) and acts.
news-struggle_lost = { $who } fails against the hold (level { $value }): the action is lost.
news-precision = Précision: +{ $value } damage.
news-spread = Étendue: { $value } more { $value ->
    [one] hit
   *[other] hits
    }.
news-stunned = { $who } reels and loses a main action.
news-knocked_out = { $who } collapses, unconscious until round { $value }.
news-woke = { $who } comes to.
news-held = { $who } is held, at level { $value }.
news-ignited = { $who } catches fire (strength { $value }).
news-protected = { $who } draws on Espoir and avoids { $value } { $value ->
    [one] wound
   *[other] wounds
    }.
news-unhurt = { $who } takes no wound.
acted-wait = { $who } waits.
acted-move = { $who } moves{ $far }.
acted-sneak = { $who } sneaks{ $far }.
acted-run = { $who } runs{ $far }.
acted-stand_up = { $who } stands up.
acted-take_cover = { $who } takes cover.
acted-prepare = { $who } prepares a strike.
acted-draw = { $who } draws: { $thing }.
acted-stow = { $who } stows: { $thing }.
acted-drop_prone = { $who } drops prone.
acted-reload = { $who } reloads: { $thing }.
acted-delay = { $who } delays: initiative +{ $delay_bonus } from the next round.
acted-extinguish = { $who } puts out the flames.
told-declared = { $who } attacks { $target } ({ $means }).
told-rolled = { $who }, { $test }
told-touch = A hit, margin { $margin }.
told-miss = A miss, margin { $margin }.
told-margin = { $successes } rolled − { $required } required [{ $terms }]{ $reaction ->
    [0] {""}
   *[other] {" "}− { $reaction } for the reaction
    }
told-hit = Hit { $number } on { $who }: { $total } damage.
told-wounded = { $who } takes { $amount } { $amount ->
    [one] wound
   *[other] wounds
    }{ $tally }.
told-burnt = { $who } burns and takes { $amount } { $amount ->
    [one] wound
   *[other] wounds
    }{ $tally }.
told-tally = {" "}({ $total } in all)
told-tally-full = , and reaches the maximum of { $total }
told-out = { $who } is out!
told-corrected = The Loi corrects { $who }: { $changes }.
told-table-corrected = The Loi corrects the table: { $changes }.
told-refits = { $subject }: { $refits }
refit-changed = { $weapon } ({ $changes })
refit-added = { $weapon } added
refit-removed = { $weapon } removed
told-untellable = (This line of the journal can’t be shown.)
refusal-name_unprintable = A name fits on one line, with no invisible character.
refusal-not_in_armoury = The armoury has no weapon called “{ $name }”.
refusal-not_begun = The fight has not begun yet.
refusal-unknown_word = There is no “{ $word }” here. Choose from { $known }.
told-automated = The Loi lets { $who } play: { $changes } tactic.
told-by-hand = The Loi takes over { $who }.
told-gifts-at-once = From now on, Singularité is handed out automatically.
told-gifts-by-hand = From now on, the Loi chooses who gains Singularité.

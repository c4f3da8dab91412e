help-of-fight = These are the rules of the running fight.
help-of-table = These are the rules of the next fights.
help-house-rules = What this table changes
keys-call-test = “Test”: call for a test of any Talent
keys-peril = “Peril”: deal points or a fall, give a mark or a state
cost-varies = cost varies
rule-band = { $modifier } up to { $metres } m
rule-limits = { $medium } and { $long } m
rule-knockout = { $rounds ->
    [0] until the round ends
    [one] for this round and the next
   *[other] for this round and the next { $rounds }
    }

## Actions, states, gauges and effects. Their arguments are the options, and the numbers of
## web/rules/numbers.py.

rule-action-attack = A Combat test, against the required level.
rule-action-move = Up to { $move } m. On the ground, you stand up instead.
rule-action-sneak = Up to { $sneak } m, staying in cover if you had taken it. On the ground, you crawl.
rule-action-run = { $move } m, and { $move } more a level of Movement; { $move } less if you must stand up.
rule-action-draw = Take in hand a weapon, instead of the one you held, or an object.
rule-action-stow = Put away the weapon in hand, or an object.
rule-action-take_cover = Where there is cover: { $taking_cover } to the required level of shots, until your next turn.
rule-action-prepare = { $prepared } to the test if your next action is an attack.
rule-action-drop_prone = You stay on the ground until your next turn, then stand up for free.
rule-action-reload = Refills the weapon in hand, for a main action. Nocking an arrow is a minor action. If the Loi counts spares, it takes from them until none is left; for a grenade, that is taking the next one.
rule-action-delay = Initiative { $delay } from the next round, for good.
rule-action-extinguish = You stop burning.
rule-action-encourage = Give one of your points of Espoir to someone else, for their next test.
rule-action-drop = The weapon in hand falls where you stand. A hero gets theirs back when the fight ends, if nobody took it.
rule-action-pick_up = Take in hand a weapon within { $arm } m, from the ground or from someone who is out. The one you held is put away.
rule-action-propose = Tell the Loi what you want to try. She makes an action of it, or refuses; asking costs nothing.
rule-action-other = Anything that this list lacks. The Loi sets its cost and, if it needs one, its test.
rule-action-wait = You keep your actions for a parry or a dodge.
rule-action-parry = In melee only.
rule-action-dodge = In melee, or against a shot.
rule-state-cover = What the spot adds to the required level of shots, up to +{ $most_cover }.
rule-state-down = Required level { $ground_melee } in melee, { $ground_shot } for a shot. It takes a move or a run to stand up.
rule-state-surprised = Initiative counts as { $surprised_initiative } in the first round, and you can’t react before your first turn.
rule-state-hidden = The players don’t see them. Attacking reveals them.
rule-state-prepared = { $prepared } to the attack, if that is the next action. Any other action, even a reaction, loses it.
rule-state-taking_cover = { $taking_cover } to the required level of shots, on top of the cover, until your next turn.
rule-state-prone = Like being down, but only until your next turn.
rule-state-stunned = The main action of the next round is lost.
rule-state-unconscious = No action and no reaction, until you wake.
rule-state-held = The next { $struggles } actions first need a Constitution test of that level. If it fails, the action is lost.
rule-state-burning = Wounds at the end of the round, one more each time, until you put out the flames.
rule-state-fatigued = { $fatigue } to every Talent, until the Loi lifts it.
rule-state-withdrawn = Surrendered, captive or fled: no more turns, and no reaction. Only someone who fled can no longer be targeted.
rule-state-encouraged = Your next test of a Talent may take the dice of an Espoir without spending one. The gift is then gone, used or not. Two are worth no more than one.
rule-gauge-wounds = Resisted by { $talent } and Armour. At the maximum ({ $max_wounds }, or { $minor_wounds } for a minor Rouage) you are out.
rule-gauge-trauma = Resisted by { $talent }. At { $full_gauge } your mind gives way, and you are out.
rule-gauge-traque = Resisted by { $talent }. It goes up to { $full_gauge }, and changes no test.
rule-gauge-noirceur = Resisted by { $talent }. It goes up to { $full_gauge }, and changes no test.
rule-effect-fatigue = Every hero and ally loses an Espoir. Whoever can’t pay is fatigued.
rule-effect-tension = { $effect_points } points of Trauma for every hero, less their resistance.
rule-effect-traque = { $effect_points } points of Traque for every hero, less their resistance.
rule-effect-artefact = { $effect_points } points of Noirceur for every hero, less their resistance.
rule-effect-upheaval = The Talents of Status lose a level for a time. The Loi applies it herself, with marks for instance.
rule-effect-twist = An action goes badly wrong. The Loi says which, and how.
rule-effect-event = The Loi brings in something unforeseen.
help-inviting = On the fight’s screen, click “{ $players }”, then “{ $invite }”. On the same Wi-Fi, with or without internet, each player scans the code and picks a hero. The same window gives the address and the code to type on a TV.

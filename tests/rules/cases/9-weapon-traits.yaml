title: Later hits start from the minimum, 2 + 1 + 0 (7)
combatants:
  - {name: A, side: hero, combat: 1, weapons: [Mitrailleuse]}
  - {name: B, side: enemy, constitution: 5}
script: [{who: A, do: attack, target: B, distance: 10}]
expect: {attacks: [{wounds: {B: 3}}]}
---
title: Later hits on the main target ignore its cover, 4 + 3 (7)
combatants:
  - {name: A, side: hero, combat: 3, weapons: [Mitraillette]}
  - {name: B, side: enemy, cover: 2}
script: [{who: A, do: attack, target: B, distance: 10}]
expect: {attacks: [{margin: 0, wounds: {B: 7}}]}
---
title: Étendue widens the radius (7)
combatants:
  - {name: A, side: hero, combat: 2, weapons: [Mitraillette], position: [0, 0]}
  - {name: B, side: enemy, position: [10, 0]}
  - {name: C, side: enemy, position: [12, 0]}
script: [{who: A, do: attack, target: B, spread: 1, hits: [C]}]
expect: {attacks: [{wounds: {B: 6, C: 3}}]}
---
title: A stray hit takes anyone without a position, less the spot's cover but not the bonus (7)
combatants:
  - {name: C, side: hero, instinct: 1, cover: 1}
  - {name: A, side: hero, combat: 1, weapons: [Mitraillette]}
  - {name: B, side: enemy}
script: [{who: C, do: take_cover}, {who: A, do: attack, target: B, distance: 10, hits: [C]}]
expect: {attacks: [{wounds: {B: 4, C: 2}}]}
---
title: No stray hit on the attacker (7)
combatants: [{name: A, side: hero, combat: 1, weapons: [Grenade]}, {name: B, side: enemy}]
script: [{who: A, do: attack, target: B, distance: 1, hits: [A]}]
expect: {error: {step: 1}}
says: target
---
title: No stray hit in melee (7)
combatants:
  - {name: A, side: hero, combat: 1, weapons: [{name: Engin, damage: 2, traits: "Multiple (2)"}]}
  - {name: B, side: enemy}
  - {name: C, side: enemy}
script: [{who: A, do: attack, target: B, hits: [C]}]
expect: {error: {step: 1}}
says: shot
---
title: No more hits than Multiple gives (7)
combatants:
  - {name: A, side: hero, combat: 1, weapons: [Mitraillette]}
  - {name: B, side: enemy}
  - {name: C, side: enemy}
script: [{who: A, do: attack, target: B, distance: 10, hits: [C, C]}]
expect: {error: {step: 1}}
says: hit
---
title: Quantique and Énergie noire help the first hit only, 6 + 1 (7)
combatants:
  - {name: A, side: hero, combat: 1, weapons: [{name: Engin, damage: 2, traits: "Multiple (2), Quantique (1), Énergie noire (3)"}]}
  - {name: B, side: enemy}
script: [{who: A, do: attack, target: B, quantum: {dice: [8]}}]
expect: {attacks: [{wounds: {B: 7}}]}
---
title: A Quantique hit needs its dice (7)
combatants:
  - {name: A, side: hero, combat: 1, weapons: [Pistolet quantique]}
  - {name: B, side: enemy}
script: [{who: A, do: attack, target: B, distance: 10}]
expect: {error: {step: 1}}
says: 3 dice
---
title: Exactly X of them (7)
combatants:
  - {name: A, side: hero, combat: 1, weapons: [Carabine quantique]}
  - {name: B, side: enemy}
script: [{who: A, do: attack, target: B, distance: 10, quantum: {dice: [8, 8, 8]}}]
expect: {error: {step: 1}}
says: exactly 4
---
title: Lumière never takes from the damage, and −1 counts as 0 (7)
combatants:
  - {name: A, side: hero, combat: 1, count: 2, weapons: [{name: Engin, damage: 2, traits: "Quantique (1), Énergie noire (1)"}]}
  - {name: B, side: enemy, light: 3}
  - {name: C, side: enemy, light: -1}
script:
  - {who: A 1, do: attack, target: B, quantum: {dice: [8]}}
  - {who: A 2, do: attack, target: C, quantum: {dice: [8]}}
expect: {attacks: [{wounds: {B: 2}}, {wounds: {C: 4}}]}
---
title: Quantique comes before armour, Énergie noire after the minimum (7)
combatants:
  - {name: A, side: hero, combat: 1, weapons: [{name: Engin, damage: 1, traits: "Perforant, Quantique (1), Énergie noire (2)"}]}
  - {name: B, side: enemy, constitution: 4}
script: [{who: A, do: attack, target: B, quantum: {dice: [8]}}]
expect: {attacks: [{wounds: {B: 4}}]}
---
title: Précision turns Choc into a knockout, whatever the armour, and the victim cannot react (7)
combatants:
  - {name: A, side: hero, combat: 2, count: 2}
  - {name: B, side: enemy, constitution: 1, armor: 2}
script:
  - {who: A 1, do: attack, target: B, weapon: Mains nues (Choc)}
  - {who: A 2, do: attack, target: B, reaction: {do: parry}}
expect: {error: {step: 2}}
says: unconscious
---
title: Choc takes next round's main action if this one's is spent, once only (7)
options: {turns: together}
combatants:
  - {name: B, side: enemy, constitution: 1, instinct: 1}
  - {name: A, side: hero, combat: 1, count: 2}
script:
  - {who: B, do: run}
  - {who: B, do: wait}
  - {who: A 1, do: attack, target: B, weapon: Mains nues (Choc)}
  - {who: A 1, do: wait}
  - {who: A 2, do: attack, target: B, weapon: Mains nues (Choc)}
  - {who: A 2, do: wait}
expect: {round: 2, combatants: {B: {actions_left: 1, main_left: false}}}
---
title: Or if no action is left; the round after is whole (7)
options: {turns: together}
combatants: [{name: B, side: enemy, constitution: 1, instinct: 1}, {name: A, side: hero, combat: 1}]
script:
  - {who: B, do: move}
  - {who: B, do: move}
  - {who: A, do: attack, target: B, weapon: Mains nues (Choc)}
  - {who: A, do: wait}
  - {who: B, do: move}
  - {who: A, do: wait}
expect: {round: 3, combatants: {B: {actions_left: 2, main_left: true}}}
---
title: Choc leaves Préparer (7)
options: {turns: together}
combatants: [{name: B, side: enemy, constitution: 1, instinct: 1}, {name: A, side: hero, combat: 1}]
script:
  - {who: B, do: prepare}
  - {who: B, do: wait}
  - {who: A, do: attack, target: B, weapon: Mains nues (Choc)}
  - {who: A, do: wait}
  - {who: B, do: attack, target: A}
expect: {attacks: [{}, {successes: 1}]}
---
title: A new knockout restarts the count (7)
options: {turns: together}
combatants: [{name: A, side: hero, combat: 1}, {name: B, side: enemy}]
script:
  - {who: A, do: attack, target: B, weapon: Mains nues (Choc)}
  - {who: A, do: wait}
  - {who: A, do: attack, target: B, weapon: Mains nues (Choc)}
  - {who: A, do: wait}
  - {who: A, do: wait}
  - {who: A, do: wait}
  - {who: A, do: wait}
  - {who: A, do: wait}
expect: {round: 6, active: B}
---
title: Contrainte (X) takes X plus Précision; a lost struggle is paid for and fires no shot (7)
fiel: 2
combatants:
  - {name: A, side: hero, combat: 2, weapons: [{name: Engin, damage: 0, traits: "Contrainte (2)"}]}
  - {name: B, side: enemy, constitution: 2, weapons: [Revolver]}
script: [{who: A, do: attack, target: B}, {who: B, do: attack, target: A, distance: 2, dice: [1]}]
expect: {fiel: 2, attacks: [{wounds: {}}], combatants: {B: {actions_left: 1, main_left: false, loaded: {Revolver: 6}}}}
says: struggle is lost
---
title: The third action is free of the hold (7)
options: {turns: together}
combatants: [{name: A, side: hero, combat: 1}, {name: B, side: enemy}]
script:
  - {who: A, do: attack, target: B, weapon: Mains nues (Contrainte)}
  - {who: A, do: wait}
  - {who: B, do: move}
  - {who: B, do: move}
  - {who: A, do: wait}
  - {who: B, do: attack, target: A}
expect: {attacks: [{}, {successes: 0}]}
---
title: Waiting and reacting need no struggle, and use none up (7)
combatants: [{name: A, side: hero, combat: 1, count: 2}, {name: B, side: enemy, movement: 2}]
script:
  - {who: A 1, do: attack, target: B, weapon: Mains nues (Contrainte)}
  - {who: A 2, do: attack, target: B, reaction: {do: parry}}
  - {who: B, do: wait}
  - {who: A 1, do: wait}
  - {who: A 2, do: wait}
  - {who: B, do: move}
  - {who: A 1, do: wait}
  - {who: A 2, do: wait}
  - {who: B, do: attack, target: A 1}
expect: {attacks: [{}, {reaction: 2}]}
---
title: An illegal action is refused before the struggle (7)
combatants: [{name: A, side: hero, combat: 1}, {name: B, side: enemy}]
script: [{who: A, do: attack, target: B, weapon: Mains nues (Contrainte)}, {who: B, do: take_cover}]
expect: {error: {step: 2}}
says: cover
---
title: A lost struggle loses Préparer (7)
combatants: [{name: B, side: enemy, instinct: 1}, {name: A, side: hero, combat: 1}]
script:
  - {who: B, do: prepare}
  - {who: A, do: attack, target: B, weapon: Mains nues (Contrainte)}
  - {who: B, do: prepare}
  - {who: A, do: wait}
  - {who: B, do: attack, target: A, struggle: {dice: [8]}}
expect: {attacks: [{}, {successes: 0}]}
---
title: A new hold replaces the old, even a stronger one (7)
combatants:
  - {name: S, side: hero, combat: 4}
  - {name: A, side: hero, combat: 1}
  - {name: B, side: enemy, constitution: 1}
script:
  - {who: S, do: attack, target: B, weapon: Mains nues (Contrainte)}
  - {who: A, do: attack, target: B, weapon: Mains nues (Contrainte)}
  - {who: B, do: attack, target: A}
expect: {attacks: [{}, {}, {successes: 0}]}
---
title: No struggle for someone who is not held (7)
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script: [{who: A, do: move, struggle: {dice: [8]}}]
expect: {error: {step: 1}}
says: no hold
---
title: Nothing burns at the end of the round of the attack (7)
options: {turns: together}
combatants:
  - {name: A, side: hero, combat: 1, weapons: [Lance-flammes]}
  - {name: B, side: enemy, armor: 2}
script: [{who: A, do: attack, target: B, distance: 10}, {who: A, do: wait}, {who: B, do: wait}]
expect: {round: 2, combatants: {B: {wounds: 1}}}
---
title: The fire grows each round and ignores armour, 1 + 2 + 3 (7)
options: {turns: together}
combatants:
  - {name: A, side: hero, combat: 1, weapons: [Lance-flammes]}
  - {name: B, side: enemy, armor: 2}
script:
  - {who: A, do: attack, target: B, distance: 10}
  - {who: A, do: wait}
  - {who: B, do: wait}
  - {who: A, do: wait}
  - {who: B, do: wait}
  - {who: A, do: wait}
  - {who: B, do: wait}
expect: {round: 4, combatants: {B: {wounds: 6}}}
---
title: Who protects against every wound does not burn (7)
combatants:
  - {name: A, side: hero, combat: 1, weapons: [Lance-flammes]}
  - {name: B, side: enemy, armor: 2, espoir: 1}
script:
  - {who: A, do: attack, target: B, distance: 10, protect: {B: {dice: [8, 2, 2]}}}
  - {who: B, do: extinguish}
expect: {error: {step: 2}}
says: burning
---
title: A second fire keeps the larger N and the earlier deadline, 1 + 3 + 4 (7)
options: {turns: together}
combatants:
  - {name: A, side: hero, combat: 1, weapons: [Lance-flammes]}
  - {name: B, side: enemy, armor: 2}
script:
  - {who: A, do: attack, target: B, distance: 10}
  - {who: A, do: wait}
  - {who: B, do: wait}
  - {who: A, do: attack, target: B, distance: 10, dice: [8, 8]}
  - {who: A, do: wait}
  - {who: B, do: wait}
expect: {round: 3, combatants: {B: {wounds: 8}}}
---
title: A stray hit burns too, and the fire can put someone out, 2 + 3 (7)
options: {turns: together}
combatants:
  - {name: A, side: hero, combat: 2, weapons: [Lance-flammes]}
  - {name: B, side: enemy}
  - {name: C, side: enemy, max_wounds: 5}
script:
  - {who: A, do: attack, target: B, distance: 10, spread: 1, hits: [C]}
  - {who: A, do: wait}
  - {who: B, do: wait}
  - {who: C, do: wait}
  - {who: A, do: wait}
  - {who: B, do: wait}
  - {who: C, do: wait}
expect: {combatants: {B: {wounds: 7}, C: {wounds: 5, out: true}}}
---
title: Long rerolls a die in round 1 (7)
combatants: [{name: A, side: hero, weapons: [Bâton]}, {name: B, side: enemy}]
script:
  - {who: A, do: attack, target: B, pending: true}
  - {who: B, do: react}
  - {who: A, do: roll, dice: [1, 3]}
  - {who: A, do: reroll, which: [2], dice: [9]}
expect: {fiel: 1, attacks: [{successes: 1}]}
---
title: But not a 1 (7)
combatants: [{name: A, side: hero, weapons: [Bâton]}, {name: B, side: enemy}]
script:
  - {who: A, do: attack, target: B, pending: true}
  - {who: B, do: react}
  - {who: A, do: roll, dice: [1, 3]}
  - {who: A, do: reroll, which: [1], dice: [9]}
expect: {error: {step: 4}}
says: never a 1
---
title: Nor against another Long weapon in hand (7)
combatants: [{name: A, side: hero, weapons: [Bâton]}, {name: B, side: enemy, weapons: [Sabre]}]
script:
  - {who: A, do: attack, target: B, pending: true}
  - {who: B, do: react}
  - {who: A, do: roll, dice: [1, 3]}
  - {who: A, do: reroll, which: [2], dice: [9]}
expect: {error: {step: 4}}
says: decision
---
title: Nor in round 2 (7)
options: {turns: together}
combatants: [{name: A, side: hero, weapons: [Bâton]}, {name: B, side: enemy}]
script:
  - {who: A, do: wait}
  - {who: B, do: wait}
  - {who: A, do: attack, target: B, pending: true}
  - {who: B, do: react}
  - {who: A, do: roll, dice: [1, 3]}
  - {who: A, do: reroll, which: [2], dice: [9]}
expect: {error: {step: 6}}
says: decision
---
title: Long rerolls a parry (7)
combatants: [{name: A, side: hero, vecu: 0}, {name: B, side: enemy, weapons: [Bâton]}]
script:
  - {who: A, do: attack, target: B, pending: true}
  - {who: B, do: react, reaction: parry}
  - {who: A, do: roll}
  - {who: B, do: roll, dice: [3]}
  - {who: B, do: reroll, which: [1], dice: [9]}
expect: {attacks: [{reaction: 1}]}
---
title: But not a dodge (7)
combatants: [{name: A, side: hero, vecu: 0}, {name: B, side: enemy, weapons: [Bâton]}]
script:
  - {who: A, do: attack, target: B, pending: true}
  - {who: B, do: react, reaction: dodge}
  - {who: A, do: roll}
  - {who: B, do: roll, dice: [3]}
  - {who: B, do: reroll, which: [1], dice: [9]}
expect: {error: {step: 5}}
says: decision
---
title: Très longue portée multiplies the 10 m and 20 m limits by four (7)
combatants:
  - {name: A, side: hero, count: 4, weapons: [{name: Engin, damage: 2, traits: "Très longue portée", shots: 5}]}
  - {name: B, side: enemy}
script:
  - {who: A 1, do: attack, target: B, distance: 6}
  - {who: A 2, do: attack, target: B, distance: 40}
  - {who: A 3, do: attack, target: B, distance: 41}
  - {who: A 4, do: attack, target: B, distance: 80}
expect: {attacks: [{required: 1}, {required: 1}, {required: 2}, {required: 2}]}
---
title: And no further (7)
combatants:
  - {name: A, side: hero, weapons: [{name: Engin, damage: 2, traits: "Très longue portée", shots: 5}]}
  - {name: B, side: enemy}
script: [{who: A, do: attack, target: B, distance: 81}]
expect: {error: {step: 1}}
says: 80 m
---
title: Complexe costs nothing once mastered, and Limité nothing at all (7)
combatants:
  - {name: A, side: hero, combat: 1, weapons: [{name: Engin, damage: 2, traits: "Complexe, Limité (3)"}]}
  - {name: B, side: enemy}
script: [{who: A, do: attack, target: B}]
expect: {attacks: [{required: 1, wounds: {B: 2}}]}

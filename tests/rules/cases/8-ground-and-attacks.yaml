title: Without positions a shot names its distance (5.1)
combatants: [{name: A, side: hero, weapons: [Revolver]}, {name: B, side: enemy}]
script: [{who: A, do: attack, target: B}]
expect: {error: {step: 1}}
says: distance
---
title: A named distance wins over the positions, with a modifier of the Loi (5.1, 6.2)
combatants:
  - {name: A, side: hero, weapons: [Revolver], position: [0, 0]}
  - {name: B, side: enemy, position: [50, 0]}
script: [{who: A, do: attack, target: B, distance: 20, modifier: 2}]
expect: {attacks: [{required: 4}]}
---
title: Distance is a straight line (5.1)
combatants:
  - {name: A, side: hero, weapons: [Revolver], position: [1, 1]}
  - {name: B, side: enemy, position: [4, 5]}
script: [{who: A, do: attack, target: B}]
expect: {attacks: [{required: 0}]}
---
title: Cover reaches 3 with the bonus (5.2)
combatants: [{name: A, side: hero, cover: 2}, {name: B, side: enemy, weapons: [Revolver]}]
script: [{who: A, do: take_cover}, {who: B, do: attack, target: A, distance: 10}]
expect: {attacks: [{required: 4}]}
---
title: A move takes the destination's cover, without the bonus (5.3)
options: {turns: together}
combatants: [{name: A, side: hero, cover: 1}, {name: B, side: enemy, weapons: [Revolver]}]
script:
  - {who: A, do: take_cover}
  - {who: A, do: move, cover: 2}
  - {who: B, do: attack, target: A, distance: 10}
expect: {attacks: [{required: 3}]}
---
title: A sneak keeps the bonus on top of another cover (5.3)
options: {turns: together}
combatants: [{name: A, side: hero, cover: 1}, {name: B, side: enemy, weapons: [Revolver]}]
script:
  - {who: A, do: take_cover}
  - {who: A, do: sneak, cover: 2}
  - {who: B, do: attack, target: A, distance: 10}
expect: {attacks: [{required: 4}]}
---
title: A sneak into the open ends the bonus (5.3)
options: {turns: together}
combatants: [{name: A, side: hero, cover: 1}, {name: B, side: enemy, weapons: [Revolver]}]
script:
  - {who: A, do: take_cover}
  - {who: A, do: sneak, cover: 0}
  - {who: B, do: attack, target: A, distance: 10}
expect: {attacks: [{required: 1}]}
---
title: A correction to cover 0 ends it too (5.3)
combatants: [{name: A, side: hero, cover: 1}, {name: B, side: enemy, weapons: [Revolver]}]
script:
  - {who: A, do: take_cover}
  - {do: set, who: A, cover: 0}
  - {do: set, who: A, cover: 1}
  - {who: B, do: attack, target: A, distance: 10}
expect: {attacks: [{required: 2}]}
---
title: A bonus kept by a sneak ends at the turn after (5.3)
combatants: [{name: A, side: hero, cover: 1}, {name: B, side: enemy, weapons: [Revolver]}]
script:
  - {who: A, do: take_cover}
  - {who: B, do: wait}
  - {who: A, do: sneak}
  - {who: B, do: wait}
  - {who: A, do: wait}
  - {who: B, do: attack, target: A, distance: 10}
expect: {attacks: [{required: 2}]}
---
title: A sneak that isn't the turn's first action keeps nothing (5.3)
options: {turns: together}
combatants: [{name: A, side: hero, cover: 1}, {name: B, side: enemy, weapons: [Revolver]}]
script:
  - {who: A, do: take_cover}
  - {who: A, do: wait}
  - {who: B, do: wait}
  - {who: A, do: prepare}
  - {who: A, do: sneak}
  - {who: B, do: attack, target: A, distance: 10}
expect: {attacks: [{required: 1}]}
---
title: Nor does a sneak one turn late (5.3)
combatants: [{name: A, side: hero, cover: 1}, {name: B, side: enemy, weapons: [Revolver]}]
script:
  - {who: A, do: take_cover}
  - {who: B, do: wait}
  - {who: A, do: wait}
  - {who: B, do: wait}
  - {who: A, do: sneak}
  - {who: B, do: attack, target: A, distance: 10}
expect: {attacks: [{required: 1}]}
---
title: The struggle's dice count before the attacker's and the reaction's (6)
fiel: 4
combatants: [{name: A, side: enemy, combat: 1, instinct: 1}, {name: B, side: hero, constitution: 1}]
script:
  - {who: A, do: attack, target: B, weapon: Mains nues (Contrainte)}
  - {who: B, do: attack, target: A, struggle: {dice: [1]}, dice: [1], reaction: {do: parry, dice: [1]}}
expect: {fiel: 0, menace: 1}
---
title: Quantique's dice count after the reaction's and before protection's (6)
fiel: 4
combatants:
  - {name: A, side: hero, combat: 1, weapons: [Pistolet quantique]}
  - {name: B, side: enemy, espoir: 1}
script:
  - {who: A, do: attack, target: B, distance: 10, reaction: {do: dodge, dice: [1]}, quantum: {dice: [1, 1, 2]}, protect: {B: {dice: [1, 2, 2]}}}
expect: {fiel: 0, menace: 1}
---
title: The main target's protection counts first, whatever the script's order (6)
fiel: 4
combatants:
  - {name: A, side: ally, combat: 1, instinct: 1, weapons: [Grenade]}
  - {name: C, side: hero}
  - {name: B, side: enemy, espoir: 1}
script:
  - {who: A, do: attack, target: B, distance: 10, hits: [C], protect: {C: {dice: [1, 2, 2]}, B: {dice: [1, 2, 2]}}}
expect: {fiel: 4, menace: 0}
---
title: A miss spends its shot (6.1)
combatants: [{name: A, side: hero, weapons: [Revolver]}, {name: B, side: enemy}]
script: [{who: A, do: attack, target: B, distance: 20}]
expect: {attacks: [{margin: -2}], combatants: {A: {loaded: {Revolver: 5}}}}
---
title: Nobody attacks themselves (6.1)
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script: [{who: A, do: attack, target: A}]
expect: {error: {step: 1}}
says: target
---
title: A friend is a target like any other, and melee reaches exactly 2 m (6.1)
combatants:
  - {name: A, side: hero, combat: 1, position: [0, 0]}
  - {name: B, side: ally, position: [1.2, 1.6]}
script: [{who: A, do: attack, target: B}]
expect: {attacks: [{wounds: {B: 1}}]}
---
title: Conditions and mastery count in melee, and the total may be negative (6.2)
conditions: 1
combatants:
  - {name: A, side: hero, weapons: [{name: Couteau, mastered: false}]}
  - {name: B, side: enemy}
script: [{who: A, do: attack, target: B, modifier: -5}]
expect: {attacks: [{required: -2, margin: 2, wounds: {B: 4}}]}
---
title: A parry is a test of Déplacement, not of Combat (6.3)
combatants:
  - {name: A, side: hero, combat: 4}
  - {name: B, side: enemy, combat: 5, movement: 1, espoir: 1}
script:
  - {who: A, do: attack, target: B, reaction: {do: parry, espoir: true, dice: [8, 2, 2, 2, 2]}}
expect: {attacks: [{reaction: 2, margin: 1}], combatants: {B: {espoir: 0}}}
---
title: With the attack floor, a negative attack stays negative (6.3)
options: {attack_floor: true}
combatants:
  - {name: A, side: hero, combat: -1, weapons: [Revolver]}
  - {name: B, side: enemy, movement: 2}
script: [{who: A, do: attack, target: B, distance: 1, reaction: {do: dodge}}]
expect: {attacks: [{successes: -1, reaction: 0, margin: 0}]}
---
title: No more Étendue than margin (6.4)
combatants: [{name: A, side: hero, combat: 2, weapons: [Mitraillette]}, {name: B, side: enemy}]
script: [{who: A, do: attack, target: B, distance: 10, spread: 2}]
expect: {error: {step: 1}}
says: margin
---
title: A shot doesn't add the attacker's Constitution (6.5)
combatants:
  - {name: A, side: hero, combat: 1, constitution: 3, weapons: [Arc]}
  - {name: B, side: enemy}
script: [{who: A, do: attack, target: B, distance: 10}]
expect: {attacks: [{wounds: {B: 2}}]}
---
title: Later hits use the Constitution from before the attack, 3 + 2 + 1 (6.5)
combatants:
  - {name: A, side: hero, combat: 1, weapons: [Mitrailleuse]}
  - {name: B, side: enemy, constitution: 1, wounds: 7, max_wounds: 20}
script: [{who: A, do: attack, target: B, distance: 10}]
expect: {attacks: [{wounds: {B: 6}}]}
---
title: Protection takes exactly 3 dice (6.6)
combatants: [{name: A, side: hero, combat: 1}, {name: B, side: enemy, espoir: 1}]
script: [{who: A, do: attack, target: B, protect: {B: {dice: [8, 8]}}}]
expect: {error: {step: 1}}
says: exactly 3
---
title: Protection has extra dice and Singularité, no Talent, and never heals (6.6)
combatants:
  - {name: A, side: enemy, combat: 1, instinct: 1}
  - {name: B, side: hero, singularite: 1, wounds: 2}
script:
  - {who: A, do: attack, target: B, protect: {B: {dice: [10, 8, 1], extra: [8], singularite: 1}}}
expect: {fiel: 0, attacks: [{wounds: {}}], combatants: {B: {wounds: 2, espoir: 2, singularite: 0}}}
---
title: The unconscious may protect themselves (6.6)
combatants: [{name: A, side: hero, weapons: [Couteau]}, {name: B, side: enemy, espoir: 1}]
script:
  - {do: set, who: B, unconscious: true}
  - {who: A, do: attack, target: B, protect: {B: {dice: [8, 2, 2]}}}
expect: {attacks: [{wounds: {B: 1}}]}
---
title: No protection without Espoir, even against a miss (6.6)
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script: [{who: A, do: attack, target: B, protect: {B: {dice: [8, 8, 8]}}}]
expect: {error: {step: 1}}
says: Espoir
---
title: Protection is not spent by someone who takes no wound (6.6)
fiel: 1
combatants: [{name: A, side: hero, combat: 1}, {name: B, side: enemy, armor: 3, espoir: 1}]
script: [{who: A, do: attack, target: B, protect: {B: {dice: [1, 8, 8]}}}]
expect: {fiel: 1, combatants: {B: {espoir: 1}}}
says: no Espoir is spent
---
title: What a miss leaves over is not spent (6)
combatants:
  - {name: A, side: hero, weapons: [Pistolet quantique]}
  - {name: B, side: enemy, espoir: 1}
script:
  - {who: A, do: attack, target: B, distance: 10, quantum: {dice: [1, 1, 1]}, protect: {B: {dice: [8, 8, 8]}}}
expect: {fiel: 0, combatants: {B: {espoir: 1}}}
says: misses
---
title: Étendue without Multiple is refused even on a miss (6.4)
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script: [{who: A, do: attack, target: B, spread: 1}]
expect: {error: {step: 1}}
says: Multiple
